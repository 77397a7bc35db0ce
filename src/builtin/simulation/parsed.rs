//! What a simulation's case holds. It is the format's case in all but the puzzle.

use std::hash::{Hash, Hasher};

use derive_more::{Debug, Display, Eq, PartialEq};

use crate::problem::{Case, CaseData, Feature, Size, Value};

#[derive(Debug, Display, PartialEq, Eq)]
#[display("{input}")]
#[debug("{input:?}")]
pub struct Parsed<T> {
    pub input: Case,
    #[eq(skip)]
    pub puzzle: T,
    pub work: u64,
}

impl<T: Send + Sync + 'static> CaseData for Parsed<T> {
    fn size_rank(&self) -> Size {
        self.input.size_rank()
    }

    fn features(&self) -> Vec<Feature> {
        self.input.features()
    }

    fn sizes(&self) -> String {
        self.input.sizes()
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn arguments(&self) -> Vec<Value> {
        self.input.arguments()
    }
}

impl<T> Hash for Parsed<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.input.hash(hasher)
    }
}
