//! Several files: a row for each, and then the summary, the CSV and the page.

use std::collections::HashSet;

use super::args::Args;
use super::entries::Entry;
use super::progress::ProgressLine;
use super::result_cache::{Printed, ResultCache};
use super::session::{Job, Session};
use super::{commands, status};
use crate::cli::console::{Console, Status, Stop};
use crate::cli::overwrite;
use crate::command_line::command;
use crate::engine::{PrepareError, Verdict};
use crate::judge::judge;
use crate::message::{Message, msg};
use crate::problem::CannotJudge;
use crate::report::row::Row;
use crate::report::table::{Counts, Table};
use crate::report::{class_page, csv, json};

#[derive(Default)]
struct Batch {
    counts: Counts,
    /// The addresses of the problems that cannot be opened.
    faulty: HashSet<String>,
    /// Why problems that are sound may not run. Each reason is explained once.
    refusals: HashSet<Message>,
}

pub fn run(session: &mut Session, entries: &[Entry]) -> Result<Status, Stop> {
    let Session { args, console, .. } = *session;
    let named = session.named_problem().map(|problem| problem.about.address.clone());
    let table =
        Table::new(entries.iter().map(|it| it.name.as_str()), named.is_none(), console.lang);
    let has_outputs = args.csv.is_some() || args.report.is_some();
    let mut batch = Batch::default();
    let mut rows = Vec::new();
    let mut printed = Ok(());
    for entry in entries {
        let Printed { row, json } = batch.result(session, entry)?;
        batch.counts.add(row.verdict);
        warn_about(&row, args, console);
        printed =
            printed.and_then(|()| console.print(&if args.json { json } else { table.row(&row) }));
        if has_outputs {
            rows.push(row);
        } else if printed.is_err() {
            break;
        }
    }
    let Batch { counts, faulty, .. } = batch;
    if !args.json {
        let one_file = command(&match &named {
            Some(problem) => commands::repeat(problem, args, Some("FILE")),
            None => commands::repeat("FILE", args, None),
        });
        printed = printed.and_then(|()| console.print(&table.summary(&counts, &one_file)));
    }
    let written = write_csv(&rows, args, console);
    if let Some(path) = &args.report {
        overwrite::write(
            path,
            class_page::render(rows, &counts, console.lang)?.as_bytes(),
            args.force,
        )?;
        console.note_written(path);
    }
    match written.and(printed) {
        // A reader that left early does not turn a rejection into a success.
        Ok(()) | Err(Stop::Quietly(Status::Done)) if faulty.is_empty() => {
            Ok(status(counts.verdicts.into_keys()))
        }
        Ok(()) | Err(Stop::Quietly(Status::Done)) => Ok(Status::BadCall),
        Err(stop) => Err(stop),
    }
}

impl Batch {
    fn result(&mut self, session: &mut Session, entry: &Entry) -> Result<Printed, Stop> {
        let Session { args, console, .. } = *session;
        let not_judged = |why: &Message| {
            let row = Row::unjudged(&entry.name, Some(Verdict::NotJudged), why, console.lang);
            Ok(Printed { json: json::unjudged(&row, args.seed), row })
        };
        let address = match &entry.problem {
            Ok(placement) => &placement.address,
            Err(why) => return Ok(skipped(entry, why, console)),
        };
        if self.faulty.contains(address) {
            return not_judged(&msg!("check-faulty-problem"));
        }
        match session.job(address) {
            Ok(job) => self.judge(&job, entry),
            Err(Stop::NotJudged(why)) => {
                if self.refusals.insert(why.clone()) {
                    console.explain(Stop::NotJudged(why.clone()));
                }
                not_judged(&why)
            }
            Err(stop) => {
                console.explain(stop);
                self.faulty.insert(address.clone());
                not_judged(&msg!("check-faulty-problem"))
            }
        }
    }

    fn judge(&mut self, job: &Job, entry: &Entry) -> Result<Printed, Stop> {
        let Job { args, console, problem, .. } = *job;
        if entry.found_in.is_some() && entry.path.as_ref().is_some_and(|it| problem.has_file(it)) {
            return Ok(skipped(entry, &msg!("skip-own"), console));
        }
        let submission = job.read(entry)?;
        let cache = ResultCache::of(job, &submission);
        if let Some(printed) = cache.as_ref().and_then(ResultCache::load) {
            self.counts.unchanged += 1;
            return Ok(printed);
        }
        let report =
            judge(problem, &submission, &job.options, &ProgressLine::new(&entry.name, console));
        if report.is_misplaced
            && let Err(PrepareError::CannotJudge(CannotJudge(why))) = &report.result
        {
            return Ok(skipped(entry, why, console));
        }
        let printed = Printed {
            row: Row::of(&report, console.lang),
            json: json::line(&report, args.seed, console.lang),
        };
        if let Some(cache) = cache {
            cache.store(&report, &printed);
        }
        Ok(printed)
    }
}

fn skipped(entry: &Entry, why: &Message, console: Console) -> Printed {
    Printed { row: Row::unjudged(&entry.name, None, why, console.lang), json: String::new() }
}

/// A skipped file has no line of JSON, so there it gets a warning.
fn warn_about(row: &Row, args: &Args, console: Console) {
    let warn = |text: &str| console.warn(&msg!("check-about-file", file = &row.file, text));
    row.warnings.iter().for_each(|warning| warn(warning));
    if args.json && row.verdict.is_none() {
        warn(&format!("{}: {}", row.verdict().render(console.lang), row.detail));
    }
}

pub fn write_csv(rows: &[Row], args: &Args, console: Console) -> Result<(), Stop> {
    if let Some(path) = &args.csv {
        overwrite::write(path, &csv::render(rows, console.lang), args.force)?;
        console.note_written(path);
    }
    Ok(())
}
