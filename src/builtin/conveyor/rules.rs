//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::problem::{Mistake, MistakeSet, Value};

const STAYS: MistakeSet = MistakeSet::departure(0);
const RIDES_ROUND: MistakeSet = MistakeSet::departure(1);
const NEWEST_FIRST: MistakeSet = MistakeSet::departure(2);
const LEFT_BEHIND: MistakeSet = MistakeSet::departure(3);
const LOADS_FIRST: MistakeSet = MistakeSet::departure(4);
const FROM_ZERO: MistakeSet = MistakeSet::departure(5);
const OLD_PLACES: MistakeSet = MistakeSet::departure(6);

/// A cell wears at least once in each round of the belt, unless the rules are misread.
const MOST_STEPS: i32 = 200 * 1000;

#[derive(Serialize)]
pub struct Belt {
    pub most_worn: i32,
    /// By position. The first half is the top of the belt.
    pub durability: Vec<i32>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    Turned { round: i32, durability: &'a [i32], robots: &'a [bool] },
    Walked { round: i32, durability: &'a [i32], robots: &'a [bool], walkers: i32 },
    Loaded { round: i32, durability: &'a [i32], robots: &'a [bool], boards: bool },
}

impl Simulator for Belt {
    type Event<'a> = Event<'a>;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "stays-at-the-end", variants: &[STAYS] },
        Mistake { id: "rides-round-again", variants: &[RIDES_ROUND] },
        Mistake { id: "newest-walks-first", variants: &[NEWEST_FIRST] },
        Mistake { id: "robots-do-not-ride", variants: &[LEFT_BEHIND] },
        Mistake { id: "starts-with-a-robot", variants: &[LOADS_FIRST] },
        Mistake { id: "counts-from-zero", variants: &[FROM_ZERO] },
        Mistake { id: "blocked-by-a-robot-that-left", variants: &[OLD_PLACES] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event<'_>)) -> Value {
        let (mut belt, mut robots) =
            (self.durability.clone(), vec![false; self.durability.len() / 2]);
        let end = robots.len() - 1;
        if set.has(LOADS_FIRST) {
            enter(&mut belt, &mut robots, 0);
        }
        let mut round = 0;
        while round == 0 || worn(&belt) < self.most_worn && round < MOST_STEPS {
            round += 1;
            belt.rotate_right(1);
            if !set.has(LEFT_BEHIND) {
                robots.rotate_right(1);
            }
            robots[end] &= set.has(STAYS);
            tell(Event::Turned { round, durability: &belt, robots: &robots });

            let (mut walkers, before) = (0, set.has(OLD_PLACES).then(|| robots.clone()));
            for turn in 0..end {
                let from = if set.has(NEWEST_FIRST) { turn } else { end - 1 - turn };
                let seems_taken = before.as_ref().is_some_and(|before| before[from + 1]);
                if robots[from] && !seems_taken && enter(&mut belt, &mut robots, from + 1) {
                    (robots[from], walkers) = (false, walkers + 1);
                }
            }
            robots[end] &= set.has(RIDES_ROUND);
            tell(Event::Walked { round, durability: &belt, robots: &robots, walkers });

            let boards = enter(&mut belt, &mut robots, 0);
            tell(Event::Loaded { round, durability: &belt, robots: &robots, boards });
        }
        (round - i32::from(set.has(FROM_ZERO))).into()
    }
}

/// Puts a robot on a cell that is free and not worn out.
fn enter(belt: &mut [i32], robots: &mut [bool], place: usize) -> bool {
    let can_enter = !robots[place] && belt[place] > 0;
    if can_enter {
        (robots[place], belt[place]) = (true, belt[place] - 1);
    }
    can_enter
}

pub fn worn(belt: &[i32]) -> i32 {
    belt.iter().filter(|&&left| left == 0).count() as i32
}
