//! The cases of a search, in their order: samples, the user's own, the small ones, the extremes,
//! and then random cases without end.

use std::ops::Range;

use itertools::Itertools;

use super::budget::Class;
use super::execution::Input;
use crate::problem::{Answer, Blend, CannotJudge, Case, Cases, Lazy, Problem};

pub struct CaseList<'a> {
    problem: &'a Problem,
    seed: u64,
    /// How many cases to try.
    pub count: usize,
    fixed: Vec<Case>,
    given_end: usize,
    small_end: usize,
    suite_end: usize,
    /// After the last case at the limits; 0 if there is none.
    extremes_end: usize,
    lazy: Vec<&'a Lazy<'a>>,
    /// Where the lazy cases stand among the others.
    lazy_places: Range<usize>,
    are_all: bool,
    /// Where the cases stand that are each of one of the problem's own shapes.
    shape_places: Range<usize>,
}

impl<'a> CaseList<'a> {
    /// `first` goes before everything, and `given` after the samples. All of `given` are tried,
    /// however small `count` is.
    pub fn new(
        problem: &'a Problem,
        cases: &'a Cases,
        first: Option<&Case>,
        given: &[Case],
        count: usize,
        seed: u64,
    ) -> Self {
        let mut fixed = first.into_iter().chain(&cases.samples).chain(given).cloned().collect_vec();
        let (given_end, small_end) = (fixed.len(), fixed.len() + cases.small.len());
        let count = if given.is_empty() { count } else { count.max(given_end) };
        fixed.extend(cases.suite().chain(&cases.sweep).cloned());
        let lazy = cases.lazy().map(|(_, make)| make).collect_vec();
        let count = if cases.are_all { count.min(fixed.len() + lazy.len()) } else { count };
        // A short search still reaches the extremes.
        let start = count.saturating_sub(lazy.len()).max(count / 2).clamp(given_end, fixed.len());
        let lazy_places = start..start + lazy.len();
        let own_shapes = cases.shapes.iter().filter(|shapes| shapes.derived().is_none());
        let first_heavy = start + cases.supplied.len();
        let shape_places =
            first_heavy..first_heavy + own_shapes.map(|shapes| shapes.names().len()).sum::<usize>();
        let suite_end = small_end + cases.extreme.len();
        let extremes_end = if !cases.extreme.is_empty() && suite_end > start {
            suite_end + lazy.len()
        } else if !cases.heavy.is_empty() {
            lazy_places.end
        } else if !cases.extreme.is_empty() {
            suite_end
        } else {
            0
        };
        Self {
            problem,
            seed,
            count,
            fixed,
            extremes_end,
            given_end,
            small_end,
            suite_end,
            lazy,
            lazy_places,
            are_all: cases.are_all,
            shape_places,
        }
    }

    /// The class of the case with this number, and where that ends.
    pub fn class(&self, index: usize) -> (Class, usize) {
        let ends = [
            (Class::Given, self.given_end),
            (Class::Small, self.small_end.min(self.lazy_places.start)),
            (Class::Extreme, self.suite_end.min(self.lazy_places.start)),
            (Class::Larger, self.lazy_places.start),
            (Class::Heavy, self.lazy_places.end),
        ];
        ends.into_iter().find(|&(_, end)| index < end).unwrap_or((Class::Random, usize::MAX))
    }

    pub fn shape_at(&self, index: usize) -> Option<Blend> {
        self.shape_places.contains(&index).then(|| Blend::pure(index - self.shape_places.start))
    }

    pub fn extremes_end(&self) -> usize {
        self.extremes_end
    }

    pub fn random_start(&self) -> usize {
        self.lazy_places.end
    }

    pub fn get(&self, mut index: usize) -> Result<Option<Case>, CannotJudge> {
        if self.lazy_places.contains(&index) {
            return self.lazy[index - self.lazy_places.start]();
        } else if index >= self.lazy_places.end {
            index -= self.lazy.len();
        }
        match self.fixed.get(index) {
            Some(case) => Ok(Some(case.clone())),
            None if self.are_all => Ok(None),
            None => self.problem.inputs.random(self.seed, index - self.fixed.len()),
        }
    }
}

/// A sample, or else a small case that is not trivial. A failure to answer it shows in the search.
pub fn example(problem: &Problem, cases: &Cases) -> Option<(Input, Answer)> {
    let small = cases.small.iter().rev().map(|(_, case)| case);
    let small = small.chain(cases.pool.get(cases.pool.len() / 2));
    let case =
        cases.samples.iter().chain(small).find(|case| problem.inputs.admits(case) == Ok(true))?;
    problem.answer(case).ok().map(|answer| (Input::expecting(case, &answer), answer))
}
