//! The step engine: the true rules, one second at a time.
//!
//! O(1) a second. Memory follows the apples and the snake's length, not the board or the time.

use std::collections::VecDeque;
use std::iter::FusedIterator;

use rustc_hash::FxHashSet;

use super::body::Body;
use super::{Cell, End, Heading, Outcome, Puzzle, Side, Turn};

/// Something that happens in a game. A second is a `Hit`, or else a `Moved` that an `Ate`
/// and a `Turned` may follow, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The head entered a cell.
    #[non_exhaustive]
    Moved {
        /// From 1.
        second: u64,
        /// The cell entered.
        head: Cell,
        /// The cell that the tail left; none if the snake grew.
        freed: Option<Cell>,
    },
    /// The head found an apple.
    #[non_exhaustive]
    Ate {
        /// From 1.
        second: u64,
        /// Where the apple was.
        cell: Cell,
    },
    /// The snake turned, after this second's move.
    #[non_exhaustive]
    Turned {
        /// From 1.
        second: u64,
        /// Which way it turned.
        side: Side,
        /// Where it points now.
        heading: Heading,
    },
    /// The game ended. Always the last event.
    #[non_exhaustive]
    Hit {
        /// The answer.
        second: u64,
        /// The cell that the head could not enter.
        cell: Cell,
        /// What was there.
        end: End,
    },
}

/// Plays the game to its end.
pub(super) fn solve(puzzle: &Puzzle) -> Outcome {
    match puzzle.events().last() {
        Some(Event::Hit { second, end, .. }) => Outcome { answer: second, end },
        _ => unreachable!("every game ends with a hit"),
    }
}

/// A game in progress, as an iterator of its events. Made by [`Puzzle::events`].
#[derive(Clone, Debug)]
pub struct Events<'a> {
    size: u32,
    apples: FxHashSet<Cell>,
    turns: &'a [Turn],
    body: Body,
    occupied: FxHashSet<Cell>,
    heading: Heading,
    second: u64,
    over: bool,
    untold: VecDeque<Event>,
}

impl<'a> Events<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            size: puzzle.size(),
            apples: puzzle.apples().iter().copied().collect(),
            turns: puzzle.turns(),
            body: Body::new(Cell::START),
            occupied: FxHashSet::from_iter([Cell::START]),
            heading: Heading::Right,
            second: 0,
            over: false,
            untold: VecDeque::new(),
        }
    }

    /// The snake after the latest move, from head to tail.
    pub fn body(&self) -> impl Iterator<Item = Cell> {
        self.body.cells()
    }

    fn play_second(&mut self) -> Event {
        self.second += 1;
        let second = self.second;
        let head = self.body.head().next(self.heading);

        // The tail has not moved yet, so its cell still counts as body.
        let on_board = head.is_on_board(self.size);
        if !on_board || !self.occupied.insert(head) {
            self.over = true;
            let end = if on_board { End::Body } else { End::Wall };
            return Event::Hit { second, cell: head, end };
        }

        self.body.push_head(head);
        let mut freed = None;
        if self.apples.remove(&head) {
            self.untold.push_back(Event::Ate { second, cell: head });
        } else if let Some(tail) = self.body.cut_tail() {
            self.occupied.remove(&tail);
            freed = Some(tail);
        }

        if let [turn, later @ ..] = self.turns
            && turn.second == second
        {
            self.turns = later;
            self.heading = self.heading.turned(turn.side);
            self.untold.push_back(Event::Turned { second, side: turn.side, heading: self.heading });
        }
        Event::Moved { second, head, freed }
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.untold.pop_front().or_else(|| (!self.over).then(|| self.play_second()))
    }
}

impl FusedIterator for Events<'_> {}
