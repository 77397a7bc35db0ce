//! A round for each meal.

use super::rules::{Event, FIRST_SIZE, Sea};
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Sea {
    fn record(&self, history: &mut History) {
        let mut sea = self.fish.clone();
        let mut note = |history: &mut History, shark, size, meals| {
            sea[shark] = 0;
            history.note("shark", State::Place(shark));
            history.note("clock", State::Number(history.step as i32));
            history.note("shark-size", State::Number(size));
            history.note("meals", State::Number(meals));
            let cell = |it| if it == shark { State::Any } else { State::Number(sea[it]) };
            history.note("fish", sea.state(cell));
        };
        note(history, self.cell, FIRST_SIZE, 0);
        self.play(MistakeSet::TRUE, |Event::Ate { path, size, meals, .. }| {
            history.step += path.len() - 1;
            note(history, path[path.len() - 1], size, meals);
        });
    }
}
