//! Tries cases through an executor, and keeps what was seen.
//!
//! Workers run ahead of one another, but only cases up to the first wanted one ever count, so
//! the result does not depend on how many workers there are.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::execution::{HEAVY_CASE_FACTOR, Limits};
use super::executor::{Batch, Execute, Executor, RunMode};
use super::heaviest::Heaviest;
use super::observation::{CaseResult, Fault, Observation};
use super::outline::lightened;
use super::repeats::Repeats;
use crate::message::{Message, msg};
use crate::problem::{CannotJudge, Case, Cases, Problem};

/// Cases tried between two looks at the budget. All of a batch are charged, so that running
/// ahead never overspends.
pub const BATCH: usize = 16;

/// The output limit for a program with debug prints. A board printed at each step of a long case
/// would take minutes in all, to show only what is already known.
const DEBUG_OUTPUT_BYTES: u64 = 256 << 10;

/// The first wanted result, and its place among the cases tried.
pub type FirstWanted = Result<Option<(usize, CaseResult)>, CannotJudge>;

/// The cases that are held at once have about this many items at most.
pub const MOST_ITEMS: u64 = 1_000_000;

/// How far a batch came.
pub struct Race {
    pub first: Option<(usize, CaseResult)>,
    /// The index after the last one that counts.
    pub end: usize,
    /// What became of the indices before it. The others had no case.
    pub ran: Vec<Mention>,
    pub refused: Vec<Mention>,
    pub repeats: usize,
}

/// A case's index, and how large it is.
pub struct Mention {
    pub index: usize,
    pub items: u64,
}

/// What became of one case.
enum Outcome {
    Ran(Box<CaseResult>),
    Refused,
    NoLongerNeeded,
}

/// What the study of a failure may still spend.
pub struct Budget {
    pub limits: Limits,
    runs: usize,
    pub deadline: Duration,
}

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub cases: &'a Cases<'a>,
    pub executor: &'a dyn Executor,
    pub mode: RunMode,
    /// Those of the problem's that may yet fail.
    pub rivals: &'a [Case],
    pub evidence: Vec<Observation>,
    /// Whether some run that passed is not in the evidence.
    pub has_forgotten: bool,
    largest_input_bytes: AtomicUsize,
    notes: Mutex<Notes>,
}

/// What workers note beside the evidence.
#[derive(Default)]
struct Notes {
    heaviest: Option<Heaviest>,
    overtime: Option<Message>,
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        cases: &'a Cases,
        executor: &'a dyn Executor,
        mode: RunMode,
    ) -> Self {
        let (evidence, has_forgotten, largest_input_bytes, notes) = Default::default();
        Self {
            problem,
            cases,
            executor,
            mode,
            rivals: &cases.rivals,
            evidence,
            has_forgotten,
            largest_input_bytes,
            notes,
        }
    }

    pub fn heaviest(&self) -> Option<Heaviest> {
        self.notes.lock().expect("no worker panics").heaviest.clone()
    }

    /// Says so if a run passed only with the extra time that a heavy case gets.
    pub fn overtime(&self) -> Option<Message> {
        self.notes.lock().expect("no worker panics").overtime.clone()
    }

    pub fn largest_input_bytes(&self) -> usize {
        self.largest_input_bytes.load(Relaxed)
    }

    pub fn budget(&self, limits: Limits, runs: usize, fault: Option<Fault>) -> Budget {
        // Each run of a runaway takes a whole limit, so there the clock has to end the study.
        let time = Duration::from_secs(match fault {
            Some(Fault::Runaway) => 4,
            _ if self.cases.may_be_slow => 20,
            _ => 600,
        });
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
            let race =
                self.race(&batch, end, None, |index| Ok(Some(cases[index].clone())), &wanted)?;
            if race.first.is_some() {
                return Ok(race.first);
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
        Batch { indices, mode: self.mode, limits, most_at_once: usize::MAX, deadline: None }
    }

    /// Tries the batch's cases until one is wanted. That one becomes evidence, and so do those
    /// before it that are numbered below `kept`. With `repeats`, no case counts twice.
    pub fn race(
        &mut self,
        batch: &Batch,
        kept: usize,
        repeats: Option<&Repeats>,
        case: impl Fn(usize) -> Result<Option<Case>, CannotJudge> + Sync,
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Race, CannotJudge> {
        let (seen, finds) = (Gathered::default(), Gathered::default());
        let (ran, refused, lengths) =
            (Gathered::default(), Gathered::default(), Gathered::default());
        let (reached, offered) = (AtomicUsize::new(batch.indices.start), Gathered::default());
        let (problem, notes, limits) = (self.problem, &self.notes, &batch.limits);
        let is_repeat = |digest, index| repeats.is_some_and(|all| all.is_repeat(digest, index));
        let attempt = |index, execute: Execute| -> Result<Option<CaseResult>, CannotJudge> {
            let Some(case) = case(index)? else { return Ok(None) };
            let digest = if repeats.is_some() { case.digest() } else { 0 };
            offered.add(index, digest);
            if is_repeat(digest, index) {
                return Ok(None);
            }
            let items = case.items();
            match try_case(problem, notes, limits, case, execute)? {
                Outcome::Ran(result) => {
                    ran.add(index, items);
                    lengths.add(index, result.run.input_bytes);
                    Ok(Some(*result))
                }
                Outcome::Refused => {
                    refused.add(index, items);
                    Ok(None)
                }
                Outcome::NoLongerNeeded => Ok(None),
            }
        };
        self.executor.run(batch, &|index, execute| {
            reached.fetch_max(index + 1, Relaxed);
            match attempt(index, execute).transpose() {
                None => {}
                Some(Ok(result)) if !wanted(&result.seen) => {
                    if index < kept {
                        seen.add(index, lightened(problem, result.seen));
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
        let end = first.as_ref().map_or(reached.into_inner(), |&(index, _)| index + 1);
        let first = first.map(|(index, find)| find.map(|result| (index, result))).transpose()?;

        // A repeat may have run before the case that it repeats was made.
        let repeated =
            offered.in_order().filter(|&(index, digest)| index < end && is_repeat(digest, index));
        let repeated: Vec<_> = repeated.map(|(index, _)| index).collect();
        let counts = |index: usize| index < end && repeated.binary_search(&index).is_err();
        let mentions = |all: Gathered<u64>| {
            let counted = all.in_order().filter(|&(index, _)| counts(index));
            counted.map(|(index, items)| Mention { index, items }).collect()
        };
        for (_, bytes) in lengths.in_order().filter(|&(index, _)| counts(index)) {
            self.largest_input_bytes.fetch_max(bytes, Relaxed);
        }
        self.has_forgotten |= end > kept;
        self.evidence
            .extend(seen.in_order().filter(|&(index, _)| counts(index)).map(|(_, seen)| seen));
        self.evidence
            .extend(first.iter().map(|(_, result)| lightened(problem, result.seen.clone())));
        Ok(Race {
            first,
            end,
            ran: mentions(ran),
            refused: mentions(refused),
            repeats: repeated.len(),
        })
    }

    /// Runs each case in a new process, all at once.
    pub fn afresh(&self, cases: &[&Case], limits: Limits) -> Result<Vec<CaseResult>, CannotJudge> {
        let batch = Batch { mode: RunMode::Fresh, ..self.batch(0..cases.len(), limits) };
        let (problem, notes, results) = (self.problem, &self.notes, Gathered::default());
        self.executor.run(&batch, &|index, execute| {
            results.add(index, try_case(problem, notes, &limits, cases[index].clone(), execute));
            ControlFlow::Continue(())
        });
        let mut ran = Vec::new();
        for (_, outcome) in results.in_order() {
            if let Outcome::Ran(result) = outcome? {
                self.largest_input_bytes.fetch_max(result.run.input_bytes, Relaxed);
                ran.push(*result);
            }
        }
        Ok(ran)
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
        let slowest = ended.map(|seen| seen.cost.time).max().unwrap_or_default();
        Limits { time: limits.time.min(at_least.max(slowest * 5)), ..limits }
    }
}

fn try_case(
    problem: &dyn Problem,
    notes: &Mutex<Notes>,
    limits: &Limits,
    case: Case,
    execute: Execute,
) -> Result<Outcome, CannotJudge> {
    if !problem.admits(&case)? {
        return Ok(Outcome::Refused);
    }
    let expected = problem.expected(&case)?;
    let is_near = limits.near_time.zip(expected.cost).is_some_and(|(near, cost)| cost.time >= near);
    let is_heavy = limits.near_work.is_some_and(|near| problem.work(&case) >= near);
    let factor = if is_near || is_heavy { HEAVY_CASE_FACTOR } else { 1 };
    let allowed = Limits { time: limits.time * factor, ..*limits }.allowing(&expected);
    let Some(run) = execute(&case, &expected.answer, &allowed)? else {
        return Ok(Outcome::NoLongerNeeded);
    };
    let result = CaseResult::new(problem, case, expected, run)?;

    let mut notes = notes.lock().expect("no worker panics");

    let seen = &result.seen;
    if seen.fault().is_none() {
        notes.heaviest.get_or_insert_default().note(problem, seen);
        if factor > 1 && seen.cost.time > limits.time {
            let why = if is_near {
                msg!("check-reference-near-limit")
            } else {
                msg!("check-too-heavy-for-python", sizes = problem.sizes(&seen.case))
            };
            let seconds = format!("{:.1}", seen.cost.time.as_secs_f64());
            notes.overtime = Some(why.with("seconds", seconds).with("times", factor));
        }
    }
    Ok(Outcome::Ran(result.into()))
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
