//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::{Grid, ring};
use crate::problem::scene::{Area, Spot};
use crate::problem::{Mistake, MistakeSet, Value};

const IN_PLACE: MistakeSet = MistakeSet::departure(0);
const INTO_PURIFIER: MistakeSet = MistakeSet::departure(1);
const FOUR_SHARES: MistakeSet = MistakeSet::departure(2);
const PASSES_THROUGH: MistakeSet = MistakeSet::departure(3);
const SPREADS_ONCE: MistakeSet = MistakeSet::departure(4);
const PURIFIER_SUMMED: MistakeSet = MistakeSet::departure(5);

#[derive(Serialize)]
pub struct Room {
    pub seconds: i32,
    /// The cells that hold -1 in the input, and 0 here. A legal input has two, the upper first.
    pub purifier: Vec<Spot>,
    pub dust: Grid<i32>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    Spread { second: i32, dust: &'a Grid<i32> },
    Blew { second: i32, removed: i32, dust: &'a Grid<i32> },
}

impl Simulator for Room {
    type Event<'a> = Event<'a>;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "spreads-in-place", variants: &[IN_PLACE] },
        Mistake { id: "spreads-into-purifier", variants: &[INTO_PURIFIER] },
        Mistake { id: "always-loses-four-shares", variants: &[FOUR_SHARES] },
        Mistake { id: "dust-passes-through", variants: &[PASSES_THROUGH] },
        Mistake { id: "spreads-only-once", variants: &[SPREADS_ONCE] },
        Mistake { id: "purifier-in-the-sum", variants: &[PURIFIER_SUMMED] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event<'_>)) -> Value {
        let (mut dust, winds) = (self.dust.clone(), self.winds());
        for second in 1..=self.seconds {
            if second == 1 || !set.has(SPREADS_ONCE) {
                self.spread(&mut dust, set);
            }
            tell(Event::Spread { second, dust: &dust });
            let mut removed = 0;
            for wind in &winds {
                dust.shift(wind);
                let drawn_in = std::mem::take(&mut dust[wind[0]]);
                *if set.has(PASSES_THROUGH) { &mut dust[wind[1]] } else { &mut removed } +=
                    drawn_in;
            }
            tell(Event::Blew { second, removed, dust: &dust });
        }
        (total(&dust) - if set.has(PURIFIER_SUMMED) { 2 } else { 0 }).into()
    }
}

impl Room {
    /// The cells that each wind passes, from the purifier on.
    pub fn winds(&self) -> [Vec<Spot>; 2] {
        let (upper, lower, area) = (self.purifier[0], self.purifier[1], self.dust.area);
        let mut above = ring(Area { bottom: upper.0, ..area });
        above.reverse();
        above.rotate_left((upper.0 - 2) as usize);
        [above, ring(Area { top: lower.0, ..area })]
    }

    fn spread(&self, dust: &mut Grid<i32>, set: MistakeSet) {
        let before = dust.clone();
        for cell in dust.spots() {
            let share = if set.has(IN_PLACE) { dust[cell] } else { before[cell] } / 5;
            let mut shares = 0;
            for next in dust.neighbours(cell) {
                if !self.purifier.contains(&next) {
                    dust[next] += share;
                    shares += 1;
                } else if set.has(INTO_PURIFIER) {
                    shares += 1;
                }
            }
            dust[cell] -= share * if set.has(FOUR_SHARES) { 4 } else { shares };
        }
    }
}

pub fn total(dust: &Grid<i32>) -> i32 {
    dust.cells().iter().sum()
}
