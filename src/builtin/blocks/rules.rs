//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::{Grid, from_one, spots};
use crate::problem::scene::{Area, Spot};
use crate::problem::{Mistake, MistakeSet, Value};

const ERASES_AT_ONCE: MistakeSet = MistakeSet::departure(0);
const FOUR_A_SQUARE: MistakeSet = MistakeSet::departure(1);
const ONE_ROUND: MistakeSet = MistakeSet::departure(2);
const FALLS_ONE: MistakeSet = MistakeSet::departure(3);
const LAST_COLUMN: MistakeSet = MistakeSet::departure(4);
const X_IS_EMPTY: MistakeSet = MistakeSet::departure(5);

#[derive(Serialize)]
pub struct Board {
    pub blocks: Grid<Option<char>>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    Matched {
        cells: &'a [Spot],
        count: i32,
    },
    /// `drops` has the rows that each falling block fell.
    Fell {
        drops: &'a [i32],
        blocks: &'a Grid<Option<char>>,
    },
}

impl Simulator for Board {
    type Event<'a> = Event<'a>;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "erases-while-looking", variants: &[ERASES_AT_ONCE] },
        Mistake { id: "shared-blocks-counted-twice", variants: &[FOUR_A_SQUARE] },
        Mistake { id: "one-round-only", variants: &[ONE_ROUND] },
        Mistake { id: "falls-one-row", variants: &[FALLS_ONE] },
        Mistake { id: "last-column-stays", variants: &[LAST_COLUMN] },
        Mistake { id: "x-means-empty", variants: &[X_IS_EMPTY] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event<'_>)) -> Value {
        let (area, mut count) = (self.blocks.area, 0);
        let is_block = |letter: &char| *letter != 'X' || !set.has(X_IS_EMPTY);
        let mut blocks = Grid::new(area, |cell| self.blocks[cell].filter(is_block));
        loop {
            let mut cells = Vec::new();
            for corner in spots(from_one(area.bottom - 1, area.right - 1)) {
                let square = || spots(Area::between(corner, Spot(corner.0 + 1, corner.1 + 1)));
                if blocks[corner].is_some() && square().all(|it| blocks[it] == blocks[corner]) {
                    cells.extend(square());
                    square().filter(|_| set.has(ERASES_AT_ONCE)).for_each(|it| blocks[it] = None);
                }
            }
            if cells.is_empty() {
                return count.into();
            }
            let with_repeats = cells.len();
            cells.sort_unstable();
            cells.dedup();
            count += if set.has(FOUR_A_SQUARE) { with_repeats } else { cells.len() } as i32;
            tell(Event::Matched { cells: &cells, count });
            if set.has(ONE_ROUND) {
                return count.into();
            }
            cells.iter().for_each(|&cell| blocks[cell] = None);
            let columns = 1..=area.right - i32::from(set.has(LAST_COLUMN));
            let drops: Vec<_> = columns.flat_map(|column| fall(&mut blocks, column, set)).collect();
            tell(Event::Fell { drops: &drops, blocks: &blocks });
        }
    }
}

fn fall(blocks: &mut Grid<Option<char>>, column: i32, set: MistakeSet) -> Vec<i32> {
    let (mut floor, mut drops) = (blocks.area.bottom, Vec::new());
    for row in blocks.area.rows().rev() {
        if let Some(block) = blocks[Spot(row, column)].take() {
            floor = if set.has(FALLS_ONE) { floor.min(row + 1) } else { floor };
            blocks[Spot(floor, column)] = Some(block);
            if floor > row {
                drops.push(floor - row);
            }
            floor -= 1;
        }
    }
    drops
}
