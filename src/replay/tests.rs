//! What must hold for every game, whatever it is.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::Lang;
use crate::builtin::for_each_game;

for_each_game! {
    fn two_games_part_no_later_than_their_events_and_whenever_their_answers_do<G>() {
        for mistake in G::MISTAKES {
            let mut shown = false;
            for (name, puzzle) in G::suite() {
                let replay = Replay::new(&puzzle, &[mistake]).unwrap();
                let json: Value = serde_json::from_str(&trace(&puzzle, &replay).unwrap()).unwrap();
                let [right, wrong] = [&json, &json["misread"]].map(|play| &play["events"]);
                let differs = (0..).map(|at| [&right[at], &wrong[at]])
                    .take_while(|pair| pair.iter().any(|event| !event.is_null()))
                    .find(|[right, wrong]| right != wrong);
                let step = differs.and_then(|pair| pair.iter().filter_map(|e| e["step"].as_u64()).min());
                let parts_at = json["misread"]["parts_at"].as_u64();
                let context = format!("{} on {name}: {parts_at:?}, {step:?}", mistake.id);
                assert!(step.is_none() || parts_at.is_some() && parts_at <= step, "{context}");
                assert!(replay.hides_mistake() || parts_at.is_some(), "{context}");
                assert_eq!(json["answer"], puzzle.answer());
                assert_eq!(json["misread"]["answer"], puzzle.misread_answer(puzzle.variant_for(&[mistake])));
                if !replay.hides_mistake() && !shown {
                    shown = [Lang::En, Lang::Ko].iter().all(|&lang| log(&replay, lang).contains(mistake.id));
                }
            }
            assert!(shown, "{}", mistake.id);
        }
    }

    fn every_extreme_official_game_can_be_drawn_and_its_sketch_fits_a_report<G>() {
        for (name, puzzle) in G::suite().into_iter().chain(G::extremes()) {
            assert_eq!(puzzle.fits(true), Ok(()), "{name}");
            for lang in [Lang::En, Lang::Ko] {
                let lines = sketch(&puzzle, lang);
                let fits = lines.iter().all(|line| line.width() <= 60);
                assert!((4..=9).contains(&lines.len()) && fits, "{name}:\n{}", lines.join("\n"));
            }
        }
    }

    fn a_report_keeps_all_its_findings_as_text<G>() {
        let text = || "</pre></script><i>&".to_owned();
        let findings = Findings {
            file: text(),
            verdict: text(),
            accepted: false,
            facts: vec![(text(), text())],
            notes: vec![text()],
            listings: vec![(text(), text())],
        };
        let (puzzle, mistake_set) = (&G::samples()[0], G::MISTAKES[0].variants[0]);
        for (game, panels) in [(None, 0), (Some((puzzle, None)), 1), (Some((puzzle, Some(mistake_set))), 2)] {
            let page = report_page(&findings, game, Lang::En).unwrap();
            assert!(!page.contains("<i>"));
            // The verdict is in the title too, and the file in the title and a tooltip.
            assert_eq!(page.matches("&#60;i&#62;&#38;").count(), 10);
            assert_eq!(page.matches("class=\"card panel ").count(), panels);
        }
    }
}
