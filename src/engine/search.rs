//! Looks for the first case that a program fails.

use std::time::Duration;

use super::cases::CaseList;
use super::output::OutputKind;
use super::pool::{CaseResult, Found, Observation, WorkerPool};
use crate::problem::cases::Cases;

/// How many passed cases are kept as evidence. No more, so that memory is flat in `--cases`.
pub const KEPT_CASES: usize = 400;

/// A program that prints this much is slow, and already rejected; the search ends there.
const MOST_DROWNED: usize = 30;

/// A program that needs longer than this for a small case is most likely in an endless loop.
const HASTY_LIMIT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The small cases get only [`HASTY_LIMIT`].
    Hasty,
    Patient,
}

/// A search that can go on from where it stopped.
pub struct Search<'a, G> {
    cases: &'a CaseList<G>,
    count: usize,
    next: usize,
    pace: Pace,
    /// Whether the latest failure is only a suspicion, as its case did not have the whole limit.
    pub was_cut_short: bool,
    /// The first right answer that came with other output.
    pub extra_output: Option<CaseResult<G>>,
    /// How many cases' debug prints ran over the limit, so that their answer is unknown.
    pub drowned: usize,
}

impl<'a, G: Cases> Search<'a, G> {
    pub fn new(cases: &'a CaseList<G>, count: usize, pace: Pace) -> Self {
        Self { cases, count, next: 0, pace, was_cut_short: false, extra_output: None, drowned: 0 }
    }

    /// How many cases have been tried, in their order.
    pub fn tried(&self) -> usize {
        self.next
    }

    /// The next case on which the program's logic fails.
    pub fn next_failure(
        &mut self,
        pool: &mut WorkerPool<G>,
        on_case: &(dyn Fn() + Sync),
    ) -> Found<G> {
        while self.next < self.count && self.drowned < MOST_DROWNED {
            // The small cases keep the whole output limit, which shows an endless loop that prints.
            let small_end = self.cases.suite_end().min(self.count);
            let is_small = self.next < small_end;
            let end = if is_small { small_end } else { self.count };
            if !is_small {
                pool.cap_debug_prints();
            }
            let has_debug_prints = self.extra_output.is_some();
            let stops = |seen: &Observation<G>| {
                on_case();
                seen.fault().is_some() || seen.reply.extra_output && !has_debug_prints
            };
            let whole_limit = pool.limits.time;
            let is_hasty = is_small && self.pace == Pace::Hasty && whole_limit > HASTY_LIMIT;
            pool.limits.time = if is_hasty { HASTY_LIMIT } else { whole_limit };
            let found =
                pool.race(self.next..end, KEPT_CASES, |index| self.cases.get(index), stops)?;
            pool.limits.time = whole_limit;
            self.next = found.as_ref().map_or(end, |(index, _)| index + 1);
            match found {
                Some((_, trial)) if trial.seen.fault().is_none() => self.extra_output = Some(trial),
                Some((_, trial))
                    if has_debug_prints
                        && !is_small
                        && trial.seen.reply.kind == OutputKind::OutputLimit =>
                {
                    self.drowned += 1
                }
                Some((index, trial)) => {
                    self.was_cut_short = is_hasty && trial.seen.reply.kind == OutputKind::TimeLimit;
                    return Ok(Some((index, trial)));
                }
                None => {}
            }
        }
        Ok(None)
    }
}
