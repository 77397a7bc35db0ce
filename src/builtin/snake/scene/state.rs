//! What a program keeps of the game, after each second.

use super::super::{Cell, Event, Heading, Puzzle};
use super::spot;
use crate::problem::scene::history::{History, State};

/// A trace shows no more of a board.
const MOST_SIDE: u32 = 24;

pub fn of(puzzle: &Puzzle) -> Option<History> {
    let (mut history, mut events) = (History::default(), puzzle.events().peekable());
    let mut game = Game {
        side: puzzle.size().min(MOST_SIDE),
        body: vec![Cell::START],
        apples: puzzle.apples().to_vec(),
        heading: Heading::Right,
    };
    game.note(&mut history);
    while let Some(event) = events.next().filter(|_| history.has_room()) {
        match event {
            Event::Moved { head, freed, .. } => {
                game.body.push(head);
                game.body.drain(..usize::from(freed.is_some()));
            }
            Event::Ate { cell, .. } => game.apples.retain(|&apple| apple != cell),
            Event::Turned { heading, .. } => game.heading = heading,
            Event::Hit { .. } => break,
        }
        if matches!(events.peek(), Some(Event::Moved { .. } | Event::Hit { .. })) {
            history.step += 1;
            game.note(&mut history);
        }
    }
    // Programs stop at different points of the last second.
    history.step += 1;
    let ids: Vec<_> = history.quantities.iter().map(|it| it.id).collect();
    ids.into_iter().for_each(|id| history.note(id, State::Any));
    history.has_room().then_some(history)
}

struct Game {
    side: u32,
    /// From the tail.
    body: Vec<Cell>,
    apples: Vec<Cell>,
    heading: Heading,
}

impl Game {
    fn note(&self, history: &mut History) {
        let place = |cell: &Cell| State::Place(spot(*cell));
        history.note("head", place(&self.body[self.body.len() - 1]));
        history.note("heading", State::Symbol(self.heading as i32));
        history.note("body", State::List(self.body.iter().map(place).collect()));
        history.note("length", State::Count(self.body.len() as i32));
        history.note("tail", place(&self.body[0]));
        let is_body = |cell| i32::from(self.body.contains(&cell));
        let is_apple = |cell| i32::from(self.apples.contains(&cell));
        history.note("snake-board", self.board(|cell| 2 * is_body(cell) + is_apple(cell)));
        history.note("body-cells", self.board(is_body));
        history.note("apple-cells", self.board(is_apple));
        history.note("clock", State::Count(history.step as i32));
    }

    fn board(&self, symbol: impl Fn(Cell) -> i32) -> State {
        let cell = |row, column| State::Symbol(symbol(Cell::new(row, column)));
        let row = |row| State::Array((1..=self.side).map(|column| cell(row, column)).collect());
        State::Array((1..=self.side).map(row).collect())
    }
}
