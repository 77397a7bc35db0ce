//! The head's path, as straight legs.

use std::ops::RangeInclusive;

use crate::snake::{Cell, Heading, Puzzle};

/// A straight run of at least one move.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    /// Where the head is before the run, in `second`.
    pub from: Cell,
    pub second: u64,
    pub heading: Heading,
    pub length: u32,
}

/// The two seconds in which the head is in one cell.
pub struct Meeting {
    pub then: u64,
    pub now: u64,
}

/// A rectangle of cells.
pub struct Area {
    pub rows: RangeInclusive<u32>,
    pub columns: RangeInclusive<u32>,
}

/// The legs up to the last cell before the wall. They run along a row and a column by turns.
pub fn legs(puzzle: &Puzzle) -> impl Iterator<Item = Leg> {
    let mut turns = puzzle.turns().iter();
    let mut next = Some((Cell::START, 0, Heading::Right));
    std::iter::from_fn(move || {
        let (from, second, heading) = next.take()?;
        let room = match heading {
            Heading::Right => puzzle.size() - from.column,
            Heading::Down => puzzle.size() - from.row,
            Heading::Left => from.column - 1,
            Heading::Up => from.row - 1,
        };
        let turn = turns.next().filter(|turn| turn.second - second <= room.into());
        let length = turn.map_or(room, |turn| (turn.second - second) as u32);
        let leg = Leg { from, second, heading, length };
        next = turn.map(|turn| (leg.cell(length), turn.second, heading.turned(turn.side)));
        (length > 0).then_some(leg)
    })
}

impl Leg {
    pub fn last_second(&self) -> u64 {
        self.second + u64::from(self.length)
    }

    pub fn is_along_row(&self) -> bool {
        matches!(self.heading, Heading::Left | Heading::Right)
    }

    /// The second in which the head is in `cell`, which is on this leg.
    pub fn second_in(&self, cell: Cell) -> u64 {
        let moves = cell.row.abs_diff(self.from.row) + cell.column.abs_diff(self.from.column);
        self.second + u64::from(moves)
    }

    fn cell(&self, moves: u32) -> Cell {
        let (down, right) = self.heading.offset();
        let shift = |start: u32, by: i32| start.wrapping_add_signed(by * moves as i32);
        Cell::new(shift(self.from.row, down), shift(self.from.column, right))
    }

    /// All its cells, the one that it starts from included.
    pub fn covered(&self) -> Area {
        Area::between(self.from, self.cell(self.length))
    }

    /// The cells that the head enters.
    pub fn entered(&self) -> Area {
        Area::between(self.cell(1), self.cell(self.length))
    }

    /// The first cell of `earlier` that this leg enters.
    ///
    /// If they share more cells, no later one can be a bite unless this one is: no apple is left
    /// there, so the tail keeps its distance or draws away.
    pub fn first_meeting(&self, earlier: &Self) -> Option<Meeting> {
        let (mine, theirs) = (self.entered(), earlier.covered());
        let nearest = |start: u32, a: RangeInclusive<u32>, b: RangeInclusive<u32>| {
            let (low, high) = (*a.start().max(b.start()), *a.end().min(b.end()));
            (low <= high).then(|| start.clamp(low, high))
        };
        let row = nearest(self.from.row, mine.rows, theirs.rows)?;
        let cell = Cell::new(row, nearest(self.from.column, mine.columns, theirs.columns)?);
        Some(Meeting { then: earlier.second_in(cell), now: self.second_in(cell) })
    }
}

impl Area {
    fn between(a: Cell, b: Cell) -> Self {
        let range = |a: u32, b: u32| a.min(b)..=a.max(b);
        Self { rows: range(a.row, b.row), columns: range(a.column, b.column) }
    }

    /// For a straight area: the row or column that it lies on, and its extent along that.
    pub fn line(self, along_row: bool) -> (u32, RangeInclusive<u32>) {
        if along_row {
            (*self.rows.start(), self.columns)
        } else {
            (*self.columns.start(), self.rows)
        }
    }
}
