//! When each apple is eaten, which tells where the tail is at any time.

use std::collections::BTreeSet;

use super::path::Leg;
use crate::snake::Cell;

pub struct Meals {
    /// The apples that are left as (row, column), so that those on a row are neighbours.
    by_row: BTreeSet<(u32, u32)>,
    /// The same as (column, row).
    by_column: BTreeSet<(u32, u32)>,
    /// The seconds of the meals so far, in order.
    seconds: Vec<u64>,
}

impl Meals {
    pub fn new(apples: &[Cell]) -> Self {
        Self {
            by_row: apples.iter().map(|apple| (apple.row, apple.column)).collect(),
            by_column: apples.iter().map(|apple| (apple.column, apple.row)).collect(),
            seconds: Vec::new(),
        }
    }

    /// Eats every apple on the next leg. O(log K), and as much again for each apple.
    pub fn eat_along(&mut self, leg: &Leg) {
        let along_row = leg.is_along_row();
        let (along, across) = if along_row {
            (&mut self.by_row, &mut self.by_column)
        } else {
            (&mut self.by_column, &mut self.by_row)
        };
        let (line, extent) = leg.entered().line(along_row);
        let earlier = self.seconds.len();
        for (line, at) in
            along.extract_if((line, *extent.start())..=(line, *extent.end()), |_| true)
        {
            across.remove(&(at, line));
            let cell = if along_row { Cell::new(line, at) } else { Cell::new(at, line) };
            self.seconds.push(leg.second_in(cell));
        }
        self.seconds[earlier..].sort_unstable();
    }

    /// Where the tail is just before the move of `second`: in the cell that the head entered in
    /// the second returned. O(log K).
    pub fn tail_before(&self, second: u64) -> u64 {
        let eaten = match self.seconds.last() {
            Some(&latest) if latest >= second => {
                self.seconds.partition_point(|&meal| meal < second)
            }
            _ => self.seconds.len(),
        };
        second - 1 - eaten as u64
    }
}
