//! Holds one case to its limits.
//!
//! CPU time decides. The wall limit counts only the time in which the program was not even asking
//! for a core, so that a sleeping program ends and a starved one does not.

use std::time::{Duration, Instant};

use super::{Activity, Exit, Process, Streams};
use crate::engine::execution::Ending;

/// The time between two looks at a process tree. Most cases are over before the first.
const PERIOD: Duration = Duration::from_millis(10);
/// A longer gap means that banrye itself was stopped, and says nothing about the program.
const LONGEST_GAP: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub cpu: Duration,
    /// Time spent asleep or blocked.
    pub idle: Duration,
    pub memory: u64,
    pub output: u64,
}

impl Bounds {
    /// For a compiler, or a runtime that is starting: only a broken one gets this far.
    pub const GENEROUS: Self = Self {
        cpu: Duration::from_secs(60),
        idle: Duration::from_secs(60),
        memory: 4 << 30,
        output: 64 << 20,
    };

    /// Ends even a program that always looks busy and is never seen to use a core.
    fn wall(&self) -> Duration {
        self.idle.saturating_mul(20).saturating_add(Duration::from_secs(60))
    }
}

pub struct Meter {
    pub(super) bounds: Bounds,
    /// CPU time from before this case. Unknown until the first look, for a runner in service.
    earlier: Option<Duration>,
    cpu: Duration,
    idle: Duration,
    wall: Duration,
    looked: Instant,
}

impl Meter {
    /// Counts all that a new process uses.
    pub fn from_start(bounds: Bounds) -> Self {
        Self { earlier: Some(Duration::ZERO), ..Self::from_first_look(bounds) }
    }

    /// Leaves out exactly what the process has used so far.
    pub fn from_now(bounds: Bounds, process: &mut Process) -> Self {
        Self { earlier: Some(process.tree.usage().cpu), ..Self::from_first_look(bounds) }
    }

    /// Leaves out what the process has used so far, to within a period, and costs nothing.
    pub fn from_first_look(bounds: Bounds) -> Self {
        let zero = Duration::ZERO;
        Self { bounds, earlier: None, cpu: zero, idle: zero, wall: zero, looked: Instant::now() }
    }

    pub fn cpu(&self) -> Duration {
        self.cpu
    }

    /// The limit that a running process has passed.
    pub(super) fn watch(&mut self, process: &mut Process, streams: &Streams) -> Option<Ending> {
        if streams.printed() > self.bounds.output {
            return Some(Ending::OutputLimit);
        }
        if self.looked.elapsed() < PERIOD {
            return None;
        }
        let memory = self.look(process);
        let waited = self.idle > self.bounds.idle || self.wall > self.bounds.wall();
        self.exceeded(memory).or(waited.then_some(Ending::TimeLimit))
    }

    /// How a case ended. `runner` is the process that ran it, if that lives on.
    pub fn close(&mut self, exit: Exit, runner: Option<&mut Process>, streams: &Streams) -> Ending {
        let mut memory = exit.peak_memory;
        match (self.earlier, runner) {
            (None, _) => self.cpu = self.looked.elapsed().min(PERIOD),
            (Some(_), Some(runner)) => memory = memory.max(self.look(runner)),
            (Some(earlier), None) => self.cpu = self.cpu.max(exit.cpu.saturating_sub(earlier)),
        }
        if streams.printed() > self.bounds.output {
            return Ending::OutputLimit;
        }
        self.exceeded(memory).unwrap_or_else(|| exit.ending())
    }

    /// Brings the clocks up to date, and gives the memory in use.
    fn look(&mut self, process: &mut Process) -> u64 {
        let usage = process.tree.usage();
        let gap = self.looked.elapsed().min(LONGEST_GAP);
        self.looked = Instant::now();
        let earlier = *self.earlier.get_or_insert(usage.cpu.saturating_sub(PERIOD));
        self.cpu = self.cpu.max(usage.cpu.saturating_sub(earlier));
        self.wall += gap;
        self.idle += match usage.activity {
            Activity::Waiting => gap,
            Activity::Unclear => gap / 4,
            Activity::Running => Duration::ZERO,
        };
        usage.memory
    }

    fn exceeded(&self, memory: u64) -> Option<Ending> {
        if memory > self.bounds.memory {
            Some(Ending::MemoryLimit)
        } else {
            (self.cpu > self.bounds.cpu).then_some(Ending::TimeLimit)
        }
    }
}
