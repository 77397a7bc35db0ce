//! Names the misread rule, by experiment.
//!
//! Every single mistake and every pair starts as a candidate, and each output seen strikes out
//! those that predict another. The simplest one left is set against the rest on games where
//! they disagree, and then has to predict a few hundred new games without one miss.

use std::ops::Range;

use super::super::execution::CannotJudge;
use super::super::output::OutputKind;
use super::super::pool::{Observation, WorkerPool};
use crate::problem::cases::Cases;
use crate::problem::mistake::{Misread, Mistake, MistakeSet, combinations};
use crate::problem::rng::{Purpose, Rng};

/// Candidates that agree on this many aimed games are taken to behave the same.
const EXPERIMENT_POOL: usize = 1500;
const EXPERIMENTS_AT_ONCE: usize = 6;
/// New games on which the explanation differs from the true rules: how many are sought,
/// how many will do, and among how many games.
const TELLING_GAMES: usize = 32;
const FEWEST_TELLING_GAMES: usize = 3;
const TELLING_POOL: usize = 6000;
/// New games of any kind, to expose a second fault that no model has.
const OTHER_GAMES: usize = 160;

/// An explanation that predicted every output seen.
#[derive(Clone, Debug)]
pub struct Naming {
    pub mistakes: Vec<&'static Mistake>,
    pub mistake_set: MistakeSet,
    /// On how many different games it did.
    pub games: usize,
}

struct Candidate {
    mistakes: Vec<&'static Mistake>,
    mistake_set: MistakeSet,
}

pub fn name<G: Cases + Misread>(
    pool: &mut WorkerPool<G>,
    seed: u64,
) -> Result<Option<Naming>, CannotJudge> {
    let has_debug_prints = pool.has_seen_debug_prints();
    let is_unknown =
        |seen: &Observation<G>| has_debug_prints && seen.reply.kind == OutputKind::OutputLimit;
    let refutes = |seen: &Observation<G>, mistake_set| {
        !is_unknown(seen)
            && seen.reply.kind != OutputKind::Number(seen.game.misread_answer(mistake_set).into())
    };

    let mut candidates = candidates::<G>();
    let mut weighed = 0;
    let mut unused = (MistakeSet::TRUE, 0..EXPERIMENT_POOL);
    loop {
        // The latest evidence is the most telling, so it goes first.
        candidates.retain(|candidate| {
            !pool.evidence[weighed..].iter().rev().any(|seen| refutes(seen, candidate.mistake_set))
        });
        weighed = pool.evidence.len();
        let Some((simplest, rivals)) = candidates.split_first().filter(|_| pool.runs_left() > 0)
        else {
            return Ok(None);
        };
        let mistake_set = simplest.mistake_set;
        if unused.0 != mistake_set {
            unused = (mistake_set, 0..EXPERIMENT_POOL);
        }
        let experiments = experiments(mistake_set, rivals, &mut unused.1, seed);
        if !experiments.is_empty() {
            pool.observe(&experiments)?;
            continue;
        }

        let Some(games) = confirmation(pool, mistake_set, seed) else { return Ok(None) };
        if pool.find(&games, |seen| refutes(seen, mistake_set))?.is_none() {
            let all_ran = pool.evidence.len() == weighed + games.len();
            let predicted =
                pool.evidence.iter().filter(|seen| !is_unknown(seen)).map(|seen| &seen.game);
            let games = predicted.collect::<rustc_hash::FxHashSet<_>>().len();
            return Ok(all_ran.then(|| Naming {
                mistakes: simplest.mistakes.clone(),
                mistake_set,
                games,
            }));
        }
    }
}

/// Every model of one mistake, then of two.
fn candidates<G: Misread>() -> Vec<Candidate> {
    let singles = G::MISTAKES.iter().map(|mistake| vec![mistake]);
    let pairs = G::MISTAKES.iter().enumerate().flat_map(|(index, first)| {
        G::MISTAKES[index + 1..].iter().map(move |second| vec![first, second])
    });
    let each_variant = |mistakes: Vec<&'static Mistake>| {
        combinations(&mistakes)
            .into_iter()
            .map(move |mistake_set| Candidate { mistakes: mistakes.clone(), mistake_set })
    };
    singles.chain(pairs).flat_map(each_variant).collect()
}

/// A few games, each of which parts `mistake_set` from a rival that the earlier ones do not.
fn experiments<G: Cases + Misread>(
    mistake_set: MistakeSet,
    rivals: &[Candidate],
    pool: &mut Range<usize>,
    seed: u64,
) -> Vec<G> {
    let mut rivals: Vec<_> = rivals.iter().map(|rival| rival.mistake_set).collect();
    let mut games = Vec::new();
    while !rivals.is_empty()
        && games.len() < EXPERIMENTS_AT_ONCE
        && let Some(index) = pool.next()
    {
        // Either side's mistake may hide the difference, so games are aimed at each in turn.
        let target = if index % 2 == 0 { mistake_set } else { rivals[index / 2 % rivals.len()] };
        let game = G::probe(&mut Rng::new(seed, Purpose::Experiment, index), target);
        let (answer, before) = (game.misread_answer(mistake_set), rivals.len());
        rivals.retain(|&rival| game.misread_answer(rival) == answer);
        if rivals.len() < before {
            games.push(game);
        }
    }
    games
}

/// The new games that `mistake_set` must predict; none if too few of them set it apart from the truth.
fn confirmation<G: Cases + Misread>(
    pool: &WorkerPool<G>,
    mistake_set: MistakeSet,
    seed: u64,
) -> Option<Vec<G>> {
    let rng = |index| Rng::new(seed, Purpose::Confirm, index);
    let small = (OTHER_GAMES..TELLING_POOL).map(|index| G::generate_small(&mut rng(index)));
    let telling = small.filter(|game| game.misread_answer(mistake_set) != game.answer());
    let mut games: Vec<_> = pool.untried(telling).take(TELLING_GAMES).collect();
    if games.len() < FEWEST_TELLING_GAMES {
        return None;
    }
    let fixed = G::suite().into_iter().chain(G::extremes()).map(|(_, game)| game);
    let others = fixed.chain((0..OTHER_GAMES).map(|index| G::generate(&mut rng(index))));
    games.extend(others.map(|game| game.disguised_for(mistake_set).unwrap_or(game)));
    Some(pool.untried(games).collect())
}
