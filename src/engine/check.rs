//! A whole check, from the first case to the diagnosis.
//!
//! Warm runners do the work, but only a new process has the last word: if it disagrees with
//! them about anything, the check starts again with a process a case.

use itertools::Itertools;

use super::budget::Budget;
use super::cases::CaseList;
use super::confirm::{confirm, confirm_by_growth};
use super::diagnose::diagnose;
use super::execution::Limits;
use super::executor::{Executor, RunMode};
use super::finding::{Counterexample, Finding};
use super::large::LargeSearch;
use super::observation::{CaseResult, FEW_ITEMS, Fault, Observation, Verdict};
use super::outline::Outline;
use super::search::{Failure, KEPT_CASES, Pace, Search};
use super::tester::Tester;
use super::untested::Untested;
use crate::message::msg;
use crate::problem::{CannotJudge, Case, Cases, Derived, Problem, Shapes};

#[derive(Clone, Copy)]
pub struct Check<'a> {
    pub problem: &'a Problem,
    pub cases: &'a Cases<'a>,
    /// Tried before any other case.
    pub first: Option<&'a Case>,
    /// The user's own cases, which are all tried however small the budget is.
    pub given: &'a [Case],
    pub budget: Budget,
    pub seed: u64,
    pub mode: RunMode,
    pub limits: Limits,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

/// What a check is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// The problem's own programs.
    Building {
        programs: usize,
    },
    Generating {
        cases: usize,
    },
    Searching {
        cases: usize,
    },
    /// One program or case is done.
    Step,
    /// Large inputs are made and tried.
    Enlarging,
    Shrinking,
    Diagnosing,
}

impl Check<'_> {
    pub fn run(&self, executor: &dyn Executor) -> Result<Finding, CannotJudge> {
        if self.mode == RunMode::Warm
            && let Ok(Some(finding)) = self.attempt(executor, Pace::Hasty)
        {
            return Ok(finding);
        }
        let fresh = Self { mode: RunMode::Fresh, ..*self };
        Ok(fresh.attempt(executor, Pace::Patient)?.expect("new processes are trusted"))
    }

    /// None if warm runners and a new process disagree.
    fn attempt(&self, executor: &dyn Executor, pace: Pace) -> Result<Option<Finding>, CannotJudge> {
        let Self { problem, cases, budget, mode, seed, limits, progress, .. } = *self;
        let list = CaseList::new(problem, cases, self.first, self.given, budget.cases, seed);
        progress(Progress::Searching { cases: list.count });
        let mut tester = Tester::new(problem, cases, executor, mode);
        let mut search = Search::new(list, budget, pace);

        let (mut found, mut warnings, mut doubt) = (None, Vec::new(), None);
        while found.is_none()
            && let Some(Failure { result, is_suspicion, shape }) =
                search.next_failure(&mut tester, limits, &|| progress(Progress::Step))?
        {
            if is_slow_by_its_tests(cases, &result.seen) {
                doubt = Some(Untested::doubt(msg!("untested-doubt-tests")));
                tester.evidence.retain(|seen| seen.case != result.seen.case);
                continue;
            }
            progress(Progress::Shrinking);
            tester.pool = if search.has_tried_all_smaller() { &[] } else { &cases.pool };
            if let Some(blend) = shape {
                found = confirm_by_growth(&tester, limits, &result, blend)?;
            }
            if found.is_none() {
                found = confirm(&mut tester, limits, result)?;
            }
            match &found {
                None if is_suspicion => return self.attempt(executor, Pace::Patient),
                None if mode == RunMode::Warm => return Ok(None),
                // Near a limit, or on a busy machine. That is no ground to call a program wrong.
                None => warnings = vec![msg!("check-limit-once")],
                Some(_) => {}
            }
        }
        if found.is_none()
            && let Some(first) = search.extra_output.take()
        {
            found = confirm(&mut tester, limits, first)?;
        }
        if let Some(found) = &found
            && !problem.oracle.confirms(&found.result.seen.case)?
        {
            return self.attempt(executor, pace);
        }
        if search.tried() == 0 {
            return Err(msg!("check-no-legal-case").into());
        }
        if mode == RunMode::Warm && !is_repeated_afresh(found.as_ref(), &tester, limits)? {
            return Ok(None);
        }

        let (mut untested, mut tried) = (Vec::new(), search.tried());
        if found.is_none()
            && let Some(shapes) = cases.shapes.as_deref()
        {
            progress(Progress::Enlarging);
            let mut large = LargeSearch::new(&mut tester, shapes, limits);
            large.slowest = search.slowest_shape;
            found = large.run(budget)?;
            match found {
                Some(_) => tried += large.tried,
                None => untested = large.untested,
            }
        }
        match &mut found {
            Some(found) => self.explain(found, &mut tester, search.tried())?,
            None => {
                warnings.extend(tester.overtime());
                untested.extend(doubt.into_iter().chain(search.untested()));
            }
        }
        if search.over_output_limit > 0 {
            let (cases, tried) = (search.over_output_limit, search.tried());
            warnings.push(msg!("check-over-output-limit", cases, tried));
        }
        Ok(Some(Finding {
            cases: tried,
            counterexample: found,
            heaviest: tester.heaviest(),
            largest_input_bytes: tester.largest_input_bytes(),
            evidence: tester.evidence,
            warnings,
            untested,
            passed: Vec::new(),
        }))
    }

    fn explain(
        &self,
        found: &mut Counterexample,
        tester: &mut Tester,
        tried: usize,
    ) -> Result<(), CannotJudge> {
        let Some(fault) = found.result.seen.fault() else { return Ok(()) };
        // A case with no answer seems to pass, which would tell nothing of a wrong one.
        if self.problem.about.lacks_reference && !matches!(fault, Fault::Crash | Fault::Runaway) {
            return Ok(());
        }
        if found.contradiction.is_none() && found.diagnosis.is_none() {
            (self.progress)(Progress::Diagnosing);
            // A name must predict every output seen, and only so many are kept.
            let may_name = tried <= KEPT_CASES;
            let failure = (&found.result.seen.case, fault);
            found.diagnosis = Some(diagnose(tester, self.limits, failure, self.seed, may_name)?);
        }
        Ok(())
    }
}

/// A folder's own input may have far more tests than any of the site's.
fn is_slow_by_its_tests(cases: &Cases, seen: &Observation) -> bool {
    let derived = cases.shapes.as_deref().and_then(Shapes::derived);
    seen.logic == Verdict::TimeLimit
        && seen.case.items() > FEW_ITEMS
        && derived.is_some_and(Derived::has_only_countless_tests)
}

fn is_repeated_afresh(
    found: Option<&Counterexample>,
    tester: &Tester,
    limits: Limits,
) -> Result<bool, CannotJudge> {
    match found {
        Some(found) => Ok(found.contradiction.is_none()),
        None => holds_afresh(tester, limits),
    }
}

/// Runs each case once, in a new process, until the logic fails on one. Debug prints are blamed
/// only if every answer is right.
pub fn run_each(
    problem: &Problem,
    given: &[Case],
    limits: Limits,
    executor: &dyn Executor,
) -> Result<Finding, CannotJudge> {
    let (cases, mut passed) = (&Cases::default(), Vec::new());
    let tester = Tester::new(problem, cases, executor, RunMode::Fresh);
    for case in given {
        passed.extend(tester.afresh(&[case], limits)?);
        if passed.last().is_some_and(|result: &CaseResult| result.seen.fault().is_some()) {
            if problem.oracle.confirms(case)? {
                break;
            } else {
                return run_each(problem, given, limits, executor);
            }
        }
    }
    let wrong = passed.iter().position(|result| result.seen.fault().is_some());
    let failed = wrong.or_else(|| passed.iter().position(|result| !result.seen.passes()));
    let cases = failed.map_or(passed.len(), |place| place + 1);
    let counterexample = failed.and_then(|place| passed.drain(place..).next()).map(Into::into);
    let mut finding = Finding {
        cases,
        counterexample,
        passed,
        heaviest: tester.heaviest(),
        largest_input_bytes: tester.largest_input_bytes(),
        ..Finding::default()
    };
    if failed.is_none() {
        finding.warnings.extend(tester.overtime());
        finding.untested.push(Untested::others(msg!("untested-only")));
    }
    Ok(finding)
}

/// Whether new processes repeat what warm runners did, on cases that differ as much as they can.
pub(super) fn holds_afresh(tester: &Tester, limits: Limits) -> Result<bool, CannotJudge> {
    let is_whole = |seen: &&Observation| seen.case.downcast::<Outline>().is_none();
    let mut by_size = tester.evidence.iter().filter(is_whole).collect_vec();
    let first = by_size.first().copied();
    let largest_answer = by_size.iter().copied().max_by_key(|seen| seen.expected);
    by_size.sort_by_cached_key(|seen| seen.case.size_rank());
    let sizes = [by_size.get(by_size.len() / 2).copied(), by_size.last().copied()];
    let spread = [first, largest_answer]
        .into_iter()
        .chain(sizes)
        .flatten()
        .unique_by(|seen| &seen.case)
        .collect_vec();
    let again = tester.afresh(&spread.iter().map(|seen| &seen.case).collect_vec(), limits)?;
    Ok(again.iter().zip(spread).all(|(again, seen)| again.seen.agrees_with(seen)))
}
