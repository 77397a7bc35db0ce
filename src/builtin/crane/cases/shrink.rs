//! Ways to make a crane game smaller.

use std::ops::Range;

use itertools::Itertools;

use super::super::limits::official::SMALLEST_SIZE;
use super::super::{Event, Puzzle};
use super::layout::Layout;
use crate::problem::{chunks, halvings, without};

pub enum Edit {
    DropUnpickedDolls,
    DropMisses,
    /// Drops these moves with the dolls that they take, so that the other picks stay as they are.
    DropPicks(Vec<Range<usize>>),
    DropMoves(Range<usize>),
    /// Drops these dolls, counted column by column from the top.
    DropDolls(Range<usize>),
    /// Deals the same picks into the first columns of a board of this size.
    Repack(u32),
    /// Takes these columns out, with their moves, and as many rows from the bottom if need be.
    Crop(Range<usize>),
    /// Names the kinds 1, 2, 3 and so on, in the order met.
    Renumber,
    /// Turns every doll of one kind into another.
    Rename(u32, u32),
    SwapColumns(u32, u32),
}

impl Puzzle {
    pub(crate) fn edits(&self) -> Vec<Edit> {
        let (size, moves) = (self.rows(), self.moves().len());
        let layout = Layout::from_puzzle(self);
        let mut kinds = layout.columns.concat();
        let dolls = kinds.len();
        kinds.sort_unstable();
        kinds.dedup();

        let mut edits = vec![Edit::DropUnpickedDolls, Edit::DropMisses, Edit::Renumber];
        let picks = |range| Edit::DropPicks(vec![range]);
        // In a chain the two halves mirror each other, and must shrink together.
        let mirrored = |range: Range<usize>| {
            Edit::DropPicks(vec![moves - range.end..moves - range.start, range])
        };
        let mut drops = chunks(moves).map(|range| (range.len(), picks(range))).collect_vec();
        drops.extend(chunks(moves / 2).map(|range| (range.len(), mirrored(range))));
        drops.extend(chunks(moves).map(|range| (range.len(), Edit::DropMoves(range))));
        drops.extend(chunks(dolls).map(|range| (range.len(), Edit::DropDolls(range))));
        drops.extend(
            pairs(self).map(|pair| (2, Edit::DropPicks(pair.map(|step| step - 1..step).into()))),
        );
        drops.extend((2..=moves).map(|end| (1, picks(end - 2..end))));
        drops.sort_by_key(|&(length, _)| std::cmp::Reverse(length));

        edits.extend(halvings(size - SMALLEST_SIZE).chain([0]).map(|by| Edit::Repack(size - by)));
        edits.extend(chunks(size as usize).map(Edit::Crop));
        edits.extend(drops.into_iter().map(|(_, edit)| edit));
        for &kind in kinds.iter().rev() {
            let lower = (1..kind.min(3)).chain(halvings(kind - 1).map(|by| kind - by));
            edits.extend(lower.map(|lower| Edit::Rename(kind, lower)));
        }
        for column in 2..=size {
            edits.extend(halvings(column - 1).map(|by| Edit::SwapColumns(column, column - by)));
        }
        edits
    }

    pub(crate) fn edited(&self, edit: &Edit) -> Option<Self> {
        let mut layout = Layout::from_puzzle(self);
        match edit {
            Edit::DropUnpickedDolls => {
                for (number, column) in (1..).zip(&mut layout.columns) {
                    column.truncate(layout.moves.iter().filter(|&&named| named == number).count());
                }
            }
            Edit::DropMisses => {
                let taken = depths(&layout).into_iter().zip(self.moves());
                layout.moves = taken.filter_map(|(depth, &column)| depth.map(|_| column)).collect();
            }
            Edit::DropPicks(ranges) => {
                for (index, depth) in depths(&layout).into_iter().enumerate().rev() {
                    if ranges.iter().any(|range| range.contains(&index)) {
                        let column = layout.moves.remove(index);
                        depth.map(|depth| layout.columns[column as usize - 1].remove(depth));
                    }
                }
            }
            Edit::DropMoves(range) => layout.moves = without(&layout.moves, range),
            Edit::DropDolls(range) => {
                let mut indices = 0..;
                for column in &mut layout.columns {
                    column.retain(|_| indices.next().is_some_and(|index| !range.contains(&index)));
                }
            }
            Edit::Repack(size) => layout = Layout::picking(*size, &self.solve().picked),
            Edit::Crop(range) => {
                layout.columns = without(&layout.columns, range);
                let size = layout.columns.len();
                layout.columns.iter_mut().for_each(|column| column.truncate(size));
                layout.moves.retain(|&column| !range.contains(&(column as usize - 1)));
                let beyond = layout.moves.iter_mut().filter(|column| **column as usize > range.end);
                beyond.for_each(|column| *column -= range.len() as u32);
            }
            Edit::Renumber => {
                let mut met = Vec::new();
                for doll in layout.columns.iter_mut().flatten() {
                    if !met.contains(doll) {
                        met.push(*doll);
                    }
                    *doll = met.iter().position(|kind| kind == doll)? as u32 + 1;
                }
            }
            &Edit::Rename(kind, lower) => {
                layout
                    .columns
                    .iter_mut()
                    .flatten()
                    .filter(|doll| **doll == kind)
                    .for_each(|doll| *doll = lower);
            }
            &Edit::SwapColumns(one, other) => {
                layout.columns.swap(one as usize - 1, other as usize - 1);
                let swapped =
                    layout.moves.iter_mut().filter(|column| [one, other].contains(column));
                swapped.for_each(|column| *column = one + other - *column);
            }
        }
        layout.official()
    }
}

/// For each move, how far down its column's dolls it reaches; none for a miss.
fn depths(layout: &Layout) -> Vec<Option<usize>> {
    let mut left = layout.columns.iter().map(|column| 0..column.len()).collect_vec();
    layout.moves.iter().map(|&column| left[column as usize - 1].next()).collect()
}

/// The two moves behind each pair.
fn pairs(puzzle: &Puzzle) -> impl Iterator<Item = [usize; 2]> {
    let mut basket = Vec::new();
    puzzle.events().filter_map(move |event| match event {
        Event::Picked { step, .. } => {
            basket.push(step);
            None
        }
        Event::Popped { .. } => Some([basket.pop()?, basket.pop()?]),
        Event::Missed { .. } => None,
    })
}
