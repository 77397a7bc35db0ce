//! Which of a text's arrays are a board and its moves.
//!
//! Every matrix is a board. A list may be anything in a pasted program, so what stands before it
//! decides. Commented arrays pair only with each other, and count only as a whole case.

use super::{CELL, MOVE, assemble};
use crate::crane::Puzzle;
use crate::crane::limits::{MAX_CELLS, Part};
use crate::message::{Message, msg};
use crate::paste::{Array, Arrays, Found, Lexer, MAX_CASES, Matrix, Nesting, ParseError};

/// A case written as two arrays.
pub struct Call<'a> {
    pub case: Found<Puzzle>,
    pub after: Lexer<'a>,
}

type Board<'a> = (Array<'a>, Matrix);
type List<'a> = (Array<'a>, Result<Vec<u32>, ParseError>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Moves,
    /// The moves of the board above it, if that has no others.
    Perhaps,
    Other,
}

/// The cases in order. If there are none, also what came nearest to one.
pub fn calls(lexer: Lexer<'_>) -> Result<(Vec<Call<'_>>, Option<ParseError>), ParseError> {
    let (mut live, mut commented) = (Pairing::default(), Pairing::default());
    let (mut gap_start, mut follows_board) = (lexer.at(), false);
    for (array, shape) in Arrays::new(lexer, MOVE, CELL, MAX_CELLS) {
        let gap = &lexer.before(array.opening.start)[gap_start..];
        let role = match &shape {
            Nesting::List(list) => match list.as_ref().ok().map(Vec::len) {
                None | Some(..=2) if is_index(gap, lexer.text_of(array.opening)) => Role::Other,
                length => role(gap, follows_board, length),
            },
            Nesting::Matrix(_) => Role::Moves,
        };
        (gap_start, follows_board) = (array.after.at(), matches!(shape, Nesting::Matrix(_)));
        if array.depth > 0 {
            commented.take(array, shape, role);
        } else if role != Role::Other {
            commented.settle();
            live.take(array, shape, role);
        }
        let is_too_many = live.calls.len() + commented.calls.len() > MAX_CASES;
        if is_too_many || live.has_board && live.error.is_some() {
            break;
        }
    }
    live.settle();
    commented.settle();
    match live.error {
        Some(error) if live.has_board => Err(error),
        stray => {
            live.calls.append(&mut commented.calls);
            live.calls.sort_by_key(|call| call.case.start.start);
            // A commented case between a live board and its moves is only a remark on them.
            live.calls.dedup_by(|inner, outer| inner.case.start.start < outer.after.at());
            Ok((live.calls, commented.error.filter(|_| commented.has_board).or(stray)))
        }
    }
}

/// Whether a short list that opens with `bracket` picks from an array, as in `board[0, 1]`.
fn is_index(gap: &str, bracket: &str) -> bool {
    let name = gap.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or("");
    bracket == "[" && !name.is_empty() && !name.to_lowercase().contains("move")
}

/// What a list is, by the text since the array before it. Its length is none if it is faulty.
fn role(gap: &str, follows_board: bool, length: Option<usize>) -> Role {
    const OTHER_THINGS: [&str; 12] = [
        "basket",
        "bucket",
        "stack",
        "pick",
        "answer",
        "result",
        "expect",
        "output",
        "바구니",
        "출력",
        "결과",
        "답",
    ];
    let assigned = Some(gap.trim_end()).filter(|gap| gap.ends_with(['=', ':']));
    let lead = assigned.unwrap_or(gap).rsplit(['\n', ';']).next().unwrap_or_default();
    // A function's parameters do not name what its body holds.
    let headers = [") {", "){", "):", ") =>"].into_iter();
    let body = headers.filter_map(|end| Some(lead.rfind(end)? + end.len())).max();
    let lead = body.map(|at| &lead[at..]).filter(|body| body.contains('=')).unwrap_or(lead);
    let words = || lead.split(|c: char| !c.is_alphabetic());
    let names = |starts: &[&str]| {
        words().any(|word| starts.iter().any(|start| word.to_lowercase().starts_with(start)))
    };
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let is_code = lead.contains("==") || lead.contains("!=") || lead.trim_end().ends_with(')');
    let is_argument = lead.contains("solution(") && lead.contains(',');
    if is_code {
        Role::Other
    } else if names(&["move"]) || lead.contains("Move") || is_argument {
        Role::Moves
    } else if names(&OTHER_THINGS) {
        Role::Other
    } else if follows_board && (!has_letters(gap) || !gap.contains(['\n', '='])) {
        Role::Moves
    } else {
        match length {
            Some(0) => Role::Other,
            Some(2..) if !has_letters(lead) => Role::Moves,
            _ => Role::Perhaps,
        }
    }
}

#[derive(Default)]
struct Pairing<'a> {
    calls: Vec<Call<'a>>,
    has_board: bool,
    /// The first one.
    error: Option<ParseError>,
    board: Option<Board<'a>>,
    /// Moves that stand before their board.
    moves: Option<List<'a>>,
    /// The first two lists after `board` that may be its moves.
    candidates: Vec<List<'a>>,
}

impl<'a> Pairing<'a> {
    fn take(&mut self, array: Array<'a>, shape: Nesting, role: Role) {
        match (shape, role) {
            (Nesting::Matrix(matrix), _) => {
                self.has_board = true;
                let moves = self.moves.take();
                self.settle();
                match (matrix, moves) {
                    (Err(error), _) => self.fail(error),
                    (Ok(matrix), Some(moves)) => self.pair((array, matrix), moves),
                    (Ok(matrix), None) => self.board = Some((array, matrix)),
                }
            }
            (Nesting::List(list), Role::Moves) => match self.board.take() {
                Some(board) => self.pair(board, (array, list)),
                // After a fault, these are likelier the moves of the faulty board than of the next.
                None if self.error.is_some() => {}
                None if self.moves.is_some() => self.settle(),
                None => self.moves = Some((array, list)),
            },
            (Nesting::List(list), Role::Perhaps)
                if self.board.is_some() && self.candidates.len() < 2 =>
            {
                self.candidates.push((array, list));
            }
            (Nesting::List(_), _) => {}
        }
    }

    /// Deals with whatever still waits for its other half.
    fn settle(&mut self) {
        let miss = |array: Array, cause: Message| ParseError::miscount(array.opening, cause);
        if let Some((array, _)) = self.moves.take() {
            self.fail(miss(array, msg!("crane-no-board")));
        }
        let Some(board) = self.board.take() else { return };
        match (self.candidates.pop(), self.candidates.pop()) {
            (Some(moves), None) => self.pair(board, moves),
            (Some((second, _)), Some(_)) => self.fail(miss(second, msg!("crane-which-moves"))),
            (None, _) => self.fail(miss(board.0, msg!("crane-no-moves"))),
        }
    }

    fn pair(&mut self, (board, matrix): Board<'a>, (list, moves): List<'a>) {
        self.candidates.clear();
        let place = |part| match part {
            Part::Board => board.opening,
            Part::Cell(index) => board.place(index),
            Part::Moves => list.opening,
        };
        let parts = moves.map(|moves| (matrix.columns, matrix.cells, moves));
        match parts.and_then(|parts| assemble(parts, place, |index| list.place(index))) {
            Ok((puzzle, notes)) => {
                let board_is_first = board.opening.start < list.opening.start;
                let (first, last) = if board_is_first { (board, list) } else { (list, board) };
                let case = Found { puzzle, notes, start: first.opening, stated: None };
                self.calls.push(Call { case, after: last.after });
            }
            Err(error) => self.fail(error),
        }
    }

    fn fail(&mut self, error: ParseError) {
        self.error.get_or_insert(error);
    }
}
