//! A round for each digit.

use super::rules::{Dialling, Event, HOMES};
use crate::builtin::simulation::{Simulator, Stateful};
use crate::problem::MistakeSet;
use crate::problem::scene::Spot;
use crate::problem::scene::history::{History, State};

impl Stateful for Dialling {
    fn record(&self, history: &mut History) {
        let mut letters = Vec::new();
        let note = |history: &mut History, letters: &[State], thumbs: [Spot; 2]| {
            history.note("hands", State::List(letters.to_vec()));
            // Programs keep a key's number as often as its place.
            for (id, Spot(row, column)) in ["left-thumb", "right-thumb"].into_iter().zip(thumbs) {
                history.note(id, State::Symbol(3 * row + column));
            }
        };
        note(history, &letters, HOMES);
        self.play(MistakeSet::TRUE, |Event::Pressed { hand, thumbs, .. }| {
            history.step += 1;
            letters.push(State::Letter(hand.letter()));
            note(history, &letters, thumbs);
        });
    }
}
