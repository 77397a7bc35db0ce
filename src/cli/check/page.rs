//! A result as the page of `--report`.

use std::path::Path;

use super::judged::{Judged, Outcome};
use super::words;
use crate::Lang;
use crate::cli::console::printable;
use crate::cli::phrases::{pasteable, verbatim};
use crate::engine::finding::{Counterexample, Verdict};
use crate::message::{Message, msg};
use crate::problem::Game;
use crate::replay::{Findings, report_page};

pub fn render<G: Game>(judged: &Judged<G>, lang: Lang) -> Result<String, Message> {
    let mut page = Draft::default();
    match &judged.outcome {
        Outcome::Accepted => page.notes.push(words::accepted(judged)),
        Outcome::Failed(failure) => page.describe(failure),
        Outcome::CompileError { log, .. } => {
            page.listings.push((msg!("check-label-compiler"), log.clone()))
        }
        Outcome::NotJudged(reason) => page.notes.push(reason.clone()),
    }
    page.notes.extend(judged.warnings.iter().cloned());

    let listings = page.listings.iter().filter(|(_, text)| !text.trim().is_empty());
    let findings = Findings {
        // Pages get shared, and the folders may name their owner.
        file: Path::new(&judged.name)
            .file_name()
            .map_or_else(String::new, |name| name.to_string_lossy().into()),
        verdict: words::verdict(judged.verdict()).render(lang),
        accepted: judged.verdict() == Verdict::Accepted,
        facts: page
            .facts
            .iter()
            .map(|(label, value)| (label.render(lang), value.render(lang)))
            .collect(),
        notes: page.notes.iter().map(|note| note.render(lang)).collect(),
        listings: listings.map(|(label, text)| (label.render(lang), printable(text))).collect(),
    };
    let game = judged.failure().map(|failure| {
        (&failure.trial.seen.game, failure.naming().map(|naming| naming.mistake_set))
    });
    report_page(&findings, game, lang)
}

#[derive(Default)]
struct Draft {
    facts: Vec<(Message, Message)>,
    notes: Vec<Message>,
    listings: Vec<(Message, String)>,
}

impl Draft {
    fn describe<G: Game>(&mut self, failure: &Counterexample<G>) {
        let trial = &failure.trial;
        self.facts.push((msg!("check-label-expected"), verbatim(trial.seen.expected)));
        self.facts.push((msg!("check-label-actual"), words::actual(trial)));
        self.facts.extend(
            failure
                .contradiction
                .iter()
                .map(|other| (msg!("check-label-other-run"), words::actual(other))),
        );
        self.notes.extend(words::crash(failure));
        let causes = words::causes(failure).into_iter();
        self.notes.extend(
            causes.map(|cause| msg!("check-cause-with-id", id = cause.id, text = cause.in_full())),
        );
        self.notes.extend(words::hints(failure));

        self.listings.push((msg!("check-label-input"), pasteable(&trial.seen.game)));
        if let Some(site) = &failure.site {
            self.listings
                .push((msg!("check-label-line", line = site.line), site.code.trim().to_owned()));
        }
        if trial.has_debug_prints() {
            self.listings.push((msg!("check-label-stdout"), trial.run.stdout.clone()));
        }
        self.listings.push((msg!("check-label-stderr"), trial.run.stderr.clone()));
    }
}
