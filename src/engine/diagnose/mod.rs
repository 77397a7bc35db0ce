//! Explains a failure by what the program does, never by its source.

mod naming;
mod survey;
mod trigger;

pub use self::naming::Naming;
pub use self::trigger::Trigger;
use super::execution::CannotJudge;
use super::output::{Fault, Said};
use super::pool::Lab;
use crate::problem::Game;

/// With the runs that confirm a failure and locate a crash, this stays within 500.
const MOST_RUNS: usize = 480;

/// Fewer wrong answers than this lean one way by chance too often.
const ENOUGH_FOR_DRIFT: usize = 12;

/// What could be learnt. Each part is there only if the evidence supports it.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub naming: Option<Naming>,
    /// Sought only when there is no name.
    pub trigger: Option<Trigger>,
    pub drift: Option<Drift>,
}

/// How all the wrong answers differ from the right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drift {
    /// The program gives this answer, whatever the game.
    StuckAt(i128),
    By(i128),
    TooLarge,
    TooSmall,
}

pub(super) fn diagnose<G: Game>(
    lab: &mut Lab<G>,
    fault: Fault,
    seed: u64,
    may_name: bool,
) -> Result<Diagnosis, CannotJudge> {
    lab.allow(MOST_RUNS, Some(fault));
    lab.cap_debug_prints();
    if may_name && let Some(naming) = naming::name(lab, seed)? {
        return Ok(Diagnosis { naming: Some(naming), ..Diagnosis::default() });
    }
    lab.shorten_time_limit(Some(fault));
    let trigger = trigger::find(lab, fault, seed)?;
    Ok(Diagnosis {
        naming: None,
        trigger,
        drift: drift(lab).filter(|_| fault == Fault::WrongNumber),
    })
}

fn drift<G>(lab: &Lab<G>) -> Option<Drift> {
    let errors = lab.evidence.iter().filter_map(|seen| match seen.reply.said {
        Said::Number(number) => {
            Some(number.saturating_sub(seen.expected.into())).filter(|&error| error != 0)
        }
        _ => None,
    });
    let errors: Vec<_> = errors.collect();
    let first = lab.evidence.first()?.reply.said;
    match (*errors.iter().min()?, *errors.iter().max()?) {
        _ if errors.len() < ENOUGH_FOR_DRIFT => None,
        _ if let Said::Number(answer) = first
            && lab.evidence.iter().all(|seen| seen.reply.said == first) =>
        {
            Some(Drift::StuckAt(answer))
        }
        (least, most) if least == most => Some(Drift::By(least)),
        (1.., _) => Some(Drift::TooLarge),
        (_, ..0) => Some(Drift::TooSmall),
        _ => None,
    }
}
