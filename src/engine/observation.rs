//! What a program made of one case.

use serde::{Deserialize, Serialize};

use super::execution::{Ending, Execution};
use super::output::{OutputKind, ParsedOutput, read_answer};
use crate::problem::{Answer, CannotJudge, Case, Cost, Expected, Problem};

/// A case with no more items can be read. One with more that runs out of time, and shrinks no
/// further, shows slowness and not an endless loop.
pub const FEW_ITEMS: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotJudged,
}

impl Verdict {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::CompileError => "compile_error",
            Self::NotJudged => "not_judged",
        }
    }
}

/// The kinds of failure that shrinking keeps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    Nothing,
    NotANumber,
    OddNumber,
    /// The right words, wrongly spaced.
    Spacing,
    Crash,
    /// Any limit. Which one an endless loop meets first depends on the limits.
    Runaway,
}

impl Fault {
    /// Whether a run that ended with `found` shows that its case does not bring on this fault.
    /// A crash may hide a wrong answer, but a wrong answer hides no crash.
    pub fn is_ruled_out_by(self, found: Option<Self>) -> bool {
        let ends_early = |fault| matches!(fault, Self::Crash | Self::Runaway);
        found.is_none_or(|found| ends_early(self) && !ends_early(found))
    }
}

/// Small enough to keep by the thousand.
#[derive(Clone, Debug)]
pub struct Observation {
    /// In the evidence, a large one is only an [`Outline`](super::outline::Outline).
    pub case: Case,
    /// The right answer, if it is one whole number.
    pub expected: Option<i128>,
    pub output: ParsedOutput,
    /// On the program's logic, whatever else it printed.
    pub logic: Verdict,
    pub is_misspaced: bool,
    pub cost: Cost,
    pub reference_cost: Option<Cost>,
}

impl Observation {
    pub fn fault(&self) -> Option<Fault> {
        Some(match (self.logic, self.output.kind) {
            (Verdict::Accepted, _) => return None,
            _ if self.is_misspaced => Fault::Spacing,
            (Verdict::WrongAnswer, OutputKind::Nothing) => Fault::Nothing,
            (Verdict::WrongAnswer, OutputKind::NotANumber) => Fault::NotANumber,
            (Verdict::WrongAnswer, OutputKind::OddNumber) => Fault::OddNumber,
            (Verdict::WrongAnswer, _) => Fault::WrongAnswer,
            (Verdict::RuntimeError, _) => Fault::Crash,
            _ => Fault::Runaway,
        })
    }

    /// What an online judge would say. It takes the right answer, and nothing else.
    pub fn verdict(&self) -> Verdict {
        if self.output.extra_output { self.logic.max(Verdict::WrongAnswer) } else { self.logic }
    }

    pub fn passes(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// Whether two runs of a case went alike. A case may have several right answers.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.logic == other.logic
            && (self.output == other.output || self.passes() && other.passes())
    }
}

/// An observation with both answers, and all that the run printed.
#[derive(Clone, Debug)]
pub struct CaseResult {
    pub seen: Observation,
    pub expected: Answer,
    /// None if the run did not finish.
    pub got: Option<Answer>,
    pub run: Execution,
}

impl CaseResult {
    pub fn new(
        problem: &Problem,
        case: Case,
        Expected { answer: expected, cost: reference_cost }: Expected,
        run: Execution,
    ) -> Result<Self, CannotJudge> {
        let (mut got, output) = read_answer(&run, &expected);
        let mut logic = match (&run.ending, &got) {
            (_, Some(got)) if problem.oracle.accepts(&case, &expected, got)? => Verdict::Accepted,
            (Ending::Finished, _) => Verdict::WrongAnswer,
            (Ending::Crashed(_), _) => Verdict::RuntimeError,
            (Ending::TimeLimit, _) => Verdict::TimeLimit,
            (Ending::MemoryLimit, _) => Verdict::MemoryLimit,
            (Ending::OutputLimit, _) => Verdict::OutputLimit,
        };
        let printed = run.stdout.trim_start_matches('\u{feff}');
        let is_misspaced = logic == Verdict::Accepted
            && expected != Answer::Unknown
            && run.returned.is_none()
            && !output.extra_output
            && problem.about.spacing.rejects(&expected.as_printed(), printed);
        if is_misspaced {
            logic = Verdict::WrongAnswer;
            got = Some(Answer::Printed(printed.to_owned()));
        }
        let seen = Observation {
            case,
            expected: expected.number(),
            output,
            logic,
            is_misspaced,
            cost: run.cost(),
            reference_cost,
        };
        Ok(Self { seen, expected, got, run })
    }

    /// Whether it returned the right items, in whatever order.
    pub fn is_reordered(&self) -> bool {
        let is_same = |got: &Answer| self.expected.sorted().matches(&got.sorted(), 0.0);
        self.got.as_ref().is_some_and(is_same)
    }

    /// Whether stdout may hold something other than the answer.
    pub fn has_debug_prints(&self) -> bool {
        self.run.returned.is_some() || self.got.is_none() || self.seen.output.extra_output
    }
}
