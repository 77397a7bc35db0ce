//! What a simulation's case holds. It is the format's case in all but the puzzle.

use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};

use crate::problem::Case;
use crate::problem::case::{CaseData, Size};
use crate::problem::feature::Feature;
use crate::problem::value::Value;

pub struct Parsed<T> {
    pub input: Case,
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

impl<T> Display for Parsed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.input, f)
    }
}

impl<T> Debug for Parsed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.input, f)
    }
}

impl<T> PartialEq for Parsed<T> {
    fn eq(&self, other: &Self) -> bool {
        self.input == other.input
    }
}

impl<T> Eq for Parsed<T> {}

impl<T> Hash for Parsed<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.input.hash(hasher)
    }
}
