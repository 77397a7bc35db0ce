//! Tries cases through an executor, and keeps what was seen.
//!
//! Workers run ahead of one another, but only cases up to the first wanted one ever count, so
//! the result does not depend on how many workers there are.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;
use parking_lot::Mutex;

use super::budget::{
    LEAST_LIMIT, LEAST_STUDY_LIMIT, RUNAWAY_STUDY_TIME, SLOW_STUDY_TIME, STUDY_TIME,
};
use super::execution::{HEAVY_CASE_FACTOR, Limits};
use super::executor::{Batch, Execute, Executor, RunMode};
use super::heaviest::Heaviest;
use super::observation::{CaseResult, Fault, Observation};
use super::outline::lightened;
use super::repeats::Repeats;
use crate::message::{Message, msg};
use crate::problem::{CannotJudge, Case, Cases, Problem};

/// Cases tried between two looks at the quota. All of a batch are charged, so that running
/// ahead never overspends.
pub const BATCH: usize = 16;

/// The output limit for a program with debug prints. A board printed at each step of a long case
/// would take minutes in all, to show only what is already known.
const DEBUG_OUTPUT_BYTES: u64 = 256 << 10;

/// The first wanted result, and its place among the cases tried.
pub type FirstWanted = Result<Option<(usize, CaseResult)>, CannotJudge>;

/// The cases that are held at once have about this many items at most.
pub const MOST_ITEMS: u64 = 1_000_000;

/// How a batch is run, beyond what the executor has to know.
#[derive(Clone, Copy, Default)]
pub struct Rules<'a> {
    /// Cases that are numbered below this become evidence.
    pub kept: usize,
    /// With these, no case counts twice.
    pub repeats: Option<&'a Repeats>,
    /// The summed time of its cases at which it ends.
    pub time: Option<Duration>,
}

/// What a worker notes about one case.
#[derive(Default)]
struct Entry {
    digest: u64,
    items: u64,
    /// None unless it ran.
    time: Option<Duration>,
    input_bytes: usize,
    is_refused: bool,
    seen: Option<Observation>,
}

/// How far a batch came.
#[derive(Default)]
pub struct Race {
    pub first: Option<(usize, CaseResult)>,
    /// The index after the last one that counts.
    pub end: usize,
    /// What became of the indices before it. The others had no case.
    pub ran: Vec<Mention>,
    pub refused: Vec<Mention>,
    pub repeats: usize,
}

pub struct Mention {
    pub index: usize,
    pub items: u64,
    /// The program's and the reference's.
    pub time: Duration,
}

/// What became of one case.
enum Outcome {
    Ran(Box<CaseResult>),
    Refused,
    NoLongerNeeded,
}

/// What the study of a failure may still spend.
pub struct Quota {
    pub limits: Limits,
    runs: usize,
    pub deadline: Duration,
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub cases: &'a Cases<'a>,
    pub executor: &'a dyn Executor,
    pub mode: RunMode,
    /// Those of the problem's pool that may yet fail.
    pub pool: &'a [Case],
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
        problem: &'a Problem,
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
            pool: &cases.pool,
            evidence,
            has_forgotten,
            largest_input_bytes,
            notes,
        }
    }

    pub fn heaviest(&self) -> Option<Heaviest> {
        self.notes.lock().heaviest.clone()
    }

    /// Says so if a run passed only with the extra time that a heavy case gets.
    pub fn overtime(&self) -> Option<Message> {
        self.notes.lock().overtime.clone()
    }

    pub fn largest_input_bytes(&self) -> usize {
        self.largest_input_bytes.load(Relaxed)
    }

    pub fn quota(&self, limits: Limits, runs: usize, fault: Option<Fault>) -> Quota {
        // Each run of a runaway takes a whole limit, so there the clock has to end the study.
        let time = if fault == Some(Fault::Runaway) {
            RUNAWAY_STUDY_TIME
        } else if self.cases.may_be_slow {
            SLOW_STUDY_TIME
        } else {
            STUDY_TIME
        };
        Quota { limits, runs, deadline: self.executor.clock() + time }
    }

    pub fn can_spend(&self, quota: &Quota) -> bool {
        quota.runs > 0 && self.executor.clock() < quota.deadline
    }

    pub fn recall(&self, case: &Case) -> Option<&Observation> {
        self.evidence.iter().find(|seen| seen.case == *case)
    }

    /// `cases` without those already tried, each once.
    pub fn untried(&self, cases: impl IntoIterator<Item = Case>) -> impl Iterator<Item = Case> {
        cases.into_iter().filter(|case| self.recall(case).is_none()).unique()
    }

    /// Tries `cases` in order until one is wanted, or the quota ends.
    pub fn find(
        &mut self,
        quota: &mut Quota,
        cases: &[Case],
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> FirstWanted {
        let mut start = 0;
        while start < cases.len() && self.can_spend(quota) {
            let end = cases.len().min(start + BATCH.min(quota.runs));
            quota.runs -= end - start;
            let deadline = Some(quota.deadline);
            let batch = Batch { deadline, ..self.batch(start..end, quota.limits) };
            let race = self.race(
                &batch,
                Rules { kept: end, ..Rules::default() },
                |index| Ok(Some(cases[index].clone())),
                &wanted,
            )?;
            if race.first.is_some() {
                return Ok(race.first);
            }
            start = end;
        }
        Ok(None)
    }

    /// Tries as many of `cases` as the quota allows, and gives what was seen.
    pub fn observe(
        &mut self,
        quota: &mut Quota,
        cases: &[Case],
    ) -> Result<&[Observation], CannotJudge> {
        let before = self.evidence.len();
        self.find(quota, cases, |_| false)?;
        Ok(&self.evidence[before..])
    }

    pub fn batch(&self, indices: Range<usize>, limits: Limits) -> Batch {
        Batch { indices, mode: self.mode, limits, most_at_once: usize::MAX, deadline: None }
    }

    /// Tries the batch's cases until one is wanted, and keeps that one as evidence.
    pub fn race(
        &mut self,
        batch: &Batch,
        rules: Rules,
        case: impl Fn(usize) -> Result<Option<Case>, CannotJudge> + Sync,
        wanted: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Race, CannotJudge> {
        let (entries, finds) = (Mutex::new(BTreeMap::new()), Mutex::new(BTreeMap::new()));
        let (reached, spent) = (AtomicUsize::new(batch.indices.start), Mutex::new(Duration::ZERO));
        let is_repeat =
            |digest, index| rules.repeats.is_some_and(|all| all.is_repeat(digest, index));
        let (problem, notes) = (self.problem, &self.notes);
        let attempt = |index, execute: Execute| -> Result<Option<CaseResult>, CannotJudge> {
            let Some(case) = case(index)? else { return Ok(None) };
            let digest = if rules.repeats.is_some() { case.digest() } else { 0 };
            let mut entry = Entry { digest, items: case.items(), ..Entry::default() };
            let mut found = None;
            if !is_repeat(digest, index) {
                match try_case(problem, notes, &batch.limits, case, execute)? {
                    Outcome::Ran(result) => {
                        let time = result.run.time_spent
                            + result.seen.reference_cost.unwrap_or_default().time;
                        *spent.lock() += time;
                        (entry.time, entry.input_bytes) = (Some(time), result.run.input_bytes);
                        if wanted(&result.seen) {
                            found = Some(*result);
                        } else if index < rules.kept {
                            entry.seen = Some(lightened(result.seen));
                        }
                    }
                    Outcome::Refused => entry.is_refused = true,
                    Outcome::NoLongerNeeded => {}
                }
            }
            entries.lock().insert(index, entry);
            Ok(found)
        };
        let out_of_time_at = AtomicUsize::new(usize::MAX);
        self.executor.run(batch, &|index, execute| {
            reached.fetch_max(index + 1, Relaxed);
            if let Some(find) = attempt(index, execute).transpose() {
                finds.lock().insert(index, find);
                return ControlFlow::Break(());
            }
            if rules.time.is_some_and(|time| *spent.lock() >= time) {
                out_of_time_at.fetch_min(index + 1, Relaxed);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });

        let mut race =
            Race { end: reached.into_inner().min(out_of_time_at.into_inner()), ..Race::default() };
        if let Some((index, find)) = finds.into_inner().pop_first()
            && index < race.end
        {
            (race.first, race.end) = (Some((index, find?)), index + 1);
        }
        for (index, entry) in
            entries.into_inner().into_iter().take_while(|&(index, _)| index < race.end)
        {
            let Entry { digest, items, time, input_bytes, is_refused, seen } = entry;
            // Asked again, since a repeat may have run before the case that it repeats was made.
            if is_repeat(digest, index) {
                race.repeats += 1;
            } else if let Some(time) = time {
                race.ran.push(Mention { index, items, time });
                self.largest_input_bytes.fetch_max(input_bytes, Relaxed);
                self.evidence.extend(seen);
            } else if is_refused {
                race.refused.push(Mention { index, items, time: Duration::ZERO });
            }
        }
        self.has_forgotten |= race.end > rules.kept;
        if let Some((_, result)) = &race.first {
            self.evidence.push(lightened(result.seen.clone()));
        }
        Ok(race)
    }

    /// Runs each case in a new process, all at once.
    pub fn afresh(&self, cases: &[&Case], limits: Limits) -> Result<Vec<CaseResult>, CannotJudge> {
        let batch = Batch { mode: RunMode::Fresh, ..self.batch(0..cases.len(), limits) };
        let (problem, notes, results) = (self.problem, &self.notes, Mutex::new(BTreeMap::new()));
        self.executor.run(&batch, &|index, execute| {
            let outcome = try_case(problem, notes, &limits, cases[index].clone(), execute);
            results.lock().insert(index, outcome);
            ControlFlow::Continue(())
        });
        let mut ran = Vec::new();
        for outcome in results.into_inner().into_values() {
            if let Outcome::Ran(result) = outcome? {
                self.largest_input_bytes.fetch_max(result.run.input_bytes, Relaxed);
                ran.push(*result);
            }
        }
        Ok(ran)
    }

    /// One run that is no evidence. None if the case is refused, or cannot be judged.
    pub fn run_aside(&self, case: Case, limits: Limits) -> Option<CaseResult> {
        let (problem, notes, outcome) = (self.problem, Mutex::default(), Mutex::new(None));
        self.executor.run(&self.batch(0..1, limits), &|_, execute| {
            if let Ok(Outcome::Ran(result)) =
                try_case(problem, &notes, &limits, case.clone(), execute)
            {
                *outcome.lock() = Some(*result);
            }
            ControlFlow::Continue(())
        });
        outcome.into_inner()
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
        let at_least = if fault == Some(Fault::Runaway) { LEAST_LIMIT } else { LEAST_STUDY_LIMIT };
        let ended = self.evidence.iter().filter(|seen| seen.fault() != Some(Fault::Runaway));
        let slowest = ended.map(|seen| seen.cost.time).max().unwrap_or_default();
        Limits { time: limits.time.min(at_least.max(slowest * 5)), ..limits }
    }
}

fn try_case(
    problem: &Problem,
    notes: &Mutex<Notes>,
    limits: &Limits,
    case: Case,
    execute: Execute,
) -> Result<Outcome, CannotJudge> {
    if !problem.inputs.admits(&case)? {
        return Ok(Outcome::Refused);
    }
    let expected = problem.oracle.expected(&case)?;
    let is_near = limits.near_time.zip(expected.cost).is_some_and(|(near, cost)| cost.time >= near);
    let is_heavy = limits.near_work.is_some_and(|near| case.work() >= near);
    let factor = if is_near || is_heavy { HEAVY_CASE_FACTOR } else { 1 };
    let allowed = Limits { time: limits.time * factor, ..*limits }.allowing(&expected);
    let Some(run) = execute(&case, &expected.answer, &allowed)? else {
        return Ok(Outcome::NoLongerNeeded);
    };
    let result = CaseResult::new(problem, case, expected, run)?;

    let mut notes = notes.lock();

    let seen = &result.seen;
    if seen.fault().is_none() {
        notes.heaviest.get_or_insert_default().note(seen);
        if factor > 1 && seen.cost.time > limits.time {
            let why = if is_near {
                msg!("check-reference-near-limit")
            } else {
                msg!("check-too-heavy-for-python", sizes = seen.case.sizes())
            };
            let seconds = format!("{:.1}", seen.cost.time.as_secs_f64());
            notes.overtime = Some(why.with("seconds", seconds).with("times", factor));
        }
    }
    Ok(Outcome::Ran(result.into()))
}
