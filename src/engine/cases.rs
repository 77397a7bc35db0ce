//! The cases of a search, in their order: samples, the user's own, the small ones, the extremes,
//! and then random cases without end.

use crate::problem::rng::{Purpose, Rng};
use crate::problem::{Case, Cases, Problem, Scale};

pub struct CaseList<'a> {
    problem: &'a dyn Problem,
    seed: u64,
    fixed: Vec<Case>,
    /// Where the user's own cases end; 0 if there are none.
    pub given_end: usize,
    pub small_end: usize,
}

impl<'a> CaseList<'a> {
    /// `first` goes before everything, and `given` after the samples.
    pub fn new(
        problem: &'a dyn Problem,
        cases: &Cases,
        first: Option<&Case>,
        given: &[Case],
        seed: u64,
    ) -> Self {
        let mut fixed: Vec<_> =
            first.into_iter().chain(&cases.samples).chain(given).cloned().collect();
        let given_end = if given.is_empty() { 0 } else { fixed.len() };
        let small_end = fixed.len() + cases.small.len();
        fixed.extend(cases.suite().chain(&cases.sweep).cloned());
        Self { problem, seed, fixed, given_end, small_end }
    }

    pub fn get(&self, index: usize) -> Option<Case> {
        let fixed = self.fixed.get(index).cloned();
        fixed.or_else(|| generated(self.problem, self.seed, index - self.fixed.len()))
    }
}

/// The seed's random case with this number.
pub fn generated(problem: &dyn Problem, seed: u64, index: usize) -> Option<Case> {
    problem.generate(&mut Rng::new(seed, Purpose::Search, index), Scale::Any)
}
