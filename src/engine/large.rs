//! What follows a search that found nothing: large inputs of each shape, and then blends of the
//! slowest one with the others.
//!
//! Where the shapes are derived from a validator, a failure has to be beyond doubt. Any other is
//! only told, as something that was not settled.

use std::time::Duration;

use super::budget::{Budget, Class, LARGE_STUDY_TIME, SHRINK_RUNS, SURE_FACTOR, WORTH_CLIMBING};
use super::confirm::confirm_growth;
use super::diagnose::{Diagnosis, Trigger};
use super::execution::Limits;
use super::executor::Batch;
use super::finding::Counterexample;
use super::growth::{self, Growth, Timed};
use super::observation::{CaseResult, FEW_ITEMS, Fault, Observation, Verdict};
use super::repeats::Repeats;
use super::shrink::descend;
use super::tester::{Rules, Tester};
use super::untested::Untested;
use crate::message::{Message, msg};
use crate::problem::{Axis, Blend, CannotJudge, Case, Reach, Shapes};

/// Each doubt, and each input on which the reference fails, has taken seconds.
const MOST_SETBACKS: usize = 2;
/// The shapes that the slowest one is blended with.
const PARTNERS: usize = 5;
/// A failing case with more values is left as its shape made it.
const MOST_ITEMS_TO_SHRINK: u64 = 20_000;
/// The most characters of a doubtful input that are quoted.
const LONGEST_QUOTE: usize = 200;

pub struct LargeSearch<'a, 'b> {
    tester: &'a mut Tester<'b>,
    shapes: &'b dyn Shapes,
    limits: Limits,
    repeats: Repeats,
    setbacks: usize,
    /// How many cases it has run.
    pub tried: usize,
    pub slowest: Option<Timed>,
    pub untested: Vec<Untested>,
}

impl<'a, 'b> LargeSearch<'a, 'b> {
    pub fn new(tester: &'a mut Tester<'b>, shapes: &'b dyn Shapes, limits: Limits) -> Self {
        let (repeats, setbacks, tried, slowest, untested) = Default::default();
        Self { tester, shapes, limits, repeats, setbacks, tried, slowest, untested }
    }

    pub fn run(&mut self, budget: Budget) -> Result<Option<Counterexample>, CannotJudge> {
        let count = self.shapes.names().len();
        // A format's own shapes are among the search's heavy cases.
        let mut blends: Vec<_> =
            (0..count).filter(|_| self.shapes.derived().is_some()).map(Blend::pure).collect();
        let (mut next, mut spent, mut has_climbed) = (0, Duration::ZERO, false);
        while self.setbacks < MOST_SETBACKS {
            if next == blends.len() {
                let Some(Timed { blend, time }) = self.slowest else { break };
                if has_climbed || time * WORTH_CLIMBING < self.limits.time {
                    break;
                }
                let others = (0..count).take(PARTNERS);
                blends.extend(
                    others
                        .flat_map(|other| {
                            [Blend { singles: other, ..blend }, Blend { graph: other, ..blend }]
                        })
                        .filter(|&other| other != blend),
                );
                has_climbed = true;
            }
            let Some(round) = budget.next_round(Class::Large, next, spent) else { break };
            // In pairs, so that a reference that fails on all of them is soon given up.
            let end = blends.len().min(next + round.cases.min(2));
            let shapes = self.shapes;
            let batch =
                Batch { most_at_once: 2, ..self.tester.batch(next..end, self.run_limits()) };
            let make = |index: usize| Ok(shapes.make(blends[index], Reach::default()));
            let rules = Rules { repeats: Some(&self.repeats), ..Rules::default() };
            let evidence = self.tester.evidence.len();
            let race = self.tester.race(&batch, rules, make, |seen| seen.fault().is_some())?;
            (next, self.tried, self.setbacks) =
                (race.end, self.tried + race.ran.len(), self.setbacks + race.refused.len());
            for case in &race.ran {
                spent += case.time;
                Timed { blend: blends[case.index], time: case.time }.offer_to(&mut self.slowest);
            }
            let Some((index, failure)) = race.first else { continue };
            match self.examine(blends[index], failure)? {
                Ok(found) => {
                    return Ok(Some(Counterexample {
                        shape: Some(shapes.names()[blends[index].values]),
                        ..found
                    }));
                }
                Err(doubt) if self.untested.is_empty() => {
                    self.untested.push(Untested::doubt(doubt))
                }
                Err(_) => {}
            }
            self.setbacks += 1;
            self.tester.evidence.truncate(evidence);
        }
        Ok(None)
    }

    /// More time would not settle a case on which the reference is slow too.
    fn run_limits(&self) -> Limits {
        if self.shapes.derived().is_some() {
            Limits { near_time: None, ..self.limits }
        } else {
            self.limits
        }
    }

    /// The counterexample, or why the failure does not count.
    fn examine(
        &mut self,
        blend: Blend,
        failure: CaseResult,
    ) -> Result<Result<Counterexample, Message>, CannotJudge> {
        let sizes = failure.seen.case.sizes();
        match failure.seen.logic {
            Verdict::TimeLimit => self.examine_time_out(blend, failure),
            Verdict::MemoryLimit if self.shapes.derived().is_some() => {
                Ok(Err(msg!("untested-doubt-memory", sizes)))
            }
            _ => self.examine_fault(blend, failure),
        }
    }

    fn examine_time_out(
        &mut self,
        blend: Blend,
        failure: CaseResult,
    ) -> Result<Result<Counterexample, Message>, CannotJudge> {
        let (limits, case) = (self.run_limits(), &failure.seen.case);
        let is_derived = self.shapes.derived().is_some();
        let doubt = |why: &str| msg!("untested-doubt-time", sizes = case.sizes(), why);
        let reference_limit = self.limits.near_time.map_or(limits.time, |half| half * 2);
        if is_derived
            && failure.seen.reference_cost.unwrap_or_default().time * SURE_FACTOR >= reference_limit
        {
            return Ok(Err(doubt("reference")));
        }
        let sure = if is_derived {
            limits.time * SURE_FACTOR * limits.faster_runtime
        } else {
            limits.time
        };
        let is_sure = |growth: &Growth| growth.seconds_at_limit() > sure.as_secs_f64();
        let found = match growth::measure(self.tester, limits, self.shapes, case, &[blend]) {
            Some(growth) if is_sure(&growth) => {
                confirm_growth(self.tester, limits, growth, blend, &failure)?
            }
            Some(growth) => {
                return Ok(Err(
                    doubt("estimate").with("seconds", growth.seconds_at_limit().round() as u64)
                ));
            }
            // To wait out the allowance for a faster runtime would take minutes.
            None if sure > limits.time * SURE_FACTOR => None,
            None => {
                let again = self.tester.afresh(&[case], Limits { time: sure, ..limits })?.pop();
                again.filter(|again| again.seen.logic == Verdict::TimeLimit).map(Into::into)
            }
        };
        Ok(found.ok_or_else(|| doubt("gentler")))
    }

    fn examine_fault(
        &mut self,
        blend: Blend,
        failure: CaseResult,
    ) -> Result<Result<Counterexample, Message>, CannotJudge> {
        let (limits, fault, whole) =
            (self.run_limits(), failure.seen.fault(), failure.seen.case.clone());
        let keeps = |seen: &Observation| seen.fault() == fault;
        let axes = self.shapes.axes(blend);
        let mut smallest = Smallest { failure, reach: Reach::default() };
        self.lower(&mut smallest, blend, axes.size, |reach, size| Reach {
            size: Some(size),
            ..reach
        });
        self.lower(&mut smallest, blend, axes.value, |reach, value| Reach {
            value: Some(value),
            ..reach
        });
        let mut small = smallest.failure.clone();
        if small.seen.case.items() <= MOST_ITEMS_TO_SHRINK {
            let mut quota = self.tester.quota(limits, SHRINK_RUNS, fault);
            quota.deadline = self.tester.executor.clock() + LARGE_STUDY_TIME;
            small = descend(self.tester, quota, small, keeps)?;
        }
        let is_fair = self
            .shapes
            .derived()
            .is_none_or(|derived| derived.is_fair(&small.seen.case, &small.expected));
        let doubt = doubt_about(&small);
        // Unless it can be read, a few values less are not worth the loss of its description.
        let is_readable = small.seen.case.items() <= FEW_ITEMS;
        let sizes = (!is_readable).then(|| smallest.failure.seen.case.sizes());
        let shown = if is_readable { small } else { smallest.failure };
        let case = &shown.seen.case;
        if !is_fair || self.tester.problem.oracle.confirms(case) != Ok(true) {
            return Ok(Err(doubt));
        }
        let Some(again) =
            self.tester.afresh(&[case], limits)?.pop().filter(|again| keeps(&again.seen))
        else {
            return Ok(Err(doubt));
        };
        let needs_64_bits = fault == Some(Fault::WrongAnswer)
            && again.seen.expected.is_some_and(|answer| i32::try_from(answer).is_err());
        let diagnosis =
            Diagnosis { naming: None, trigger: Some(Trigger::Large { sizes, needs_64_bits }) };
        Ok(Ok(Counterexample { diagnosis: Some(diagnosis), whole: Some(whole), ..again.into() }))
    }

    /// Finds about the least size on one axis at which the program still fails so.
    fn lower(
        &mut self,
        smallest: &mut Smallest,
        blend: Blend,
        axis: Option<Axis>,
        with: fn(Reach, u64) -> Reach,
    ) {
        let Some(Axis { limit, .. }) = axis else { return };
        let (mut passes, mut fails) = (0, limit);
        while fails > passes + 1 + passes / 16 {
            let middle =
                ((passes.max(1) as f64 * fails as f64).sqrt() as u64).clamp(passes + 1, fails - 1);
            let reach = with(smallest.reach, middle);
            let case = self.shapes.make(blend, reach);
            match case.and_then(|case| self.tester.run_aside(case, self.run_limits())) {
                Some(failure) if failure.seen.fault() == smallest.failure.seen.fault() => {
                    (*smallest, fails) = (Smallest { failure, reach }, middle);
                }
                _ => passes = middle,
            }
        }
    }
}

struct Smallest {
    failure: CaseResult,
    reach: Reach,
}

fn doubt_about(failure: &CaseResult) -> Message {
    let case: &Case = &failure.seen.case;
    let text = case.to_string().trim_end().replace('\n', " / ");
    let input = if text.len() <= LONGEST_QUOTE { text } else { case.sizes() };
    msg!("untested-doubt-fault", verdict = failure.seen.verdict().id(), input)
}
