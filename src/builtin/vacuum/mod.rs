//! The robot vacuum (Baekjoon 14503): how many cells does it clean?

mod rules;
mod scene;
mod state;

use self::rules::Room;
use crate::builtin::simulation::grid::{Direction, Grid, from_one};
use crate::builtin::simulation::{Maker, Simulation, Statement, Words};
use crate::problem::Rng;
use crate::problem::scene::{Area, Spot};

pub type Parts = Simulation<Room>;

impl Statement for Room {
    const NAME: &str = "vacuum";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const AIMED: Option<Maker> = Some(open_room);

    fn read(words: &mut Words) -> Self {
        let [rows, columns, row, column, facing] = words.numbers();
        let cells = words.grid(Area::between(Spot(0, 0), Spot(rows - 1, columns - 1)));
        Self { cell: Spot(row, column), facing: Direction::North.turned(facing), cells }
    }

    fn work(&self) -> u64 {
        self.cells.cells().len() as u64
    }
}

/// With few walls, so that the robot goes far and has to back up.
fn open_room(rng: &mut Rng) -> String {
    let [rows, columns] = [(); 2].map(|()| rng.roll(4..=12) as i32);
    let inside = from_one(rows - 2, columns - 2);
    let [row, column] = [rows, columns].map(|side| rng.roll(1..=side as u32 - 2) as i32);
    let walls = rng.roll(5..=30);
    let mut is_wall =
        |spot| !inside.contains(spot) || spot != Spot(row, column) && rng.chance(walls);
    let cells = Grid::new(inside.grown(1), |spot| is_wall(spot).into());
    format!("{rows} {columns}\n{row} {column} {}\n{}", rng.roll(0..=3), cells.text())
}
