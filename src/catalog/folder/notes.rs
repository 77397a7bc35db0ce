//! What a user is told about a problem's folder, beside a verdict.

use std::sync::atomic::Ordering::Relaxed;

use super::Folder;
use crate::catalog::metadata::Site;
use crate::engine::observation::{CaseResult, Fault};
use crate::engine::untested::Untested;
use crate::format::SizeOutOfReach;
use crate::format::plain::in_bytes;
use crate::problem::{Answer, Problem};

use crate::message::{Message, msg};

/// A folder with an input this large was made to test speed too.
const LARGE_INPUT_BYTES: usize = 64 << 10;

impl Folder {
    pub fn warnings(&self, has_counterexample: bool) -> Vec<Message> {
        let mut warnings = Vec::new();
        if let Some(layout) = self.layout.as_ref().filter(|it| !it.guesses.is_empty()) {
            let lines: Vec<_> = layout.guesses.iter().map(usize::to_string).collect();
            let file = layout.path.display().to_string();
            warnings.push(msg!("problem-guesses", file = file, lines = lines.join(", ")));
        }
        let Some(stock) = self.stock() else { return warnings };
        let count = stock.illegal + self.learnt.unusable.swap(0, Relaxed);
        warnings.extend((count > 0).then(|| msg!("problem-unusable", count = count)));
        warnings.extend_from_slice(&stock.warnings);
        let is_backed = self.jury.references.len() > 1
            || stock.tests.iter().chain(&stock.singles).any(|test| test.stated.is_some());
        if has_counterexample
            && self.has_metadata
            && self.has_input()
            && !is_backed
            && let Ok(reference) = self.jury.chief()
        {
            warnings.push(msg!(
                "folder-unconfirmed-reference",
                file = &reference.tool.file.source.name
            ));
        }
        let is_plain = self.layout.is_none();
        warnings.extend(match (has_counterexample, &stock.setback) {
            (true, Some(why)) => Some(msg!("folder-setback", why = why.0.clone())),
            (true, None) if !is_plain || stock.pool.is_empty() && !self.can_make_cases() => None,
            (true, None) if self.supply.validator.is_none() => Some(msg!("folder-no-validator")),

            _ => None,
        });
        warnings
    }

    /// What a program that passed all its cases was not tried on.
    pub fn untested(&self, largest_input_bytes: usize) -> Vec<Untested> {
        let Some(stock) = self.stock() else { return Vec::new() };
        let mut untested = stock.untested.clone();
        match &self.layout {
            Some(layout) if self.can_make_cases() => {
                for SizeOutOfReach { name, tried, limit } in layout.format.sizes_out_of_reach() {
                    untested.push(Untested::large(msg!(
                        "untested-size",
                        name = name,
                        tried = tried,
                        limit = limit
                    )));
                }
            }
            None if stock.made > 0 => {
                if stock.singles.is_empty() && largest_input_bytes < LARGE_INPUT_BYTES {
                    let size = in_bytes(largest_input_bytes);
                    untested
                        .push(Untested::maybe_large(msg!("untested-small-inputs", size = size)));
                }
            }
            _ if self.has_input() => untested.push(Untested::others(msg!("folder-tests-only"))),
            _ => {}
        }
        untested
    }

    /// Whether the wrong answer could be a second right one, which only a checker would know.
    pub fn may_have_several_answers(&self, result: &CaseResult) -> bool {
        let is_settled = self.has_metadata || self.has_checker() || self.jury.tolerance > 0.0;
        let words = |answer: &Answer| answer.as_printed().split_whitespace().count();
        !is_settled
            && result.seen.fault() == Some(Fault::WrongAnswer)
            && result.got.as_ref().map(words) == Some(words(&result.expected))
    }

    pub fn may_lack_function(&self) -> bool {
        self.function.is_none()
            && self.layout.is_none()
            && self.site == Site::Unknown
            && self.jury.references.is_empty()
    }

    fn has_input(&self) -> bool {
        let has_makers = !self.supply.singles.is_empty() || !self.supply.generators.is_empty();
        has_makers || self.tests.iter().any(|test| test.case.items() > 0)
    }
}
