//! The cases of a search, in their order: samples, the user's own, the suite, the extremes,
//! and then generated games without end.

use crate::problem::cases::{Cases, Named};
use crate::problem::rng::{Purpose, Rng};

pub struct CaseList<G> {
    fixed: Vec<G>,
    /// Where the user's own cases end; 0 if there are none.
    given_end: usize,
    suite_end: usize,
    seed: u64,
}

impl<G: Cases> CaseList<G> {
    /// `first` goes before everything, and `given` after the samples.
    pub fn new(first: Option<G>, given: &[G], seed: u64) -> Self {
        let unnamed = |named: Vec<Named<G>>| named.into_iter().map(|(_, game)| game);
        let mut fixed: Vec<_> = first.into_iter().chain(G::samples()).collect();
        fixed.extend_from_slice(given);
        let given_end = if given.is_empty() { 0 } else { fixed.len() };
        fixed.extend(unnamed(G::suite()));
        let suite_end = fixed.len();
        fixed.extend(unnamed(G::extremes()));
        Self { fixed, given_end, suite_end, seed }
    }

    pub fn get(&self, index: usize) -> G {
        let fixed = self.fixed.get(index).cloned();
        fixed.unwrap_or_else(|| generated(self.seed, index - self.fixed.len()))
    }

    /// `count`, or as many more as it takes to reach all of the user's own cases.
    pub fn count_for(&self, count: usize) -> usize {
        count.max(self.given_end)
    }

    /// Where the extremes begin.
    pub fn suite_end(&self) -> usize {
        self.suite_end
    }
}

/// The seed's generated game with this number.
pub fn generated<G: Cases>(seed: u64, index: usize) -> G {
    G::generate(&mut Rng::new(seed, Purpose::Search, index))
}
