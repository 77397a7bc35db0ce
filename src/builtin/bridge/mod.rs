//! Trucks on a bridge (Programmers 42583): in which second is the last one across?

mod rules;
mod scene;
mod state;

use self::rules::Crossing;
use crate::builtin::simulation::{Maker, Simulation, Simulator, Statement, Words, line};
use crate::problem::{MistakeSet, Value};

pub type Parts = Simulation<Crossing>;

impl Statement for Crossing {
    const NAME: &str = "bridge";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    /// The site's own tests are far below the limits, and let a program step through each second.
    const HEAVY: &[(&str, Maker)] = &[
        ("longest-bridge", |_| crossing(10_000, 10_000, vec![10_000, 1, 9999])),
        ("most-trucks", |rng| {
            crossing(4, 10_000, (0..10_000).map(|_| rng.roll(1..=10_000)).collect())
        }),
        ("full-bridge", |_| crossing(2000, 10_000, vec![5; 3000])),
    ];
    const AIMED: Option<Maker> = Some(|rng| {
        let (length, limit) = (rng.roll(1..=8), rng.roll(2..=20));
        let heaviest = rng.roll(limit.div_ceil(3)..=limit);
        crossing(length, limit, (0..rng.roll(2..=12)).map(|_| rng.roll(1..=heaviest)).collect())
    });

    fn read(words: &mut Words) -> Self {
        let [length, limit, count] = words.numbers();
        Self { length, limit, trucks: words.list(count) }
    }

    fn work(&self) -> u64 {
        let Value::Int(seconds) = self.play(MistakeSet::TRUE, |_| ()) else { return 0 };
        // Many programs add up the whole bridge every second.
        seconds.unsigned_abs() * (100 + self.length as u64) / 100
    }
}

fn crossing(length: u32, limit: u32, trucks: Vec<u32>) -> String {
    line([length, limit, trucks.len() as u32]) + &line(trucks)
}
