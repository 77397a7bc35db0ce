//! A game's events as one line of JSON. The format is a promise: see docs/replay.md.

use serde::Serialize;

use super::Replay;
use crate::message::{Message, msg};
use crate::problem::{Case, MistakeSet, Problem, Value};

/// Raised only if a field is ever removed or changes its meaning. Additions leave it as it is.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Trace<'a, T> {
    format: &'static str,
    version: u32,
    game: &'a str,
    input: String,
    #[serde(flatten)]
    truth: Play<T>,
    misread: Option<Misread<T>>,
}

#[derive(Serialize)]
struct Misread<T> {
    mistakes: Vec<&'static str>,
    parts_at: Option<usize>,
    #[serde(flatten)]
    play: Play<T>,
}

#[derive(Serialize)]
struct Play<T> {
    answer: Value,
    #[serde(flatten)]
    events: T,
}

pub fn trace(problem: &Problem, case: &Case, replay: &Replay) -> Result<String, Message> {
    let animation = super::animation_of(problem)?;
    let play = |mistake_set, answer| Play { answer, events: animation.trace(case, mistake_set) };
    let trace = Trace {
        format: "banrye-replay",
        version: VERSION,
        game: problem.about.name.as_str(),
        input: case.to_string(),
        truth: play(MistakeSet::TRUE, replay.truth.answer.clone()),
        misread: replay.misread.as_ref().map(|misread| Misread {
            mistakes: misread.mistakes.iter().map(|&(id, _)| id).collect(),
            parts_at: replay.differs_at(),
            play: play(misread.mistake_set, misread.scene.answer.clone()),
        }),
    };
    let line = serde_json::to_string(&trace);
    Ok(line.map_err(|error| msg!("replay-cannot-draw", cause = error.to_string()))? + "\n")
}
