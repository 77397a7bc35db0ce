//! Which brackets hold data. Each test takes a token and the lexer just after it.

use crate::paste::{Kind, Lexer, Token};

pub fn opens_array(token: Token, after: Lexer) -> bool {
    match token.kind {
        Kind::Symbol('[' | '{') => true,
        Kind::Symbol('(') => is_tuple(token, after) || calls_constructor(token, after),
        _ => false,
    }
}

pub fn closer(opening: Token) -> char {
    match opening.kind {
        Kind::Symbol('[') => ']',
        Kind::Symbol('{') => '}',
        _ => ')',
    }
}

/// A round bracket that calls nothing.
pub fn is_tuple(token: Token, after: Lexer) -> bool {
    let ends_name = |c: char| c.is_alphanumeric() || "_>)]!".contains(c);
    token.is("(") && !after.before(token.span.start).ends_with(ends_name)
}

/// `intArrayOf(`, `listOf<Int>(`, `List.of(` or `Arrays.asList(`, but not `IntArray(5)`.
fn calls_constructor(token: Token, after: Lexer) -> bool {
    const LONGEST_TYPE: usize = 60;
    let before = after.before(token.span.start);
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_TYPE))..];
    let name = match near.rfind("Of<") {
        Some(at) if near.ends_with('>') && !near[at..].contains('(') => &near[..at + 2],
        _ => near,
    };
    ["Of", ".of", "asList"].iter().any(|ending| name.ends_with(ending))
}

/// The lexer after `[]`, `[5]` or `[5,5]`, and how many numbers that held.
pub fn after_size<'a>(token: Token, mut after: Lexer<'a>) -> Option<(Lexer<'a>, usize)> {
    if !token.is("[") {
        return None;
    }
    let mut numbers = 0;
    for _ in "5,5]".chars() {
        match after.next_on_line()?.kind {
            Kind::Symbol(']') => return Some((after, numbers)),
            Kind::Symbol(',') => {}
            Kind::Number(_) | Kind::OddNumber => numbers += 1,
            _ => break,
        }
    }
    None
}

/// Whether square brackets give a size or an index, as in `moves[8]` or `new int [5, 5] {`.
pub fn is_size(token: Token, after: Lexer) -> bool {
    let Some((rest, numbers)) = after_size(token, after) else { return false };
    let indexes =
        follows_name(token, after) || after.before(token.span.start).ends_with([']', ')']);
    let mut next = rest.line();
    let is_filled = next.find(|token| !token.is("=")).is_some_and(|token| token.is("{"));
    is_filled || numbers < 2 && (indexes || rest.rest().starts_with('[') || is_in_type(rest))
}

pub fn follows_name(token: Token, after: Lexer) -> bool {
    after.before(token.span.start).ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
}

/// Whether square brackets that end at `rest` are part of a type: `new int[5] {`, `[]int`.
pub fn is_in_type(rest: Lexer) -> bool {
    rest.rest().starts_with(|c: char| c.is_ascii_alphabetic())
        || rest.line().next().is_some_and(|token| token.is("{"))
}

/// Whether the array from `opening` to `after` is part of a sum, a product or a slice.
pub fn is_operand(opening: Token, after: Lexer) -> bool {
    let before = after.before(opening.span.start).trim_end_matches(' ');
    let factor = before.strip_suffix('*').map(|before| before.trim_end_matches(' '));
    let mut next = after.line().filter(|token| token.depth == opening.depth);
    let starts_operand = |token: Token| !matches!(token.kind, Kind::Symbol(_)) || token.is("[({");
    let is_continued = match next.next() {
        Some(token) if token.is("*+") => next.next().is_some_and(starts_operand),
        Some(token) if token.is("[") => next.take(2).any(|token| token.is(":")),
        _ => after.rest().starts_with(".reverse"),
    };
    is_continued
        || before.ends_with('+')
        || factor.is_some_and(|factor| factor.ends_with(|c: char| c.is_ascii_digit()))
}
