//! One case's run, seen at the points that a program may pass once in a round.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::super::passes::pass_ends;
use super::super::recorder::Recorder;
use crate::engine::trace::{Datum, Variables};
use crate::engine::{Fault, Input};
use crate::language::code::{Code, is_loop};
use crate::problem::scene::history::History;

/// A longer run is followed only so far.
const MOST_STEPS: usize = 20_000;
/// At so many steps the variables are looked at.
const MOST_LOOKS: usize = 500;
/// Where passes keep no pace with the rounds, each round may take so many.
const PASSES_IN_A_ROUND: usize = 6;

/// A point of the program at which its variables are compared with the true state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Checkpoint {
    /// The end of a pass of the loop that is this statement.
    Pass(usize),
    Probe(usize),
}

/// One variable, or two that make a place or a direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View(pub Vec<String>);

impl View {
    pub fn read(&self, variables: &Variables) -> Option<Datum> {
        let value = |name: &String| Some(variables.iter().find(|it| it.0 == *name)?.1.clone());
        match &self.0[..] {
            [one, other] => Some(Datum::pair([value(one)?, value(other)?])),
            names => value(names.first()?),
        }
    }

    /// One variable reads better than two, and `(nr, nc)` better than `(r, nc)`.
    pub fn awkwardness(&self) -> usize {
        match &self.0[..] {
            [one, other] => 1 + strsim::levenshtein(one, other),
            _ => 0,
        }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().any(|name| other.0.contains(name))
    }
}

pub struct Run {
    pub input: Input,
    pub history: History,
    pub fault: Option<Fault>,
    pub path: Vec<usize>,
    /// Whether the path leads to the program's own end.
    pub is_whole: bool,
    /// Each checkpoint's places in the path.
    pub visits: BTreeMap<Checkpoint, Vec<usize>>,
    /// By place in the path.
    pub variables: BTreeMap<usize, Variables>,
}

impl Run {
    pub fn record(
        recorder: &mut Recorder,
        code: &Code,
        input: Input,
        history: History,
        fault: Option<Fault>,
    ) -> Option<Self> {
        let path = recorder.path(&input, MOST_STEPS)?;
        let is_whole = path.len() < MOST_STEPS && fault != Some(Fault::Crash);
        let mut visits = BTreeMap::<_, Vec<_>>::new();
        for (place, &probe) in path.iter().enumerate() {
            visits.entry(Checkpoint::Probe(probe)).or_default().push(place);
        }
        for (at, &statement) in code.statements.iter().enumerate().filter(|it| is_loop(*it.1)) {
            // Without the loop's start and what comes after it, nor a pass that was cut short.
            let mut ends = pass_ends(code, &path, statement).into_iter().skip(1).collect_vec();
            ends.truncate(ends.len().saturating_sub(if is_whole { 1 } else { 2 }));
            visits.insert(Checkpoint::Pass(at), ends);
        }

        let rounds = history.quantities.iter().map(|it| it.rounds.len()).max()?;
        let most = (rounds + 1) * if history.is_unpaced { PASSES_IN_A_ROUND } else { 1 };
        let mut wanted = BTreeSet::new();
        for places in visits.values().sorted_by_key(|places| places.len()) {
            if wanted.len() < MOST_LOOKS && (places.len() <= most || fault.is_some()) {
                wanted.extend(places.iter().take(most));
            }
        }
        let variables = recorder.variables(&input, &wanted)?;
        Some(Self { input, history, fault, path, is_whole, visits, variables })
    }

    pub fn visits(&self, checkpoint: Checkpoint) -> &[usize] {
        self.visits.get(&checkpoint).map_or(&[], Vec::as_slice)
    }

    /// The variables there, alone and in pairs of numbers.
    pub fn views(&self, checkpoint: Checkpoint) -> Vec<View> {
        let seen = self.visits(checkpoint).iter().filter_map(|place| self.variables.get(place));
        let Some(variables) = seen.max_by_key(|it| it.len()) else { return Vec::new() };
        let is_number =
            |value: &Datum| matches!(value, Datum::Word(it) if it.parse::<i32>().is_ok());
        let numbers = variables.iter().filter(|it| is_number(&it.1)).map(|it| it.0.clone());
        let pairs = numbers.combinations(2);
        variables.iter().map(|it| vec![it.0.clone()]).chain(pairs).map(View).collect()
    }
}
