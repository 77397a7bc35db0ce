//! Names the mistake behind one case, in a program that has other faults too.
//!
//! Many mistakes give the same answer to one small case, so the choice is made on the simplest
//! cases together, where the other faults show least. The chosen one must then hold on new cases.

use std::cmp::Reverse;

use itertools::Itertools;

use super::super::observation::Observation;
use super::super::tester::{Quota, Tester};
use super::naming::Naming;
use super::prediction::Predictor;
use crate::problem::{CannotJudge, Case, Mistake, MistakeSet, Purpose, Rng};

/// On so many of the simplest cases that have run, the guesses are compared.
const SIMPLEST: usize = 120;
const MOST_GUESSES: usize = 4;
const RIVALS: usize = 8;
/// New cases that a mistake changes: how many run, and how many must. As many others run too.
const TELLING_CASES: usize = 20;
const FEWEST_CASES: usize = 8;
/// They are the smallest of so many that are found, among so many that are looked at.
const FOUND: usize = 3 * TELLING_CASES;
const POOL: usize = 4000;

/// One way of making one mistake.
#[derive(Clone, Copy, PartialEq)]
struct Variant {
    mistake: &'static Mistake,
    set: MistakeSet,
}

#[derive(Clone, PartialEq)]
struct Guess {
    /// What the case shown needs.
    named: Vec<Variant>,
    /// Other mistakes, which that case does not show.
    beside: MistakeSet,
}

impl Guess {
    fn without(&self, left_out: Option<Variant>) -> MistakeSet {
        let kept = self.named.iter().filter(|&&it| Some(it) != left_out);
        kept.fold(self.beside, |set, it| set.and(it.set))
    }

    fn whole(&self) -> MistakeSet {
        self.without(None)
    }
}

pub fn name(
    tester: &mut Tester,
    quota: &mut Quota,
    predictor: Predictor,
    case: &Case,
    seed: u64,
) -> Result<Option<Naming>, CannotJudge> {
    let Some(shown) = tester.recall(case).filter(|seen| predictor.knows(seen)).cloned() else {
        return Ok(None);
    };
    let guesses = guesses(predictor, &shown);
    let first_new = tester.evidence.len();
    let (mut upheld, mut failed) = (None, Vec::new());
    for _ in 0..MOST_GUESSES {
        let leaders = leaders(&guesses, predictor, &tester.evidence, first_new, &shown);
        // Where a leader does as well without some mistake, that is not known to be made.
        let is_needed = |variant: &Variant| leaders.iter().all(|it| it.whole().has(variant.set));
        let sure = leaders.iter().find(|it| it.named.iter().all(is_needed));
        let Some(best) = sure.or(leaders.first()).cloned() else { break };
        // The new cases may have put a rival ahead, which then has to hold too.
        if upheld.as_ref() == Some(&best.named) {
            return Ok(sure.and_then(|_| naming(best, predictor, &tester.evidence)));
        }
        // One that predicts less than a guess that did not hold only resembles the mistake.
        if failed.contains(&best.named) {
            break;
        } else if holds(tester, quota, predictor, &best, seed)? {
            upheld = Some(best.named);
        } else {
            failed.push(best.named);
        }
    }
    Ok(None)
}

/// Each mistake and each pair that gives the answer shown, the single ones first.
fn guesses(predictor: Predictor, shown: &Observation) -> Vec<Guess> {
    let variants_of = |mistake: &'static Mistake| {
        mistake.variants.iter().map(move |&set| Variant { mistake, set })
    };
    let variants = predictor.catalogue.list().iter().flat_map(variants_of).collect_vec();
    let fits = |variant: &Variant| predictor.predicts(variant.set, shown);
    let alone = |&variant: &Variant| Guess { named: vec![variant], beside: MistakeSet::TRUE };
    let mut guesses = variants.iter().filter(|it| fits(it)).map(alone).collect_vec();
    for [one, other] in variants.iter().array_combinations() {
        if one.mistake == other.mistake || !predictor.predicts(one.set.and(other.set), shown) {
            continue;
        }
        guesses.push(if fits(one) {
            Guess { beside: other.set, ..alone(one) }
        } else if fits(other) {
            Guess { beside: one.set, ..alone(other) }
        } else {
            Guess { named: vec![*one, *other], beside: MistakeSet::TRUE }
        });
    }
    guesses
}

/// The guesses that predict most of the simplest cases, and of those from `first_new` on.
fn leaders(
    guesses: &[Guess],
    predictor: Predictor,
    evidence: &[Observation],
    first_new: usize,
    shown: &Observation,
) -> Vec<Guess> {
    let (old, new) = evidence.split_at(first_new);
    let known = old.iter().filter(|seen| predictor.knows(seen));
    let simplest = known.sorted_by_cached_key(|seen| seen.case.size_rank()).take(SIMPLEST);
    let all = simplest.chain(new.iter().filter(|seen| predictor.knows(seen))).collect_vec();
    let hits =
        |guess: &Guess| all.iter().filter(|it| predictor.predicts(guess.whole(), it)).count();
    let ranked = guesses.iter().sorted_by_cached_key(|guess| Reverse(hits(guess)));
    let rivals = ranked.unique_by(|guess| guess.named.iter().map(|it| it.mistake.id).collect_vec());
    let rivals = rivals.take(RIVALS).cloned().collect_vec();
    // Two mistakes together may pass for a third, so each rival gets one more beside it.
    let sets = predictor.catalogue.list().iter().flat_map(|it| it.variants);
    let widened = rivals
        .iter()
        .cartesian_product(sets)
        .map(|(guess, &set)| Guess { beside: guess.beside.and(set), ..guess.clone() });
    let widened = widened.filter(|guess| predictor.predicts(guess.whole(), shown));
    rivals.iter().cloned().chain(widened).max_set_by_key(hits)
}

/// Whether each named mistake shows on new cases where it should.
fn holds(
    tester: &mut Tester,
    quota: &mut Quota,
    predictor: Predictor,
    guess: &Guess,
    seed: u64,
) -> Result<bool, CannotJudge> {
    let (catalogue, whole) = (predictor.catalogue, guess.whole());
    for &variant in &guess.named {
        let rest = guess.without(Some(variant));
        let tells = |case: &Case| {
            catalogue.misread_answer(case, whole) != catalogue.misread_answer(case, rest)
        };
        let probe = |index| catalogue.probe(&mut Rng::new(seed, Purpose::Confirm, index), whole);
        let telling = tester.untried((0..POOL).map(probe).filter(tells)).take(FOUND);
        let telling = telling.sorted_by_cached_key(|case| case.size_rank()).take(TELLING_CASES);
        let others = tester.untried((0..FOUND).map(probe).filter(|case| !tells(case)));
        let cases = telling.chain(others.take(TELLING_CASES)).collect_vec();

        let seen = tester.observe(quota, &cases)?.iter();
        let seen = seen.filter(|it| predictor.knows(it)).collect_vec();
        let telling = seen.iter().filter(|it| tells(&it.case)).collect_vec();
        let count = |set| telling.iter().filter(|it| predictor.predicts(set, it)).count();
        // Another fault may hide the mistake, but seldom undoes it.
        let shows = 5 * count(whole) >= 3 * telling.len() && 10 * count(rest) <= telling.len();
        if telling.len() < FEWEST_CASES || !shows || !beats_a_constant(predictor, whole, &seen) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A program that nearly always answers 0 fits any mistake that makes the answer 0.
fn beats_a_constant(predictor: Predictor, set: MistakeSet, seen: &[&Observation]) -> bool {
    let frequency =
        |it: &&&Observation| seen.iter().filter(|other| other.output == it.output).count();
    let Some(commonest) = seen.iter().max_by_key(frequency) else { return false };
    let predicts_another = |it: &&&Observation| {
        !predictor.predicts(set, &Observation { case: it.case.clone(), ..(*commonest).clone() })
    };
    let others = seen.iter().filter(predicts_another).collect_vec();
    let hits = others.iter().filter(|it| predictor.predicts(set, it)).count();
    2 * hits >= others.len().max(FEWEST_CASES)
}

/// None if nothing shows that something else is wrong.
fn naming(guess: Guess, predictor: Predictor, evidence: &[Observation]) -> Option<Naming> {
    let mistakes = guess.named.iter().map(|it| it.mistake).collect();
    let set = Guess { beside: MistakeSet::TRUE, ..guess }.whole();
    let failed = evidence.iter().filter(|seen| predictor.knows(seen) && seen.fault().is_some());
    let cases =
        failed.filter(|seen| predictor.predicts(set, seen)).unique_by(|it| &it.case).count();
    let is_partial = evidence.iter().any(|seen| predictor.is_refuted(set, seen));
    is_partial.then_some(Naming { mistakes, set, cases, is_partial })
}
