//! Explains a failure by what the program does, never by its source.

mod naming;
mod partial;
mod pattern;
mod prediction;
mod survey;
mod trigger;

pub use self::naming::Naming;
pub use self::pattern::ErrorPattern;
use self::prediction::Predictor;
pub use self::trigger::Trigger;
use super::budget::DIAGNOSIS_RUNS;
use super::execution::Limits;
use super::observation::Fault;
use super::tester::Tester;
use crate::problem::{CannotJudge, Case};

/// What could be learnt. Each part is there only if the evidence supports it.
#[derive(Clone, Debug, Default)]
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
    let mut quota = tester.quota(tester.capping_debug_prints(limits), DIAGNOSIS_RUNS, Some(fault));
    if let Some(mistakes) = tester.problem.mistakes.as_deref() {
        let mut naming =
            if may_name { naming::name(tester, &mut quota, mistakes, seed)? } else { None };
        // Any mistake that crashes would fit a crash.
        if naming.is_none() && fault == Fault::WrongAnswer {
            let predictor = Predictor::new(mistakes, tester);
            naming = partial::name(tester, &mut quota, predictor, case, seed)?;
        }
        if naming.is_some() {
            return Ok(Diagnosis { naming, trigger: None });
        }
    }
    quota.limits = tester.shortened(quota.limits, Some(fault));
    Ok(Diagnosis { naming: None, trigger: trigger::find(tester, quota, (case, fault), seed)? })
}
