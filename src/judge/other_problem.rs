//! Notices a file that solves another problem than the one that it is judged for.

use super::run::run_program;
use super::task::Task;
use crate::catalog::likeness::likeliest_other;
use crate::encoding::decode;
use crate::engine::{Check, Fault, Finding, Limits, OutputKind, example, run_each};
use crate::problem::{CannotJudge, Problem};
use crate::program::{Program, Setup, WorkerPool};

/// A folder may have hundreds of tests.
const MOST_SAMPLES: usize = 8;

/// Whether no sample gets its right words, so that the program may well solve something else.
pub fn fails_every_sample(program: &Program, check: &Check) -> Result<bool, CannotJudge> {
    let Check { problem, cases, limits, .. } = *check;
    let samples = if cases.samples.is_empty() { &cases.pool } else { &cases.samples };
    let pool = WorkerPool::new(1, |mode| Box::new(program.runner(mode)));
    for sample in samples.iter().take(MOST_SAMPLES) {
        let finding = run_each(problem, std::slice::from_ref(sample), limits, &pool)?;
        let fault = finding.counterexample.and_then(|found| found.result.seen.fault());
        if matches!(fault, None | Some(Fault::Spacing)) {
            return Ok(false);
        }
    }
    Ok(!samples.is_empty())
}

/// Asked only of a file that failed at once, with no misread rule to explain that. It is tried
/// on one other problem at most.
pub fn meant_for(task: &Task, finding: &Finding) -> Option<&'static Problem> {
    let source = task.submission.readable()?;
    let found = finding.counterexample.as_ref()?;
    if finding.cases != 1 || found.naming().is_some() || task.options.only_given {
        return None;
    }
    let other = likeliest_other(task.problem, &source.name, &decode(&source.bytes))?;
    let cases = other.inputs.cases(0);
    let example = || example(other, &cases);
    let limits = task.options.limits(Limits::default());
    // What the user's own build made is still there.
    let setup = Setup { build: None, limits, ..task.setup(other, &example) };
    let program = Program::prepare(Some(source), &setup).ok()?;

    // A program that gave a number here could match a sample there by luck.
    let more = if matches!(found.result.seen.output.kind, OutputKind::Number(_)) { 2 } else { 0 };
    let tried: Vec<_> = cases.samples.iter().chain(cases.suite().take(more)).cloned().collect();
    let limits = Limits { time: limits.time / 10, ..limits };
    let there = run_program(&program, 1, &limits, task.is_cancelled, |executor| {
        run_each(other, &tried, limits, executor)
    });
    there.ok()?.counterexample.is_none().then_some(other)
}
