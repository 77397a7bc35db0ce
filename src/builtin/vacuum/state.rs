//! Where the robot goes. Programs take a pass for each move, or for each turn.

use super::rules::{Event, Room};
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Room {
    fn record(&self, history: &mut History) {
        history.is_unpaced = true;
        history.note("robot", State::Place(self.cell));
        let mut latest = self.cell;
        self.play(MistakeSet::TRUE, |event| {
            let (Event::Cleaned { cell, .. }
            | Event::Backed { cell, .. }
            | Event::Stopped { cell, .. }) = event;
            history.step += 1;
            if cell != latest {
                history.note("robot", State::Place(cell));
            }
            latest = cell;
        });
    }
}
