//! Two long answers side by side: the lines around their first difference, and that in words.

use itertools::Itertools;

use crate::engine::CaseResult;
use crate::message::{Message, msg, verbatim};
use crate::problem::{Answer, Difference, Mismatch, Place, Problem, first_mismatch};

pub const LONGEST_ANSWER: usize = 60;

/// How many lines of each answer are shown, and how many of them stand before the difference.
const ROWS: usize = 5;
const ROWS_BEFORE: usize = 3;
/// In characters.
const WIDTH: usize = 64;

/// Those that problems ask for. The largest first, since it is the least likely to fit by chance.
const MODULI: [i64; 7] =
    [1_000_000_009, 1_000_000_007, 998_244_353, 1_234_567, 15_746, 10_009, 10_007];

pub struct Excerpt {
    /// In the whole answer.
    pub lines: usize,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// From 1.
    pub number: usize,
    pub text: String,
    pub is_marked: bool,
}

/// Of the right answer and the program's. None if both fit on one line.
pub fn excerpts(problem: &Problem, result: &CaseResult) -> Option<[Excerpt; 2]> {
    let (expected, got) = (&result.expected, result.got.as_ref()?);
    if let Some(Mismatch { expected: one, got: other }) = spacing_mismatch(result) {
        return Some([
            spaced_excerpt(&expected.as_printed(), one),
            spaced_excerpt(&got.as_printed(), other),
        ]);
    }
    let is_long = |text: String| text.trim().contains('\n') || text.len() > LONGEST_ANSWER;
    if matches!(expected, Answer::Number(_) | Answer::Unknown)
        || ![expected, got].iter().any(|it| is_long(it.to_string()))
    {
        return None;
    }
    Some(match problem.difference(expected, got).map(|difference| difference.place) {
        Some(Place::Text { expected: one, got: other }) => {
            [excerpt(&expected.as_printed(), Some(one)), excerpt(&got.as_printed(), Some(other))]
        }
        Some(Place::Item(path)) => [expected, got].map(|answer| {
            let text = answer.to_json().to_string();
            excerpt(&text, Some(start_of(&answer.to_json(), &path).min(text.len())))
        }),
        None => [expected, got].map(|answer| excerpt(&answer.to_string(), None)),
    })
}

fn spacing_mismatch(result: &CaseResult) -> Option<Mismatch> {
    let got = result.got.as_ref().filter(|_| result.seen.is_misspaced)?;
    first_mismatch(&result.expected.as_printed(), &got.as_printed())
}

fn spaced_excerpt(text: &str, mark: usize) -> Excerpt {
    // Each sign stands for one character, so the mark keeps its line and its column.
    let before = text[..mark].replace('\r', "").replace('\n', "¶\n").chars().count();
    let shown = with_visible_spaces(text);
    excerpt(&shown, Some(shown.char_indices().nth(before).map_or(0, |(at, _)| at)))
}

fn with_visible_spaces(text: &str) -> String {
    let line = |line: &str| line.trim_end_matches('\r').replace(' ', "·").replace('\t', "→");
    text.trim_end().split('\n').map(line).join("¶\n") + "¶"
}

/// The whole of an answer, with its spaces shown if they are what is wrong.
pub fn in_full(answer: &Answer, result: &CaseResult) -> String {
    if result.seen.is_misspaced {
        with_visible_spaces(&answer.as_printed())
    } else {
        answer.to_string()
    }
}

/// Where an item starts in a value's compact JSON.
fn start_of(value: &serde_json::Value, path: &[usize]) -> usize {
    let Some((items, (&index, rest))) = value.as_array().zip(path.split_first()) else { return 0 };
    let before: usize = items.iter().take(index).map(|item| item.to_string().len() + 1).sum();
    1 + before + items.get(index).map_or(0, |item| start_of(item, rest))
}

fn excerpt(text: &str, mark: Option<usize>) -> Excerpt {
    let lines = text.trim_end().lines().count();
    let (line, column) = mark.map_or((0, 0), |mark| line_and_column(text, mark));
    let first = line.saturating_sub(ROWS_BEFORE).min(lines.saturating_sub(ROWS));
    let row = |(index, text)| Row {
        number: index + 1,
        text: around(text, if index == line { column } else { 0 }),
        is_marked: mark.is_some() && index == line,
    };
    Excerpt {
        lines,
        rows: text.trim_end().lines().enumerate().skip(first).take(ROWS).map(row).collect(),
    }
}

/// From 0. The column is in characters.
fn line_and_column(text: &str, byte: usize) -> (usize, usize) {
    let before = &text[..byte];
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    (before.matches('\n').count(), before[start..].chars().count())
}

/// The part of a line that holds this column.
fn around(line: &str, column: usize) -> String {
    let length = line.chars().count();
    let start = if length <= WIDTH { 0 } else { column.saturating_sub(WIDTH * 2 / 3) };
    let cut = |is_cut| if is_cut { "..." } else { "" };
    let shown: String = line.chars().skip(start).take(WIDTH).collect();
    format!("{}{shown}{}", cut(start > 0), cut(start + WIDTH < length))
}

/// Nothing where both answers are one short word, and the difference is plain to see.
pub fn in_words(problem: &Problem, result: &CaseResult) -> Vec<Message> {
    let Some(got) = result.got.as_ref().filter(|_| result.seen.fault().is_some()) else {
        return Vec::new();
    };
    if let Some(mismatch) = spacing_mismatch(result) {
        let (line, _) = line_and_column(&got.as_printed(), mismatch.got);
        return vec![msg!("check-difference-spacing", line = line + 1)];
    }
    let Some(Difference { place, expected, got: found }) =
        problem.difference(&result.expected, got)
    else {
        let is_checked = !result.expected.matches(got, 0.0) && problem.about.has_checker;
        return is_checked.then(|| msg!("check-checker-rejects")).into_iter().collect();
    };
    let quoted = |word: &Option<String>| match word {
        Some(word) => verbatim(format!("`{}`", around(word, 0))),
        None => msg!("check-difference-end"),
    };
    let is_whole = |word: &Option<String>, answer: &Answer| {
        word.as_deref().unwrap_or_default() == answer.to_string().trim()
            && answer.bytes() <= LONGEST_ANSWER
    };
    let place = match place {
        _ if is_whole(&expected, &result.expected) && is_whole(&found, got) => None,
        Place::Item(path) if path.is_empty() => None,
        Place::Item(path) => {
            let path: String = path.iter().map(|index| format!("[{index}]")).collect();
            Some(msg!("check-difference-item", path))
        }
        Place::Text { expected: one, got: other } => {
            // An answer that has ended has no place to name.
            let (answer, at) =
                if expected.is_some() { (&result.expected, one) } else { (got, other) };
            let text = answer.as_printed();
            let (line, _) = line_and_column(&text, at);
            let before = text[..at].rsplit('\n').next().unwrap_or_default();
            let word = format!("{before}x").split_whitespace().count();
            Some(msg!("check-difference-word", line = line + 1, word))
        }
    };
    let sentence =
        |place| msg!("check-difference", place, expected = quoted(&expected), got = quoted(&found));
    let near = expected.as_ref().zip(found.as_ref()).and_then(|(one, other)| near_miss(one, other));
    place.map(sentence).into_iter().chain(near).collect()
}

/// The usual modulus of which the right number is the program's number's remainder.
fn missing_modulus(expected: &str, got: &str) -> Option<i64> {
    let (expected, got): (i128, i128) = expected.parse().ok().zip(got.parse().ok())?;
    MODULI.into_iter().find(|&it| got >= it.into() && got % i128::from(it) == expected)
}

/// Two words that differ only in how they are written.
fn near_miss(expected: &str, got: &str) -> Option<Message> {
    let is_decimal = expected.contains('.') || got.contains(['.', 'e', 'E']);
    if crate::problem::same_word(expected, got, if is_decimal { 1e-6 } else { 0.0 }) {
        Some(msg!("check-near-decimal"))
    } else if let Some(modulus) = missing_modulus(expected, got) {
        Some(msg!("check-near-remainder", modulus))
    } else {
        expected.eq_ignore_ascii_case(got).then(|| msg!("check-near-case"))
    }
}

/// One of an input's tests.
pub struct Test {
    /// From 1.
    pub number: usize,
    pub count: usize,
    pub text: String,
}

/// The first that the program gets wrong, where each test has one line of the answer.
pub fn failing_test(problem: &Problem, result: &CaseResult) -> Option<Test> {
    let Place::Text { expected: at, .. } =
        problem.difference(&result.expected, result.got.as_ref()?)?.place
    else {
        return None;
    };
    let (answer, mut tests) = (result.expected.as_printed(), result.seen.case.tests());
    let ((line, _), count) = (line_and_column(&answer, at), tests.len());
    let is_one_each = count > 1 && answer.trim_end().lines().count() == count && line < count;
    is_one_each.then(|| Test { number: line + 1, count, text: tests.swap_remove(line) })
}
