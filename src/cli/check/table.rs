//! Several files: a row each as it is judged, then a summary.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::judged::{Judged, Outcome};
use super::sources::Submission;
use super::{Args, commands, report, words};
use crate::cli::console::layout::{Sheet, clipped, command, padded};
use crate::cli::console::{Console, Stop, one_line};
use crate::cli::phrases::verbatim;
use crate::engine::finding::Verdict;
use crate::message::{Message, msg};
use crate::problem::Game;

const WIDEST_NAME_COLUMN: usize = 48;
const VERDICT_COLUMN: usize = 14;
const LONGEST_DETAIL: usize = 160;

pub struct Table {
    console: Console,
    name_column: usize,
}

impl Table {
    pub fn new(submissions: &[Submission], console: Console) -> Self {
        let widest = submissions
            .iter()
            .map(|submission| one_line(&submission.name).width())
            .max()
            .unwrap_or(0);
        Self { console, name_column: widest.min(WIDEST_NAME_COLUMN) }
    }

    pub fn print_row<G: Game>(&self, judged: &Judged<G>) -> Result<(), Stop> {
        let console = self.console;
        for warning in &judged.warnings {
            console.warn(&msg!("check-about-file", file = &judged.name, text = warning.clone()));
        }
        let style = report::style(judged.verdict());
        let name = padded(&one_line(&judged.name), self.name_column);
        let verdict = padded(&console.say(&words::verdict(judged.verdict())), VERDICT_COLUMN);
        let detail = clipped(&one_line(&detail(judged).render(console.lang)), LONGEST_DETAIL);
        console.print(&format!("{name}  {style}{verdict}{style:#}  {detail}\n"))
    }

    pub fn print_summary(&self, verdicts: &[Verdict], args: &Args) -> Result<(), Stop> {
        let mut counts = BTreeMap::new();
        for &verdict in verdicts {
            *counts.entry(verdict).or_insert(0_usize) += 1;
        }
        let count = |(&verdict, &count)| {
            msg!("check-summary-count", verdict = words::verdict(verdict), count = count)
        };
        let counts: Vec<_> = counts.iter().map(|each| self.console.say(&count(each))).collect();
        let mut sheet = Sheet::new(self.console);
        sheet.line("");
        sheet.paragraph(&msg!("check-summary", files = verdicts.len(), counts = counts.join(", ")));
        if verdicts.contains(&Verdict::Accepted) {
            sheet.paragraph(&msg!("check-summary-no-proof"));
        }
        if verdicts.iter().any(|&verdict| verdict != Verdict::Accepted) {
            sheet.command(
                &msg!("check-label-one-file"),
                &command(&commands::repeat(args, Some("FILE"))),
            );
        }
        self.console.print(&sheet.finish())
    }
}

/// The one thing most worth knowing about a file.
fn detail<G: Game>(judged: &Judged<G>) -> Message {
    match &judged.outcome {
        Outcome::Accepted => msg!("check-row-cases", cases = judged.cases),
        Outcome::NotJudged(reason) => reason.clone(),
        Outcome::CompileError { site: Some(site), .. } => words::at(site),
        Outcome::CompileError { log, .. } => verbatim(log.lines().next().unwrap_or_default()),
        Outcome::Failed(failure) => {
            let ids: Vec<_> = words::causes(failure).iter().map(|cause| cause.id).collect();
            let named = (!ids.is_empty()).then(|| verbatim(ids.join(", ")));
            let hint = || words::crash(failure).or_else(|| words::trigger(failure));
            named.or_else(hint).unwrap_or_else(|| msg!("check-at-case", case = judged.cases))
        }
    }
}
