//! Games and their measures, sorted by what the program made of them.

use super::super::output::Fault;
use super::super::pool::Observation;
use crate::message::{Message, msg};
use crate::problem::Game;
use crate::problem::cases::Feature;
use crate::problem::rng::{Purpose, Rng};

/// Games made but not run: they show how common each fact is, and supply games to test it on.
const POOL: usize = 2400;
/// How many failing games lend their neighbours, and how many edits of each are looked at.
const RELATIVES: usize = 6;
const EDITS: usize = 120;

/// The measure at `index` is at `level` or above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    index: usize,
    level: i64,
}

pub struct Measured<G> {
    pub game: G,
    levels: Vec<i64>,
}

impl<G: Game> Measured<G> {
    fn new(game: G) -> Self {
        Self { levels: game.features().iter().map(|feature| feature.level).collect(), game }
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.levels[fact.index] >= fact.level
    }

    /// How far the game is from the fact's threshold, on either side.
    pub fn distance(&self, fact: Fact) -> u64 {
        self.levels[fact.index].abs_diff(fact.level)
    }
}

pub fn count_with<G: Game>(fact: Fact, rows: &[Measured<G>]) -> usize {
    rows.iter().filter(|row| row.has(fact)).count()
}

pub struct Survey<G> {
    pub pool: Vec<Measured<G>>,
    pub failed: Vec<Measured<G>>,
    pub passed: Vec<Measured<G>>,
    kinds: Vec<Feature>,
    /// How much of the evidence is in `failed` and `passed`.
    sorted: usize,
}

impl<G: Game> Survey<G> {
    pub fn new(seed: u64) -> Self {
        let generated = (0..POOL).map(|index| {
            let generate = if index % 4 == 0 { G::generate_small } else { G::generate };
            generate(&mut Rng::new(seed, Purpose::Trigger, index))
        });
        let extremes = G::extremes().into_iter().map(|(_, game)| game);
        let pool: Vec<_> = generated.chain(extremes).map(Measured::new).collect();
        let kinds = pool[0].game.features();
        Self { pool, failed: Vec::new(), passed: Vec::new(), kinds, sorted: 0 }
    }

    /// Takes in what is new in `evidence`. A game passes if it is shown to be free of `fault`.
    pub fn update(&mut self, evidence: &[Observation<G>], fault: Fault) {
        for seen in &evidence[self.sorted..] {
            let rows = match seen.fault() {
                found if found == Some(fault) => &mut self.failed,
                found if fault.is_ruled_out_by(found) => &mut self.passed,
                _ => continue,
            };
            if rows.iter().all(|row| row.game != seen.game) {
                rows.push(Measured::new(seen.game.clone()));
            }
        }
        self.sorted = evidence.len();
    }

    /// For each measure, the strongest fact that every failing game has and some passing one lacks.
    pub fn shared_facts(&self) -> Vec<Fact> {
        let strongest = |index| {
            Some(Fact { index, level: self.failed.iter().map(|row| row.levels[index]).min()? })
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

    /// Scores a game by the facts that it shares with all the failing ones, a rare fact the more.
    pub fn resemblance(&self) -> impl Fn(&Measured<G>) -> u32 {
        let rarity = |fact| (2 * POOL / (count_with(fact, &self.pool) + 1)).ilog2();
        let weighted: Vec<_> =
            self.shared_facts().into_iter().map(|fact| (fact, rarity(fact))).collect();
        move |row| {
            weighted.iter().filter(|&&(fact, _)| row.has(fact)).map(|(_, rarity)| rarity).sum()
        }
    }

    /// Games one edit away from a failing one.
    pub fn neighbours(&self, fact: Fact) -> Vec<Measured<G>> {
        let mut relatives: Vec<_> = self.failed.iter().collect();
        relatives.sort_by_key(|row| row.distance(fact));
        let spread = relatives.len().div_ceil(RELATIVES);
        let edited = relatives.into_iter().step_by(spread).flat_map(|row| {
            let edits = row.game.edits();
            let spread = edits.len().div_ceil(EDITS);
            edits.into_iter().step_by(spread).filter_map(|edit| row.game.edited(&edit))
        });
        let mut neighbours: Vec<_> = edited.map(Measured::new).collect();
        Rng::new(0, Purpose::Trigger, POOL).shuffle(&mut neighbours);
        neighbours
    }

    pub fn in_words(&self, fact: Fact) -> Message {
        msg!(format!("{}-fact-{}", G::NAME, self.kinds[fact.index].id), value = fact.level.abs())
    }
}
