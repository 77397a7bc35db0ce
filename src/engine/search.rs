//! Looks for the first case that a program fails.

use std::time::Duration;

use super::cases::CaseList;
use super::execution::Limits;
use super::observation::{CaseResult, Observation, Verdict};
use super::tester::{FirstWanted, Tester};

/// How many passed cases are kept as evidence. No more, so that memory is flat in `--cases`.
pub const KEPT_CASES: usize = 400;

/// A program that prints this much is slow, and already rejected; the search ends there.
const MOST_OVER_OUTPUT_LIMIT: usize = 30;

/// A program that needs longer than this for a small case is most likely in an endless loop.
const HASTY_LIMIT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The small cases get only [`HASTY_LIMIT`].
    Hasty,
    Patient,
}

/// A search that can go on from where it stopped.
pub struct Search<'a> {
    cases: CaseList<'a>,
    count: usize,
    next: usize,
    pace: Pace,
    /// Whether the latest failure is only a suspicion, as its case did not have the whole limit.
    pub was_cut_short: bool,
    /// The first right answer that came with other output.
    pub extra_output: Option<CaseResult>,
    /// How many cases' debug prints ran over the limit, so that their answer is unknown.
    pub over_output_limit: usize,
}

impl<'a> Search<'a> {
    pub fn new(cases: CaseList<'a>, count: usize, pace: Pace) -> Self {
        Self {
            cases,
            count,
            next: 0,
            pace,
            was_cut_short: false,
            extra_output: None,
            over_output_limit: 0,
        }
    }

    /// How many cases have been tried, in their order.
    pub fn tried(&self) -> usize {
        self.next
    }

    /// The next case on which the program's logic fails.
    pub fn next_failure(
        &mut self,
        tester: &mut Tester,
        limits: Limits,
        on_case: &(dyn Fn() + Sync),
    ) -> FirstWanted {
        while self.next < self.count && self.over_output_limit < MOST_OVER_OUTPUT_LIMIT {
            // The small cases keep the whole output limit, which shows an endless loop that prints.
            let small_end = self.cases.small_end.min(self.count);
            let is_small = self.next < small_end;
            let end = if is_small { small_end } else { self.count };
            let has_debug_prints = self.extra_output.is_some();
            let stops = |seen: &Observation| {
                on_case();
                seen.fault().is_some() || seen.output.extra_output && !has_debug_prints
            };
            let is_hasty = is_small && self.pace == Pace::Hasty && limits.time > HASTY_LIMIT;
            let limits = match is_small {
                true => Limits { time: if is_hasty { HASTY_LIMIT } else { limits.time }, ..limits },
                false => tester.capping_debug_prints(limits),
            };
            let batch = tester.batch(self.next..end, limits);
            let found = tester.race(&batch, KEPT_CASES, |index| self.cases.get(index), stops)?;
            self.next = found.as_ref().map_or(end, |(index, _)| index + 1);
            match found {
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
