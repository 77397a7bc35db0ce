//! Runs a problem's generators for a check, in waves, on every core.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::prepare::{Prepared, Request};
use crate::catalog::supply::{Made, Maker, Supply};
use crate::engine::budget::ENOUGH_GENERATOR_RUNS;
use crate::engine::{Progress, Untested};
use crate::format::plain::Text;
use crate::message::msg;
use crate::problem::{CannotJudge, Case};

/// What is held at once. A longer search makes its other inputs as it goes.
const MOST_INPUTS: usize = 20_000;
const MOST_BYTES: usize = 32 << 20;
/// How often each generator is run before anything is concluded of it.
const FIRST_RUNS: usize = 6;
const LONGEST_WAVE: usize = 128;

#[derive(Default)]
pub struct Gathered {
    /// Legal, and each once.
    pub cases: Vec<Case>,
    /// How often the generators were run, and how many of their inputs the validator refused.
    pub runs: usize,
    pub illegal: usize,
    /// Whether more inputs are wanted than memory should hold.
    pub is_cut_short: bool,
}

/// What came of one generator's runs.
#[derive(Default)]
struct Record {
    legal: usize,
    illegal: usize,
    failed_seeds: Vec<u32>,
    /// Those of the failures that no earlier check has met.
    new_failures: Vec<(u32, CannotJudge)>,
}

impl Record {
    fn is_broken(&self) -> bool {
        self.legal + self.illegal == 0 && !self.failed_seeds.is_empty()
    }
}

struct Gatherer<'a> {
    supply: &'a Supply,
    request: &'a Request<'a>,
    prepared: &'a mut Prepared,
    /// One for each generator.
    records: Vec<Record>,
    gathered: Gathered,
    met: FxHashSet<Case>,
    bytes: usize,
    /// Whether a program cannot run at all.
    is_broken: bool,
}

/// Up to `wanted` inputs. What goes wrong is noted in `prepared`.
pub fn gather(
    supply: &Supply,
    request: &Request,
    wanted: usize,
    prepared: &mut Prepared,
) -> Gathered {
    (request.progress)(Progress::Generating { cases: wanted.min(MOST_INPUTS) });
    let records = supply.generators.iter().map(|_| Record::default()).collect();
    let (gathered, met, bytes, is_broken) = Default::default();
    let mut gatherer =
        Gatherer { supply, request, prepared, records, gathered, met, bytes, is_broken };
    gatherer.run(wanted);

    let Gatherer { records, mut gathered, .. } = gatherer;
    gathered.cases.truncate(wanted);
    for (maker, record) in supply.generators.iter().zip(records) {
        gathered.illegal += record.illegal;
        conclude(supply, maker, record, prepared);
    }
    if gathered.cases.is_empty() {
        prepared.fail(msg!("check-no-legal-case").into());
    }
    gathered
}

impl Gatherer<'_> {
    fn run(&mut self, wanted: usize) {
        let Request { seed, budget, .. } = *self.request;
        let makers = &self.supply.generators;
        // Inputs from the cache take no time, so where a check was cut is kept with them.
        let (store, cut) = (self.supply.store(&makers[0]), format!("cut {seed} {}", makers.len()));
        let earlier_cut: Option<usize> = store.get(&cut).and_then(|runs| runs.parse().ok());
        let (mut wave, spent_before) = (FIRST_RUNS * makers.len(), self.time_spent());
        loop {
            let runs_before = self.gathered.runs;
            self.run_wave(wave);
            let (runs, found) = (self.gathered.runs, self.gathered.cases.len());
            // Repeats and illegal inputs are made up for, unless they are most.
            let is_dry = runs >= wanted.max(2 * found);
            let is_broken = self.is_broken || self.records.iter().all(Record::is_broken);
            if found >= wanted || is_dry || is_broken {
                return;
            }
            let is_full = self.bytes >= MOST_BYTES || found >= MOST_INPUTS;
            let is_late = match earlier_cut {
                Some(cut) => runs >= cut,
                None => budget.cuts_generators(runs_before..runs, self.time_spent() - spent_before),
            };
            if budget.may_cut && (is_full || is_late) {
                store.insert(&cut, runs.to_string());
                if runs < ENOUGH_GENERATOR_RUNS {
                    let fewer = msg!("folder-fewer-inputs", made = runs, cases = budget.cases);
                    self.prepared.untested.push(Untested::some(fewer));
                }
                return;
            }
            if is_full {
                self.gathered.is_cut_short = true;
                return;
            }
            let fitting = MOST_BYTES / 4 / (self.bytes / runs + 1);
            wave = runs.min(LONGEST_WAVE).min(wanted - found).min(fitting).max(1);
        }
    }

    fn time_spent(&self) -> Duration {
        let generators = self.supply.generators.iter().map(|maker| &maker.generator.tool);
        let validator = self.supply.validator.iter().map(|validator| &validator.tool);
        generators.chain(validator).map(|tool| tool.time_spent()).sum()
    }

    fn run_wave(&mut self, length: usize) {
        let (supply, count) = (self.supply, self.records.len());
        let turn = |number| supply.turn(self.request.seed, number).expect("there is a generator");
        let make = |number: usize| {
            let (maker, seed) = turn(number);
            let is_broken = self.records[number % count].is_broken();
            if is_broken { None } else { Some((seed, supply.make(maker, Some(seed)))) }
        };
        let numbers = self.gathered.runs..self.gathered.runs + length;
        let results = self.request.for_each(numbers.clone(), make);
        self.gathered.runs = numbers.end;
        for (number, result) in numbers.zip(results) {
            if let Some((seed, made)) = result {
                self.note(number % count, seed, made);
            }
        }
    }

    fn note(&mut self, generator: usize, seed: u32, made: Result<Made, CannotJudge>) {
        let record = &mut self.records[generator];
        match made {
            Ok(Made::Legal(text)) => {
                record.legal += 1;
                self.bytes += text.len();
                let case = Text::case(text);
                if self.met.insert(case.clone()) {
                    self.gathered.cases.push(case);
                }
            }
            Ok(Made::Illegal) => record.illegal += 1,
            Ok(Made::Failed(why)) => {
                record.failed_seeds.push(seed);
                record.new_failures.extend(why.map(|why| (seed, why)));
            }
            Err(why) => {
                self.is_broken = true;
                self.prepared.fail(why);
            }
        }
    }
}

fn conclude(supply: &Supply, maker: &Maker, record: Record, prepared: &mut Prepared) {
    let file = maker.name();
    if record.legal == 0 && record.illegal > 0 {
        prepared.untested.push(Untested::some(msg!("untested-generator", file)));
    }
    if record.is_broken() {
        if let Some((_, why)) = record.new_failures.into_iter().next() {
            prepared.fail(why);
        }
    } else if let Some(&seed) = record.failed_seeds.first() {
        let count = record.failed_seeds.len();
        prepared.warnings.push(msg!("folder-failed-seeds", file, count, seed));
        for (seed, _) in record.new_failures {
            supply.give_up(maker, seed);
        }
    }
}
