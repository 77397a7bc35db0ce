//! Runs a problem's generators for a check, on every core.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{panic, thread};

use rustc_hash::FxHashSet;

use crate::catalog::supply::{Made, Maker, Supply};
use crate::engine::check::Progress;
use crate::engine::untested::Untested;
use crate::format::plain::Text;
use crate::message::{Message, msg};
use crate::problem::{CannotJudge, Case};

/// What is held at once. A longer search makes its other inputs as it goes.
const MOST_INPUTS: usize = 20_000;
const MOST_BYTES: usize = 32 << 20;
/// Where a check may hurry, the generators get the first time once they have run this often, and
/// the second in any case.
const ENOUGH_RUNS: usize = 500;
const TIMES: [Duration; 2] = [Duration::from_secs(4), Duration::from_secs(20)];
/// How often each generator is run before anything is concluded of it.
const FIRST_RUNS: usize = 6;
const LONGEST_WAVE: usize = 128;

/// What a check asks of a problem.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub seed: u64,
    pub count: usize,
    /// Whether slow generators may stop before `count`.
    pub may_hurry: bool,
    pub jobs: usize,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

#[derive(Default)]
pub struct Gathered {
    /// Legal, and each once.
    pub cases: Vec<Case>,
    pub made: usize,
    pub illegal: usize,
    pub is_cut_short: bool,
    pub setback: Option<CannotJudge>,
    pub warnings: Vec<Message>,
    pub untested: Vec<Untested>,
}

/// What came of one generator's runs.
#[derive(Default)]
struct Record {
    has_printed: bool,
    has_legal: bool,
    /// The seeds on which it failed, and why if that is news.
    failures: Vec<(u32, Option<CannotJudge>)>,
}

impl Record {
    fn is_broken(&self) -> bool {
        !self.has_printed && !self.failures.is_empty()
    }
}

pub fn gather(supply: &Supply, order: &Order) -> Gathered {
    let (makers, began) = (&supply.generators, Instant::now());
    // A check that stopped for the clock is repeated as it was, from the cache.
    let (store, stop) = (supply.store(&makers[0]), format!("stop {} {}", order.seed, makers.len()));
    let stopped = store.get(&stop).and_then(|it| it.parse().ok()).filter(|_| order.may_hurry);
    let turn = |number| supply.turn(order.seed, number).expect("there is a generator");
    let mut records: Vec<_> = makers.iter().map(|_| Record::default()).collect();
    let (mut all, mut met, mut bytes) = (Gathered::default(), FxHashSet::default(), 0);
    let mut wave = FIRST_RUNS * makers.len();
    (order.progress)(Progress::Generating { cases: order.count.min(MOST_INPUTS) });
    loop {
        let numbers = all.made..all.made + wave;
        let make = |number: usize| {
            let (maker, seed) = turn(number);
            (!records[number % makers.len()].is_broken()).then(|| supply.make(maker, Some(seed)))
        };
        for (number, made) in numbers.clone().zip(in_parallel(order, numbers.clone(), make)) {
            let record = &mut records[number % makers.len()];
            record.has_printed |= matches!(made, Some(Ok(Made::Legal(_) | Made::Illegal)));
            match made {
                Some(Ok(Made::Legal(text))) => {
                    record.has_legal = true;
                    bytes += text.len();
                    all.cases.extend(Some(Text::case(text)).filter(|it| met.insert(it.clone())));
                }
                Some(Ok(Made::Illegal)) => all.illegal += 1,
                Some(Ok(Made::Failed(why))) => record.failures.push((turn(number).1, why)),
                Some(Err(why)) => _ = all.setback.get_or_insert(why),
                None => {}
            }
        }
        all.made = numbers.end;

        // Repeats and illegal inputs are made up for, unless they are most.
        let missing = order.count.saturating_sub(all.cases.len());
        let is_dry = all.made >= order.count.max(2 * all.cases.len());
        let is_broken = all.setback.is_some() || records.iter().all(Record::is_broken);
        if missing == 0 || is_dry || is_broken {
            break;
        }
        let is_late = began.elapsed() > TIMES[usize::from(all.made < ENOUGH_RUNS)];
        let is_full = bytes >= MOST_BYTES || all.cases.len() >= MOST_INPUTS;
        if order.may_hurry && (is_full || stopped.map_or(is_late, |made| all.made >= made)) {
            store.insert(&stop, all.made.to_string());
            let (made, cases) = (all.made, order.count.next_multiple_of(100));
            if made < ENOUGH_RUNS {
                all.untested.push(Untested::some(msg!(
                    "folder-fewer-inputs",
                    made = made,
                    cases = cases
                )));
            }
            break;
        } else if is_full {
            all.is_cut_short = true;
            break;
        }
        let fitting = MOST_BYTES / 4 / (bytes / all.made + 1);
        wave = all.made.min(LONGEST_WAVE).min(missing).min(fitting).max(1);
    }
    all.cases.truncate(order.count);
    makers.iter().zip(records).for_each(|(maker, record)| all.conclude(supply, maker, record));
    if all.cases.is_empty() {
        all.setback.get_or_insert(msg!("check-no-legal-case").into());
    }
    all
}

impl Gathered {
    fn conclude(&mut self, supply: &Supply, maker: &Maker, record: Record) {
        if record.has_printed && !record.has_legal {
            let file = &maker.generator.0.file.source.name;
            self.untested.push(Untested::some(msg!("untested-generator", file = file)));
        }
        if record.is_broken() {
            let why = record.failures.into_iter().find_map(|(_, why)| why);
            self.setback = self.setback.take().or(why);
        } else if let Some(&(seed, _)) = record.failures.first() {
            let (file, count) = (&maker.generator.0.file.source.name, record.failures.len());
            self.warnings.push(msg!(
                "folder-failed-seeds",
                file = file,
                count = count,
                seed = seed
            ));
            let news = record.failures.iter().filter(|(_, why)| why.is_some());
            news.for_each(|&(seed, _)| supply.give_up(maker, seed));
        }
    }
}

/// The results in the order of their numbers.
pub fn in_parallel<T: Send>(
    order: &Order,
    numbers: Range<usize>,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(numbers.start);
    let share = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let done = taken.take_while(|&number| number < numbers.end).map(|it| (it, work(it)));
        done.inspect(|_| (order.progress)(Progress::Step)).collect::<Vec<_>>()
    };
    let mut done = thread::scope(|scope| {
        let others: Vec<_> =
            (1..order.jobs.min(numbers.len())).map(|_| scope.spawn(share)).collect();
        let mut done = share();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, result)| result).collect()
}
