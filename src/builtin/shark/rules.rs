//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::Direction::{self, East, North, South, West};
use crate::builtin::simulation::grid::Grid;
use crate::problem::scene::Spot;
use crate::problem::{Mistake, MistakeSet, Value};

const FIRST_FOUND: MistakeSet = MistakeSet::departure(0);
const LEFTMOST: MistakeSet = MistakeSet::departure(1);
const START_BLOCKS: MistakeSet = MistakeSet::departure(2);
const EQUAL_BLOCKS: MistakeSet = MistakeSet::departure(3);
const IGNORES_FISH: MistakeSet = MistakeSet::departure(4);
const MEALS_KEPT: MistakeSet = MistakeSet::departure(5);
const DOWN_SECOND: MistakeSet = MistakeSet::departure(6);
const DOWN_THIRD: MistakeSet = MistakeSet::departure(7);
const ANY_DISTANCE: MistakeSet = MistakeSet::departure(8);
const NO_SIXES: MistakeSet = MistakeSet::departure(9);

pub const SHARK: i32 = 9;
pub const FIRST_SIZE: i32 = 2;

#[derive(Serialize)]
pub struct Sea {
    pub cell: Spot,
    /// Their sizes, and 0 for none.
    pub fish: Grid<i32>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The path starts where the shark was. `size` and `meals` are those after the meal.
    Ate { path: Vec<Spot>, fish: i32, size: i32, meals: i32 },
}

impl Simulator for Sea {
    type Event<'a> = Event;

    const MISTAKES: &[Mistake] = &[
        Mistake {
            id: "eats-first-found",
            variants: &[FIRST_FOUND, FIRST_FOUND.and(DOWN_SECOND), FIRST_FOUND.and(DOWN_THIRD)],
        },
        Mistake { id: "leftmost-before-topmost", variants: &[LEFTMOST] },
        Mistake { id: "start-cell-blocks", variants: &[START_BLOCKS] },
        Mistake { id: "equal-size-blocks", variants: &[EQUAL_BLOCKS] },
        Mistake { id: "distance-ignores-fish", variants: &[IGNORES_FISH] },
        Mistake { id: "meals-not-reset", variants: &[MEALS_KEPT] },
        Mistake { id: "topmost-before-nearest", variants: &[ANY_DISTANCE] },
        Mistake { id: "largest-fish-left-out", variants: &[NO_SIXES] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event)) -> Value {
        let (mut sea, mut shark) = (self.fish.clone(), self.cell);
        let (mut size, mut meals, mut seconds) = (FIRST_SIZE, 0, 0);
        if set.has(START_BLOCKS) {
            sea[shark] = SHARK;
        }
        let ways = if set.has(DOWN_SECOND) {
            [North, South, West, East]
        } else if set.has(DOWN_THIRD) {
            [North, West, South, East]
        } else {
            Direction::BY_ROWS
        };
        let largest_eaten = if set.has(NO_SIXES) { 5 } else { i32::MAX };
        loop {
            let largest_passed = if set.has(IGNORES_FISH) {
                i32::MAX
            } else if set.has(EQUAL_BLOCKS) {
                size - 1
            } else {
                size
            };
            let mut distances = Grid::new(sea.area, |_| None);
            let reached = distances.flood(shark, ways, |_, next| sea[next] <= largest_passed);
            let order = |&Spot(row, column): &Spot| {
                if set.has(FIRST_FOUND) {
                    (0, 0)
                } else if set.has(LEFTMOST) {
                    (column, row)
                } else {
                    (row, column)
                }
            };
            let sizes = 1..=largest_eaten.min(size - 1);
            let edible = reached.into_iter().filter(|&cell| sizes.contains(&sea[cell]));
            let far = |cell: Spot| distances[cell].filter(|_| !set.has(ANY_DISTANCE));
            let Some(prey) = edible.min_by_key(|cell| (far(*cell), order(cell))) else {
                return seconds.into();
            };
            let path = path_to(prey, &distances);
            (shark, seconds, meals) = (prey, seconds + path.len() as i32 - 1, meals + 1);
            if meals == size {
                (size, meals) = (size + 1, if set.has(MEALS_KEPT) { meals } else { 0 });
            }
            tell(Event::Ate { path, fish: std::mem::take(&mut sea[prey]), size, meals });
        }
    }
}

fn path_to(end: Spot, distances: &Grid<Option<i32>>) -> Vec<Spot> {
    let before = |&cell: &Spot| {
        let nearer = distances[cell].map(|steps| steps - 1);
        distances.neighbours(cell).find(|&other| distances[other] == nearer)
    };
    let mut path: Vec<_> = std::iter::successors(Some(end), before).collect();
    path.reverse();
    path
}
