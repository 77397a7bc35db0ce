//! The rules, and the ways to misread them.

use itertools::Itertools;
use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::{Grid, ring, spots};
use crate::problem::scene::{Area, Spot};
use crate::problem::{Mistake, MistakeSet, Value};

const ANTICLOCKWISE: MistakeSet = MistakeSet::departure(0);
const BY_ROWS: MistakeSet = MistakeSet::departure(1);
const TOP_LEFT: MistakeSet = MistakeSet::departure(2);
const TOP_RIGHT: MistakeSet = MistakeSet::departure(3);
const BOTTOM_LEFT: MistakeSet = MistakeSet::departure(4);
const BOTTOM_RIGHT: MistakeSet = MistakeSet::departure(5);
const INSIDE: MistakeSet = MistakeSet::departure(6);
const LEAST_KEPT: MistakeSet = MistakeSet::departure(7);
const NOT_KEPT: MistakeSet = MistakeSet::departure(8);

#[derive(Serialize)]
pub struct Matrix {
    pub area: Area,
    pub queries: Vec<Area>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    Turned {
        query: Area,
        least: i32,
        /// The border's cells, each before the one that its number went to.
        path: &'a [Spot],
        #[serde(skip)]
        numbers: &'a Grid<i32>,
    },
}

impl Simulator for Matrix {
    type Event<'a> = Event<'a>;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "turns-anticlockwise", variants: &[ANTICLOCKWISE] },
        Mistake { id: "filled-by-row-count", variants: &[BY_ROWS] },
        Mistake {
            id: "corner-left-out",
            variants: &[TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT],
        },
        Mistake { id: "inside-counted", variants: &[INSIDE] },
        Mistake { id: "least-not-reset", variants: &[LEAST_KEPT] },
        Mistake { id: "turns-not-kept", variants: &[NOT_KEPT] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event<'_>)) -> Value {
        let (mut numbers, mut least) = (self.filled(set), i32::MAX);
        let turn = |&query: &Area| {
            let (mut path, Area { top, left, bottom, right }) = (ring(query), query);
            if set.has(ANTICLOCKWISE) {
                path.reverse();
            }
            let corners = [
                (TOP_LEFT, Spot(top, left)),
                (TOP_RIGHT, Spot(top, right)),
                (BOTTOM_LEFT, Spot(bottom, left)),
                (BOTTOM_RIGHT, Spot(bottom, right)),
            ];
            let mut seen = if set.has(INSIDE) { spots(query).collect() } else { path.clone() };
            for (_, corner) in corners.into_iter().filter(|&(missed, _)| set.has(missed)) {
                seen.retain(|&cell| cell != corner);
            }
            let start = if set.has(LEAST_KEPT) { least } else { i32::MAX };
            least = seen.into_iter().map(|cell| numbers[cell]).fold(start, i32::min);
            numbers.shift(&path);
            tell(Event::Turned { query, least, path: &path, numbers: &numbers });
            if set.has(NOT_KEPT) {
                path.reverse();
                numbers.shift(&path);
            }
            least
        };
        self.queries.iter().map(turn).collect_vec().into()
    }
}

impl Matrix {
    pub fn filled(&self, set: MistakeSet) -> Grid<i32> {
        let stride = if set.has(BY_ROWS) { self.area.bottom } else { self.area.right };
        Grid::new(self.area, |Spot(row, column)| (row - 1) * stride + column)
    }
}
