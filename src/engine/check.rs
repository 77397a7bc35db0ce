//! A whole check, from the first case to the diagnosis.
//!
//! Warm runners do the work, but only a new process has the last word: if it disagrees with
//! them about anything, the check starts again with a process a case.

use super::cases::CaseList;
use super::confirm::confirm;
use super::diagnose::diagnose;
use super::execution::Limits;
use super::executor::{Executor, RunMode};
use super::finding::{Counterexample, Finding};
use super::search::{KEPT_CASES, Pace, Search};
use super::tester::Tester;
use crate::message::msg;
use crate::problem::{CannotJudge, Case, Cases, Problem};

#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub problem: &'a dyn Problem,
    pub cases: &'a Cases,
    /// Tried before any other case.
    pub first: Option<&'a Case>,
    /// The user's own cases, which are all tried however small `count` is.
    pub given: &'a [Case],
    pub count: usize,
    pub seed: u64,
    pub mode: RunMode,
    pub limits: Limits,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

/// What a check is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Searching { cases: usize },
    CaseDone,
    Shrinking,
    Diagnosing,
}

impl Check<'_> {
    pub fn run(&self, executor: &dyn Executor) -> Result<Finding, CannotJudge> {
        // Haste pays only where two runs can wait out the whole limit at once.
        let pace = if executor.jobs() > 1 { Pace::Hasty } else { Pace::Patient };
        if self.mode == RunMode::Warm
            && let Ok(Some(finding)) = self.attempt(executor, pace)
        {
            return Ok(finding);
        }
        let fresh = Self { mode: RunMode::Fresh, ..*self };
        Ok(fresh.attempt(executor, Pace::Patient)?.expect("new processes are trusted"))
    }

    /// None if warm runners and a new process disagree.
    fn attempt(&self, executor: &dyn Executor, pace: Pace) -> Result<Option<Finding>, CannotJudge> {
        let Self { problem, cases, mode, seed, limits, progress, .. } = *self;
        let list = CaseList::new(problem, cases, self.first, self.given, seed);
        let count = self.count.max(list.given_end);
        let mut tester = Tester { problem, cases, executor, mode, evidence: Vec::new() };
        let mut search = Search::new(list, count, pace);
        let (mut found, mut warnings) = (None::<Counterexample>, Vec::new());
        progress(Progress::Searching { cases: count });

        while found.is_none()
            && let Some((_, first)) =
                search.next_failure(&mut tester, limits, &|| progress(Progress::CaseDone))?
        {
            progress(Progress::Shrinking);
            found = confirm(&mut tester, limits, first, search.was_cut_short)?;
            match &found {
                None if search.was_cut_short => return self.attempt(executor, Pace::Patient),
                None if mode == RunMode::Warm => return Ok(None),
                // Near a limit, or on a busy machine. That is no ground to call a program wrong.
                None => warnings = vec![msg!("check-limit-once")],
                Some(_) => {}
            }
        }
        if found.is_none()
            && let Some(first) = search.extra_output.take()
        {
            found = confirm(&mut tester, limits, first, false)?;
        }
        let is_trusted = match &found {
            _ if mode == RunMode::Fresh => true,
            Some(found) => found.contradiction.is_none(),
            None => holds_afresh(&tester, limits)?,
        };
        if !is_trusted {
            return Ok(None);
        }

        if let Some(found) = found.as_mut().filter(|found| found.contradiction.is_none())
            && let Some(fault) = found.result.seen.fault()
        {
            progress(Progress::Diagnosing);
            // A name must predict every output seen, and only so many are kept.
            let may_name = search.tried() <= KEPT_CASES;
            found.diagnosis = Some(diagnose(&mut tester, limits, fault, seed, may_name)?);
        }
        if search.over_output_limit > 0 {
            let (cases, tried) = (search.over_output_limit, search.tried());
            warnings.push(msg!("check-over-output-limit", cases = cases, tried = tried));
        }
        let (cases, evidence) = (search.tried(), tester.evidence);
        Ok(Some(Finding { cases, counterexample: found, evidence, warnings, passed: Vec::new() }))
    }
}

/// Runs each case once, in a new process, until one fails.
pub fn run_each(
    problem: &dyn Problem,
    given: &[Case],
    limits: Limits,
    executor: &dyn Executor,
) -> Result<Finding, CannotJudge> {
    let (cases, mut finding) = (&Cases::default(), Finding::default());
    let tester = Tester { problem, cases, executor, mode: RunMode::Fresh, evidence: Vec::new() };
    for case in given {
        for result in tester.afresh(&[case], limits)? {
            finding.cases += 1;
            if !result.seen.passes() {
                return Ok(Finding { counterexample: Some(result.into()), ..finding });
            }
            finding.passed.push(result);
        }
    }
    Ok(finding)
}

/// Whether a new process repeats what warm runners did on the first case.
fn holds_afresh(tester: &Tester, limits: Limits) -> Result<bool, CannotJudge> {
    let Some(seen) = tester.evidence.first() else { return Ok(true) };
    Ok(tester.afresh(&[&seen.case], limits)?.iter().all(|again| again.seen.agrees_with(seen)))
}
