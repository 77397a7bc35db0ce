//! Runs games on all cores and keeps what was seen.
//!
//! Workers run ahead of one another, but only games up to the first wanted one ever count, so
//! the result does not depend on how many workers there are.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::execution::{CannotJudge, Execution, Input, Limits};
use super::output::{Fault, ParsedOutput};
use crate::exec::program::Runner;
use crate::problem::Rules;

/// Games tried between two looks at the budget. All of a batch are charged, so that running
/// ahead never overspends.
pub const BATCH: usize = 16;

/// Giving up a run may cost a warm runtime, so only a slow one is worth giving up.
const PATIENCE: Duration = Duration::from_millis(300);

/// The output limit for a program with debug prints. A board printed each second of a long game
/// would take minutes in all, to show only what is already known.
const DEBUG_OUTPUT_BYTES: u64 = 256 << 10;

/// One worker's copy of the program.
pub trait Worker<G>: Send {
    /// None if `abandon` came true first.
    fn play(
        &mut self,
        game: &G,
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge>;
}

impl<G: Rules> Worker<G> for Runner<'_> {
    fn play(
        &mut self,
        game: &G,
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge> {
        self.run_unless(&Input::of(game), limits, abandon)
    }
}

/// What the program made of one game.
#[derive(Clone, Debug)]
pub struct Observation<G> {
    pub game: G,
    pub expected: u64,
    pub reply: ParsedOutput,
    pub cpu_time: Duration,
}

impl<G> Observation<G> {
    pub fn fault(&self) -> Option<Fault> {
        self.reply.fault(self.expected)
    }

    /// Whether an online judge would take it: the right answer, and nothing else.
    pub fn passes(&self) -> bool {
        self.fault().is_none() && !self.reply.extra_output
    }
}

/// A sighting with all that the run printed.
#[derive(Clone, Debug)]
pub struct CaseResult<G> {
    pub seen: Observation<G>,
    pub run: Execution,
}

impl<G: Rules> CaseResult<G> {
    pub fn new(game: G, run: Execution) -> Self {
        let seen = Observation {
            expected: game.answer(),
            game,
            reply: ParsedOutput::of(&run),
            cpu_time: run.cpu_time,
        };
        Self { seen, run }
    }
}

/// The first wanted trial, and its place among the games tried.
pub type Found<G> = Result<Option<(usize, CaseResult<G>)>, CannotJudge>;

pub struct WorkerPool<'a, G> {
    subjects: Vec<Box<dyn Worker<G> + 'a>>,
    pub limits: Limits,
    pub evidence: Vec<Observation<G>>,
    runs_left: usize,
    deadline: Option<Instant>,
}

impl<'a, G: Rules> WorkerPool<'a, G> {
    pub fn new(subjects: Vec<Box<dyn Worker<G> + 'a>>, limits: Limits) -> Self {
        Self { subjects, limits, evidence: Vec::new(), runs_left: usize::MAX, deadline: None }
    }

    /// Bounds what `find` and `observe` may do from now on, in the study of this fault.
    pub fn allow(&mut self, runs: usize, fault: Option<Fault>) {
        // Each run of a runaway takes a whole limit, so there the clock has to end the study.
        let time = Duration::from_secs(if fault == Some(Fault::Runaway) { 4 } else { 600 });
        (self.runs_left, self.deadline) = (runs, Some(Instant::now() + time));
    }

    pub fn lift_allowance(&mut self) {
        (self.runs_left, self.deadline) = (usize::MAX, None);
    }

    /// How many more games can be tried.
    pub fn runs_left(&self) -> usize {
        if is_past(self.deadline) { 0 } else { self.runs_left }
    }

    pub fn recall(&self, game: &G) -> Option<&Observation<G>> {
        self.evidence.iter().find(|seen| seen.game == *game)
    }

    /// `games` without those already tried, each once.
    pub fn untried(&self, games: impl IntoIterator<Item = G>) -> impl Iterator<Item = G> {
        let mut met = rustc_hash::FxHashSet::default();
        games
            .into_iter()
            .filter(move |game| self.recall(game).is_none() && met.insert(game.clone()))
    }

    /// Tries `games` in order until one is wanted, or the allowance ends.
    pub fn find(
        &mut self,
        games: &[G],
        wanted: impl Fn(&Observation<G>) -> bool + Sync,
    ) -> Found<G> {
        let mut start = 0;
        while start < games.len() && self.runs_left() > 0 {
            let end = games.len().min(start + BATCH.min(self.runs_left));
            self.runs_left -= end - start;
            let found = self.race(start..end, end, |index| games[index].clone(), &wanted)?;
            if found.is_some() {
                return Ok(found);
            }
            start = end;
        }
        Ok(None)
    }

    /// Tries as many of `games` as are allowed, and gives what was seen.
    pub fn observe(&mut self, games: &[G]) -> Result<&[Observation<G>], CannotJudge> {
        let before = self.evidence.len();
        self.find(games, |_| false)?;
        Ok(&self.evidence[before..])
    }

    /// Tries the games numbered `indices` until one is wanted. That one becomes evidence, and so
    /// do those before it that are numbered below `kept`.
    pub fn race(
        &mut self,
        indices: Range<usize>,
        kept: usize,
        game: impl Fn(usize) -> G + Sync,
        wanted: impl Fn(&Observation<G>) -> bool + Sync,
    ) -> Found<G> {
        let (next, end) = (AtomicUsize::new(indices.start), AtomicUsize::new(indices.end));
        let (sightings, finds) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
        let (limits, deadline) = (self.limits, self.deadline);
        let work = |subject: &mut dyn Worker<G>| {
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) || is_past(deadline) {
                    return;
                }
                let (game, began) = (game(index), Instant::now());
                let abandon = || index >= end.load(Relaxed) && began.elapsed() > PATIENCE;
                let Some(run) = subject.play(&game, &limits, &abandon).transpose() else { return };
                match run.map(|run| CaseResult::new(game, run)) {
                    Ok(trial) if !wanted(&trial.seen) => {
                        if index < kept {
                            sightings.lock().expect("no worker panics").push((index, trial.seen));
                        }
                    }
                    find => {
                        end.fetch_min(index, Relaxed);
                        finds.lock().expect("no worker panics").push((index, find));
                    }
                }
            }
        };
        std::thread::scope(|scope| {
            let mut subjects = self.subjects.iter_mut().take(indices.len());
            let own = subjects.next();
            for subject in subjects {
                scope.spawn(|| work(subject.as_mut()));
            }
            own.map(|subject| work(subject.as_mut()))
        });

        let end = end.into_inner();
        let mut sightings = sightings.into_inner().expect("no worker panics");
        sightings.sort_by_key(|&(index, _)| index);
        self.evidence
            .extend(sightings.into_iter().filter(|&(index, _)| index < end).map(|(_, seen)| seen));
        let mut finds = finds.into_inner().expect("no worker panics").into_iter();
        let first = finds.find(|&(index, _)| index == end).map(|(_, find)| find).transpose()?;
        self.evidence.extend(first.iter().map(|trial| trial.seen.clone()));
        Ok(first.map(|trial| (end, trial)))
    }

    pub fn has_seen_debug_prints(&self) -> bool {
        self.evidence.iter().any(|seen| seen.reply.extra_output)
    }

    pub fn cap_debug_prints(&mut self) {
        if self.has_seen_debug_prints() {
            self.limits.output_bytes = self.limits.output_bytes.min(DEBUG_OUTPUT_BYTES);
        }
    }

    /// Cuts the time limit to a generous multiple of what the program has needed so far, so
    /// that an endless loop costs a moment and not the whole limit.
    pub fn shorten_time_limit(&mut self, fault: Option<Fault>) {
        let at_least = Duration::from_millis(if fault == Some(Fault::Runaway) { 100 } else { 500 });
        let ended = self.evidence.iter().filter(|seen| seen.fault() != Some(Fault::Runaway));
        let slowest = ended.map(|seen| seen.cpu_time).max().unwrap_or_default();
        self.limits.time = self.limits.time.min(at_least.max(slowest * 5));
    }
}

fn is_past(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() > deadline)
}
