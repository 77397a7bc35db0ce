//! A crane puzzle that is known to make sense.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::limits::{self, MAX_CELLS, MAX_MOVES};
use super::{Event, Events, PuzzleError};

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How many dolls vanished.
    pub answer: u64,
    /// Every doll taken, in order.
    pub picked: Vec<u32>,
    /// What is left in the basket, from the bottom.
    pub basket: Vec<u32>,
}

/// A board of dolls and the moves to make. It displays as canonical text, or as two arrays if
/// the board is not square, and parses from anything that [`read`](super::read()) takes for one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rows: u32,
    columns: u32,
    cells: Vec<u32>,
    moves: Vec<u32>,
}

impl Puzzle {
    /// Checks the parts and makes a puzzle of them. `board` is rows from the top, 0 for no doll.
    ///
    /// # Errors
    ///
    /// If the parts make no game, or one past banrye's limits: 10⁷ cells and 10⁷ moves.
    pub fn new<Row: AsRef<[u32]>>(board: &[Row], moves: Vec<u32>) -> Result<Self, PuzzleError> {
        let columns = board.first().map_or(0, |row| row.as_ref().len());
        let mut lengths = board.iter().map(|row| row.as_ref().len()).enumerate();
        if let Some((index, length)) = lengths.find(|&(_, length)| length != columns) {
            return Err(PuzzleError::Ragged { index, length, columns });
        }
        if board.len().saturating_mul(columns) > MAX_CELLS {
            return Err(PuzzleError::BoardTooLarge);
        }
        let mut cells = Vec::with_capacity(board.len() * columns);
        board.iter().for_each(|row| cells.extend_from_slice(row.as_ref()));
        Self::from_cells(columns, cells, moves)
    }

    /// From whole rows laid end to end, at most [`MAX_CELLS`] of them.
    pub(super) fn from_cells(
        columns: usize,
        cells: Vec<u32>,
        moves: Vec<u32>,
    ) -> Result<Self, PuzzleError> {
        if cells.is_empty() {
            return Err(PuzzleError::EmptyBoard);
        }
        if moves.len() > MAX_MOVES {
            return Err(PuzzleError::TooManyMoves);
        }
        if let Some(index) = moves.iter().position(|&m| m == 0 || m as usize > columns) {
            return Err(PuzzleError::MoveOffBoard { index, column: moves[index], columns });
        }
        Ok(Self { rows: (cells.len() / columns) as u32, columns: columns as u32, cells, moves })
    }

    pub(super) fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The board's height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The board's width.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The rows from the top, 0 for no doll.
    pub fn board(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.cells.chunks(self.columns as usize)
    }

    /// The doll that starts at `row`, `column`, both from 1.
    pub fn doll(&self, row: u32, column: u32) -> Option<u32> {
        let inside = (1..=self.rows).contains(&row) && (1..=self.columns).contains(&column);
        let doll = inside.then(|| self.cells[((row - 1) * self.columns + column - 1) as usize]);
        doll.filter(|&doll| doll != 0)
    }

    /// The columns to pick from, from 1.
    pub fn moves(&self) -> &[u32] {
        &self.moves
    }

    /// Whether the puzzle is within the official problem's limits.
    pub fn is_official(&self) -> bool {
        limits::excesses(self).next().is_none()
    }

    /// Plays the game a move at a time.
    pub fn events(&self) -> Events<'_> {
        Events::new(self)
    }

    /// Plays the game to its end. O(cells + moves).
    pub fn solve(&self) -> Outcome {
        let mut events = self.events();
        let picks = events.by_ref().filter_map(|event| match event {
            Event::Picked { doll, .. } => Some(doll),
            _ => None,
        });
        let picked = picks.collect_vec();
        let basket = events.into_basket();
        Outcome { answer: (picked.len() - basket.len()) as u64, picked, basket }
    }
}

impl Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows != self.columns {
            return writeln!(f, "{:?}\n{:?}", self.board().collect_vec(), self.moves);
        }
        let line = |f: &mut fmt::Formatter<'_>, numbers: &[u32]| {
            for (index, number) in numbers.iter().enumerate() {
                write!(f, "{}{number}", if index == 0 { "" } else { " " })?;
            }
            writeln!(f)
        };
        writeln!(f, "{}", self.rows)?;
        self.board().try_for_each(|row| line(f, row))?;
        writeln!(f, "{}", self.moves.len())?;
        line(f, &self.moves)
    }
}
