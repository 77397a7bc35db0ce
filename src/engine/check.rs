//! A whole check, from the first case to the diagnosis.
//!
//! Warm runners do the work, but only a new process has the last word: if it disagrees with
//! them about anything, the check starts again the plain way.

use std::{panic, thread};

use super::cases::CaseList;
use super::diagnose::{ErrorPattern, diagnose};
use super::execution::{CannotJudge, Input, Limits};
use super::finding::{Counterexample, Finding};
use super::output::{Fault, OutputKind};
use super::pool::{CaseResult, Observation, Worker, WorkerPool};
use super::search::{KEPT_CASES, Pace, Search};
use super::shrink::shrink;
use crate::exec::program::{Program, RunMode};
use crate::message::msg;
use crate::problem::Game;

const SHRINK_RUNS: usize = 3000;
/// How often a counterexample is run again, to catch a program that answers at random.
const REPEATS: usize = 8;

pub struct CheckOptions<G> {
    pub cases: CaseList<G>,
    pub count: usize,
    pub seed: u64,
    pub jobs: usize,
    pub way: RunMode,
    pub limits: Limits,
}

/// What a check is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    Searching { cases: usize },
    CaseDone,
    Shrinking,
    Diagnosing,
}

pub fn check<G: Game>(
    program: &Program,
    plan: &CheckOptions<G>,
    report: &(dyn Fn(Progress) + Sync),
) -> Result<Finding<G>, CannotJudge> {
    let start = |way| Box::new(program.runner(way)) as Box<dyn Worker<G>>;
    let mut finding = Check { plan, start: &start, report }.run()?;
    if let Some(failure) = &mut finding.failure {
        explain_run(program, failure, &plan.limits, finding.cases == 1)?;
        // A misnamed function with a test call below it prints the same on every input.
        let error_pattern =
            failure.diagnosis.as_ref().and_then(|diagnosis| diagnosis.error_pattern);
        if let Some(ErrorPattern::StuckAt(_)) = error_pattern {
            finding.warnings.extend(program.missing_function());
        }
    }
    Ok(finding)
}

/// Runs each game once, in a new process, until one fails. All that is printed is kept.
pub fn check_only<G: Game>(
    program: &Program,
    games: &[G],
    limits: &Limits,
    mut on_pass: impl FnMut(CaseResult<G>),
) -> Result<Finding<G>, CannotJudge> {
    let limits = Limits { kept_bytes: limits.output_bytes as usize, ..*limits };
    for (cases, game) in (1..).zip(games) {
        let trial = CaseResult::new(
            game.clone(),
            program.runner(RunMode::Fresh).run(&Input::of(game), &limits)?,
        );
        if !trial.seen.passes() {
            let mut failure = Counterexample::unexplained(trial);
            explain_run(program, &mut failure, &limits, cases == 1)?;
            return Ok(Finding { cases, failure: Some(failure), warnings: Vec::new() });
        }
        on_pass(trial);
    }
    Ok(Finding { cases: games.len(), failure: None, warnings: Vec::new() })
}

/// Adds what the language knows: the line of a crash, or that silence means a missing function.
fn explain_run<G: Game>(
    program: &Program,
    failure: &mut Counterexample<G>,
    limits: &Limits,
    is_first_case: bool,
) -> Result<(), CannotJudge> {
    let CaseResult { seen, run } = &failure.trial;
    match (seen.reply.kind, program.missing_function()) {
        (OutputKind::Nothing, Some(signature)) if is_first_case => {
            return Err(CannotJudge(signature));
        }
        (OutputKind::Crash, _) => {
            failure.site = program.crash_site(&Input::of(&seen.game), run, limits)
        }
        _ => {}
    }
    Ok(())
}

pub(super) struct Check<'a, 'p, G> {
    pub plan: &'a CheckOptions<G>,
    /// Gives a worker its copy of the program.
    pub start: &'a dyn Fn(RunMode) -> Box<dyn Worker<G> + 'p>,
    pub report: &'a (dyn Fn(Progress) + Sync),
}

impl<'p, G: Game> Check<'_, 'p, G> {
    pub fn run(&self) -> Result<Finding<G>, CannotJudge> {
        // Haste pays only where two runs can wait out the whole limit at once.
        let pace = if self.plan.jobs > 1 { Pace::Hasty } else { Pace::Patient };
        if self.plan.way == RunMode::Warm
            && let Ok(Some(finding)) = self.attempt(RunMode::Warm, pace)
        {
            return Ok(finding);
        }
        Ok(self.attempt(RunMode::Fresh, Pace::Patient)?.expect("the plain way trusts itself"))
    }

    /// None if warm runners and a new process disagree.
    fn attempt(&self, way: RunMode, pace: Pace) -> Result<Option<Finding<G>>, CannotJudge> {
        let plan = self.plan;
        let count = plan.cases.count_for(plan.count);
        let mut pool =
            WorkerPool::new((0..plan.jobs).map(|_| (self.start)(way)).collect(), plan.limits);
        let mut search = Search::new(&plan.cases, count, pace);
        let mut warnings = Vec::new();
        (self.report)(Progress::Searching { cases: count });

        let mut failure = None;
        while failure.is_none()
            && let Some((_, first)) =
                search.next_failure(&mut pool, &|| (self.report)(Progress::CaseDone))?
        {
            failure = self.confirmed(&mut pool, first, search.was_cut_short)?;
            match &failure {
                None if search.was_cut_short => return self.attempt(way, Pace::Patient),
                None if way == RunMode::Warm => return Ok(None),
                // Near a limit, or on a busy machine. That is no ground to call a program wrong.
                None => warnings = vec![msg!("check-limit-once")],
                Some(_) => {}
            }
        }
        if failure.is_none()
            && let Some(first) = search.extra_output.clone()
        {
            failure = self.confirmed(&mut pool, first, false)?;
        }
        let is_trusted = match &failure {
            _ if way == RunMode::Fresh => true,
            Some(failure) => failure.contradiction.is_none(),
            None => pool.evidence[0].reply == self.afresh(&pool.evidence[0].game)?.seen.reply,
        };
        if !is_trusted {
            return Ok(None);
        }

        if let Some(failure) = &mut failure {
            if let Some(fault) =
                failure.trial.seen.fault().filter(|_| failure.contradiction.is_none())
            {
                (self.report)(Progress::Diagnosing);
                // A name must predict every output seen, and only so many are kept.
                let may_name = search.tried() <= KEPT_CASES;
                failure.diagnosis = Some(diagnose(&mut pool, fault, plan.seed, may_name)?);
            }
            failure.extra_output |= pool.has_seen_debug_prints();
        }
        warnings.extend(
            (search.drowned > 0)
                .then(|| msg!("check-drowned", cases = search.drowned, tried = search.tried())),
        );
        Ok(Some(Finding { cases: search.tried(), failure, warnings }))
    }

    /// Shrinks a failure and runs it in a new process. None if it was a limit that is not met again.
    /// A case that `was_cut_short` has yet to meet the whole limit for the first time.
    fn confirmed(
        &self,
        pool: &mut WorkerPool<'p, G>,
        first: CaseResult<G>,
        was_cut_short: bool,
    ) -> Result<Option<Counterexample<G>>, CannotJudge> {
        (self.report)(Progress::Shrinking);
        let fault = first.seen.fault();
        let is_runaway = fault == Some(Fault::Runaway);
        let keeps = |seen: &Observation<G>| seen.fault() == fault && !seen.passes();
        pool.allow(SHRINK_RUNS, fault);
        pool.shorten_time_limit(fault);
        let small = shrink(pool, first.clone(), keeps)?;
        pool.limits.time = self.plan.limits.time;
        pool.lift_allowance();

        let again = match was_cut_short {
            false => self.afresh(&small.seen.game)?,
            true => match self.afresh_at_once(&first.seen.game, &small.seen.game)? {
                (whole, again) if keeps(&whole.seen) => again,
                _ => return Ok(None),
            },
        };
        if is_runaway {
            // A slow program may pass the small game once it has the whole limit.
            let is_shrunk = small.seen.game != first.seen.game;
            let again = if !keeps(&again.seen) && is_shrunk {
                self.afresh(&first.seen.game)?
            } else {
                again
            };
            return Ok(keeps(&again.seen).then(|| Counterexample::unexplained(again)));
        }
        let differs = |seen: &Observation<G>| seen.reply != small.seen.reply;
        if differs(&again.seen) {
            return Ok(Some(Counterexample {
                contradiction: Some(again),
                ..Counterexample::unexplained(small)
            }));
        }
        let repeats = vec![small.seen.game.clone(); REPEATS];
        let contradicts =
            |seen: &Observation<G>| differs(seen) && seen.fault() != Some(Fault::Runaway);
        let contradiction = pool.find(&repeats, contradicts)?.map(|(_, trial)| trial);
        Ok(Some(Counterexample { contradiction, ..Counterexample::unexplained(again) }))
    }

    fn afresh(&self, game: &G) -> Result<CaseResult<G>, CannotJudge> {
        play_out((self.start)(RunMode::Fresh), game, &self.plan.limits)
    }

    fn afresh_at_once(
        &self,
        one: &G,
        other: &G,
    ) -> Result<(CaseResult<G>, CaseResult<G>), CannotJudge> {
        let (subject, limits) = ((self.start)(RunMode::Fresh), &self.plan.limits);
        thread::scope(|scope| {
            let one = scope.spawn(|| play_out(subject, one, limits));
            let other = self.afresh(other)?;
            Ok((one.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?, other))
        })
    }
}

fn play_out<G: Game>(
    mut subject: Box<dyn Worker<G> + '_>,
    game: &G,
    limits: &Limits,
) -> Result<CaseResult<G>, CannotJudge> {
    let run = subject.play(game, limits, &|| false)?;
    Ok(CaseResult::new(game.clone(), run.expect("the run is never abandoned")))
}
