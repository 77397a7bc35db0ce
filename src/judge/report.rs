//! What became of one file.

use crate::engine::trace::Trace;
use crate::engine::{Counterexample, Finding, Limits, Location, PrepareError, Untested, Verdict};
use crate::message::Message;
use crate::problem::{Cost, Problem};

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub file: String,
    pub language: Option<&'static str>,
    pub limits: Limits,
    pub result: Result<Finding, PrepareError>,
    /// Its problem was only guessed from its path, and it answers none of the samples.
    pub is_misplaced: bool,
    pub warnings: Vec<Message>,
    pub location: Location,
    pub trace: Option<Trace>,
    /// Equal for programs that fail alike. Only for the page of several files.
    pub behaviour: Option<u64>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Ok(finding) => finding.verdict(),
            Err(PrepareError::CompileError { .. }) => Verdict::CompileError,
            Err(PrepareError::CannotJudge(_)) => Verdict::NotJudged,
        }
    }

    pub fn cases(&self) -> usize {
        self.result.as_ref().map_or(0, |finding| finding.cases)
    }

    /// The most time and memory that a case took, the counterexample included. None where another
    /// kind of failure ended the search, perhaps before the heavy cases.
    pub fn cost(&self) -> Option<Cost> {
        if matches!(self.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            return None;
        }
        let passed = self.result.as_ref().ok()?.heaviest.as_ref().map(|heaviest| heaviest.cost);
        let failed = self.counterexample().map(|found| found.result.seen.cost);
        passed.into_iter().chain(failed).reduce(|one, other| Cost {
            time: one.time.max(other.time),
            memory_bytes: one.memory_bytes.max(other.memory_bytes),
        })
    }

    pub fn untested(&self) -> &[Untested] {
        self.result.as_ref().map_or(&[], |finding| &finding.untested)
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.result.as_ref().ok()?.counterexample.as_ref()
    }
}
