//! Writes a game by playing it: the pilot steers, and an apple appears wherever it wants one.
//!
//! Random input sends a snake into a wall at once. A piloted one lives as long as is wanted,
//! and can close a loop exactly as long as itself:
//!
//! ```text
//! T o        . T        H: the head, about to move up
//! H o        H o        T: the tail
//! bites      just misses
//! ```

use super::super::limits::official::{MOST_APPLES, MOST_TURNS};
use super::super::{Cell, Heading, Puzzle, Side, Turn};
use super::official;
use super::route::turns_for;

#[derive(Clone, Copy)]
struct Moment {
    cell: Cell,
    heading: Heading,
    length: u32,
    turns: u32,
    /// The cell's entry in `visits` before this moment, for rewinding.
    earlier_visit: u32,
}

pub struct Pilot {
    size: u32,
    /// The start, then a moment a second.
    trail: Vec<Moment>,
    /// For each cell, how long the trail was when the head last came; 0 for never.
    visits: Vec<u32>,
}

/// How a lap went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lap {
    /// There was no room, and nothing changed.
    Impossible,
    /// The head is back where it began.
    Closed,
    /// The next move this way would close the lap, and bite.
    Bites(Heading),
}

impl Pilot {
    pub fn new(size: u32) -> Self {
        let start = Moment {
            cell: Cell::START,
            heading: Heading::Right,
            length: 1,
            turns: 0,
            earlier_visit: 0,
        };
        let mut visits = vec![0; (size * size) as usize];
        visits[0] = 1;
        Self { size, trail: vec![start], visits }
    }

    fn now(&self) -> Moment {
        self.trail[self.trail.len() - 1]
    }

    fn slot(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.size + cell.column - 1) as usize
    }

    pub fn heading(&self) -> Heading {
        self.now().heading
    }

    pub fn length(&self) -> u32 {
        self.now().length
    }

    pub fn turns(&self) -> u32 {
        self.now().turns
    }

    /// Whether the next move can go this way without a turn too early or too many.
    pub fn can_face(&self, heading: Heading) -> bool {
        heading == self.heading() || self.trail.len() > 1 && self.turns() < MOST_TURNS
    }

    pub fn would_bite(&self, heading: Heading) -> bool {
        let cell = self.now().cell.next(heading);
        cell.is_on_board(self.size)
            && self.visits[self.slot(cell)] + self.length() > self.trail.len() as u32
    }

    /// Moves a cell, if that is safe. It can only eat on a cell that is new to it.
    pub fn step(&mut self, heading: Heading, hungry: bool) -> bool {
        let now = self.now();
        let cell = now.cell.next(heading);
        if !cell.is_on_board(self.size) || self.would_bite(heading) || !self.can_face(heading) {
            return false;
        }
        let slot = self.slot(cell);
        let earlier_visit = std::mem::replace(&mut self.visits[slot], self.trail.len() as u32 + 1);
        let length =
            now.length + u32::from(hungry && earlier_visit == 0 && now.length <= MOST_APPLES);
        let turns = now.turns + u32::from(heading != now.heading);
        self.trail.push(Moment { cell, heading, length, turns, earlier_visit });
        true
    }

    /// Goes round a rectangle whose corner is the head, eating on the moves that `hungry` picks.
    pub fn lap(
        &mut self,
        first: Heading,
        side: Side,
        [along, across]: [u32; 2],
        hungry: impl Fn(u32) -> bool,
    ) -> Lap {
        let began = self.trail.len();
        let mut heading = first;
        let mut moves = 0;
        for leg in [along, across, along, across] {
            for _ in 0..leg {
                moves += 1;
                if self.step(heading, hungry(moves)) {
                    continue;
                }
                if moves == 2 * (along + across) && self.can_face(heading) {
                    return Lap::Bites(heading);
                }
                self.rewind(began);
                return Lap::Impossible;
            }
            heading = heading.turned(side);
        }
        Lap::Closed
    }

    fn rewind(&mut self, moments: usize) {
        for moment in self.trail.split_off(moments).into_iter().rev() {
            let slot = self.slot(moment.cell);
            self.visits[slot] = moment.earlier_visit;
        }
    }

    /// The game so far, after which the snake faces `last` and goes straight on.
    pub fn finish(&self, last: Heading) -> Puzzle {
        let meals = self.trail.windows(2).filter(|pair| pair[1].length > pair[0].length);
        let headings = self.trail[1..].iter().map(|moment| moment.heading).chain([last]);
        let mut turns = turns_for(headings).expect("the pilot never reverses");
        if turns.is_empty() {
            // The limits ask for a turn; this one comes too late to matter.
            turns.push(Turn { second: self.size.into(), side: Side::Right });
        }
        official(self.size, meals.map(|pair| pair[1].cell).collect(), turns)
            .expect("the pilot keeps to the limits")
    }
}
