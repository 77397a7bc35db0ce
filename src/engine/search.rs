//! Looks for the first case that a program fails.

use std::collections::BTreeMap;
use std::time::Duration;

use super::budget::{Budget, Class, SUSPECT_TIME, StopReason};
use super::cases::CaseList;
use super::execution::Limits;
use super::executor::Batch;
use super::growth::Timed;
use super::observation::{CaseResult, Observation, Verdict};
use super::repeats::Repeats;
use super::tester::{Race, Rules, Tester};
use super::untested::Untested;
use crate::message::msg;
use crate::problem::{Blend, CannotJudge};

/// How many passed cases are kept as evidence. No more, so that memory is flat in `--cases`.
pub const KEPT_CASES: usize = 400;
/// A program that prints this much is slow, and already rejected; the search ends there.
const MOST_OVER_OUTPUT_LIMIT: usize = 30;
/// So many small cases share a batch with the samples.
const FIRST_SMALL_CASES: usize = 32;
/// Keeps what is noted about one batch small.
const LONGEST_BATCH: usize = 20_000;
/// Cases that are skipped are made up for, to this many times the number asked for.
const MOST_TRIES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The small cases get only [`SUSPECT_TIME`].
    Hasty,
    Patient,
}

/// A search that can go on from where it stopped.
pub struct Search<'a> {
    cases: CaseList<'a>,
    budget: Budget,
    pace: Pace,
    next: usize,
    tallies: BTreeMap<Class, Tally>,
    pub repeats: Repeats,
    /// The first right answer that came with other output.
    pub extra_output: Option<CaseResult>,
    /// How many cases' debug prints ran over the limit, so that their answer is unknown.
    pub over_output_limit: usize,
    pub slowest_shape: Option<Timed>,
}

/// What became of one class of case so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// With those that were repeats, or that did not exist.
    looked_at: usize,
    ran: usize,
    refused: usize,
    most_items_ran: u64,
    most_items_refused: u64,
    time: Duration,
    is_cut: bool,
}

pub struct Failure {
    pub result: CaseResult,
    /// Whether it is only a suspicion, as its case did not have the whole time limit.
    pub is_suspicion: bool,
    pub shape: Option<Blend>,
}

impl<'a> Search<'a> {
    pub fn new(cases: CaseList<'a>, budget: Budget, pace: Pace) -> Self {
        let (next, tallies, repeats, extra_output, over_output_limit, slowest_shape) =
            Default::default();
        Self {
            cases,
            budget,
            pace,
            next,
            tallies,
            repeats,
            extra_output,
            over_output_limit,
            slowest_shape,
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

    /// Why a search that found nothing has ended.
    fn stop_reason(&self) -> StopReason {
        if self.over_output_limit >= MOST_OVER_OUTPUT_LIMIT {
            StopReason::Output
        } else if self.is_cut() {
            StopReason::Time
        } else if self.tried() < self.cases.count {
            StopReason::NoMoreCases
        } else {
            StopReason::AllCases
        }
    }

    /// Whether the latest failure came from the cases that are in order of size, with none left out.
    pub fn has_tried_all_smaller(&self) -> bool {
        let (class, _) = self.cases.class(self.next.saturating_sub(1));
        matches!(class, Class::Extreme | Class::Larger | Class::Heavy) && !self.is_cut()
    }

    /// The next case on which the program's logic fails.
    pub fn next_failure(
        &mut self,
        tester: &mut Tester,
        limits: Limits,
        on_case: &(dyn Fn() + Sync),
    ) -> Result<Option<Failure>, CannotJudge> {
        while !self.is_over() {
            let (class, class_end) = self.cases.class(self.next);
            let tally = self.tallies.entry(class).or_default();
            let Some(round) = self.budget.next_round(class, tally.looked_at, tally.time) else {
                tally.is_cut = true;
                if class == Class::Random {
                    break;
                }
                self.next = class_end;
                continue;
            };
            let length = round.cases.min(LONGEST_BATCH).min(self.cases.count - self.tried());
            // A lone sample would start one runner, and the others only after it.
            let with_next = class == Class::Given && self.cases.class(class_end).0 == Class::Small;
            let end = if with_next {
                self.cases.class(class_end).1.min(class_end + FIRST_SMALL_CASES)
            } else {
                class_end
            };
            let end = end.min(self.next + length);

            // The small cases keep the whole output limit, which shows an endless loop that prints.
            let is_small = matches!(class, Class::Given | Class::Small);
            let is_hasty = is_small && self.pace == Pace::Hasty && limits.time > SUSPECT_TIME;
            let mut limits = if is_small { limits } else { tester.capping_debug_prints(limits) };
            if is_hasty {
                limits.time = SUSPECT_TIME;
            }
            let has_debug_prints = self.extra_output.is_some();
            let stops = |seen: &Observation| {
                on_case();
                seen.fault().is_some() || seen.output.extra_output && !has_debug_prints
            };
            let most_at_once = if class == Class::Heavy { 2 } else { usize::MAX };
            let batch = Batch { most_at_once, ..tester.batch(self.next..end, limits) };
            let rules = Rules { kept: KEPT_CASES, repeats: Some(&self.repeats), time: round.time };
            let race = tester.race(&batch, rules, |index| self.cases.get(index), stops)?;
            self.tally(&race);

            let Some((index, result)) = race.first else { continue };
            if result.seen.fault().is_none() {
                self.extra_output = Some(result);
            } else if has_debug_prints && !is_small && result.seen.logic == Verdict::OutputLimit {
                self.over_output_limit += 1;
            } else {
                let is_suspicion = is_hasty && result.seen.logic == Verdict::TimeLimit;
                return Ok(Some(Failure {
                    result,
                    is_suspicion,
                    shape: self.cases.shape_at(index),
                }));
            }
        }
        Ok(None)
    }

    fn is_over(&self) -> bool {
        let most_tries = self.cases.count.saturating_mul(MOST_TRIES).max(self.cases.random_start());
        self.tried() >= self.cases.count
            || self.next >= most_tries
            || self.over_output_limit >= MOST_OVER_OUTPUT_LIMIT
    }

    fn is_cut(&self) -> bool {
        self.tallies.values().any(|tally| tally.is_cut)
    }

    fn tally_of(&mut self, index: usize) -> &mut Tally {
        self.tallies.entry(self.cases.class(index).0).or_default()
    }

    fn tally(&mut self, race: &Race) {
        for index in self.next..race.end {
            self.tally_of(index).looked_at += 1;
        }
        self.next = race.end;
        for case in &race.ran {
            if let Some(blend) = self.cases.shape_at(case.index) {
                Timed { blend, time: case.time }.offer_to(&mut self.slowest_shape);
            }
            let tally = self.tally_of(case.index);
            tally.ran += 1;
            tally.time += case.time;
            tally.most_items_ran = tally.most_items_ran.max(case.items);
        }
        for case in &race.refused {
            let tally = self.tally_of(case.index);
            tally.refused += 1;
            tally.most_items_refused = tally.most_items_refused.max(case.items);
        }
    }

    /// What a search that found nothing has left out.
    pub fn untested(&self) -> Vec<Untested> {
        let mut untested = Vec::from_iter(self.refused_class());
        let has_refusals = self.tallies.values().any(|tally| tally.refused > 0);
        let fewer = |why: &str| {
            let (tried, cases) = (self.tried(), self.cases.count);
            Untested::some(msg!("check-fewer-cases", tried, cases, why))
        };
        match self.stop_reason() {
            StopReason::Time => untested.push(fewer("slow")),
            StopReason::NoMoreCases if has_refusals && untested.is_empty() => {
                untested.push(fewer("illegal"))
            }
            _ => {}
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
            return Some(Untested::large(msg!("untested-refused-large", ran, refused)));
        }
        let (class, _) =
            self.tallies.iter().find(|(_, tally)| tally.ran == 0 && tally.refused > 0)?;
        let class = match class {
            Class::Given | Class::Small => "small",
            Class::Extreme | Class::Larger => "larger",
            Class::Heavy | Class::Large => "heavy",
            Class::Random => "random",
        };
        Some(Untested::some(msg!("untested-refused", class)))
    }
}
