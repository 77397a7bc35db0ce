use super::super::observation::Verdict;
use super::super::output::OutputFault;
use super::*;
use crate::message::msg;

fn is_large(case: &Case) -> bool {
    case.size_rank()[0] > 40
}

#[test]
fn a_right_program_passes_every_case() {
    for problem in tailored() {
        let finding = checked_answering(problem, 0, |case| right(problem, case));
        assert!(finding.counterexample.is_none() && finding.warnings.is_empty());
        assert_eq!(finding.cases, 2000);
    }
}

#[test]
fn the_result_is_the_same_for_any_number_of_jobs() {
    for problem in tailored() {
        let behaviour = |case: &Case, _, _: &Limits| {
            printing(right(problem, case) + i128::from(case.size_rank()[0] % 40 == 23))
        };
        let [one, many] = [1, 7]
            .map(|jobs| format!("{:?}", checked(problem, (5, jobs, RunMode::Warm), &behaviour)));
        assert!(one.contains("counterexample: Some"));
        assert_eq!(one, many);
    }
}

#[test]
fn a_failure_of_warm_runners_alone_is_no_failure() {
    for problem in tailored() {
        for wrong in [
            printing(-1),
            ending(Ending::TimeLimit, ""),
            ending(Ending::Crashed(msg!("cause-folder")), ""),
        ] {
            let finding = checked(problem, USUAL, &|case: &Case, way, _| match way {
                RunMode::Warm if is_large(case) => wrong.clone(),
                _ => printing(right(problem, case)),
            });
            assert!(finding.counterexample.is_none());
        }
    }
}

#[test]
fn a_success_of_warm_runners_alone_is_no_success() {
    for problem in tailored() {
        let finding = checked(problem, USUAL, &|case: &Case, way, _| {
            printing(right(problem, case) + i128::from(way == RunMode::Fresh))
        });
        assert_eq!(finding.counterexample.unwrap().result.seen.verdict(), Verdict::WrongAnswer);
    }
}

#[test]
fn new_processes_repeat_a_spread_of_an_accepted_programs_cases() {
    for problem in tailored() {
        let first = right(problem, &problem.inputs.cases(0).samples[0]);
        let kinds: [&(dyn Fn(&Case) -> bool + Sync); 2] =
            [&is_large, &|case| right(problem, case) > first + 20];
        for differs in kinds {
            let finding = checked(problem, USUAL, &|case: &Case, way, _| {
                printing(right(problem, case) + i128::from(way == RunMode::Fresh && differs(case)))
            });
            assert_eq!(finding.verdict(), Verdict::WrongAnswer);
        }
    }
}

#[test]
fn one_time_out_on_a_busy_machine_is_only_a_warning() {
    for problem in tailored() {
        let runs = AtomicUsize::new(0);
        let finding = checked(problem, (0, 1, RunMode::Fresh), &|case: &Case, _, _| match runs
            .fetch_add(1, Relaxed)
        {
            20 => ending(Ending::TimeLimit, ""),
            _ => printing(right(problem, case)),
        });
        assert!(finding.counterexample.is_none());
        assert_eq!((finding.cases, finding.warnings), (2000, vec![msg!("check-limit-once")]));
    }
}

#[test]
fn a_slow_program_is_shown_a_case_that_is_too_slow_under_the_whole_limit() {
    for problem in tailored() {
        let needs = |case: &Case| Duration::from_millis(case.size_rank()[0] * 30);
        let finding =
            checked(problem, USUAL, &|case: &Case, _, limits| match needs(case) > limits.time {
                true => ending(Ending::TimeLimit, ""),
                false => printing(right(problem, case)),
            });
        assert!(needs(&finding.counterexample.unwrap().result.seen.case) > Limits::default().time);
    }
}

#[test]
fn a_program_that_is_slow_but_within_the_limit_is_judged_on_its_answers() {
    for problem in tailored() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        let mistake = &mistakes.list()[0];
        for (set, named) in [(Default::default(), None), (mistake.variants[0], Some(vec![mistake]))]
        {
            let finding =
                checked(problem, USUAL, &|case: &Case, _, limits| match limits.time.as_secs() {
                    0 => ending(Ending::TimeLimit, ""),
                    _ => Execution {
                        cpu_time: Duration::from_secs(1),
                        ..printing(misread(problem, case, set))
                    },
                });
            assert_eq!(finding.warnings, []);
            assert_eq!(
                finding.counterexample.map(|failure| failure.naming().unwrap().mistakes.clone()),
                named
            );
        }
    }
}

#[test]
fn an_endless_loop_waits_out_the_whole_limit_only_once() {
    for problem in tailored() {
        let waiting = AtomicUsize::new(0);
        let finding = checked(problem, USUAL, &|_: &Case, way, limits| {
            if limits.time == Limits::default().time {
                assert_eq!(way, RunMode::Fresh);
                waiting.fetch_add(1, Relaxed);
            }
            ending(Ending::TimeLimit, "")
        });
        assert_eq!((finding.cases, waiting.into_inner()), (1, 1));
        assert_eq!(finding.counterexample.unwrap().result.seen.verdict(), Verdict::TimeLimit);
    }
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    for problem in tailored() {
        let cases = problem.inputs.cases(0);
        let sample = &cases.samples[0];
        let finding = checked(problem, USUAL, &|case: &Case, _, _| match case.size_rank()[0] + 1
            >= sample.size_rank()[0]
        {
            true => ending(Ending::Crashed(msg!("cause-folder")), ""),
            false => printing(-1),
        });
        let result = finding.counterexample.unwrap().result;
        assert_eq!(result.seen.verdict(), Verdict::RuntimeError);
        assert_eq!(result.seen.case.size_rank()[0] + 1, sample.size_rank()[0]);
    }
}

#[test]
fn a_program_that_changes_its_answer_is_said_to() {
    for problem in tailored() {
        let runs = AtomicUsize::new(0);
        let finding = checked(problem, (0, 1, RunMode::Warm), &|case: &Case, _, _| {
            printing(right(problem, case) + runs.fetch_add(1, Relaxed) as i128 % 2)
        });
        assert_eq!(finding.output_faults(), [OutputFault::Nondeterministic]);
        assert_eq!(finding.counterexample.unwrap().result.seen.verdict(), Verdict::WrongAnswer);
    }
}

#[test]
fn debug_prints_hide_neither_right_logic_nor_a_mistake() {
    for problem in tailored() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        let mistake = &mistakes.list()[0];
        for (set, named) in [(Default::default(), None), (mistake.variants[0], Some(vec![mistake]))]
        {
            let finding = checked(problem, USUAL, &|case: &Case, _, _| match is_large(case) {
                true => ending(Ending::OutputLimit, "1 2 3"),
                false => printing(format!("1 2 3\n{}", misread(problem, case, set))),
            });
            assert_eq!(finding.output_faults(), [OutputFault::ExtraOutput]);
            let failure = finding.counterexample.unwrap();
            assert_eq!(failure.result.seen.verdict(), Verdict::WrongAnswer);
            assert_eq!(failure.naming().map(|naming| naming.mistakes.clone()), named);
        }
    }
}
