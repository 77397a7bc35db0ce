//! The crane game for the judge: its cases, its shrink steps and its features.

pub mod extremes;
mod features;
pub mod generate;
mod layout;
mod shrink;

use self::layout::Layout;
use super::Puzzle;
use super::limits::official::{LARGEST_DOLL, LARGEST_SIZE, SMALLEST_SIZE};
use crate::problem::Named;

pub fn samples() -> Vec<Puzzle> {
    let columns: [&[u32]; 5] = [&[4, 3], &[2, 2, 5], &[1, 5, 4, 1], &[4, 3], &[3, 1, 2, 1]];
    vec![Layout::of(5, &columns, &[1, 5, 3, 5, 1, 2, 1, 4]).built()]
}

pub fn suite() -> Vec<Named<Puzzle>> {
    /// A name, the board's size, its first columns from the top, and the moves.
    type Row = (&'static str, u32, &'static [&'static [u32]], &'static [u32]);
    #[rustfmt::skip]
    const SUITE: &[Row] = &[
        ("empty-board", 5, &[], &[1]),
        ("empty-last-column", 5, &[], &[5]),
        ("two-misses", 5, &[], &[1, 1]),
        ("one-pick", 5, &[&[1]], &[1]),
        ("two-digit-doll", 5, &[&[11]], &[1]),
        ("pick-then-miss", 5, &[&[1]], &[1, 1]),
        ("pair-left-on-board", 5, &[&[1, 1]], &[1]),
        ("one-pair", 5, &[&[1, 1]], &[1, 1]),
        ("pair-from-two-columns", 5, &[&[1], &[1]], &[1, 2]),
        ("pair-from-last-column", 5, &[&[], &[], &[], &[], &[1, 1]], &[5, 5]),
        ("no-pair", 5, &[&[1, 2]], &[1, 1]),
        ("same-last-digit", 5, &[&[11, 1]], &[1, 1]),
        ("two-digit-pair", 5, &[&[10, 10]], &[1, 1]),
        ("six-rows", 6, &[&[1, 1]], &[1, 1]),
        ("sixth-column", 6, &[&[], &[], &[], &[], &[], &[1, 1]], &[6, 6]),
        ("pair-above-another-doll", 5, &[&[1, 1, 2]], &[1, 1]),
        ("pair-across-a-miss", 5, &[&[1, 1]], &[1, 2, 1]),
        ("three-equal", 5, &[&[1, 1, 1]], &[1, 1, 1]),
        ("equal-but-apart", 5, &[&[1, 2, 1]], &[1, 1, 1]),
        ("pick-after-pair", 5, &[&[1, 1, 2]], &[1, 1, 1]),
        ("pair-on-top", 5, &[&[1, 2, 2]], &[1, 1, 1]),
        ("full-column", 5, &[&[1, 1, 2, 1, 1]], &[1, 1]),
        ("four-equal", 5, &[&[1, 1, 1, 1]], &[1, 1, 1, 1]),
        ("two-pairs", 5, &[&[1, 1, 2, 2]], &[1, 1, 1, 1]),
        ("chain", 5, &[&[1, 2, 2, 1]], &[1, 1, 1, 1]),
        ("full-column-emptied", 5, &[&[1, 2, 2, 1, 1]], &[1, 1, 1, 1, 1, 1]),
        ("chain-of-three", 5, &[&[1, 2, 3], &[3, 2, 1]], &[1, 1, 1, 2, 2, 2]),
        ("every-column", 5, &[&[1], &[2], &[2], &[1], &[1]], &[1, 2, 3, 4, 5]),
    ];
    let built =
        |&(name, size, columns, moves): &Row| (name, Layout::of(size, columns, moves).built());
    SUITE.iter().map(built).collect()
}

/// Every size, column, height and doll, and as many lengths of `moves`: a column of one kind of
/// doll, emptied.
pub fn sweep() -> Vec<Puzzle> {
    let case = |value: u32| {
        let size = if value <= LARGEST_SIZE { value.max(SMALLEST_SIZE) } else { SMALLEST_SIZE };
        let column = value.min(size);
        let mut layout = Layout::of(size, &[], &vec![column; value as usize]);
        layout.columns[column as usize - 1] = vec![value; column as usize];
        layout.built()
    };
    // The smallest cases that show `removes-by-value`. In the suite they would renumber its files.
    let by_value: [&[u32]; 2] = [&[1, 2, 1, 1, 1], &[1, 2, 1, 1, 2, 1]];
    let by_value = by_value.map(|dolls| Layout::picking(SMALLEST_SIZE, dolls).built());
    by_value.into_iter().chain((1..=LARGEST_DOLL).map(case)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_a_small_range_occurs() {
        let cases = crate::problem::Inputs::cases(&super::super::Crane, 0).sweep;
        let layouts: Vec<_> = cases.iter().map(|case| Layout::from_puzzle(case.data())).collect();
        let occurs = |holds: &dyn Fn(&Layout) -> bool| layouts.iter().any(holds);
        for value in 1..=100 {
            let (count, fits) = (value as usize, value <= 30);
            assert!(occurs(&|it| it.columns.concat().contains(&value)), "doll {value}");
            assert!(occurs(&|it| it.moves.len() == count), "{value} moves");
            assert_eq!(occurs(&|it| it.moves.contains(&value)), fits, "column {value}");
            assert_eq!(occurs(&|it| it.columns.len() == count), fits && value >= 5, "size {value}");
            assert_eq!(occurs(&|it| it.columns.iter().any(|dolls| dolls.len() == count)), fits);
        }
    }
}
