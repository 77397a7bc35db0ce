//! Explains a failure by what the program does, never by its source.

mod naming;
mod survey;
mod trigger;

pub use self::naming::Naming;
pub use self::trigger::Trigger;
use super::execution::CannotJudge;
use super::output::{Fault, OutputKind};
use super::pool::WorkerPool;
use crate::problem::Game;

/// With the runs that confirm a failure and locate a crash, this stays within 500.
const MOST_RUNS: usize = 480;

/// Fewer wrong answers than this lean one way by chance too often.
const ENOUGH_FOR_A_PATTERN: usize = 12;

/// What could be learnt. Each part is there only if the evidence supports it.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub naming: Option<Naming>,
    /// Sought only when there is no name.
    pub trigger: Option<Trigger>,
    pub error_pattern: Option<ErrorPattern>,
}

/// How all the wrong answers differ from the right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorPattern {
    /// The program gives this answer, whatever the game.
    StuckAt(i128),
    By(i128),
    TooLarge,
    TooSmall,
}

pub(super) fn diagnose<G: Game>(
    pool: &mut WorkerPool<G>,
    fault: Fault,
    seed: u64,
    may_name: bool,
) -> Result<Diagnosis, CannotJudge> {
    pool.allow(MOST_RUNS, Some(fault));
    pool.cap_debug_prints();
    if may_name && let Some(naming) = naming::name(pool, seed)? {
        return Ok(Diagnosis { naming: Some(naming), ..Diagnosis::default() });
    }
    pool.shorten_time_limit(Some(fault));
    let trigger = trigger::find(pool, fault, seed)?;
    Ok(Diagnosis {
        naming: None,
        trigger,
        error_pattern: error_pattern(pool).filter(|_| fault == Fault::WrongNumber),
    })
}

fn error_pattern<G>(pool: &WorkerPool<G>) -> Option<ErrorPattern> {
    let errors = pool.evidence.iter().filter_map(|seen| match seen.reply.kind {
        OutputKind::Number(number) => {
            Some(number.saturating_sub(seen.expected.into())).filter(|&error| error != 0)
        }
        _ => None,
    });
    let errors: Vec<_> = errors.collect();
    let first = pool.evidence.first()?.reply.kind;
    match (*errors.iter().min()?, *errors.iter().max()?) {
        _ if errors.len() < ENOUGH_FOR_A_PATTERN => None,
        _ if let OutputKind::Number(answer) = first
            && pool.evidence.iter().all(|seen| seen.reply.kind == first) =>
        {
            Some(ErrorPattern::StuckAt(answer))
        }
        (least, most) if least == most => Some(ErrorPattern::By(least)),
        (1.., _) => Some(ErrorPattern::TooLarge),
        (_, ..0) => Some(ErrorPattern::TooSmall),
        _ => None,
    }
}
