//! The crane game from text: two arrays as the site shows them, or canonical lines.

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

/// Finds every game in a file's bytes or a paste: a board and its moves as arrays in any common
/// language, a row of the site's table, or canonical text. The list is never empty.
///
/// ```
/// let games = banrye::crane::read("assert solution([[0, 3], [3, 1]], [1, 2]) == 2")?;
/// assert_eq!(games[0].puzzle.moves(), [1, 2]);
/// assert_eq!(games[0].stated_answer, Some(2));
/// # Ok::<(), banrye::ReadError>(())
/// ```
///
/// # Errors
///
/// If there is no game, or one whose meaning is not clear.
pub fn read(input: impl AsRef<[u8]>) -> Result<Vec<Reading<Puzzle>>, ReadError> {
    paste::read(input.as_ref(), Strictness::Banrye)
}

/// Reads one game as [`read`] does, and solves it.
///
/// # Errors
///
/// As for [`read`], and if there are several games.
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
        let mut games = Vec::new();
        for part in without_debug_prints(text) {
            let found = games_in(Lexer::new(&text[..part.end], part.start));
            for game in found.map_err(|error| error.or_hint(msg!("crane-hint-form")))? {
                game.add_to(&mut games)?;
            }
        }
        Ok(games)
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

fn games_in(lexer: Lexer) -> Result<Vec<Found<Puzzle>>, ParseError> {
    let (calls, doubt) = pairing::calls(lexer)?;
    if calls.is_empty() {
        let sweep = Sweep::run(lexer, &DIALECT, canonical::game, Setting::Alone)?;
        return match doubt {
            Some(doubt) if sweep.games.is_empty() => Err(doubt),
            _ => sweep.finish(ParseError::no_game),
        };
    }
    let mut games = Vec::new();
    let mut gap = lexer;
    for Call { mut game, after } in calls {
        let lead = between(gap.until(game.start.start), true, &mut games)?;
        game.stated = paste::stated_before(lead);
        game.add_to(&mut games)?;
        gap = after;
    }
    between(gap, false, &mut games)?;
    Ok(games)
}

/// Reads the text between two calls: the first one's answer, then any canonical games.
/// Gives the part that leads up to the second call.
fn between<'a>(
    gap: Lexer<'a>,
    call_follows: bool,
    games: &mut Vec<Found<Puzzle>>,
) -> Result<Lexer<'a>, ParseError> {
    let (start, text) = (gap.at(), gap.rest());
    let split = match paste::split_between_calls(text) {
        _ if !call_follows => text.len(),
        Some(split) => split,
        None if games.is_empty() => 0,
        None => text.len(),
    };
    let own = gap.until(start + split);
    let mut lines = own;
    if !games.is_empty() {
        lines.skip_line();
    }
    let canonical = Sweep::run(lines, &DIALECT, canonical::game, Setting::BesideArrays)?.games;
    if let Some(call) = games.last_mut() {
        let end = canonical.first().map_or(start + split, |game| game.start.start);
        call.stated =
            call.stated.or_else(|| paste::stated_after(own.until(end), "solution", &DIALECT));
    }
    canonical.into_iter().try_for_each(|game| game.add_to(games))?;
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
