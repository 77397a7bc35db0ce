//! All that the tools need from a game. Each part is one trait, met by one file of the game.

pub mod cases;
pub mod function;
pub mod mistake;
pub mod rng;
pub mod scene;
pub mod solve;
pub mod value;

use std::fmt::{Debug, Display};
use std::hash::Hash;

use self::cases::{Cases, Facts, Shrink};
use self::mistake::Misread;
use self::scene::Animate;
use self::solve::Solve;

/// One puzzle of a game. It displays as its canonical text.
pub trait Game: Solve + Cases + Shrink + Misread + Facts + Animate {}

impl<G: Solve + Cases + Shrink + Misread + Facts + Animate> Game for G {}

/// The game's names and its true answer.
pub trait Rules: Clone + Debug + Display + Eq + Hash + Send + Sync + 'static {
    /// The name in JSON, in printed commands and at the start of the game's message keys.
    const NAME: &'static str;
    /// Other names that the command line accepts.
    const ALIASES: &'static [&'static str];
    /// The function that a learner writes, where the site calls one in place of using stdin.
    fn function() -> Option<&'static function::Function> {
        None
    }

    /// The right answer.
    fn answer(&self) -> u64;

    /// The values for [`Self::function`]'s parameters.
    fn arguments(&self) -> Vec<value::Value> {
        Vec::new()
    }
}

/// Work that is written once and done for whichever game the user names.
pub trait Task {
    /// What the work gives.
    type Output;
    /// Does the work for the game `G`.
    fn run<G: Game>(self) -> Self::Output;
}
