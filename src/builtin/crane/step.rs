//! The engine: the true rules, one move at a time.

use std::iter::FusedIterator;

use super::Puzzle;
use super::basket::Basket;

/// Something that happens in a game. A move is a `Missed`, or a `Picked` that a `Popped` may follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The crane took a doll and dropped it in the basket.
    #[non_exhaustive]
    Picked {
        /// Which move, from 1.
        step: usize,
        /// The doll's row, from 1 at the top.
        row: u32,
        /// The doll's column, from 1.
        column: u32,
        /// Its kind.
        doll: u32,
    },
    /// The column was empty.
    #[non_exhaustive]
    Missed {
        /// Which move, from 1.
        step: usize,
        /// From 1.
        column: u32,
    },
    /// The top two dolls of the basket vanished.
    #[non_exhaustive]
    Popped {
        /// Which move, from 1.
        step: usize,
        /// Their kind.
        doll: u32,
    },
}

/// A game in progress, as an iterator of its events. Made by [`Puzzle::events`].
#[derive(Clone, Debug)]
pub struct Events<'a> {
    puzzle: &'a Puzzle,
    /// Each column is a stack: this is how many of its rows the crane has passed.
    depths: Vec<u32>,
    basket: Basket,
    step: usize,
    untold: Option<Event>,
}

impl<'a> Events<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let depths = vec![0; puzzle.columns() as usize];
        Self { puzzle, depths, basket: Basket::default(), step: 0, untold: None }
    }

    /// The basket after the latest move, from the bottom.
    pub fn basket(&self) -> &[u32] {
        self.basket.dolls()
    }

    pub(super) fn into_basket(self) -> Vec<u32> {
        self.basket.into_dolls()
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if let Some(event) = self.untold.take() {
            return Some(event);
        }
        let column = *self.puzzle.moves().get(self.step)?;
        self.step += 1;
        let step = self.step;
        let row = &mut self.depths[column as usize - 1];
        while *row < self.puzzle.rows() {
            *row += 1;
            if let Some(doll) = self.puzzle.doll(*row, column) {
                self.untold = self.basket.drop_in(doll).then_some(Event::Popped { step, doll });
                return Some(Event::Picked { step, row: *row, column, doll });
            }
        }
        Some(Event::Missed { step, column })
    }
}

impl FusedIterator for Events<'_> {}
