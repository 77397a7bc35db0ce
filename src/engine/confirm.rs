//! From a failure to a counterexample: shrunk, and repeated by a new process.

use itertools::Itertools;

use super::budget::SHRINK_RUNS;
use super::diagnose::{Diagnosis, Trigger};
use super::execution::{Execution, Limits};
use super::executor::{Executor, RunMode};
use super::finding::Counterexample;
use super::growth::{self, Growth};
use super::observation::{CaseResult, FEW_ITEMS, Fault, Observation, Verdict};
use super::shrink::shrink;
use super::tester::Tester;
use crate::problem::{Blend, CannotJudge, Case, Cases, Problem};

/// How often a counterexample is run again, to catch a program that answers at random.
const REPEATS: usize = 8;

/// Where a slow case is of no shape, the growth is measured on the first of these that shows it.
const LIKELY_SHAPES: [&str; 5] = ["random", "all-highest", "descending", "ascending", "some-zeros"];

/// The smallest case on which a program still ends as it did in `run`. None if a new process
/// does not repeat that.
pub fn reduce(
    problem: &Problem,
    (case, run): (Case, Execution),
    limits: Limits,
    executor: &dyn Executor,
) -> Result<Option<Counterexample>, CannotJudge> {
    let cases = Cases { may_be_slow: true, shapes: None, ..problem.inputs.cases(0) };
    let expected = problem.oracle.expected(&case)?;
    let first = CaseResult::new(problem, case, expected, run)?;
    let mut tester = Tester::new(problem, &cases, executor, RunMode::Warm);
    Ok(confirm(&mut tester, limits, first)?.filter(|found| found.contradiction.is_none()))
}

/// None if the failure was a limit that is not met again.
pub(super) fn confirm(
    tester: &mut Tester,
    limits: Limits,
    first: CaseResult,
) -> Result<Option<Counterexample>, CannotJudge> {
    let first = smallest_of_many(tester, limits, first)?;
    let (fault, whole) = (first.seen.fault(), first.seen.case.clone());
    let runaway = (fault == Some(Fault::Runaway)).then(|| first.clone());
    let keeps = |seen: &Observation| seen.fault() == fault && !seen.passes();
    let mut quota = tester.quota(tester.shortened(limits, fault), SHRINK_RUNS, fault);
    if runaway.is_some() && tester.cases.shapes.is_some() {
        // The growth is still to be measured.
        quota.deadline = quota.deadline.min(tester.executor.clock() + limits.time);
    }
    let small = shrink(tester, quota, first, keeps)?;

    let Some(again) = tester.afresh(&[&small.seen.case], limits)?.pop() else { return Ok(None) };
    if let Some(first) = runaway {
        return match keeps(&again.seen) {
            true if again.seen.case.items() <= FEW_ITEMS => {
                let growth = growth_near(tester, limits, &again, &[]);
                let diagnosis = growth.is_some().then(Diagnosis::default);
                Ok(Some(Counterexample { growth, diagnosis, ..again.into() }))
            }
            true => Ok(Some(too_large(tester, limits, again))),
            false if small.seen.case == whole => Ok(None),
            false => confirm_slow(tester, limits, first),
        };
    }
    if !again.seen.agrees_with(&small.seen) {
        return Ok(Some(Counterexample { contradiction: Some(again), ..small.into() }));
    }
    let contradicts =
        |seen: &Observation| !seen.agrees_with(&small.seen) && seen.fault() != Some(Fault::Runaway);
    let mut quota = tester.quota(limits, REPEATS, fault);
    let other = tester.find(&mut quota, &vec![small.seen.case.clone(); REPEATS], contradicts)?;
    Ok(Some(Counterexample { contradiction: other.map(|(_, result)| result), ..again.into() }))
}

/// Shrinking keeps to one kind of failure, so it starts from the smallest of any kind among the
/// problem's cases. A runaway is left to the shrinker, which knows what its runs cost.
fn smallest_of_many(
    tester: &mut Tester,
    limits: Limits,
    first: CaseResult,
) -> Result<CaseResult, CannotJudge> {
    let fails = |seen: &Observation| seen.fault().is_some_and(|fault| fault != Fault::Runaway);
    if !fails(&first.seen) {
        return Ok(first);
    }
    let rank = first.seen.case.size_rank();
    let smaller = tester.pool.iter().take_while(|case| case.size_rank() < rank);
    let smaller = tester.untried(smaller.cloned()).collect_vec();
    let mut quota = tester.quota(tester.shortened(limits, None), smaller.len(), None);
    Ok(tester.find(&mut quota, &smaller, fails)?.map_or(first, |(_, result)| result))
}

/// For a program that passes the shrunk case once it has the whole limit.
fn confirm_slow(
    tester: &mut Tester,
    limits: Limits,
    first: CaseResult,
) -> Result<Option<Counterexample>, CannotJudge> {
    let keeps = |seen: &Observation| seen.fault() == Some(Fault::Runaway);
    let mut cases = vec![first.seen.case.clone()];
    if tester.cases.may_be_slow && tester.cases.shapes.is_none() {
        // With a margin, so that the case found is not one that fails only now and then.
        let time = limits.time * 5 / 4;
        let mut quota = tester.quota(Limits { time, ..limits }, SHRINK_RUNS, None);
        quota.deadline = tester.executor.clock() + time * 2;
        cases.insert(0, shrink(tester, quota, first, keeps)?.seen.case);
        cases.dedup();
    }
    let runs = tester.afresh(&cases.iter().collect_vec(), limits)?;
    Ok(runs
        .into_iter()
        .find(|again| keeps(&again.seen))
        .map(|again| too_large(tester, limits, again)))
}

/// No trigger is sought: under the short limit of that search, it would not be true.
fn too_large(tester: &Tester, limits: Limits, result: CaseResult) -> Counterexample {
    let (growth, sizes) =
        (growth_near(tester, limits, &result, &LIKELY_SHAPES), result.seen.case.sizes());
    let mut trigger = None;
    if result.seen.logic == Verdict::TimeLimit && growth.is_none() && !sizes.is_empty() {
        trigger = tester.heaviest().map(|passed| Trigger::Slow { sizes, passed });
    }
    Counterexample { diagnosis: Some(Diagnosis { trigger, naming: None }), growth, ..result.into() }
}

/// For a slow case that is of no shape.
fn growth_near(
    tester: &Tester,
    limits: Limits,
    result: &CaseResult,
    likely: &[&str],
) -> Option<Growth> {
    let shapes = tester.cases.shapes.as_deref()?;
    if result.seen.logic != Verdict::TimeLimit {
        return None;
    }
    let names = shapes.names();
    let likely = likely.iter().filter_map(|likely| names.iter().position(|name| name == likely));
    growth::measure(
        tester,
        limits,
        shapes,
        &result.seen.case,
        &likely.map(Blend::pure).collect_vec(),
    )
}

/// For a time-out on a case of one of the problem's own shapes. None if growth does not explain it.
pub(super) fn confirm_by_growth(
    tester: &Tester,
    limits: Limits,
    failure: &CaseResult,
    blend: Blend,
) -> Result<Option<Counterexample>, CannotJudge> {
    let Some(shapes) = tester.cases.shapes.as_deref() else { return Ok(None) };
    if failure.seen.logic != Verdict::TimeLimit {
        return Ok(None);
    }
    match growth::measure(tester, limits, shapes, &failure.seen.case, &[blend]) {
        Some(growth) => confirm_growth(tester, limits, growth, blend, failure),
        None => Ok(None),
    }
}

/// Has a new process run out of time on a case that is only as large as it takes, or else on the
/// one that failed.
pub(super) fn confirm_growth(
    tester: &Tester,
    limits: Limits,
    growth: Growth,
    blend: Blend,
    failure: &CaseResult,
) -> Result<Option<Counterexample>, CannotJudge> {
    let Some(shapes) = tester.cases.shapes.as_deref() else { return Ok(None) };
    let lowered = growth.lowered.clone();
    for case in lowered.iter().chain([&failure.seen.case]).dedup() {
        let Some(again) = tester.afresh(&[case], limits)?.pop() else { continue };
        if again.seen.logic == Verdict::TimeLimit {
            let growth = Growth {
                reference_at_limit: failure.seen.reference_cost.map(|cost| cost.time),
                ..growth
            };
            let (diagnosis, shape) = (Diagnosis::default(), shapes.names()[blend.values]);
            return Ok(Some(Counterexample {
                diagnosis: Some(diagnosis),
                growth: Some(growth),
                shape: Some(shape),
                ..again.into()
            }));
        }
    }
    Ok(None)
}
