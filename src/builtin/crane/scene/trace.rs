//! The crane game's part of `replay --json`. Every name here is a promise: see docs/replay.md.

use serde::Serialize;

use super::{Event, Misstep, MistakeSet, Puzzle, play};

#[derive(Serialize)]
pub struct Trace<'a> {
    start: Start<'a>,
    events: Vec<Record>,
}

#[derive(Serialize)]
struct Start<'a> {
    board: Vec<&'a [u32]>,
    moves: &'a [u32],
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Record {
    Picked { step: usize, cell: [u32; 2], doll: u32, stays: bool },
    Missed { step: usize, column: u32 },
    Popped { step: usize, doll: u32 },
    Invented { step: usize, column: u32, doll: u32 },
    Rewrote { step: usize, kept: usize, added: Vec<u32>, vanished: u64 },
}

pub fn of(puzzle: &Puzzle, mistake_set: MistakeSet) -> Trace<'_> {
    let mut events = Vec::new();
    play(puzzle, mistake_set, |happened| events.push(record(happened)));
    Trace { start: Start { board: puzzle.board().collect(), moves: puzzle.moves() }, events }
}

fn record(happened: Misstep) -> Record {
    match happened {
        Misstep::True(Event::Picked { step, row, column, doll }) => {
            Record::Picked { step, cell: [row, column], doll, stays: false }
        }
        Misstep::Copied { step, row, column, doll } => {
            Record::Picked { step, cell: [row, column], doll, stays: true }
        }
        Misstep::True(Event::Missed { step, column }) => Record::Missed { step, column },
        Misstep::True(Event::Popped { step, doll }) => Record::Popped { step, doll },
        Misstep::Phantom { step, column, doll } => Record::Invented { step, column, doll },
        Misstep::Rewrote { step, kept, added, vanished } => {
            Record::Rewrote { step, kept, added, vanished }
        }
    }
}
