//! Looks for the first case that a program fails.

use std::sync::Mutex;
use std::time::Duration;

use rustc_hash::FxHashSet;

use super::cases::{CaseList, Stage};
use super::execution::Limits;
use super::executor::Batch;
use super::observation::{CaseResult, Observation, Verdict};
use super::tester::{FirstWanted, Tester};
use crate::problem::Case;

/// How many passed cases are kept as evidence. No more, so that memory is flat in `--cases`.
pub const KEPT_CASES: usize = 400;

/// A program that prints this much is slow, and already rejected; the search ends there.
const MOST_OVER_OUTPUT_LIMIT: usize = 30;

/// A program that needs longer than this for a small case is most likely in an endless loop.
const HASTY_LIMIT: Duration = Duration::from_millis(300);

/// What each stage may take, where the search may hurry.
const STAGE_TIME: Duration = Duration::from_secs(12);
/// A case that took this long is not run twice. Some problems have only a few cases in all.
const SLOW_CASE: Duration = Duration::from_millis(20);
/// Cases that are skipped are made up for, to this many times the number asked for.
const MOST_TRIES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The small cases get only [`HASTY_LIMIT`].
    Hasty,
    Patient,
}

/// A search that can go on from where it stopped.
pub struct Search<'a> {
    cases: CaseList<'a>,
    next: usize,
    /// How many of the cases before `next` were not run.
    skipped: usize,
    pace: Pace,
    may_hurry: bool,
    pub has_hurried: bool,
    slow_passes: Mutex<FxHashSet<u64>>,
    /// Whether the latest failure is only a suspicion, as its case did not have the whole limit.
    pub was_cut_short: bool,
    /// The first right answer that came with other output.
    pub extra_output: Option<CaseResult>,
    /// How many cases' debug prints ran over the limit, so that their answer is unknown.
    pub over_output_limit: usize,
}

impl<'a> Search<'a> {
    pub fn new(cases: CaseList<'a>, pace: Pace, may_hurry: bool) -> Self {
        Self {
            cases,
            next: 0,
            skipped: 0,
            pace,
            may_hurry,
            has_hurried: false,
            slow_passes: Mutex::default(),
            was_cut_short: false,
            extra_output: None,
            over_output_limit: 0,
        }
    }

    /// How many cases have been tried, in their order.
    pub fn tried(&self) -> usize {
        self.next - self.skipped
    }

    /// Whether the latest failure came from the cases that are in order of size, with none left out.
    pub fn has_tried_all_smaller(&self) -> bool {
        let (stage, _) = self.cases.stage(self.next.saturating_sub(1));
        matches!(stage, Stage::Larger | Stage::Heavy) && !self.has_hurried
    }

    /// The next case on which the program's logic fails.
    pub fn next_failure(
        &mut self,
        tester: &mut Tester,
        limits: Limits,
        on_case: &(dyn Fn() + Sync),
    ) -> FirstWanted {
        let mut is_out_of_time = false;
        while self.tried() < self.cases.count
            && self.next
                < self.cases.count.saturating_mul(MOST_TRIES).max(self.cases.random_start())
            && self.over_output_limit < MOST_OVER_OUTPUT_LIMIT
            && !is_out_of_time
        {
            let (stage, end) = self.cases.stage(self.next);
            // A lone sample would start one runner, and the others only after it.
            let end = match self.cases.stage(end) {
                (Stage::Small, small_end) if !self.may_hurry => small_end,
                _ => end,
            };
            let end = end.min(self.cases.count + self.skipped);
            // The small cases keep the whole output limit, which shows an endless loop that prints.
            let is_small = matches!(stage, Stage::Given | Stage::Small);
            let has_debug_prints = self.extra_output.is_some();
            let (may_be_slow, slow_passes) = (tester.cases.may_be_slow, &self.slow_passes);
            let slow_passes = || slow_passes.lock().expect("no worker panics");
            let stops = |seen: &Observation| {
                on_case();
                let times = seen.reference_cost.into_iter().chain([seen.cost]);
                if may_be_slow && times.map(|cost| cost.time).any(|time| time > SLOW_CASE) {
                    let digest = seen.case.digest();
                    slow_passes().insert(digest);
                }
                seen.fault().is_some() || seen.output.extra_output && !has_debug_prints
            };
            let is_new = |case: &Case| {
                let digest = may_be_slow.then(|| case.digest());
                digest.is_none_or(|digest| !slow_passes().contains(&digest))
            };
            let is_hasty = is_small && self.pace == Pace::Hasty && limits.time > HASTY_LIMIT;
            let limits = match is_small {
                true => Limits { time: if is_hasty { HASTY_LIMIT } else { limits.time }, ..limits },
                false => tester.capping_debug_prints(limits),
            };
            let may_hurry = self.may_hurry && !matches!(stage, Stage::Given | Stage::Heavy);
            let batch = Batch {
                deadline: may_hurry.then(|| tester.executor.clock() + STAGE_TIME),
                most_at_once: if stage == Stage::Heavy { 2 } else { usize::MAX },
                ..tester.batch(self.next..end, limits)
            };
            let case = |index| Ok(self.cases.get(index)?.filter(is_new));
            let race = tester.race(&batch, KEPT_CASES, case, stops)?;
            (self.next, self.skipped) = (race.end, self.skipped + race.skipped);
            if race.first.is_none() && race.end < end {
                (self.next, self.skipped) = (end, self.skipped + end - race.end);
                (self.has_hurried, is_out_of_time) = (true, stage == Stage::Random);
            }
            match race.first {
                Some((_, result)) if result.seen.fault().is_none() => {
                    self.extra_output = Some(result)
                }
                Some((_, result))
                    if has_debug_prints
                        && !is_small
                        && result.seen.logic == Verdict::OutputLimit =>
                {
                    self.over_output_limit += 1
                }
                Some((index, result)) => {
                    self.was_cut_short = is_hasty && result.seen.logic == Verdict::TimeLimit;
                    return Ok(Some((index, result)));
                }
                None => {}
            }
        }
        Ok(None)
    }
}
