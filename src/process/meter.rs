//! Holds one case to its limits.
//!
//! CPU time decides. The wall limit counts only the time in which the program was not even asking
//! for a core, so that a sleeping program ends and a starved one does not.

use std::time::{Duration, Instant};

use super::{Activity, Exit, Process, Streams, Usage};
use crate::engine::Ending;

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
    peak_memory: u64,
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
        let Usage { cpu, memory, .. } = process.tree.usage();
        Self { earlier: Some(cpu), peak_memory: memory, ..Self::from_first_look(bounds) }
    }

    /// Leaves out what the process has used so far, to within a period, and costs nothing.
    pub fn from_first_look(bounds: Bounds) -> Self {
        let (cpu, idle, wall) = Default::default();
        Self { bounds, earlier: None, cpu, peak_memory: 0, idle, wall, looked: Instant::now() }
    }

    pub fn cpu(&self) -> Duration {
        self.cpu
    }

    /// Time at work or asleep, and so not the time in the queue for a core.
    pub fn time_spent(&self) -> Duration {
        self.cpu + self.idle
    }

    /// The CPU time that the process had used before the case.
    pub fn time_before(&self) -> Duration {
        self.earlier.unwrap_or_default()
    }

    pub fn peak_memory(&self) -> u64 {
        self.peak_memory
    }

    /// The limit that a running process has passed.
    pub(super) fn watch(&mut self, process: &mut Process, streams: &Streams) -> Option<Ending> {
        if streams.printed() > self.bounds.output {
            return Some(Ending::OutputLimit);
        }
        if self.looked.elapsed() < PERIOD {
            return None;
        }
        self.look(process);
        let waited = self.idle > self.bounds.idle || self.wall > self.bounds.wall();
        self.exceeded().or(waited.then_some(Ending::TimeLimit))
    }

    /// How a case ended. `runner` is the process that ran it, if that lives on.
    pub fn close(&mut self, exit: Exit, runner: Option<&mut Process>, streams: &Streams) -> Ending {
        self.peak_memory = self.peak_memory.max(exit.peak_memory);
        match (self.earlier, runner) {
            // Over before the first look: too short to be worth one.
            (None, runner) => {
                self.cpu = self.looked.elapsed().min(PERIOD);
                if self.peak_memory == 0
                    && let Some(runner) = runner
                {
                    self.peak_memory = runner.memory;
                }
            }
            (Some(_), Some(runner)) => self.look(runner),
            (Some(earlier), None) => self.cpu = self.cpu.max(exit.cpu.saturating_sub(earlier)),
        }
        if streams.printed() > self.bounds.output {
            return Ending::OutputLimit;
        }
        self.exceeded().unwrap_or_else(|| exit.ending())
    }

    fn look(&mut self, process: &mut Process) {
        let usage = process.tree.usage();
        process.memory = usage.memory;
        self.peak_memory = self.peak_memory.max(usage.memory);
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
    }

    fn exceeded(&self) -> Option<Ending> {
        if self.peak_memory > self.bounds.memory {
            Some(Ending::MemoryLimit)
        } else {
            (self.cpu > self.bounds.cpu).then_some(Ending::TimeLimit)
        }
    }
}
