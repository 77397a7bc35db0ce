//! A round for each second.

use super::rules::{Crossing, Event};
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Crossing {
    fn record(&self, history: &mut History) {
        let (mut entered, mut last) = (Vec::new(), 0);
        self.play(MistakeSet::TRUE, |event| match event {
            Event::Entered(truck) => entered.push(truck),
            Event::Ended { second } => last = second,
        });
        for second in 0..=last {
            history.step = second as usize;
            if !history.has_room() {
                return;
            }
            let is_on = |entry: i32| entry <= second && second < entry + self.length;
            let on = || entered.iter().filter(|it| is_on(it.second)).map(|it| it.weight);
            let waiting = entered.iter().filter(|it| it.second > second).map(|it| it.weight);
            let weight_from =
                |entry| entered.iter().find(|it| it.second == entry).map_or(0, |it| it.weight);
            let cells = (second + 1 - self.length..=second).map(weight_from);
            history.note("bridge", State::Array(cells.map(State::Number).collect()));
            history.note("trucks-on", State::numbers(on()));
            history.note("trucks-waiting", State::numbers(waiting));
            history.note("load", State::Number(on().sum()));
            history.note("clock", State::Count(second));
        }
    }
}
