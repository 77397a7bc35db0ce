//! Inputs that no format describes: only their text is known, and a validator says what is legal.

mod call;
mod edits;
mod structure;
#[cfg(test)]
mod tests;

use std::hash::{Hash, Hasher};

use derive_more::{Display, Eq, PartialEq};
use itertools::Itertools;

pub use self::call::read_call;
pub use self::structure::Structure;
use super::pattern::simplicity;
use crate::problem::{Case, CaseData, Feature, Size, Value};

/// A longer word is no single number, and counts by its characters.
const LONGEST_NUMBER: usize = 20;

#[derive(Debug, Display, PartialEq, Eq)]
#[display("{text}")]
pub struct Text {
    text: String,
    rank: Size,
    /// What it spells out, for a problem that has a function.
    arguments: Vec<Value>,
    /// In the statement's terms, where those are known.
    #[eq(skip)]
    sizes: String,
    /// Whether banrye made it, so that nobody has tried the problem's programs on it.
    #[eq(skip)]
    is_edited: bool,
}

impl Text {
    pub fn case(text: String) -> Case {
        Self::call(text, Vec::new())
    }

    fn call(text: String, arguments: Vec<Value>) -> Case {
        Case::new(Self {
            rank: size_rank(&text),
            text,
            arguments,
            sizes: String::new(),
            is_edited: false,
        })
    }

    /// By shrinking another, or from the validator.
    pub fn made(text: String, sizes: String) -> Case {
        Case::new(Self {
            rank: size_rank(&text),
            text,
            arguments: Vec::new(),
            sizes,
            is_edited: true,
        })
    }

    pub fn is_edited(case: &Case) -> bool {
        case.downcast::<Self>().is_some_and(|text| text.is_edited)
    }

    pub fn of(case: &Case) -> &str {
        &case.data::<Self>().text
    }
}

pub fn in_bytes(bytes: usize) -> String {
    match bytes {
        ..1000 => format!("{bytes} B"),
        1000..1_000_000 => format!("{} kB", bytes / 1000),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// Fewer words come first, then fewer bytes, then lower values, and the earlier ones weigh more.
fn size_rank(text: &str) -> Size {
    let (mut items, mut magnitudes, mut order) = (0, 0u128, 0u128);
    for word in text.split_ascii_whitespace() {
        items += 1 + word.len().saturating_sub(LONGEST_NUMBER) as u64;
        let letters = || word.chars().map(|c| u128::from(simplicity(c))).sum::<u128>();
        magnitudes += word.parse::<i64>().map_or_else(|_| letters(), |it| it.unsigned_abs().into());
        order += magnitudes;
    }
    let order = order.try_into().unwrap_or(u64::MAX);
    [items, text.len() as u64, (magnitudes >> 64) as u64, magnitudes as u64, order]
}

impl CaseData for Text {
    fn size_rank(&self) -> Size {
        self.rank
    }

    fn features(&self) -> Vec<Feature> {
        let words = || self.text.split_ascii_whitespace();
        let numbers: Vec<i64> = words().filter_map(|word| word.parse().ok()).collect();
        let first = words().next().and_then(|word| word.parse::<i64>().ok());
        let repeats = |line: &str| !line.split_ascii_whitespace().all_unique();
        vec![
            Feature::flag("fact-text-repeat", self.text.lines().any(repeats)),
            Feature::flag("fact-text-negative", numbers.iter().any(|&number| number < 0)),
            Feature::flag("fact-text-zero", numbers.contains(&0)),
            Feature::at_least("fact-text-first-at-least", first.unwrap_or(0).max(0)),
            Feature::at_most("fact-text-first-at-most", first.map_or(i64::MAX, |it| it.max(0))),
            Feature::at_least("fact-text-number", numbers.iter().fold(0, |a, &b| b.max(a))),
            Feature::at_least("fact-text-lines", self.text.lines().count()),
        ]
    }

    fn sizes(&self) -> String {
        if self.sizes.is_empty() { in_bytes(self.text.len()) } else { self.sizes.clone() }
    }

    fn arguments(&self) -> Vec<Value> {
        self.arguments.clone()
    }
}

impl Hash for Text {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.hash(hasher);
    }
}
