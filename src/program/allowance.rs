//! Turns a case's limits into a process's bounds, with room for what is not the program's doing.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::Program;
use crate::engine::Limits;
use crate::engine::budget::LEAST_LIMIT;
use crate::process::{Bounds, FIRST_RUN_GRACE};

/// The least CPU time, in microseconds, that a new process has finished in; 0 until one has.
#[derive(Default)]
pub struct StartTime(AtomicU64);

impl StartTime {
    pub fn note(&self, cpu: Duration) {
        let taken = (cpu.as_micros() as u64).max(1);
        let _ = self
            .0
            .fetch_update(Relaxed, Relaxed, |best| (best == 0 || taken < best).then_some(taken));
    }

    fn best(&self) -> Option<Duration> {
        Some(Duration::from_micros(self.0.load(Relaxed))).filter(|best| !best.is_zero())
    }
}

impl Program {
    /// `is_first` says that the system may not have seen the executable before.
    pub(super) fn bounds(&self, limits: &Limits, is_first: bool) -> Bounds {
        let mut cpu = limits.time.max(self.plan.least_time).max(LEAST_LIMIT);
        // A limit that was shortened for shrinking must still cover the program's start.
        let start = self.start_time.best().unwrap_or_default().saturating_mul(2);
        cpu = cpu.max(start.min(self.limits.time));
        let is_first = is_first && self.start_time.best().is_none();
        let grace = if is_first { FIRST_RUN_GRACE } else { Duration::ZERO };
        Bounds {
            cpu,
            idle: cpu.saturating_add(cpu / 4 + Duration::from_millis(100) + grace),
            memory: limits.memory_bytes.saturating_add(self.plan.spare_memory),
            output: limits.output_bytes,
        }
    }
}
