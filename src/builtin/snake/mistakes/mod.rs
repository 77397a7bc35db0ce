//! Snake as learners misread it: the catalogue, and an engine that plays by any mix of it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use itertools::Itertools;

use super::cases::generate;
use super::{Cell, End, Event, Heading, Puzzle, Side, Turn};
use crate::problem::{Answer, Case, Mistake, MistakeSet, Mistakes, Rng};

const START_UNMARKED: MistakeSet = MistakeSet::departure(0);
const TAIL_OPEN_AFTER_EATING: MistakeSet = MistakeSet::departure(1);
const TAIL_ALWAYS_OPEN: MistakeSet = MistakeSet::departure(2);
/// The head is marked before the tail is cleared, so a cell that both share ends up unmarked.
const LEAVES_HOLE: MistakeSet = MistakeSet::departure(3);
const NO_BODY: MistakeSet = MistakeSet::departure(4);
const APPLES_SHIFTED: MistakeSet = MistakeSet::departure(5);
const APPLES_TRANSPOSED: MistakeSet = MistakeSet::departure(6);
const APPLES_STAY: MistakeSet = MistakeSet::departure(7);
const TAIL_STUCK: MistakeSet = MistakeSet::departure(8);
const EARLY: MistakeSet = MistakeSet::departure(9);
/// A turn due before the first move never happens.
const FIRST_TURN_LOST: MistakeSet = MistakeSet::departure(10);
/// A lost turn stays at the front of its queue and holds up the rest.
const LOST_TURN_BLOCKS: MistakeSet = MistakeSet::departure(11);
const LATE: MistakeSet = MistakeSet::departure(12);
const SIDES_SWAPPED: MistakeSet = MistakeSet::departure(13);
const TIMES_AS_GAPS: MistakeSet = MistakeSet::departure(14);
const STOPS: MistakeSet = MistakeSet::departure(15);
const STOP_COUNTS_ONE_MORE: MistakeSet = MistakeSet::departure(16);
const WALL_NEAR: MistakeSet = MistakeSet::departure(17);
const WALL_FAR: MistakeSet = MistakeSet::departure(18);
/// Row 0 and column 0 count as board.
const WALL_BEFORE_ZERO: MistakeSet = MistakeSet::departure(19);
const ONE_SECOND_SHORT: MistakeSet = MistakeSet::departure(20);
const STARTS_LONG: MistakeSet = MistakeSet::departure(21);
/// The second cell of a long start is (1,1) again, and the first move unmarks it.
const START_TWICE: MistakeSet = MistakeSet::departure(22);
const TURNS_FROM_FIRST_HEADING: MistakeSet = MistakeSet::departure(23);
/// The tail is open only because it has left, which it does not for an apple that stayed under it.
const APPLE_HOLDS_TAIL: MistakeSet = MistakeSet::departure(24);
/// The head starts on (1,2), with the tail on (1,1).
const HEAD_AHEAD: MistakeSet = MistakeSet::departure(25);
/// Marking that head on the board wipes out an apple there.
const HEAD_COVERS_APPLE: MistakeSet = MistakeSet::departure(26);
/// The loop ends after N×N seconds.
const CAPPED: MistakeSet = MistakeSet::departure(27);
const CAP_ONE_LESS: MistakeSet = MistakeSet::departure(28);
const CAP_ONE_MORE: MistakeSet = MistakeSet::departure(29);

#[rustfmt::skip]
const MISTAKES: &[Mistake] = &[
    Mistake { id: "start-cell-not-body", variants: &[START_UNMARKED, START_UNMARKED.and(LEAVES_HOLE)] },
    Mistake { id: "tail-open-after-eating", variants: &[TAIL_OPEN_AFTER_EATING, TAIL_OPEN_AFTER_EATING.and(LEAVES_HOLE)] },
    Mistake { id: "tail-moves-first", variants: &[TAIL_ALWAYS_OPEN, TAIL_ALWAYS_OPEN.and(LEAVES_HOLE), TAIL_ALWAYS_OPEN.and(APPLE_HOLDS_TAIL)] },
    Mistake { id: "passes-through-body", variants: &[NO_BODY] },
    Mistake { id: "apple-off-by-one", variants: &[APPLES_SHIFTED] },
    Mistake { id: "row-column-swapped", variants: &[APPLES_TRANSPOSED] },
    Mistake { id: "apple-stays", variants: &[APPLES_STAY] },
    Mistake { id: "tail-never-moves", variants: &[TAIL_STUCK] },
    Mistake { id: "turn-early", variants: &[EARLY, EARLY.and(FIRST_TURN_LOST), EARLY.and(LOST_TURN_BLOCKS)] },
    Mistake { id: "turn-late", variants: &[LATE] },
    Mistake { id: "left-right-swapped", variants: &[SIDES_SWAPPED] },
    Mistake { id: "turn-times-as-gaps", variants: &[TIMES_AS_GAPS] },
    Mistake { id: "stops-at-last-turn", variants: &[STOPS, STOPS.and(STOP_COUNTS_ONE_MORE)] },
    Mistake { id: "wall-too-near", variants: &[WALL_NEAR] },
    Mistake { id: "wall-too-far", variants: &[WALL_FAR, WALL_BEFORE_ZERO] },
    Mistake { id: "last-second-not-counted", variants: &[ONE_SECOND_SHORT] },
    Mistake { id: "starts-too-long", variants: &[STARTS_LONG, STARTS_LONG.and(START_TWICE)] },
    Mistake { id: "turn-from-first-heading", variants: &[TURNS_FROM_FIRST_HEADING] },
    Mistake { id: "head-starts-ahead", variants: &[HEAD_AHEAD, HEAD_AHEAD.and(HEAD_COVERS_APPLE)] },
    Mistake { id: "time-capped", variants: &[CAPPED, CAPPED.and(CAP_ONE_LESS), CAPPED.and(CAP_ONE_MORE)] },
];

impl Mistakes for super::Snake {
    fn list(&self) -> &'static [Mistake] {
        MISTAKES
    }

    fn fixes(&self) -> &'static str {
        include_str!("fixes.diff")
    }

    fn misread_answer(&self, case: &Case, set: MistakeSet) -> Answer {
        Answer::Number(Misplay::new(case.data(), set).play(|_| ()).into())
    }

    fn disguised_for(&self, case: &Case, set: MistakeSet) -> Option<Case> {
        disguise(case.data(), set).filter(Puzzle::is_official).map(Case::new)
    }

    fn probe(&self, rng: &mut Rng, set: MistakeSet) -> Case {
        // Gaps must increase to be legal, so only a widening way can be given as gaps.
        let widening = reads_gaps(set) && rng.chance(70);
        let puzzle =
            if widening { generate::first_crossing(rng, 60, true) } else { generate::small(rng) };
        let case = Case::new(puzzle);
        self.disguised_for(&case, set).unwrap_or(case)
    }
}

/// A game as a mistaken program sets it up.
pub struct Misplay {
    pub mistake_set: MistakeSet,
    /// The rows, and the columns, that count as board. A step above row 0 wraps to `u32::MAX`.
    pub board: std::ops::RangeInclusive<u32>,
    pub apples: FxHashSet<Cell>,
    /// From head to tail. A long start reaches into the wall.
    pub body: VecDeque<Cell>,
    /// The second after which the program gives up.
    pub cap: Option<u64>,
    /// A turn at second 0 comes before the first move.
    turns: Vec<Turn>,
}

impl Misplay {
    pub fn new(puzzle: &Puzzle, mistake_set: MistakeSet) -> Self {
        let one_if = |departure| u32::from(mistake_set.has(departure));
        let place = |&apple: &Cell| {
            let Cell { row, column } = transposed_if(mistake_set, apple);
            Cell::new(row + one_if(APPLES_SHIFTED), column + one_if(APPLES_SHIFTED))
        };
        let mut body = VecDeque::from([Cell::START]);
        if mistake_set.has(STARTS_LONG) {
            body.push_back(Cell::new(1, one_if(START_TWICE)));
        }
        let mut apples: FxHashSet<_> = puzzle.apples().iter().map(place).collect();
        if mistake_set.has(HEAD_AHEAD) {
            body.push_front(Cell::START.next(Heading::Right));
        }
        if mistake_set.has(HEAD_COVERS_APPLE) {
            apples.remove(&body[0]);
        }
        let cells = u64::from(puzzle.size()).pow(2);
        let cap = cells + u64::from(one_if(CAP_ONE_MORE)) - u64::from(one_if(CAP_ONE_LESS));
        Self {
            mistake_set,
            board: 1 - one_if(WALL_BEFORE_ZERO)
                ..=puzzle.size() + one_if(WALL_FAR) - one_if(WALL_NEAR),
            apples,
            body,
            cap: mistake_set.has(CAPPED).then_some(cap),
            turns: misread_turns(puzzle.turns(), mistake_set),
        }
    }

    /// Whether an eaten apple is still there afterwards.
    pub fn apples_stay(&self) -> bool {
        self.mistake_set.has(APPLES_STAY)
    }

    /// Tells each event and gives the program's answer. A game that just stops has no `Hit`.
    pub fn play(mut self, mut tell: impl FnMut(Event)) -> u64 {
        let mistake_set = self.mistake_set;
        let counted = |second: u64| second.saturating_sub(mistake_set.has(ONE_SECOND_SHORT).into());
        let mut marked = FxHashSet::default();
        if !mistake_set.has(START_UNMARKED) {
            marked.insert(Cell::START);
        }
        if mistake_set.has(HEAD_AHEAD) {
            marked.insert(self.body[0]);
        }
        let mut turns = self.turns.iter().peekable();
        let (mut heading, mut just_ate, mut second) = (Heading::Right, false, 0);
        loop {
            if let Some(&Turn { side, .. }) = turns.next_if(|turn| turn.second == second) {
                let from = if mistake_set.has(TURNS_FROM_FIRST_HEADING) {
                    Heading::Right
                } else {
                    heading
                };
                heading = from.turned(side);
                tell(Event::Turned { second, side, heading });
            }
            if mistake_set.has(STOPS) && turns.peek().is_none() {
                return counted(second + u64::from(mistake_set.has(STOP_COUNTS_ONE_MORE)));
            }
            if self.cap == Some(second) {
                return counted(second);
            }

            second += 1;
            let head = self.body[0].next(heading);
            let is_held = mistake_set.has(APPLE_HOLDS_TAIL) && self.apples.contains(&head);
            let tail_open = mistake_set.has(TAIL_ALWAYS_OPEN) && !is_held
                || mistake_set.has(TAIL_OPEN_AFTER_EATING) && just_ate;
            let passes = mistake_set.has(NO_BODY) || tail_open && self.body.back() == Some(&head);
            let on_board = self.board.contains(&head.row) && self.board.contains(&head.column);
            if !on_board || marked.contains(&head) && !passes {
                let end = if on_board { End::Body } else { End::Wall };
                tell(Event::Hit { second, cell: head, end });
                return counted(second);
            }

            just_ate = if mistake_set.has(APPLES_STAY) {
                self.apples.contains(&head)
            } else {
                self.apples.remove(&head)
            };
            self.body.push_front(head);
            marked.insert(head);
            let grows = just_ate || mistake_set.has(TAIL_STUCK);
            let freed = if grows { None } else { self.body.pop_back() };
            if let Some(tail) = freed.filter(|&tail| tail != head || mistake_set.has(LEAVES_HOLE)) {
                marked.remove(&tail);
            }
            tell(Event::Moved { second, head, freed });
            if just_ate {
                tell(Event::Ate { second, cell: head });
            }
        }
    }
}

fn misread_turns(turns: &[Turn], mistake_set: MistakeSet) -> Vec<Turn> {
    let mut clock = 0_u64;
    let misread = |turn: &Turn| {
        clock = turn.second.saturating_add(if mistake_set.has(TIMES_AS_GAPS) { clock } else { 0 });
        let second =
            clock.saturating_add(mistake_set.has(LATE).into()) - u64::from(mistake_set.has(EARLY));
        Turn { second, side: swapped_if(mistake_set, turn.side) }
    };
    let mut turns = turns.iter().map(misread).collect_vec();
    if turns.first().is_some_and(|turn| turn.second == 0) {
        if mistake_set.has(LOST_TURN_BLOCKS) {
            turns.clear();
        } else if mistake_set.has(FIRST_TURN_LOST) {
            turns.remove(0);
        }
    }
    turns
}

/// The puzzle whose numbers `mistake_set` misreads as `puzzle`'s.
fn disguise(puzzle: &Puzzle, mistake_set: MistakeSet) -> Option<Puzzle> {
    let one_if = |departure| u32::from(mistake_set.has(departure));
    let size = puzzle.size() + one_if(WALL_NEAR) - one_if(WALL_FAR);
    let shift = one_if(APPLES_SHIFTED);
    let apples = puzzle.apples().iter().map(|&apple| {
        let Cell { row, column } = transposed_if(mistake_set, apple);
        Cell::new(row - shift, column - shift)
    });
    let apples = apples.filter(|&apple| apple != Cell::START && apple.is_on_board(size));

    let mut before = 0;
    let turns = puzzle.turns().iter().map(|turn| {
        let delay = one_if(LATE) + one_if(HEAD_AHEAD);
        let clock = (turn.second + u64::from(one_if(EARLY))).saturating_sub(delay.into());
        let gap = clock - std::mem::replace(&mut before, clock);
        let second = if mistake_set.has(TIMES_AS_GAPS) { gap } else { clock };
        Turn { second, side: swapped_if(mistake_set, turn.side) }
    });
    let mut turns = turns.collect_vec();
    if mistake_set.has(STOPS) {
        turns.push(Turn { second: turns.last()?.second + u64::from(size), side: Side::Right });
    }
    Puzzle::new(size, apples.collect(), turns).ok()
}

fn reads_gaps(mistake_set: MistakeSet) -> bool {
    mistake_set.has(TIMES_AS_GAPS)
}

fn transposed_if(mistake_set: MistakeSet, cell: Cell) -> Cell {
    if mistake_set.has(APPLES_TRANSPOSED) { Cell::new(cell.column, cell.row) } else { cell }
}

pub fn swapped_if(mistake_set: MistakeSet, side: Side) -> Side {
    match (side, mistake_set.has(SIDES_SWAPPED)) {
        (Side::Left, false) | (Side::Right, true) => Side::Left,
        _ => Side::Right,
    }
}
