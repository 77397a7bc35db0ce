//! The rules, and the ways to misread them.

use std::collections::VecDeque;

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::problem::{Mistake, MistakeSet, Value};

const UNDER_LIMIT: MistakeSet = MistakeSet::departure(0);
const STILL_WEIGHS: MistakeSet = MistakeSet::departure(1);
const IN_BATCHES: MistakeSet = MistakeSet::departure(2);
const ENDS_ON_ENTRY: MistakeSet = MistakeSet::departure(3);
const ONE_SHORT: MistakeSet = MistakeSet::departure(4);
const QUEUE_LENGTH: MistakeSet = MistakeSet::departure(5);

#[derive(Serialize)]
pub struct Crossing {
    pub length: i32,
    pub limit: i32,
    pub trucks: Vec<i32>,
}

/// A truck that has just gone on the bridge.
#[derive(Clone, Copy, Serialize)]
pub struct Truck {
    pub second: i32,
    pub weight: i32,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Entered(Truck),
    Ended { second: i32 },
}

impl Simulator for Crossing {
    type Event<'a> = Event;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "full-load-refused", variants: &[UNDER_LIMIT] },
        Mistake { id: "leaving-truck-still-weighs", variants: &[STILL_WEIGHS] },
        Mistake { id: "waits-for-an-empty-bridge", variants: &[IN_BATCHES] },
        Mistake { id: "last-crossing-left-out", variants: &[ENDS_ON_ENTRY] },
        Mistake { id: "one-second-short", variants: &[ONE_SHORT] },
        Mistake { id: "adds-the-queues-length", variants: &[QUEUE_LENGTH] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event)) -> Value {
        let (mut bridge, mut load, mut second) = (VecDeque::<Truck>::new(), 0, 0);
        let limit = self.limit - i32::from(set.has(UNDER_LIMIT));
        let weighs_for = self.length + i32::from(set.has(STILL_WEIGHS));
        for &weight in &self.trucks {
            second += 1;
            let mut has_waited = false;
            while let Some(&front) = bridge.front() {
                let is_gone = front.second + weighs_for <= second;
                let must_wait = load + weight > limit || has_waited && set.has(IN_BATCHES);
                if !is_gone && !must_wait {
                    break;
                }
                has_waited |= !is_gone;
                (load, second) = (load - front.weight, second.max(front.second + weighs_for));
                bridge.pop_front();
            }
            bridge.push_back(Truck { second, weight });
            load += weight;
            tell(Event::Entered(Truck { second, weight }));
        }
        second += if set.has(ENDS_ON_ENTRY) {
            0
        } else if set.has(QUEUE_LENGTH) {
            self.length.min(second)
        } else {
            self.length
        };
        second -= i32::from(set.has(ONE_SHORT));
        tell(Event::Ended { second });
        second.into()
    }
}
