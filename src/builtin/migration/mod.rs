//! Migration (Baekjoon 16234): on how many days do people move between countries?

mod rules;
mod scene;
mod state;

use self::rules::{Event, Land, MOST_DAYS};
use crate::builtin::simulation::grid::{Grid, from_one};
use crate::builtin::simulation::{Maker, Simulation, Simulator, Statement, Words};
use crate::message::{Message, msg};
use crate::problem::scene::Spot;
use crate::problem::{MistakeSet, Rng};

pub type Parts = Simulation<Land>;

impl Statement for Land {
    const NAME: &str = "migration";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] = &[("largest", |rng| land(rng, 50, 100)), ("longest", winding)];
    const AIMED: Option<Maker> = Some(|rng| {
        let (side, most) = (rng.roll(2..=6), rng.pick(&[6, 15, 100]));
        land(rng, side as i32, most)
    });

    fn read(words: &mut Words) -> Self {
        let [side, least, most] = words.numbers();
        Self { least, most, people: words.grid(from_one(side, side)) }
    }

    fn work(&self) -> u64 {
        2 * (self.days() as u64 + 1) * self.people.cells().len() as u64
    }

    fn refusal(&self) -> Option<Message> {
        (self.days() > MOST_DAYS).then(|| msg!("migration-error-days", most = MOST_DAYS))
    }
}

impl Land {
    fn days(&self) -> i32 {
        let mut days = 0;
        self.play(MistakeSet::TRUE, |event| {
            days += i32::from(matches!(event, Event::Moved { .. }))
        });
        days
    }
}

/// With a narrow range, so that there are several unions, for several days.
fn land(rng: &mut Rng, side: i32, most_people: u32) -> String {
    let least = rng.roll(1..=most_people.div_ceil(4));
    let most = least + rng.roll(0..=most_people / 3);
    let people = Grid::new(from_one(side, side), |_| rng.roll(0..=most_people) as i32);
    format!("{side} {least} {most}\n{}", people.text())
}

/// A road of 1s that winds through the land. A 0 spreads along it, one country a day.
fn winding(_: &mut Rng) -> String {
    let people = Grid::new(from_one(50, 50), |Spot(row, column)| match (row % 4, column) {
        _ if (row, column) == (1, 1) => 0,
        (1 | 3, _) | (2, 50) | (0, 1) => 1,
        _ => 100,
    });
    format!("50 1 1\n{}", people.text())
}
