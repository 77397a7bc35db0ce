use super::super::cases::generated;
use super::super::pool::{CaseResult, WorkerPool};
use super::super::shrink::shrink;
use super::*;
use crate::problem::mistake::MistakeSet;
use crate::problem::rng::{Purpose, Rng};

for_each_game! {
    fn every_case_and_every_edit_of_it_is_official<G>() {
        let fixed = [G::suite(), G::extremes()].concat().into_iter().map(|(_, game)| game);
        let small = (0..300).map(|index| G::generate_small(&mut Rng::new(1, Purpose::Search, index)));
        let games = G::samples().into_iter().chain(fixed).chain(small).chain((0..3000).map(|index| generated(1, index)));
        for (index, game) in games.enumerate() {
            assert!(game.is_official(), "{game}");
            assert_eq!(game.misread_answer(MistakeSet::TRUE), game.answer(), "{game}");
            if index % 16 == 0 {
                let edited = game.edits().into_iter().take(400).filter_map(|edit| game.edited(&edit));
                edited.for_each(|edited| assert!(edited.is_official(), "{edited}"));
            }
        }
    }

    fn the_suite_catches_every_model_of_every_mistake<G>() {
        for mistake in G::MISTAKES {
            assert!(mistake.fix::<G>().any(|line| line.starts_with(['+', '-'])), "{}", mistake.id);
            for &mistake_set in mistake.variants {
                let catches = |(_, game): &(_, G)| game.misread_answer(mistake_set) != game.answer();
                assert!(G::suite().iter().any(catches), "{} {mistake_set:?}", mistake.id);
            }
        }
    }

    fn generated_games_alone_catch_every_mistake_many_times<G>() {
        let games: Vec<G> = (0..2000).map(|index| generated(0, index)).collect();
        for mistake in G::MISTAKES {
            let catches = |game: &&G| game.misread_answer(mistake.variants[0]) != game.answer();
            let count = games.iter().filter(catches).count();
            assert!(count >= 20, "{}: {count}", mistake.id);
        }
    }

    fn any_failing_game_shrinks_to_the_smallest_input<G>() {
        for (seed, mistake) in (0..).zip(G::MISTAKES.iter().cycle().take(4 * G::MISTAKES.len())) {
            let answer = |game: &G| game.misread_answer(mistake.variants[0]);
            let game = (0..).map(|index| generated::<G>(seed, index)).find(|game| answer(game) != game.answer()).unwrap();
            let behaviour = |game: &G, _, _: &Limits| printing(answer(game));
            let mut pool = WorkerPool::new(vec![Box::new(Pretender(&behaviour, RunMode::Warm))], Limits::default());
            let failure = CaseResult::new(game.clone(), printing(answer(&game)));
            let small = shrink(&mut pool, failure, |seen| seen.fault().is_some()).unwrap().seen.game;
            assert_eq!(small.size_rank()[0], mistake.smallest_input::<G>().size_rank()[0], "{}: {small}", mistake.id);
        }
    }
}
