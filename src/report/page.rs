//! A result as the page of `--report`.

use std::path::Path;

use super::style::printable;
use super::{Report, words};
use crate::Lang;
use crate::engine::execution::{CannotJudge, PrepareError};
use crate::engine::finding::{Counterexample, Finding};
use crate::engine::observation::Verdict;
use crate::message::{Message, msg};
use crate::replay::{Findings, Replay, report_page};

pub fn render(report: &Report, lang: Lang) -> Result<String, Message> {
    let mut page = Draft::default();
    match &report.result {
        Ok(finding) => match &finding.counterexample {
            Some(found) => page.describe(report, finding, found),
            None => page.notes.push(words::accepted(finding)),
        },
        Err(PrepareError::CompileError { log, .. }) => {
            page.listings.push((msg!("check-label-compiler"), log.clone()))
        }
        Err(PrepareError::CannotJudge(CannotJudge(reason))) => page.notes.push(reason.clone()),
    }
    page.notes.extend(report.warnings.iter().cloned());

    let listings = page.listings.iter().filter(|(_, text)| !text.trim().is_empty());
    let findings = Findings {
        // Pages get shared, and the folders may name their owner.
        file: Path::new(&report.file)
            .file_name()
            .map_or_else(String::new, |name| name.to_string_lossy().into()),
        verdict: words::verdict(report.verdict()).render(lang),
        accepted: report.verdict() == Verdict::Accepted,
        facts: page
            .facts
            .iter()
            .map(|(label, value)| (label.render(lang), value.render(lang)))
            .collect(),
        notes: page.notes.iter().map(|note| note.render(lang)).collect(),
        listings: listings.map(|(label, text)| (label.render(lang), printable(text))).collect(),
    };
    let replay =
        report.counterexample().filter(|_| report.problem.animation().is_some()).map(|found| {
            Replay::of_set(
                report.problem,
                &found.result.seen.case,
                found.naming().map(|naming| naming.set),
            )
        });
    report_page(&findings, replay.transpose()?.as_ref(), lang)
}

#[derive(Default)]
struct Draft {
    facts: Vec<(Message, Message)>,
    notes: Vec<Message>,
    listings: Vec<(Message, String)>,
}

impl Draft {
    fn describe(&mut self, report: &Report, finding: &Finding, found: &Counterexample) {
        let result = &found.result;
        self.facts.push((msg!("check-label-expected"), words::answer(&result.expected)));
        self.facts.push((msg!("check-label-actual"), words::actual(result)));
        self.facts.extend(
            found
                .contradiction
                .iter()
                .map(|other| (msg!("check-label-other-run"), words::actual(other))),
        );
        self.notes.extend(words::crash(found));
        let causes = words::causes(report).into_iter();
        self.notes.extend(
            causes.map(|cause| msg!("check-cause-with-id", id = cause.id, text = cause.in_full())),
        );
        self.notes.extend(words::hints(finding));

        self.listings.push((msg!("check-label-input"), result.seen.case.pasteable()));
        if let Some(site) = &found.site {
            self.listings
                .push((msg!("check-label-line", line = site.line), site.code.trim().to_owned()));
        }
        if result.has_debug_prints() {
            self.listings.push((msg!("check-label-stdout"), result.run.stdout.clone()));
        }
        self.listings.push((msg!("check-label-stderr"), result.run.stderr.clone()));
    }
}
