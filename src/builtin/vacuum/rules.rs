//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::{Direction, Grid};
use crate::problem::scene::Spot;
use crate::problem::{Mistake, MistakeSet, Value};

const TURNS_RIGHT: MistakeSet = MistakeSet::departure(0);
const MIRRORED: MistakeSet = MistakeSet::departure(1);
const LOOKS_AHEAD: MistakeSet = MistakeSet::departure(2);
const NEVER_BACKS: MistakeSet = MistakeSet::departure(3);
const COUNTS_BACKING: MistakeSet = MistakeSet::departure(4);
const START_NOT_COUNTED: MistakeSet = MistakeSet::departure(5);
const THROUGH_WALLS: MistakeSet = MistakeSet::departure(6);

pub const DIRTY: i32 = 0;
pub const WALL: i32 = 1;
const CLEAN: i32 = 2;

#[derive(Serialize)]
pub struct Room {
    pub cell: Spot,
    pub facing: Direction,
    pub cells: Grid<i32>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Cleaned { cell: Spot, facing: Direction, count: i32 },
    Backed { cell: Spot, facing: Direction, count: i32 },
    Stopped { cell: Spot, facing: Direction, count: i32 },
}

impl Simulator for Room {
    type Event<'a> = Event;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "turns-right", variants: &[TURNS_RIGHT] },
        Mistake { id: "east-west-swapped", variants: &[MIRRORED.and(TURNS_RIGHT), MIRRORED] },
        Mistake { id: "looks-ahead-first", variants: &[LOOKS_AHEAD] },
        Mistake { id: "never-backs-up", variants: &[NEVER_BACKS] },
        Mistake { id: "counts-back-steps", variants: &[COUNTS_BACKING] },
        Mistake { id: "start-not-counted", variants: &[START_NOT_COUNTED] },
        Mistake { id: "backs-through-walls", variants: &[THROUGH_WALLS] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event)) -> Value {
        let (mut cells, mut cell, mut facing) = (self.cells.clone(), self.cell, self.facing);
        if set.has(MIRRORED) && matches!(facing, Direction::East | Direction::West) {
            facing = facing.turned(2);
        }
        let side = if set.has(TURNS_RIGHT) { 1 } else { -1 };
        let turns = if set.has(LOOKS_AHEAD) { 0..=3 } else { 1..=4 };
        let mut count = -i32::from(set.has(START_NOT_COUNTED));
        loop {
            if cells[cell] == DIRTY {
                (cells[cell], count) = (CLEAN, count + 1);
                tell(Event::Cleaned { cell, facing, count });
            }
            let mut ways = turns.clone().map(|turn| facing.turned(side * turn));
            let behind = cell + facing.turned(2);
            let is_inner = cells.area.contains(behind + facing.turned(2));
            let is_blocked = cells[behind] == WALL && !(is_inner && set.has(THROUGH_WALLS));
            if let Some(way) = ways.find(|&way| cells[cell + way] == DIRTY) {
                (cell, facing) = (cell + way, way);
            } else if is_blocked || set.has(NEVER_BACKS) {
                tell(Event::Stopped { cell, facing, count });
                return count.into();
            } else {
                (cell, count) = (behind, count + i32::from(set.has(COUNTS_BACKING)));
                tell(Event::Backed { cell, facing, count });
            }
        }
    }
}
