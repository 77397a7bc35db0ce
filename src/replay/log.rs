//! A replay as plain text, a line a step.

use std::fmt::Write;

use super::comparison::{Replay, role};
use crate::message::{Lang, msg};
use crate::problem::scene::Scene;

/// The true scene; then, if there is one, the misread scene and how the two compare.
pub fn log(replay: &Replay, lang: Lang) -> String {
    let Some((misread, comparison)) = replay.misread.as_ref().zip(replay.comparison()) else {
        return steps(&replay.truth, lang);
    };
    let mut text = format!("[{}]\n{}", role(0).render(lang), steps(&replay.truth, lang));
    let _ = writeln!(text, "\n[{}]", role(1).render(lang));
    for (id, summary) in &misread.mistakes {
        let _ = writeln!(text, "{id}: {}", summary.render(lang));
    }
    format!("{text}{}\n{}\n", steps(&misread.scene, lang), comparison.render(lang))
}

fn steps(scene: &Scene, lang: Lang) -> String {
    let mut text = String::new();
    for (at, step) in scene.steps.iter().enumerate() {
        let _ =
            writeln!(text, "{}: {}", scene.time(at).render(lang), step.sentences(lang).join(" "));
    }
    format!("{text}{}: {}\n", msg!("replay-answer").render(lang), scene.answer)
}
