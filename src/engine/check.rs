//! A whole check, from the first case to the diagnosis.
//!
//! Warm runners do the work, but only a new process has the last word: if it disagrees with
//! them about anything, the check starts again the plain way.

use std::{panic, thread};

use super::cases::CaseList;
use super::diagnose::{Drift, diagnose};
use super::execution::{CannotJudge, Input, Limits};
use super::finding::{Failure, Finding};
use super::output::{Fault, Said};
use super::pool::{Lab, Sighting, Subject, Trial};
use super::search::{KEPT_CASES, Pace, Search};
use super::shrink::shrink;
use crate::exec::program::{Program, Way};
use crate::message::msg;
use crate::problem::Game;

const SHRINK_RUNS: usize = 3000;
/// How often a counterexample is run again, to catch a program that answers at random.
const REPEATS: usize = 8;

pub struct Plan<G> {
    pub cases: CaseList<G>,
    pub count: usize,
    pub seed: u64,
    pub jobs: usize,
    pub way: Way,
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
    plan: &Plan<G>,
    report: &(dyn Fn(Progress) + Sync),
) -> Result<Finding<G>, CannotJudge> {
    let start = |way| Box::new(program.runner(way)) as Box<dyn Subject<G>>;
    let mut finding = Check { plan, start: &start, report }.run()?;
    if let Some(failure) = &mut finding.failure {
        explain_run(program, failure, &plan.limits, finding.cases == 1)?;
        // A misnamed function with a test call below it prints the same on every input.
        let drift = failure.diagnosis.as_ref().and_then(|diagnosis| diagnosis.drift);
        if let Some(Drift::StuckAt(_)) = drift {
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
    mut on_pass: impl FnMut(Trial<G>),
) -> Result<Finding<G>, CannotJudge> {
    let limits = Limits { kept_bytes: limits.output_bytes as usize, ..*limits };
    for (cases, game) in (1..).zip(games) {
        let trial =
            Trial::new(game.clone(), program.runner(Way::Fresh).run(&Input::of(game), &limits)?);
        if !trial.seen.passes() {
            let mut failure = Failure::unexplained(trial);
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
    failure: &mut Failure<G>,
    limits: &Limits,
    is_first_case: bool,
) -> Result<(), CannotJudge> {
    let Trial { seen, run } = &failure.trial;
    match (seen.reply.said, program.missing_function()) {
        (Said::Nothing, Some(signature)) if is_first_case => return Err(CannotJudge(signature)),
        (Said::Crash, _) => failure.site = program.crash_site(&Input::of(&seen.game), run, limits),
        _ => {}
    }
    Ok(())
}

pub(super) struct Check<'a, 'p, G> {
    pub plan: &'a Plan<G>,
    /// Gives a worker its copy of the program.
    pub start: &'a dyn Fn(Way) -> Box<dyn Subject<G> + 'p>,
    pub report: &'a (dyn Fn(Progress) + Sync),
}

impl<'p, G: Game> Check<'_, 'p, G> {
    pub fn run(&self) -> Result<Finding<G>, CannotJudge> {
        // Haste pays only where two runs can wait out the whole limit at once.
        let pace = if self.plan.jobs > 1 { Pace::Hasty } else { Pace::Patient };
        if self.plan.way == Way::Warm
            && let Ok(Some(finding)) = self.attempt(Way::Warm, pace)
        {
            return Ok(finding);
        }
        Ok(self.attempt(Way::Fresh, Pace::Patient)?.expect("the plain way trusts itself"))
    }

    /// None if warm runners and a new process disagree.
    fn attempt(&self, way: Way, pace: Pace) -> Result<Option<Finding<G>>, CannotJudge> {
        let plan = self.plan;
        let count = plan.cases.count_for(plan.count);
        let mut lab = Lab::new((0..plan.jobs).map(|_| (self.start)(way)).collect(), plan.limits);
        let mut search = Search::new(&plan.cases, count, pace);
        let mut warnings = Vec::new();
        (self.report)(Progress::Searching { cases: count });

        let mut failure = None;
        while failure.is_none()
            && let Some((_, first)) =
                search.next_failure(&mut lab, &|| (self.report)(Progress::CaseDone))?
        {
            failure = self.confirmed(&mut lab, first, search.was_cut_short)?;
            match &failure {
                None if search.was_cut_short => return self.attempt(way, Pace::Patient),
                None if way == Way::Warm => return Ok(None),
                // Near a limit, or on a busy machine. That is no ground to call a program wrong.
                None => warnings = vec![msg!("check-limit-once")],
                Some(_) => {}
            }
        }
        if failure.is_none()
            && let Some(first) = search.extra_output.clone()
        {
            failure = self.confirmed(&mut lab, first, false)?;
        }
        let is_trusted = match &failure {
            _ if way == Way::Fresh => true,
            Some(failure) => failure.contradiction.is_none(),
            None => lab.evidence[0].reply == self.afresh(&lab.evidence[0].game)?.seen.reply,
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
                failure.diagnosis = Some(diagnose(&mut lab, fault, plan.seed, may_name)?);
            }
            failure.extra_output |= lab.has_seen_debug_prints();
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
        lab: &mut Lab<'p, G>,
        first: Trial<G>,
        was_cut_short: bool,
    ) -> Result<Option<Failure<G>>, CannotJudge> {
        (self.report)(Progress::Shrinking);
        let fault = first.seen.fault();
        let is_runaway = fault == Some(Fault::Runaway);
        let keeps = |seen: &Sighting<G>| seen.fault() == fault && !seen.passes();
        lab.allow(SHRINK_RUNS, fault);
        lab.shorten_time_limit(fault);
        let small = shrink(lab, first.clone(), keeps)?;
        lab.limits.time = self.plan.limits.time;
        lab.lift_allowance();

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
            return Ok(keeps(&again.seen).then(|| Failure::unexplained(again)));
        }
        let differs = |seen: &Sighting<G>| seen.reply != small.seen.reply;
        if differs(&again.seen) {
            return Ok(Some(Failure { contradiction: Some(again), ..Failure::unexplained(small) }));
        }
        let repeats = vec![small.seen.game.clone(); REPEATS];
        let contradicts =
            |seen: &Sighting<G>| differs(seen) && seen.fault() != Some(Fault::Runaway);
        let contradiction = lab.find(&repeats, contradicts)?.map(|(_, trial)| trial);
        Ok(Some(Failure { contradiction, ..Failure::unexplained(again) }))
    }

    fn afresh(&self, game: &G) -> Result<Trial<G>, CannotJudge> {
        play_out((self.start)(Way::Fresh), game, &self.plan.limits)
    }

    fn afresh_at_once(&self, one: &G, other: &G) -> Result<(Trial<G>, Trial<G>), CannotJudge> {
        let (subject, limits) = ((self.start)(Way::Fresh), &self.plan.limits);
        thread::scope(|scope| {
            let one = scope.spawn(|| play_out(subject, one, limits));
            let other = self.afresh(other)?;
            Ok((one.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?, other))
        })
    }
}

fn play_out<G: Game>(
    mut subject: Box<dyn Subject<G> + '_>,
    game: &G,
    limits: &Limits,
) -> Result<Trial<G>, CannotJudge> {
    let run = subject.play(game, limits, &|| false)?;
    Ok(Trial::new(game.clone(), run.expect("the run is never abandoned")))
}
