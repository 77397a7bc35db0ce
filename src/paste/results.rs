//! Answers that stand beside arrays: in a table's last column, an assertion or a comment.

use super::lines::{Line, classify};
use super::{Data, Dialect, Kind, Lexer, Stated, Token, answers};

/// Where the text between two calls stops being about the first: at the `{` of the second one's
/// object, or else at the start of its line.
pub fn split_between_calls(between: &str) -> Option<usize> {
    let object = between.rfind('{').filter(|&at| !between[at..].contains(['}', ';', '=', '(']));
    object.or_else(|| between.rfind('\n'))
}

/// The answer in the text that leads up to a call's first array.
pub fn stated_before(mut lexer: Lexer) -> Option<Stated> {
    while !lexer.rest().is_empty() {
        let labelled = || answers::statement(lexer).filter(|it| !it.may_be_heading)?.stated;
        if let Some(stated) = first_argument_of_assertion(lexer).or_else(labelled) {
            return Some(stated);
        }
        lexer.skip_line();
    }
    None
}

/// The answer in the text that follows a call's last array, unless that text states several.
pub fn stated_after(mut lexer: Lexer, function: &str, dialect: &'static Dialect) -> Option<Stated> {
    const ENOUGH: usize = 16;
    let mut all = Vec::from_iter(result(lexer));
    let mut lone_number_counts = true;
    lexer.skip_line();
    while !lexer.rest().is_empty() && all.len() < ENOUGH {
        let (line, depth) = classify(lexer, dialect);
        let stated = match line {
            Line::Data(at) if lone_number_counts => {
                Data::new(at, depth, dialect).lone_number().and_then(|n| Stated::of(n, false))
            }
            Line::Data(_) | Line::Blank => None,
            Line::Answer(statement) => statement.stated.or_else(|| of_call(lexer, function)),
            Line::Title | Line::NumberedTitle(_) => of_call(lexer, function),
        };
        all.extend(stated);
        lone_number_counts = match line {
            Line::Blank => lone_number_counts,
            Line::Answer(statement) => statement.stated.is_none(),
            _ => false,
        };
        lexer.skip_line();
    }
    if all.iter().any(|stated| stated.firm) {
        all.retain(|stated| stated.firm);
    }
    all.first().copied().filter(|first| all.iter().all(|other| other.value == first.value))
}

/// The 4 of `solution(board, moves) == 4` or of `assertEquals(4, solution(board, moves))`.
fn of_call(line: Lexer, function: &str) -> Option<Stated> {
    let mut rest = line;
    while line.text_of(rest.next_on_line()?.span) != function {}
    while !rest.next_on_line()?.is(")") {}
    first_argument_of_assertion(line).or_else(|| result(rest))
}

fn first_argument_of_assertion(line: Lexer) -> Option<Stated> {
    let asserts = |token: &Token| {
        let word = line.text_of(token.span);
        word.contains("Equal") || word.ends_with("_eq") || word.ends_with("_EQ")
    };
    let mut arguments = line.line().skip_while(|token| !asserts(token)).skip(1);
    let first = arguments.find(|token| !token.is("!("))?;
    Stated::of(first, true).filter(|_| arguments.next().is_some_and(|token| token.is(",")))
}

/// The 4 of `| 4 |`, `)) # 4`, `).toBe(4)` or `, "result": 4`.
fn result(rest: Lexer) -> Option<Stated> {
    let is_link = |token: &Token| match token.kind {
        Kind::Word => {
            let word = rest.text_of(token.span);
            ["to", "is", "equal", "should"].iter().any(|start| word.starts_with(start))
        }
        kind => matches!(kind, Kind::Symbol(_)),
    };
    let mut tokens = rest.line().skip_while(is_link);
    let bare = tokens.next().and_then(|token| Stated::of(token, true));
    let in_list = tokens.find(|token| !token.is(",")).is_some_and(Token::is_numeric);
    bare.filter(|_| !in_list).or_else(|| answers::statement(rest)?.stated)
}
