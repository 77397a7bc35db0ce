//! Tries cases through an executor, and keeps what was seen.
//!
//! Workers run ahead of one another, but only cases up to the first wanted one ever count, so
//! the result does not depend on how many workers there are.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::time::Duration;

use super::execution::Limits;
use super::executor::{Batch, Execute, Executor, RunMode};
use super::observation::{CaseResult, Fault, Observation};
use crate::problem::{CannotJudge, Case, Cases, Problem};

/// Cases tried between two looks at the budget. All of a batch are charged, so that running
/// ahead never overspends.
pub const BATCH: usize = 16;

/// The output limit for a program with debug prints. A board printed at each step of a long case
/// would take minutes in all, to show only what is already known.
const DEBUG_OUTPUT_BYTES: u64 = 256 << 10;

/// The first wanted result, and its place among the cases tried.
pub type FirstWanted = Result<Option<(usize, CaseResult)>, CannotJudge>;

/// What the study of a failure may still spend.
pub struct Budget {
    pub limits: Limits,
    runs: usize,
    deadline: Duration,
}

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub cases: &'a Cases,
    pub executor: &'a dyn Executor,
    pub mode: RunMode,
    pub evidence: Vec<Observation>,
}

impl Tester<'_> {
    pub fn budget(&self, limits: Limits, runs: usize, fault: Option<Fault>) -> Budget {
        // Each run of a runaway takes a whole limit, so there the clock has to end the study.
        let time = Duration::from_secs(if fault == Some(Fault::Runaway) { 4 } else { 600 });
        Budget { limits, runs, deadline: self.executor.clock() + time }
    }

    pub fn can_spend(&self, budget: &Budget) -> bool {
        budget.runs > 0 && self.executor.clock() < budget.deadline
    }

    pub fn recall(&self, case: &Case) -> Option<&Observation> {
        self.evidence.iter().find(|seen| seen.case == *case)
    }

    /// `cases` without those already tried, each once.
    pub fn untried(&self, cases: impl IntoIterator<Item = Case>) -> impl Iterator<Item = Case> {
        let mut met = rustc_hash::FxHashSet::default();
        cases
            .into_iter()
            .filter(move |case| self.recall(case).is_none() && met.insert(case.clone()))
    }

    /// Tries `cases` in order until one is wanted, or the budget ends.
    pub fn find(
        &mut self,
        budget: &mut Budget,
        cases: &[Case],
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> FirstWanted {
        let mut start = 0;
        while start < cases.len() && self.can_spend(budget) {
            let end = cases.len().min(start + BATCH.min(budget.runs));
            budget.runs -= end - start;
            let deadline = Some(budget.deadline);
            let batch = Batch { deadline, ..self.batch(start..end, budget.limits) };
            let found = self.race(&batch, end, |index| Some(cases[index].clone()), &wanted)?;
            if found.is_some() {
                return Ok(found);
            }
            start = end;
        }
        Ok(None)
    }

    /// Tries as many of `cases` as the budget allows, and gives what was seen.
    pub fn observe(
        &mut self,
        budget: &mut Budget,
        cases: &[Case],
    ) -> Result<&[Observation], CannotJudge> {
        let before = self.evidence.len();
        self.find(budget, cases, |_| false)?;
        Ok(&self.evidence[before..])
    }

    pub fn batch(&self, indices: Range<usize>, limits: Limits) -> Batch {
        Batch { indices, mode: self.mode, limits, deadline: None }
    }

    /// Tries the batch's cases until one is wanted. That one becomes evidence, and so do those
    /// before it that are numbered below `kept`.
    pub fn race(
        &mut self,
        batch: &Batch,
        kept: usize,
        case: impl Fn(usize) -> Option<Case> + Sync,
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> FirstWanted {
        let (problem, seen, finds) = (self.problem, Gathered::default(), Gathered::default());
        self.executor.run(batch, &|index, execute| {
            match case(index).and_then(|case| try_case(problem, case, execute).transpose()) {
                None => {}
                Some(Ok(result)) if !wanted(&result.seen) => {
                    if index < kept {
                        seen.add(index, result.seen);
                    }
                }
                Some(find) => {
                    finds.add(index, find);
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        });
        let first = finds.in_order().next();
        let end = first.as_ref().map_or(usize::MAX, |&(index, _)| index);
        self.evidence.extend(seen.in_order().filter(|&(index, _)| index < end).map(|it| it.1));
        let first = first.map(|(_, find)| find).transpose()?;
        self.evidence.extend(first.iter().map(|result| result.seen.clone()));
        Ok(first.map(|result| (end, result)))
    }

    /// Runs each case in a new process, all at once.
    pub fn afresh(&self, cases: &[&Case], limits: Limits) -> Result<Vec<CaseResult>, CannotJudge> {
        let batch = Batch { mode: RunMode::Fresh, ..self.batch(0..cases.len(), limits) };
        let (problem, results) = (self.problem, Gathered::default());
        self.executor.run(&batch, &|index, execute| {
            results.add(index, try_case(problem, cases[index].clone(), execute));
            ControlFlow::Continue(())
        });
        results.in_order().filter_map(|(_, result)| result.transpose()).collect()
    }

    pub fn has_seen_debug_prints(&self) -> bool {
        self.evidence.iter().any(|seen| seen.output.extra_output)
    }

    pub fn capping_debug_prints(&self, limits: Limits) -> Limits {
        let most = if self.has_seen_debug_prints() { DEBUG_OUTPUT_BYTES } else { u64::MAX };
        Limits { output_bytes: limits.output_bytes.min(most), ..limits }
    }

    /// With the time cut to a generous multiple of what the program has needed so far, so that
    /// an endless loop costs a moment and not the whole limit.
    pub fn shortened(&self, limits: Limits, fault: Option<Fault>) -> Limits {
        let at_least = Duration::from_millis(if fault == Some(Fault::Runaway) { 100 } else { 500 });
        let ended = self.evidence.iter().filter(|seen| seen.fault() != Some(Fault::Runaway));
        let slowest = ended.map(|seen| seen.cpu_time).max().unwrap_or_default();
        Limits { time: limits.time.min(at_least.max(slowest * 5)), ..limits }
    }
}

fn try_case(
    problem: &dyn Problem,
    case: Case,
    execute: Execute,
) -> Result<Option<CaseResult>, CannotJudge> {
    let expected = problem.answer(&case)?;
    let run = execute(&case, &expected)?;
    run.map(|run| CaseResult::new(problem, case, expected, run)).transpose()
}

/// What workers hand in, in any order.
struct Gathered<T>(Mutex<Vec<(usize, T)>>);

impl<T> Default for Gathered<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Gathered<T> {
    fn add(&self, index: usize, item: T) {
        self.0.lock().expect("no worker panics").push((index, item));
    }

    fn in_order(self) -> impl Iterator<Item = (usize, T)> {
        let mut items = self.0.into_inner().expect("no worker panics");
        items.sort_by_key(|&(index, _)| index);
        items.into_iter()
    }
}
