//! Telling from the shapes of the lines that a count is wrong, which the order of items cannot.

use itertools::Itertools;

use crate::message::msg;
use crate::paste::{Data, Kind, ParseError, Span};

/// Not directions, but surely meant as such: ㅣ and ㅇ are L and D on a Korean keyboard.
const SPELT_SIDES: [&str; 6] = ["left", "right", "왼쪽", "오른쪽", "ㅣ", "ㅇ"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Count,
    Apple,
    Turn,
    /// Three numbers or more.
    Crowded,
    Other,
}

/// The kind and the place of the line at `data`.
fn kind(data: Data) -> (LineKind, Span) {
    let items = data.line().take(3).collect_vec();
    let kinds = items.iter().map(|item| item.kind).collect_vec();
    let kind = match kinds[..] {
        [Kind::Number(_)] => LineKind::Count,
        [Kind::Number(_), Kind::Number(_)] => LineKind::Apple,
        [Kind::Number(_), Kind::Word, ..] => LineKind::Turn,
        [Kind::Number(_), Kind::Number(_), Kind::Number(_)] => LineKind::Crowded,
        _ => LineKind::Other,
    };
    (kind, items.iter().map(|item| item.span).reduce(Span::to).unwrap_or_default())
}

/// What is wrong above the turns of a case that has an item a line.
pub fn of_apples(mut data: Data) -> Option<ParseError> {
    data.lone_number()?;
    data.next_line().then_some(())?;
    if let (LineKind::Apple, line) = kind(data) {
        return Some(ParseError::miscount(line, msg!("snake-no-apple-count")));
    }
    let count = data.lone_number()?;
    let Kind::Number(announced) = count.kind else { return None };

    let mut lines = std::iter::from_fn(|| data.next_line().then(|| kind(data))).peekable();
    let (mut given, mut place) = (0, count.span);
    while let Some((_, line)) = lines.next_if(|&(kind, _)| kind == LineKind::Apple) {
        if given == announced {
            place = line;
        }
        given += 1;
    }
    match (lines.next(), lines.next().map(|(kind, _)| kind)) {
        (Some((LineKind::Crowded, line)), _)
        | (Some((LineKind::Count, line)), Some(LineKind::Apple)) => {
            Some(ParseError::miscount(line, msg!("snake-apple-shape")))
        }
        (Some((LineKind::Turn, line)), _) => {
            Some(ParseError::miscount(line, msg!("snake-no-turn-count")))
        }
        (None, _) if given == 0 => None,
        (None, _) | (Some((LineKind::Count, _)), None | Some(LineKind::Turn))
            if given != announced =>
        {
            let cause = msg!("snake-apple-count", announced, given);
            Some(ParseError::miscount(place, cause).hint(msg!("snake-hint-apple-count", given)))
        }
        _ => None,
    }
}

fn turn_count(place: Span, announced: usize, given: usize) -> ParseError {
    let cause = msg!("snake-turn-count", announced, given);
    ParseError::miscount(place, cause).hint(msg!("snake-hint-turn-count", given))
}

/// Whether the turns end at `data`, where there is no more, or another case's N and K.
pub fn too_few_turns(
    data: Data,
    middle: Data,
    announced: usize,
    given: usize,
) -> Option<ParseError> {
    let mut ahead = data;
    let mut lines = std::iter::from_fn(|| ahead.next_line().then(|| kind(ahead).0));
    let ends = matches!(
        (lines.next(), lines.next()),
        (None, _) | (Some(LineKind::Count), Some(LineKind::Count))
    );
    (ends && given > 0 && data.line().next().is_none())
        .then(|| turn_count(middle.place(0), announced, given))
}

/// Refuses turns, or numbers on the same line, after the last turn that was announced.
pub fn check_none_follow(data: Data, announced: usize) -> Result<(), ParseError> {
    let mut ahead = data;
    let mut extra = std::iter::from_fn(|| {
        let second = ahead.next().filter(|token| token.is_numeric())?;
        let side = ahead.next_on_line().filter(|token| token.kind == Kind::Word)?;
        let word = data.lexer().text_of(side.span).to_lowercase();
        let is_side = word.len() == 1 || SPELT_SIDES.contains(&word.as_str());
        is_side.then(|| second.span.to(side.span))
    });
    if let Some(first) = extra.next() {
        return Err(turn_count(first, announced, announced + 1 + extra.count()));
    }
    data.numbers()
        .next()
        .map_or(Ok(()), |extra| Err(ParseError::left_over(data.lexer(), extra.span)))
}
