//! The dust after each half of a second.

use super::rules::{Event, Room};
use crate::builtin::simulation::grid::Grid;
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Room {
    fn record(&self, history: &mut History) {
        let state = |dust: &Grid<i32>| {
            dust.state(|it| {
                if self.purifier.contains(&it) { State::Any } else { State::Number(dust[it]) }
            })
        };
        history.note("dust-spread", State::Any);
        history.note("dust-blown", state(&self.dust));
        self.play(MistakeSet::TRUE, |event| {
            history.step += 1;
            match event {
                Event::Spread { dust, .. } => history.note("dust-spread", state(dust)),
                Event::Blew { dust, .. } => history.note("dust-blown", state(dust)),
            }
        });
    }
}
