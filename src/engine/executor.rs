//! All that the engine asks of the system.

use std::ops::{ControlFlow, Range};
use std::time::Duration;

use super::execution::{Execution, Limits};
use crate::problem::{Answer, CannotJudge, Case};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    /// One process for many cases, where the language has a faithful way to do that.
    Warm,
    /// A new process for each case.
    Fresh,
}

pub struct Batch {
    pub indices: Range<usize>,
    pub mode: RunMode,
    pub limits: Limits,
    /// Large cases would fill the memory if every worker had one.
    pub most_at_once: usize,
    /// By [`Executor::clock`]. No case starts after it.
    pub deadline: Option<Duration>,
}

/// Runs the program on a case that has this answer. None if the case is no longer needed.
pub type Execute<'a> =
    &'a mut dyn FnMut(&Case, &Answer, &Limits) -> Result<Option<Execution>, CannotJudge>;

pub trait Executor {
    /// Calls `step` for each index, perhaps for several at once, until one breaks. Every index
    /// before that one gets its call; later ones may or may not.
    fn run(&self, batch: &Batch, step: &(dyn Fn(usize, Execute) -> ControlFlow<()> + Sync));

    /// The time since some moment.
    fn clock(&self) -> Duration;
}
