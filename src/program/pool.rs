//! The executor: a worker on each core, each with its own copy of the program.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::budget::ABANDON_TIME;
use crate::engine::{Batch, Execute, Execution, Executor, Limits, RunMode};
use crate::message::msg;
use crate::problem::{Answer, CannotJudge, Case};

pub trait Worker: Send {
    /// None if `abandon` came true first.
    fn execute(
        &mut self,
        case: (&Case, &Answer),
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge>;
}

/// Fails once `is_cancelled` comes true, which ends the search.
pub struct Cancellable<'a, W> {
    pub worker: W,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl<W: Worker> Worker for Cancellable<'_, W> {
    fn execute(
        &mut self,
        case: (&Case, &Answer),
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge> {
        let Self { worker, is_cancelled } = self;
        let run = worker.execute(case, limits, &|| abandon() || is_cancelled())?;
        if is_cancelled() { Err(msg!("check-cancelled").into()) } else { Ok(run) }
    }
}

pub struct WorkerPool<'a> {
    /// For each mode. A worker starts no process until its first case.
    workers: RefCell<[Vec<Box<dyn Worker + 'a>>; 2]>,
    began: Instant,
}

impl<'a> WorkerPool<'a> {
    pub fn new(jobs: usize, start: impl Fn(RunMode) -> Box<dyn Worker + 'a>) -> Self {
        let workers = |mode| (0..jobs).map(|_| start(mode)).collect();
        Self { workers: [RunMode::Warm, RunMode::Fresh].map(workers).into(), began: Instant::now() }
    }
}

impl Executor for WorkerPool<'_> {
    fn run(&self, batch: &Batch, step: &(dyn Fn(usize, Execute) -> ControlFlow<()> + Sync)) {
        let [next, end] = [batch.indices.start, batch.indices.end].map(AtomicUsize::new);
        let deadline = batch.deadline.map(|deadline| self.began + deadline);
        let work = |worker: &mut dyn Worker| {
            while deadline.is_none_or(|deadline| Instant::now() < deadline)
                && let index = next.fetch_add(1, Relaxed)
                && index < end.load(Relaxed)
            {
                let began = Instant::now();
                let abandon = || index >= end.load(Relaxed) && began.elapsed() > ABANDON_TIME;
                let execute: Execute =
                    &mut |case, answer, limits| worker.execute((case, answer), limits, &abandon);
                if step(index, execute).is_break() {
                    end.fetch_min(index, Relaxed);
                }
            }
        };
        let workers = &mut self.workers.borrow_mut()[batch.mode as usize];
        thread::scope(|scope| {
            let mut workers = workers.iter_mut().take(batch.indices.len().min(batch.most_at_once));
            let own = workers.next();
            for worker in workers {
                scope.spawn(|| work(worker.as_mut()));
            }
            own.map(|worker| work(worker.as_mut()))
        });
    }

    fn clock(&self) -> Duration {
        self.began.elapsed()
    }
}
