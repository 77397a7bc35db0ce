//! What a run amounts to.

use super::execution::{Ending, Execution};
use crate::message::{Message, msg};

/// A program's answer, or what it did in place of answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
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
pub enum OutputFault {
    NoOutput,
    NotANumber,
    ExtraOutput,
    Nondeterministic,
}

impl OutputFault {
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

impl ParsedOutput {
    pub fn of(run: &Execution) -> Self {
        let kind = match (&run.ending, &run.returned) {
            (Ending::Crashed(_), _) => OutputKind::Crash,
            (Ending::TimeLimit, _) => OutputKind::TimeLimit,
            (Ending::MemoryLimit, _) => OutputKind::MemoryLimit,
            (Ending::OutputLimit, _) => OutputKind::OutputLimit,
            // The site compares values, and 4.0 equals 4.
            (Ending::Finished, Some(value)) => number(value.strip_suffix(".0").unwrap_or(value)),
            (Ending::Finished, None) => return Self::printed(&run.stdout),
        };
        Self { kind, extra_output: false }
    }

    fn printed(stdout: &str) -> Self {
        let whole = trimmed(stdout);
        if whole.is_empty() {
            return Self { kind: OutputKind::Nothing, extra_output: false };
        }
        let answer = printed_answer(stdout);
        Self { kind: number(&answer), extra_output: answer != whole }
    }

    pub fn fault(self, expected: u64) -> Option<Fault> {
        match self.kind {
            OutputKind::Number(number) => (number != expected.into()).then_some(Fault::WrongNumber),
            OutputKind::Nothing => Some(Fault::Nothing),
            OutputKind::NotANumber => Some(Fault::NotANumber),
            OutputKind::Crash => Some(Fault::Crash),
            OutputKind::TimeLimit | OutputKind::MemoryLimit | OutputKind::OutputLimit => {
                Some(Fault::Runaway)
            }
        }
    }
}

/// The text that was taken as the answer; none if the run did not finish.
pub fn answer_text(run: &Execution) -> Option<String> {
    let finished = run.ending == Ending::Finished;
    finished.then(|| run.returned.clone().unwrap_or_else(|| printed_answer(&run.stdout)))
}

fn trimmed(stdout: &str) -> &str {
    stdout.trim_start_matches('\u{feff}').trim()
}

fn number(text: &str) -> OutputKind {
    text.parse().map_or(OutputKind::NotANumber, OutputKind::Number)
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
        for (stdout, kind, extra_output) in [
            ("9", OutputKind::Number(9), false),
            ("\u{feff}\n 9 \r\n\r\n", OutputKind::Number(9), false),
            ("-1\n", OutputKind::Number(-1), false),
            ("1 2\n1 3\n21\n", OutputKind::Number(21), true),
            ("정답: 9초", OutputKind::Number(9), true),
            ("-----9", OutputKind::Number(9), true),
            ("wait...9", OutputKind::Number(9), true),
            ("\x1b[31m9\x1b[0m\n", OutputKind::Number(9), true),
            ("9.0\n", OutputKind::NotANumber, false),
            ("None\n", OutputKind::NotANumber, false),
            (" \n", OutputKind::Nothing, false),
        ] {
            assert_eq!(
                ParsedOutput::printed(stdout),
                ParsedOutput { kind, extra_output },
                "{stdout:?}"
            );
        }
    }
}
