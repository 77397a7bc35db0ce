//! The people after each day.

use super::rules::{Event, Land};
use crate::builtin::simulation::grid::Grid;
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Land {
    fn record(&self, history: &mut History) {
        let state = |people: &Grid<i32>| people.state(|it| State::Number(people[it]));
        history.note("people", state(&self.people));
        history.note("days", State::Count(0));
        self.play(MistakeSet::TRUE, |event| {
            history.step += 1;
            match event {
                Event::Opened { .. } => {}
                Event::Moved { day, people, .. } => {
                    history.note("people", state(people));
                    history.note("days", State::Count(day));
                }
                Event::Stopped { .. } => {
                    history.note("people", State::Any);
                    history.note("days", State::Any);
                }
            }
        });
    }
}
