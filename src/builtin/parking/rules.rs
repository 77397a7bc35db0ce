//! The rules, and the ways to misread them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::builtin::simulation::Simulator;
use crate::problem::{Mistake, MistakeSet, Value};

const ROUNDS_DOWN: MistakeSet = MistakeSet::departure(0);
const ADDS_A_UNIT: MistakeSet = MistakeSet::departure(1);
const BY_ARRIVAL: MistakeSet = MistakeSet::departure(2);
const MIDNIGHT: MistakeSet = MistakeSet::departure(3);
const LAST_VISIT: MistakeSet = MistakeSet::departure(4);
const EACH_VISIT: MistakeSet = MistakeSet::departure(5);
const ZERO_IS_OUT: MistakeSet = MistakeSet::departure(6);

/// 23:59, in minutes.
pub const CLOSING: i32 = 23 * 60 + 59;

#[derive(Serialize)]
pub struct Day {
    /// The base time, the base fee, the unit of time and its fee.
    pub fees: [i32; 4],
    pub records: Vec<Record>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Record {
    pub minute: i32,
    pub car: i32,
    pub enters: bool,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Entered {
        minute: i32,
        car: i32,
    },
    /// A car that is still there at closing has no record.
    Left {
        minute: i32,
        car: i32,
        stay: i32,
        total: i32,
        recorded: bool,
    },
    Charged {
        car: i32,
        total: i32,
        fee: i32,
    },
}

impl Simulator for Day {
    type Event<'a> = Event;

    const MISTAKES: &[Mistake] = &[
        Mistake { id: "rounds-down", variants: &[ROUNDS_DOWN] },
        Mistake { id: "always-adds-a-unit", variants: &[ADDS_A_UNIT] },
        Mistake { id: "in-order-of-arrival", variants: &[BY_ARRIVAL] },
        Mistake { id: "closes-at-midnight", variants: &[MIDNIGHT] },
        Mistake { id: "last-visit-only", variants: &[LAST_VISIT] },
        Mistake { id: "charges-each-visit", variants: &[EACH_VISIT] },
        Mistake { id: "midnight-entry-lost", variants: &[ZERO_IS_OUT] },
    ];

    fn play(&self, set: MistakeSet, mut tell: impl FnMut(Event)) -> Value {
        let closing = CLOSING + i32::from(set.has(MIDNIGHT));
        let (mut inside, mut stays) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        let mut leave = |car, since, minute, recorded| {
            let (stays, stay) = (stays.entry(car).or_default(), minute - since);
            stays.retain(|_| !set.has(LAST_VISIT));
            stays.push(stay);
            Event::Left { minute, car, stay, total: stays.iter().sum(), recorded }
        };
        for &Record { minute, car, .. } in &self.records {
            tell(match inside.remove(&car) {
                Some(since) => leave(car, since, minute, true),
                None => {
                    inside.insert(car, minute);
                    Event::Entered { minute, car }
                }
            });
        }
        for (car, since) in inside {
            let until = if since == 0 && set.has(ZERO_IS_OUT) { since } else { closing };
            tell(leave(car, since, until, false));
        }

        let mut cars = Vec::from_iter(stays);
        if set.has(BY_ARRIVAL) {
            cars.sort_by_cached_key(|(car, _)| self.records.iter().position(|it| it.car == *car));
        }
        let charge = |(car, stays): (i32, Vec<i32>)| {
            let total = stays.iter().sum();
            let charged = if set.has(EACH_VISIT) { stays } else { vec![total] };
            let fee = charged.into_iter().map(|minutes| self.fee(minutes, set)).sum();
            tell(Event::Charged { car, total, fee });
            fee
        };
        cars.into_iter().map(charge).collect::<Vec<i32>>().into()
    }
}

impl Day {
    fn fee(&self, minutes: i32, set: MistakeSet) -> i32 {
        let [base_time, base_fee, unit_time, unit_fee] = self.fees;
        let units = match minutes - base_time {
            ..=0 => 0,
            over if set.has(ROUNDS_DOWN) => over / unit_time,
            over if set.has(ADDS_A_UNIT) => over / unit_time + 1,
            over => (over + unit_time - 1) / unit_time,
        };
        base_fee + units * unit_fee
    }
}

pub fn clock(minute: i32) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}
