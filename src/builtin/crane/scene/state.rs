//! What a program keeps of the game, after each move.

use super::super::{Event, Puzzle};
use crate::problem::scene::history::{History, State};

/// The statement's own limit.
const MOST_SIDE: u32 = 30;

pub fn of(puzzle: &Puzzle) -> Option<History> {
    if puzzle.rows().max(puzzle.columns()) > MOST_SIDE {
        return None;
    }
    let (mut history, mut events) = (History::default(), puzzle.events().peekable());
    let board = puzzle.board().map(<[u32]>::to_vec).collect();
    let mut game = Game { board, picks: Vec::new(), basket: Vec::new() };
    game.note(&mut history);
    while let Some(event) = events.next().filter(|_| history.has_room()) {
        match event {
            Event::Picked { row, column, doll, .. } => {
                game.board[row as usize - 1][column as usize - 1] = 0;
                game.picks.push(doll);
                game.basket.push(doll);
            }
            Event::Popped { .. } => game.basket.truncate(game.basket.len() - 2),
            Event::Missed { .. } => {}
        }
        if !matches!(events.peek(), Some(Event::Popped { .. })) {
            history.step += 1;
            game.note(&mut history);
        }
    }
    history.has_room().then_some(history)
}

struct Game {
    board: Vec<Vec<u32>>,
    picks: Vec<u32>,
    basket: Vec<u32>,
}

impl Game {
    fn note(&self, history: &mut History) {
        let dolls = |all: &[u32]| all.iter().map(|it| State::Number(it.cast_signed())).collect();
        let rows = self.board.iter().map(|row| State::Array(dolls(row)));
        let vanished = (self.picks.len() - self.basket.len()) as i32;
        history.note("dolls", State::Array(rows.collect()));
        history.note("basket", State::List(dolls(&self.basket)));
        history.note("picks", State::List(dolls(&self.picks)));
        history.note("vanished-dolls", State::Number(vanished));
        history.note("pairs", State::Number(vanished / 2));
    }
}
