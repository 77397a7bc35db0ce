//! A result for an editor: one remark on one line of the file.

use anstream::adapter::strip_str;
use itertools::Itertools;

use super::layout::Sheet;
use super::{location, terminal, words};
use crate::engine::{PrepareError, Verdict};
use crate::judge::Report;
use crate::message::{Lang, Message, msg};

/// From 1. None if no line is known to be at fault.
pub fn faulty_line(report: &Report) -> Option<u32> {
    if let Err(PrepareError::CompileError { site, .. }) = &report.result {
        return site.as_ref().map(|site| site.line);
    }
    let edited = location::offer(report).and_then(|offer| offer.edit.lines.first().copied());
    let crash = report.counterexample().and_then(|found| found.site.as_ref());
    let divergence = report.location.alignment.divergence.as_ref().and_then(|it| it.site.as_ref());
    let suspect = report.location.suspects.first().map(|suspect| &suspect.site);
    edited.or(crash.or(divergence).or(suspect).map(|site| site.line))
}

/// What the terminal shows, under a first line that can stand alone in a list.
pub fn text(report: &Report, lang: Lang) -> String {
    let mut warnings = Sheet::new(lang);
    for warning in &report.warnings {
        warnings.paragraph(&msg!("lsp-warning", warning = warning.clone()));
    }
    let sheets = [terminal::render(report, false, lang), location::render(report, lang), warnings];
    let styled = sheets.map(Sheet::finish).concat();
    let rest = strip_str(&styled).to_string().lines().skip(1).join("\n");
    format!("{}\n{rest}", headline(report, lang).render(lang))
}

fn headline(report: &Report, lang: Lang) -> Message {
    let verdict = words::verdict(report.verdict());
    let detail = match (&report.result, report.counterexample()) {
        (_, Some(found)) if report.verdict() == Verdict::WrongAnswer => {
            let expected = words::answer(&found.result.expected);
            Some(msg!("lsp-answers", expected, actual = words::actual(&found.result)))
        }
        (_, Some(found)) => words::crash(found),
        (Err(PrepareError::CompileError { site, .. }), _) => site.as_ref().map(words::at),
        _ => words::untested(report, lang).map(crate::message::verbatim),
    };
    detail.map_or(verdict.clone(), |detail| msg!("lsp-headline", verdict, detail))
}
