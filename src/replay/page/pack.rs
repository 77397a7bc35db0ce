//! Shrinks a long list of texts that differ mostly in their numbers.
//!
//! ```text
//! "to (1, 7)"  "to (1, 8)"  "to (1, 9)"   shapes: ["to (", ", ", ")"]
//!                                          moves:  [0, +1, +7]  [0, +0, +1]
//!                                          order:  0 1 1
//! ```
//!
//! A move is a shape and how its numbers changed since that shape was last used, so a stretch of
//! like steps costs a few bytes each. `unpack` in `templates/frame.js` undoes it.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

/// So that a script's floats hold every number exactly.
const MAX_DIGITS: usize = 15;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Packed {
    shapes: Vec<Vec<String>>,
    moves: Vec<Vec<i64>>,
    order: Vec<usize>,
}

pub fn pack(texts: impl Iterator<Item = String>) -> Packed {
    let mut packed = Packed::default();
    let (mut shapes, mut moves) = (FxHashMap::default(), FxHashMap::default());
    let mut latest: FxHashMap<usize, Vec<i64>> = FxHashMap::default();
    for text in texts {
        let (shape, numbers) = split(&text);
        let shape = intern(&mut shapes, &mut packed.shapes, shape);
        let before = latest.remove(&shape).unwrap_or_else(|| vec![0; numbers.len()]);
        let changes = numbers.iter().zip(before).map(|(now, before)| now - before);
        let change = std::iter::once(shape as i64).chain(changes).collect();
        packed.order.push(intern(&mut moves, &mut packed.moves, change));
        latest.insert(shape, numbers);
    }
    packed
}

fn intern<T: Clone + Eq + Hash>(ids: &mut FxHashMap<T, usize>, all: &mut Vec<T>, one: T) -> usize {
    *ids.entry(one).or_insert_with_key(|one| {
        all.push(one.clone());
        all.len() - 1
    })
}

/// The text around the numbers, and the numbers. A leading zero is a number of its own.
fn split(mut text: &str) -> (Vec<String>, Vec<i64>) {
    let (mut shape, mut numbers) = (Vec::new(), Vec::new());
    while let Some(start) = text.find(|c: char| c.is_ascii_digit()) {
        let (words, rest) = text.split_at(start);
        let longest = if rest.starts_with('0') { 1 } else { MAX_DIGITS };
        let digits = rest.bytes().take(longest).take_while(u8::is_ascii_digit);
        let (length, number) = digits
            .fold((0, 0), |(length, sum), digit| (length + 1, sum * 10 + i64::from(digit - b'0')));
        shape.push(words.to_owned());
        numbers.push(number);
        text = &rest[length..];
    }
    shape.push(text.to_owned());
    (shape, numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_steps_share_one_move() {
        let packed = pack(["to (1, 7)", "to (1, 8)", "to (1, 9)"].into_iter().map(String::from));
        assert_eq!(packed.shapes, [["to (", ", ", ")"]]);
        assert_eq!(packed.moves, [[0, 1, 7], [0, 0, 1]]);
        assert_eq!(packed.order, [0, 1, 1]);
    }

    #[test]
    fn leading_zeros_and_long_numbers_survive() {
        let (shape, numbers) = split("007초 12345678901234567890");
        assert_eq!(shape, ["", "", "", "초 ", "", ""]);
        assert_eq!(numbers, [0, 0, 7, 123_456_789_012_345, 67890]);
    }
}
