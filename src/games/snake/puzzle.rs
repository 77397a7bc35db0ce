//! A Snake puzzle that is known to make sense.

use std::fmt::{self, Display};

use super::{Cell, Event, Events, Side};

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

/// Why [`Puzzle::new`] refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The apple with this index is off the board, at the start, or repeated.
    Apple(usize),
    /// The turn with this index is not later than the one before.
    Turn(usize),
}

/// A board, its apples and the turns to make. It displays as canonical text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u32,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
}

impl Puzzle {
    /// Checks the parts and makes a puzzle of them.
    pub fn new(size: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Result<Self, PuzzleError> {
        let mut taken = rustc_hash::FxHashSet::from_iter([Cell::START]);
        if let Some(index) = apples.iter().position(|&a| !a.is_on_board(size) || !taken.insert(a)) {
            return Err(PuzzleError::Apple(index));
        }
        let mut before = 0;
        if let Some(index) =
            turns.iter().position(|t| t.second <= std::mem::replace(&mut before, t.second))
        {
            return Err(PuzzleError::Turn(index));
        }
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
        (2..=100).contains(&self.size)
            && self.apples.len() <= 100
            && (1..=100).contains(&self.turns.len())
            && self.turns.iter().all(|turn| turn.second <= 10_000)
    }

    /// Plays the game a second at a time.
    pub fn events(&self) -> Events<'_> {
        Events::new(self)
    }

    /// Finds when and how the game ends.
    pub fn solve(&self) -> Outcome {
        match self.events().last() {
            Some(Event::Hit { second, end, .. }) => Outcome { answer: second, end },
            _ => unreachable!("every game ends with a hit"),
        }
    }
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
