//! Finds the moment at which a simulation's program leaves the true game.
//!
//! ```text
//! passing and failing cases ─> runs ─> variables that track the state ─> first wrong value ─> its line
//! ```
//!
//! No meaning is read from names. Where no variable surely tracks the state, nothing is said.

mod account;
mod encoding;
mod run;
mod tracker;

use std::cmp::Reverse;

use itertools::Itertools;

use self::run::{Checkpoint, Run};
use self::tracker::{End, Match};
use super::Study;
use super::recorder::{self, Recorder};
use crate::engine::{Alignment, FEW_ITEMS, Fault, Input, Moment, Observation, RunMode};
use crate::language::code::{Code, JUMPS};
use crate::problem::scene::history::History;
use crate::process::Cancel;

const PASSING_RUNS: usize = 8;
const FAILING_RUNS: usize = 3;
/// Those are chosen among so many cases of each kind.
const CANDIDATES: usize = 200;
/// A longer game takes too long to look at.
const MOST_STEPS: usize = 30;

/// Where a run leaves the truth, by one match.
struct Parting<'a> {
    by: &'a Match,
    moment: Moment,
    how: How,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum How {
    WrongValue,
    EndsEarly,
    GoesOn,
}

pub fn align(study: Study, text: &str, cancel: &Cancel) -> Option<Alignment> {
    let (problem, result) = (study.check.problem, &study.found.result);
    let animation = problem.animation.as_deref()?;
    let fault = result.seen.fault();
    if !matches!(fault?, Fault::WrongAnswer | Fault::Crash | Fault::Runaway) {
        return None;
    }
    let history = animation.history(&result.seen.case)?;
    let language = study.program.language()?;
    let tree = language.parse(text);
    let code = Code::of(&tree, language)?;
    let copy = recorder::build(study.program, &code, study.precompiled, cancel)?;
    let mut recorder = Recorder::new(&copy, &code, RunMode::Warm, study.check.limits, cancel);

    let mut record = |seen: &Observation, history| {
        let input = Input::expecting(&seen.case, &problem.answer(&seen.case).ok()?);
        Run::record(&mut recorder, &code, input, history, seen.fault())
    };
    let shown = record(&result.seen, history)?;
    let others = eventful(study, None, PASSING_RUNS).chain(eventful(study, fault, FAILING_RUNS));
    let others = others.filter_map(|(seen, history)| record(seen, history)).collect_vec();

    let matches = tracker::matches(&others, &shown);
    let partings = matches.iter().filter_map(|it| parting(it, &shown, &code));
    let first =
        partings.filter(|parting| !is_contradicted(parting, &matches, &shown)).min_by_key(|it| {
            (it.moment.scene_step, it.how, it.by.tracker.quantity, it.by.tracker.view.awkwardness())
        });
    let guide = first.as_ref().map(|it| it.by).or_else(|| longest(&matches, &shown))?;
    let divergence = first.and_then(|it| account::of(study, &code, &mut recorder, &shown, &it));
    Some(Alignment { moments: moments(guide, &shown), divergence })
}

/// Short games with this fault or with none, in which most happens.
fn eventful(
    study: Study<'_>,
    fault: Option<Fault>,
    count: usize,
) -> impl Iterator<Item = (&Observation, History)> {
    let (animation, shown) = (study.check.problem.animation.as_deref(), &study.found.result.seen);
    let is_wanted = |seen: &&Observation| {
        seen.fault() == fault && seen.case.items() <= FEW_ITEMS && seen.case != shown.case
    };
    let cases =
        study.finding.evidence.iter().filter(is_wanted).unique_by(|seen| &seen.case).collect_vec();
    let stride = cases.len().div_ceil(CANDIDATES).max(1);
    cases
        .into_iter()
        .step_by(stride)
        .filter_map(|seen| Some((seen, animation?.history(&seen.case)?)))
        .filter(|(_, history)| history.step <= MOST_STEPS)
        .sorted_by_cached_key(|(_, history)| Reverse(history.changes()))
        .take(count)
}

fn scene_step(by: &Match, run: &Run, round: usize) -> usize {
    let rounds = &run.history.quantities[by.tracker.quantity].rounds;
    rounds[round.min(rounds.len() - 1)].step
}

fn parting<'a>(by: &'a Match, run: &Run, code: &Code) -> Option<Parting<'a>> {
    let (visits, agreed) = (run.visits(by.tracker.checkpoint), &by.course.agreed);
    let is_loop = matches!(by.tracker.checkpoint, Checkpoint::Pass(_));
    let tells_ending = is_loop && by.ends_on_time && !run.history.is_unpaced;
    let value_at = |place| by.tracker.view.read(run.variables.get(&place)?);
    let (how, place, round) = match &by.course.end {
        End::Wrong { visit, .. } => {
            // A pass that is left half done has set nothing wrong.
            let is_left = visits.last() == Some(&visit.place)
                && code.statements[run.path[visit.place] / 2].is_any(JUMPS)
                && agreed.last().is_none_or(|it| value_at(it.place) == value_at(visit.place));
            if is_left && !(tells_ending && run.is_whole) {
                return None;
            }
            (if is_left { How::EndsEarly } else { How::WrongValue }, visit.place, visit.round)
        }
        End::Early if tells_ending && run.is_whole => {
            (How::EndsEarly, agreed.last()?.place, agreed.last()?.round + 1)
        }
        End::Late if tells_ending => (How::GoesOn, agreed.last()?.place, agreed.last()?.round),
        _ => return None,
    };
    Some(Parting {
        by,
        how,
        moment: Moment { step: place + 1, scene_step: scene_step(by, run, round) },
    })
}

/// Whether other variables hold the quantity rightly by then, or these hold another quantity.
fn is_contradicted(parting: &Parting, matches: &[Match], run: &Run) -> bool {
    let own = &parting.by.tracker;
    let is_rival = |it: &&Match| match parting.how {
        How::GoesOn => false,
        _ if it.tracker.quantity == own.quantity => true,
        How::EndsEarly => false,
        How::WrongValue => {
            it.tracker.view.overlaps(&own.view) && it.tracker.checkpoint == own.checkpoint
        }
    };
    matches
        .iter()
        .filter(is_rival)
        .any(|rival| reach(rival, run) >= Some(parting.moment.scene_step))
}

/// The last step of the scene at which it is right.
fn reach(by: &Match, run: &Run) -> Option<usize> {
    by.course.agreed.last().map(|visit| scene_step(by, run, visit.round))
}

fn longest<'a>(matches: &'a [Match], run: &Run) -> Option<&'a Match> {
    matches.iter().min_by_key(|it| Reverse(reach(it, run)))
}

/// Past the visits that agree, the program and the game go on a round at a time.
fn moments(by: &Match, run: &Run) -> Vec<Moment> {
    let agreed = by.course.agreed.iter().map(|visit| (visit.place, visit.round));
    let (latest, round) =
        agreed.clone().next_back().map_or((0, 1), |(place, round)| (place, round + 1));
    let later = run.visits(by.tracker.checkpoint).iter().copied().filter(|&place| place > latest);
    let rounds = run.history.quantities[by.tracker.quantity].rounds.len();
    agreed
        .chain(later.zip(round..rounds))
        .map(|(place, round)| Moment { step: place + 1, scene_step: scene_step(by, run, round) })
        .collect()
}
