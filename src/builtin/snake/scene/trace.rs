//! Snake's part of `replay --json`. Every name here is a promise: see docs/replay.md.

use itertools::Itertools;
use serde::Serialize;

use super::{Event, Heading, Misplay, MistakeSet, Puzzle, Side, Spot, play, spot};
use crate::snake::problem::end_name;

#[derive(Serialize)]
pub struct Trace {
    start: Start,
    events: Vec<Record>,
}

#[derive(Serialize)]
struct Start {
    /// The lowest and the highest row, and column, inside the walls.
    bounds: [u32; 2],
    apples: Vec<Spot>,
    body: Vec<Spot>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Record {
    Moved { step: u64, head: Spot, freed: Option<Spot> },
    Ate { step: u64, cell: Spot, stays: bool },
    Turned { step: u64, side: char, heading: &'static str },
    Hit { step: u64, cell: Spot, end: &'static str },
}

pub fn of(puzzle: &Puzzle, mistake_set: MistakeSet) -> Trace {
    let setup = Misplay::new(puzzle, mistake_set);
    let apples = setup.apples.iter().copied().map(spot).sorted().collect_vec();
    let start = Start {
        bounds: [*setup.board.start(), *setup.board.end()],
        apples,
        body: setup.body.iter().copied().map(spot).collect(),
    };
    let mut events = Vec::new();
    play(puzzle, mistake_set, |event| events.push(record(event, setup.apples_stay())));
    Trace { start, events }
}

fn record(event: Event, stays: bool) -> Record {
    match event {
        Event::Moved { second: step, head, freed } => {
            Record::Moved { step, head: spot(head), freed: freed.map(spot) }
        }
        Event::Ate { second: step, cell } => Record::Ate { step, cell: spot(cell), stays },
        Event::Turned { second: step, side, heading } => {
            let side = if side == Side::Left { 'L' } else { 'D' };
            Record::Turned { step, side, heading: heading_name(heading) }
        }
        Event::Hit { second: step, cell, end } => {
            Record::Hit { step, cell: spot(cell), end: end_name(end) }
        }
    }
}

pub fn heading_name(heading: Heading) -> &'static str {
    match heading {
        Heading::Right => "right",
        Heading::Down => "down",
        Heading::Left => "left",
        Heading::Up => "up",
    }
}
