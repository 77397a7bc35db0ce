//! Friends 4 Block (Programmers 17679): how many blocks vanish in squares of four?

mod rules;
mod scene;
mod state;

use self::rules::Board;
use crate::builtin::simulation::grid::{Grid, from_one};
use crate::builtin::simulation::{Maker, Simulation, Simulator, Statement, Words, line};
use crate::problem::{MistakeSet, Rng};

pub type Parts = Simulation<Board>;

impl Statement for Board {
    const NAME: &str = "blocks";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] = &[("largest", |rng| board(rng, [30, 30], 2))];
    const AIMED: Option<Maker> = Some(|rng| {
        let (sides, kinds) = ([rng.roll(2..=10), rng.roll(2..=6)], rng.roll(2..=3));
        board(rng, sides, kinds)
    });

    fn read(words: &mut Words) -> Self {
        let [rows, columns] = words.numbers();
        let mut letters = (0..rows).flat_map(|_| words.word().chars());
        Self { blocks: Grid::new(from_one(rows, columns), |_| letters.next()) }
    }

    fn work(&self) -> u64 {
        let mut passes = 1;
        self.play(MistakeSet::TRUE, |_| passes += 1);
        passes * self.blocks.cells().len() as u64 / 2
    }
}

/// Few kinds, which often lie side by side, so that squares form and form again.
fn board(rng: &mut Rng, [rows, columns]: [u32; 2], kinds: u32) -> String {
    let letters: Vec<_> = (0..kinds).map(|_| char::from(b'A' + rng.roll(0..=25) as u8)).collect();
    let row = |_| {
        let mut letter = rng.pick(&letters);
        let next = |_| {
            letter = if rng.chance(40) { letter } else { rng.pick(&letters) };
            letter
        };
        (0..columns).map(next).chain(['\n']).collect::<String>()
    };
    line([rows, columns]) + &(0..rows).map(row).collect::<String>()
}
