//! The result of a check.

use super::diagnose::{Diagnosis, Naming};
use super::execution::{Ending, Site};
use super::output::{Habit, Said};
pub use super::pool::Trial;
use crate::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl<G> Trial<G> {
    /// Whether stdout may hold something other than the answer.
    pub fn has_debug_prints(&self) -> bool {
        self.run.returned.is_some()
            || self.run.ending != Ending::Finished
            || self.seen.reply.extra_output
    }

    pub fn verdict(&self) -> Verdict {
        match self.seen.reply.said {
            _ if self.seen.passes() => Verdict::Accepted,
            Said::Number(_) | Said::Nothing | Said::NotANumber => Verdict::WrongAnswer,
            Said::Crash => Verdict::RuntimeError,
            Said::TimeLimit => Verdict::TimeLimit,
            Said::MemoryLimit => Verdict::MemoryLimit,
            Said::OutputLimit => Verdict::OutputLimit,
        }
    }
}

#[derive(Debug)]
pub struct Finding<G> {
    /// The cases tried in their order, up to the first on which the logic failed.
    pub cases: usize,
    pub failure: Option<Failure<G>>,
    pub warnings: Vec<Message>,
}

/// A counterexample, with what is known about it.
#[derive(Debug)]
pub struct Failure<G> {
    pub trial: Trial<G>,
    /// Whether any run, this one or another, printed more than its answer.
    pub extra_output: bool,
    /// Another run of the same game that went differently.
    pub contradiction: Option<Trial<G>>,
    /// Where it crashed.
    pub site: Option<Site>,
    /// None where none was attempted.
    pub diagnosis: Option<Diagnosis>,
}

impl<G> Failure<G> {
    pub fn unexplained(trial: Trial<G>) -> Self {
        let extra_output = trial.seen.reply.extra_output;
        Self { trial, extra_output, contradiction: None, site: None, diagnosis: None }
    }

    pub fn naming(&self) -> Option<&Naming> {
        self.diagnosis.as_ref()?.naming.as_ref()
    }

    pub fn habits(&self) -> impl Iterator<Item = Habit> {
        Habit::ALL.into_iter().filter(|habit| match habit {
            Habit::NoOutput => self.trial.seen.reply.said == Said::Nothing,
            Habit::NotANumber => self.trial.seen.reply.said == Said::NotANumber,
            Habit::ExtraOutput => self.extra_output,
            Habit::Nondeterministic => self.contradiction.is_some(),
        })
    }
}
