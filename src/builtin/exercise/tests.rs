//! What holds for every exercise.

use std::panic::catch_unwind;

use itertools::Itertools;

use super::Exercise;
use super::statement::Source;
use crate::builtin::EXERCISES;
use crate::problem::{Answer, Purpose, Rng, Scale};

/// Names all that fail, and not only the first.
fn for_each(test: fn(&Exercise)) {
    let fails = |&place: &usize| catch_unwind(|| test(&EXERCISES[place])).is_err();
    let failed = (0..EXERCISES.len()).filter(fails).map(|place| EXERCISES[place].address());
    assert_eq!(failed.collect_vec(), [""; 0]);
}

#[test]
fn the_model_answers_give_those_of_the_samples_and_the_traps() {
    for_each(|exercise| {
        let (statement, problem) = (exercise.statement, exercise.problem());
        assert!(!statement.samples.is_empty());
        let samples = statement.samples.iter().map(|sample| (sample.input, sample.answer));
        let traps = statement.traps.iter().map(|trap| (trap.input, trap.answer));
        for (input, answer) in samples.chain(traps) {
            let read = exercise.made().parts.read_one(input);
            let case = read.unwrap_or_else(|error| panic!("{input}: {error}"));
            let own = problem.answer(&case).unwrap();
            if exercise.is_function() {
                assert!(own.matches(&Answer::Returned(answer.into()), 0.0), "{input}: {own}");
            } else {
                assert_eq!(own.to_string(), answer, "{input}");
            }
        }
    });
}

#[test]
fn random_cases_and_their_shrunk_ones_read_back_and_have_answers() {
    for_each(|exercise| {
        let problem = exercise.problem();
        let random =
            |index| problem.inputs.generate(&mut Rng::new(1, Purpose::Search, index), Scale::Small);
        let cases = (0..12).filter_map(random).collect_vec();
        assert!(cases.len() >= 9, "{}: only {} cases", exercise.address(), cases.len());
        let smaller = problem.inputs.smaller(&cases[0]);
        for case in (0..smaller.count.min(12)).filter_map(&smaller.get).chain(cases.clone()) {
            for text in [case.to_string(), case.pasteable()] {
                assert_eq!(problem.case_of(&text).as_ref(), Some(&case), "{}", exercise.address());
            }
            if !matches!(exercise.statement.source, Source::Few) {
                problem.answer(&case).unwrap();
            }
        }
    });
}

#[test]
fn a_generator_mostly_keeps_the_limits() {
    for_each(|exercise| {
        let (Source::Mixed(make) | Source::Aimed(make)) = exercise.statement.source else { return };
        let made = |index| {
            let rng = &mut Rng::new(0, Purpose::Search, index);
            exercise.made().parts.aimed(make, rng, 1 + index * index)
        };
        let legal = (0..20).filter_map(made).count();
        assert!(legal >= 10, "{}: {legal} of 20", exercise.address());
    });
}

#[test]
#[ignore = "slow"]
fn every_fixed_case_has_an_answer_and_the_answers_differ() {
    for_each(|exercise| {
        let problem = exercise.problem();
        let cases = problem.inputs.cases(0);
        let heavy = cases.lazy().filter_map(|(_, make)| make().unwrap()).collect_vec();
        assert!(heavy.len() >= 2, "{}: {} large cases", exercise.address(), heavy.len());
        let all = cases.suite().chain(&cases.sweep).chain(&heavy);
        let answers = all.map(|case| problem.answer(case).unwrap().to_string()).counts();
        let commonest = answers.values().max().unwrap();
        let count: usize = answers.values().sum();
        assert!(commonest * 100 <= count * 90, "{}: {commonest} of {count}", exercise.address());
    });
}

#[test]
fn a_sample_has_the_same_features_as_a_case_within_the_gentle_limits() {
    for_each(|exercise| {
        let inputs = &exercise.problem().inputs;
        let sample = exercise.made().parts.read_one(exercise.statement.samples[0].input).unwrap();
        let made = (0..20)
            .find_map(|at| inputs.generate(&mut Rng::new(0, Purpose::Search, at), Scale::Small));
        let facts = |case: &crate::problem::Case| {
            case.features().into_iter().map(|it| it.fact).collect_vec()
        };
        assert_eq!(facts(&sample), facts(&made.unwrap()));
    });
}
