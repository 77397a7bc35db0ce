//! What banrye can solve, and the much smaller games that the official problem gives.

use self::official::{LARGEST_SIZE, LATEST_SECOND, MOST_APPLES, MOST_TURNS, SMALLEST_SIZE};
use super::Puzzle;
use crate::message::{Message, msg};

pub const MAX_SIZE: u32 = 1_000_000_000;
pub const MAX_APPLES: usize = 1_000_000;
pub const MAX_TURNS: usize = 1_000_000;
pub const MAX_SECOND: u64 = 10_u64.pow(16);

/// The official problem's limits.
pub mod official {
    pub const SMALLEST_SIZE: u32 = 2;
    pub const LARGEST_SIZE: u32 = 100;
    pub const MOST_APPLES: u32 = 100;
    pub const MOST_TURNS: u32 = 100;
    pub const LATEST_SECOND: u32 = 10_000;
}

/// A part of a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Size,
    AppleCount,
    TurnCount,
    Turn(usize),
}

/// Each official limit that the puzzle breaks, at the first place where it does.
pub fn excesses(puzzle: &Puzzle) -> impl Iterator<Item = (Part, Message)> {
    let (size, apples, turns) = (puzzle.size(), puzzle.apples().len(), puzzle.turns());
    let late = turns.partition_point(|turn| turn.second <= LATEST_SECOND.into());
    [
        (!(SMALLEST_SIZE..=LARGEST_SIZE).contains(&size))
            .then(|| (Part::Size, msg!("snake-limit-size", size = size))),
        (apples > MOST_APPLES as usize)
            .then(|| (Part::AppleCount, msg!("snake-limit-apples", count = apples))),
        (!(1..=MOST_TURNS as usize).contains(&turns.len()))
            .then(|| (Part::TurnCount, msg!("snake-limit-turns", count = turns.len()))),
        turns.get(late).map(|it| (Part::Turn(late), msg!("snake-limit-time", second = it.second))),
    ]
    .into_iter()
    .flatten()
}
