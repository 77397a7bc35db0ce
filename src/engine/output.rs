//! Reads a program's answer out of what it printed or returned.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::execution::{Ending, Execution};
use crate::message::{Message, msg};
use crate::problem::Answer;

/// Enough of an answer to tell it from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    Number(i128),
    /// A digest of any other answer's words.
    Words(u64),
    Nothing,
    /// Where the answer is always one.
    NotANumber,
    /// A number, but not as a judge expects it: `03`, `+3`, `3n`.
    OddNumber,
}

impl OutputKind {
    pub fn of(answer: &Answer) -> Self {
        answer.number().map(Self::Number).unwrap_or_else(|| {
            let mut digest = DefaultHasher::new();
            answer.as_printed().split_whitespace().for_each(|word| word.hash(&mut digest));
            Self::Words(digest.finish())
        })
    }
}

/// A fault in how a program answers, whatever the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFault {
    NoOutput,
    NotANumber,
    NumberFormat,
    ExtraOutput,
    Spacing,
    Nondeterministic,
}

impl OutputFault {
    pub const ALL: [Self; 6] = [
        Self::NoOutput,
        Self::NotANumber,
        Self::NumberFormat,
        Self::ExtraOutput,
        Self::Spacing,
        Self::Nondeterministic,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::NoOutput => "no-output",
            Self::NotANumber => "not-a-number",
            Self::NumberFormat => "number-format",
            Self::ExtraOutput => "extra-output",
            Self::Spacing => "output-format",
            Self::Nondeterministic => "nondeterministic",
        }
    }

    pub fn summary(self) -> Message {
        msg!("output-fault-summary", id = self.id())
    }

    pub fn advice(self) -> Message {
        msg!("output-fault-advice", id = self.id())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParsedOutput {
    pub kind: OutputKind,
    /// The answer came with other output, which an online judge would reject.
    pub extra_output: bool,
}

/// The run's answer, in the form of the `expected` one; none if the run did not finish.
pub fn read_answer(run: &Execution, expected: &Answer) -> (Option<Answer>, ParsedOutput) {
    let (is_number, whole) = (matches!(expected, Answer::Number(_)), trimmed(&run.stdout));
    let got = (run.ending == Ending::Finished).then(|| match &run.returned {
        Some(value) => Answer::Returned(value.clone()),
        None if is_number && is_odd_number(whole) => Answer::Printed(whole.to_owned()),
        None if is_number => Answer::Printed(last_number(&run.stdout)),
        None => Answer::Printed(run.stdout.clone()),
    });
    let kind = match &got {
        None => OutputKind::Nothing,
        Some(Answer::Printed(_)) if whole.is_empty() => OutputKind::Nothing,
        Some(Answer::Printed(text)) if is_number && is_odd_number(text) => OutputKind::OddNumber,
        Some(got) if is_number => got.number().map_or(OutputKind::NotANumber, OutputKind::Number),
        Some(got) => OutputKind::of(got),
    };
    let extra_output = matches!(&got, Some(Answer::Printed(text)) if is_number && text != whole);
    (got, ParsedOutput { kind, extra_output })
}

fn trimmed(stdout: &str) -> &str {
    stdout.trim_start_matches('\u{feff}').trim()
}

fn is_odd_number(text: &str) -> bool {
    let digits = text.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(text);
    digits.parse::<i128>().is_ok_and(|number| number.to_string() != text)
}

/// The last number printed or, with none, all that was.
fn last_number(stdout: &str) -> String {
    // Colour codes hold digits too.
    let text = anstream::adapter::strip_str(stdout).to_string();
    let Some(last_digit) = text.rfind(|c: char| c.is_ascii_digit()) else {
        return trimmed(stdout).to_owned();
    };
    let up_to = &text[..=last_digit];
    let mut before = up_to.trim_end_matches(|c: char| c.is_ascii_digit());
    if let Some(whole) =
        before.strip_suffix('.').filter(|s| s.ends_with(|c: char| c.is_ascii_digit()))
    {
        before = whole.trim_end_matches(|c: char| c.is_ascii_digit());
    }
    // A dash that follows a word or another dash is decoration, not a sign.
    let signed = before
        .strip_suffix('-')
        .filter(|s| !s.ends_with(|c: char| c == '-' || c.is_alphanumeric()));
    up_to[signed.unwrap_or(before).len()..].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_number_printed_is_the_answer() {
        for (stdout, kind, extra_output) in [
            ("9", OutputKind::Number(9), false),
            ("\u{feff}\n 9 \r\n\r\n", OutputKind::Number(9), false),
            ("-1\n", OutputKind::Number(-1), false),
            ("1 2\n1 3\n21\n", OutputKind::Number(21), true),
            ("정답: 9초", OutputKind::Number(9), true),
            ("-----9", OutputKind::Number(9), true),
            ("wait...9", OutputKind::Number(9), true),
            ("\x1b[31m9\x1b[0m\n", OutputKind::Number(9), true),
            ("09\n", OutputKind::OddNumber, false),
            ("+9\n", OutputKind::OddNumber, false),
            ("9n\n", OutputKind::OddNumber, false),
            ("1 2\n009\n", OutputKind::OddNumber, true),
            ("9.0\n", OutputKind::NotANumber, false),
            ("None\n", OutputKind::NotANumber, false),
            (" \n", OutputKind::Nothing, false),
        ] {
            let run = super::super::tests::printing(stdout);
            assert_eq!(
                read_answer(&run, &Answer::Number(9)).1,
                ParsedOutput { kind, extra_output },
                "{stdout:?}"
            );
        }
    }
}
