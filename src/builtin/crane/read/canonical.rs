//! Canonical text: N; N rows; M; the moves.
//!
//! All items are numbers, so only the lines can show a slip. Where the rows have a line each,
//! every line must therefore have its right length.

use super::{CELL, MOVE, assemble};
use crate::ReadErrorKind;
use crate::crane::limits::{MAX_CELLS, MAX_MOVES, Part};
use crate::crane::{Puzzle, PuzzleError};
use crate::message::msg;
use crate::paste::{Data, Item, Note, ParseError, Span};

const SIZE: Item = Item { name: "crane-item-size", most: MAX_CELLS.isqrt() as u64 };
const MOVE_COUNT: Item = Item { name: "crane-item-move-count", most: MAX_MOVES as u64 };

pub fn case(data: &mut Data) -> Result<(Puzzle, Vec<Note>), ParseError> {
    let start = *data;
    with_size(data).map_err(|error| board_without_size(start).unwrap_or(error))
}

/// A better complaint, if the text opens with a square of numbers.
fn board_without_size(mut data: Data) -> Option<ParseError> {
    let (width, first_row) = rest_of_line(data);
    let is_square =
        width > 1 && (1..width).all(|_| data.next_line() && data.numbers().count() == width);
    is_square.then(|| ParseError::miscount(first_row, msg!("crane-no-size")))
}

fn with_size(data: &mut Data) -> Result<(Puzzle, Vec<Note>), ParseError> {
    let start = *data;
    let size = data.number(SIZE)? as usize;
    if size == 0 {
        let error =
            ParseError::at(data.last(), ReadErrorKind::Invalid, PuzzleError::EmptyBoard.reason());
        return Err(error.hint(msg!("crane-hint-form")));
    }
    // `5 5` or `5 8` is some other header. A case on one line has more than a row after N.
    if (1..=size).contains(&data.numbers().take(size + 1).count()) {
        return Err(ParseError::miscount(rest_of_line(start).1, msg!("crane-size-not-alone")));
    }
    let cells = if has_row_lines(*data, size) {
        rows(data, size)?
    } else {
        (0..size * size).map(|_| Ok(data.number(CELL)? as u32)).collect::<Result<_, _>>()?
    };
    let middle = *data;
    let moves = moves(data)?;
    let place = |part| match part {
        Part::Board => start.place(0),
        Part::Cell(index) => start.place(1 + index),
        Part::Moves => middle.place(0),
    };
    assemble((size, cells, moves), place, |index| middle.place(1 + index))
}

fn rest_of_line(data: Data) -> (usize, Span) {
    let first = data.place(0);
    data.numbers().fold((0, first), |(count, _), last| (count + 1, first.to(last.span)))
}

/// False if the whole board is on one line, or each number on a line of its own.
fn has_row_lines(mut data: Data, size: usize) -> bool {
    if data.line().next().is_some() {
        return false;
    }
    if size == 1 || !data.next_line() {
        return true;
    }
    let is_one_line = data.numbers().nth(size * size - 1).is_some();
    let is_one_column =
        data.lone_number().is_some() && data.next_line() && data.lone_number().is_some();
    !is_one_line && !is_one_column
}

fn rows(data: &mut Data, size: usize) -> Result<Vec<u32>, ParseError> {
    let header = data.last();
    let mut cells = Vec::new();
    for row in 0..size {
        let too_few =
            || ParseError::miscount(header, msg!("crane-row-count", announced = size, given = row));
        if !data.next_line() {
            return Err(too_few());
        }
        let line = *data;
        let given = data.read_line(CELL, size, &mut cells)?;
        if given == 1 && row > 0 && size > 2 {
            return Err(too_few());
        }
        if given < size || data.numbers().next().is_some() {
            let (given, span) = rest_of_line(line);
            return Err(ParseError::miscount(
                span,
                msg!("crane-row-length", row = row + 1, given, size),
            ));
        }
        if let Some(extra) = data.line().next() {
            return Err(ParseError::left_over(data.lexer(), extra.span));
        }
    }
    // `3 1 2 5` could be M and three moves, or four moves, or one row too many.
    let mut next = *data;
    if next.next_line() && next.numbers().nth(1).is_some() {
        return Err(ParseError::miscount(rest_of_line(next).1, msg!("crane-no-move-count", size)));
    }
    Ok(cells)
}

fn moves(data: &mut Data) -> Result<Vec<u32>, ParseError> {
    if { *data }.next().is_none() {
        return Err(ParseError::miscount(data.last(), msg!("crane-no-moves")));
    }
    let announced = data.number(MOVE_COUNT)? as usize;
    let header = data.last();
    let wrong = |span, given: usize| {
        ParseError::miscount(span, msg!("crane-move-count", announced, given))
            .hint(msg!("crane-hint-move-count", given))
    };
    let mut moves = Vec::new();
    let mut widest = data.read_line(MOVE, announced, &mut moves)?;
    while moves.len() < announced {
        if !data.next_line() || !may_wrap(widest, *data, announced) {
            return Err(match moves.len() {
                0 => data.stops_before(MOVE),
                given => wrong(header, given),
            });
        }
        widest = widest.max(data.read_line(MOVE, announced - moves.len(), &mut moves)?);
    }
    if data.numbers().next().is_some() {
        let (extra, span) = rest_of_line(*data);
        return Err(wrong(span, announced + extra));
    }
    Ok(moves)
}

/// Whether the line at `data` may go on with moves whose longest line so far has `widest` items.
/// A lone number is rather an answer, or another count, unless many moves have a line each.
fn may_wrap(widest: usize, data: Data, announced: usize) -> bool {
    let is_lone = data.numbers().nth(1).is_none();
    match widest {
        0 => true,
        1 => is_lone && announced > 2,
        _ => !is_lone,
    }
}
