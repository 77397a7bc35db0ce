//! What the samples show of one value.

use std::collections::BTreeSet;

use super::table::{Cell, integer};

#[derive(Clone, Default)]
pub struct Column<'a> {
    pub cells: Vec<Cell<'a>>,
    /// The least and the greatest, if all are integers.
    pub range: Option<(i64, i64)>,
    /// It is known to be text, whatever it looks like.
    pub is_text: bool,
}

impl<'a> Column<'a> {
    pub fn new(cells: Vec<Cell<'a>>, is_text: bool) -> Self {
        let range = cells.iter().try_fold((i64::MAX, i64::MIN), |(least, most), cell| {
            integer(cell.word).map(|value| (least.min(value), most.max(value)))
        });
        Self { range: range.filter(|_| !is_text && !cells.is_empty()), cells, is_text }
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().map(|cell| cell.word)
    }

    /// The different words, if there are at most so many.
    pub fn few(&self, most: usize) -> Option<BTreeSet<&'a str>> {
        let mut seen = BTreeSet::new();
        self.words().all(|word| !seen.insert(word) || seen.len() <= most).then_some(seen)
    }

    pub fn groups(&self) -> impl Iterator<Item = &[Cell<'a>]> {
        self.cells.chunk_by(|a, b| a.group == b.group)
    }

    /// The integers of each array, grid or run of rows.
    pub fn lists(&self) -> impl Iterator<Item = Vec<i64>> {
        self.groups().map(|group| group.iter().filter_map(|cell| integer(cell.word)).collect())
    }

    /// The integer that it had when `later` was read.
    pub fn at(&self, later: &Cell) -> Option<i64> {
        let after = self.cells.partition_point(|cell| cell.order < later.order);
        integer(self.cells[..after].last()?.word)
    }

    /// Whether each of its integers stands so to that of an earlier column.
    pub fn always(&self, holds: fn(&i64, &i64) -> bool, earlier: &Self) -> bool {
        let pairs = self.cells.iter().map(|cell| integer(cell.word).zip(earlier.at(cell)));
        !self.cells.is_empty() && { pairs }.all(|pair| pair.is_some_and(|(a, b)| holds(&a, &b)))
    }
}
