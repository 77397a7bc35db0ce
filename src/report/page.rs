//! A result as the page of `--report`.

use super::anonymize::Anonymizer;
use super::style::printable;
use super::{answers, growth, location, stepper, words};
use crate::engine::{Counterexample, PrepareError, Site, Verdict};
use crate::judge::Report;
use crate::message::{Lang, Message, msg, verbatim};
use crate::problem::{Answer, CannotJudge};
use crate::replay::{Findings, Pointer, Replay, Tone, report_page};

/// The most characters that a listing keeps from each end of a long text.
const LONGEST_END: usize = 50_000;
/// A longer answer, like one of several lines, is shown as a listing.
const LONGEST_FACT: usize = 24;

pub fn render(report: &Report, lang: Lang) -> Result<String, Message> {
    let anonymizer = Anonymizer::new(&report.file);
    let mut page = Draft { anonymizer, facts: Vec::new(), notes: Vec::new(), listings: Vec::new() };
    match &report.result {
        Ok(finding) => match &finding.counterexample {
            Some(found) => page.describe(report, found),
            None => {
                page.notes.push(words::accepted(report, finding));
                page.notes
                    .extend(finding.untested.iter().map(|untested| untested.sentence.clone()));
                page.notes.extend(words::explanations(report));
            }
        },
        Err(PrepareError::CompileError { log, .. }) => page.list(msg!("check-label-compiler"), log),
        Err(PrepareError::CannotJudge(CannotJudge(reason))) => page.notes.push(reason.clone()),
    }
    page.notes.extend(report.location.pattern.clone());
    page.notes.extend(report.location.remark.clone());
    page.notes.extend(report.warnings.iter().cloned());

    let say = |message: &Message| page.anonymizer.clean(&message.render(lang));
    let listings = page.listings.iter().filter(|(_, text)| !text.trim().is_empty());
    let mut verdict = words::verdict(report.verdict()).render(lang);
    if let Some(untested) = words::untested(report, lang) {
        verdict += &format!(" ({untested})");
    }
    let findings = Findings {
        problem: page.anonymizer.clean(report.problem.about.title.as_str()),
        file: page.anonymizer.file().to_owned(),
        verdict,
        tone: tone(report.verdict()),
        facts: page.facts.iter().map(|(label, value)| (say(label), value.render(lang))).collect(),
        notes: page.notes.iter().map(say).collect(),
        listings: listings.map(|(label, text)| (say(label), printable(text))).collect(),
        chart: report.counterexample().and_then(|found| {
            Some(growth::chart(found.growth.as_ref()?, report.limits.time, lang))
        }),
        pointers: pointers(report, &page.anonymizer, lang),
        stepper: report.trace.as_ref().map(|it| stepper::of(report, it, &page.anonymizer, lang)),
    };
    let replay = report.counterexample().and_then(|found| {
        let (result, set) = (&found.result, found.naming().map(|naming| naming.set));
        let answer = result.got.as_ref().and_then(|got| got.number()?.try_into().ok());
        // A case that cannot be drawn still has its report.
        let replay = Replay::of_set(report.problem, &result.seen.case, set).ok()?;
        Some(replay.with_answer(report.problem, answer))
    });
    report_page(&findings, replay.as_ref(), lang)
}

pub(super) fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::NotJudged => Tone::Neutral,
        _ => Tone::Bad,
    }
}

fn pointers(report: &Report, anonymizer: &Anonymizer, lang: Lang) -> Vec<Pointer> {
    let say = |message: &Message| anonymizer.clean(&message.render(lang));
    let code = |site: &Site| {
        (' ', printable(&anonymizer.clean(&format!("{} | {}", site.line, site.code.trim()))))
    };
    let divergence = report.location.alignment.divergence.iter().map(|it| Pointer {
        heading: say(&msg!("divergence-heading")),
        lines: it.site.iter().map(code).collect(),
        reasons: vec![say(&it.sentence)],
    });
    let edit = location::offer(report).map(|offer| {
        let lines = location::diff_lines(offer.edit).into_iter();
        Pointer {
            heading: say(&offer.heading),
            lines: lines.map(|(sign, line)| (sign, anonymizer.clean(&line))).collect(),
            reasons: offer.reasons.iter().map(say).collect(),
        }
    });
    let suspects = location::suspects(report).into_iter().map(|suspect| Pointer {
        heading: say(&msg!("locate-heading-suspect", line = suspect.site.line)),
        lines: vec![code(&suspect.site)],
        reasons: vec![say(&suspect.reason)],
    });
    edit.into_iter().chain(divergence).chain(suspects).collect()
}

struct Draft {
    anonymizer: Anonymizer,
    facts: Vec<(Message, Message)>,
    notes: Vec<Message>,
    listings: Vec<(Message, String)>,
}

impl Draft {
    fn describe(&mut self, report: &Report, found: &Counterexample) {
        let result = &found.result;
        // The input is the problem's own text, and is there to be copied exactly.
        let input = result.seen.case.pasteable();
        match words::description(found, &input) {
            Some(description) if input.len() > 2 * LONGEST_END => {
                self.facts.push((msg!("check-label-input"), description))
            }
            _ => self.listings.push((msg!("check-label-input"), input)),
        }
        if found.growth.is_none() {
            self.compare(found);
        }
        self.notes.extend(words::crash(found));
        self.notes.extend(words::on_answers(report, found));
        let causes = words::causes(report).into_iter();
        self.notes.extend(
            causes.map(|cause| msg!("check-cause-with-id", id = cause.id, text = cause.in_full())),
        );
        self.notes.extend(words::hints(report));

        if let Some(site) = &found.site {
            self.list(msg!("check-label-line", line = site.line), site.code.trim());
        }
        if result.has_debug_prints() && found.growth.is_none() {
            self.list(msg!("check-label-stdout"), &result.run.stdout);
        }
        self.list(msg!("check-label-stderr"), &result.run.stderr);
    }

    /// The right answer and the program's: all as listings if any is long, so that they line up.
    fn compare(&mut self, found: &Counterexample) {
        let result = &found.result;
        let mut answers = vec![
            (msg!("check-label-expected"), Some(&result.expected), words::answer(&result.expected)),
            (msg!("check-label-actual"), result.got.as_ref(), words::actual(result)),
        ];
        if let Some(other) = &found.contradiction {
            answers.push((msg!("check-label-other-run"), other.got.as_ref(), words::actual(other)));
        }
        let text = |answer: Option<&Answer>| {
            answer.map(|answer| answers::in_full(answer, result)).unwrap_or_default()
        };
        let is_long = |text: &str| text.chars().count() > LONGEST_FACT || text.contains('\n');
        let any_long = answers.iter().any(|&(_, answer, _)| is_long(text(answer).trim()));
        // Where the right answer looks like one of this computer's paths, paths are the subject.
        let expected = result.expected.to_string();
        let hides = self.anonymizer.clean(&expected) == expected;
        for (label, answer, brief) in answers {
            let text = if hides { self.anonymizer.clean(&text(answer)) } else { text(answer) };
            match text.trim() {
                "" => self.facts.push((label, brief)),
                _ if any_long => self.listings.push((label, shortened(text))),
                short => self.facts.push((label, verbatim(printable(short)))),
            }
        }
    }

    fn list(&mut self, label: Message, text: &str) {
        self.listings.push((label, shortened(self.anonymizer.clean(text))));
    }
}

fn shortened(mut text: String) -> String {
    let starts = || text.char_indices().map(|(at, _)| at);
    if let Some((from, to)) = starts().nth(LONGEST_END).zip(starts().nth_back(LONGEST_END))
        && from < to
    {
        text.replace_range(from..to, "\n...\n");
    }
    text
}
