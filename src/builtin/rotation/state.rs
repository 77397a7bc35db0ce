//! A round for each query.

use super::rules::{Event, Matrix};
use crate::builtin::simulation::grid::Grid;
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Matrix {
    fn record(&self, history: &mut History) {
        let state = |numbers: &Grid<i32>| numbers.state(|it| State::Number(numbers[it]));
        let mut answers = Vec::new();
        history.note("matrix", state(&self.filled(MistakeSet::TRUE)));
        history.note("minima", State::numbers([]));
        self.play(MistakeSet::TRUE, |Event::Turned { least, numbers, .. }| {
            history.step += 1;
            answers.push(least);
            if history.has_room() {
                history.note("matrix", state(numbers));
                history.note("minima", State::numbers(answers.clone()));
            }
        });
    }
}
