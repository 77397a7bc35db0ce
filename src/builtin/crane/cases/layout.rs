//! A crane game as columns of dolls, in which form no doll can float.

use itertools::Itertools;

use super::super::Puzzle;

#[derive(Clone, Debug)]
pub struct Layout {
    /// As many as the board is wide and high, each from its top doll down.
    pub columns: Vec<Vec<u32>>,
    pub moves: Vec<u32>,
}

impl Layout {
    /// A board of `size` whose first columns are given, and the rest empty.
    pub fn of(size: u32, first_columns: &[&[u32]], moves: &[u32]) -> Self {
        let mut columns = first_columns.iter().map(|column| column.to_vec()).collect_vec();
        columns.resize(size as usize, Vec::new());
        Self { columns, moves: moves.to_vec() }
    }

    /// The game that picks `dolls` in order, emptying the columns from the left.
    pub fn picking(size: u32, dolls: &[u32]) -> Self {
        let columns = dolls.chunks(size as usize).collect_vec();
        let moves = (0..dolls.len() as u32).map(|index| index / size + 1).collect_vec();
        Self::of(size.max(columns.len() as u32), &columns, &moves)
    }

    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        let column =
            |column| (1..=puzzle.rows()).filter_map(|row| puzzle.doll(row, column)).collect();
        Self {
            columns: (1..=puzzle.columns()).map(column).collect(),
            moves: puzzle.moves().to_vec(),
        }
    }

    /// The puzzle, if it is within the official limits.
    pub fn official(&self) -> Option<Puzzle> {
        let size = self.columns.len();
        let mut board = vec![vec![0; size]; size];
        for (place, column) in self.columns.iter().enumerate() {
            let top = size.checked_sub(column.len())?;
            for (row, &doll) in board[top..].iter_mut().zip(column) {
                row[place] = doll;
            }
        }
        Puzzle::new(&board, self.moves.clone()).ok().filter(Puzzle::is_official)
    }

    /// The puzzle, for a layout made to be within the limits.
    pub fn built(&self) -> Puzzle {
        self.official().expect("the layout keeps to the limits")
    }
}
