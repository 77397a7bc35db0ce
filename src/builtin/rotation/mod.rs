//! Turning borders of a matrix (Programmers 77485): the least number that each turn moves.

mod rules;
mod scene;
mod state;

use self::rules::Matrix;
use crate::builtin::simulation::grid::from_one;
use crate::builtin::simulation::{Maker, Simulation, Statement, Words, line};
use crate::problem::Rng;
use crate::problem::scene::Area;

pub type Parts = Simulation<Matrix>;

impl Statement for Matrix {
    const NAME: &str = "rotation";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] = &[
        ("largest", |rng| matrix(rng, [100, 100], 300)),
        ("most-queries", |rng| matrix(rng, [12, 15], 10_000)),
    ];
    const AIMED: Option<Maker> = Some(|rng| {
        let (sides, queries) = ([rng.roll(2..=6), rng.roll(2..=6)], rng.roll(2..=12));
        matrix(rng, sides, queries)
    });

    fn read(words: &mut Words) -> Self {
        let [rows, columns, count] = words.numbers();
        let query = |_| {
            let [top, left, bottom, right] = words.numbers();
            Area { top, left, bottom, right }
        };
        Self { area: from_one(rows, columns), queries: (0..count).map(query).collect() }
    }

    fn work(&self) -> u64 {
        // Many programs copy the whole matrix for each query.
        let copy = (self.area.bottom * self.area.right) as u64 / 8;
        let border = |query: &Area| (query.height() + query.width()) as u64;
        copy + self.queries.iter().map(|query| border(query) + copy).sum::<u64>()
    }
}

/// The borders overlap, so that a wrong turn shows in a later answer.
fn matrix(rng: &mut Rng, [rows, columns]: [u32; 2], count: u32) -> String {
    let query = |_| {
        let [top, left] = [rows, columns].map(|side| rng.roll(1..=side - 1));
        line([top, left, rng.roll(top + 1..=rows), rng.roll(left + 1..=columns)])
    };
    line([rows, columns, count]) + &(0..count).map(query).collect::<String>()
}
