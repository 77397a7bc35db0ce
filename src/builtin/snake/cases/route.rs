//! A game seen as the way that the head takes, so that the way can be changed and the
//! apples and turns follow.

use super::super::{Cell, Event, Heading, Puzzle, Side, Turn};

/// One second of a game.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub heading: Heading,
    /// The cell entered or, in the last second, hit.
    pub cell: Cell,
    pub eats: bool,
}

/// Every second of the game, the fatal one included.
pub fn strides(puzzle: &Puzzle) -> Vec<Stride> {
    let mut strides: Vec<Stride> = Vec::new();
    let mut heading = Heading::Right;
    for event in puzzle.events() {
        match event {
            Event::Moved { head, freed, .. } => {
                strides.push(Stride { heading, cell: head, eats: freed.is_none() })
            }
            Event::Hit { cell, .. } => strides.push(Stride { heading, cell, eats: false }),
            Event::Turned { heading: turned, .. } => heading = turned,
            Event::Ate { .. } => {}
        }
    }
    strides
}

/// The turns that make these moves, unless one reverses or the first is not to the right.
pub fn turns_for(headings: impl IntoIterator<Item = Heading>) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    let mut before = Heading::Right;
    for (second, heading) in (0..).zip(headings) {
        if heading != before {
            let side =
                [Side::Right, Side::Left].into_iter().find(|&side| before.turned(side) == heading);
            turns.push(Turn { second, side: side.filter(|_| second > 0)? });
            before = heading;
        }
    }
    Some(turns)
}

/// The cells that these moves enter. Beyond the top or left wall, the numbers wrap.
pub fn cells_for(headings: impl IntoIterator<Item = Heading>) -> impl Iterator<Item = Cell> {
    headings.into_iter().scan(Cell::START, |cell, heading| {
        *cell = cell.next(heading);
        Some(*cell)
    })
}

/// The cells that can hold an apple, each once, in their order.
pub fn apple_places(
    cells: impl IntoIterator<Item = Cell>,
    size: u32,
) -> impl Iterator<Item = Cell> {
    let mut taken = rustc_hash::FxHashSet::from_iter([Cell::START]);
    cells.into_iter().filter(move |&cell| cell.is_on_board(size) && taken.insert(cell))
}
