//! Parking fees (Programmers 92341): what does each car pay for the day?

mod rules;
mod scene;
mod state;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::rules::{CLOSING, Day, Record, clock};
use crate::builtin::simulation::{Maker, Simulation, Statement, Words, line};
use crate::message::{Message, msg};
use crate::problem::Rng;

pub type Parts = Simulation<Day>;

impl Statement for Day {
    const NAME: &str = "parking";
    const FORMAT: &str = include_str!("format.toml");
    const SAMPLES: &str = include_str!("samples.txt");
    const FIXES: &str = include_str!("fixes.diff");
    const HEAVY: &[(&str, Maker)] =
        &[("one-car", |rng| day(rng, 1, 1500)), ("many-cars", |rng| day(rng, 3000, 1000))];
    const AIMED: Option<Maker> = Some(|rng| {
        let (cars, records) = (rng.roll(1..=4), rng.roll(1..=10));
        day(rng, cars, records)
    });

    fn read(words: &mut Words) -> Self {
        let (fees, count) = (words.numbers(), words.number());
        let record = |_| {
            let [hour, minute] = Words::new(&words.word().replace(':', " ")).numbers();
            Record { minute: 60 * hour + minute, car: words.number(), enters: words.word() == "IN" }
        };
        Self { fees, records: (0..count).map(record).collect() }
    }

    fn work(&self) -> u64 {
        // Some programs keep an array for all 10,000 numbers.
        4 * self.records.len() as u64 + 100
    }

    fn refusal(&self) -> Option<Message> {
        let possible = possible(&self.records);
        let place = (0..self.records.len()).find(|&at| possible.get(at) != self.records.get(at))?;
        Some(msg!("parking-error-record", number = place + 1))
    }

    fn corrected(&self) -> Option<String> {
        self.refusal().map(|_| text(self.fees, &self.records))
    }
}

/// The records that can happen, with each car going in and out by turns.
fn possible(records: &[Record]) -> Vec<Record> {
    let mut latest = BTreeMap::<i32, Record>::new();
    let next = |&Record { minute, car, .. }: &Record| {
        let before = latest.get(&car);
        let record = Record { minute, car, enters: before.is_none_or(|it| !it.enters) };
        let is_late = record.enters && minute == CLOSING;
        (!is_late && before.is_none_or(|it| it.minute < minute)).then(|| {
            latest.insert(car, record);
            record
        })
    };
    records.iter().filter_map(next).collect()
}

fn text(fees: [i32; 4], records: &[Record]) -> String {
    let mut records = possible(records);
    records.truncate(1000);
    let lines = records.iter().map(|Record { minute, car, enters }| {
        format!("{} {car:04} {}\n", clock(*minute), if *enters { "IN" } else { "OUT" })
    });
    line(fees) + &line([records.len()]) + &lines.collect::<String>()
}

/// Few cars, which come back. Times are often near an end of the day, or whole units.
fn day(rng: &mut Rng, cars: u32, count: u32) -> String {
    let number =
        |_| rng.roll_weighted(&[(1, 0..=0), (1, 9999..=9999), (2, 0..=999), (4, 0..=9999)]);
    let cars = (0..cars).map(number).collect_vec();
    let unit = if count > 100 { 1 } else { rng.pick(&[1, 1, 10, 60]) };
    let record = |_| {
        let minute = rng.roll_weighted(&[(1, 0..=3), (1, 1436..=1439), (14, 0..=1439)]);
        Record { minute: (minute / unit * unit) as i32, car: rng.pick(&cars) as i32, enters: true }
    };
    let records = (0..count).map(record).sorted_by_key(|record| record.minute).collect_vec();
    let times = [(); 2].map(|()| rng.roll_weighted(&[(3, 1..=4), (1, 1..=1439 / unit)]) * unit);
    let fees = [times[0], rng.roll(0..=100_000), times[1], rng.roll(1..=10_000)];
    text(fees.map(u32::cast_signed), &records)
}
