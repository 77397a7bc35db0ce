//! The judge against programs that are closures, for every game.

mod cases;
mod naming;
mod trust;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::cases::CaseList;
use super::check::{Check, CheckOptions, Progress};
use super::execution::{CannotJudge, Ending, Execution, Limits};
use super::finding::Finding;
use super::pool::Worker;
use crate::builtin::for_each_game;
use crate::exec::program::RunMode;
use crate::problem::Game;

type Behaviour<'a, G> = &'a (dyn Fn(&G, RunMode, &Limits) -> Execution + Sync);

struct Pretender<'a, G>(Behaviour<'a, G>, RunMode);

impl<G> Worker<G> for Pretender<'_, G> {
    fn play(
        &mut self,
        game: &G,
        limits: &Limits,
        _: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge> {
        Ok(Some(self.0(game, self.1, limits)))
    }
}

fn ending(ending: Ending, stdout: impl ToString) -> Execution {
    let (stdout, stderr) = (stdout.to_string(), String::new());
    Execution { ending, stdout, stderr, returned: None, cpu_time: Duration::ZERO, peak_memory: 0 }
}

fn printing(stdout: impl ToString) -> Execution {
    ending(Ending::Finished, stdout)
}

fn plan<G: Game>(seed: u64, jobs: usize) -> CheckOptions<G> {
    let cases = CaseList::new(None, &[], seed);
    CheckOptions { cases, count: 2000, seed, jobs, way: RunMode::Warm, limits: Limits::default() }
}

/// A whole check, which also holds the judge to its promises: only legal games, and at most
/// 500 runs for the diagnosis.
fn checked<G: Game>(plan: &CheckOptions<G>, behaviour: Behaviour<G>) -> Finding<G> {
    let (runs, before_diagnosis) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let watched = |game: &G, way, limits: &Limits| {
        assert!(game.is_official(), "{game}");
        runs.fetch_add(1, Relaxed);
        behaviour(game, way, limits)
    };
    let report = |progress| {
        if let Progress::Diagnosing = progress {
            before_diagnosis.store(runs.load(Relaxed), Relaxed);
        }
    };
    let finding = Check { plan, start: &|way| Box::new(Pretender(&watched, way)), report: &report }
        .run()
        .unwrap();
    assert!(runs.load(Relaxed).saturating_sub(before_diagnosis.into_inner()) <= 500);
    finding
}

/// A check of a program that prints `answer`.
fn checked_answering<G: Game>(seed: u64, answer: impl Fn(&G) -> u64 + Sync) -> Finding<G> {
    checked(&plan(seed, 2), &|game, _, _| printing(answer(game)))
}
