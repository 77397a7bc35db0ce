//! What a case may shrink to, and the steps that most problems' edits are made of.

use std::ops::Range;

use super::Case;

/// The results of a case's edits, the boldest first. Each is made only when asked for.
pub struct Candidates<'a> {
    pub count: usize,
    /// None for an edit whose result is illegal. A legal one need not be smaller.
    pub get: Box<dyn Fn(usize) -> Option<Case> + 'a>,
}

impl<'a> Candidates<'a> {
    pub fn none() -> Self {
        Self { count: 0, get: Box::new(|_| None) }
    }

    pub fn new<E: 'a>(edits: Vec<E>, apply: impl Fn(&E) -> Option<Case> + 'a) -> Self {
        Self { count: edits.len(), get: Box::new(move |index| apply(&edits[index])) }
    }
}

/// Which edit to try next. After a success it goes on from the same place in the new list, since
/// the bolder edits before it have only just failed.
#[derive(Default)]
pub struct Cursor {
    place: usize,
    fruitless: usize,
    /// The place of the last success, and how many there have been in a row.
    streak: (usize, usize),
}

impl Cursor {
    /// None once all `count` edits have been given since the last success.
    pub fn next(&mut self, count: usize) -> Option<usize> {
        let place = (self.fruitless < count).then(|| self.place % count)?;
        (self.place, self.fruitless) = (place + 1, self.fruitless + 1);
        Some(place)
    }

    /// The edit at `place` kept the failure, and its result has `count` edits.
    pub fn succeeded(&mut self, place: usize, count: usize) {
        let times = if self.streak.0 == place { self.streak.1 + 1 } else { 1 };
        // A small step that keeps working may be crawling to where a bolder one would leap.
        let is_crawling = times >= 16 && times.is_power_of_two();
        let next = if place < count && !is_crawling { place } else { 0 };
        *self = Self { place: next, fruitless: 0, streak: (place, times) };
    }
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
