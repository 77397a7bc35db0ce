//! What a problem's folder gives: a trait for each of its four files.

use serde::Serialize;

use super::{Canvas, Words};
use crate::message::Message;
use crate::problem::scene::history::History;
use crate::problem::{Mistake, MistakeSet, Rng, Value};

/// The rules, on one input. It is also the `start` of `replay --json`.
pub trait Simulator: Serialize + Send + Sync + 'static {
    /// One of the `events` of `replay --json`, whose names are a promise.
    type Event<'a>: Serialize;

    const MISTAKES: &[Mistake];

    /// Tells what happens, and gives the answer. It has to end with any set of mistakes.
    fn play(&self, set: MistakeSet, tell: impl FnMut(Self::Event<'_>)) -> Value;
}

/// Writes an input as canonical text.
pub type Maker = fn(&mut Rng) -> String;

pub trait Statement: Simulator {
    const NAME: &str;
    /// A problem.toml.
    const FORMAT: &str;
    /// The official ones: each is an input, a line `= answer`, and a blank line.
    const SAMPLES: &str;
    /// As [`Mistakes::fixes`](crate::problem::Mistakes::fixes) gives them.
    const FIXES: &str;
    /// The extremes that take too much work to be left to the format. Each may take seconds.
    const HEAVY: &[(&str, Maker)] = &[];
    /// Makes half of the random cases, where the format's own miss faults.
    const AIMED: Option<Maker> = None;

    /// From the words of an input that the format has accepted.
    fn read(words: &mut Words) -> Self;

    /// Roughly the microseconds that a plain program takes in Python.
    fn work(&self) -> u64;

    /// A promise of the statement that the format cannot state, if this input breaks it.
    fn refusal(&self) -> Option<Message> {
        None
    }

    /// A like input that keeps those promises, if this one does not.
    fn corrected(&self) -> Option<String> {
        None
    }
}

pub trait Drawing: Simulator {
    /// Whether the answer is the number of the last step. If not, it is the first counter.
    const ANSWER_IS_THE_CLOCK: bool = false;

    /// The scene at step 0.
    fn canvas(&self) -> Canvas;

    fn show(&self, canvas: &mut Canvas, event: Self::Event<'_>);
}

pub trait Stateful: Simulator {
    /// Notes what a program would keep in its variables, at the steps that [`Drawing`] makes.
    fn record(&self, history: &mut History);
}
