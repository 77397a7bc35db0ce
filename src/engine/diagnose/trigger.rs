//! Finds the simplest fact that all failing cases share and the passing ones lack.
//!
//! Among dozens of facts one will fit any evidence by luck. So a fact is only a guess until it
//! has held on cases that had no part in choosing it: no failure without it, and too many with
//! it for chance.

use std::cmp::Reverse;

use super::super::heaviest::Heaviest;
use super::super::observation::Fault;
use super::super::tester::{Quota, Tester};
use super::survey::{Fact, Measured, Survey, count_with};
use crate::message::Message;
use crate::problem::{CannotJudge, Case};

/// The largest chance at which a split of the failures is not put down to luck.
const LUCK: f64 = 0.002;

/// When the program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// On every case tried.
    Always { cases: usize },
    /// On `failed` of the `with` cases that have the fact, and none of the `without` others.
    When { fact: Message, failed: usize, with: usize, without: usize, is_every_time: bool },
    /// On cases of these sizes, though it passed smaller ones.
    Slow { sizes: String, passed: Heaviest },
    /// On one shape, from about these sizes. None where it takes only large numbers.
    Large { sizes: Option<String>, needs_64_bits: bool },
}

/// How many cases each step runs. Fewer when every failure has to run into a limit.
#[derive(Clone, Copy)]
struct Effort {
    first_look: usize,
    with: usize,
    without: usize,
    last_word: usize,
}

pub fn find(
    tester: &mut Tester,
    mut quota: Quota,
    (case, fault): (&Case, Fault),
    seed: u64,
) -> Result<Option<Trigger>, CannotJudge> {
    let effort = match fault {
        Fault::Runaway => Effort { first_look: 10, with: 6, without: 24, last_word: 32 },
        _ => Effort { first_look: 64, with: 20, without: 24, last_word: 128 },
    };
    let mut survey = Survey::new(tester, case.clone(), seed);
    let first_look = untried(tester, &survey.pool, effort.first_look);
    tester.observe(&mut quota, &first_look)?;
    survey.update(&tester.evidence, fault);
    if survey.passed.is_empty() {
        let cases = survey.failed.len();
        let all_alike = tester.evidence.iter().all(|seen| seen.fault() == Some(fault));
        return Ok(
            (all_alike && cases >= first_look.len().max(2)).then_some(Trigger::Always { cases })
        );
    }

    let mut inquiry = Inquiry { tester, quota, survey, fault, effort };
    let (mut tested, mut upheld) = (Vec::new(), Vec::new());
    while let Some(fact) = inquiry.best_guess().filter(|fact| !tested.contains(fact)) {
        tested.push(fact);
        if inquiry.holds(fact)? {
            upheld.push(fact);
        }
    }
    let (survey, has_forgotten) = (inquiry.survey, inquiry.tester.has_forgotten);
    let failed = survey.failed.len();
    upheld.retain(|&fact| survey.failed.iter().chain(&survey.unclear).all(|row| row.has(fact)));
    Ok(survey.best_of(upheld).map(|fact| {
        let passed = count_with(fact, &survey.passed);
        let (with, without) =
            (failed + passed + survey.unclear.len(), survey.passed.len() - passed);
        let is_every_time = failed == with && !has_forgotten;
        Trigger::When { fact: survey.in_words(fact), failed, with, without, is_every_time }
    }))
}

struct Inquiry<'a, 'b> {
    tester: &'a mut Tester<'b>,
    quota: Quota,
    survey: Survey<'b>,
    fault: Fault,
    effort: Effort,
}

impl Inquiry<'_, '_> {
    fn best_guess(&mut self) -> Option<Fact> {
        self.survey.update(&self.tester.evidence, self.fault);
        self.survey.best_of(self.survey.shared_facts())
    }

    /// Tests the fact on new cases: unrelated ones, then ones an edit away from a failing case.
    fn holds(&mut self, fact: Fact) -> Result<bool, CannotJudge> {
        let mut beats_luck = false;
        for among_neighbours in [false, true] {
            self.survey.update(&self.tester.evidence, self.fault);
            let neighbours = among_neighbours.then(|| self.survey.neighbours(fact));
            let rows = neighbours.as_ref().unwrap_or(&self.survey.pool);
            let (with, without) = rows.iter().partition(|row| row.has(fact));
            let with = self.choose(with, fact, self.effort.with);
            let without = self.choose(without, fact, self.effort.without);
            let before = self.tester.evidence.len();
            if self.any_fails(&without)? {
                return Ok(false);
            }
            let seen = self.tester.evidence[before..].iter();
            let passed = seen.filter(|seen| self.fault.is_ruled_out_by(seen.fault())).count();
            if !beats_luck {
                let seen = self.tester.observe(&mut self.quota, &with)?;
                let failed = seen.iter().filter(|seen| seen.fault() == Some(self.fault)).count();
                beats_luck = chance_of_split(failed, seen.len(), passed) < LUCK;
            }
        }
        if !beats_luck || self.best_guess() != Some(fact) {
            return Ok(beats_luck);
        }
        // One rare failure elsewhere would make "only when" false, so the search for it goes on.
        let without = self.survey.pool.iter().filter(|row| !row.has(fact)).collect();
        Ok(!self.any_fails(&self.choose(without, fact, self.effort.last_word))?)
    }

    fn any_fails(&mut self, cases: &[Case]) -> Result<bool, CannotJudge> {
        let fault = Some(self.fault);
        Ok(self.tester.find(&mut self.quota, cases, |seen| seen.fault() == fault)?.is_some())
    }

    /// `count` untried cases: a third of those most like the failing ones, a third as they come,
    /// and the rest from nearest the fact's threshold.
    fn choose(&self, rows: Vec<&Measured>, fact: Fact, count: usize) -> Vec<Case> {
        let (mut alike, mut near) = (rows.clone(), rows.clone());
        let resemblance = self.survey.resemblance();
        alike.sort_by_cached_key(|row| Reverse(resemblance(row)));
        near.sort_by_key(|row| row.distance(fact));

        let mut cases = Vec::new();
        for (thirds, rows) in (1..).zip([alike, rows, near]) {
            let others = rows.into_iter().filter(|row| !cases.contains(&row.case));
            let chosen = untried(self.tester, others, count * thirds / 3 - cases.len());
            // The furthest from the threshold first: if it fails, the threshold moves the most.
            cases.extend(chosen.into_iter().rev());
        }
        cases
    }
}

fn untried<'r>(
    tester: &Tester,
    rows: impl IntoIterator<Item = &'r Measured>,
    count: usize,
) -> Vec<Case> {
    tester.untried(rows.into_iter().map(|row| row.case.clone())).take(count).collect()
}

/// The chance that `failed` failures, falling anywhere, all fall among the `with` cases.
fn chance_of_split(failed: usize, with: usize, without: usize) -> f64 {
    (0..failed).map(|taken| (with - taken) as f64 / (with + without - taken) as f64).product()
}
