//! Canonical text to a puzzle.

use std::str::FromStr;

use super::Puzzle;

impl FromStr for Puzzle {
    type Err = std::fmt::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        canonical(text).ok_or(std::fmt::Error)
    }
}

fn canonical(text: &str) -> Option<Puzzle> {
    let numbers = text.split_whitespace().map(|word| word.parse().ok());
    let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
    let (&size, rest) = numbers.split_first().filter(|&(&size, _)| size > 0)?;
    let (cells, rest) = rest.split_at_checked((size as usize).pow(2))?;
    let (_, moves) = rest.split_first().filter(|&(&count, moves)| count as usize == moves.len())?;
    Puzzle::new(&cells.chunks(size as usize).collect::<Vec<_>>(), moves.to_vec()).ok()
}
