//! Tries the edits that need a build of their own.

use super::super::order;
use super::{Round, Verified};
use crate::engine::RunMode;
use crate::language::Build;
use crate::locate::copy::note;
use crate::locate::quick_tests::QuickTest;
use crate::process::in_parallel;

impl Round<'_> {
    /// Gives the first edits that cost less than `limit` a build each, `waves` times for each job.
    pub(super) fn try_alone(
        &mut self,
        alone: &mut Vec<usize>,
        limit: u32,
        waves: usize,
    ) -> Verified {
        let (study, code, cancel) = (self.study, self.code, &self.deadlines.search);
        let waves = waves.saturating_mul(if code.dialect.builds_slowly { 1 } else { 10 });
        let build = if self.build == Build::Checked { Build::Checked } else { Build::Plain };
        if let Some(reached) = &self.reached {
            alone.retain(|&at| self.edits[at].is_reached(code, reached));
        }
        if build == Build::Checked {
            alone.sort_by_key(|&at| order::distance(code, &self.edits[at], (self.undefined)()));
        }
        for _ in 0..waves {
            let count = alone
                .iter()
                .take(study.jobs)
                .take_while(|&&at| self.edits[at].cost < limit)
                .count();
            if count == 0 || self.is_over() {
                break;
            }
            let wave: Vec<_> = alone.drain(..count).collect();
            let found = in_parallel(0..count, cancel.until_set(&wave), |_, &at| {
                let text = self.edits[at].apply(code)?;
                let program = study.edited(&text, build, cancel).ok()?;
                let mut runner = program.runner(RunMode::Warm);
                runner.note = Some(note::note(0, false, &[]));
                let grade =
                    |_, test: &QuickTest| test.grade(study.check.problem, &mut runner, cancel);
                self.candidate(at, self.tests.grades(0, grade)?)
            });
            self.candidates.extend(found.into_iter().flatten());
            while let Some(next) = self.next_to_verify(true) {
                if let verified @ Some(_) = self.verify(next) {
                    return verified;
                }
            }
        }
        None
    }
}
