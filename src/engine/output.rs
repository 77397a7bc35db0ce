//! What a run amounts to.

use super::execution::{Ending, Run};
use crate::message::{Message, msg};

/// A program's answer, or what it did in place of answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Number(i128),
    Nothing,
    NotANumber,
    Crash,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// The kinds of failure that shrinking keeps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongNumber,
    Nothing,
    NotANumber,
    Crash,
    /// Any limit. Which one an endless loop meets first depends on the limits.
    Runaway,
}

impl Fault {
    /// Whether a run that ended with `found` shows that its game does not bring on this fault.
    /// A crash may hide a wrong number, but a wrong number hides no crash.
    pub fn is_ruled_out_by(self, found: Option<Self>) -> bool {
        let ends_early = |fault| matches!(fault, Self::Crash | Self::Runaway);
        found.is_none_or(|found| ends_early(self) && !ends_early(found))
    }
}

/// A fault in how a program answers, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    NoOutput,
    NotANumber,
    ExtraOutput,
    Nondeterministic,
}

impl Habit {
    pub const ALL: [Self; 4] =
        [Self::NoOutput, Self::NotANumber, Self::ExtraOutput, Self::Nondeterministic];

    pub fn id(self) -> &'static str {
        match self {
            Self::NoOutput => "no-output",
            Self::NotANumber => "not-a-number",
            Self::ExtraOutput => "extra-output",
            Self::Nondeterministic => "nondeterministic",
        }
    }

    pub fn summary(self) -> Message {
        msg!("habit-summary", id = self.id())
    }

    pub fn advice(self) -> Message {
        msg!("habit-advice", id = self.id())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub said: Said,
    /// The answer came with other output, which an online judge would reject.
    pub extra_output: bool,
}

impl Reply {
    pub fn of(run: &Run) -> Self {
        let said = match (&run.ending, &run.returned) {
            (Ending::Crashed(_), _) => Said::Crash,
            (Ending::TimeLimit, _) => Said::TimeLimit,
            (Ending::MemoryLimit, _) => Said::MemoryLimit,
            (Ending::OutputLimit, _) => Said::OutputLimit,
            // The site compares values, and 4.0 equals 4.
            (Ending::Finished, Some(value)) => number(value.strip_suffix(".0").unwrap_or(value)),
            (Ending::Finished, None) => return Self::printed(&run.stdout),
        };
        Self { said, extra_output: false }
    }

    fn printed(stdout: &str) -> Self {
        let whole = trimmed(stdout);
        if whole.is_empty() {
            return Self { said: Said::Nothing, extra_output: false };
        }
        let answer = printed_answer(stdout);
        Self { said: number(&answer), extra_output: answer != whole }
    }

    pub fn fault(self, expected: u64) -> Option<Fault> {
        match self.said {
            Said::Number(number) => (number != expected.into()).then_some(Fault::WrongNumber),
            Said::Nothing => Some(Fault::Nothing),
            Said::NotANumber => Some(Fault::NotANumber),
            Said::Crash => Some(Fault::Crash),
            Said::TimeLimit | Said::MemoryLimit | Said::OutputLimit => Some(Fault::Runaway),
        }
    }
}

/// The text that was taken as the answer; none if the run did not finish.
pub fn answer_text(run: &Run) -> Option<String> {
    let finished = run.ending == Ending::Finished;
    finished.then(|| run.returned.clone().unwrap_or_else(|| printed_answer(&run.stdout)))
}

fn trimmed(stdout: &str) -> &str {
    stdout.trim_start_matches('\u{feff}').trim()
}

fn number(text: &str) -> Said {
    text.parse().map_or(Said::NotANumber, Said::Number)
}

/// The last number printed or, with none, all that was.
fn printed_answer(stdout: &str) -> String {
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
        for (stdout, said, extra_output) in [
            ("9", Said::Number(9), false),
            ("\u{feff}\n 9 \r\n\r\n", Said::Number(9), false),
            ("-1\n", Said::Number(-1), false),
            ("1 2\n1 3\n21\n", Said::Number(21), true),
            ("정답: 9초", Said::Number(9), true),
            ("-----9", Said::Number(9), true),
            ("wait...9", Said::Number(9), true),
            ("\x1b[31m9\x1b[0m\n", Said::Number(9), true),
            ("9.0\n", Said::NotANumber, false),
            ("None\n", Said::NotANumber, false),
            (" \n", Said::Nothing, false),
        ] {
            assert_eq!(Reply::printed(stdout), Reply { said, extra_output }, "{stdout:?}");
        }
    }
}
