//! What is kept of a check: a diagnostic, a quick fix and a page.

use itertools::Itertools;
use lsp_types::{Diagnostic, DiagnosticSeverity, Position, Range, TextEdit};

use crate::encoding::squeezed;
use crate::engine::{DiffLine, Verdict};
use crate::judge::Report;
use crate::message::{Lang, msg};
use crate::report::layout::clipped;
use crate::report::{editor, location};

const LONGEST_TITLE: usize = 100;

pub struct Outcome {
    /// The editor's text at the time. The places below hold for no other.
    pub text: String,
    pub verdict: Verdict,
    pub diagnostic: Diagnostic,
    pub fix: Option<Fix>,
    pub page: Option<String>,
}

pub struct Fix {
    pub title: String,
    pub edits: Vec<TextEdit>,
    /// False for a first step, after which the program may still be wrong.
    pub is_whole: bool,
}

impl Outcome {
    pub fn of(report: &Report, text: &str, lang: Lang) -> Self {
        let verdict = report.verdict();
        let severity = match verdict {
            Verdict::Accepted => DiagnosticSeverity::INFORMATION,
            Verdict::NotJudged => DiagnosticSeverity::WARNING,
            _ => DiagnosticSeverity::ERROR,
        };
        let diagnostic = Diagnostic {
            range: editor::faulty_line(report).and_then(|it| code_on(text, it)).unwrap_or_default(),
            severity: Some(severity),
            source: Some("banrye".into()),
            message: editor::text(report, lang),
            ..Diagnostic::default()
        };
        Self { text: text.into(), verdict, diagnostic, fix: fix(report, text, lang), page: None }
    }
}

fn fix(report: &Report, text: &str, lang: Lang) -> Option<Fix> {
    let offer = location::offer(report)?;
    let edits = offer.edit.hunks.iter().map(|hunk| edit(hunk, text)).collect::<Option<_>>()?;
    let added = offer.edit.hunks.iter().flatten().filter(|line| line.sign == '+');
    let code = added.map(|line| line.text.trim()).join(" ");
    let title = msg!("lsp-fix", heading = offer.heading, code).render(lang);
    let title = clipped(title.trim_end(), LONGEST_TITLE);
    Some(Fix { title, edits, is_whole: report.location.repair.is_some() })
}

/// The line, from 1, without its indentation.
fn code_on(text: &str, number: u32) -> Option<Range> {
    let index = number.checked_sub(1)?;
    let line = text.lines().nth(index as usize)?.trim_end();
    let start = length(line) - length(line.trim_start());
    Some(Range::new(Position::new(index, start), Position::new(index, length(line))))
}

/// None if the editor has other lines there than the file had.
fn edit(hunk: &[DiffLine], text: &str) -> Option<TextEdit> {
    let own = text.lines().collect_vec();
    let mut lines = Vec::new();
    for line in hunk {
        let Some(number) = line.number else {
            lines.push(line.text.as_str());
            continue;
        };
        let kept =
            own.get(number as usize - 1).filter(|own| squeezed(own) == squeezed(&line.text))?;
        lines.extend((line.sign == ' ').then_some(kept));
    }
    let (first, last) = hunk.iter().filter_map(|line| line.number).minmax().into_option()?;
    let end = Position::new(last - 1, length(own[last as usize - 1]));
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Some(TextEdit::new(Range::new(Position::new(first - 1, 0), end), lines.join(line_end)))
}

/// As the protocol counts it.
fn length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hunk() -> [DiffLine; 4] {
        let lines =
            [(' ', Some(2), "a"), ('-', Some(3), "b"), ('+', None, "B"), (' ', Some(4), "c #🐍")];
        lines.map(|(sign, number, text)| DiffLine { sign, number, text: text.into() })
    }

    #[test]
    fn an_edit_keeps_the_editors_line_ends_and_counts_as_it_does() {
        let edit = edit(&hunk(), "top\r\na  \r\nb\r\nc #🐍").unwrap();
        assert_eq!(edit.range, Range::new(Position::new(1, 0), Position::new(3, 5)));
        assert_eq!(edit.new_text, "a  \r\nB\r\nc #🐍");
    }

    #[test]
    fn there_is_no_edit_for_a_text_with_other_lines() {
        for text in ["a\nb\nc #\n", "top\na\nx\nc #\n", "top\na\nb\n"] {
            assert_eq!(edit(&hunk(), text), None, "{text}");
        }
    }
}
