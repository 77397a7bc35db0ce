//! Cases and their features, sorted by what the program made of them.

use itertools::Itertools;

use super::super::observation::{Fault, Observation, Verdict};
use super::super::outline::{Outline, levels};
use super::super::tester::{MOST_ITEMS, Tester};
use crate::message::Message;
use crate::problem::{Case, Feature, Problem, Purpose, Rng, Scale};

/// Cases made but not run: they show how common each fact is, and supply cases to test it on.
const POOL: usize = 2400;
/// How many failing cases lend their neighbours, and how many edits of each are looked at.
const RELATIVES: usize = 6;
const EDITS: usize = 120;

/// The feature at `index` is at `level` or above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    index: usize,
    level: i64,
}

pub struct Measured {
    pub case: Case,
    levels: Vec<i64>,
}

impl Measured {
    fn new(case: Case) -> Self {
        Self { levels: levels(&case), case }
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.levels[fact.index] >= fact.level
    }

    /// How far the case is from the fact's threshold, on either side.
    pub fn distance(&self, fact: Fact) -> u64 {
        self.levels[fact.index].abs_diff(fact.level)
    }
}

pub fn count_with(fact: Fact, rows: &[Measured]) -> usize {
    rows.iter().filter(|row| row.has(fact)).count()
}

pub struct Survey<'a> {
    problem: &'a Problem,
    pub pool: Vec<Measured>,
    pub failed: Vec<Measured>,
    pub passed: Vec<Measured>,
    /// Cases that failed in another way, which may have hidden this one.
    pub unclear: Vec<Measured>,
    counterexample: Case,
    kinds: Vec<Feature>,
    /// How much of the evidence is in `failed` and `passed`.
    sorted: usize,
}

impl<'a> Survey<'a> {
    pub fn new(tester: &Tester<'a>, counterexample: Case, seed: u64) -> Self {
        let problem = tester.problem;
        let generated = (0..POOL).filter_map(|index| {
            let scale = if index % 4 == 0 { Scale::Small } else { Scale::Any };
            problem.inputs.generate(&mut Rng::new(seed, Purpose::Trigger, index), scale)
        });
        let extremes = tester.cases.extreme.iter().map(|(_, case)| case.clone());
        let pool = generated.chain(extremes).map(Measured::new).collect_vec();
        let kinds = pool.first().map(|row| row.case.features()).unwrap_or_default();
        let (failed, passed, unclear) = Default::default();
        Self { problem, pool, failed, passed, unclear, counterexample, kinds, sorted: 0 }
    }

    /// Takes in what is new in `evidence`. A case passes if it is shown to be free of `fault`.
    pub fn update(&mut self, evidence: &[Observation], fault: Fault) {
        let has_debug_prints = evidence.iter().any(|seen| seen.output.extra_output);
        for seen in &evidence[self.sorted..] {
            let rows = match seen.fault() {
                found if found == Some(fault) => &mut self.failed,
                found if fault.is_ruled_out_by(found) => &mut self.passed,
                _ if has_debug_prints && seen.logic == Verdict::OutputLimit => continue,
                _ => &mut self.unclear,
            };
            if rows.iter().all(|row| row.case != seen.case) {
                rows.push(Measured::new(seen.case.clone()));
            }
        }
        self.sorted = evidence.len();
    }

    /// For each feature, the strongest fact that every failing case has and some passing one lacks.
    pub fn shared_facts(&self) -> Vec<Fact> {
        let strongest = |index| {
            let failing = self.failed.iter().chain(&self.unclear);
            Some(Fact { index, level: failing.map(|row| row.levels[index]).min()? })
        };
        let facts = (0..self.kinds.len()).filter_map(strongest);
        facts.filter(|&fact| count_with(fact, &self.passed) < self.passed.len()).collect()
    }

    /// The fact that raises the fewest false alarms: one that is rare, and seldom passes. A
    /// threshold has been fitted to the evidence, so it must clearly beat a plain yes or no.
    pub fn best_of(&self, facts: Vec<Fact>) -> Option<Fact> {
        facts.into_iter().min_by_key(|&fact| {
            let passed = count_with(fact, &self.passed);
            let fitting = if self.kinds[fact.index].is_flag { 400 } else { 500 };
            fitting * (count_with(fact, &self.pool) + 1) * passed / (passed + self.failed.len())
        })
    }

    /// Scores a case by the facts that it shares with all the failing ones, a rare fact the more.
    pub fn resemblance(&self) -> impl Fn(&Measured) -> u32 {
        let rarity = |fact| (2 * POOL / (count_with(fact, &self.pool) + 1)).ilog2();
        let weighted =
            self.shared_facts().into_iter().map(|fact| (fact, rarity(fact))).collect_vec();
        move |row| {
            weighted.iter().filter(|&&(fact, _)| row.has(fact)).map(|(_, rarity)| rarity).sum()
        }
    }

    /// Cases one edit away from a failing one.
    pub fn neighbours(&self, fact: Fact) -> Vec<Measured> {
        let is_whole = |row: &&Measured| row.case.downcast::<Outline>().is_none();
        let relatives = self
            .failed
            .iter()
            .filter(is_whole)
            .sorted_by_key(|row| row.distance(fact))
            .collect_vec();
        let spread = relatives.len().div_ceil(RELATIVES).max(1);
        let mut relatives = relatives.iter().step_by(spread).map(|row| &row.case).collect_vec();
        if relatives.is_empty() {
            relatives.push(&self.counterexample);
        }
        let edited = relatives.into_iter().flat_map(|case| {
            let edits = self.problem.inputs.smaller(case);
            let most = EDITS.min((4 * MOST_ITEMS).div_ceil(case.items() + 1) as usize);
            (0..edits.count).step_by(edits.count.div_ceil(most).max(1)).filter_map(edits.get)
        });
        let mut neighbours = edited.map(Measured::new).collect_vec();
        Rng::new(0, Purpose::Trigger, POOL).shuffle(&mut neighbours);
        neighbours
    }

    pub fn in_words(&self, fact: Fact) -> Message {
        self.kinds[fact.index].fact.clone().with("value", fact.level.abs())
    }
}
