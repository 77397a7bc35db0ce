use super::super::shrink::shrink;
use super::super::tester::Tester;
use super::*;
use crate::problem::{Mistake, Purpose, Rng, Scale, smallest_input};

#[test]
#[ignore = "takes over six seconds"]
fn every_case_and_every_edit_of_it_is_official() {
    for problem in built_in() {
        let (cases, rng) = (problem.inputs.cases(0), |index| Rng::new(1, Purpose::Search, index));
        let stride = if cases.may_be_slow { 160 } else { 16 };
        let fixed = cases.samples.iter().chain(cases.suite()).chain(&cases.sweep).cloned();
        let small =
            (0..300).filter_map(|index| problem.inputs.generate(&mut rng(index), Scale::Small));
        let any = (0..3000).filter_map(|index| problem.inputs.random(1, index).unwrap());
        for (index, case) in fixed.chain(small).chain(any).enumerate() {
            assert_official(problem, &case);
            assert_eq!(
                misread(problem, &case, MistakeSet::TRUE),
                problem.answer(&case).unwrap().as_printed()
            );
            if index % stride == 0 {
                let edits = problem.inputs.smaller(&case);
                let edited = (0..edits.count.min(400)).filter_map(edits.get);
                edited.for_each(|edited| assert_official(problem, &edited));
            }
        }
    }
}

#[test]
fn the_small_cases_catch_every_variant_of_every_mistake_and_random_ones_do_many_times() {
    for problem in built_in() {
        let (mistakes, cases) = (problem.mistakes.as_deref().unwrap(), problem.inputs.cases(0));
        let small: Vec<_> = cases.small.into_iter().map(|(_, it)| it).chain(cases.sweep).collect();
        let random: Vec<_> =
            (0..2000).filter_map(|index| problem.inputs.random(0, index).unwrap()).collect();
        for mistake @ &Mistake { id, variants } in mistakes.list() {
            assert!(mistakes.fix(mistake).iter().any(|line| line.starts_with(['+', '-'])), "{id}");
            for &set in variants {
                assert!(small.iter().any(|case| mistakes.shows(case, set)), "{id} {set:?}");
            }
            let count = random.iter().filter(|case| mistakes.shows(case, variants[0])).count();
            assert!(count >= 20, "{id}: {count}");
        }
    }
}

#[test]
#[ignore = "takes over six seconds"]
fn any_failing_case_shrinks_to_the_smallest_input() {
    for problem in built_in() {
        let (mistakes, cases) = (problem.mistakes.as_deref().unwrap(), &problem.inputs.cases(0));
        for (seed, mistake) in (0..).zip(mistakes.list().iter().flat_map(|it| [it; 4])) {
            let set = mistake.variants[0];
            let mut random = (0..).filter_map(|index| problem.inputs.random(seed, index).unwrap());
            let case = random.find(|case| mistakes.shows(case, set)).unwrap();
            let behaviour: Behaviour = &|case, _, _| printing(misread(problem, case, set));
            let executor = &WorkerPool::new(1, |mode| Box::new((behaviour, mode)));
            let mut tester = Tester::new(problem, cases, executor, RunMode::Warm);
            let first = tester.afresh(&[&case], Limits::default()).unwrap().remove(0);
            let budget = tester.quota(Limits::default(), usize::MAX, None);
            let small = shrink(&mut tester, budget, first, |it| !it.passes()).unwrap().seen.case;
            let least = smallest_input(problem, mistake).unwrap();
            // A format's edits may stop short of the smallest.
            let most = least.items() * if cases.may_be_slow { 3 } else { 1 };
            assert!(small.items() <= most, "{}: {small}", mistake.id);
        }
    }
}
