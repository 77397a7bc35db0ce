//! From a failure to a counterexample: shrunk, and repeated by a new process.

use super::execution::Limits;
use super::finding::Counterexample;
use super::observation::{CaseResult, Fault, Observation};
use super::shrink::shrink;
use super::tester::Tester;
use crate::problem::CannotJudge;

const SHRINK_RUNS: usize = 3000;
/// How often a counterexample is run again, to catch a program that answers at random.
const REPEATS: usize = 8;

/// None if the failure was a limit that is not met again. A case that `was_cut_short` has yet to
/// meet the whole limit for the first time.
pub fn confirm(
    tester: &mut Tester,
    limits: Limits,
    first: CaseResult,
    was_cut_short: bool,
) -> Result<Option<Counterexample>, CannotJudge> {
    let (fault, whole) = (first.seen.fault(), first.seen.case.clone());
    let keeps = |seen: &Observation| seen.fault() == fault && !seen.passes();
    let budget = tester.budget(tester.shortened(limits, fault), SHRINK_RUNS, fault);
    let small = shrink(tester, budget, first, keeps)?;

    let cases = [&small.seen.case, &whole];
    let mut runs = tester.afresh(&cases[..1 + usize::from(was_cut_short)], limits)?.into_iter();
    let Some(again) = runs.next().filter(|_| runs.all(|whole| keeps(&whole.seen))) else {
        return Ok(None);
    };
    if fault == Some(Fault::Runaway) {
        // A slow program may pass the small case once it has the whole limit.
        let again = match keeps(&again.seen) || small.seen.case == whole {
            true => Some(again),
            false => tester.afresh(&[&whole], limits)?.pop(),
        };
        return Ok(again.filter(|again| keeps(&again.seen)).map(Counterexample::from));
    }
    if !again.seen.agrees_with(&small.seen) {
        return Ok(Some(Counterexample { contradiction: Some(again), ..small.into() }));
    }
    let contradicts =
        |seen: &Observation| !seen.agrees_with(&small.seen) && seen.fault() != Some(Fault::Runaway);
    let mut budget = tester.budget(limits, REPEATS, fault);
    let other = tester.find(&mut budget, &vec![small.seen.case.clone(); REPEATS], contradicts)?;
    Ok(Some(Counterexample { contradiction: other.map(|(_, result)| result), ..again.into() }))
}
