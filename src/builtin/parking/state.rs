//! A round for each record, and then one for each car.

use super::rules::{Day, Event};
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Day {
    fn record(&self, history: &mut History) {
        let mut fees = Vec::new();
        history.note("minute", State::Any);
        history.note("parked", State::Any);
        history.note("fees", State::numbers([]));
        self.play(MistakeSet::TRUE, |event| {
            history.step += 1;
            match event {
                Event::Entered { minute, .. } | Event::Left { minute, recorded: true, .. } => {
                    history.note("minute", State::Number(minute))
                }
                Event::Left { .. } => {}
                Event::Charged { total, fee, .. } => {
                    fees.push(fee);
                    history.note("parked", State::Number(total));
                    history.note("fees", State::numbers(fees.clone()));
                }
            }
        });
    }
}
