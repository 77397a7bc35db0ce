//! Several files: a row for each, and then the summary, the CSV and the page.

use std::collections::HashSet;

use super::args::Args;
use super::desk::Desk;
use super::entries::Entry;
use super::memory::Memory;
use super::session::Session;
use super::{commands, status};
use crate::cli::console::{Console, Status, Stop};
use crate::cli::overwrite;
use crate::engine::execution::PrepareError;
use crate::engine::observation::Verdict;
use crate::message::{Message, msg};
use crate::problem::CannotJudge;
use crate::report::layout::command;
use crate::report::row::Row;
use crate::report::table::{Counts, Table};
use crate::report::{class_page, csv, json};

pub fn run(desk: &mut Desk, entries: &[Entry]) -> Result<Status, Stop> {
    let (args, console, lang) = (desk.args, desk.console, desk.console.lang);
    let named = desk.named().map(|it| it.address().to_owned());
    let table = Table::new(entries.iter().map(|it| it.name.as_str()), named.is_none(), lang);
    let has_outputs = args.csv.is_some() || args.report.is_some();
    let (mut counts, mut rows, mut faulty) = (Counts::default(), Vec::new(), HashSet::new());
    let (mut printed, mut forbidden) = (Ok(()), HashSet::new());
    for entry in entries {
        let not_judged = || {
            let row = Row::unjudged(
                &entry.name,
                Some(Verdict::NotJudged),
                &msg!("check-faulty-problem"),
                lang,
            );
            let line = json::unjudged(&row, args.seed);
            (row, line)
        };
        let (row, line) = match entry.problem.as_ref().map(|placement| &placement.address) {
            Err(why) => (Row::unjudged(&entry.name, None, why, lang), String::new()),
            Ok(address) if faulty.contains(address) => not_judged(),
            Ok(address) => match desk.session(address) {
                Ok(session) => result(&session, entry, &mut counts)?,
                // The problem is sound, and the user has not let its programs run.
                Err(Stop::Failed(why)) => {
                    if forbidden.insert(why.clone()) {
                        console.explain(Stop::Failed(why.clone()));
                    }
                    let row = Row::unjudged(&entry.name, Some(Verdict::NotJudged), &why, lang);
                    let line = json::unjudged(&row, args.seed);
                    (row, line)
                }
                Err(stop) => {
                    console.explain(stop);
                    faulty.insert(address);
                    not_judged()
                }
            },
        };
        counts.add(row.verdict);
        let skip = (args.json && row.verdict.is_none())
            .then(|| format!("{}: {}", row.verdict().render(lang), row.detail));
        for text in row.warnings.iter().chain(&skip) {
            console.warn(&msg!("check-about-file", file = &row.file, text = text));
        }
        printed =
            printed.and_then(|()| console.print(&if args.json { line } else { table.row(&row) }));
        if has_outputs {
            rows.push(row);
        } else if printed.is_err() {
            break;
        }
    }
    if !args.json {
        let one_file = command(&match &named {
            Some(problem) => commands::repeat(problem, args, Some("FILE")),
            None => commands::repeat("FILE", args, None),
        });
        printed = printed.and_then(|()| console.print(&table.summary(&counts, &one_file)));
    }
    let written = write_csv(&rows, args, console);
    if let Some(path) = &args.report {
        overwrite::write(path, class_page::render(rows, &counts, lang)?.as_bytes(), args.force)?;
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

/// The row, and the line of `--json`.
fn result(session: &Session, entry: &Entry, counts: &mut Counts) -> Result<(Row, String), Stop> {
    let Session { args, console, problem, .. } = *session;
    let skipped =
        |why: &Message| (Row::unjudged(&entry.name, None, why, console.lang), String::new());
    if entry.found_in.is_some() && entry.path.as_ref().is_some_and(|it| problem.has_file(it)) {
        return Ok(skipped(&msg!("skip-own")));
    }
    let submission = entry.read(args, entry.rights(args, session.trust)?, console);
    let memory = Memory::of(session, &submission);
    if let Some(result) = memory.as_ref().and_then(Memory::recall) {
        counts.unchanged += 1;
        return Ok(result);
    }
    let (mut report, judged) = session.judge(&submission, None);
    if let Err(PrepareError::CannotJudge(CannotJudge(why))) = &report.result
        && why.is_like(&msg!("skip-guess"))
    {
        return Ok(skipped(why));
    }
    if let Some(judged) = judged {
        session.locate(&mut report, &judged, &|| false);
        session.trace(&mut report, &judged);
    }
    let result = (Row::of(&report, console.lang), json::line(&report, args.seed, console.lang));
    memory.inspect(|it| it.keep(&report, &result));
    Ok(result)
}

pub fn write_csv(rows: &[Row], args: &Args, console: Console) -> Result<(), Stop> {
    if let Some(path) = &args.csv {
        overwrite::write(path, &csv::render(rows, console.lang), args.force)?;
        console.note_written(path);
    }
    Ok(())
}
