//! What is said about a failure, alike in the terminal, in JSON and in the page.

use itertools::Itertools;

use super::answers::LONGEST_ANSWER;
use super::layout::clipped;
use super::{answers, growth, speed};
use crate::engine::{
    CaseResult, Counterexample, Ending, ErrorPattern, Fault, Finding, OutputFault, Site, Trigger,
    Verdict,
};
use crate::judge::Report;
use crate::message::{Lang, Message, msg, verbatim};
use crate::problem::Answer;

/// In bytes.
const LONGEST_INPUT: usize = 4000;

/// One entry of a diagnosis.
pub struct Cause {
    pub id: &'static str,
    pub summary: Message,
    pub advice: Message,
    /// For a misread rule, on how many cases it predicted the program.
    pub cases: Option<usize>,
    /// The other misread rule, without which it did not.
    pub partner: Option<&'static str>,
    /// It is a fault, but not why the answer is wrong.
    pub is_aside: bool,
    /// It explains the case shown, and something else is wrong too.
    pub is_partial: bool,
}

impl Cause {
    pub fn heading(&self) -> Message {
        match (self.cases, self.partner) {
            _ if self.is_partial => msg!("check-heading-partial"),
            (Some(cases), Some(partner)) => {
                msg!("check-heading-pair", cases, partner)
            }
            (Some(cases), None) => msg!("check-heading-named", cases),
            _ if self.is_aside => msg!("check-heading-aside"),
            _ => msg!("check-heading-cause"),
        }
        .with("id", self.id)
    }

    /// All of it as one paragraph.
    pub fn in_full(&self) -> Message {
        match (self.cases, self.partner) {
            _ if self.is_partial => msg!("check-cause-partial"),
            (Some(cases), Some(partner)) => {
                msg!("check-cause-pair", cases, partner)
            }
            (Some(cases), None) => msg!("check-cause-named", cases),
            _ => msg!("check-cause"),
        }
        .with("summary", self.summary.clone())
        .with("advice", self.advice.clone())
    }
}

pub fn verdict(verdict: Verdict) -> Message {
    msg!("check-verdict", id = verdict.id())
}

/// In a few words, for the headline. None if nothing was left untried.
pub fn untested(report: &Report, lang: Lang) -> Option<String> {
    let all =
        report.untested().iter().map(|untested| untested.what.render(lang)).unique().join(", ");
    (!all.is_empty()).then_some(all)
}

pub fn causes(report: &Report) -> Vec<Cause> {
    let mistakes =
        report.counterexample().and_then(Counterexample::naming).into_iter().flat_map(|naming| {
            naming.mistakes.iter().map(|mistake| Cause {
                id: mistake.id,
                summary: mistake.summary(report.problem),
                advice: mistake.advice(report.problem),
                cases: Some(naming.cases),
                partner: naming.mistakes.iter().map(|it| it.id).find(|&id| id != mistake.id),
                is_aside: false,
                is_partial: naming.is_partial,
            })
        });
    let has_printed = report.counterexample().is_some_and(|it| !it.result.run.stdout.is_empty());
    let is_blank = |fault| fault == OutputFault::NoOutput && has_printed;
    let output_faults = report.result.iter().flat_map(Finding::output_faults).map(|fault| Cause {
        id: fault.id(),
        summary: if is_blank(fault) { msg!("check-blank-line") } else { fault.summary() },
        advice: if is_blank(fault) { msg!("check-blank-line-advice") } else { fault.advice() },
        cases: None,
        partner: None,
        is_aside: fault == OutputFault::ExtraOutput && is_logic_wrong(report),
        is_partial: false,
    });
    mistakes.chain(output_faults).collect()
}

pub fn trigger(report: &Report) -> Option<Message> {
    let found = report.counterexample()?;
    if let Some(growth) = &found.growth {
        return Some(growth::onset(growth, report.limits.time));
    }
    let verdict = found.result.seen.verdict().id();
    Some(match found.diagnosis.as_ref()?.trigger.clone()? {
        Trigger::Always { cases } => msg!("check-trigger-always", verdict, cases),
        Trigger::When { fact, failed, with, without, is_every_time } => if is_every_time {
            msg!("check-trigger-when")
        } else {
            msg!("check-trigger-only-when", failed)
        }
        .with("verdict", verdict)
        .with("fact", fact)
        .with("with", with)
        .with("without", without),
        Trigger::Large { sizes: None, .. } => msg!("check-trigger-beyond", verdict),
        Trigger::Large { sizes: Some(sizes), .. } => msg!("check-trigger-large", verdict, sizes),
        Trigger::Slow { passed, sizes } => speed::too_slow(&found.result.seen, &sizes, &passed),
    })
}

fn is_logic_wrong(report: &Report) -> bool {
    report.counterexample().is_some_and(|found| found.result.seen.fault().is_some())
}

/// Every sentence that explains a result, other than its causes and its crash.
pub fn explanations(report: &Report) -> Vec<Message> {
    let Ok(finding) = &report.result else { return Vec::new() };
    let Some(found) = &finding.counterexample else { return speed::of_accepted(report, finding) };
    let sentences = on_answers(report, found).into_iter().chain(first_difference(report));
    let reasons = report.location.repair.iter().flat_map(|repair| repair.reasons.clone());
    let divergence = report.location.alignment.divergence.iter().map(|it| it.sentence.clone());
    sentences
        .chain(hints(report))
        .chain(report.location.pattern.clone())
        .chain(divergence)
        .chain(reasons)
        .chain(report.location.remark.clone())
        .collect()
}

/// What comparing the two answers shows.
pub fn on_answers(report: &Report, found: &Counterexample) -> Vec<Message> {
    let has_prints = found.result.seen.output.extra_output && found.naming().is_none();
    let is_wrong = found.result.seen.fault() == Some(Fault::WrongAnswer);
    let despite_prints = (has_prints && is_wrong).then(|| msg!("check-wrong-despite-prints"));
    let is_reordered = found.may_be_another_answer && found.result.is_reordered();
    let another = is_reordered.then(|| msg!("check-other-order"));
    let differences = answers::in_words(report.problem, &found.result);
    despite_prints.into_iter().chain(differences).chain(another).collect()
}

/// What there is to say when no rule was named.
pub fn hints(report: &Report) -> Vec<Message> {
    let Some(found) = report.counterexample() else { return Vec::new() };
    // Few problems have several answers, so this comes last.
    let may_be_right = found.may_be_another_answer && !found.result.is_reordered();
    let several = may_be_right.then(|| msg!("check-several-answers"));
    found.trap.iter().cloned().chain(hints_of_runs(report)).chain(several).collect()
}

fn hints_of_runs(report: &Report) -> Vec<Message> {
    let Ok(finding) = &report.result else { return Vec::new() };
    let is_unnamed =
        |found: &&Counterexample| found.diagnosis.is_some() && found.naming().is_none();
    let Some(found) = finding.counterexample.as_ref().filter(is_unnamed) else { return Vec::new() };
    let first = trigger(report).into_iter();
    if let Some(growth) = &found.growth {
        return first.chain([growth::rate(growth)]).chain(growth::of_reference(growth)).collect();
    }
    if let Some(Trigger::Large { needs_64_bits, .. }) =
        found.diagnosis.as_ref().and_then(|diagnosis| diagnosis.trigger.as_ref())
    {
        return first.chain(needs_64_bits.then(|| msg!("check-needs-64-bits"))).collect();
    }
    let pattern = finding.error_pattern().map(|pattern| match pattern {
        ErrorPattern::StuckAt(answer) => msg!("check-pattern-stuck", answer = answer.to_string()),
        ErrorPattern::By(more @ 1..) => msg!("check-pattern-more", by = more.to_string()),
        ErrorPattern::By(less) => msg!("check-pattern-less", by = less.unsigned_abs().to_string()),
        ErrorPattern::TooLarge => msg!("check-pattern-large"),
        ErrorPattern::TooSmall => msg!("check-pattern-small"),
    });
    first.chain(pattern).collect()
}

/// What stands for an input that is too long to be read.
pub fn description(found: &Counterexample, text: &str) -> Option<Message> {
    let sizes = found.result.seen.case.sizes();
    if text.len() <= LONGEST_INPUT || !sizes.contains('=') {
        return None;
    }
    Some(msg!("check-large-input", sizes, shape = found.shape.unwrap_or("none")))
}

pub fn at(site: &Site) -> Message {
    match site.cell {
        Some((cell, line)) => msg!("source-in-cell", cell, line, error = &site.error),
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
        _ if *answer == Answer::Unknown => msg!("check-answer-unknown"),
        "" => msg!("check-actual-nothing"),
        text => verbatim(clipped(&text.replace('\n', " "), LONGEST_ANSWER)),
    }
}

pub fn accepted(report: &Report, finding: &Finding) -> Message {
    if report.problem.about.lacks_reference {
        msg!("check-accepted-unanswered", cases = finding.cases)
    } else if finding.passed.is_empty() {
        msg!("check-accepted", cases = finding.cases)
    } else {
        msg!("check-accepted-only", cases = finding.cases)
    }
}

/// Where the true rules and the misread ones first differ.
pub fn first_difference(report: &Report) -> Option<Message> {
    let found = report.counterexample()?;
    crate::replay::first_difference(report.problem, &found.result.seen.case, found.naming()?.set)
}
