//! The belt and its robots, after they have walked and at the end of each round.

use super::rules::{Belt, Event};
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::history::{History, State};

impl Stateful for Belt {
    fn record(&self, history: &mut History) {
        let note = |history: &mut History,
                    [belt, riders]: [&'static str; 2],
                    durability: &[i32],
                    robots: &[bool]| {
            history.note(
                riders,
                State::Array(robots.iter().map(|&it| State::Symbol(it.into())).collect()),
            );
            history
                .note(belt, State::Array(durability.iter().copied().map(State::Number).collect()));
        };
        let loaded = ["belt", "robots"];
        let walked = ["belt-walked", "robots-walked"];
        walked.iter().for_each(|id| history.note(id, State::Any));
        note(history, loaded, &self.durability, &vec![false; self.durability.len() / 2]);
        self.play(MistakeSet::TRUE, |event| {
            history.step += 1;
            match event {
                // Right programs take the last robot off at different moments of a round.
                Event::Turned { .. } => {}
                Event::Walked { durability, robots, .. } => {
                    note(history, walked, durability, robots)
                }
                Event::Loaded { durability, robots, .. } => {
                    note(history, loaded, durability, robots)
                }
            }
        });
    }
}
