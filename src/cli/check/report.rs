//! A result for the terminal, on one screen.

use anstyle::Style;

use super::judged::{Judged, Outcome};
use super::{Args, commands, words};
use crate::cli::console::layout::{Sheet, command};
use crate::cli::console::{BAD, Console, FAINT, GOOD, NOTICE, STRONG, one_line, printable};
use crate::cli::phrases::{pasteable, verbatim};
use crate::engine::execution::Site;
use crate::engine::finding::{CaseResult, Counterexample, Verdict};
use crate::message::{Message, msg};
use crate::problem::Game;

/// The most of each part that leaves room for the rest.
const INPUT_LINES: usize = 16;
const INPUT_BYTES: usize = 720;
const PRINTED_LINES: usize = 3;
const COMPILER_LINES: usize = 16;
/// The name that the report suggests for `--save`.
const SUGGESTED_FILE: &str = "counterexample.txt";

pub fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::NotJudged => NOTICE,
        _ => BAD,
    }
}

pub fn render<G: Game>(judged: &Judged<G>, args: &Args, console: Console, saved: bool) -> String {
    let mut report = Report { sheet: Sheet::new(console), args };
    let verdict = judged.verdict();
    let (style, name) = (style(verdict), one_line(&judged.name));
    let said = console.say(&words::verdict(verdict));
    let mut headline = format!("{style}{said}{style:#}  {name}");
    if judged.failure().is_some_and(|failure| failure.trial.seen.fault().is_some()) {
        let case = console.say(&msg!("check-at-case", case = judged.cases));
        headline += &format!("  {FAINT}{case}{FAINT:#}");
    }
    report.sheet.line(&headline);

    for trial in &judged.passed {
        report.printed(trial);
        report.answers(trial, None);
    }
    match &judged.outcome {
        Outcome::Accepted => report.sheet.paragraph(&words::accepted(judged)),
        Outcome::NotJudged(reason) => report.sheet.paragraph(reason),
        Outcome::CompileError { log, site } => report.compile_error(log, site.as_ref()),
        Outcome::Failed(failure) => {
            let is_whole = report.input(&failure.trial.seen.game);
            report.failure(failure);
            let file = Some(judged.name.as_str()).filter(|_| !args.paths.is_empty());
            report.commands(failure, file, saved, is_whole);
        }
    }
    report.sheet.finish()
}

struct Report<'a> {
    sheet: Sheet,
    args: &'a Args,
}

impl Report<'_> {
    fn compile_error(&mut self, log: &str, site: Option<&Site>) {
        log.lines().take(COMPILER_LINES).for_each(|line| self.sheet.quote(line));
        if let Some(more) = log.lines().count().checked_sub(COMPILER_LINES).filter(|&more| more > 0)
        {
            self.sheet.styled(FAINT, &msg!("check-more-lines", count = more));
        }
        if let Some(site) = site.filter(|site| !log.contains(site.code.trim())) {
            self.code(site);
        }
    }

    /// Bare and unindented, so that it can be pasted. False if it had to be cut.
    fn input<G: Game>(&mut self, game: &G) -> bool {
        let text = pasteable(game);
        let is_whole = text.lines().count() <= INPUT_LINES && text.len() <= INPUT_BYTES;
        self.sheet.styled(
            STRONG,
            &if self.args.only {
                msg!("check-heading-input")
            } else {
                msg!("check-heading-counterexample")
            },
        );
        if is_whole {
            text.lines().for_each(|line| self.sheet.line(line));
        } else {
            text.lines().take(2).for_each(|line| self.sheet.clipped(line));
            self.sheet.styled(FAINT, &msg!("check-input-cut"));
        }
        self.sheet.sketch(game);
        is_whole
    }

    fn failure<G: Game>(&mut self, failure: &Counterexample<G>) {
        // A located crash says more than its stack trace does.
        if failure.site.is_none() || self.args.only {
            self.printed(&failure.trial);
        } else {
            self.stream(&msg!("check-label-stdout"), &failure.trial.run.stdout);
        }
        self.answers(&failure.trial, failure.contradiction.as_ref());
        words::crash(failure).iter().for_each(|crash| self.sheet.styled(NOTICE, crash));
        failure.site.iter().for_each(|site| self.code(site));
        for cause in words::causes(failure) {
            let heading =
                msg!("check-heading-cause", id = cause.id, games = cause.games.unwrap_or(0));
            self.sheet.styled(NOTICE, &heading);
            self.sheet.indented(&cause.summary);
            self.sheet.indented(&cause.advice);
        }
        words::first_difference(failure)
            .iter()
            .for_each(|first_difference| self.sheet.indented(first_difference));
        let hints = words::hints(failure);
        if !hints.is_empty() {
            self.sheet.styled(NOTICE, &msg!("check-heading-hint"));
            hints.iter().for_each(|hint| self.sheet.indented(hint));
        }
    }

    fn printed<G>(&mut self, trial: &CaseResult<G>) {
        if trial.has_debug_prints() || self.args.only {
            self.stream(&msg!("check-label-stdout"), &trial.run.stdout);
        }
        self.stream(&msg!("check-label-stderr"), &trial.run.stderr);
    }

    fn stream(&mut self, label: &Message, text: &str) {
        let lines: Vec<_> = text.trim_end().lines().collect();
        let hidden = if self.args.only { 0 } else { lines.len().saturating_sub(PRINTED_LINES) };
        if !lines.is_empty() {
            self.sheet.styled(
                STRONG,
                &msg!("check-heading-stream", label = label.clone(), hidden = hidden),
            );
        }
        for line in &lines[hidden..] {
            if self.args.only { self.sheet.line(&printable(line)) } else { self.sheet.quote(line) }
        }
    }

    fn answers<G>(&mut self, trial: &CaseResult<G>, other: Option<&CaseResult<G>>) {
        let expected =
            self.sheet.field(&msg!("check-label-expected"), GOOD, &verbatim(trial.seen.expected));
        let style = if trial.seen.fault().is_some() { BAD } else { GOOD };
        let actual = self.sheet.field(&msg!("check-label-actual"), style, &words::actual(trial));
        let other = other.map(|other| {
            self.sheet.field(&msg!("check-label-other-run"), NOTICE, &words::actual(other))
        });
        self.sheet
            .line(&[expected, actual].into_iter().chain(other).collect::<Vec<_>>().join("   "));
    }

    fn code(&mut self, site: &Site) {
        self.sheet.clipped(&format!("  {} | {}", site.line, site.code.trim()));
    }

    fn commands<G: Game>(
        &mut self,
        failure: &Counterexample<G>,
        file: Option<&str>,
        saved: bool,
        is_whole: bool,
    ) {
        let saved = self.args.save.as_deref().filter(|_| saved);
        let replay = commands::replay(failure, saved);
        let mut repeat = commands::repeat(self.args, file);
        let must_save = saved.is_none() && (replay.is_none() || !is_whole);
        if must_save {
            repeat.extend(["--save", SUGGESTED_FILE].map(str::to_owned));
        }
        self.sheet.command(&msg!("check-label-repeat"), &command(&repeat));
        let replay = if must_save {
            commands::replay(failure, Some(SUGGESTED_FILE.as_ref()))
        } else {
            replay
        };
        replay.iter().for_each(|replay| self.sheet.command(&msg!("check-label-replay"), replay));
    }
}
