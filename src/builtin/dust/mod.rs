//! Fine dust (Baekjoon 17144): how much is left after T seconds beside an air purifier?

mod rules;
mod scene;
mod state;

use self::rules::{Room, total};
use crate::builtin::simulation::grid::{Grid, from_one};
use crate::builtin::simulation::{Maker, Simulation, Statement, Words, line};
use crate::message::{Message, msg};
use crate::problem::Rng;
use crate::problem::scene::Spot;

pub type Parts = Simulation<Room>;

impl Statement for Room {
    const NAME: &str = "dust";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] =
        &[("longest", |rng| room(rng, (7, 9), 1000)), ("largest", |rng| room(rng, (50, 50), 1000))];
    const AIMED: Option<Maker> = Some(|rng| {
        let sides = [(); 2].map(|()| rng.roll_weighted(&[(9, 6..=9), (1, 10..=50)]) as i32);
        let seconds = rng.roll_weighted(&[(3, 1..=3), (1, 4..=20)]);
        room(rng, sides.into(), seconds)
    });

    fn read(words: &mut Words) -> Self {
        let [rows, columns, seconds] = words.numbers();
        let mut dust = words.grid(from_one(rows, columns));
        let purifier: Vec<_> = dust.spots().filter(|&cell| dust[cell] == PURIFIER).collect();
        purifier.iter().for_each(|&cell| dust[cell] = 0);
        Self { seconds, purifier, dust }
    }

    fn work(&self) -> u64 {
        self.seconds as u64 * self.dust.cells().len() as u64 * 3 / 2
    }

    fn refusal(&self) -> Option<Message> {
        let is_placed = |row| self.purifier == [Spot(row, 1), Spot(row + 1, 1)];
        (!(3..=self.dust.area.bottom - 3).any(is_placed)).then(|| msg!("dust-error-purifier"))
    }

    fn corrected(&self) -> Option<String> {
        self.refusal()?;
        let rows = self.dust.area.bottom;
        let row =
            self.purifier.first().map_or(3 + total(&self.dust) % (rows - 5), |&Spot(row, _)| row);
        Some(text(self.dust.clone(), row.clamp(3, rows - 3), self.seconds))
    }
}

const PURIFIER: i32 = -1;

fn room(rng: &mut Rng, (rows, columns): (i32, i32), seconds: u32) -> String {
    let (percent, most) = (rng.roll(10..=130), rng.pick(&[9, 60, 1000, 1000]));
    let most = if seconds == 1000 { 1000 } else { most };
    let amount = |_| if rng.chance(percent) { rng.roll(1..=most) as i32 } else { 0 };
    let dust = Grid::new(from_one(rows, columns), amount);
    text(dust, rng.roll(3..=rows as u32 - 3) as i32, seconds as i32)
}

/// With the purifier in `row` and the next.
fn text(mut dust: Grid<i32>, row: i32, seconds: i32) -> String {
    (dust[Spot(row, 1)], dust[Spot(row + 1, 1)]) = (PURIFIER, PURIFIER);
    line([dust.area.bottom, dust.area.right, seconds]) + &dust.text()
}
