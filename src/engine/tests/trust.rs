use std::thread::sleep;

use super::super::finding::Verdict;
use super::super::output::OutputFault;
use super::*;
use crate::message::msg;

fn output_faults<G>(finding: &Finding<G>) -> Vec<OutputFault> {
    finding.failure.as_ref().unwrap().output_faults().collect()
}

fn is_large(game: &impl Game) -> bool {
    game.size_rank()[0] > 40
}

for_each_game! {
    fn a_right_program_passes_every_case<G>() {
        let finding = checked_answering(0, G::answer);
        assert!(finding.failure.is_none() && finding.warnings.is_empty());
        assert_eq!(finding.cases, 2000);
    }

    fn the_result_is_the_same_for_any_number_of_jobs<G>() {
        let behaviour = |game: &G, _, _: &Limits| printing(game.answer() + u64::from(game.size_rank()[0] % 40 == 23));
        let [one, many] = [1, 7].map(|jobs| format!("{:?}", checked(&plan(5, jobs), &behaviour)));
        assert!(one.contains("failure: Some"));
        assert_eq!(one, many);
    }

    fn a_failure_of_warm_runners_alone_is_no_failure<G>() {
        for wrong in [printing(-1), ending(Ending::TimeLimit, ""), ending(Ending::Crashed(msg!("cause-folder")), "")] {
            let finding = checked(&plan(0, 2), &|game: &G, way, _| match way {
                RunMode::Warm if is_large(game) => wrong.clone(),
                _ => printing(game.answer()),
            });
            assert!(finding.failure.is_none());
        }
    }

    fn a_success_of_warm_runners_alone_is_no_success<G>() {
        let finding = checked(&plan(0, 2), &|game: &G, way, _| printing(game.answer() + u64::from(way == RunMode::Fresh)));
        assert_eq!(finding.failure.unwrap().trial.verdict(), Verdict::WrongAnswer);
    }

    fn one_time_out_on_a_busy_machine_is_only_a_warning<G>() {
        let runs = AtomicUsize::new(0);
        let finding = checked(&CheckOptions { way: RunMode::Fresh, ..plan(0, 1) }, &|game: &G, _, _| match runs.fetch_add(1, Relaxed) {
            20 => ending(Ending::TimeLimit, ""),
            _ => printing(game.answer()),
        });
        assert!(finding.failure.is_none());
        assert_eq!((finding.cases, finding.warnings), (2000, vec![msg!("check-limit-once")]));
    }

    fn a_slow_program_is_shown_a_game_that_is_too_slow_under_the_whole_limit<G>() {
        let needs = |game: &G| Duration::from_millis(game.size_rank()[0] * 30);
        let finding = checked(&plan(0, 2), &|game: &G, _, limits| match needs(game) > limits.time {
            true => ending(Ending::TimeLimit, ""),
            false => printing(game.answer()),
        });
        assert!(needs(&finding.failure.unwrap().trial.seen.game) > Limits::default().time);
    }

    fn a_program_that_is_slow_but_within_the_limit_is_judged_on_its_answers<G>() {
        let mistake = &G::MISTAKES[0];
        for (mistake_set, named) in [(Default::default(), None), (mistake.variants[0], Some(vec![mistake]))] {
            let finding = checked(&plan(0, 2), &|game: &G, _, limits| match limits.time.as_secs() {
                0 => ending(Ending::TimeLimit, ""),
                _ => Execution { cpu_time: Duration::from_secs(1), ..printing(game.misread_answer(mistake_set)) },
            });
            assert_eq!(finding.warnings, []);
            assert_eq!(finding.failure.map(|failure| failure.naming().unwrap().mistakes.clone()), named);
        }
    }

    fn an_endless_loop_waits_out_the_whole_limit_twice_and_at_once<G>() {
        let waiting = AtomicUsize::new(0);
        let finding = checked(&plan(0, 2), &|_: &G, way, limits| {
            if limits.time == Limits::default().time {
                assert_eq!(way, RunMode::Fresh);
                waiting.fetch_add(1, Relaxed);
                let is_joined = |_| waiting.load(Relaxed) > 1 || { sleep(Duration::from_millis(10)); false };
                assert!((0..3000).any(is_joined), "the other run never began");
            }
            ending(Ending::TimeLimit, "")
        });
        assert_eq!((finding.cases, waiting.into_inner()), (1, 2));
        assert_eq!(finding.failure.unwrap().trial.verdict(), Verdict::TimeLimit);
    }

    fn shrinking_keeps_the_kind_of_failure<G>() {
        let sample = &G::samples()[0];
        let finding = checked(&plan(0, 2), &|game: &G, _, _| match game.size_rank()[0] + 1 >= sample.size_rank()[0] {
            true => ending(Ending::Crashed(msg!("cause-folder")), ""),
            false => printing(-1),
        });
        let trial = finding.failure.unwrap().trial;
        assert_eq!(trial.verdict(), Verdict::RuntimeError);
        assert_eq!(trial.seen.game.size_rank()[0] + 1, sample.size_rank()[0]);
    }

    fn a_program_that_changes_its_answer_is_said_to<G>() {
        let runs = AtomicUsize::new(0);
        let finding = checked(&plan(0, 1), &|game: &G, _, _| printing(game.answer() + runs.fetch_add(1, Relaxed) as u64 % 2));
        assert_eq!(output_faults(&finding), [OutputFault::Nondeterministic]);
        assert_eq!(finding.failure.unwrap().trial.verdict(), Verdict::WrongAnswer);
    }

    fn debug_prints_hide_neither_right_logic_nor_a_mistake<G>() {
        let mistake = &G::MISTAKES[0];
        for (mistake_set, named) in [(Default::default(), None), (mistake.variants[0], Some(vec![mistake]))] {
            let finding = checked(&plan(0, 2), &|game: &G, _, _| match is_large(game) {
                true => ending(Ending::OutputLimit, "1 2 3"),
                false => printing(format!("1 2 3\n{}", game.misread_answer(mistake_set))),
            });
            assert_eq!(output_faults(&finding), [OutputFault::ExtraOutput]);
            let failure = finding.failure.unwrap();
            assert_eq!(failure.trial.verdict(), Verdict::WrongAnswer);
            assert_eq!(failure.naming().map(|naming| naming.mistakes.clone()), named);
        }
    }
}
