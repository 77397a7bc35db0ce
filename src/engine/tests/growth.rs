//! Slow programs on large inputs, by a clock that is made up.

use std::sync::Arc;

use itertools::Itertools;

use super::super::observation::Verdict;
use super::*;
use crate::problem::{
    Axes, Axis, Blend, Candidates, CaseData, Cases, Cost, Derived, Expected, Feature, Inputs,
    Oracle, Reach, Rng, Scale, Shapes, Size,
};
use crate::{ReadError, Reading, snake};

const LIMIT: u64 = 100_000;

/// An input of so many values.
#[derive(Debug, PartialEq, Eq, Hash, derive_more::Display)]
struct Values(u64);

impl CaseData for Values {
    fn size_rank(&self) -> Size {
        [self.0, 0, 0, 0, 0]
    }

    fn features(&self) -> Vec<Feature> {
        Vec::new()
    }
}

/// Its own inputs are small, and the large ones are derived.
#[derive(Clone, Copy)]
struct Small {
    reference_time: Duration,
}

impl Inputs for Small {
    fn read(&self, _: &[u8], _: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        Ok(Vec::new())
    }

    fn cases(&self, _: u64) -> Cases<'_> {
        let (samples, shapes) = (vec![Case::new(Values(3))], Box::new(*self));
        Cases { samples, shapes: Some(shapes), are_all: true, ..Cases::default() }
    }

    fn generate(&self, _: &mut Rng, _: Scale) -> Option<Case> {
        None
    }

    fn smaller(&self, _: &Case) -> Candidates<'_> {
        Candidates::none()
    }
}

impl Oracle for Small {
    fn expected(&self, _: &Case) -> Result<Expected, CannotJudge> {
        let cost = Cost { time: self.reference_time, memory_bytes: 0 };
        Ok(Expected { answer: Answer::Printed("1".into()), cost: Some(cost) })
    }
}

impl Shapes for Small {
    fn names(&self) -> Vec<&'static str> {
        vec!["random"]
    }

    fn make(&self, _: Blend, reach: Reach) -> Option<Case> {
        Some(Case::new(Values(reach.size.unwrap_or(LIMIT))))
    }

    fn axes(&self, _: Blend) -> Axes {
        Axes { size: Some(Axis::new("N".into(), LIMIT)), value: None }
    }

    fn axes_in(&self, _: &Case) -> Vec<Axis> {
        Vec::new()
    }

    fn derived(&self) -> Option<&dyn Derived> {
        Some(self)
    }
}

impl Derived for Small {
    fn has_only_countless_tests(&self) -> bool {
        false
    }

    fn is_fair(&self, _: &Case, _: &Answer) -> bool {
        true
    }
}

/// Under a limit of 3 s, for a right program that takes `seconds` for N values.
fn timed(reference_time: Duration, seconds: impl Fn(f64) -> f64 + Sync) -> Finding {
    let parts = Arc::new(Small { reference_time });
    let (inputs, oracle) = (parts.clone(), parts);
    let problem = &Problem { inputs, oracle, mistakes: None, animation: None, ..snake::problem() };
    let behaviour: Behaviour = &|case, _, limits| {
        let time = Duration::from_secs_f64(seconds(case.data::<Values>().0 as f64).min(1e6));
        let run = if time > limits.time { ending(Ending::TimeLimit, "") } else { printing(1) };
        Execution { cpu_time: time.min(limits.time), ..run }
    };
    let check = Check {
        problem,
        cases: &problem.inputs.cases(0),
        first: None,
        given: &[],
        budget: Budget::USUAL,
        seed: 0,
        mode: RunMode::Warm,
        limits: Limits::default(),
        progress: &|_| {},
    };
    check.run(&WorkerPool::new(2, |mode| Box::new((behaviour, mode)))).unwrap()
}

#[test]
fn the_exponent_and_the_time_at_the_limit_are_estimated() {
    for exponent in [1.0, 1.5, 2.0, 3.0] {
        let finding = timed(Duration::ZERO, |n| 0.02 + 200.0 * (n / LIMIT as f64).powf(exponent));
        assert_eq!(finding.verdict(), Verdict::TimeLimit);
        let found = finding.counterexample.unwrap();
        let growth = found.growth.unwrap();
        assert_eq!(growth.exponent, exponent);
        assert!((180.0..220.0).contains(&growth.seconds_at_limit()), "{growth:?}");
        assert!(found.result.seen.case.items() < LIMIT / 2);
    }
}

#[test]
fn a_time_that_multiplies_with_each_value_is_called_exponential() {
    for (base, unit) in [1.6, 2.0, 3.0, 4.0].into_iter().cartesian_product([1e-9, 1e-8, 1e-7]) {
        let finding = timed(Duration::ZERO, |n| unit * f64::powf(base, n));
        let growth = finding.counterexample.unwrap().growth;
        assert!(growth.is_some_and(|growth| growth.is_exponential()), "{base}, {unit}");
    }
}

#[test]
fn a_time_out_in_doubt_is_only_told() {
    let quadratic = |at_limit: f64| move |n: f64| at_limit * (n / LIMIT as f64).powi(2);
    let near_the_limit = timed(Duration::ZERO, quadratic(7.0));
    let beside_a_slow_reference = timed(Duration::from_millis(1100), quadratic(200.0));
    for finding in [near_the_limit, beside_a_slow_reference] {
        assert_eq!((finding.verdict(), finding.untested.len()), (Verdict::Accepted, 1));
    }
    assert!(timed(Duration::ZERO, quadratic(2.0)).untested.is_empty());
}
