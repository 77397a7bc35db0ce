//! The commands that a report offers, ready to type.

use std::path::Path;

use super::args::Args;
use crate::command_line::command;
use crate::command_line::guarded;
use crate::engine::Counterexample;
use crate::judge::Report;
use crate::language::Language;
use crate::message::msg;
use crate::paste::Strictness;
use crate::report::layout::Sheet;
use crate::report::style::FAINT;
use crate::report::terminal::fits_screen;

/// A longer input is no use on a command line.
const LONGEST_ECHO: usize = 160;
/// The name that a report suggests for `--save`.
const SUGGESTED_FILE: &str = "counterexample.txt";

/// What to do next with a counterexample. `saved` is the file that holds it, if one does.
pub fn offer(sheet: &mut Sheet, report: &Report, args: &Args, saved: Option<&Path>) {
    let Some(found) = report.counterexample() else { return };
    let (name, input) = (report.problem.about.address.as_str(), found.result.seen.case.pasteable());
    // No quoting of a quote works in every shell, and canonical text has none.
    let plain = if input.contains('"') { &found.result.seen.case.to_string() } else { &input };
    let joined = |gap| plain.trim_end().replace('\n', gap);
    let is_read =
        |line: &String| report.problem.inputs.read(line.as_bytes(), Strictness::Banrye).is_ok();
    let has_replay = report.problem.animation.as_deref().is_some();
    let echo =
        Some(joined(" ")).filter(|it| !has_replay || is_read(it)).unwrap_or_else(|| joined(" / "));
    let must_save =
        saved.is_none() && (has_replay && echo.len() > LONGEST_ECHO || !fits_screen(&input));

    if report.location.repair.is_none()
        && found.growth.is_none()
        && !args.trace
        && args.report.is_none()
        && report.language.and_then(Language::named).is_some_and(Language::is_studied)
    {
        sheet.styled(FAINT, &msg!("check-next-trace"));
    }
    if must_save {
        let file = if !args.paths.is_empty() { Some(report.file.as_str()) } else { None };
        let save = ["--save", SUGGESTED_FILE].map(str::to_owned);
        sheet.command(
            &msg!("check-label-save"),
            &command(&[&repeat(name, args, file)[..], &save].concat()),
        );
    }
    if has_replay {
        let saved = saved.or(must_save.then_some(SUGGESTED_FILE.as_ref()));
        let pipe = if saved.is_some() { String::new() } else { format!("echo \"{echo}\" | ") };
        sheet.command(&msg!("check-label-replay"), &(pipe + &replay(name, found, saved)));
    }
}

/// The same check of one file. Only what changes the result is repeated.
pub fn repeat(problem: &str, args: &Args, file: Option<&str>) -> Vec<String> {
    let mut words: Vec<String> = ["check", problem].into_iter().chain(file).map(guarded).collect();
    let inputs = args.input.iter().map(|path| ("--input", Some(shown(path))));
    let options = [
        ("--language", args.language.map(|language| language.name().to_owned())),
        ("--build", args.build.clone()),
        ("--cmd", args.cmd.clone()),
        ("--seed", (!args.only).then(|| args.seed.to_string())),
        ("--cases", args.cases.map(|cases| cases.to_string())),
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
    ];
    words.extend(
        inputs.chain(options).filter_map(|(name, value)| Some([name.to_owned(), value?])).flatten(),
    );
    words.extend(
        [
            ("--only", args.only),
            ("--fresh", args.fresh),
            ("--sandbox", args.sandbox),
            ("--no-sandbox", args.no_sandbox),
        ]
        .iter()
        .filter(|(_, on)| *on)
        .map(|(name, _)| name.to_string()),
    );
    words
}

fn replay(problem: &str, found: &Counterexample, saved: Option<&Path>) -> String {
    let mut words = vec!["replay".to_owned(), problem.to_owned()];
    words.extend(saved.map(shown));
    let mistakes = found.naming().into_iter().flat_map(|naming| &naming.mistakes);
    words.extend(mistakes.flat_map(|mistake| ["--mistake", mistake.id].map(str::to_owned)));
    command(&words)
}

fn shown(path: &Path) -> String {
    guarded(&path.display().to_string())
}
