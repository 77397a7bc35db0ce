//! The count and the board after each round.

use super::rules::{Board, Event};
use crate::builtin::simulation::grid::Grid;
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Board {
    fn record(&self, history: &mut History) {
        let state = |blocks: &Grid<Option<char>>| {
            blocks.state(|it| blocks[it].map_or(State::Symbol(0), State::Letter))
        };
        history.note("vanished-blocks", State::Number(0));
        history.note("blocks", state(&self.blocks));
        self.play(MistakeSet::TRUE, |event| {
            history.step += 1;
            match event {
                Event::Matched { count, .. } => {
                    history.note("vanished-blocks", State::Number(count))
                }
                Event::Fell { blocks, .. } => history.note("blocks", state(blocks)),
            }
        });
        // A program takes one more round to see that nothing vanishes.
        history.note("vanished-blocks", State::Any);
        history.note("blocks", State::Any);
    }
}
