//! Snake as learners misread it: the catalogue, and an engine that plays by any mix of it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Cell, End, Event, Heading, Puzzle, Side, Turn};
use crate::problem::mistake::{Misread, Mistake, Model};

const START_UNMARKED: Model = Model::departure(0);
const TAIL_OPEN_AFTER_EATING: Model = Model::departure(1);
const TAIL_ALWAYS_OPEN: Model = Model::departure(2);
/// The head is marked before the tail is cleared, so a cell that both share ends up unmarked.
const LEAVES_HOLE: Model = Model::departure(3);
const NO_BODY: Model = Model::departure(4);
const APPLES_SHIFTED: Model = Model::departure(5);
const APPLES_TRANSPOSED: Model = Model::departure(6);
const APPLES_STAY: Model = Model::departure(7);
const TAIL_STUCK: Model = Model::departure(8);
const EARLY: Model = Model::departure(9);
/// A turn due before the first move never happens.
const FIRST_TURN_LOST: Model = Model::departure(10);
/// A lost turn stays at the front of its queue and holds up the rest.
const LOST_TURN_BLOCKS: Model = Model::departure(11);
const LATE: Model = Model::departure(12);
const SIDES_SWAPPED: Model = Model::departure(13);
const TIMES_AS_GAPS: Model = Model::departure(14);
const STOPS: Model = Model::departure(15);
const STOP_COUNTS_ONE_MORE: Model = Model::departure(16);
const WALL_NEAR: Model = Model::departure(17);
const WALL_FAR: Model = Model::departure(18);
/// Row 0 and column 0 count as board.
const WALL_BEFORE_ZERO: Model = Model::departure(19);
const ONE_SECOND_SHORT: Model = Model::departure(20);
const STARTS_LONG: Model = Model::departure(21);
/// The second cell of a long start is (1,1) again, and the first move unmarks it.
const START_TWICE: Model = Model::departure(22);
const TURNS_FROM_FIRST_HEADING: Model = Model::departure(23);
/// The tail is open only because it has left, which it does not for an apple that stayed under it.
const APPLE_HOLDS_TAIL: Model = Model::departure(24);

impl Misread for Puzzle {
    #[rustfmt::skip]
    const MISTAKES: &'static [Mistake] = &[
        Mistake { id: "start-cell-not-body", models: &[START_UNMARKED, START_UNMARKED.and(LEAVES_HOLE)] },
        Mistake { id: "tail-open-after-eating", models: &[TAIL_OPEN_AFTER_EATING, TAIL_OPEN_AFTER_EATING.and(LEAVES_HOLE)] },
        Mistake { id: "tail-moves-first", models: &[TAIL_ALWAYS_OPEN, TAIL_ALWAYS_OPEN.and(LEAVES_HOLE), TAIL_ALWAYS_OPEN.and(APPLE_HOLDS_TAIL)] },
        Mistake { id: "passes-through-body", models: &[NO_BODY] },
        Mistake { id: "apple-off-by-one", models: &[APPLES_SHIFTED] },
        Mistake { id: "row-column-swapped", models: &[APPLES_TRANSPOSED] },
        Mistake { id: "apple-stays", models: &[APPLES_STAY] },
        Mistake { id: "tail-never-moves", models: &[TAIL_STUCK] },
        Mistake { id: "turn-early", models: &[EARLY, EARLY.and(FIRST_TURN_LOST), EARLY.and(LOST_TURN_BLOCKS)] },
        Mistake { id: "turn-late", models: &[LATE] },
        Mistake { id: "left-right-swapped", models: &[SIDES_SWAPPED] },
        Mistake { id: "turn-times-as-gaps", models: &[TIMES_AS_GAPS] },
        Mistake { id: "stops-at-last-turn", models: &[STOPS, STOPS.and(STOP_COUNTS_ONE_MORE)] },
        Mistake { id: "wall-too-near", models: &[WALL_NEAR] },
        Mistake { id: "wall-too-far", models: &[WALL_FAR, WALL_BEFORE_ZERO] },
        Mistake { id: "last-second-not-counted", models: &[ONE_SECOND_SHORT] },
        Mistake { id: "starts-too-long", models: &[STARTS_LONG, STARTS_LONG.and(START_TWICE)] },
        Mistake { id: "turn-from-first-heading", models: &[TURNS_FROM_FIRST_HEADING] },
    ];

    const MENDS: &'static str = include_str!("fixes.diff");

    fn misread_answer(&self, model: Model) -> u64 {
        Misplay::new(self, model).play(|_| ())
    }
}

/// A game as a mistaken program sets it up.
pub struct Misplay {
    model: Model,
    /// The rows, and the columns, that count as board. A step above row 0 wraps to `u32::MAX`.
    pub board: std::ops::RangeInclusive<u32>,
    pub apples: FxHashSet<Cell>,
    /// From head to tail. A long start reaches into the wall.
    pub body: VecDeque<Cell>,
    /// A turn at second 0 comes before the first move.
    turns: Vec<Turn>,
}

impl Misplay {
    pub fn new(puzzle: &Puzzle, model: Model) -> Self {
        let one_if = |departure| u32::from(model.has(departure));
        let place = |&apple: &Cell| {
            let Cell { row, column } = transposed_if(model, apple);
            Cell::new(row + one_if(APPLES_SHIFTED), column + one_if(APPLES_SHIFTED))
        };
        let mut body = VecDeque::from([Cell::START]);
        if model.has(STARTS_LONG) {
            body.push_back(Cell::new(1, one_if(START_TWICE)));
        }
        Self {
            model,
            board: 1 - one_if(WALL_BEFORE_ZERO)
                ..=puzzle.size() + one_if(WALL_FAR) - one_if(WALL_NEAR),
            apples: puzzle.apples().iter().map(place).collect(),
            body,
            turns: misread_turns(puzzle.turns(), model),
        }
    }

    /// Whether an eaten apple is still there afterwards.
    pub fn apples_stay(&self) -> bool {
        self.model.has(APPLES_STAY)
    }

    /// Tells each event and gives the program's answer. A game that just stops has no `Hit`.
    pub fn play(mut self, mut tell: impl FnMut(Event)) -> u64 {
        let model = self.model;
        let counted = |second: u64| second.saturating_sub(model.has(ONE_SECOND_SHORT).into());
        let mut marked = FxHashSet::default();
        if !model.has(START_UNMARKED) {
            marked.insert(Cell::START);
        }
        let mut turns = self.turns.iter().peekable();
        let (mut heading, mut just_ate, mut second) = (Heading::Right, false, 0);
        loop {
            if let Some(&Turn { side, .. }) = turns.next_if(|turn| turn.second == second) {
                let from =
                    if model.has(TURNS_FROM_FIRST_HEADING) { Heading::Right } else { heading };
                heading = from.turned(side);
                tell(Event::Turned { second, side, heading });
            }
            if model.has(STOPS) && turns.peek().is_none() {
                return counted(second + u64::from(model.has(STOP_COUNTS_ONE_MORE)));
            }

            second += 1;
            let head = self.body[0].next(heading);
            let is_held = model.has(APPLE_HOLDS_TAIL) && self.apples.contains(&head);
            let tail_open = model.has(TAIL_ALWAYS_OPEN) && !is_held
                || model.has(TAIL_OPEN_AFTER_EATING) && just_ate;
            let passes = model.has(NO_BODY) || tail_open && self.body.back() == Some(&head);
            let on_board = self.board.contains(&head.row) && self.board.contains(&head.column);
            if !on_board || marked.contains(&head) && !passes {
                let end = if on_board { End::Body } else { End::Wall };
                tell(Event::Hit { second, cell: head, end });
                return counted(second);
            }

            just_ate = match model.has(APPLES_STAY) {
                true => self.apples.contains(&head),
                false => self.apples.remove(&head),
            };
            self.body.push_front(head);
            marked.insert(head);
            let grows = just_ate || model.has(TAIL_STUCK);
            let freed = if grows { None } else { self.body.pop_back() };
            if let Some(tail) = freed.filter(|&tail| tail != head || model.has(LEAVES_HOLE)) {
                marked.remove(&tail);
            }
            tell(Event::Moved { second, head, freed });
            if just_ate {
                tell(Event::Ate { second, cell: head });
            }
        }
    }
}

fn misread_turns(turns: &[Turn], model: Model) -> Vec<Turn> {
    let mut clock = 0_u64;
    let misread = |turn: &Turn| {
        clock = turn.second.saturating_add(if model.has(TIMES_AS_GAPS) { clock } else { 0 });
        let second = clock.saturating_add(model.has(LATE).into()) - u64::from(model.has(EARLY));
        Turn { second, side: swapped_if(model, turn.side) }
    };
    let mut turns: Vec<_> = turns.iter().map(misread).collect();
    if turns.first().is_some_and(|turn| turn.second == 0) {
        if model.has(LOST_TURN_BLOCKS) {
            turns.clear();
        } else if model.has(FIRST_TURN_LOST) {
            turns.remove(0);
        }
    }
    turns
}

/// The puzzle whose numbers `model` misreads as `puzzle`'s.
pub fn disguise(puzzle: &Puzzle, model: Model) -> Option<Puzzle> {
    let one_if = |departure| u32::from(model.has(departure));
    let size = puzzle.size() + one_if(WALL_NEAR) - one_if(WALL_FAR);
    let shift = one_if(APPLES_SHIFTED);
    let apples = puzzle.apples().iter().map(|&apple| {
        let Cell { row, column } = transposed_if(model, apple);
        Cell::new(row - shift, column - shift)
    });
    let apples = apples.filter(|&apple| apple != Cell::START && apple.is_on_board(size));

    let mut before = 0;
    let turns = puzzle.turns().iter().map(|turn| {
        let clock = turn.second + u64::from(one_if(EARLY)) - u64::from(one_if(LATE));
        let gap = clock - std::mem::replace(&mut before, clock);
        let second = if model.has(TIMES_AS_GAPS) { gap } else { clock };
        Turn { second, side: swapped_if(model, turn.side) }
    });
    let mut turns: Vec<_> = turns.collect();
    if model.has(STOPS) {
        turns.push(Turn { second: turns.last()?.second + u64::from(size), side: Side::Right });
    }
    Puzzle::new(size, apples.collect(), turns).ok()
}

pub fn reads_gaps(model: Model) -> bool {
    model.has(TIMES_AS_GAPS)
}

fn transposed_if(model: Model, cell: Cell) -> Cell {
    if model.has(APPLES_TRANSPOSED) { Cell::new(cell.column, cell.row) } else { cell }
}

fn swapped_if(model: Model, side: Side) -> Side {
    match (side, model.has(SIDES_SWAPPED)) {
        (Side::Left, false) | (Side::Right, true) => Side::Left,
        _ => Side::Right,
    }
}
