//! What comes after a verdict: the faulty line, and the trace.

use super::options::Tracing;
use super::report::Report;
use super::task::Task;
use super::{Event, Listener};
use crate::engine::Check;
use crate::engine::budget::Budget;
use crate::locate::{Study, locate, trace};
use crate::message::msg;
use crate::process::Rights;
use crate::program::Program;

pub fn locate_fault(task: &Task, program: &Program, report: &mut Report, listener: &dyn Listener) {
    let (Ok(finding), Some(found)) = (&report.result, report.counterexample()) else { return };
    let Some(time) = task.options.repair_time else { return };
    if listener.has_left() {
        return;
    }
    listener.on_event(Event::Repairing);
    let searched = task.check();
    // A short search may have found the failure, but only a whole one can vouch for an edit.
    let cases = searched.budget.cases.max(Budget::USUAL.cases);
    let budget = Budget { cases, ..searched.budget };
    let can_confine = task.options.sandbox.is_some_and(|sandbox| sandbox.obstacle().is_none());
    // An edit that only moves a large failure further out is no repair.
    let given = [searched.given, found.whole.as_slice()].concat();
    let study = Study {
        program,
        check: &Check { budget, first: None, given: &given, progress: &|_| (), ..searched },
        finding,
        found,
        jobs: task.options.jobs(),
        precompiled: task.options.precompiled,
        rights: if can_confine { Rights::Confined } else { Rights::User },
    };
    report.location = locate(study, time, &|| listener.has_left());
}

/// Adds what the program did on its counterexample, or else on the last of the user's own cases.
pub fn trace_run(task: &Task, program: &Program, report: &mut Report, listener: &dyn Listener) {
    let last_passed = report.result.as_ref().ok().and_then(|finding| finding.passed.last());
    let failed = report.counterexample().map(|found| &found.result);
    let Some(result) = failed.or(last_passed) else { return };
    if task.options.tracing == Tracing::Off || listener.has_left() {
        return;
    }
    listener.on_event(Event::Tracing);
    let stepping = task.options.is_for_page.then_some(&report.location.alignment);
    report.trace = trace(program, result, report.limits, stepping, task.options.precompiled);
    if report.trace.is_none() && task.options.tracing == Tracing::Asked {
        report.warnings.push(msg!("trace-unavailable"));
    }
}
