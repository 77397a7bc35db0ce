//! Why parts do not make a crane puzzle.

use std::error::Error;

use super::limits::{MAX_CELLS, MAX_MOVES};
use crate::message::{Lang, Message, displays_in_english, msg};

/// Why [`Puzzle::new`](super::Puzzle::new) refused. Indices count from 0. It displays in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board has no cells.
    EmptyBoard,
    /// The board has more than 10⁷ cells.
    BoardTooLarge,
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// Which row.
        index: usize,
        /// Its length.
        length: usize,
        /// The first row's length.
        columns: usize,
    },
    /// There are more than 10⁷ moves.
    TooManyMoves,
    /// A move is 0, or past the last column.
    #[non_exhaustive]
    MoveOffBoard {
        /// Which move.
        index: usize,
        /// The column that it names.
        column: u32,
        /// The board's width.
        columns: usize,
    },
}

impl PuzzleError {
    /// The cause, as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        self.reason().render(lang)
    }

    pub(super) fn reason(self) -> Message {
        match self {
            Self::EmptyBoard => msg!("crane-error-empty-board"),
            Self::BoardTooLarge => msg!("crane-error-board-too-large", most = MAX_CELLS),
            Self::Ragged { index, length, columns } => {
                msg!("read-array-ragged", row = index + 1, given = length, first = columns)
            }
            Self::TooManyMoves => msg!("crane-error-too-many-moves", most = MAX_MOVES),
            Self::MoveOffBoard { index, column: 0, columns } => {
                msg!("crane-error-move-zero", step = index + 1, columns)
            }
            Self::MoveOffBoard { index, column, columns } => {
                msg!("crane-error-move-off-board", step = index + 1, column, columns)
            }
        }
    }
}

displays_in_english!(PuzzleError);

impl Error for PuzzleError {}
