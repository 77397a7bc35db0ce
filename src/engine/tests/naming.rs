use std::hash::BuildHasher;

use super::super::cases::generated;
use super::super::diagnose::{Diagnosis, ErrorPattern, Trigger};
use super::*;
use crate::problem::mistake::{Mistake, MistakeSet, combinations};
use crate::problem::rng::{Purpose, Rng};

fn diagnosis<G: Game>(seed: u64, answer: impl Fn(&G) -> u64 + Sync) -> Diagnosis {
    checked_answering(seed, answer).failure.unwrap().diagnosis.unwrap()
}

/// Games from a seed that no check here uses, as they are and as each model would need them.
fn behave_the_same<G: Game>(one: MistakeSet, other: MistakeSet) -> bool {
    let rng = |index| Rng::new(u64::MAX, Purpose::Search, index);
    let probes = (0..2000)
        .flat_map(|index| [one, other].map(|mistake_set| G::probe(&mut rng(index), mistake_set)));
    let mut games = probes.chain((0..300).map(|index| generated(u64::MAX, index)));
    games.all(|game| game.misread_answer(one) == game.misread_answer(other))
}

fn is_one_in(count: u64, game: &impl Game) -> bool {
    (rustc_hash::FxBuildHasher.hash_one(game.to_string()) >> 20).is_multiple_of(count)
}

for_each_game! {
    fn every_single_mistake_is_named_as_itself<G>() {
        for (seed, mistake) in (0..).zip(G::MISTAKES) {
            for &mistake_set in mistake.variants {
                let naming = diagnosis(seed, |game: &G| game.misread_answer(mistake_set)).naming;
                let naming = naming.unwrap_or_else(|| panic!("{} {mistake_set:?} has no name", mistake.id));
                assert_eq!(naming.mistakes, [mistake]);
                assert!(naming.games >= 200, "{}", naming.games);
            }
        }
    }

    fn every_pair_is_named_as_itself_or_as_something_that_behaves_the_same<G>() {
        let mut faults = Vec::new();
        for (index, first) in G::MISTAKES.iter().enumerate() {
            for (seed, second) in (0..).zip(&G::MISTAKES[index + 1..]) {
                let variants = combinations(&[first, second]);
                let mistake_set = variants[seed as usize % variants.len()];
                let finding = checked_answering(seed, |game: &G| game.misread_answer(mistake_set));
                let naming = finding.failure.as_ref().and_then(|failure| failure.naming());
                let named = naming.map_or(MistakeSet::TRUE, |naming| naming.mistake_set);
                let is_itself = naming.is_some_and(|naming| naming.mistakes == [first, second]);
                if !is_itself && !behave_the_same::<G>(mistake_set, named) {
                    let ids = |mistakes: &[&Mistake]| mistakes.iter().map(|mistake| mistake.id).collect::<Vec<_>>();
                    faults.push((ids(&[first, second]), naming.map(|naming| ids(&naming.mistakes))));
                }
            }
        }
        assert_eq!(faults, []);
    }

    fn a_program_that_fits_a_model_on_most_games_gets_no_name<G>() {
        for (seed, mistake) in (0..).zip(G::MISTAKES) {
            let answer = |game: &G| game.misread_answer(mistake.variants[0]) + u64::from(is_one_in(30, game));
            assert!(diagnosis(seed, answer).naming.is_none(), "{}", mistake.id);
        }
    }

    fn failures_that_fall_at_random_get_no_trigger<G>() {
        for (seed, one_in) in (0..).zip([2, 3, 5, 10, 20, 50, 100, 300]) {
            let found = diagnosis(seed, |game: &G| game.answer() + u64::from(is_one_in(one_in, game)));
            assert!(found.naming.is_none());
            assert_eq!(found.trigger, None, "one in {one_in}");
        }
    }

    fn a_failure_that_follows_a_fact_gets_a_trigger_that_is_true<G>() {
        let games: Vec<G> = (0..400).map(|index| generated(u64::MAX, index)).collect();
        let mut faults = Vec::new();
        for (index, feature) in games[0].features().into_iter().enumerate() {
            let level_of = |game: &G| game.features()[index].level;
            let mut levels: Vec<_> = games.iter().map(level_of).collect();
            levels.sort_unstable();
            let level = levels[levels.len() * 9 / 10].max(levels[0] + 1);
            let answer = |game: &G| game.answer() + 7 * u64::from(level_of(game) >= level);
            let found = diagnosis(index as u64, answer);
            assert!(found.naming.is_none() && found.error_pattern.is_none_or(|error_pattern| error_pattern == ErrorPattern::By(7)));
            let expected = crate::message::msg!(format!("{}-fact-{}", G::NAME, feature.id), value = level.abs());
            for lang in [crate::Lang::En, crate::Lang::Ko] {
                assert!(!expected.render(lang).contains("-fact-"));
            }
            match found.trigger {
                Some(Trigger::When { fact, failed, with, .. }) if fact == expected && failed == with => {}
                other => faults.push(format!("{} {level}: {other:?}", feature.id)),
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    fn a_crash_gets_its_trigger_even_if_every_other_answer_is_wrong<G>() {
        let crashes = |game: &G| game.features()[0].level > 0;
        let finding = checked(&plan(0, 2), &|game: &G, _, _| match crashes(game) {
            true => ending(Ending::Crashed(crate::message::msg!("cause-folder")), ""),
            false => printing(game.answer() + u64::from(!G::samples().contains(game))),
        });
        let trigger = finding.failure.unwrap().diagnosis.unwrap().trigger;
        assert!(matches!(trigger, Some(Trigger::When { failed, with, .. }) if failed == with), "{trigger:?}");
    }

    fn a_program_that_is_never_right_is_said_to_be<G>() {
        let found = diagnosis(0, |game: &G| game.answer() + 7);
        assert!(matches!(found.trigger, Some(Trigger::Always { games: 50.. })), "{found:?}");
        assert_eq!(found.error_pattern, Some(ErrorPattern::By(7)));
    }
}
