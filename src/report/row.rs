//! One of several files' results, in words. It is all that is kept of a file once it is judged.

use serde::{Deserialize, Serialize};

use super::{answers, location, words};
use crate::engine::{PrepareError, Verdict};
use crate::judge::Report;
use crate::message::{Lang, Message, msg, verbatim};
use crate::problem::CannotJudge;

/// The characters of an answer or a sentence that a row holds.
const LONGEST_TEXT: usize = 4000;
/// An input is there to be copied, so only a huge one is cut.
const LONGEST_INPUT: usize = 200_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    pub file: String,
    pub problem: String,
    /// None for a file that was skipped.
    pub verdict: Option<Verdict>,
    pub cases: usize,
    pub detail: String,
    /// Why it was rejected, in the same words for every file with that cause.
    pub causes: Vec<String>,
    pub is_named: bool,
    /// Equal for programs that fail alike.
    pub behaviour: Option<u64>,
    /// The input, the right answer and the program's.
    pub example: Option<[String; 3]>,
    pub notes: Vec<String>,
    pub untested: Vec<String>,
    pub warnings: Vec<String>,
}

impl Row {
    pub fn of(report: &Report, lang: Lang) -> Self {
        let say = |all: Vec<Message>| all.iter().map(|it| cut(it.render(lang))).collect();
        let example = report.counterexample().map(|found| {
            let result = &found.result;
            let got = result.got.as_ref().map(|got| answers::in_full(got, result));
            let got = got.filter(|got| !got.is_empty());
            let got = got.unwrap_or_else(|| words::actual(result).render(lang));
            let input = cut_at(result.seen.case.pasteable().trim_end().into(), LONGEST_INPUT);
            [input, cut(answers::in_full(&result.expected, result)), cut(got)]
        });
        let mut detail = detail(report).render(lang);
        if let Some(untested) = words::untested(report, lang) {
            detail += &format!(" ({untested})");
        }
        Self {
            file: report.file.clone(),
            problem: report.problem.about.name.clone(),
            verdict: Some(report.verdict()),
            cases: report.cases(),
            detail: cut(detail),
            causes: say(causes(report)),
            is_named: !words::causes(report).is_empty(),
            behaviour: report.behaviour,
            example,
            notes: say(notes(report)),
            untested: say(report.untested().iter().map(|it| it.sentence.clone()).collect()),
            warnings: say(report.warnings.clone()),
        }
    }

    /// For a file that was never run.
    pub fn unjudged(file: &str, verdict: Option<Verdict>, why: &Message, lang: Lang) -> Self {
        Self { file: file.into(), verdict, detail: why.render(lang), ..Self::default() }
    }

    /// In plain words where there are any.
    pub fn cause(&self) -> String {
        if self.is_named { self.causes.join(" ") } else { self.detail.clone() }
    }

    pub fn verdict(&self) -> Message {
        self.verdict.map_or_else(|| msg!("check-skipped"), words::verdict)
    }
}

pub(super) fn cut(text: String) -> String {
    cut_at(text, LONGEST_TEXT)
}

fn cut_at(text: String, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

fn causes(report: &Report) -> Vec<Message> {
    let (verdict, named) = (report.verdict(), words::causes(report));
    let site = report.counterexample().and_then(|found| found.site.as_ref());
    match site.filter(|_| verdict == Verdict::RuntimeError) {
        _ if matches!(verdict, Verdict::Accepted | Verdict::NotJudged) => Vec::new(),
        _ if !named.is_empty() => named.into_iter().map(|cause| cause.summary).collect(),
        Some(site) => vec![msg!(
            "class-cause-crash",
            error = site.error.split(':').next().unwrap_or_default()
        )],
        None => vec![msg!("class-cause", id = verdict.id())],
    }
}

fn notes(report: &Report) -> Vec<Message> {
    let found = match (&report.result, report.counterexample()) {
        (Ok(_), Some(found)) => found,
        (Err(PrepareError::CompileError { log, .. }), _) => return vec![verbatim(log)],
        _ => return Vec::new(),
    };
    let repair = location::offer(report).map(|offer| {
        let lines =
            location::diff_lines(offer.edit).into_iter().map(|(_, line)| format!("\n{line}"));
        msg!("class-repair", heading = offer.heading, lines = lines.collect::<String>())
    });
    let causes = words::causes(report).into_iter().map(|cause| cause.in_full());
    words::crash(found)
        .into_iter()
        .chain(causes)
        .chain(words::hints(report))
        .chain(repair)
        .collect()
}

/// The one thing most worth knowing about a file.
fn detail(report: &Report) -> Message {
    match (&report.result, report.counterexample()) {
        (Ok(finding), None) => msg!("check-row-cases", cases = finding.cases),
        (Ok(finding), Some(found)) => {
            let ids: Vec<_> = words::causes(report).iter().map(|cause| cause.id).collect();
            let named = (!ids.is_empty()).then(|| verbatim(ids.join(", ")));
            let hint = || words::crash(found).or_else(|| words::trigger(report));
            let repair = location::offer(report).map(|offer| offer.heading);
            named
                .or(repair)
                .or_else(hint)
                .unwrap_or_else(|| msg!("check-row-failed", case = finding.cases))
        }
        (Err(PrepareError::CannotJudge(CannotJudge(reason))), _) => reason.clone(),
        (Err(PrepareError::CompileError { site: Some(site), .. }), _) => words::at(site),
        (Err(PrepareError::CompileError { log, .. }), _) => {
            verbatim(log.lines().next().unwrap_or_default())
        }
    }
}
