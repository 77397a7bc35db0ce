//! Where in the learner's file a failure comes from.

use super::execution::Site;
use crate::message::Message;

#[derive(Debug, Default)]
pub struct Location {
    pub repair: Option<Repair>,
    /// Only where there is no repair.
    pub first_step: Option<FirstStep>,
    /// The likeliest first. Beside a repair, only the line of an endless loop.
    pub suspects: Vec<Suspect>,
    /// The one answer that all the failing cases have.
    pub pattern: Option<Message>,
    /// Why no edit was tried, if the user could not guess.
    pub remark: Option<Message>,
    /// How the run on the counterexample goes beside the true game, for a simulation.
    pub alignment: Alignment,
}

#[derive(Debug, Default)]
pub struct Alignment {
    /// In order.
    pub moments: Vec<Moment>,
    pub divergence: Option<Divergence>,
}

/// A step of the program, from 1, and the step of the scene that it has come to.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub step: usize,
    pub scene_step: usize,
}

/// Where the program leaves the true game.
#[derive(Debug)]
pub struct Divergence {
    pub moment: Moment,
    pub sentence: Message,
    /// The line that the sentence ends with.
    pub site: Option<Site>,
}

/// An edit that passed the whole search, and then cases from another seed.
#[derive(Debug)]
pub struct Repair {
    /// The lines that change, and then those beside which one is added.
    pub lines: Vec<u32>,
    /// The lines that go and come, and those around them.
    pub hunks: Vec<Vec<DiffLine>>,
    /// Unified, for `patch`.
    pub diff: String,
    pub cases: usize,
    /// The language's traps that it avoids.
    pub reasons: Vec<Message>,
}

/// An edit that fixes the counterexample and others, and breaks no passing case.
#[derive(Debug)]
pub struct FirstStep {
    /// Its `cases` are the passing ones that were tried.
    pub edit: Repair,
    pub fixed: usize,
    pub failing: usize,
    /// Whether some case is known to fail even so.
    pub leaves_failures: bool,
}

#[derive(Debug)]
pub struct DiffLine {
    /// `-`, `+` or a space.
    pub sign: char,
    /// In the user's file. None for a new line.
    pub number: Option<u32>,
    pub text: String,
}

#[derive(Debug)]
pub struct Suspect {
    pub site: Site,
    pub reason: Message,
}
