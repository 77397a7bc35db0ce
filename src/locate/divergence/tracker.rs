//! Finds the variables that track a part of the true state, by how they behave.

use itertools::{Itertools, iproduct};

use super::encoding::{Difference, Encoding, Mismatch};
use super::run::{Checkpoint, Run, View};
use crate::problem::scene::history::State;

/// So many changes of the state must be matched, and some of them on passing cases.
const FEWEST_CHANGES: usize = 6;
const FEWEST_PASSING_CHANGES: usize = 2;
/// Any two variables that go from 0 to 1 look alike, so more values must be matched.
const FEWEST_VALUES: usize = 3;
/// A wrong program passes some cases by luck, so one in so many passing cases may differ.
const LUCKY_ONE_IN: usize = 4;
/// On so many passing cases a loop must end with the game, before its ending otherwise counts.
const FEWEST_ENDINGS: usize = 3;

/// A guess that some variables, at one point of the program, hold one quantity.
#[derive(Clone)]
pub struct Tracker {
    /// Its place in a history.
    pub quantity: usize,
    pub checkpoint: Checkpoint,
    pub view: View,
    pub encoding: Encoding,
    /// The round that the first visit sees: 0 is the start.
    first_round: usize,
}

/// How a tracker does on one run.
pub struct Course {
    /// Each visit that agrees: its place in the path, and its round.
    pub agreed: Vec<Visit>,
    pub changes: usize,
    pub end: End,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub place: usize,
    pub round: usize,
}

pub enum End {
    /// No round is left that a program has to play.
    Together,
    Early,
    /// The program comes by again after the last round.
    Late,
    Wrong {
        visit: Visit,
        difference: Difference,
    },
    Unlike,
    /// Its variables were not looked at from here on.
    Unseen,
}

/// A tracker that the other runs bear out, and its course on the case shown.
pub struct Match {
    pub tracker: Tracker,
    pub course: Course,
    /// On every passing case, it ends when the game does.
    pub ends_on_time: bool,
}

impl Tracker {
    fn follow(&mut self, run: &Run) -> Course {
        let rounds = &run.history.quantities[self.quantity].rounds;
        let (mut agreed, mut changes, mut latest) = (Vec::new(), 0, None);
        let mut end = None;
        for &place in run.visits(self.checkpoint) {
            let round = self.first_round + agreed.len();
            let variables = run.variables.get(&place);
            let value = variables.and_then(|it| self.view.read(it));
            if run.history.is_unpaced && value.is_some() && value == latest {
                continue;
            }
            let Some(state) = rounds.get(round).map(|it| &it.state) else {
                end = Some(End::Late);
                break;
            };
            let result = match &value {
                _ if *state == State::Any => Ok(()),
                Some(value) => self.encoding.compare(state, value).map_err(|it| match it {
                    Mismatch::Unlike => End::Unlike,
                    Mismatch::Wrong(difference) => {
                        End::Wrong { visit: Visit { place, round }, difference }
                    }
                }),
                None if variables.is_some() => Err(End::Unlike),
                None => Err(End::Unseen),
            };
            if let Err(why) = result {
                end = Some(why);
                break;
            }
            let is_new = round > 0 && rounds[round - 1].state != *state;
            changes +=
                usize::from(is_new && *state != State::Any && self.is_telling(state, &agreed));
            agreed.push(Visit { place, round });
            latest = value;
        }
        let mut unplayed = rounds.iter().skip((self.first_round + agreed.len()).max(1));
        let is_early = unplayed.any(|it| it.state != State::Any);
        let end = end.unwrap_or(if is_early { End::Early } else { End::Together });
        Course { agreed, changes, end }
    }

    /// Any value at all would do for a first symbol.
    fn is_telling(&self, state: &State, agreed: &[Visit]) -> bool {
        !matches!(state, State::Symbol(_)) || !agreed.is_empty()
    }

    /// None unless it is sure.
    fn tried(mut self, others: &[Run], shown: &Run) -> Option<Match> {
        let passing = others.iter().filter(|run| run.fault.is_none()).count();
        let (mut differing, mut endings, mut changes, mut passing_changes) = (0, 0, 0, 0);
        let (mut ends_on_time, mut values) = (true, Vec::<&State>::new());
        for run in others {
            let course = self.follow(run);
            let rounds = &run.history.quantities[self.quantity].rounds;
            for state in course.agreed.iter().map(|visit| &rounds[visit.round].state) {
                if values.len() < FEWEST_VALUES && *state != State::Any && !values.contains(&state)
                {
                    values.push(state);
                }
            }
            changes += course.changes;
            if run.fault.is_some() {
                continue;
            }
            match course.end {
                End::Together => endings += 1,
                End::Early => ends_on_time = false,
                End::Late | End::Unseen | End::Unlike => return None,
                End::Wrong { .. } => differing += 1,
            }
            if differing * LUCKY_ONE_IN > passing {
                return None;
            }
            passing_changes += course.changes;
        }
        let course = self.follow(shown);
        let is_sure = changes + course.changes >= FEWEST_CHANGES
            && passing_changes >= FEWEST_PASSING_CHANGES
            && values.len() >= FEWEST_VALUES;
        ends_on_time &= endings >= FEWEST_ENDINGS;
        is_sure.then_some(Match { tracker: self, course, ends_on_time })
    }
}

/// The passing runs come first in `others`. The ends of passes come first in the result.
pub fn matches(others: &[Run], shown: &Run) -> Vec<Match> {
    let mut matches = Vec::new();
    for &checkpoint in shown.visits.keys() {
        let views = shown.views(checkpoint);
        for quantity in 0..shown.history.quantities.len() {
            let rounds = others.iter().flat_map(|run| &run.history.quantities[quantity].rounds);
            let states = rounds.map(|round| &round.state);
            let takes_pairs =
                states.clone().any(|it| matches!(it, State::Place(_) | State::Symbol(_)));
            let views = views.iter().filter(|view| takes_pairs || view.0.len() == 1).collect_vec();
            for (view, encoding, first_round) in iproduct!(views, Encoding::all(states), [1, 0]) {
                let tracker =
                    Tracker { quantity, checkpoint, view: view.clone(), encoding, first_round };
                matches.extend(tracker.tried(others, shown));
            }
        }
    }
    matches
}
