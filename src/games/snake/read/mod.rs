//! Canonical text to a puzzle.

use std::str::FromStr;

use super::{Cell, Puzzle, Side, Turn};

impl FromStr for Puzzle {
    type Err = std::fmt::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        canonical(&mut text.split_whitespace()).ok_or(std::fmt::Error)
    }
}

fn canonical<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Puzzle> {
    let size = words.next()?.parse().ok()?;
    let (mut apples, mut turns) = (Vec::new(), Vec::new());
    for _ in 0..words.next()?.parse::<u32>().ok()? {
        apples.push(Cell::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?));
    }
    for _ in 0..words.next()?.parse::<u32>().ok()? {
        let second = words.next()?.parse().ok()?;
        let side = match words.next()? {
            "L" => Side::Left,
            "D" => Side::Right,
            _ => return None,
        };
        turns.push(Turn { second, side });
    }
    Puzzle::new(size, apples, turns).ok().filter(|_| words.next().is_none())
}
