//! A Snake puzzle that is known to make sense.

use std::fmt::{self, Display};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::limits::{self, MAX_APPLES, MAX_SECOND, MAX_SIZE, MAX_TURNS};
use super::{Cell, Events, PuzzleError, Side, fast, step};

/// A turn, made after the move of `second`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn {
    /// Counted from the start of the game, from 1.
    pub second: u64,
    /// Which way.
    pub side: Side,
}

/// What the head ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// The edge of the board.
    Wall,
    /// The snake itself.
    Body,
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second in which the game ends.
    pub answer: u64,
    /// What ends it.
    pub end: End,
}

/// A board, its apples and the turns to make. It displays as canonical text, and parses from
/// anything that [`read`](super::read()) takes for one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u32,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
}

impl Puzzle {
    /// Checks the parts and makes a puzzle of them. O(K + L).
    ///
    /// # Errors
    ///
    /// If the parts make no game, or one past banrye's limits: N ≤ 10⁹, K and L ≤ 10⁶, X ≤ 10¹⁶.
    pub fn new(size: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Result<Self, PuzzleError> {
        match size {
            0 => return Err(PuzzleError::EmptyBoard),
            1..=MAX_SIZE => {}
            _ => return Err(PuzzleError::BoardTooLarge),
        }
        check_apples(&apples, size)?;
        check_turns(&turns)?;
        Ok(Self { size, apples, turns })
    }

    /// N: the board's width and height.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The apples, in the order given.
    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// The turns, in order of time.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether the puzzle is within the official problem's limits.
    pub fn is_official(&self) -> bool {
        limits::excesses(self).next().is_none()
    }

    /// Plays the game a second at a time.
    pub fn events(&self) -> Events<'_> {
        Events::new(self)
    }

    /// Finds when and how the game ends, in time near-linear in K + L, however large the board
    /// and however long the game.
    pub fn solve(&self) -> Outcome {
        // Measured: a turn costs the fast engine about one of the step engine's seconds, and an
        // apple about three.
        let budget = (self.turns.len() + 3 * self.apples.len()) as u64;
        if fast::wall_second(self) <= budget { step::solve(self) } else { fast::solve(self) }
    }
}

fn check_apples(apples: &[Cell], size: u32) -> Result<(), PuzzleError> {
    if apples.len() > MAX_APPLES {
        return Err(PuzzleError::TooManyApples);
    }
    let mut seen = FxHashSet::with_capacity_and_hasher(apples.len(), FxBuildHasher);
    apples.iter().try_for_each(|&cell| match cell {
        _ if !cell.is_on_board(size) => Err(PuzzleError::AppleOffBoard { cell, size }),
        Cell::START => Err(PuzzleError::AppleAtStart),
        _ if !seen.insert(cell) => Err(PuzzleError::AppleRepeated { cell }),
        _ => Ok(()),
    })
}

fn check_turns(turns: &[Turn]) -> Result<(), PuzzleError> {
    if turns.len() > MAX_TURNS {
        return Err(PuzzleError::TooManyTurns);
    }
    let mut previous = 0;
    for (index, &Turn { second, .. }) in turns.iter().enumerate() {
        if second == 0 && index == 0 {
            return Err(PuzzleError::TurnAtZero);
        } else if second <= previous {
            return Err(PuzzleError::TurnOutOfOrder { index, second, previous });
        }
        previous = second;
    }
    if previous > MAX_SECOND { Err(PuzzleError::TurnTooLate) } else { Ok(()) }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.size, self.apples.len())?;
        for apple in &self.apples {
            writeln!(f, "{} {}", apple.row, apple.column)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        self.turns.iter().try_for_each(|turn| match turn.side {
            Side::Left => writeln!(f, "{} L", turn.second),
            Side::Right => writeln!(f, "{} D", turn.second),
        })
    }
}
