//! Games at the limits. Each is built so that the extreme decides the answer.

use itertools::Itertools;

use super::super::Puzzle;
use super::super::limits::official::{LARGEST_DOLL, LARGEST_SIZE, MOST_MOVES, SMALLEST_SIZE};
use super::layout::Layout;
use crate::problem::Named;

const CELLS: usize = (LARGEST_SIZE * LARGEST_SIZE) as usize;

pub fn all() -> Vec<Named<Puzzle>> {
    let widest = |dolls: &[u32]| Layout::picking(LARGEST_SIZE, dolls);
    let unmatched = |count| (1..=LARGEST_DOLL).cycle().take(count).collect_vec();
    let mirrored = |half: Vec<u32>| half.iter().chain(half.iter().rev()).copied().collect_vec();
    let every_pair = (1..=LARGEST_DOLL).flat_map(|doll| [doll, doll]).collect_vec();
    // Dolls that are equal only to a program that keeps too few of their digits or bits.
    let look_alikes =
        [1, 11, 1, 10, 100, 10, 1, 100, 36, 4, 20, 2, 12, 21, 65, 1, 33, 1, 17, 99, 9];
    let layouts = [
        ("largest-doll", Layout::picking(SMALLEST_SIZE, &[LARGEST_DOLL, LARGEST_DOLL])),
        ("look-alike-dolls", Layout::picking(SMALLEST_SIZE, &look_alikes)),
        ("smallest-board-full", Layout::picking(SMALLEST_SIZE, &[1; 25])),
        ("two-digit-column", in_last_column(10, &[1, 1])),
        ("most-misses", Layout::of(SMALLEST_SIZE, &[], &[1; MOST_MOVES as usize])),
        ("last-move-pairs", padded(Layout::of(SMALLEST_SIZE, &[&[1, 1]], &[1, 1]))),
        ("largest-board-empty", Layout::of(LARGEST_SIZE, &[], &[LARGEST_SIZE])),
        ("largest-board-last-corner", in_last_column(LARGEST_SIZE, &[1, 1])),
        ("largest-board-last-column-full", in_last_column(LARGEST_SIZE, &mirrored(unmatched(15)))),
        ("largest-board-one-move", Layout { moves: vec![1], ..widest(&[1; CELLS]) }),
        ("every-doll-pairs", widest(&every_pair)),
        ("largest-answer", widest(&[LARGEST_DOLL; CELLS])),
        ("highest-basket", widest(&unmatched(CELLS))),
        ("pair-on-highest-basket", widest(&[unmatched(CELLS - 2), vec![1, 1]].concat())),
        ("longest-chain", widest(&mirrored(unmatched(CELLS / 2)))),
        (
            "high-basket-emptied-in-steps",
            widest(&[unmatched(300), in_steps(unmatched(300))].concat()),
        ),
        ("everything-largest", padded(across_rows(&mirrored(unmatched(CELLS / 2))))),
    ];
    layouts.into_iter().map(|(name, layout)| (name, layout.built())).collect()
}

/// Picks that empty a basket of `dolls` with no long chain: after every few, a pair intrudes.
fn in_steps(mut dolls: Vec<u32>) -> Vec<u32> {
    dolls.reverse();
    dolls.chunks(5).flat_map(|few| [few, &[few[0]; 2]].concat()).collect()
}

fn in_last_column(size: u32, dolls: &[u32]) -> Layout {
    let mut layout = Layout::of(size, &[], &vec![size; dolls.len()]);
    layout.columns[size as usize - 1] = dolls.to_vec();
    layout
}

/// Picks `dolls` from the largest board a row at a time.
fn across_rows(dolls: &[u32]) -> Layout {
    let size = LARGEST_SIZE as usize;
    let column = |first| dolls.iter().copied().skip(first).step_by(size).collect();
    Layout {
        columns: (0..size).map(column).collect(),
        moves: (1..=LARGEST_SIZE).cycle().take(dolls.len()).collect(),
    }
}

/// Puts misses before the last move, until there are the most moves.
fn padded(mut layout: Layout) -> Layout {
    let last = layout.moves.pop().expect("a game has a move");
    let empty_by_then = if last == 1 { 2 } else { 1 };
    layout.moves.resize(MOST_MOVES as usize - 1, empty_by_then);
    layout.moves.push(last);
    layout
}

#[cfg(test)]
mod tests {
    use crate::problem::reaches;

    #[test]
    fn every_quantity_reaches_its_extreme() {
        for (id, extreme) in [
            ("crane-fact-size-at-least", 30),
            ("crane-fact-size-at-most", 5),
            ("crane-fact-moves-at-least", 1000),
            ("crane-fact-moves-at-most", 1),
            ("crane-fact-pairs-at-least", 450),
            ("crane-fact-basket-as-high-as", 900),
            ("crane-fact-chain-at-least", 450),
            ("crane-fact-pairs-doll-as-large-as", 100),
            ("crane-fact-misses-at-least", 1000),
        ] {
            assert_eq!(reaches(&crate::crane::Crane, id), Some(extreme), "{id}");
        }
    }
}
