//! Looks for the first case that a program fails.

use std::collections::BTreeMap;
use std::time::Duration;

use super::cases::{CaseList, Stage};
use super::execution::Limits;
use super::executor::Batch;
use super::observation::{CaseResult, Observation, Verdict};
use super::repeats::Repeats;
use super::tester::{FirstWanted, Race, Tester};
use super::untested::Untested;
use crate::message::msg;

/// How many passed cases are kept as evidence. No more, so that memory is flat in `--cases`.
pub const KEPT_CASES: usize = 400;

/// A program that prints this much is slow, and already rejected; the search ends there.
const MOST_OVER_OUTPUT_LIMIT: usize = 30;

/// A program that needs longer than this for a small case is most likely in an endless loop.
const HASTY_LIMIT: Duration = Duration::from_millis(300);

/// What each stage may take, where the search may hurry.
const STAGE_TIME: Duration = Duration::from_secs(12);
/// Keeps what is noted about one batch small.
const LONGEST_BATCH: usize = 20_000;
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
    /// For each stage, what became of its cases before `next`.
    tallies: BTreeMap<Stage, Tally>,
    /// By when the random cases must end, where the search may hurry.
    random_deadline: Option<Duration>,
    pace: Pace,
    may_hurry: bool,
    has_hurried: bool,
    pub repeats: Repeats,
    /// Whether the latest failure is only a suspicion, as its case did not have the whole limit.
    pub was_cut_short: bool,
    /// The first right answer that came with other output.
    pub extra_output: Option<CaseResult>,
    /// How many cases' debug prints ran over the limit, so that their answer is unknown.
    pub over_output_limit: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    ran: usize,
    refused: usize,
    most_items_ran: u64,
    most_items_refused: u64,
}

impl<'a> Search<'a> {
    pub fn new(cases: CaseList<'a>, pace: Pace, may_hurry: bool) -> Self {
        Self {
            cases,
            next: 0,
            tallies: BTreeMap::new(),
            random_deadline: None,
            pace,
            may_hurry,
            has_hurried: false,
            repeats: Repeats::default(),
            was_cut_short: false,
            extra_output: None,
            over_output_limit: 0,
        }
    }

    /// How many different cases have been tried, in their order.
    pub fn tried(&self) -> usize {
        self.tallies.values().map(|tally| tally.ran).sum()
    }

    /// The index after the last case that was looked at.
    pub fn end(&self) -> usize {
        self.next
    }

    /// What a search that found nothing has left out.
    pub fn untested(&self) -> Vec<Untested> {
        let (tried, cases) = (self.tried(), self.cases.count);
        let mut untested = Vec::from_iter(self.refused_class());
        let has_refusals = self.tallies.values().any(|tally| tally.refused > 0);
        if self.has_hurried || tried < cases && has_refusals && untested.is_empty() {
            let why = if self.has_hurried { "slow" } else { "illegal" };
            untested.push(Untested::some(msg!(
                "check-fewer-cases",
                tried = tried,
                cases = cases,
                why = why
            )));
        }
        if self.next < self.cases.extremes_end() {
            untested.push(Untested::large(msg!("untested-extremes")));
        }
        untested
    }

    /// A kind of case of which the validator has let none through.
    fn refused_class(&self) -> Option<Untested> {
        let ran = self.tallies.values().map(|tally| tally.most_items_ran).max()?;
        let refused = self.tallies.values().map(|tally| tally.most_items_refused).max()?;
        if refused > 2 * ran {
            return Some(Untested::large(msg!(
                "untested-refused-large",
                ran = ran,
                refused = refused
            )));
        }
        let (stage, _) =
            self.tallies.iter().find(|(_, tally)| tally.ran == 0 && tally.refused > 0)?;
        let class = match stage {
            Stage::Given | Stage::Small => "small",
            Stage::Larger => "larger",
            Stage::Heavy => "heavy",
            Stage::Random => "random",
        };
        Some(Untested::some(msg!("untested-refused", class = class)))
    }

    fn tally(&mut self, race: &Race) {
        for case in &race.ran {
            let tally = self.tallies.entry(self.cases.stage(case.index).0).or_default();
            tally.ran += 1;
            tally.most_items_ran = tally.most_items_ran.max(case.items);
        }
        for case in &race.refused {
            let tally = self.tallies.entry(self.cases.stage(case.index).0).or_default();
            tally.refused += 1;
            tally.most_items_refused = tally.most_items_refused.max(case.items);
        }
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
            let end = end.min(self.next + LONGEST_BATCH.min(self.cases.count - self.tried()));
            // The small cases keep the whole output limit, which shows an endless loop that prints.
            let is_small = matches!(stage, Stage::Given | Stage::Small);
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
            let may_hurry = self.may_hurry && !matches!(stage, Stage::Given | Stage::Heavy);
            let mut deadline = tester.executor.clock() + STAGE_TIME;
            if stage == Stage::Random {
                deadline = *self.random_deadline.get_or_insert(deadline);
            }
            let batch = Batch {
                deadline: may_hurry.then_some(deadline),
                most_at_once: if stage == Stage::Heavy { 2 } else { usize::MAX },
                ..tester.batch(self.next..end, limits)
            };
            let case = |index| self.cases.get(index);
            let race = tester.race(&batch, KEPT_CASES, Some(&self.repeats), case, stops)?;
            self.next = race.end;
            self.tally(&race);
            if race.first.is_none() && race.end < end {
                self.next = end;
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
