//! Guesses the limits of text: a list of words, or a pattern and a length.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::column::Column;
use super::layout::Field;
use super::names::Names;

const CLASSES: [RangeInclusive<char>; 4] = ['0'..='9', 'A'..='Z', 'a'..='z', '가'..='힣'];
const MODEST_LENGTH: usize = 10;

pub fn limits(field: Field, column: &Column, names: &Names) -> Vec<String> {
    let name = names.of(field.id());
    let matches = |pattern: String| format!("{name} matches \"{pattern}\"");
    if let Field::Chars(_, count) = field {
        let pattern = matches(class(column.words(), 10) + "+");
        return vec![pattern, format!("len({name}) == {}", names.count(count))];
    }
    if let Some(words) = keywords(column) {
        let quoted = words.iter().map(|word| format!("\"{word}\"")).join(", ");
        return vec![format!("{name} in {}", quoted)];
    }
    if let Some(pattern) = template(column) {
        return vec![matches(pattern)];
    }
    let class = class(column.words().flat_map(|text| text.split(' ')), 4);
    let (least, most) = lengths(column.words());
    let is_single_spaced = column.words().all(super::is_plain);
    let is_number =
        |word: &str| !word.starts_with('0') && word.bytes().all(|it| it.is_ascii_digit());
    let pattern = match column.words().any(|text| text.contains(' ')) {
        true if is_single_spaced => format!("{class}+( {class}+)*"),
        true => format!("[ {}*", &class[1..]),
        false if least == 0 => class + "*",
        false if column.words().all(is_number) && most > 18 => "[1-9][0-9]*".to_owned(),
        false => class + "+",
    };
    let length = if least == most && column.cells.len() > 2 {
        format!("len({name}) == {most}")
    } else {
        format!("{} <= len({name}) <= {}", least.min(1), most.max(MODEST_LENGTH))
    };
    vec![matches(pattern), length]
}

/// A few words that come again and again.
fn keywords<'a>(column: &Column<'a>) -> Option<BTreeSet<&'a str>> {
    let few =
        column.few(6).filter(|few| few.iter().all(|word| is_quotable(word) && !word.is_empty()))?;
    let is_letters = few.iter().all(|word| word.len() == 1) && (2..=4).contains(&few.len());
    (is_letters || column.cells.len() >= 2 * few.len().max(2)).then_some(few)
}

/// The pattern of words that are all built alike, as `Kim` and `09:30` are.
fn template(column: &Column) -> Option<String> {
    let first = runs(column.words().next()?);
    let is_long = column.cells.len() > 1 || first.iter().any(|run| run.starts_with(':'));
    let is_varied = first.iter().any(|run| class_of(run).is_some());
    (is_long && is_varied && (2..=12).contains(&first.len())).then_some(())?;
    let mut places = vec![BTreeSet::new(); first.len()];
    for word in column.words() {
        let runs = runs(word);
        let is_alike =
            |(a, b): (&&str, &&str)| a == b || class_of(a).is_some() && class_of(a) == class_of(b);
        (runs.len() == first.len() && runs.iter().zip(&first).all(is_alike)).then_some(())?;
        places.iter_mut().zip(runs).for_each(|(place, run)| _ = place.insert(run));
    }
    let patterns = places.iter().map(|place| {
        let runs = place.iter().copied();
        match (lengths(runs.clone()), runs.clone().all(|run| run.parse::<u64>().is_ok())) {
            _ if runs.clone().all(|run| run == " ") => " ".to_owned(),
            // Hours, minutes and months go no higher than was seen, in either digit.
            ((2, 2), true) => {
                let digit =
                    |at: usize| runs.clone().map(|run| &run[at..=at]).collect::<BTreeSet<_>>();
                [0, 1].map(|at| class(digit(at).into_iter(), 11)).concat()
            }
            ((1, 1), _) => class(runs, 2),
            ((least, most), _) if least == most => format!("{}{{{most}}}", class(runs, 4)),
            ((least, most), _) => format!("{}{{{least},{most}}}", class(runs, 4)),
        }
    });
    Some(patterns.collect())
}

fn class_of(run: &str) -> Option<usize> {
    CLASSES.iter().position(|class| run.starts_with(|first| class.contains(&first)))
}

/// The word cut into digits, capitals, small letters, Hangul, and single other characters.
fn runs(mut word: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    while let Some(first) = word.chars().next() {
        let end = match class_of(word) {
            Some(class) => word.find(|c| !CLASSES[class].contains(&c)).unwrap_or(word.len()),
            None => first.len_utf8(),
        };
        runs.push(&word[..end]);
        word = &word[end..];
    }
    runs
}

fn lengths<'a>(words: impl Iterator<Item = &'a str>) -> (usize, usize) {
    let lengths = words.map(|word| word.chars().count());
    lengths.fold((usize::MAX, 0), |(least, most), length| (least.min(length), most.max(length)))
}

/// The characters seen, in brackets. With `enough` of an alphabet, it is the whole alphabet.
fn class<'a>(words: impl Iterator<Item = &'a str>, enough: usize) -> String {
    let mut seen: BTreeSet<char> = BTreeSet::new();
    words.for_each(|word| seen.extend(word.chars()));
    let mut class = if seen.is_empty() { "a-z".to_owned() } else { String::new() };
    for range in CLASSES {
        if seen.range(range.clone()).count() >= enough {
            seen.retain(|c| !range.contains(c));
            class += &format!("{}-{}", range.start(), range.end());
        }
    }
    let escaped = seen.into_iter().map(|c| match c {
        '[' | ']' | '^' | '-' => format!("\\{c}"),
        _ if !is_quotable(&c.to_string()) => format!("\\x{:02X}", u32::from(c)),
        _ => c.to_string(),
    });
    format!("[{class}{}]", escaped.collect::<String>())
}

/// Whether the word can stand between quotes as it is.
pub fn is_quotable(word: &str) -> bool {
    !word.contains(|c: char| c.is_control() || matches!(c, '"' | '\'' | '\\'))
}
