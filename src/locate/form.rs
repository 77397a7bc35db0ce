//! What the look of the answers tells: a word or a value of a kind that no right answer has, and a
//! special answer that the program never gives.

use std::mem::discriminant;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Study;
use super::quick_tests::QuickTests;
use super::recorder::{self, Recorder};
use crate::engine::{Input, RunMode};
use crate::language::code::{Code, function_of};
use crate::message::{Message, msg};
use crate::problem::Answer;
use crate::process::Cancel;

/// A longer run is not searched.
const MOST_STEPS: usize = 100_000;
/// Fewer right answers do not show what an answer looks like.
const FEWEST_ANSWERS: usize = 8;
/// A shorter word may stand in a string by chance.
const SHORTEST_SPELT: usize = 3;
const LONGEST_QUOTE: usize = 40;

#[derive(PartialEq, Eq, Hash)]
enum Look<'a> {
    /// With so many decimal places.
    Number(usize),
    Word(&'a str),
}

impl<'a> Look<'a> {
    fn of(word: &'a str, has_tolerance: bool) -> Self {
        let (whole, places) = word.split_once('.').unwrap_or((word, ""));
        let is_digits = |it: &str| it.bytes().all(|byte| byte.is_ascii_digit());
        let whole = whole.strip_prefix('-').unwrap_or(whole);
        if !whole.is_empty() && is_digits(whole) && is_digits(places) {
            Self::Number(if has_tolerance { 0 } else { places.len() })
        } else {
            Self::Word(word)
        }
    }
}

/// What is odd about an answer.
enum Oddity {
    /// With the byte of the output at which it starts.
    Printed(usize, Message),
    Returned(Message),
}

/// The line that prints or returns what no right answer looks like.
pub fn suspect(
    study: Study,
    text: &str,
    tests: &QuickTests,
    cancel: &Cancel,
) -> Option<(u32, Message)> {
    let result = &study.found.result;
    let oddity = match result.got.as_ref().filter(|_| tests.all.len() >= FEWEST_ANSWERS)? {
        got @ Answer::Returned(_) => odd_value(got, tests)?,
        // Prints beside a wrong answer are not why it is wrong.
        _ if result.seen.output.extra_output && result.seen.fault().is_some() => return None,
        _ => odd_spacing(study).or_else(|| odd_word(study, text, tests))?,
    };
    let language = study.program.language()?;
    let tree = language.parse(text);
    let code = Code::of(&tree, language)?;
    if let Oddity::Printed(byte, reason) = &oddity
        && let Some(word) =
            result.run.stdout.get(*byte..).and_then(|it| it.split_whitespace().next())
        && word.chars().count() >= SHORTEST_SPELT
        && let Ok(literal) =
            code.nodes().filter(|it| it.is_string() && it.text().contains(word)).exactly_one()
    {
        return Some((literal.line(), reason.clone()));
    }
    let copy = recorder::build(study.program, &code, study.precompiled, cancel)?;
    let mut recorder = Recorder::new(&copy, &code, RunMode::Warm, study.check.limits, cancel);
    let input = Input::expecting(&result.seen.case, &result.expected);
    let path = recorder.path(&input, MOST_STEPS).filter(|path| path.len() < MOST_STEPS)?;
    let statement = |probe: &usize| code.statements[probe / 2];
    match oddity {
        Oddity::Returned(reason) => {
            let name = &study.check.problem.about.function.as_ref()?.name;
            let (_, function) = code.functions().find(|(own, _)| own == name)?;
            let last = path.iter().map(statement).rfind(|&it| function_of(it) == Some(function))?;
            let returns = last.kind() == "return_statement";
            Some((last.line(), if returns { reason } else { msg!("locate-no-return") }))
        }
        Oddity::Printed(byte, reason) if recorder::may_stop_halfway(study.program, &tree) => {
            let places = (0..path.len()).collect_vec();
            let after = places.partition_point(|&place| {
                recorder.printed(&input, place).is_none_or(|printed| printed.len() <= byte)
            });
            let mut started =
                path[..after].iter().rev().filter(|&probe| probe % 2 == 0).map(statement);
            let mut printer = started.next()?;
            // In `print(solve())`, the printing comes after the function's last step.
            if path[after - 1] % 2 == 1 || printer.kind() == "return_statement" {
                printer = started.find(|&it| function_of(it) != function_of(printer))?;
            }
            // What was gathered is written out by a line that has no part in it.
            let prints = ["print", "cout", "put", "write", "log"];
            let is_printer = code.bodies(printer).is_empty()
                && prints.iter().any(|it| printer.text().contains(it));
            is_printer.then(|| (printer.line(), reason))
        }
        Oddity::Printed(..) => None,
    }
}

fn odd_value(got: &Answer, tests: &QuickTests) -> Option<Oddity> {
    let kind = |answer: &Answer| discriminant(&answer.to_json());
    let is_odd = tests.all.iter().all(|test| kind(&test.expected.answer) != kind(got));
    is_odd.then(|| Oddity::Returned(msg!("locate-odd-value", value = quoted(got))))
}

/// The right characters, with words run together or pulled apart.
fn odd_spacing(study: Study) -> Option<Oddity> {
    let result = &study.found.result;
    let (expected, got) = (result.expected.as_printed(), &result.run.stdout);
    if expected.split_whitespace().join("") != got.split_whitespace().join("") {
        return None;
    }
    let (right, own) =
        expected.split_whitespace().zip(got.split_whitespace()).find(|(a, b)| a != b)?;
    let start = offset(got, own) + right.len().min(own.len()) - 1;
    Some(Oddity::Printed(
        start,
        msg!("locate-odd-spacing", word = quoted(own), right = quoted(right)),
    ))
}

fn odd_word(study: Study, text: &str, tests: &QuickTests) -> Option<Oddity> {
    let (problem, got) = (study.check.problem, &study.found.result.run.stdout);
    let look = |word| Look::of(word, problem.about.tolerance > 0.0);
    let samples = study.check.cases.samples.iter().filter_map(|it| problem.answer(it).ok());
    let answers = tests.all.iter().map(|test| test.expected.answer.clone()).chain(samples);
    let answers = answers.map(|answer| answer.as_printed().into_owned()).collect_vec();
    let looks: FxHashSet<_> =
        answers.iter().flat_map(|it| it.split_whitespace()).map(look).collect();
    let has_words = looks.iter().any(|it| matches!(it, Look::Word(_)));
    let is_odd = |word: &&str| match Look::of(word, problem.about.tolerance > 0.0) {
        // Where answers have words, a computed one may be wrong in any way.
        Look::Word(word) if has_words && !text.contains(word) => false,
        own => !looks.contains(&own),
    };
    // A rare answer that the program knows is no oddity, and such a program passes some case.
    let is_ever_right = tests.passing().next().is_some();
    let word = got
        .split_whitespace()
        .find(is_odd)
        .filter(|word| !(is_ever_right && text.contains(word)))?;
    Some(Oddity::Printed(offset(got, word), msg!("locate-odd-word", word = quoted(word))))
}

/// The answer that every failing case has, where the passing ones have many others.
pub fn missed_answer(study: Study, tests: &QuickTests) -> Option<Message> {
    let (failing, passing): (Vec<_>, Vec<_>) =
        tests.all.iter().partition(|it| it.grade <= tests.all[0].grade);
    let answer = failing.iter().map(|test| &test.expected.answer).all_equal_value().ok()?;
    let others = passing.iter().map(|test| test.expected.answer.to_string()).unique().count();
    let is_special = failing.len() >= FEWEST_ANSWERS && 2 * others >= FEWEST_ANSWERS;
    let is_news = study.found.result.got.is_some() && study.found.naming().is_none();
    (is_special && is_news)
        .then(|| msg!("locate-missed-answer", answer = quoted(answer), cases = failing.len()))
}

/// Where a part of a text starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn quoted(value: impl ToString) -> String {
    format!("{:.LONGEST_QUOTE$}", value.to_string().split_whitespace().join(" "))
}
