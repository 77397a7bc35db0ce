//! A problem on disk, and what its files add to a verdict.

use std::path::PathBuf;
use std::sync::Arc;

use super::folder::{Folder, FolderInputs};
use super::metadata::StatedLimits;
use crate::engine::{Counterexample, Fault, Finding, Limits, Observation, Verdict};
use crate::language::Language;
use crate::message::{Message, msg};
use crate::problem::{Answer, Problem};

pub struct OnDisk {
    pub problem: Problem,
    /// The user's files that make it up.
    pub paths: Vec<PathBuf>,
    pub(super) folder: Arc<Folder>,
    pub(super) inputs: Arc<dyn FolderInputs>,
    pub(super) limits: StatedLimits,
    /// Whether files have their roles by their names, and not only from a problem.toml.
    pub(super) goes_by_names: bool,
    /// Whether its metadata says if several answers are right, as a collection's does.
    pub(super) has_metadata: bool,
    /// Whether its tests may be a function's arguments, though nothing says so.
    pub(super) may_lack_function: bool,
    /// Why its validator is left out, if it is.
    pub(super) unvalidated: Option<Message>,
}

impl OnDisk {
    pub(super) fn limits(&self, language: Option<Language>) -> Limits {
        let mut limits = self.limits.limits(language);
        if self.goes_by_names
            && let Some(reference) = self.folder.references.0.first()
        {
            let own = self.limits.limits(reference.tool.file.language()).time;
            limits.near_time = Some(own.min(limits.time) / 2);
        }
        limits
    }

    pub(super) fn warnings(&self, has_counterexample: bool) -> Vec<Message> {
        let mut warnings = self.inputs.warnings(has_counterexample);
        if let Some(unvalidated) = &self.unvalidated {
            warnings.retain(|warning| !warning.is_like(&msg!("folder-no-validator")));
            warnings.push(unvalidated.clone());
        }
        let Some(prepared) = self.folder.prepared.get() else { return warnings };
        warnings.extend_from_slice(&prepared.warnings);
        if !has_counterexample {
            return warnings;
        }
        if let Some(error) = &prepared.error {
            warnings.push(msg!("folder-unfinished", why = error.0.clone()));
        }
        warnings
    }

    /// Where the expected answer rests on one program's word.
    fn unconfirmed_reference(&self) -> Option<Message> {
        let [only] = &self.folder.references.0[..] else { return None };
        let has_answer_file =
            self.folder.prepared.get()?.fixed_tests().any(|test| test.answer.is_some());
        (self.has_metadata && self.folder.has_input() && !has_answer_file)
            .then(|| msg!("folder-unconfirmed-reference", file = &only.tool.file.source.name))
    }

    pub(super) fn annotate(&self, finding: &mut Finding) {
        let is_ever_right = finding.evidence.iter().any(Observation::passes);
        if let Some(found) = &mut finding.counterexample {
            found.may_be_another_answer =
                (is_ever_right || found.result.is_reordered()) && self.may_allow(found);
            if found.result.expected == Answer::Unknown {
                finding.warnings.push(msg!("problem-unvouched-input"));
            }
            if found.result.seen.verdict() == Verdict::WrongAnswer {
                finding.warnings.extend(self.unconfirmed_reference());
            }
        } else if let Some(prepared) = self.folder.prepared.get() {
            finding.untested.extend_from_slice(&prepared.untested);
            finding.untested.extend(self.inputs.untested(finding.largest_input_bytes));
        }
    }

    /// Whether the wrong answer could be a second right one, which only a checker would know.
    fn may_allow(&self, Counterexample { result, .. }: &Counterexample) -> bool {
        let about = &self.problem.about;
        if self.has_metadata || about.has_checker || about.tolerance > 0.0 {
            return false;
        }
        let words = |answer: &Answer| answer.as_printed().split_whitespace().count();
        let answer = result.expected.as_printed().trim().to_lowercase();
        result.seen.fault() == Some(Fault::WrongAnswer)
            && !["yes", "no", "true", "false"].contains(&answer.as_str())
            && result.got.as_ref().map(words) == Some(words(&result.expected))
    }
}
