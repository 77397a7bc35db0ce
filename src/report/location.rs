//! The repair, or else the suspect lines.

use anstyle::{AnsiColor, Style};

use super::layout::{Sheet, clipped};
use super::style::{FAINT, GOOD, NOTICE, printable};
use crate::engine::{DiffLine, Repair, Suspect};
use crate::judge::Report;
use crate::message::{Lang, Message, msg};

pub fn render(report: &Report, lang: Lang) -> Sheet {
    let (mut sheet, location) = (Sheet::new(lang), &report.location);
    if let Some(divergence) = &location.alignment.divergence {
        sheet.styled(NOTICE, &msg!("divergence-heading"));
        sheet.indented(&divergence.sentence);
        divergence
            .site
            .iter()
            .for_each(|site| sheet.clipped(&format!("  {} | {}", site.line, site.code.trim())));
    }
    if let Some(repair) = &location.repair {
        sheet.styled(GOOD, &heading(repair));
        for (sign, text) in diff_lines(repair) {
            let style = match sign {
                '-' => AnsiColor::Red.on_default(),
                '+' => AnsiColor::Green.on_default(),
                _ => Style::new().dimmed(),
            };
            // A line that changes is shown whole, since the change may be at its end.
            let text = if sign == ' ' { clipped(&text, sheet.width() - 2) } else { text };
            sheet.line(&format!("  {style}{text}{style:#}"));
        }
        repair.reasons.iter().for_each(|reason| sheet.indented(reason));
        sheet.indented(&verified(repair));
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

pub fn heading(repair: &Repair) -> Message {
    let lines: Vec<_> = repair.lines.iter().map(u32::to_string).collect();
    msg!("locate-heading-repair", count = lines.len(), lines = lines.join(", "))
}

pub fn verified(repair: &Repair) -> Message {
    msg!("locate-verified", cases = repair.cases)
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
