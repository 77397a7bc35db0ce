//! A result as one line of JSON.

use serde::Serialize;

use super::judged::{Judged, Outcome};
use super::words;
use crate::Lang;
use crate::engine::finding::Counterexample;
use crate::engine::output::answer_text;
use crate::problem::Game;

#[derive(Serialize)]
struct Line<'a> {
    game: &'static str,
    file: &'a str,
    language: Option<&'static str>,
    verdict: &'static str,
    cases: usize,
    seed: u64,
    counterexample: Option<Example<'a>>,
    diagnosis: Vec<DiagnosisEntry>,
    trigger: Option<String>,
    warnings: Vec<String>,
    /// The compiler's log, the crash's cause, or why there is no verdict.
    message: Option<String>,
}

#[derive(Serialize)]
struct Example<'a> {
    input: String,
    expected: u64,
    actual: Option<String>,
    stdout: &'a str,
    stderr: &'a str,
    line: Option<u32>,
}

#[derive(Serialize)]
struct DiagnosisEntry {
    id: &'static str,
    message: String,
    games: Option<usize>,
}

pub fn line<G: Game>(judged: &Judged<G>, seed: u64, lang: Lang) -> String {
    let failure = judged.failure();
    let cause = |cause: words::Cause| DiagnosisEntry {
        id: cause.id,
        message: cause.in_full().render(lang),
        games: cause.games,
    };
    let line = Line {
        game: G::NAME,
        file: &judged.name,
        language: judged.language.map(|language| language.name()),
        verdict: judged.verdict().id(),
        cases: judged.cases,
        seed,
        counterexample: failure.map(counterexample),
        diagnosis: failure.into_iter().flat_map(words::causes).map(cause).collect(),
        trigger: failure.and_then(words::trigger).map(|trigger| trigger.render(lang)),
        warnings: judged.warnings.iter().map(|warning| warning.render(lang)).collect(),
        message: match &judged.outcome {
            Outcome::Accepted => None,
            Outcome::Failed(failure) => words::crash(failure).map(|crash| crash.render(lang)),
            Outcome::CompileError { log, .. } => Some(log.clone()),
            Outcome::NotJudged(reason) => Some(reason.render(lang)),
        },
    };
    serde_json::to_string(&line).expect("strings and numbers serialise") + "\n"
}

fn counterexample<G: Game>(failure: &Counterexample<G>) -> Example<'_> {
    let (seen, run) = (&failure.trial.seen, &failure.trial.run);
    Example {
        input: seen.game.to_string(),
        expected: seen.expected,
        actual: answer_text(run),
        stdout: &run.stdout,
        stderr: &run.stderr,
        line: failure.site.as_ref().map(|site| site.line),
    }
}
