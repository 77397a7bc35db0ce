//! Looks for the first case that a program fails.

use super::cases::CaseList;
use super::lab::{Found, Lab, Sighting, Trial};
use super::reply::Said;
use crate::game::trial::Cases;

/// How many passed cases are kept as evidence. No more, so that memory is flat in `--cases`.
pub const KEPT_CASES: usize = 400;

/// A program that prints this much is slow, and already rejected; the search ends there.
const MOST_DROWNED: usize = 30;

/// A search that can go on from where it stopped.
pub struct Search<'a, G> {
    cases: &'a CaseList<G>,
    count: usize,
    next: usize,
    /// The first right answer that came with other output.
    pub extra_output: Option<Trial<G>>,
    /// How many cases' debug prints ran over the limit, so that their answer is unknown.
    pub drowned: usize,
}

impl<'a, G: Cases> Search<'a, G> {
    pub fn new(cases: &'a CaseList<G>, count: usize) -> Self {
        Self { cases, count, next: 0, extra_output: None, drowned: 0 }
    }

    /// How many cases have been tried, in their order.
    pub fn tried(&self) -> usize {
        self.next
    }

    /// The next case on which the program's logic fails.
    pub fn next_failure(&mut self, lab: &mut Lab<G>, on_case: &(dyn Fn() + Sync)) -> Found<G> {
        while self.next < self.count && self.drowned < MOST_DROWNED {
            // The small cases keep the whole output limit, which shows an endless loop that prints.
            let small_end = self.cases.suite_end().min(self.count);
            let is_small = self.next < small_end;
            let end = if is_small { small_end } else { self.count };
            if !is_small {
                lab.cap_debug_prints();
            }
            let has_debug_prints = self.extra_output.is_some();
            let stops = |seen: &Sighting<G>| {
                on_case();
                seen.fault().is_some() || seen.reply.extra_output && !has_debug_prints
            };
            let found =
                lab.race(self.next..end, KEPT_CASES, |index| self.cases.get(index), stops)?;
            self.next = found.as_ref().map_or(end, |(index, _)| index + 1);
            match found {
                Some((_, trial)) if trial.seen.fault().is_none() => self.extra_output = Some(trial),
                Some((_, trial))
                    if has_debug_prints
                        && !is_small
                        && trial.seen.reply.said == Said::OutputLimit =>
                {
                    self.drowned += 1
                }
                Some(failure) => return Ok(Some(failure)),
                None => {}
            }
        }
        Ok(None)
    }
}
