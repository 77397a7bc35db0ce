//! What banrye can solve, and the much smaller games that the official problem gives.

use self::official::{LARGEST_DOLL, LARGEST_SIZE, MOST_MOVES, SMALLEST_SIZE};
use super::Puzzle;
use crate::message::{Message, msg};

pub const MAX_CELLS: usize = 10_000_000;
pub const MAX_MOVES: usize = 10_000_000;

/// The official problem's limits.
pub mod official {
    pub const SMALLEST_SIZE: u32 = 5;
    pub const LARGEST_SIZE: u32 = 30;
    pub const LARGEST_DOLL: u32 = 100;
    pub const MOST_MOVES: u32 = 1000;
}

/// A part of a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Board,
    /// Counted along the rows, from 0.
    Cell(usize),
    Moves,
}

/// Each official limit that the puzzle breaks, at the first place where it does.
pub fn excesses(puzzle: &Puzzle) -> impl Iterator<Item = (Part, Message)> {
    let (rows, columns, moves) = (puzzle.rows(), puzzle.columns(), puzzle.moves().len());
    let (cells, width) = (puzzle.cells(), columns as usize);
    let shape = if rows == columns {
        (!(SMALLEST_SIZE..=LARGEST_SIZE).contains(&rows))
            .then(|| msg!("crane-limit-size", size = rows))
    } else {
        Some(msg!("crane-limit-not-square", rows, columns))
    };
    let large = cells.iter().position(|&doll| doll > LARGEST_DOLL);
    let floating =
        cells.iter().zip(&cells[width..]).position(|(&it, &below)| it != 0 && below == 0);
    [
        shape.map(|cause| (Part::Board, cause)),
        large.map(|at| (Part::Cell(at), msg!("crane-limit-doll", doll = cells[at]))),
        floating.map(|at| {
            let (row, column) = (at / width + 1, at % width + 1);
            (Part::Cell(at), msg!("crane-limit-floating", row, column))
        }),
        (!(1..=MOST_MOVES as usize).contains(&moves))
            .then(|| (Part::Moves, msg!("crane-limit-moves", count = moves))),
    ]
    .into_iter()
    .flatten()
}
