//! Where the program leaves the true game, an edit, and the suspect lines.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::layout::{Sheet, clipped};
use super::style::{FAINT, GOOD, NOTICE, printable};
use crate::engine::{DiffLine, Repair, Suspect};
use crate::judge::Report;
use crate::message::{Lang, Message, msg};

pub fn render(report: &Report, lang: Lang) -> Sheet {
    let (mut sheet, location) = (Sheet::new(lang), &report.location);
    location.pattern.iter().for_each(|pattern| sheet.paragraph(pattern));
    // Beside a named mistake, which says where the game goes otherwise, only its line is news.
    let is_named = report.counterexample().is_some_and(|found| found.naming().is_some());
    let divergence = location.alignment.divergence.as_ref();
    if let Some(divergence) = divergence.filter(|it| !is_named || it.site.is_some()) {
        sheet.styled(NOTICE, &msg!("divergence-heading"));
        sheet.indented(&divergence.sentence);
        divergence
            .site
            .iter()
            .for_each(|site| sheet.clipped(&format!("  {} | {}", site.line, site.code.trim())));
    }
    if let Some(offer) = offer(report) {
        sheet.styled(GOOD, &offer.heading);
        for (sign, text) in diff_lines(offer.edit) {
            let style = match sign {
                '-' => AnsiColor::Red.on_default(),
                '+' => AnsiColor::Green.on_default(),
                _ => Style::new().dimmed(),
            };
            // A line that changes is shown whole, since the change may be at its end.
            let text = if sign == ' ' { clipped(&text, sheet.width() - 2) } else { text };
            sheet.line(&format!("  {style}{text}{style:#}"));
        }
        offer.reasons.iter().for_each(|reason| sheet.indented(reason));
    }
    let suspects = suspects(report);
    if !suspects.is_empty() {
        sheet.styled(NOTICE, &msg!("locate-heading-suspects"));
    }
    for Suspect { site, reason } in suspects {
        sheet.clipped(&format!("  {} | {}", site.line, site.code.trim()));
        sheet.indented(reason);
    }
    location.remark.iter().for_each(|remark| sheet.styled(FAINT, remark));
    sheet
}

/// Without a crash that has already been shown.
pub fn suspects<'a>(report: &'a Report) -> Vec<&'a Suspect> {
    let crash = report.counterexample().and_then(|found| found.site.as_ref());
    let shown = crash.map(|site| msg!("locate-crash", error = &site.error));
    report.location.suspects.iter().filter(|it| Some(&it.reason) != shown.as_ref()).collect()
}

/// An edit to show, in words.
pub struct Offer<'a> {
    pub heading: Message,
    pub edit: &'a Repair,
    /// The traps that it avoids, and then how it was tried.
    pub reasons: Vec<Message>,
}

/// The repair, or else the first step.
pub fn offer<'a>(report: &'a Report) -> Option<Offer<'a>> {
    let (heading, edit, evidence) = match (&report.location.repair, &report.location.first_step) {
        (Some(edit), _) => (msg!("locate-heading-repair"), edit, msg!("locate-verified")),
        (None, Some(step)) => {
            let rest = if step.leaves_failures { "wrong" } else { "unknown" };
            let evidence =
                msg!("locate-first-step", fixed = step.fixed, failing = step.failing, rest);
            (msg!("locate-heading-first-step"), &step.edit, evidence)
        }
        (None, None) => return None,
    };
    let heading =
        heading.with("count", edit.lines.len()).with("lines", edit.lines.iter().join(", "));
    let reasons = edit.reasons.iter().cloned().chain([evidence.with("cases", edit.cases)]);
    Some(Offer { heading, edit, reasons: reasons.collect() })
}

/// Each with its sign, and as `12 - code`, without the indentation that all share.
pub fn diff_lines(repair: &Repair) -> Vec<(char, String)> {
    let text = |line: &DiffLine| printable(&line.text).replace('\t', "    ");
    let all = || repair.hunks.iter().flatten();
    let indents = all().map(text).filter_map(|text| text.find(|c| c != ' '));
    let margin = indents.min().unwrap_or(0);
    let width = all().filter_map(|line| line.number).max().unwrap_or(0).to_string().len();
    let shown = |line: &DiffLine| {
        let number = line.number.map(|it| it.to_string()).unwrap_or_default();
        let sign = if line.sign == ' ' { '|' } else { line.sign };
        let code = text(line);
        let shown = format!("{number:>width$} {sign} {}", code.get(margin..).unwrap_or_default());
        (line.sign, shown.trim_end().to_owned())
    };
    let hunks: Vec<Vec<_>> =
        repair.hunks.iter().map(|hunk| hunk.iter().map(shown).collect()).collect();
    hunks.join(&(' ', format!("{:>width$} :", "")))
}
