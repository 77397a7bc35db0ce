//! The crane game as learners misread it: the catalogue, and an engine that plays by any mix of it.

mod basket;

use self::basket::Misbasket;
use super::cases::generate;
use super::{Event, Puzzle};
use crate::problem::{Answer, Case, Mistake, MistakeSet, Mistakes, Rng};

const EMPTY_GIVES_ZERO: MistakeSet = MistakeSet::departure(0);
const DOLLS_STAY: MistakeSet = MistakeSet::departure(1);
const WHOLE_COLUMN: MistakeSet = MistakeSet::departure(2);
const COUNTS_PAIRS: MistakeSet = MistakeSet::departure(3);
const TRANSPOSED: MistakeSet = MistakeSet::departure(4);
const FROM_BOTTOM: MistakeSet = MistakeSet::departure(5);
const SKIPS_TOP: MistakeSet = MistakeSet::departure(6);
const SKIPS_BOTTOM: MistakeSet = MistakeSet::departure(7);
const LOWER_DOLL_STAYS: MistakeSet = MistakeSet::departure(8);
const MATCHES_ANYWHERE: MistakeSet = MistakeSet::departure(9);
const NO_CHAIN: MistakeSet = MistakeSet::departure(10);
const FIVE_ROWS: MistakeSet = MistakeSet::departure(11);
const COUNTS_BASKET: MistakeSet = MistakeSet::departure(12);
/// The basket is digits, and a doll pairs with an ending that spells it.
const DIGITS_MATCH_ENDING: MistakeSet = MistakeSet::departure(13);
/// The basket is digits, and a doll pairs with the last digit alone.
const DIGITS_MATCH_LAST: MistakeSet = MistakeSet::departure(14);
/// The basket is digits; the doll goes in, and then the last two digits are compared.
const DIGITS_MATCH_TWO: MistakeSet = MistakeSet::departure(15);
/// Pairs are sought afterwards, in one pass that skips a place after each removal.
const RESCAN_SKIPS: MistakeSet = MistakeSet::departure(16);
/// Pairs are sought afterwards; after each removal the scan restarts one place too far in.
const RESCAN_RESTARTS_LATE: MistakeSet = MistakeSet::departure(17);
/// Pairs are sought afterwards, and a whole run of equal dolls goes at once.
const RESCAN_TAKES_RUNS: MistakeSet = MistakeSet::departure(18);
/// An empty column gives `undefined`, and so does the top of an empty basket.
const EMPTY_MATCHES_EMPTY: MistakeSet = MistakeSet::departure(19);
/// An empty column gives the doll that was picked last.
const EMPTY_REPEATS: MistakeSet = MistakeSet::departure(20);
const FIVE_COLUMNS: MistakeSet = MistakeSet::departure(21);
/// A move past the fifth column is an index out of range.
const SIXTH_COLUMN_CRASHES: MistakeSet = MistakeSet::departure(22);
/// Of a pair, the newcomer goes, and the lowest doll of its kind.
const REMOVES_LOWEST: MistakeSet = MistakeSet::departure(23);
/// The newcomer goes in, and then the two lowest of its kind go.
const REMOVES_LOWEST_TWO: MistakeSet = MistakeSet::departure(24);
const REMOVES_ALL: MistakeSet = MistakeSet::departure(25);
const FIVE_BY_FIVE: MistakeSet = FIVE_ROWS.and(FIVE_COLUMNS);

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    Mistake { id: "empty-pick-goes-in", variants: &[EMPTY_GIVES_ZERO, EMPTY_GIVES_ZERO.and(EMPTY_MATCHES_EMPTY), EMPTY_MATCHES_EMPTY, EMPTY_GIVES_ZERO.and(EMPTY_REPEATS)] },
    Mistake { id: "doll-stays", variants: &[DOLLS_STAY] },
    Mistake { id: "takes-whole-column", variants: &[WHOLE_COLUMN] },
    Mistake { id: "counts-pairs", variants: &[COUNTS_PAIRS] },
    Mistake { id: "row-column-swapped", variants: &[TRANSPOSED] },
    Mistake { id: "picks-from-bottom", variants: &[FROM_BOTTOM] },
    Mistake { id: "top-row-skipped", variants: &[SKIPS_TOP] },
    Mistake { id: "bottom-row-skipped", variants: &[SKIPS_BOTTOM] },
    Mistake { id: "one-of-pair-stays", variants: &[LOWER_DOLL_STAYS] },
    Mistake { id: "matches-anywhere", variants: &[MATCHES_ANYWHERE] },
    Mistake { id: "no-chain", variants: &[NO_CHAIN] },
    Mistake { id: "size-hard-coded", variants: &[FIVE_ROWS, FIVE_BY_FIVE, FIVE_BY_FIVE.and(SIXTH_COLUMN_CRASHES), FIVE_COLUMNS, FIVE_COLUMNS.and(SIXTH_COLUMN_CRASHES)] },
    Mistake { id: "counts-basket", variants: &[COUNTS_BASKET] },
    Mistake { id: "basket-as-string", variants: &[DIGITS_MATCH_LAST, DIGITS_MATCH_ENDING, DIGITS_MATCH_TWO] },
    Mistake { id: "faulty-rescan", variants: &[RESCAN_SKIPS, RESCAN_RESTARTS_LATE, RESCAN_TAKES_RUNS] },
    Mistake { id: "removes-by-value", variants: &[REMOVES_LOWEST, REMOVES_LOWEST_TWO, REMOVES_ALL] },
];

impl Mistakes for super::Crane {
    fn list(&self) -> &'static [Mistake] {
        MISTAKES
    }

    fn fixes(&self) -> &'static str {
        include_str!("fixes.diff")
    }

    fn misread_answer(&self, case: &Case, set: MistakeSet) -> Answer {
        Answer::Number(misplay(case.data(), set, |_| ()).into())
    }

    fn crashes(&self, case: &Case, set: MistakeSet) -> bool {
        set.has(SIXTH_COLUMN_CRASHES) && case.data::<Puzzle>().moves().iter().any(|&line| line > 5)
    }

    fn probe(&self, rng: &mut Rng, _: MistakeSet) -> Case {
        Case::new(generate::small(rng))
    }
}

/// Something that happens in a misread game. `step` counts the moves from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misstep {
    /// Something that the true rules could also do.
    True(Event),
    /// A doll went into the basket and also stayed on the board.
    Copied { step: usize, row: u32, column: u32, doll: u32 },
    /// An empty column put a doll in the basket.
    Phantom { step: usize, column: u32, doll: u32 },
    /// The basket keeps its lowest `kept` dolls and gets `added` on top; `vanished` were counted.
    Rewrote { step: usize, kept: usize, added: Vec<u32>, vanished: u64 },
}

/// Tells each step of the game as `mistake_set` plays it, and gives the program's answer.
pub fn misplay(puzzle: &Puzzle, mistake_set: MistakeSet, mut tell: impl FnMut(Misstep)) -> u64 {
    let mut stacks: Vec<_> =
        (1..=puzzle.columns()).map(|line| reachable(puzzle, mistake_set, line)).collect();
    let mut basket = Misbasket::new(mistake_set);
    let mut repeated = 0;
    for (step, &line) in (1..).zip(puzzle.moves()) {
        let stack = &mut stacks[line as usize - 1];
        let missed = Misstep::True(Event::Missed { step, column: line });
        match stack.last() {
            Some(&(.., doll)) if mistake_set.has(EMPTY_REPEATS) => repeated = doll,
            Some(_) => {}
            None if basket.matches_no_doll() => {
                tell(missed);
                basket.rewrite(step, 0, Vec::new(), 2, &mut tell);
            }
            None if mistake_set.has(EMPTY_GIVES_ZERO) => {
                tell(Misstep::Phantom { step, column: line, doll: repeated });
                basket.drop_in(step, repeated, &mut tell);
            }
            None => tell(missed),
        }
        let left = if mistake_set.has(WHOLE_COLUMN) { 0 } else { stack.len().saturating_sub(1) };
        for &(row, column, doll) in stack[left..].iter().rev() {
            tell(if mistake_set.has(DOLLS_STAY) {
                Misstep::Copied { step, row, column, doll }
            } else {
                Misstep::True(Event::Picked { step, row, column, doll })
            });
            basket.drop_in(step, doll, &mut tell);
        }
        if !mistake_set.has(DOLLS_STAY) {
            stack.truncate(left);
        }
    }
    basket.finish(puzzle.moves().len(), &mut tell)
}

/// Whether a move is taken to name a row.
pub fn takes_rows(mistake_set: MistakeSet) -> bool {
    mistake_set.has(TRANSPOSED)
}

/// The row, column and kind of each doll that the move `line` can take, the first to go last.
fn reachable(puzzle: &Puzzle, mistake_set: MistakeSet, line: u32) -> Vec<(u32, u32, u32)> {
    if mistake_set.has(FIVE_COLUMNS) && line > 5 {
        return Vec::new();
    }
    let length = if mistake_set.has(TRANSPOSED) { puzzle.columns() } else { puzzle.rows() };
    let length = if mistake_set.has(FIVE_ROWS) { length.min(5) } else { length };
    let depths = 1 + u32::from(mistake_set.has(SKIPS_TOP))
        ..=length - u32::from(mistake_set.has(SKIPS_BOTTOM));
    let found = depths.filter_map(|depth| {
        let (row, column) = if mistake_set.has(TRANSPOSED) { (line, depth) } else { (depth, line) };
        Some((row, column, puzzle.doll(row, column)?))
    });
    if mistake_set.has(FROM_BOTTOM) { found.collect() } else { found.rev().collect() }
}
