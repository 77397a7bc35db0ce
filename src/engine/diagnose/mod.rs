//! Explains a failure by what the program does, never by its source.

mod naming;
mod pattern;
mod survey;
mod trigger;

pub use self::naming::Naming;
pub use self::pattern::ErrorPattern;
pub use self::trigger::Trigger;
use super::execution::Limits;
use super::observation::Fault;
use super::tester::Tester;
use crate::problem::{CannotJudge, Case};

/// With the runs that confirm a failure and locate a crash, this stays within 500.
const MOST_RUNS: usize = 480;

/// What could be learnt. Each part is there only if the evidence supports it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub naming: Option<Naming>,
    /// Sought only when there is no name.
    pub trigger: Option<Trigger>,
}

pub(super) fn diagnose(
    tester: &mut Tester,
    limits: Limits,
    (case, fault): (&Case, Fault),
    seed: u64,
    may_name: bool,
) -> Result<Diagnosis, CannotJudge> {
    let mut budget = tester.budget(tester.capping_debug_prints(limits), MOST_RUNS, Some(fault));
    if let Some(mistakes) = tester.problem.mistakes().filter(|_| may_name)
        && let naming @ Some(_) = naming::name(tester, &mut budget, mistakes, seed)?
    {
        return Ok(Diagnosis { naming, trigger: None });
    }
    budget.limits = tester.shortened(budget.limits, Some(fault));
    Ok(Diagnosis { naming: None, trigger: trigger::find(tester, budget, (case, fault), seed)? })
}
