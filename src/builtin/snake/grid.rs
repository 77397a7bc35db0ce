//! Places and directions on the board.

/// A cell, counted from 1. Row or column 0, or N + 1, is inside the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From the top.
    pub row: u32,
    /// From the left.
    pub column: u32,
}

impl Cell {
    /// Where the snake starts.
    pub const START: Self = Self::new(1, 1);

    /// The cell at `row`, `column`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    pub(crate) fn next(self, heading: Heading) -> Self {
        let (down, right) = heading.offset();
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    pub(crate) fn is_on_board(self, size: u32) -> bool {
        (1..=size).contains(&self.row) && (1..=size).contains(&self.column)
    }
}

/// Which way the snake turns, from its own point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// `D`: clockwise.
    Right,
    /// `L`: anticlockwise.
    Left,
}

/// Which way the head points, as seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Towards higher columns. The snake starts this way.
    Right,
    /// Towards higher rows.
    Down,
    /// Towards column 1.
    Left,
    /// Towards row 1.
    Up,
}

impl Heading {
    pub(crate) fn turned(self, side: Side) -> Self {
        const CLOCKWISE: [Heading; 4] = [Heading::Right, Heading::Down, Heading::Left, Heading::Up];
        let quarters = match side {
            Side::Right => 1,
            Side::Left => 3,
        };
        CLOCKWISE[(self as usize + quarters) % 4]
    }

    /// The change of row and column in one move.
    pub(crate) fn offset(self) -> (i32, i32) {
        match self {
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
        }
    }
}
