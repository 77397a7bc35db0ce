//! Notices a file that solves another problem than the one that it is judged for.

use super::args::Args;
use super::submission::Submission;
use crate::catalog::likeness::likeliest_other;
use crate::encoding::decode;
use crate::engine::cases::example;
use crate::engine::check::{Check, run_each};
use crate::engine::execution::Limits;
use crate::engine::finding::Finding;
use crate::engine::observation::Fault;
use crate::engine::output::OutputKind;
use crate::problem::{CannotJudge, Problem};
use crate::program::judge::judge;
use crate::program::pool::WorkerPool;
use crate::program::{Program, Setup};

/// A folder may have hundreds of tests.
const MOST_SAMPLES: usize = 8;

/// Whether no sample gets its right words, so that the program may well solve something else.
pub fn fails_every_sample(program: &Program, check: &Check) -> Result<bool, CannotJudge> {
    let Check { problem, cases, limits, .. } = *check;
    let samples = if cases.samples.is_empty() { &cases.rivals } else { &cases.samples };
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
pub fn meant_for(
    submission: &Submission,
    named: &dyn Problem,
    finding: &Finding,
    args: &Args,
) -> Option<&'static dyn Problem> {
    let source = submission.readable()?;
    let found = finding.counterexample.as_ref();
    let found =
        found.filter(|found| finding.cases == 1 && found.naming().is_none() && !args.only)?;
    // A program that gave a number here could match a sample there by luck.
    let more = if matches!(found.result.seen.output.kind, OutputKind::Number(_)) { 2 } else { 0 };
    let passes = |other: &dyn Problem| {
        let cases = other.cases(0);
        let example = || example(other, &cases);
        // What --build made is still there.
        let setup = Setup {
            build: None,
            ..args.setup(other, submission, &example, args.limits(Limits::default()))
        };
        let program = Program::prepare(Some(source), &setup).ok()?;
        let tried: Vec<_> = cases.samples.iter().chain(cases.suite().take(more)).cloned().collect();
        let limits = Limits { time: setup.limits.time / 10, ..setup.limits };
        let finding =
            judge(&program, 1, &limits, |executor| run_each(other, &tried, limits, executor));
        Some(finding.ok()?.counterexample.is_none())
    };
    let code = decode(&source.bytes);
    likeliest_other(named, &source.name, &code).filter(|&other| passes(other) == Some(true))
}
