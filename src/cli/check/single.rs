//! One file: prints its result in full, and writes what `--save` and `--report` ask for.

use std::path::Path;
use std::sync::OnceLock;

use super::commands;
use super::progress::ProgressLine;
use super::session::Job;
use crate::cli::console::Stop;
use crate::cli::overwrite;
use crate::judge::{Event, Listener, Report, Submission, judge};
use crate::message::Message;
use crate::report::{json, location, page, terminal, trace};

pub struct Shown<'a> {
    pub report: Report<'a>,
    /// Whether all was printed and written.
    pub outcome: Result<(), Stop>,
}

/// Prints the counterexample at once, while its line is still sought.
struct Printer<'a> {
    job: &'a Job<'a>,
    progress: ProgressLine,
    is_stale: &'a (dyn Fn() -> bool + Sync),
    verdict: OnceLock<ShownVerdict<'a>>,
}

/// A file that cannot be written must not cost the user the verdict, so errors wait here.
struct ShownVerdict<'a> {
    printed: Result<(), Stop>,
    saved: Result<Option<&'a Path>, Message>,
    warnings: usize,
}

/// Nothing is added to the verdict once the file `is_stale`.
pub fn judge_and_show<'a>(
    job: &Job<'a>,
    submission: &Submission,
    is_stale: &(dyn Fn() -> bool + Sync),
) -> Shown<'a> {
    let progress = ProgressLine::new(&submission.name, job.console);
    let printer = Printer { job, progress, is_stale, verdict: OnceLock::new() };
    let mut report = judge(job.problem, submission, &job.options, &printer);
    drop(printer.progress);
    let verdict = printer.verdict.into_inner().expect("every report has a verdict");
    let outcome = show_rest(job, &mut report, verdict);
    Shown { report, outcome }
}

impl Listener for Printer<'_> {
    fn on_event(&self, event: Event) {
        if let Event::Verdict(report) = event {
            self.progress.clear();
            self.verdict.get_or_init(|| show_verdict(self.job, report));
        } else {
            self.progress.on_event(event);
        }
    }

    fn has_left(&self) -> bool {
        let is_unread = self.verdict.get().is_some_and(|verdict| verdict.printed.is_err());
        is_unread && self.job.args.report.is_none() || (self.is_stale)()
    }
}

fn show_verdict<'a>(job: &Job<'a>, report: &Report) -> ShownVerdict<'a> {
    let Job { args, console, .. } = *job;
    report.warnings.iter().for_each(|warning| console.warn(warning));
    let mut saved = Ok(None);
    if let (Some(path), Some(found)) = (args.save.as_deref(), report.counterexample()) {
        let input = found.result.seen.case.to_string();
        saved = overwrite::write(path, input.as_bytes(), args.force).map(|()| Some(path));
    }
    let printed = if args.json {
        Ok(())
    } else {
        console.print(&terminal::render(report, args.only, console.lang).finish())
    };
    ShownVerdict { printed, saved, warnings: report.warnings.len() }
}

fn show_rest(job: &Job, report: &mut Report, verdict: ShownVerdict) -> Result<(), Stop> {
    let Job { args, console, .. } = *job;
    report.warnings[verdict.warnings..].iter().for_each(|warning| console.warn(warning));
    let reported = args.report.as_ref().map_or(Ok(()), |path| {
        overwrite::write(path, page::render(report, console.lang)?.as_bytes(), args.force)
    });
    if !args.trace {
        report.trace = None;
    }
    let rest = if args.json {
        json::line(report, args.seed, console.lang)
    } else {
        let mut sheet = location::render(report, console.lang);
        if let Some(trace) = &report.trace {
            trace::table(&mut sheet, trace);
        }
        commands::offer(&mut sheet, report, args, verdict.saved.clone().unwrap_or_default());
        sheet.finish()
    };
    let printed = verdict.printed.and_then(|()| console.print(&rest));
    let saved = verdict.saved?;
    reported?;
    if !args.json {
        saved.into_iter().chain(args.report.as_deref()).for_each(|path| console.note_written(path));
    }
    printed
}
