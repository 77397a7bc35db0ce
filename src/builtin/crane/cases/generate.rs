//! Aimed games. With a hundred kinds of doll almost nothing pairs, so these use few kinds, or
//! write the order of the picks first and deal it into the columns.

use super::super::Puzzle;
use super::super::limits::official::{LARGEST_DOLL, LARGEST_SIZE, MOST_MOVES, SMALLEST_SIZE};
use super::layout::Layout;
use crate::problem::Rng;

pub fn any(rng: &mut Rng) -> Puzzle {
    let size = rng.roll_weighted(&[
        (28, SMALLEST_SIZE..=SMALLEST_SIZE),
        (46, 6..=9),
        (20, 10..=16),
        (4, 17..=29),
        (2, LARGEST_SIZE..=LARGEST_SIZE),
    ]);
    let to_empty = size * size;
    let moves = rng.roll_weighted(&[
        (15, 1..=6),
        (45, 7..=40),
        (36, to_empty / 2..=to_empty + 30),
        (3, 41..=MOST_MOVES),
        (1, MOST_MOVES..=MOST_MOVES),
    ]);
    game(rng, size, moves)
}

pub fn small(rng: &mut Rng) -> Puzzle {
    let size = rng.roll_weighted(&[(2, SMALLEST_SIZE..=SMALLEST_SIZE), (1, 6..=8)]);
    let moves = rng.roll_weighted(&[(1, 1..=5), (2, 6..=30)]);
    game(rng, size, moves)
}

fn game(rng: &mut Rng, size: u32, moves: u32) -> Puzzle {
    let kinds = kinds(rng);
    let mut layout = Layout::of(size, &[], &[]);
    let heights = heights(rng, size);
    let reach = reach(rng, size);
    let stickiness = rng.pick(&[0, 0, 30, 80]);
    for _ in 0..moves {
        let again = layout.moves.last().copied().filter(|_| rng.chance(stickiness));
        layout.moves.push(again.unwrap_or_else(|| rng.pick(&reach)));
    }
    if rng.chance(60) {
        deal_picks(rng, &mut layout, &heights, &kinds);
    }
    // Columns are listed from the top, so this fills them below the dolls that were dealt.
    for (column, &height) in layout.columns.iter_mut().zip(&heights) {
        column.resize_with(height, || rng.pick(&kinds));
    }
    layout.built()
}

fn kinds(rng: &mut Rng) -> Vec<u32> {
    let count = rng.roll_weighted(&[(1, 1..=1), (7, 2..=4), (2, 5..=12)]);
    let first = rng.roll(1..=LARGEST_DOLL);
    match rng.roll(1..=10) {
        1..=4 => (1..=count).collect(),
        5 => (LARGEST_DOLL + 1 - count..=LARGEST_DOLL).collect(),
        // Alike when they are joined as text. Two at least are drawn.
        6 => (0..=count).map(|_| rng.pick(&[1, 2, 10, 11, 12, 21, 22, 100])).collect(),
        // Equal in their last digit or their low bits.
        7 => {
            let stride = rng.pick(&[10, 16, 32, 50, 64]);
            ((first - 1) % stride + 1..=LARGEST_DOLL).step_by(stride as usize).collect()
        }
        8 => (1..=LARGEST_DOLL).collect(),
        _ => (0..count).map(|_| rng.roll(1..=LARGEST_DOLL)).collect(),
    }
}

fn heights(rng: &mut Rng, size: u32) -> Vec<usize> {
    let [empty, low, any, full] = rng.pick(&[
        [0, 0, 1, 0],
        [1, 1, 3, 1],
        [0, 0, 0, 1],
        [0, 0, 1, 1],
        [3, 2, 1, 0],
        [0, 1, 0, 0],
        [1, 0, 0, 1],
    ]);
    let choices = [(empty, 0..=0), (low, 1..=2), (any, 1..=size), (full, size..=size)];
    (0..size).map(|_| rng.roll_weighted(&choices) as usize).collect()
}

/// The columns that the moves name: all, or a few that then run empty.
fn reach(rng: &mut Rng, size: u32) -> Vec<u32> {
    if rng.chance(60) {
        return (1..=size).collect();
    }
    let count = rng.roll(1..=4);
    (0..count).map(|_| rng.roll_weighted(&[(1, 1..=1), (3, 1..=size), (1, size..=size)])).collect()
}

/// Chooses each doll as it is picked, so that the basket grows and collapses in waves.
fn deal_picks(rng: &mut Rng, layout: &mut Layout, heights: &[usize], kinds: &[u32]) {
    let longest_wave = rng.pick(&[1, 3, 6, layout.moves.len() as u32]);
    // A mountain: the basket mostly grows for the first half of the picks, and mostly falls after.
    let summit = rng.chance(30).then(|| layout.moves.len().min(heights.iter().sum()) / 2);
    let (mut basket, mut picks) = (Vec::new(), 0);
    // This is flipped at once, so the first wave grows.
    let mut pairing = true;
    let mut left_in_wave = 0;
    for &column in &layout.moves {
        let place = column as usize - 1;
        if layout.columns[place].len() == heights[place] {
            continue;
        }
        if left_in_wave == 0 || (pairing && basket.is_empty()) {
            pairing = !pairing;
            left_in_wave = rng.roll(1..=longest_wave);
        }
        left_in_wave -= 1;
        picks += 1;
        // A mountain takes the place of the waves. It turns early, to leave picks for its fall.
        if let Some(summit) = summit {
            pairing = rng.chance(if picks > summit * 9 / 10 { 92 } else { 8 });
        }
        let top = basket.last().copied();
        // A few tries, as there may be only one kind.
        let other = (0..4).map(|_| rng.pick(kinds)).find(|&doll| Some(doll) != top);
        let doll = if pairing { top.or(other) } else { other.or(top) }
            .expect("with no top, any doll differs");
        if basket.pop_if(|top| *top == doll).is_none() {
            basket.push(doll);
        }
        layout.columns[place].push(doll);
    }
}
