//! What must hold for every built-in problem.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::Lang;
use crate::catalog::built_in;

#[test]
fn two_plays_differ_no_later_than_their_events_and_whenever_their_answers_do() {
    for problem in built_in() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        let cases = problem.inputs.cases(0);
        for mistake in mistakes.list() {
            let mut shown = false;
            let sweep = cases.sweep.iter().take(2).map(|case| ("sweep", case.clone()));
            for (name, case) in &sweep.chain(cases.small.clone()).collect::<Vec<_>>() {
                let replay = Replay::new(problem, case, &[mistake]).unwrap();
                let json: Value =
                    serde_json::from_str(&trace(problem, case, &replay).unwrap()).unwrap();
                let [right, wrong] = [&json, &json["misread"]].map(|play| &play["events"]);
                let differs = (0..)
                    .map(|at| [&right[at], &wrong[at]])
                    .take_while(|pair| pair.iter().any(|event| !event.is_null()))
                    .find(|[right, wrong]| right != wrong);
                let step =
                    differs.and_then(|pair| pair.iter().filter_map(|e| e["step"].as_u64()).min());
                let parts_at = json["misread"]["parts_at"].as_u64();
                let context = format!("{} on {name}: {parts_at:?}, {step:?}", mistake.id);
                // A simulation's events also have what no scene shows, such as the order of a search.
                let step = if !cases.may_be_slow { step } else { None };
                assert!(step.is_none() || parts_at.is_some() && parts_at <= step, "{context}");
                let [right, wrong] = [&replay.truth, &replay.misread.as_ref().unwrap().scene];
                let mut steps = right.steps.iter().zip(&wrong.steps);
                let unlike = steps.position(|(right, wrong)| right.caption != wrong.caption);
                assert!(
                    unlike.is_none() || replay.differs_at().is_some_and(|it| Some(it) <= unlike),
                    "{context}"
                );
                assert!(replay.hides_mistake() || parts_at.is_some(), "{context}");
                assert_eq!(json["answer"], problem.answer(case).unwrap().to_json());
                assert_eq!(
                    json["misread"]["answer"],
                    mistakes.misread_answer(case, mistakes.variant_for(case, &[mistake])).to_json()
                );
                if !replay.hides_mistake() && !shown {
                    shown = [Lang::En, Lang::Ko]
                        .iter()
                        .all(|&lang| log(&replay, lang).contains(mistake.id));
                }
            }
            assert!(shown, "{}", mistake.id);
        }
    }
}

#[test]
fn a_sketch_fits_a_report_and_only_a_simulation_may_lack_one() {
    for problem in built_in() {
        let cases = problem.inputs.cases(0);
        for (name, case) in cases.small.into_iter().chain(cases.extreme) {
            assert_eq!(problem.animation.as_deref().unwrap().fits(&case, true), Ok(()), "{name}");
            for lang in [Lang::En, Lang::Ko] {
                let lines = sketch(problem, &case, lang);
                if lines.is_empty() && cases.may_be_slow {
                    continue;
                }
                let fits = lines.iter().all(|line| line.width() <= 60);
                assert!((3..=9).contains(&lines.len()) && fits, "{name}:\n{}", lines.join("\n"));
            }
        }
    }
}

#[test]
fn a_report_keeps_all_its_findings_as_text() {
    for problem in built_in() {
        let mistakes = problem.mistakes.as_deref().unwrap();
        let cases = problem.inputs.cases(0);
        let text = || "</pre></script><i>&".to_owned();
        let findings = Findings {
            chart: None,
            pointers: Vec::new(),
            stepper: None,
            file: text(),
            verdict: text(),
            problem: text(),
            tone: Tone::Bad,
            facts: vec![(text(), text())],
            notes: vec![text()],
            listings: vec![(text(), text())],
        };
        let (case, set) = (&cases.samples[0], mistakes.list()[0].variants[0]);
        for (shown, panels) in [(None, 0), (Some(None), 1), (Some(Some(set)), 2)] {
            let replay = shown.map(|set| Replay::of_set(problem, case, set).unwrap());
            let page = report_page(&findings, replay.as_ref(), Lang::En).unwrap();
            assert!(!page.contains("<i>"));
            // The verdict is in the title too, and the file in the title and a tooltip.
            // Only a page with no replay takes its heading from the findings.
            assert_eq!(page.matches("&#60;i&#62;&#38;").count(), 10 + usize::from(panels == 0));
            assert_eq!(page.matches("class=\"card panel ").count(), panels);
        }
    }
}

#[test]
fn a_history_ends_with_its_scene_and_has_words_for_each_part() {
    for problem in built_in() {
        let animation = problem.animation.as_deref().unwrap();
        let cases = problem.inputs.cases(0).small;
        let histories = cases.iter().filter_map(|(_, case)| Some((case, animation.history(case)?)));
        let mut sentences = std::collections::BTreeMap::new();
        for (case, history) in histories {
            let scene = animation.scene(case, crate::problem::MistakeSet::TRUE).unwrap();
            assert_eq!(history.step, scene.last(), "{} {case}", problem.about.name);
            for id in history.quantities.iter().map(|it| it.id) {
                sentences.insert(id, crate::message::msg!("state", id, value = 1).render(Lang::En));
            }
        }
        assert!(!sentences.is_empty(), "{}", problem.about.name);
        // An id with no words of its own gets those of the default.
        let default = crate::message::msg!("state", id = "", value = 1).render(Lang::En);
        assert!(sentences.iter().all(|(&id, it)| id == "fees" || *it != default), "{sentences:?}");
    }
}

#[test]
fn some_game_of_each_problem_has_an_event_before_its_end() {
    for problem in built_in() {
        let has_event = |case| {
            let replay = Replay::new(problem, case, &[]).unwrap();
            replay.events().iter().any(|&step| step < replay.last())
        };
        let cases = problem.inputs.cases(0);
        let mut all = cases.samples.iter().chain(cases.small.iter().map(|(_, case)| case));
        assert!(all.any(has_event), "{}", problem.about.name);
    }
}
