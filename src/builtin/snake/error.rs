//! Why parts do not make a Snake puzzle.

use std::error::Error;

use super::Cell;
use super::limits::{MAX_APPLES, MAX_SECOND, MAX_SIZE, MAX_TURNS};
use crate::message::{Lang, Message, displays_in_english, msg};

/// Why [`Puzzle::new`](super::Puzzle::new) refused. Indices count from 0. It displays in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The size is 0.
    EmptyBoard,
    /// The size is above 10⁹.
    BoardTooLarge,
    /// There are more than 10⁶ apples.
    TooManyApples,
    /// There are more than 10⁶ turns.
    TooManyTurns,
    /// An apple's row or column is 0, or above the size.
    #[non_exhaustive]
    AppleOffBoard {
        /// The apple.
        cell: Cell,
        /// The board's size.
        size: u32,
    },
    /// An apple is at [`Cell::START`].
    AppleAtStart,
    /// Two apples are in one cell.
    #[non_exhaustive]
    AppleRepeated {
        /// The cell.
        cell: Cell,
    },
    /// The first turn is at second 0.
    TurnAtZero,
    /// A turn is not later than the one before it.
    #[non_exhaustive]
    TurnOutOfOrder {
        /// Which turn.
        index: usize,
        /// Its second.
        second: u64,
        /// The second of the turn before it.
        previous: u64,
    },
    /// The last turn is after second 10¹⁶.
    TurnTooLate,
}

impl PuzzleError {
    /// The cause, as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        self.reason().render(lang)
    }

    pub(super) fn reason(self) -> Message {
        let at = |message: Message, cell: Cell| {
            message.with("row", cell.row).with("column", cell.column)
        };
        match self {
            Self::EmptyBoard => msg!("snake-error-empty-board"),
            Self::BoardTooLarge => msg!("snake-error-board-too-large", most = MAX_SIZE),
            Self::TooManyApples => msg!("snake-error-too-many-apples", most = MAX_APPLES),
            Self::TooManyTurns => msg!("snake-error-too-many-turns", most = MAX_TURNS),
            Self::AppleOffBoard { cell, size } if cell.row == 0 || cell.column == 0 => {
                at(msg!("snake-error-apple-at-zero", size), cell)
            }
            Self::AppleOffBoard { cell, size } => {
                at(msg!("snake-error-apple-off-board", size), cell)
            }
            Self::AppleAtStart => msg!("snake-error-apple-at-start"),
            Self::AppleRepeated { cell } => at(msg!("snake-error-apple-repeated"), cell),
            Self::TurnAtZero => msg!("snake-error-turn-at-zero"),
            Self::TurnOutOfOrder { second, previous, .. } => {
                msg!("snake-error-turn-out-of-order", second, previous)
            }
            Self::TurnTooLate => msg!("snake-error-turn-too-late", most = MAX_SECOND),
        }
    }
}

displays_in_english!(PuzzleError);

impl Error for PuzzleError {}
