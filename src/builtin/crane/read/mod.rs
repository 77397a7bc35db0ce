//! Crane from text: two arrays as the site shows them, or canonical lines.

mod canonical;
mod pairing;

use std::ops::Range;
use std::str::FromStr;

use self::pairing::Call;
use super::limits::{self, Part};
use super::{Outcome, Puzzle, PuzzleError};
use crate::message::msg;
use crate::paste::{self, Dialect, Found, Item, Lexer, Note, ParseError, Strictness};
use crate::paste::{Readable, Setting, Span, Sweep};
use crate::{ReadError, ReadErrorKind, Reading};

const DIALECT: Dialect = Dialect { letters: "", brackets: "" };
const CELL: Item = Item { name: "crane-item-cell", most: u32::MAX as u64 };
const MOVE: Item = Item { name: "crane-item-move", ..CELL };

/// Finds every case in a file's bytes or a paste: a board and its moves as arrays in any common
/// language, a row of the site's table, or canonical text. The list is never empty.
///
/// ```
/// let cases = banrye::crane::read("assert solution([[0, 3], [3, 1]], [1, 2]) == 2")?;
/// assert_eq!(cases[0].puzzle.moves(), [1, 2]);
/// assert_eq!(cases[0].stated_answer, Some(2));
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
        let mut cases = Vec::new();
        for part in without_debug_prints(text) {
            let found = cases_in(Lexer::new(&text[..part.end], part.start));
            for case in found.map_err(|error| error.or_hint(msg!("crane-hint-form")))? {
                case.add_to(&mut cases)?;
            }
        }
        Ok(cases)
    }

    fn true_answer(&self) -> u64 {
        self.solve().answer
    }
}

/// The site's result panel shows what a program printed after each test's input. This gives each
/// test without that, or else the whole text.
fn without_debug_prints(text: &str) -> impl Iterator<Item = Range<usize>> {
    const PANELS: [(&str, &str); 2] = [("입력값 〉", "출력 〉"), ("Parameters 〉", "Output 〉")];
    let panel = PANELS.into_iter().find(|(input, _)| text.contains(input));
    let later_tests = panel.into_iter().flat_map(|(input, _)| text.match_indices(input).skip(1));
    let mut start = 0;
    later_tests.map(|(at, _)| at).chain([text.len()]).map(move |end| {
        let start = std::mem::replace(&mut start, end);
        let prints = panel.and_then(|(_, output)| text[start..end].find(output));
        start..prints.map_or(end, |at| start + at)
    })
}

fn cases_in(lexer: Lexer) -> Result<Vec<Found<Puzzle>>, ParseError> {
    let (calls, doubt) = pairing::calls(lexer)?;
    if calls.is_empty() {
        let sweep = Sweep::run(lexer, &DIALECT, canonical::case, Setting::Alone)?;
        return match doubt {
            Some(doubt) if sweep.cases.is_empty() => Err(doubt),
            _ => sweep.finish(ParseError::no_case),
        };
    }
    let mut cases = Vec::new();
    let mut gap = lexer;
    for Call { mut case, after } in calls {
        let lead = between(gap.until(case.start.start), true, &mut cases)?;
        case.stated = paste::stated_before(lead);
        case.add_to(&mut cases)?;
        gap = after;
    }
    between(gap, false, &mut cases)?;
    Ok(cases)
}

/// Reads the text between two calls: the first one's answer, then any canonical cases.
/// Gives the part that leads up to the second call.
fn between<'a>(
    gap: Lexer<'a>,
    call_follows: bool,
    cases: &mut Vec<Found<Puzzle>>,
) -> Result<Lexer<'a>, ParseError> {
    let (start, text) = (gap.at(), gap.rest());
    let split = match paste::split_between_calls(text) {
        _ if !call_follows => text.len(),
        Some(split) => split,
        None if cases.is_empty() => 0,
        None => text.len(),
    };
    let own = gap.until(start + split);
    let mut lines = own;
    if !cases.is_empty() {
        lines.skip_line();
    }
    let canonical = Sweep::run(lines, &DIALECT, canonical::case, Setting::BesideArrays)?.cases;
    if let Some(call) = cases.last_mut() {
        let end = canonical.first().map_or(start + split, |case| case.start.start);
        call.stated =
            call.stated.or_else(|| paste::stated_after(own.until(end), "solution", &DIALECT));
    }
    canonical.into_iter().try_for_each(|case| case.add_to(cases))?;
    Ok(Lexer::new(gap.before(start + text.len()), start + split))
}

/// Checks the parts, given where each part and each move is written.
fn assemble(
    (columns, cells, moves): (usize, Vec<u32>, Vec<u32>),
    place: impl Fn(Part) -> Span,
    place_of_move: impl Fn(usize) -> Span,
) -> Result<(Puzzle, Vec<Note>), ParseError> {
    let puzzle = Puzzle::from_cells(columns, cells, moves).map_err(|error| {
        let span = match error {
            PuzzleError::MoveOffBoard { index, .. } => place_of_move(index),
            _ => place(Part::Board),
        };
        ParseError::at(span, ReadErrorKind::Invalid, error.reason())
    })?;
    let note = |(part, cause)| Note::beyond_limits(place(part), cause);
    let notes = limits::excesses(&puzzle).map(note).collect();
    Ok((puzzle, notes))
}
