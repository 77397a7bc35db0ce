//! Names the misread rule, by experiment.
//!
//! Every single mistake and every pair starts as a candidate, and each output seen strikes out
//! those that predict another. The simplest one left is set against the rest on cases where
//! they disagree, and then has to predict a few hundred new cases without one miss.

use std::ops::Range;

use itertools::Itertools;

use super::super::observation::Observation;
use super::super::tester::{Quota, Tester};
use super::prediction::Predictor;
use crate::problem::{
    CannotJudge, Case, Mistake, MistakeSet, Mistakes, Purpose, Rng, Scale, combinations,
};

/// Candidates that agree on this many aimed cases are taken to behave the same.
const EXPERIMENT_POOL: usize = 1500;
const EXPERIMENTS_AT_ONCE: usize = 6;
/// New cases on which the explanation differs from the true rules: how many are sought,
/// how many will do, and among how many cases.
const TELLING_CASES: usize = 32;
const FEWEST_TELLING_CASES: usize = 3;
const TELLING_POOL: usize = 6000;
/// New cases of any kind, to expose a second fault that no mistake explains.
const OTHER_CASES: usize = 160;

/// An explanation that predicted what the program does.
#[derive(Clone, Debug)]
pub struct Naming {
    pub mistakes: Vec<&'static Mistake>,
    pub set: MistakeSet,
    /// On how many different cases it did.
    pub cases: usize,
    /// It explains the case shown and most like it, and something else is wrong too.
    pub is_partial: bool,
}

struct Candidate {
    mistakes: Vec<&'static Mistake>,
    set: MistakeSet,
}

pub fn name(
    tester: &mut Tester,
    quota: &mut Quota,
    catalogue: &dyn Mistakes,
    seed: u64,
) -> Result<Option<Naming>, CannotJudge> {
    let predictor = Predictor::new(catalogue, tester);
    let refutes = |seen: &Observation, set| predictor.is_refuted(set, seen);

    let mut candidates = candidates(catalogue.list());
    let mut weighed = 0;
    let mut unused = (MistakeSet::TRUE, 0..EXPERIMENT_POOL);
    loop {
        // The latest evidence is the most telling, so it goes first.
        candidates.retain(|candidate| {
            !tester.evidence[weighed..].iter().rev().any(|seen| refutes(seen, candidate.set))
        });
        weighed = tester.evidence.len();
        let Some((simplest, others)) = candidates.split_first().filter(|_| tester.can_spend(quota))
        else {
            return Ok(None);
        };
        let set = simplest.set;
        if unused.0 != set {
            unused = (set, 0..EXPERIMENT_POOL);
        }
        let experiments = experiments(catalogue, set, others, &mut unused.1, seed);
        if !experiments.is_empty() {
            tester.observe(quota, &experiments)?;
            continue;
        }

        let Some(cases) = confirmation(tester, catalogue, set, seed) else { return Ok(None) };
        if tester.find(quota, &cases, |seen| refutes(seen, set))?.is_none() {
            let all_ran = tester.evidence.len() == weighed + cases.len();
            let predicted =
                tester.evidence.iter().filter(|seen| predictor.knows(seen)).map(|seen| &seen.case);
            let cases = predicted.collect::<rustc_hash::FxHashSet<_>>().len();
            let mistakes = simplest.mistakes.clone();
            return Ok(all_ran.then_some(Naming { mistakes, set, cases, is_partial: false }));
        }
    }
}

/// Every variant of one mistake, then of two.
fn candidates(list: &'static [Mistake]) -> Vec<Candidate> {
    let singles = list.iter().map(|mistake| vec![mistake]);
    let pairs = list
        .iter()
        .enumerate()
        .flat_map(|(index, first)| list[index + 1..].iter().map(move |second| vec![first, second]));
    let each_variant = |mistakes: Vec<&'static Mistake>| {
        combinations(&mistakes)
            .into_iter()
            .map(move |set| Candidate { mistakes: mistakes.clone(), set })
    };
    singles.chain(pairs).flat_map(each_variant).collect()
}

/// A few cases, each of which tells `set` from another that the earlier ones do not.
fn experiments(
    catalogue: &dyn Mistakes,
    set: MistakeSet,
    others: &[Candidate],
    pool: &mut Range<usize>,
    seed: u64,
) -> Vec<Case> {
    let mut others = others.iter().map(|other| other.set).collect_vec();
    let mut cases = Vec::new();
    while !others.is_empty()
        && cases.len() < EXPERIMENTS_AT_ONCE
        && let Some(index) = pool.next()
    {
        // Either side's mistake may hide the difference, so cases are aimed at each in turn.
        let target = if index % 2 == 0 { set } else { others[index / 2 % others.len()] };
        let case = catalogue.probe(&mut Rng::new(seed, Purpose::Experiment, index), target);
        let (answer, before) = (catalogue.misread_answer(&case, set), others.len());
        others.retain(|&other| catalogue.misread_answer(&case, other) == answer);
        if others.len() < before {
            cases.push(case);
        }
    }
    cases
}

/// The new cases that `set` must predict; none if too few of them set it apart from the truth.
fn confirmation(
    tester: &Tester,
    catalogue: &dyn Mistakes,
    set: MistakeSet,
    seed: u64,
) -> Option<Vec<Case>> {
    let random = |index, scale| {
        tester.problem.inputs.generate(&mut Rng::new(seed, Purpose::Confirm, index), scale)
    };
    let small = (OTHER_CASES..TELLING_POOL).filter_map(|index| random(index, Scale::Small));
    let telling = small.filter(|case| catalogue.shows(case, set));
    let mut cases = tester.untried(telling).take(TELLING_CASES).collect_vec();
    if cases.len() < FEWEST_TELLING_CASES {
        return None;
    }
    let others = (0..OTHER_CASES).filter_map(|index| random(index, Scale::Any));
    let others = tester.cases.suite().cloned().chain(others);
    cases.extend(others.map(|case| catalogue.disguised_for(&case, set).unwrap_or(case)));
    Some(tester.untried(cases).collect())
}
