//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::{Direction, Grid};
use crate::problem::scene::Spot;
use crate::problem::{Mistake, MistakeSet, Value};

const ONE_UNION: MistakeSet = MistakeSet::departure(0);
const COUNTS_UNIONS: MistakeSet = MistakeSet::departure(1);
const ONLY_DOWN: MistakeSet = MistakeSet::departure(2);
const ONLY_UP: MistakeSet = MistakeSet::departure(3);
const ABOVE_L: MistakeSet = MistakeSet::departure(4);
const BELOW_R: MistakeSet = MistakeSet::departure(5);
const START_TWICE: MistakeSet = MistakeSet::departure(6);
const QUIET_DAY: MistakeSet = MistakeSet::departure(7);
const FIRST_ONLY: MistakeSet = MistakeSet::departure(8);

/// The statement promises no more.
pub const MOST_DAYS: i32 = 2000;

#[derive(Serialize)]
pub struct Land {
    pub least: i32,
    pub most: i32,
    pub people: Grid<i32>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    Opened { day: i32, unions: &'a [Vec<Spot>], people: &'a Grid<i32> },
    Moved { day: i32, unions: &'a [Vec<Spot>], people: &'a Grid<i32> },
    Stopped { day: i32, people: &'a Grid<i32> },
}

impl Simulator for Land {
    type Event<'a> = Event<'a>;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "one-union-for-all", variants: &[ONE_UNION] },
        Mistake { id: "counts-unions", variants: &[COUNTS_UNIONS] },
        Mistake { id: "difference-has-a-sign", variants: &[ONLY_DOWN, ONLY_UP] },
        Mistake { id: "bounds-left-out", variants: &[ABOVE_L.and(BELOW_R), ABOVE_L, BELOW_R] },
        Mistake { id: "start-counted-twice", variants: &[START_TWICE] },
        Mistake { id: "counts-the-quiet-day", variants: &[QUIET_DAY] },
        Mistake { id: "searches-from-one-country", variants: &[FIRST_ONLY] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event<'_>)) -> Value {
        let (mut people, mut count) = (self.people.clone(), i32::from(set.has(QUIET_DAY)));
        for day in 1..=MOST_DAYS + 1 {
            let mut unions = self.unions(&people, set);
            if unions.is_empty() {
                tell(Event::Stopped { day, people: &people });
                break;
            }
            count += if set.has(COUNTS_UNIONS) { unions.len() as i32 } else { 1 };
            if set.has(ONE_UNION) {
                unions = vec![unions.concat()];
            }
            tell(Event::Opened { day, unions: &unions, people: &people });
            for union in &unions {
                let twice = set.has(START_TWICE).then_some(&union[0]);
                let members = || union.iter().chain(twice);
                let mean = members().map(|&it| people[it]).sum::<i32>() / members().count() as i32;
                union.iter().for_each(|&country| people[country] = mean);
            }
            tell(Event::Moved { day, unions: &unions, people: &people });
        }
        count.into()
    }
}

impl Land {
    /// Each has two countries or more.
    fn unions(&self, people: &Grid<i32>, set: MistakeSet) -> Vec<Vec<Spot>> {
        let open =
            self.least + i32::from(set.has(ABOVE_L))..=self.most - i32::from(set.has(BELOW_R));
        let is_open = |from: Spot, to: Spot| {
            open.contains(&match people[from] - people[to] {
                drop if set.has(ONLY_DOWN) => drop,
                drop if set.has(ONLY_UP) => -drop,
                drop => drop.abs(),
            })
        };
        let mut seen = Grid::new(people.area, |_| None);
        let mut unions = Vec::new();
        for country in people.spots().take(if set.has(FIRST_ONLY) { 1 } else { usize::MAX }) {
            if seen[country].is_none() {
                unions.push(seen.flood(country, Direction::BY_ROWS, is_open));
            }
        }
        unions.retain(|union| union.len() > 1);
        unions
    }
}
