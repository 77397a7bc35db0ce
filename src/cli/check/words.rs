//! What is said about a failure, alike in the terminal, in JSON and in the page.

use super::judged::Judged;
use crate::cli::console::layout::clipped;
use crate::cli::phrases::verbatim;
use crate::engine::diagnose::{ErrorPattern, Trigger};
use crate::engine::execution::{Ending, Site};
use crate::engine::finding::{CaseResult, Counterexample, Verdict};
use crate::engine::output::answer_text;
use crate::message::{Message, msg};
use crate::problem::Game;

const LONGEST_ANSWER: usize = 60;

/// One entry of a diagnosis.
pub struct Cause {
    pub id: &'static str,
    pub summary: Message,
    pub advice: Message,
    /// For a misread rule, on how many games it predicted the program.
    pub games: Option<usize>,
}

impl Cause {
    /// All of it as one paragraph.
    pub fn in_full(&self) -> Message {
        let games = self.games.unwrap_or(0);
        msg!(
            "check-cause-in-full",
            summary = self.summary.clone(),
            advice = self.advice.clone(),
            games = games
        )
    }
}

pub fn verdict(verdict: Verdict) -> Message {
    msg!("check-verdict", id = verdict.id())
}

pub fn causes<G: Game>(failure: &Counterexample<G>) -> Vec<Cause> {
    let mistakes = failure.naming().into_iter().flat_map(|naming| {
        naming.mistakes.iter().map(|mistake| Cause {
            id: mistake.id,
            summary: mistake.summary::<G>(),
            advice: mistake.advice::<G>(),
            games: Some(naming.games),
        })
    });
    let output_faults = failure.output_faults().map(|fault| Cause {
        id: fault.id(),
        summary: fault.summary(),
        advice: fault.advice(),
        games: None,
    });
    mistakes.chain(output_faults).collect()
}

pub fn trigger<G: Game>(failure: &Counterexample<G>) -> Option<Message> {
    let fails = msg!("check-fails", verdict = failure.trial.verdict().id());
    Some(match failure.diagnosis.as_ref()?.trigger.clone()? {
        Trigger::Always { games } => msg!("check-trigger-always", fails = fails, games = games),
        Trigger::When { fact, failed, with, without } if failed == with => {
            msg!("check-trigger-when", fails = fails, fact = fact, with = with, without = without)
        }
        Trigger::When { fact, failed, with, without } => {
            msg!(
                "check-trigger-only-when",
                fails = fails,
                fact = fact,
                failed = failed,
                with = with,
                without = without
            )
        }
    })
}

/// What there is to say when no rule was named.
pub fn hints<G: Game>(failure: &Counterexample<G>) -> Vec<Message> {
    let Some(diagnosis) = failure.diagnosis.as_ref().filter(|diagnosis| diagnosis.naming.is_none())
    else {
        return Vec::new();
    };
    let error_pattern = diagnosis.error_pattern.map(|error_pattern| match error_pattern {
        ErrorPattern::StuckAt(answer) => msg!("check-pattern-stuck", answer = answer.to_string()),
        ErrorPattern::By(more @ 1..) => msg!("check-pattern-more", by = more.to_string()),
        ErrorPattern::By(less) => msg!("check-pattern-less", by = less.unsigned_abs().to_string()),
        ErrorPattern::TooLarge => msg!("check-pattern-large"),
        ErrorPattern::TooSmall => msg!("check-pattern-small"),
    });
    [trigger(failure).unwrap_or_else(|| msg!("check-no-trigger"))]
        .into_iter()
        .chain(error_pattern)
        .collect()
}

pub fn at(site: &Site) -> Message {
    msg!("check-heading-line", line = site.line, error = &site.error)
}

/// Where and how the program crashed, if it did.
pub fn crash<G>(failure: &Counterexample<G>) -> Option<Message> {
    match &failure.trial.run.ending {
        Ending::Crashed(how) => Some(failure.site.as_ref().map_or_else(|| how.clone(), at)),
        _ => None,
    }
}

/// The program's answer, or what happened in its place.
pub fn actual<G>(trial: &CaseResult<G>) -> Message {
    match answer_text(&trial.run) {
        None => verdict(trial.verdict()),
        Some(answer) if answer.is_empty() => msg!("check-actual-nothing"),
        Some(answer) => verbatim(clipped(&answer.replace('\n', " "), LONGEST_ANSWER)),
    }
}

pub fn accepted<G>(judged: &Judged<G>) -> Message {
    match judged.passed.is_empty() {
        true => msg!("check-accepted", cases = judged.cases),
        false => msg!("check-accepted-only", cases = judged.cases),
    }
}

/// Where the true game and the misread one part.
pub fn first_difference<G: Game>(failure: &Counterexample<G>) -> Option<Message> {
    crate::replay::first_difference(&failure.trial.seen.game, failure.naming()?.mistake_set)
}
