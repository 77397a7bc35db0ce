//! What is said about a failure, alike in the terminal, in JSON and in the page.

use super::Report;
use super::layout::clipped;
use crate::engine::diagnose::{ErrorPattern, Trigger};
use crate::engine::execution::{Ending, Site};
use crate::engine::finding::{Counterexample, Finding};
use crate::engine::observation::{CaseResult, Verdict};
use crate::message::{Arg, Message, msg};
use crate::problem::Answer;

const LONGEST_ANSWER: usize = 60;

/// One entry of a diagnosis.
pub struct Cause {
    pub id: &'static str,
    pub summary: Message,
    pub advice: Message,
    /// For a misread rule, on how many cases it predicted the program.
    pub cases: Option<usize>,
}

impl Cause {
    /// All of it as one paragraph.
    pub fn in_full(&self) -> Message {
        let games = self.cases.unwrap_or(0);
        msg!(
            "check-cause-in-full",
            summary = self.summary.clone(),
            advice = self.advice.clone(),
            games = games
        )
    }
}

/// Text or a number that is the same in every language.
pub fn verbatim(text: impl Into<Arg>) -> Message {
    msg!("check-verbatim", text = text)
}

pub fn verdict(verdict: Verdict) -> Message {
    msg!("check-verdict", id = verdict.id())
}

pub fn causes(report: &Report) -> Vec<Cause> {
    let mistakes =
        report.counterexample().and_then(Counterexample::naming).into_iter().flat_map(|naming| {
            naming.mistakes.iter().map(|mistake| Cause {
                id: mistake.id,
                summary: mistake.summary(report.problem),
                advice: mistake.advice(report.problem),
                cases: Some(naming.cases),
            })
        });
    let output_faults = report.result.iter().flat_map(Finding::output_faults).map(|fault| Cause {
        id: fault.id(),
        summary: fault.summary(),
        advice: fault.advice(),
        cases: None,
    });
    mistakes.chain(output_faults).collect()
}

pub fn trigger(found: &Counterexample) -> Option<Message> {
    let fails = msg!("check-fails", verdict = found.result.seen.verdict().id());
    Some(match found.diagnosis.as_ref()?.trigger.clone()? {
        Trigger::Always { cases } => msg!("check-trigger-always", fails = fails, games = cases),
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
pub fn hints(finding: &Finding) -> Vec<Message> {
    let is_unnamed =
        |found: &&Counterexample| found.diagnosis.is_some() && found.naming().is_none();
    let Some(found) = finding.counterexample.as_ref().filter(is_unnamed) else { return Vec::new() };
    let pattern = finding.error_pattern().map(|pattern| match pattern {
        ErrorPattern::StuckAt(answer) => msg!("check-pattern-stuck", answer = answer.to_string()),
        ErrorPattern::By(more @ 1..) => msg!("check-pattern-more", by = more.to_string()),
        ErrorPattern::By(less) => msg!("check-pattern-less", by = less.unsigned_abs().to_string()),
        ErrorPattern::TooLarge => msg!("check-pattern-large"),
        ErrorPattern::TooSmall => msg!("check-pattern-small"),
    });
    [trigger(found).unwrap_or_else(|| msg!("check-no-trigger"))]
        .into_iter()
        .chain(pattern)
        .collect()
}

pub fn at(site: &Site) -> Message {
    match site.cell {
        Some((cell, line)) => msg!("source-in-cell", cell = cell, line = line, error = &site.error),
        None => msg!("check-heading-line", line = site.line, error = &site.error),
    }
}

/// Where and how the program crashed, if it did.
pub fn crash(found: &Counterexample) -> Option<Message> {
    match &found.result.run.ending {
        Ending::Crashed(how) => Some(found.site.as_ref().map_or_else(|| how.clone(), at)),
        _ => found.site.as_ref().map(at),
    }
}

/// The program's answer, or what happened in its place.
pub fn actual(result: &CaseResult) -> Message {
    result.got.as_ref().map_or_else(|| verdict(result.seen.verdict()), answer)
}

/// On one short line.
pub fn answer(answer: &Answer) -> Message {
    match answer.to_string().trim() {
        "" => msg!("check-actual-nothing"),
        text => verbatim(clipped(&text.replace('\n', " "), LONGEST_ANSWER)),
    }
}

pub fn accepted(finding: &Finding) -> Message {
    match finding.passed.is_empty() {
        true => msg!("check-accepted", cases = finding.cases),
        false => msg!("check-accepted-only", cases = finding.cases),
    }
}

/// Where the true rules and the misread ones first differ.
pub fn first_difference(report: &Report) -> Option<Message> {
    let found = report.counterexample()?;
    crate::replay::first_difference(report.problem, &found.result.seen.case, found.naming()?.set)
}
