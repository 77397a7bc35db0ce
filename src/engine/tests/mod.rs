//! The engine against programs that are closures.

mod budget;
mod cases;
mod growth;
mod naming;
mod text;
mod trust;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::budget::Budget;
use super::check::{Check, Progress};
use super::execution::{Ending, Execution, Limits};
use super::executor::RunMode;
use super::finding::Finding;
use crate::catalog::built_in;
use crate::paste::Strictness;
use crate::problem::{Answer, CannotJudge, Case, MistakeSet, Problem};
use crate::program::{Worker, WorkerPool};

type Behaviour<'a> = &'a (dyn Fn(&Case, RunMode, &Limits) -> Execution + Sync);

impl Worker for (Behaviour<'_>, RunMode) {
    fn execute(
        &mut self,
        (case, _): (&Case, &Answer),
        limits: &Limits,
        _: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge> {
        Ok(Some(self.0(case, self.1, limits)))
    }
}

fn ending(ending: Ending, stdout: impl ToString) -> Execution {
    let (stdout, stderr, cpu_time) = (stdout.to_string(), String::new(), Duration::ZERO);
    Execution {
        ending,
        stdout,
        stderr,
        returned: None,
        cpu_time,
        peak_memory: 0,
        input_bytes: 0,
        time_spent: cpu_time,
    }
}

pub fn printing(stdout: impl ToString) -> Execution {
    ending(Ending::Finished, stdout)
}

fn right(problem: &Problem, case: &Case) -> i128 {
    problem.answer(case).unwrap().number().unwrap()
}

fn misread(problem: &Problem, case: &Case, set: MistakeSet) -> String {
    problem.mistakes.as_deref().unwrap().misread_answer(case, set).as_printed().into()
}

/// Those whose cases, shrinking and features are their own, and not a format's.
fn tailored() -> impl Iterator<Item = &'static Problem> {
    built_in().filter(|problem| !problem.inputs.cases(0).may_be_slow)
}

#[track_caller]
fn assert_official(problem: &Problem, case: &Case) {
    let read = problem.inputs.read(case.to_string().as_bytes(), Strictness::Official);
    assert!(read.is_ok_and(|read| read[0].puzzle == *case), "{case}");
}

/// A seed, the number of jobs, and a mode.
type Options = (u64, usize, RunMode);
const USUAL: Options = (0, 2, RunMode::Warm);

/// A whole check, which also holds the engine to its promises: only legal cases, and at most
/// 500 runs for the diagnosis.
fn checked(problem: &Problem, (seed, jobs, mode): Options, behaviour: Behaviour) -> Finding {
    let (runs, before_diagnosis) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let watched: Behaviour = &|case, mode, limits| {
        assert_official(problem, case);
        runs.fetch_add(1, Relaxed);
        behaviour(case, mode, limits)
    };
    let progress = &|progress| {
        if let Progress::Diagnosing = progress {
            before_diagnosis.store(runs.load(Relaxed), Relaxed);
        }
    };
    let (cases, limits) = (&problem.inputs.cases(seed), Limits::default());
    let check = Check {
        problem,
        cases,
        first: None,
        given: &[],
        budget: Budget::USUAL,
        seed,
        mode,
        limits,
        progress,
    };
    let finding = check.run(&WorkerPool::new(jobs, |mode| Box::new((watched, mode)))).unwrap();
    assert!(runs.load(Relaxed).saturating_sub(before_diagnosis.load(Relaxed)) <= 500);
    finding
}

/// A check of a program that prints `answer`.
fn checked_answering<T: ToString>(
    problem: &Problem,
    seed: u64,
    answer: impl Fn(&Case) -> T + Sync,
) -> Finding {
    checked(problem, (seed, 2, RunMode::Warm), &|case, _, _| printing(answer(case)))
}
