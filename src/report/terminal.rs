//! A result for the terminal, on one screen.

use anstyle::Style;
use itertools::Itertools;

use super::layout::Sheet;
use super::style::{BAD, FAINT, GOOD, NOTICE, STRONG, one_line, printable};
use super::{answers, words};
use crate::engine::{CaseResult, Counterexample, FEW_ITEMS, PrepareError, Site, Verdict};
use crate::judge::Report;
use crate::message::{Lang, Message, msg};
use crate::problem::CannotJudge;

/// The most of each part that leaves room for the rest.
const INPUT_LINES: usize = 16;
const INPUT_BYTES: usize = 720;
const PRINTED_LINES: usize = 3;
const COMPILER_LINES: usize = 16;

pub fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::NotJudged => NOTICE,
        _ => BAD,
    }
}

/// `only` shows all that was printed, as `--only` asks.
pub fn render(report: &Report, only: bool, lang: Lang) -> Sheet {
    let mut screen = Screen { sheet: Sheet::new(lang), report, only };
    let (style, name) = (style(report.verdict()), one_line(&report.file));
    let said = screen.sheet.say(&words::verdict(report.verdict()));
    let mut headline = format!("{style}{said}{style:#}  {name}");
    if report.counterexample().is_some_and(|found| found.result.seen.fault().is_some()) {
        let case = screen.sheet.say(&msg!("check-at-case", case = report.cases()));
        headline += &format!("  {FAINT}{case}{FAINT:#}");
    }
    if let Some(untested) = words::untested(report, lang) {
        headline += &format!("  {NOTICE}({untested}){NOTICE:#}");
    }
    screen.sheet.line(&headline);

    match &report.result {
        Ok(finding) => {
            for result in &finding.passed {
                screen.printed(result);
                screen.answers(result, None);
            }
            match &finding.counterexample {
                Some(found) => screen.failure(found),
                None => {
                    screen.sheet.paragraph(&words::accepted(report, finding));
                    for untested in &finding.untested {
                        screen.sheet.paragraph(&untested.sentence);
                    }
                    words::explanations(report).iter().for_each(|it| screen.sheet.paragraph(it));
                }
            }
        }
        Err(PrepareError::CannotJudge(CannotJudge(reason))) => screen.sheet.paragraph(reason),
        Err(PrepareError::CompileError { log, site }) => screen.compile_error(log, site.as_ref()),
    }
    screen.sheet
}

pub fn fits_screen(input: &str) -> bool {
    input.len() <= INPUT_BYTES && input.lines().count() <= INPUT_LINES
}

struct Screen<'a> {
    sheet: Sheet,
    report: &'a Report<'a>,
    only: bool,
}

impl Screen<'_> {
    fn compile_error(&mut self, log: &str, site: Option<&Site>) {
        log.lines().take(COMPILER_LINES).for_each(|line| self.sheet.quote(line));
        if let more @ 1.. = log.lines().count().saturating_sub(COMPILER_LINES) {
            self.sheet.styled(FAINT, &msg!("check-more-lines", count = more));
        }
        if let Some(site) = site.filter(|site| !log.contains(site.code.trim())) {
            self.code(site);
        }
    }

    /// Bare and unindented, so that it can be pasted.
    fn input(&mut self, found: &Counterexample) {
        let case = &found.result.seen.case;
        let text = case.pasteable();
        let heading = if self.only {
            msg!("check-heading-input")
        } else if case.items() > FEW_ITEMS {
            msg!("check-heading-large-counterexample")
        } else {
            msg!("check-heading-counterexample")
        };
        self.sheet.styled(STRONG, &heading);
        if fits_screen(&text) {
            text.lines().for_each(|line| self.sheet.line(&printable(line)));
        } else if let Some(test) = answers::failing_test(self.report.problem, &found.result)
            .filter(|it| fits_screen(&it.text))
        {
            self.sheet
                .styled(FAINT, &msg!("check-input-test", number = test.number, count = test.count));
            test.text.lines().for_each(|line| self.sheet.line(&printable(line)));
        } else if let Some(description) = words::description(found, &text) {
            self.sheet.indented(&description);
        } else {
            text.lines().take(2).for_each(|line| self.sheet.clipped(line));
            self.sheet.styled(FAINT, &msg!("check-input-cut"));
        }
        self.sheet.sketch(self.report.problem, case);
    }

    fn failure(&mut self, found: &Counterexample) {
        self.input(found);
        // A located crash says more than its stack trace does.
        if self.only || found.site.is_none() && found.growth.is_none() {
            self.printed(&found.result);
        } else if found.growth.is_none() {
            self.stream(&msg!("check-label-stdout"), &found.result.run.stdout);
        }
        // Nobody compares the answers to an input that is not shown, unless one is wrong.
        if found.growth.is_none() {
            self.answers(&found.result, found.contradiction.as_ref());
        }
        words::crash(found).iter().for_each(|crash| self.sheet.styled(NOTICE, crash));
        found.site.iter().for_each(|site| self.code(site));
        words::on_answers(self.report, found).iter().for_each(|it| self.sheet.paragraph(it));
        let (asides, causes): (Vec<_>, _) =
            words::causes(self.report).into_iter().partition(|it| it.is_aside);
        causes.iter().for_each(|cause| self.cause(cause));
        words::first_difference(self.report)
            .iter()
            .for_each(|first_difference| self.sheet.indented(first_difference));
        let hints = words::hints(self.report);
        if !hints.is_empty() {
            let heading = if self.report.problem.mistakes.is_some() && causes.is_empty() {
                msg!("check-heading-unnamed")
            } else {
                msg!("check-heading-hint")
            };
            self.sheet.styled(NOTICE, &heading);
            hints.iter().for_each(|hint| self.sheet.indented(hint));
        }
        asides.iter().for_each(|cause| self.cause(cause));
    }

    fn cause(&mut self, cause: &words::Cause) {
        self.sheet.styled(NOTICE, &cause.heading());
        self.sheet.indented(&cause.summary);
        self.sheet.indented(&cause.advice);
    }

    fn printed(&mut self, result: &CaseResult) {
        if result.has_debug_prints() || self.only {
            self.stream(&msg!("check-label-stdout"), &result.run.stdout);
        }
        self.stream(&msg!("check-label-stderr"), &result.run.stderr);
    }

    fn stream(&mut self, label: &Message, text: &str) {
        let lines = text.trim_end().lines().collect_vec();
        let hidden = if self.only { 0 } else { lines.len().saturating_sub(PRINTED_LINES) };
        if !lines.is_empty() {
            self.sheet.styled(STRONG, &msg!("check-heading-stream", label = label.clone(), hidden));
        }
        for line in &lines[hidden..] {
            if self.only { self.sheet.line(&printable(line)) } else { self.sheet.quote(line) }
        }
    }

    fn answers(&mut self, result: &CaseResult, other: Option<&CaseResult>) {
        let style = if result.seen.fault().is_some() { BAD } else { GOOD };
        let other = other.map(|run| {
            self.sheet.field(&msg!("check-label-other-run"), NOTICE, &words::actual(run))
        });
        let (expected_label, actual_label) =
            (msg!("check-label-expected"), msg!("check-label-actual"));
        if let Some([expected, got]) = answers::excerpts(self.report.problem, result) {
            self.excerpt(&expected_label, GOOD, &expected);
            self.excerpt(&actual_label, style, &got);
            return other.iter().for_each(|line| self.sheet.line(line));
        }
        let expected = self.sheet.field(&expected_label, GOOD, &words::answer(&result.expected));
        let actual = self.sheet.field(&actual_label, style, &words::actual(result));
        self.sheet.line(&[expected, actual].into_iter().chain(other).join("   "));
    }

    fn excerpt(&mut self, label: &Message, style: Style, excerpt: &answers::Excerpt) {
        let heading = msg!("check-heading-answer", label = label.clone(), lines = excerpt.lines);
        self.sheet.styled(STRONG, &heading);
        let width = excerpt.lines.to_string().len();
        for answers::Row { number, text, is_marked } in &excerpt.rows {
            let (mark, style) = if *is_marked { ('>', style) } else { (' ', Style::new()) };
            let number = format!("{FAINT}{number:width$} |{FAINT:#}");
            self.sheet.line(&format!("{mark} {number} {style}{}{style:#}", one_line(text)));
        }
    }

    fn code(&mut self, site: &Site) {
        self.sheet.clipped(&format!("  {} | {}", site.line, site.code.trim()));
    }
}
