//! Snake for the judge: its cases, its shrink steps and its facts.

mod extremes;
mod features;
mod generate;
mod pilot;
mod route;
mod shrink;

use super::{Cell, Puzzle, Turn};
use crate::problem::cases::{Cases, Named, listed};
use crate::problem::mistake::Model;
use crate::problem::rng::Dice;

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

    fn generate(dice: &mut Dice) -> Self {
        generate::any(dice)
    }

    fn generate_small(dice: &mut Dice) -> Self {
        generate::small(dice)
    }

    fn disguised_for(&self, model: Model) -> Option<Self> {
        super::mistakes::disguise(self, model).filter(Self::is_official)
    }

    fn probe(dice: &mut Dice, model: Model) -> Self {
        // Gaps must increase to be legal, so only a widening way can be given as gaps.
        let widening = super::mistakes::reads_gaps(model) && dice.chance(70);
        let game =
            if widening { generate::first_crossing(dice, 60, true) } else { generate::small(dice) };
        game.disguised_for(model).unwrap_or(game)
    }
}

fn official(size: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Puzzle> {
    Puzzle::new(size, apples, turns).ok().filter(Puzzle::is_official)
}
