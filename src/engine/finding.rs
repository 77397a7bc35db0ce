//! The result of a check.

use super::diagnose::{Diagnosis, Naming};
use super::execution::{Ending, Site};
use super::output::{OutputFault, OutputKind};
pub use super::pool::CaseResult;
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

impl<G> CaseResult<G> {
    /// Whether stdout may hold something other than the answer.
    pub fn has_debug_prints(&self) -> bool {
        self.run.returned.is_some()
            || self.run.ending != Ending::Finished
            || self.seen.reply.extra_output
    }

    pub fn verdict(&self) -> Verdict {
        match self.seen.reply.kind {
            _ if self.seen.passes() => Verdict::Accepted,
            OutputKind::Number(_) | OutputKind::Nothing | OutputKind::NotANumber => {
                Verdict::WrongAnswer
            }
            OutputKind::Crash => Verdict::RuntimeError,
            OutputKind::TimeLimit => Verdict::TimeLimit,
            OutputKind::MemoryLimit => Verdict::MemoryLimit,
            OutputKind::OutputLimit => Verdict::OutputLimit,
        }
    }
}

#[derive(Debug)]
pub struct Finding<G> {
    /// The cases tried in their order, up to the first on which the logic failed.
    pub cases: usize,
    pub failure: Option<Counterexample<G>>,
    pub warnings: Vec<Message>,
}

/// A counterexample, with what is known about it.
#[derive(Debug)]
pub struct Counterexample<G> {
    pub trial: CaseResult<G>,
    /// Whether any run, this one or another, printed more than its answer.
    pub extra_output: bool,
    /// Another run of the same game that went differently.
    pub contradiction: Option<CaseResult<G>>,
    /// Where it crashed.
    pub site: Option<Site>,
    /// None where none was attempted.
    pub diagnosis: Option<Diagnosis>,
}

impl<G> Counterexample<G> {
    pub fn unexplained(trial: CaseResult<G>) -> Self {
        let extra_output = trial.seen.reply.extra_output;
        Self { trial, extra_output, contradiction: None, site: None, diagnosis: None }
    }

    pub fn naming(&self) -> Option<&Naming> {
        self.diagnosis.as_ref()?.naming.as_ref()
    }

    pub fn output_faults(&self) -> impl Iterator<Item = OutputFault> {
        OutputFault::ALL.into_iter().filter(|fault| match fault {
            OutputFault::NoOutput => self.trial.seen.reply.kind == OutputKind::Nothing,
            OutputFault::NotANumber => self.trial.seen.reply.kind == OutputKind::NotANumber,
            OutputFault::ExtraOutput => self.extra_output,
            OutputFault::Nondeterministic => self.contradiction.is_some(),
        })
    }
}
