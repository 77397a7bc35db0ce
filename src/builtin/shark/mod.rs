//! The baby shark (Baekjoon 16236): for how long does it find fish to eat?

mod rules;
mod scene;
mod state;

use itertools::Itertools;

use self::rules::{SHARK, Sea};
use crate::builtin::simulation::grid::{Grid, from_one, spots};
use crate::builtin::simulation::{Maker, Simulation, Simulator, Statement, Words};
use crate::problem::scene::Spot;
use crate::problem::{MistakeSet, Rng};

pub type Parts = Simulation<Sea>;

impl Statement for Sea {
    const NAME: &str = "shark";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] =
        &[("full-of-fish", |rng| sea(rng, 20, 100)), ("winding", |_| winding_sea())];
    const AIMED: Option<Maker> = Some(|rng| {
        let (side, percent) = (rng.roll_weighted(&[(9, 3..=6), (1, 7..=8)]), rng.roll(30..=110));
        sea(rng, side as i32, percent)
    });

    fn read(words: &mut Words) -> Self {
        let side = words.number();
        let mut fish = words.grid(from_one(side, side));
        let cell = fish.spots().find(|&it| fish[it] == SHARK).expect("the format counts one");
        fish[cell] = 0;
        Self { cell, fish }
    }

    fn work(&self) -> u64 {
        let mut searches = 1;
        self.play(MistakeSet::TRUE, |_| searches += 1);
        searches * self.fish.cells().len() as u64
    }
}

/// Large fish leave one corridor, which runs to and fro, with the only prey at its end.
fn winding_sea() -> String {
    let cells = Grid::new(from_one(20, 20), |spot| match spot {
        Spot(1, 1) => SHARK,
        Spot(19, 1) => 1,
        Spot(row, 20) if row % 4 == 2 => 0,
        Spot(row, 1) if row % 4 == 0 => 0,
        Spot(row, _) => {
            if row % 2 == 0 {
                6
            } else {
                0
            }
        }
    });
    format!("20\n{}", cells.text())
}

/// Most fish are small, so that the shark grows: past 9, if the sea is full.
fn sea(rng: &mut Rng, side: i32, percent_fish: u32) -> String {
    let mut cells = Grid::new(from_one(side, side), |_| {
        if rng.chance(percent_fish) {
            rng.roll_weighted(&[(3, 1..=1), (3, 1..=3), (3, 1..=6)]) as i32
        } else {
            0
        }
    });
    cells[rng.pick(&spots(from_one(side, side)).collect_vec())] = SHARK;
    format!("{side}\n{}", cells.text())
}
