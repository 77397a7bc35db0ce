//! The result of a check.

use super::diagnose::{Diagnosis, ErrorPattern, Naming};
use super::execution::Site;
use super::growth::Growth;
use super::heaviest::Heaviest;
use super::observation::{CaseResult, FEW_ITEMS, Fault, Observation, Verdict};
use super::output::OutputFault;
use super::untested::Untested;
use crate::message::Message;
use crate::problem::Case;

#[derive(Debug, Default)]
pub struct Finding {
    /// The cases tried in their order, up to the first on which the logic failed.
    pub cases: usize,
    pub counterexample: Option<Counterexample>,
    /// The search's first runs, and every run made in shrinking and diagnosis.
    pub evidence: Vec<Observation>,
    /// Where only the user's own cases were tried, those that passed.
    pub passed: Vec<CaseResult>,
    pub heaviest: Option<Heaviest>,
    pub warnings: Vec<Message>,
    /// Empty unless the program is accepted.
    pub untested: Vec<Untested>,
    pub largest_input_bytes: usize,
}

#[derive(Debug)]
pub struct Counterexample {
    pub result: CaseResult,
    /// Another run of the same case that went differently.
    pub contradiction: Option<CaseResult>,
    /// Where it crashed.
    pub site: Option<Site>,
    /// None where none was attempted.
    pub diagnosis: Option<Diagnosis>,
    /// How its time grows, if it is slow.
    pub growth: Option<Growth>,
    /// The name of the shape that its case was made in.
    pub shape: Option<&'static str>,
    /// The large case that it was lowered from.
    pub whole: Option<Case>,
    /// Whether the problem may allow the answer, and lack the checker to say so.
    pub may_be_another_answer: bool,
    /// What is known of a case that the program failed though it passed the samples.
    pub trap: Option<Message>,
}

impl From<CaseResult> for Counterexample {
    fn from(result: CaseResult) -> Self {
        Self {
            result,
            contradiction: None,
            site: None,
            diagnosis: None,
            growth: None,
            shape: None,
            whole: None,
            may_be_another_answer: false,
            trap: None,
        }
    }
}

impl Counterexample {
    pub fn is_endless(&self) -> bool {
        let seen = &self.result.seen;
        seen.fault() == Some(Fault::Runaway)
            && self.growth.is_none()
            && seen.case.items() <= FEW_ITEMS
    }

    pub fn naming(&self) -> Option<&Naming> {
        self.diagnosis.as_ref()?.naming.as_ref()
    }
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        self.counterexample.as_ref().map_or(Verdict::Accepted, |found| found.result.seen.verdict())
    }

    pub fn output_faults(&self) -> Vec<OutputFault> {
        let Some(found) = &self.counterexample else { return Vec::new() };
        let mut runs = self.evidence.iter().chain([&found.result.seen]);
        let fault = found.result.seen.fault();
        let holds = |output_fault: &OutputFault| match output_fault {
            OutputFault::NoOutput => fault == Some(Fault::Nothing),
            OutputFault::NotANumber => fault == Some(Fault::NotANumber),
            OutputFault::NumberFormat => fault == Some(Fault::OddNumber),
            OutputFault::ExtraOutput => runs.any(|seen| seen.output.extra_output),
            OutputFault::Spacing => fault == Some(Fault::Spacing),
            OutputFault::Nondeterministic => found.contradiction.is_some(),
        };
        OutputFault::ALL.into_iter().filter(holds).collect()
    }

    /// Sought only for a wrong answer that has no name.
    pub fn error_pattern(&self) -> Option<ErrorPattern> {
        let found = self.counterexample.as_ref().filter(|found| found.naming().is_none())?;
        let is_wrong = found.result.seen.fault() == Some(Fault::WrongAnswer);
        ErrorPattern::of(&self.evidence).filter(|_| is_wrong)
    }
}
