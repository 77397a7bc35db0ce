use std::hash::BuildHasher;

use super::super::diagnose::{Diagnosis, ErrorPattern, Trigger};
use super::*;
use crate::problem::{Mistake, Purpose, Rng, combinations};

fn diagnosis<T: ToString>(
    problem: &Problem,
    seed: u64,
    answer: impl Fn(&Case) -> T + Sync,
) -> (Diagnosis, Option<ErrorPattern>) {
    let finding = checked_answering(problem, seed, answer);
    let pattern = finding.error_pattern();
    (finding.counterexample.unwrap().diagnosis.unwrap(), pattern)
}

/// Cases from a seed that no check here uses, as they are and as each set would need them.
fn behave_the_same(problem: &Problem, one: MistakeSet, other: MistakeSet) -> bool {
    let (mistakes, rng) =
        (problem.mistakes.as_deref().unwrap(), |at| Rng::new(u64::MAX, Purpose::Search, at));
    let probes =
        (0..2000).flat_map(|index| [one, other].map(|set| mistakes.probe(&mut rng(index), set)));
    let mut cases =
        probes.chain((0..300).filter_map(|index| problem.inputs.random(u64::MAX, index).unwrap()));
    cases.all(|case| misread(problem, &case, one) == misread(problem, &case, other))
}

fn is_one_in(count: u64, case: &Case) -> bool {
    (rustc_hash::FxBuildHasher.hash_one(case.to_string()) >> 20).is_multiple_of(count)
}

#[test]
#[ignore = "takes over six seconds"]
fn every_single_mistake_is_named_as_itself() {
    for problem in built_in() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        for (seed, mistake) in (0..).zip(mistakes.list()) {
            for &set in mistake.variants {
                let naming =
                    diagnosis(problem, seed, |case: &Case| misread(problem, case, set)).0.naming;
                let naming = naming.unwrap_or_else(|| panic!("{} {set:?} has no name", mistake.id));
                assert_eq!(naming.mistakes, [mistake]);
                assert!(naming.cases >= 150, "{}: {}", mistake.id, naming.cases);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_pair_is_named_as_itself_or_as_something_that_behaves_the_same() {
    for problem in built_in() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        let mut faults = Vec::new();
        for (index, first) in mistakes.list().iter().enumerate() {
            for (seed, second) in (0..).zip(&mistakes.list()[index + 1..]) {
                let variants = combinations(&[first, second]);
                let set = variants[seed as usize % variants.len()];
                let finding =
                    checked_answering(problem, seed, |case: &Case| misread(problem, case, set));
                let naming = finding.counterexample.as_ref().and_then(|failure| failure.naming());
                let named = naming.map_or(MistakeSet::TRUE, |naming| naming.set);
                let is_itself = naming.is_some_and(|naming| naming.mistakes == [first, second]);
                if !is_itself && !behave_the_same(problem, set, named) {
                    let ids = |mistakes: &[&Mistake]| {
                        mistakes.iter().map(|mistake| mistake.id).collect::<Vec<_>>()
                    };
                    faults
                        .push((ids(&[first, second]), naming.map(|naming| ids(&naming.mistakes))));
                }
            }
        }
        assert_eq!(faults, []);
    }
}

#[test]
fn a_program_that_fits_a_variant_on_most_cases_is_said_to_have_another_fault() {
    for problem in tailored() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        let (mut named, mut shown) = (0, 0);
        for (seed, mistake) in (0..).zip(mistakes.list()) {
            let answer = |case: &Case| {
                let number: i128 = misread(problem, case, mistake.variants[0]).parse().unwrap();
                number + i128::from(is_one_in(30, case))
            };
            let found = checked_answering(problem, seed, answer).counterexample.unwrap();
            let naming = found.naming();
            assert!(naming.is_none_or(|it| it.is_partial), "{}", mistake.id);
            // The smallest failure may be one of the other fault's.
            shown += usize::from(!is_one_in(30, &found.result.seen.case));
            named += usize::from(naming.is_some_and(|it| it.mistakes == [mistake]));
        }
        assert!(shown > 0 && 3 * named >= 2 * shown, "{named} of {shown}");
    }
}

#[test]
fn of_three_mistakes_only_those_that_the_program_makes_are_named() {
    let (mut named, mut tried) = (0, 0);
    for problem in built_in() {
        let list = problem.mistakes.as_deref().unwrap().list();
        for (seed, three) in (0..).zip(list.chunks_exact(3).take(2)) {
            let set = combinations(&three.iter().collect::<Vec<_>>())[0];
            let finding = checked_answering(problem, seed, |it: &Case| misread(problem, it, set));
            let naming = finding.counterexample.as_ref().and_then(|found| found.naming());
            if let Some(naming) = naming.filter(|it| it.is_partial) {
                let is_made = |mistake: &&Mistake| three.contains(mistake);
                assert!(naming.mistakes.iter().all(is_made), "{naming:?} for {three:?}");
            }
            (named, tried) = (named + usize::from(naming.is_some()), tried + 1);
        }
    }
    assert!(3 * named >= 2 * tried, "{named} of {tried}");
}

#[test]
fn a_program_that_always_answers_0_gets_no_partial_name() {
    for problem in built_in() {
        let naming = diagnosis(problem, 0, |_: &Case| 0).0.naming;
        assert!(naming.as_ref().is_none_or(|it| !it.is_partial), "{naming:?}");
    }
}

#[test]
fn failures_that_fall_at_random_get_no_trigger() {
    for problem in tailored() {
        for (seed, one_in) in (0..).zip([2, 3, 5, 10, 20, 50, 100, 300]) {
            let (found, _) = diagnosis(problem, seed, |case: &Case| {
                right(problem, case) + i128::from(is_one_in(one_in, case))
            });
            assert!(found.naming.is_none());
            assert_eq!(found.trigger, None, "one in {one_in}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_failure_that_follows_a_fact_gets_a_trigger_that_is_true() {
    for problem in tailored() {
        let cases: Vec<Case> =
            (0..400).filter_map(|index| problem.inputs.random(u64::MAX, index).unwrap()).collect();
        let mut faults = Vec::new();
        for (index, feature) in cases[0].features().into_iter().enumerate() {
            let level_of = |case: &Case| case.features()[index].level;
            let mut levels: Vec<_> = cases.iter().map(level_of).collect();
            levels.sort_unstable();
            let level = levels[levels.len() * 9 / 10].max(levels[0] + 1);
            let answer =
                |case: &Case| right(problem, case) + 7 * i128::from(level_of(case) >= level);
            let (found, pattern) = diagnosis(problem, index as u64, answer);
            assert!(
                found.naming.is_none()
                    && pattern.is_none_or(|error_pattern| error_pattern == ErrorPattern::By(7))
            );
            let expected = feature.fact.clone().with("value", level.abs());
            for lang in [crate::Lang::En, crate::Lang::Ko] {
                assert!(!expected.render(lang).contains("-fact-"));
            }
            match found.trigger {
                Some(Trigger::When { fact, failed, with, .. })
                    if fact == expected && failed == with => {}
                other => faults.push(format!("{expected:?}: {other:?}")),
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}

#[test]
fn a_crash_gets_its_trigger_even_if_every_other_answer_is_wrong() {
    for problem in tailored() {
        let cases = problem.inputs.cases(0);
        let crashes = |case: &Case| case.features()[0].level > 0;
        let finding = checked(problem, USUAL, &|case: &Case, _, _| match crashes(case) {
            true => ending(Ending::Crashed(crate::message::msg!("cause-folder")), ""),
            false => printing(right(problem, case) + i128::from(!cases.samples.contains(case))),
        });
        let trigger = finding.counterexample.unwrap().diagnosis.unwrap().trigger;
        assert!(
            matches!(trigger, Some(Trigger::When { failed, with, .. }) if failed == with),
            "{trigger:?}"
        );
    }
}

#[test]
fn a_program_that_is_never_right_is_said_to_be() {
    for problem in tailored() {
        let (found, pattern) = diagnosis(problem, 0, |case: &Case| right(problem, case) + 7);
        assert!(matches!(found.trigger, Some(Trigger::Always { cases: 50.. })), "{found:?}");
        assert_eq!(pattern, Some(ErrorPattern::By(7)));
    }
}
