//! The results of several files as they come, and all that is made of them at the end.

use std::collections::BTreeMap;
use std::mem;

use super::super::args::Args;
use super::super::commands;
use super::super::entries::Entry;
use super::super::progress::ProgressLine;
use super::result_cache::Printed;
use crate::catalog::placing;
use crate::cli::console::{Console, Stop};
use crate::cli::overwrite;
use crate::command_line::command;
use crate::engine::Verdict;
use crate::message::msg;
use crate::report::row::Row;
use crate::report::table::{Counts, Table};
use crate::report::{class_page, csv};

/// A file is known by its place among the entries. Only the table is in the order of judging.
pub struct Results {
    args: Args,
    console: Console,
    table: Table,
    /// The address of the problem that was named.
    named: Option<String>,
    pub counts: Counts,
    /// The names of the files that have no result yet.
    waiting: BTreeMap<usize, String>,
    /// Only for a CSV or a page.
    rows: BTreeMap<usize, Row>,
    /// The lines of JSON that wait for an earlier file's.
    lines: BTreeMap<usize, String>,
    printed: Result<(), Stop>,
    pub progress: Option<ProgressLine>,
}

impl Results {
    pub fn new(args: &Args, console: Console, named: Option<String>, entries: &[Entry]) -> Self {
        let shown = entries.iter().filter(|entry| !is_summed_up(entry));
        Self {
            args: args.clone(),
            console,
            table: Table::new(shown.map(|it| it.name.as_str()), named.is_none(), console.lang),
            named,
            counts: Counts::default(),
            waiting: entries.iter().map(|entry| entry.name.clone()).enumerate().collect(),
            rows: BTreeMap::new(),
            lines: BTreeMap::new(),
            printed: Ok(()),
            progress: None,
        }
    }

    pub fn add(&mut self, place: usize, entry: &Entry, Printed { row, json }: Printed) {
        self.progress.take().iter().for_each(ProgressLine::hide);
        self.waiting.remove(&place);
        self.counts.add(row.verdict);
        self.warn_about(&row);
        if self.args.json {
            self.lines.insert(place, json);
            let next = self.waiting.keys().next().copied().unwrap_or(usize::MAX);
            let later = self.lines.split_off(&next);
            let ready: String = mem::replace(&mut self.lines, later).into_values().collect();
            self.print(&ready);
        } else if is_summed_up(entry) {
            self.counts.unknown.push(row.file.clone());
        } else {
            self.print(&self.table.row(&row));
        }
        if self.has_outputs() {
            self.rows.insert(place, row);
        }
    }

    /// False once nobody reads the table, and no file is to be written.
    pub fn are_wanted(&self) -> bool {
        self.printed.is_ok() || self.has_outputs()
    }

    pub fn finish(&mut self) -> Result<(), Stop> {
        if !self.args.json {
            let one_file = command(&match &self.named {
                Some(problem) => commands::repeat(problem, &self.args, Some("FILE")),
                None => commands::repeat("FILE", &self.args, None),
            });
            self.print(&self.table.summary(&self.counts, &one_file));
        }
        let Self { args, console, .. } = self;
        let rows = Vec::from_iter(mem::take(&mut self.rows).into_values());
        let written = write_csv(&rows, args, *console);
        if let Some(path) = &args.report {
            let page = class_page::render(rows, &self.counts, console.lang)?;
            overwrite::write(path, page.as_bytes(), args.force)?;
            console.note_written(path);
        }
        written.and(mem::replace(&mut self.printed, Ok(())))
    }

    /// After Ctrl-C. The files that were not reached get a row that says so.
    pub fn finish_early(&mut self) {
        self.progress.take().iter().for_each(ProgressLine::hide);
        // With nothing to show, an earlier table is worth more.
        if self.waiting.is_empty() || self.counts.verdicts.is_empty() {
            return;
        }
        let (count, why) = (self.waiting.len(), msg!("check-not-reached"));
        for (place, name) in mem::take(&mut self.waiting) {
            let row = Row::unjudged(&name, Some(Verdict::NotJudged), &why, self.console.lang);
            self.counts.add(row.verdict);
            self.rows.insert(place, row);
        }
        let lines: String = mem::take(&mut self.lines).into_values().collect();
        self.print(&lines);
        if let Err(stop) = self.finish() {
            self.console.explain(stop);
        }
        self.console.note(&self.console.render(&msg!("check-stopped", count)));
    }

    fn has_outputs(&self) -> bool {
        self.args.csv.is_some() || self.args.report.is_some()
    }

    fn print(&mut self, text: &str) {
        if self.printed.is_ok() {
            self.printed = self.console.print(text);
        }
    }

    /// A skipped file has no line of JSON, so there it gets a warning.
    fn warn_about(&self, row: &Row) {
        let console = self.console;
        let warn = |text: &str| console.warn(&msg!("check-about-file", file = &row.file, text));
        row.warnings.iter().for_each(|warning| warn(warning));
        if self.args.json && row.verdict.is_none() {
            warn(&format!("{}: {}", row.verdict().render(console.lang), row.detail));
        }
    }
}

/// A repository has hundreds of files whose problem is not known.
fn is_summed_up(entry: &Entry) -> bool {
    entry.found_in.is_some() && entry.problem.as_ref().is_err_and(placing::means_unknown)
}

pub fn write_csv(rows: &[Row], args: &Args, console: Console) -> Result<(), Stop> {
    if let Some(path) = &args.csv {
        overwrite::write(path, &csv::render(rows, console.lang), args.force)?;
        console.note_written(path);
    }
    Ok(())
}
