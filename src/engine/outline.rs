//! What the evidence keeps of a large case, so that memory does not grow with each run.

use derive_more::Display;

use super::observation::Observation;
use crate::problem::{Case, CaseData, Feature, Size};

/// A case with more items is kept as an outline.
const MOST_ITEMS: u64 = 2500;

/// Enough of a case to count it for or against a trigger. It cannot be run.
#[derive(Debug, Display, PartialEq, Eq, Hash)]
#[display("{self:?}")]
pub struct Outline {
    digest: u64,
    size: Size,
    levels: Vec<i64>,
}

impl CaseData for Outline {
    fn size_rank(&self) -> Size {
        self.size
    }

    fn features(&self) -> Vec<Feature> {
        Vec::new()
    }
}

pub fn lightened(seen: Observation) -> Observation {
    let case = &seen.case;
    if case.items() <= MOST_ITEMS {
        return seen;
    }
    let (digest, size, levels) = (case.digest(), case.size_rank(), levels(case));
    Observation { case: Case::new(Outline { digest, size, levels }), ..seen }
}

/// The level of each of the problem's features, in a case or in its outline.
pub fn levels(case: &Case) -> Vec<i64> {
    match case.downcast::<Outline>() {
        Some(outline) => outline.levels.clone(),
        None => case.features().iter().map(|feature| feature.level).collect(),
    }
}
