//! Snake for the judge: its cases, its shrink steps and its facts.

mod extremes;
mod features;
mod generate;
mod pilot;
mod route;
mod shrink;

use super::{Cell, Puzzle, Turn};
use crate::problem::cases::{Cases, Named, listed};
use crate::problem::mistake::MistakeSet;
use crate::problem::rng::Rng;

impl Cases for Puzzle {
    fn samples() -> Vec<Self> {
        listed(include_str!("samples.txt")).into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    fn suite() -> Vec<Named<Self>> {
        listed(include_str!("suite.txt"))
    }

    fn extremes() -> Vec<Named<Self>> {
        extremes::all()
    }

    fn generate(rng: &mut Rng) -> Self {
        generate::any(rng)
    }

    fn generate_small(rng: &mut Rng) -> Self {
        generate::small(rng)
    }

    fn disguised_for(&self, mistake_set: MistakeSet) -> Option<Self> {
        super::mistakes::disguise(self, mistake_set).filter(Self::is_official)
    }

    fn probe(rng: &mut Rng, mistake_set: MistakeSet) -> Self {
        // Gaps must increase to be legal, so only a widening way can be given as gaps.
        let widening = super::mistakes::reads_gaps(mistake_set) && rng.chance(70);
        let game =
            if widening { generate::first_crossing(rng, 60, true) } else { generate::small(rng) };
        game.disguised_for(mistake_set).unwrap_or(game)
    }
}

fn official(size: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Puzzle> {
    Puzzle::new(size, apples, turns).ok().filter(Puzzle::is_official)
}
