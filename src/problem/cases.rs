//! What the judge needs from a game: cases to try, ways to shrink them, and facts about them.
//!
//! Every puzzle that comes from here is within the official limits.

use std::ops::Range;

use super::Rules;
use super::mistake::MistakeSet;
use super::rng::Rng;
use super::solve::Solve;

/// A puzzle with the name of its test file.
pub type Named<G> = (&'static str, G);

/// Reads lines of the form `name: canonical / text`, where a slash is a line break.
pub fn listed<G: Solve>(lines: &'static str) -> Vec<Named<G>> {
    let read = |line: &'static str| {
        let (name, text) = line.split_once(": ")?;
        Some((name, G::from_canonical(&text.replace(" / ", "\n"))?))
    };
    lines.lines().map(|line| read(line).expect("built-in puzzles are well formed")).collect()
}

/// The puzzles that a program is tried on.
pub trait Cases: Rules {
    /// The official samples.
    fn samples() -> Vec<Self>;

    /// Small puzzles, among them a smallest one for each model of each mistake.
    fn suite() -> Vec<Named<Self>>;

    /// Each limit, and each quantity that a program might cap, at its extreme.
    fn extremes() -> Vec<Named<Self>>;

    /// A puzzle of any size, aimed at the game's rarer events.
    fn generate(rng: &mut Rng) -> Self;

    /// The same, but one that is quick to run and to read.
    fn generate_small(rng: &mut Rng) -> Self;

    /// The puzzle that a program with `mistake_set` would take for this one, if there is a legal one.
    ///
    /// A mistake that wrecks every game early hides any other. Undoing it in the input lets
    /// the program play on, so that the rest of it is seen.
    fn disguised_for(&self, _model: MistakeSet) -> Option<Self> {
        Some(self.clone())
    }

    /// A small puzzle that a program with `mistake_set` plays far enough to show a second mistake.
    fn probe(rng: &mut Rng, _model: MistakeSet) -> Self {
        Self::generate_small(rng)
    }
}

/// How large a puzzle is: first the number of its items, then ever finer tie-breaks.
pub type Size = [u64; 5];

/// Changes to a puzzle's structure that may make it smaller.
pub trait Shrink: Rules {
    type Edit;

    fn size_rank(&self) -> Size;

    /// The edits worth trying, the boldest first.
    fn edits(&self) -> Vec<Self::Edit>;

    /// The result of an edit, if it is legal. It need not be smaller.
    fn edited(&self, edit: &Self::Edit) -> Option<Self>;
}

/// Ranges that tile `0..length`: the whole, then halves, quarters and so on down to single items.
pub fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.max(1)), |&w| (w > 1).then_some(w.div_ceil(2)));
    widths.flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}

/// `amount`, then half of it, and so on down to 1.
pub fn halvings(amount: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(amount), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// `items` without those in `range`.
pub fn without<T: Clone>(items: &[T], range: &Range<usize>) -> Vec<T> {
    [&items[..range.start], &items[range.end..]].concat()
}

/// Things about a puzzle that a failure may depend on.
pub trait Facts: Rules {
    /// The same measures for every puzzle, in the same order, the simplest first.
    fn features(&self) -> Vec<Feature>;
}

/// One thing about a puzzle. Its message is `{game}-fact-{id}`, and may use `$value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature {
    pub id: &'static str,
    /// The higher, the more of it the puzzle has. A fact is "this is at least so high".
    pub level: i64,
    pub is_flag: bool,
}

impl Feature {
    pub fn flag(id: &'static str, holds: bool) -> Self {
        Self { id, level: holds.into(), is_flag: true }
    }

    pub fn at_least(id: &'static str, value: impl TryInto<i64>) -> Self {
        Self { id, level: value.try_into().unwrap_or(i64::MAX), is_flag: false }
    }

    pub fn at_most(id: &'static str, value: impl TryInto<i64>) -> Self {
        Self { level: -Self::at_least(id, value).level, ..Self::at_least(id, 0) }
    }
}

/// The furthest that the measure `id` goes among `puzzles`.
#[cfg(test)]
pub fn reaches<G: Facts>(puzzles: &[Named<G>], id: &str) -> Option<i64> {
    let features = puzzles.iter().flat_map(|(_, puzzle)| puzzle.features());
    features.filter(|feature| feature.id == id).map(|feature| feature.level).max().map(i64::abs)
}
