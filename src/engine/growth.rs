//! How a slow program's time grows, from a few short runs on one shape at rising sizes.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use super::budget::GROWTH_RUN_TIME;
use super::execution::Limits;
use super::observation::{CaseResult, FEW_ITEMS, Fault};
use super::tester::Tester;
use crate::problem::{Axes, Axis, Blend, Case, Reach, Shapes};

const MOST_RUNS: usize = 28;
const ENOUGH_POINTS: usize = 3;
const MOST_TIME_OUTS: usize = 3;
/// After a time-out, the share of the way to it that one step takes.
const CREEP: f64 = 0.2;
const MOST_NAMES: usize = 4;
/// A case with no larger number that runs out of time has an endless loop.
const LEAST_COSTLY_NUMBER: u64 = 12;
/// How many limits a slow counterexample should take.
const MARGIN: u32 = 4;
/// While the numbers grow, the sizes stay at this.
const SIZE_BESIDE_VALUES: u64 = 30;
/// No loops are nested this deep: the time doubles with every step or so.
const EXPONENTIAL: f64 = 4.75;
/// Caches make large inputs seem to grow faster than they do.
const CACHE_BIAS: f64 = 0.12;
/// A time that grows less than this does not depend on the quantity.
const FLAT: f64 = 0.7;
/// Longer than anyone will wait, and still a number that JSON can hold.
const MOST_SECONDS: f64 = 1e15;

#[derive(Clone, Debug)]
pub struct Growth {
    pub axis: Axis,
    /// In order of size.
    pub points: Vec<Point>,
    /// A whole number, or 1.5.
    pub exponent: f64,
    pub curve: Curve,
    /// What the reference takes there, if it has been run on that.
    pub reference_at_limit: Option<Duration>,
    /// The largest case that ran to its end.
    pub sample: Case,
    /// One that should take some limits, so that it fails on a faster computer too.
    pub lowered: Option<Case>,
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub size: u64,
    pub seconds: f64,
}

/// A blend, and the time that was taken on it.
#[derive(Clone, Copy)]
pub struct Timed {
    pub blend: Blend,
    pub time: Duration,
}

impl Timed {
    pub fn offer_to(self, slowest: &mut Option<Self>) {
        if slowest.is_none_or(|slowest| slowest.time < self.time) {
            *slowest = Some(self);
        }
    }
}

/// The line that the measured times go on in.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    last: Point,
    /// Of the logarithm of the time: by the size if the growth is exponential, else by its logarithm.
    slope: f64,
}

impl Growth {
    pub fn is_exponential(&self) -> bool {
        self.exponent > EXPONENTIAL
    }

    pub fn seconds_at(&self, size: u64) -> f64 {
        let Curve { last, slope } = self.curve;
        let (size, from) = (size as f64, last.size as f64);
        let steps = if self.is_exponential() { size - from } else { (size / from).ln() };
        (last.seconds * (slope * steps).exp()).min(MOST_SECONDS)
    }

    pub fn seconds_at_limit(&self) -> f64 {
        self.seconds_at(self.axis.limit)
    }

    /// The size that takes this long, or the limit.
    pub fn size_taking(&self, time: Duration) -> u64 {
        let Curve { last, slope } = self.curve;
        let (steps, from) = ((time.as_secs_f64() / last.seconds).ln() / slope, last.size as f64);
        let size = if self.is_exponential() { from + steps } else { from * steps.exp() };
        (size.ceil() as u64).clamp(1, self.axis.limit)
    }
}

/// For a case on which the program has run out of time, by the first of these shapes that shows a
/// growth. None unless the program would run out of time at the limit.
pub fn measure(
    tester: &Tester,
    limits: Limits,
    shapes: &dyn Shapes,
    case: &Case,
    blends: &[Blend],
) -> Option<Growth> {
    let by_shape = |&blend: &Blend| {
        let Axes { size, value } = shapes.axes(blend);
        let with_size = |size| shapes.make(blend, Reach { size: Some(size), value: None });
        let with_values = |value| {
            shapes.make(blend, Reach { size: Some(SIZE_BESIDE_VALUES), value: Some(value) })
        };
        match size.map(|axis| along(tester, limits, axis, &with_size)) {
            Some(Ok(growth)) => Some(growth),
            Some(Err(NoGrowth::Quick)) => None,
            _ => along(tester, limits, value?, &with_values).ok(),
        }
    };
    if case.items() <= FEW_ITEMS
        && let Some(growth) = by_its_numbers(tester, limits, shapes, case)
    {
        return Some(growth);
    }
    blends.iter().find_map(by_shape)
}

/// On a short case it is some number that takes the time. Those of each name are lowered in turn.
fn by_its_numbers(
    tester: &Tester,
    limits: Limits,
    shapes: &dyn Shapes,
    case: &Case,
) -> Option<Growth> {
    let text = case.to_string();
    let words = text.split_inclusive([' ', '\n']).collect_vec();
    let number = |word: &str| word.trim_end().parse::<u64>().ok();
    if words.iter().all(|word| number(word).unwrap_or(0) < LEAST_COSTLY_NUMBER) {
        return None;
    }
    let axes = Some(shapes.axes_in(case)).filter(|axes| axes.len() == words.len())?;
    let named = axes.iter().zip(&words).filter_map(|(axis, word)| Some((axis, number(word)?)));
    let largest = named
        .filter(|&(_, value)| value >= LEAST_COSTLY_NUMBER)
        .sorted_by_key(|&(_, value)| Reverse(value));
    largest.unique_by(|&(axis, _)| &axis.name).take(MOST_NAMES).find_map(|(axis, most)| {
        let capped = |cap: u64| {
            let lower = |(word, own): (&&str, &Axis)| match number(word) {
                Some(value) if own.name == axis.name && value > cap => {
                    format!("{cap}{}", &word[word.trim_end().len()..])
                }
                _ => word.to_string(),
            };
            tester.problem.case_of(&words.iter().zip(&axes).map(lower).join(""))
        };
        let name = axis.name.clone();
        let mut growth = along(tester, limits, Axis { name, limit: most }, &capped).ok()?;
        growth.axis.limit = axis.limit.max(most);
        Some(growth)
    })
}

enum NoGrowth {
    /// The program is in time at the limit.
    Quick,
    Unclear,
}

fn along(
    tester: &Tester,
    limits: Limits,
    axis: Axis,
    make: &dyn Fn(u64) -> Option<Case>,
) -> Result<Growth, NoGrowth> {
    let mut ladder = Ladder {
        axis,
        run_limit: limits.time.min(GROWTH_RUN_TIME),
        points: Vec::new(),
        sample: None,
    };
    ladder.climb(tester, limits, make);
    if ladder.points.last().is_some_and(|point| point.size == ladder.axis.limit) {
        return Err(NoGrowth::Quick);
    }
    match ladder.growth() {
        Some(growth) if growth.seconds_at_limit() > limits.time.as_secs_f64() => {
            Ok(Growth { lowered: make(growth.size_taking(limits.time * MARGIN)), ..growth })
        }
        _ => Err(NoGrowth::Unclear),
    }
}

struct Ladder {
    axis: Axis,
    run_limit: Duration,
    points: Vec<Point>,
    sample: Option<Case>,
}

impl Ladder {
    fn climb(&mut self, tester: &Tester, limits: Limits, make: &dyn Fn(u64) -> Option<Case>) {
        let (mut size, mut too_large, mut time_outs) = (4.min(self.axis.limit), u64::MAX, 0);
        let mut reached = 0;
        for _ in 0..MOST_RUNS {
            // The smallest case is quick, unless the time goes with something else.
            let time = if self.points.is_empty() { self.run_limit / 2 } else { self.run_limit };
            let limits = Limits { time, near_time: None, ..limits };
            match make(size).and_then(|case| tester.run_aside(case, limits)) {
                Some(CaseResult { seen, .. }) if seen.fault() == Some(Fault::Runaway) => {
                    (too_large, time_outs) = (size, time_outs + 1);
                }
                Some(CaseResult { seen, .. }) if seen.fault() != Some(Fault::Crash) => {
                    self.points.push(Point { size, seconds: seen.cost.time.as_secs_f64() });
                    self.points.sort_by_key(|point| point.size);
                    if size > reached {
                        (reached, self.sample) = (size, Some(seen.case));
                    }
                }
                _ => reached = reached.max(size),
            }
            let is_slow_from_the_start = self.points.is_empty() && time_outs > 0;
            match self.next_size(reached, too_large) {
                Some(next) if time_outs < MOST_TIME_OUTS && !is_slow_from_the_start => size = next,
                _ => return,
            }
        }
    }

    /// Aims at about twice the last time.
    fn next_size(&self, reached: u64, too_large: u64) -> Option<u64> {
        let (telling, limit) = (self.telling(), self.run_limit.as_secs_f64());
        let seconds = self.net().last().map_or(0.0, |point| point.seconds);
        if seconds > limit / 3.0 {
            let lowest = telling.first().filter(|_| telling.len() < ENOUGH_POINTS)?;
            // It has leapt too far, and points below give the slope.
            let below = self.points.iter().rfind(|point| point.size < lowest.size)?;
            let between =
                (lowest.size as f64 * 0.65).max((lowest.size + below.size) as f64 / 2.0) as u64;
            return (below.size < between).then_some(between);
        }
        let factor = match exponent(&telling) {
            Some(exponent) => 2.2_f64.powf(1.0 / exponent.max(1.0)),
            None if seconds > limit / 100.0 => 2.0,
            None if self.axis.limit / reached.max(1) > 1_000_000 => 16.0,
            None => 4.0,
        };
        let mut next = ((reached as f64 * factor) as u64).max(reached + 1).min(self.axis.limit);
        if too_large < u64::MAX {
            // A run that ends costs less than a time-out, so the rest of the way is crept.
            let crept = reached as f64 * (too_large as f64 / reached as f64).powf(CREEP);
            next = next.min((crept as u64).max(reached + 1));
        }
        (reached < next && next < too_large).then_some(next)
    }

    /// Without the time that the smallest inputs take too.
    fn net(&self) -> Vec<Point> {
        let start = self.points.iter().map(|point| point.seconds).fold(f64::MAX, f64::min);
        self.points.iter().map(|&point| Point { seconds: point.seconds - start, ..point }).collect()
    }

    /// The points that stand clear of the noise.
    fn telling(&self) -> Vec<Point> {
        let least = self.run_limit.as_secs_f64() / 22.0;
        self.net().into_iter().filter(|point| point.seconds >= least).collect()
    }

    fn growth(self) -> Option<Growth> {
        let telling = self.telling();
        let (measured, last) =
            (exponent(&telling).filter(|&exponent| exponent > FLAT)?, *telling.last()?);
        let exponent = if (1.38..1.62).contains(&measured) {
            1.5
        } else {
            (measured - CACHE_BIAS).round().max(1.0)
        };
        let slope = if exponent > EXPONENTIAL {
            slope(&telling, |size| size)?
        } else {
            measured.min(exponent)
        };
        let Self { axis, points, sample, .. } = self;
        Some(Growth {
            axis,
            points,
            exponent,
            curve: Curve { last, slope },
            reference_at_limit: None,
            sample: sample?,
            lowered: None,
        })
    }
}

fn exponent(points: &[Point]) -> Option<f64> {
    slope(points, f64::ln)
}

/// Of the logarithm of the time, by least squares. A longer run is measured better, and weighs more.
fn slope(points: &[Point], scale: fn(f64) -> f64) -> Option<f64> {
    let weight = |point: &Point| point.seconds.sqrt();
    let total: f64 = points.iter().map(weight).sum();
    let mean = |of: &dyn Fn(&Point) -> f64| {
        points.iter().map(|point| weight(point) * of(point)).sum::<f64>() / total
    };
    let (x, y) = (|point: &Point| scale(point.size as f64), |point: &Point| point.seconds.ln());
    let (middle_x, middle_y) = (mean(&x), mean(&y));
    let spread = mean(&|point| (x(point) - middle_x).powi(2));
    let slope = mean(&|point| (x(point) - middle_x) * (y(point) - middle_y)) / spread;
    (points.len() > 1 && slope.is_finite()).then_some(slope)
}
