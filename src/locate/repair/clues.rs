//! What the counterexample says about the kind of slip.

use super::super::Study;
use super::super::edits::Clues;
use super::super::quick_tests::QuickTests;

/// The square of a larger number does not fit in 32 bits.
const LARGE: i128 = 46_340;

pub fn of(Study { check, found, .. }: Study, tests: &QuickTests) -> Clues {
    let result = &found.result;
    let difference =
        result.got.as_ref().and_then(|got| check.problem.difference(&result.expected, got));
    let has_large = |text: &str| {
        let mut numbers =
            text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        numbers.any(|number: i128| number > LARGE)
    };
    Clues {
        words: difference.and_then(|it| it.got.zip(it.expected)),
        may_overflow: has_large(&result.expected.to_string())
            || has_large(&result.seen.case.to_string()),
        crash_line: found.site.as_ref().map(|site| site.line),
        error: found.site.as_ref().map(|site| site.error.clone()),
        inputs: tests.all.iter().map(|test| test.input.text.as_str()).collect(),
    }
}
