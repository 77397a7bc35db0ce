//! How surprising each part of a layout is, in a judge's problems.
//!
//! A small sample fits many layouts: after `3 3`, three lines of three numbers may be a grid, or
//! edges with weights. These costs choose among them.

use super::layout::{Count, Field, Formula, Id, Item};
use super::table::{Table, integer, is_numeric};

/// Tenths of a bit.
pub type Bits = u32;

pub const LINE: Bits = 20;
pub const ARRAY: Bits = 5;
/// `K A[K]`.
pub const COUNTED_ARRAY: Bits = 45;
/// Rows of 1, 2, 3 and more values.
pub const TRIANGLE: Bits = 20;
/// Each other value on an array's line.
pub const BESIDE_ARRAY: Bits = 25;
/// A word that is not a number, and whose length nothing gives.
pub const WORD: Bits = 15;
pub const FREE_TEXT: Bits = 50;
/// Free text that has as many words on every line.
pub const EVEN_TEXT: Bits = 25;
/// Each line of numbers that is read as free text.
pub const NUMBERS_AS_TEXT: Bits = 90;
pub const CHOICE: Bits = 20;
pub const KEYWORD: Bits = 3;
pub const WORD_AFTER_KEYWORD: Bits = 30;
pub const NUMBER_AS_KEYWORD: Bits = 25;

pub const ROWS: Bits = 10;
pub const BLOCK: Bits = 40;
/// A block that follows a first line with its count alone.
pub const TESTS: Bits = 15;
pub const UNTIL_LINE: Bits = 30;
pub const UNTIL_END: Bits = 100;
/// The same, where the whole input is rows of one width.
pub const ONLY_ROWS: Bits = 60;
/// For each sample, the number of lines that nothing foretold.
pub const UNTOLD_LENGTH: Bits = 15;
pub const FIXED_COUNT: Bits = 75;
/// A fixed number of rows that only one sample shows.
pub const UNCONFIRMED: Bits = 35;
/// A count that is never above 1, and so shows little.
pub const COUNT_OF_ONE: Bits = 12;
/// A grid's width that is its height.
pub const SQUARE: Bits = 10;
/// A square's side that is not the first value on its line.
pub const LATE_SIDE: Bits = 20;
/// The number of tests, used again inside them.
pub const TESTS_AS_SIZE: Bits = 40;
/// Rows that look like edges: read as a grid, or as many as the vertices.
pub const EDGES_AS_GRID: Bits = 20;
pub const EDGE_FOR_EACH_VERTEX: Bits = 10;
/// What such rows take off their count's cost: any other count, and one less than the vertices.
pub const EDGES_REBATE: Bits = 8;
pub const TREE_REBATE: Bits = 25;

/// An integer that a later count may use.
#[derive(Clone, Copy)]
pub struct Scalar {
    pub id: Id,
    /// Its line, among those with such integers.
    pub line: u32,
    pub is_used: bool,
}

/// A line of this many single values.
pub fn values(width: usize) -> Bits {
    [10, 15, 25, 35].get(width - 1).copied().unwrap_or_else(|| 15 * width as Bits - 28)
}

/// Every count that the scalars give. A header's values tend to be used once each, in order.
pub fn counts(scalars: &[Scalar]) -> Vec<(Count, Bits)> {
    const OF_ONE: [(Formula, Bits); 9] = [
        (Formula::Same, 0),
        (Formula::Plus(-1), 35),
        (Formula::Plus(1), 50),
        (Formula::Double, 50),
        (Formula::Plus(-2), 80),
        (Formula::Plus(2), 80),
        (Formula::Power(0), 80),
        (Formula::Power(1), 80),
        (Formula::Pairs, 80),
    ];
    let scalars = &scalars[scalars.len().saturating_sub(8)..];
    let last_line = scalars.last().map_or(0, |last| last.line);
    let mut counts = Vec::new();
    for (at, scalar) in scalars.iter().enumerate() {
        let id = scalar.id;
        let skipped = scalars[..at].iter().filter(|it| it.line == scalar.line && !it.is_used);
        let order = if scalar.is_used { 12 } else { 8 * skipped.count() as Bits };
        let cost = 5 + order + 7 * (last_line - scalar.line);
        counts.extend(OF_ONE.map(|(formula, more)| (Count::Of(formula, id, id), cost + more)));
        counts.push((Count::Of(Formula::Product, id, id), cost + 70));
        for other in &scalars[at + 1..] {
            // As in M updates and K queries, given in one list.
            let more = if at == 0 || scalar.is_used || other.is_used { 70 } else { 35 };
            let of_two = |formula| (Count::Of(formula, id, other.id), cost + more);
            counts.extend([Formula::Sum, Formula::Product].map(of_two));
        }
    }
    counts
}

/// Columns that hold both numbers and words, or strings of digits taken for numbers.
pub fn mixed_columns(table: &Table) -> Bits {
    let columns = table.columns.iter().map(|column| {
        let numbers = column.iter().filter(|cell| is_numeric(cell.word)).count();
        match numbers.min(column.len() - numbers) {
            0 => 0,
            strays => 40 + 10 * strays.min(5) as Bits,
        }
    });
    columns.sum()
}

/// Words of one length that some count gives: how odd it is if they are characters, and if not.
pub fn as_characters<'a>(words: impl Iterator<Item = &'a str>) -> (Bits, Bits) {
    let (mut is_text, mut is_binary, mut longest, mut count) = (false, true, 0, 0);
    for word in words {
        is_text |= integer(word).is_none();
        is_binary &= word.bytes().all(|digit| digit <= b'1');
        (longest, count) = (longest.max(word.len()), count + 1);
    }
    match longest {
        0 | 1 => (60, 0),
        _ if is_text => (0, 10 * count.min(4)),
        4.. => (0, 10 * count.min(4)),
        _ if is_binary || (longest == 3 && count > 2) => (5, 10),
        _ => (40, 0),
    }
}

/// Lines of a block that count nothing. That is usual only at its end.
pub fn unused(scalars: &[Scalar], items: &[Item]) -> Bits {
    let lines = items.iter().enumerate().take(items.len().saturating_sub(1));
    let costs = lines.map(|(at, item)| {
        let Item::Line(fields) = item else { return 0 };
        let own = || scalars.iter().filter(|it| fields.contains(&Field::Value(it.id)));
        match (own().count(), at) {
            _ if own().any(|scalar| scalar.is_used) => 0,
            (0, _) => 0,
            (_, 0) => 35,
            (1, _) => 15,
            (2, _) => 5,
            _ => 25,
        }
    });
    costs.sum()
}
