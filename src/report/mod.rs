//! A check's result: for the terminal, as JSON and as a page. Names no problem.

mod anonymize;
pub mod json;
pub mod layout;
pub mod page;
pub mod style;
pub mod table;
pub mod terminal;
pub mod words;

use crate::engine::execution::PrepareError;
use crate::engine::finding::{Counterexample, Finding};
use crate::engine::observation::Verdict;
use crate::message::Message;
use crate::problem::Problem;

/// What became of one file.
pub struct Report<'a> {
    pub problem: &'a dyn Problem,
    pub file: String,
    pub language: Option<&'static str>,
    pub result: Result<Finding, PrepareError>,
    pub warnings: Vec<Message>,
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

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.result.as_ref().ok()?.counterexample.as_ref()
    }
}
