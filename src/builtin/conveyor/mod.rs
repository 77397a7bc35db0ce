//! Robots on a conveyor belt (Baekjoon 20055): in which step are K cells worn out?

mod rules;
mod scene;
mod state;

use self::rules::Belt;
use crate::builtin::simulation::{Maker, Simulation, Statement, Words, line};
use crate::problem::Rng;

pub type Parts = Simulation<Belt>;

impl Statement for Belt {
    const NAME: &str = "conveyor";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] = &[
        ("widest", |rng| belt(rng, 100, 150, 1..=8)),
        ("longest", |rng| belt(rng, 100, 200, 1..=1000)),
    ];
    const AIMED: Option<Maker> = Some(|rng| {
        let (length, most) = (rng.roll(2..=9), rng.pick(&[2, 4, 9]));
        let worn = rng.roll(1..=2 * length);
        belt(rng, length, worn, 1..=most)
    });

    fn read(words: &mut Words) -> Self {
        let [length, most_worn] = words.numbers();
        Self { most_worn, durability: words.list(2 * length) }
    }

    fn work(&self) -> u64 {
        let mut durability = self.durability.clone();
        let (cells, last) = (durability.len() as u64, self.most_worn as usize - 1);
        *durability.select_nth_unstable(last).1 as u64 * cells * (cells + 12) / 12
    }
}

fn belt(
    rng: &mut Rng,
    length: u32,
    worn: u32,
    durability: std::ops::RangeInclusive<u32>,
) -> String {
    line([length, worn]) + &line((0..2 * length).map(|_| rng.roll(durability.clone())))
}
