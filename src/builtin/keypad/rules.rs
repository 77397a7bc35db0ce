//! The rules, and the ways to misread them.

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::builtin::simulation::grid::distance;
use crate::problem::scene::Spot;
use crate::problem::{Mistake, MistakeSet, Value};

const STRAIGHT_LINE: MistakeSet = MistakeSet::departure(0);
const ZERO_UNDER_7: MistakeSet = MistakeSet::departure(1);
const ZERO_ABOVE_3: MistakeSet = MistakeSet::departure(2);
const ROWS_ONLY: MistakeSet = MistakeSet::departure(3);
const TIES_RIGHT: MistakeSet = MistakeSet::departure(4);
const TIES_LEFT: MistakeSet = MistakeSet::departure(5);
const STAYS_FOR_MIDDLE: MistakeSet = MistakeSet::departure(6);
const STAYS_FOR_SIDES: MistakeSet = MistakeSet::departure(7);

/// `*` and `#`.
pub const HOMES: [Spot; 2] = [Spot(4, 1), Spot(4, 3)];

#[derive(Serialize)]
pub struct Dialling {
    pub numbers: Vec<i32>,
    pub hand: Hand,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Left,
    Right,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// Each pair has the left thumb first. Only the middle column has distances.
    Pressed { number: i32, hand: Hand, distances: Option<[i32; 2]>, thumbs: [Spot; 2] },
}

impl Simulator for Dialling {
    type Event<'a> = Event;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "straight-line-distance", variants: &[STRAIGHT_LINE] },
        Mistake { id: "zero-misplaced", variants: &[ZERO_UNDER_7, ZERO_ABOVE_3] },
        Mistake { id: "only-rows-counted", variants: &[ROWS_ONLY] },
        Mistake { id: "tie-ignores-hand", variants: &[TIES_RIGHT, TIES_LEFT] },
        Mistake { id: "thumb-stays-behind", variants: &[STAYS_FOR_MIDDLE, STAYS_FOR_SIDES] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event)) -> Value {
        let mut thumbs = HOMES;
        let on_a_tie = if set.has(TIES_RIGHT) {
            Hand::Right
        } else if set.has(TIES_LEFT) {
            Hand::Left
        } else {
            self.hand
        };
        let press = |&number: &i32| {
            let target = match number {
                0 if set.has(ZERO_UNDER_7) => Spot(4, 1),
                0 if set.has(ZERO_ABOVE_3) => Spot(0, 3),
                _ => key(number),
            };
            let far = |thumb: Spot| match (thumb.0 - target.0, thumb.1 - target.1) {
                (down, _) if set.has(ROWS_ONLY) => down.abs(),
                (down, right) if set.has(STRAIGHT_LINE) => down * down + right * right,
                _ => distance(thumb, target),
            };
            let distances = (key(number).1 == 2).then(|| thumbs.map(far));
            let hand = match distances {
                Some([left, right]) if left == right => on_a_tie,
                Some([left, right]) if left < right => Hand::Left,
                None if key(number).1 == 1 => Hand::Left,
                _ => Hand::Right,
            };
            if !set.has(if distances.is_some() { STAYS_FOR_MIDDLE } else { STAYS_FOR_SIDES }) {
                thumbs[hand as usize] = target;
            }
            tell(Event::Pressed { number, hand, distances, thumbs });
            hand.letter()
        };
        Value::Text(self.numbers.iter().map(press).collect())
    }
}

impl Hand {
    pub fn letter(self) -> char {
        ['L', 'R'][self as usize]
    }
}

pub fn key(number: i32) -> Spot {
    if number == 0 { Spot(4, 2) } else { Spot((number + 2) / 3, (number + 2) % 3 + 1) }
}
