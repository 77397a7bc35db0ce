//! Finds the simplest fact that all failing games share and the passing ones lack.
//!
//! Among dozens of facts one will fit any evidence by luck. So a fact is only a guess until it
//! has held on games that had no part in choosing it: no failure without it, and too many with
//! it for chance.

use super::super::lab::{Lab, Sighting};
use super::super::reply::Fault;
use super::super::run::CannotJudge;
use crate::game::Game;
use crate::game::dice::{Dice, Purpose};
use crate::game::trial::Measure;
use crate::message::{Message, msg};

/// Games made but not run, from which to choose those with a fact and those without.
const POOL: usize = 2400;
/// How many failing games lend their neighbours, and how many edits of each are looked at.
const RELATIVES: usize = 6;
const EDITS: usize = 120;
/// The largest chance at which a split of the failures is not put down to luck.
const LUCK: f64 = 0.002;

/// When the program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// On every game tried.
    Always { games: usize },
    /// On `failed` of the `with` games that have the fact, and none of the `without` others.
    When { fact: Message, failed: usize, with: usize, without: usize },
}

/// How many games each step runs. Fewer when every failure has to run into a limit.
struct Effort {
    survey: usize,
    with: usize,
    without: usize,
    last_word: usize,
}

/// The measure at `index` is at `level` or above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fact {
    index: usize,
    level: i64,
}

struct Measured<G> {
    game: G,
    levels: Vec<i64>,
}

impl<G: Game> Measured<G> {
    fn new(game: G) -> Self {
        Self { levels: game.measures().iter().map(|measure| measure.level).collect(), game }
    }

    fn has(&self, fact: Fact) -> bool {
        self.levels[fact.index] >= fact.level
    }
}

struct Inquiry<'a, 'b, G> {
    lab: &'a mut Lab<'b, G>,
    fault: Fault,
    effort: Effort,
    kinds: Vec<Measure>,
    failed: Vec<Measured<G>>,
    passed: Vec<Measured<G>>,
    /// How much of the lab's evidence is in `failed` and `passed`.
    weighed: usize,
}

pub fn find<G: Game>(
    lab: &mut Lab<G>,
    fault: Fault,
    seed: u64,
) -> Result<Option<Trigger>, CannotJudge> {
    let effort = match fault {
        Fault::Runaway => Effort { survey: 10, with: 8, without: 16, last_word: 32 },
        _ => Effort { survey: 64, with: 20, without: 20, last_word: 128 },
    };
    let pool = (0..POOL).map(|index| {
        let generate = if index % 4 == 0 { G::generate_small } else { G::generate };
        generate(&mut Dice::new(seed, Purpose::Trigger, index))
    });
    let pool: Vec<_> =
        pool.chain(G::extremes().into_iter().map(|(_, game)| game)).map(Measured::new).collect();
    let kinds = pool[0].game.measures();
    let mut inquiry =
        Inquiry { lab, fault, effort, kinds, failed: Vec::new(), passed: Vec::new(), weighed: 0 };

    let survey = inquiry.untried(pool.iter(), inquiry.effort.survey);
    inquiry.lab.observe(&survey)?;
    inquiry.weigh();
    if inquiry.passed.is_empty() {
        let all_alike = inquiry.lab.evidence.iter().all(|seen| seen.fault() == Some(fault));
        return Ok((all_alike && inquiry.failed.len() >= survey.len())
            .then_some(Trigger::Always { games: inquiry.failed.len() }));
    }

    let mut tested = Vec::new();
    let mut upheld = Vec::new();
    while let Some(fact) =
        inquiry.best_of(inquiry.necessary_facts()).filter(|fact| !tested.contains(fact))
    {
        tested.push(fact);
        if inquiry.holds(fact, &pool)? {
            upheld.push(fact);
        }
        inquiry.weigh();
    }
    upheld.retain(|&fact| inquiry.failed.iter().all(|row| row.has(fact)));
    Ok(inquiry.best_of(upheld).map(|fact| inquiry.trigger(fact)))
}

impl<G: Game> Inquiry<'_, '_, G> {
    /// Sorts new evidence into failed and passed. A failure of another kind says nothing.
    fn weigh(&mut self) {
        for seen in &self.lab.evidence[self.weighed..] {
            let rows = match seen.fault() {
                None => &mut self.passed,
                Some(fault) if fault == self.fault => &mut self.failed,
                Some(_) => continue,
            };
            if rows.iter().all(|row| row.game != seen.game) {
                rows.push(Measured::new(seen.game.clone()));
            }
        }
        self.weighed = self.lab.evidence.len();
    }

    /// For each measure, the strongest fact that every failing game has and some passing one lacks.
    fn necessary_facts(&self) -> Vec<Fact> {
        let strongest = |index| {
            Some(Fact { index, level: self.failed.iter().map(|row| row.levels[index]).min()? })
        };
        let facts = (0..self.kinds.len()).filter_map(strongest);
        facts.filter(|&fact| self.passed.iter().any(|row| !row.has(fact))).collect()
    }

    /// The fact that the fewest passing games have. A threshold has been fitted to the
    /// evidence, so it must do clearly better than a plain yes or no.
    fn best_of(&self, facts: Vec<Fact>) -> Option<Fact> {
        facts.into_iter().min_by_key(|&fact| {
            let passing = self.passed.iter().filter(|row| row.has(fact)).count();
            passing * if self.kinds[fact.index].is_flag { 4 } else { 5 }
        })
    }

    /// Tests the fact on new games: unrelated ones, and ones an edit away from a failing game.
    fn holds(&mut self, fact: Fact, pool: &[Measured<G>]) -> Result<bool, CannotJudge> {
        let neighbours = self.neighbours(fact);
        let mut beats_luck = false;
        for games in [pool, &neighbours] {
            let (with, without): (Vec<_>, Vec<_>) = games.iter().partition(|row| row.has(fact));
            let without = self.near_and_far(without, fact, self.effort.without);
            if !self.all_pass(&without)? {
                return Ok(false);
            }
            let with = self.near_and_far(with, fact, self.effort.with);
            if !beats_luck {
                let seen = self.lab.observe(&with)?;
                let failed = seen.iter().filter(|seen| seen.fault() == Some(self.fault)).count();
                beats_luck = chance_of_split(failed, seen.len(), without.len()) < LUCK;
            }
        }
        self.weigh();
        if !beats_luck || self.best_of(self.necessary_facts()) != Some(fact) {
            return Ok(beats_luck);
        }
        // A rare failure elsewhere would make "only when" false, so what is left goes on seeking one.
        let rest = self.untried(pool.iter().filter(|row| !row.has(fact)), self.effort.last_word);
        let fault = self.fault;
        Ok(self.lab.find(&rest, |seen| seen.fault() == Some(fault))?.is_none())
    }

    fn all_pass(&mut self, games: &[G]) -> Result<bool, CannotJudge> {
        let (before, fault) = (self.lab.evidence.len(), self.fault);
        let failure = self.lab.find(games, |seen: &Sighting<G>| seen.fault() == Some(fault))?;
        Ok(failure.is_none() && self.lab.evidence.len() == before + games.len())
    }

    fn neighbours(&self, fact: Fact) -> Vec<Measured<G>> {
        let mut relatives: Vec<_> = self.failed.iter().collect();
        relatives.sort_by_key(|row| row.levels[fact.index]);
        let spread = relatives.len().div_ceil(RELATIVES);
        let edited = relatives.into_iter().step_by(spread).flat_map(|row| {
            let edits = row.game.edits();
            let spread = edits.len().div_ceil(EDITS);
            edits.into_iter().step_by(spread).filter_map(|edit| row.game.edited(&edit))
        });
        let mut neighbours: Vec<_> = edited.map(Measured::new).collect();
        Dice::new(0, Purpose::Trigger, POOL).shuffle(&mut neighbours);
        neighbours
    }

    /// `count` untried games: half as they come, then half from nearest the fact's threshold.
    fn near_and_far(&self, mut rows: Vec<&Measured<G>>, fact: Fact, count: usize) -> Vec<G> {
        let mut games = self.untried(rows.iter().copied(), count / 2);
        rows.sort_by_key(|row| row.levels[fact.index].abs_diff(fact.level));
        let mut near = self.untried(
            rows.into_iter().filter(|row| !games.contains(&row.game)),
            count - games.len(),
        );
        // The furthest first: if it fails, the threshold moves the most.
        near.reverse();
        games.append(&mut near);
        games
    }

    fn untried<'r>(&self, rows: impl Iterator<Item = &'r Measured<G>>, count: usize) -> Vec<G> {
        self.lab.untried(rows.map(|row| row.game.clone())).take(count).collect()
    }

    fn trigger(&self, fact: Fact) -> Trigger {
        let id = self.kinds[fact.index].id;
        let passed_with = self.passed.iter().filter(|row| row.has(fact)).count();
        Trigger::When {
            fact: msg!(format!("{}-fact-{id}", G::NAME), value = fact.level.abs()),
            failed: self.failed.len(),
            with: self.failed.len() + passed_with,
            without: self.passed.len() - passed_with,
        }
    }
}

/// The chance that `failed` failures, falling anywhere, all fall among the `with` games.
fn chance_of_split(failed: usize, with: usize, without: usize) -> f64 {
    (0..failed).map(|taken| (with - taken) as f64 / (with + without - taken) as f64).product()
}
