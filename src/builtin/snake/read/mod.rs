//! Snake from text: N; K; K apples; L; L turns.
//!
//! Items are read in order, much as `scanf` would. A wrong K cannot go unnoticed, since the first
//! `L` or `D` stands at a place that only the right one leads to.

mod miscount;

use std::str::FromStr;

use rustc_hash::FxHashSet;

use super::limits::{self, MAX_APPLES, MAX_SECOND, MAX_SIZE, MAX_TURNS, Part};
use super::{Cell, Outcome, Puzzle, PuzzleError, Side, Turn};
use crate::message::msg;
use crate::paste::{self, Data, Dialect, Found, Item, Lexer, Note, ParseError, Strictness};
use crate::paste::{Readable, Setting, Span, Sweep};
use crate::{ReadError, ReadErrorKind, Reading, WarningKind};

const DIALECT: Dialect = Dialect { letters: "LDRldr", brackets: "()[]" };
const SIZE: Item = Item { name: "snake-item-size", most: MAX_SIZE as u64 };
const APPLE_COUNT: Item = Item { name: "snake-item-apple-count", most: MAX_APPLES as u64 };
const ROW: Item = Item { name: "snake-item-row", ..SIZE };
const COLUMN: Item = Item { name: "snake-item-column", ..SIZE };
const TURN_COUNT: Item = Item { name: "snake-item-turn-count", most: MAX_TURNS as u64 };
const SECOND: Item = Item { name: "snake-item-second", most: MAX_SECOND };

/// Finds every case in a file's bytes or a paste, in any common encoding, among titles, comments
/// and stated answers. The list is never empty.
///
/// ```
/// let cases = banrye::snake::read("예제 입력 1\n2\n0\n1\n1 D\n예제 출력 1\n3\n")?;
/// assert_eq!(cases[0].puzzle.size(), 2);
/// assert_eq!(cases[0].stated_answer, Some(3));
/// # Ok::<(), banrye::ReadError>(())
/// ```
///
/// # Errors
///
/// If there is no case, or one whose meaning is not clear.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Reading<Puzzle>>, ReadError> {
    paste::read(input.as_ref(), Strictness::Banrye)
}

/// Reads one case as [`read`] does, and solves it.
///
/// # Errors
///
/// As for [`read`], and if there are several cases.
pub fn solve(input: impl AsRef<[u8]>) -> Result<Outcome, ReadError> {
    paste::read_one::<Puzzle>(input.as_ref()).map(|puzzle| puzzle.solve())
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        paste::read_one(text.as_bytes())
    }
}

impl Readable for Puzzle {
    fn find(text: &str) -> Result<Vec<Found<Self>>, ParseError> {
        let sweep = Sweep::run(Lexer::new(text, 0), &DIALECT, case, Setting::Alone);
        let cases = sweep.and_then(|sweep| sweep.finish(ParseError::no_case));
        cases.map_err(|error| error.or_hint(msg!("snake-hint-form")))
    }

    fn true_answer(&self) -> u64 {
        self.solve().answer
    }
}

/// A case as it is written, before any check of its sense.
struct Written<'a> {
    start: Data<'a>,
    size: u32,
    apples: Vec<Cell>,
    /// Just before L.
    middle: Data<'a>,
    turns: Vec<Turn>,
    notes: Vec<Note>,
}

fn case(data: &mut Data) -> Result<(Puzzle, Vec<Note>), ParseError> {
    let start = *data;
    let explain = |error: ParseError| {
        if error.is_about_shape() { miscount::of_apples(start).unwrap_or(error) } else { error }
    };
    Written::read(data).map_err(explain)?.into_puzzle()
}

impl<'a> Written<'a> {
    fn read(data: &mut Data<'a>) -> Result<Self, ParseError> {
        let start = *data;
        let size = data.number(SIZE)? as u32;
        if size == 0 {
            let cause = PuzzleError::EmptyBoard.reason();
            return Err(ParseError::at(data.last(), ReadErrorKind::Invalid, cause));
        }
        let (mut apples, mut turns, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..data.number(APPLE_COUNT)? {
            apples.push(apple(data)?);
        }
        let middle = *data;
        let announced = data.number(TURN_COUNT)? as usize;
        while turns.len() < announced {
            let before = *data;
            let turn = turn(data, &mut notes);
            turns.push(turn.map_err(|error| {
                miscount::too_few_turns(before, middle, announced, turns.len()).unwrap_or(error)
            })?);
        }
        miscount::check_none_follow(*data, announced)?;
        Ok(Self { start, size, apples, middle, turns, notes })
    }

    fn into_puzzle(mut self) -> Result<(Puzzle, Vec<Note>), ParseError> {
        let apples = self.distinct_apples();
        let turns = std::mem::take(&mut self.turns);
        let puzzle = Puzzle::new(self.size, apples, turns).map_err(|error| self.locate(error))?;
        for (part, cause) in limits::excesses(&puzzle) {
            self.notes.push(Note::beyond_limits(self.place(part), cause));
        }
        Ok((puzzle, self.notes))
    }

    /// Without repeats, and without one under the snake. The first of each kind gets a note.
    fn distinct_apples(&mut self) -> Vec<Cell> {
        let (mut seen, mut distinct) = (FxHashSet::default(), Vec::new());
        let (mut at_start, mut repeated) = (None, None);
        seen.reserve(self.apples.len());
        for (index, &cell) in self.apples.iter().enumerate() {
            if cell == Cell::START {
                at_start.get_or_insert_with(|| (index, msg!("snake-limit-apple-at-start")));
            } else if seen.insert(cell) {
                distinct.push(cell);
            } else {
                let Cell { row, column } = cell;
                let cause = || msg!("snake-limit-apple-repeated", row, column);
                repeated.get_or_insert_with(|| (index, cause()));
            }
        }
        for (index, cause) in at_start.into_iter().chain(repeated) {
            self.notes.push(Note::beyond_limits(self.place_of_apple(index), cause));
        }
        distinct
    }

    fn locate(&self, error: PuzzleError) -> ParseError {
        let at = |span| ParseError::at(span, ReadErrorKind::Invalid, error.reason());
        match error {
            PuzzleError::AppleOffBoard { cell, .. } => {
                let index = self.apples.iter().position(|&apple| apple == cell);
                at(self.place_of_apple(index.unwrap_or_default()))
            }
            PuzzleError::TurnAtZero => at(self.place(Part::Turn(0))),
            PuzzleError::TurnOutOfOrder { index, .. } => {
                at(self.place(Part::Turn(index))).hint(msg!("snake-hint-times"))
            }
            _ => at(self.place(Part::Size)),
        }
    }

    fn place(&self, part: Part) -> Span {
        match part {
            Part::Size => self.start.place(0),
            Part::AppleCount => self.start.place(1),
            Part::TurnCount => self.middle.place(0),
            Part::Turn(index) => self.middle.place(1 + 2 * index),
        }
    }

    fn place_of_apple(&self, index: usize) -> Span {
        self.start.place(2 + 2 * index).to(self.start.place(3 + 2 * index))
    }
}

/// On one line, or on two of its own. Split in any other way, the items are out of step.
fn apple(data: &mut Data) -> Result<Cell, ParseError> {
    let before = *data;
    let row = data.number(ROW)? as u32;
    if let Some(column) = data.next_on_line() {
        return Ok(Cell::new(row, COLUMN.value(column, &data.lexer())? as u32));
    }
    let (place, column) = (data.last(), data.number(COLUMN)? as u32);
    match before.line().chain(data.line()).next() {
        None => Ok(Cell::new(row, column)),
        Some(_) => Err(ParseError::miscount(place, msg!("snake-apple-shape"))),
    }
}

fn turn(data: &mut Data, notes: &mut Vec<Note>) -> Result<Turn, ParseError> {
    let second = data.number(SECOND)?;
    let before = *data;
    let token = data.next();
    let side = match token.map(|token| data.lexer().text_of(token.span)) {
        Some("L" | "l") => Side::Left,
        Some("D" | "d") => Side::Right,
        Some("R" | "r") => {
            if notes.is_empty() {
                let cause = msg!("snake-r-for-d");
                notes.push(Note { kind: WarningKind::Respelt, span: data.last(), cause });
            }
            Side::Right
        }
        _ => {
            let (span, cause) = match before.line().next() {
                Some(token) => {
                    let found = ParseError::quote(data.lexer(), token.span);
                    (token.span, msg!("snake-unknown-side", found))
                }
                None => (before.last(), msg!("snake-missing-side")),
            };
            return Err(
                ParseError::at(span, ReadErrorKind::Syntax, cause).hint(msg!("snake-hint-side"))
            );
        }
    };
    Ok(Turn { second, side })
}
