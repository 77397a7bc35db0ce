//! A slow program gets the same cases on any machine.

use super::*;

fn slow(problem: &Problem, jobs: usize, time: impl Fn(&Case) -> Duration + Sync) -> Finding {
    checked(problem, (0, jobs, RunMode::Warm), &|case, _, _| Execution {
        time_spent: time(case),
        ..printing(right(problem, case))
    })
}

#[test]
fn a_cut_search_is_the_same_for_any_jobs_and_says_so() {
    for problem in tailored() {
        let findings = [(1, 250), (16, 250), (3, 270)]
            .map(|(jobs, millis)| slow(problem, jobs, |_| Duration::from_millis(millis)));
        let tried = |finding: &Finding| {
            Vec::from_iter(finding.evidence.iter().map(|seen| seen.case.clone()))
        };
        for finding in &findings {
            assert_eq!(finding.untested.len(), 1);
            assert_eq!((finding.cases, tried(finding)), (findings[0].cases, tried(&findings[0])));
        }
    }
}

#[test]
fn every_class_gets_its_share_however_slow() {
    for problem in tailored() {
        let finding = slow(problem, 2, |_| Duration::from_secs(100));
        let cases = problem.inputs.cases(0);
        let has_run = |case: &Case| {
            finding.evidence.iter().any(|seen| seen.case.size_rank() == case.size_rank())
        };
        assert!(cases.extreme.iter().all(|(_, case)| has_run(case)));
        assert!(has_run(&problem.inputs.random(0, 0).unwrap().unwrap()));
        assert!(finding.cases < 500, "{}", finding.cases);
    }
}

#[test]
fn a_quick_program_gets_all_its_cases() {
    for problem in tailored() {
        let finding = slow(problem, 2, |_| Duration::from_millis(5));
        assert_eq!((finding.untested.len(), finding.cases), (0, 2000));
    }
}
