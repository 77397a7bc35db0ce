//! What banrye can solve, and the much smaller games that the official problem gives.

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
    /// By its index, from 0.
    Turn(usize),
}

/// Each official limit that the puzzle breaks, at the first place where it does.
pub fn excesses(puzzle: &Puzzle) -> impl Iterator<Item = (Part, Message)> {
    let mut excesses = Vec::new();
    let size = puzzle.size();
    if !(official::SMALLEST_SIZE..=official::LARGEST_SIZE).contains(&size) {
        excesses.push((Part::Size, msg!("snake-limit-size", size)));
    }
    let apple_count = puzzle.apples().len();
    if apple_count > official::MOST_APPLES as usize {
        excesses.push((Part::AppleCount, msg!("snake-limit-apples", count = apple_count)));
    }
    let turns = puzzle.turns();
    if turns.is_empty() || turns.len() > official::MOST_TURNS as usize {
        excesses.push((Part::TurnCount, msg!("snake-limit-turns", count = turns.len())));
    }
    // Turns are in time order.
    let first_late = turns.partition_point(|turn| turn.second <= official::LATEST_SECOND.into());
    if let Some(turn) = turns.get(first_late) {
        excesses.push((Part::Turn(first_late), msg!("snake-limit-time", second = turn.second)));
    }
    excesses.into_iter()
}
