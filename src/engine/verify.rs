//! Whether an edited program is right: it must pass the whole search, and then cases that had no
//! part in choosing the edit.

use super::budget::{VERIFYING_CASES, VERIFYING_TIME};
use super::cases::CaseList;
use super::check::{Check, holds_afresh};
use super::executor::{Batch, Executor, RunMode};
use super::observation::Observation;
use super::search::{Pace, Search};
use super::tester::{Rules, Tester};
use crate::problem::{CannotJudge, Case};

/// Fewer than this are no test of an edit.
const FEWEST_FRESH_CASES: usize = 20;
/// A fault that an edit only moves is most often moved next to the counterexample.
const NEIGHBOURS: usize = 100;

pub enum Verification {
    Passed {
        cases: usize,
    },
    /// It passed what there is, but the problem has no cases from another seed.
    Unconfirmed {
        cases: usize,
    },
    /// None if no one case is to blame.
    Failed(Option<Case>),
}

impl Check<'_> {
    /// `failed` are cases on which the program failed before the edit, the smallest first.
    pub fn verify(
        &self,
        failed: &[Case],
        executor: &dyn Executor,
    ) -> Result<Verification, CannotJudge> {
        let Self { problem, cases, seed, limits, .. } = *self;
        let mut given = [failed, self.given].concat();
        if let Some(near) = failed.first().map(|first| problem.inputs.smaller(first)) {
            given.extend((0..near.count.min(NEIGHBOURS)).filter_map(near.get));
        }
        let list =
            CaseList::new(problem, cases, None, &given, self.budget.cases + given.len(), seed);
        let mut tester = Tester::new(problem, cases, executor, RunMode::Warm);
        let mut search = Search::new(list, self.budget, Pace::Patient);
        let found = search.next_failure(&mut tester, limits, &|| ())?.map(|failure| failure.result);
        if let Some(result) = found.or(search.extra_output.take()) {
            return Ok(Verification::Failed(Some(result.seen.case)));
        }

        let deadline = cases.may_be_slow.then(|| executor.clock() + VERIFYING_TIME);
        let start = search.end();
        let batch = Batch { deadline, ..tester.batch(start..start + VERIFYING_CASES, limits) };
        let fresh = |index| Ok(problem.inputs.random(!seed, index - start).ok().flatten());
        let fails = |seen: &Observation| !seen.passes();
        let race = tester.race(
            &batch,
            Rules { repeats: Some(&search.repeats), ..Rules::default() },
            fresh,
            fails,
        )?;
        let (searched, fresh) = (search.tried(), race.ran.len());
        Ok(match race.first {
            Some((_, result)) => Verification::Failed(Some(result.seen.case)),
            None if !holds_afresh(&tester, limits)? => Verification::Failed(None),
            // Repeats show that the problem has few other inputs.
            None if fresh + race.repeats < FEWEST_FRESH_CASES => {
                Verification::Unconfirmed { cases: searched - failed.len().min(searched) }
            }
            None => Verification::Passed { cases: searched + fresh },
        })
    }
}
