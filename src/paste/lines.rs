//! What a line is: data, a stated answer, or a title whose digits mean nothing.

use super::answers::{self, Statement};
use super::{Kind, Lexer, Token};

/// What a problem's text may hold besides numbers.
#[derive(Debug)]
pub struct Dialect {
    /// Words of one letter that are data.
    pub letters: &'static str,
    /// Brackets that only dress the data.
    pub brackets: &'static str,
}

const QUOTES: &str = "\"'`";
/// What stands between items in a table, a sentence or a program's string.
const SEPARATORS: &str = ",;/|+\\";
/// What a quoted post or a block comment puts before each line.
pub const MARGINS: &str = ">*";
const INPUT_LABELS: [&str; 5] = ["입력", "반례", "input", "in", "stdin"];
/// The shortest case has about this many items, and few titles have as many numbers in a row.
const LONG_RUN: usize = 5;

impl Dialect {
    #[inline]
    pub fn is_noise(&self, token: Token) -> bool {
        matches!(token.kind, Kind::Symbol(_))
            && (token.is(SEPARATORS) || token.is(QUOTES) || token.is(self.brackets))
    }

    fn is_item(&self, token: Token, lexer: Lexer) -> bool {
        let is_letter = |word: &str| word.len() == 1 && self.letters.contains(word);
        token.is_numeric() || is_letter(lexer.text_of(token.span))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Line<'a> {
    Blank,
    /// The lexer is at the first item.
    Data(Lexer<'a>),
    Answer(Statement),
    /// Words that follow a number, as in `3190 snake`. Inside a case, this is faulty data.
    NumberedTitle(Lexer<'a>),
    Title,
}

/// Tells what the line at `lexer` is, and how many comment marks it stands behind.
pub fn classify<'a>(mut lexer: Lexer<'a>, dialect: &Dialect) -> (Line<'a>, u8) {
    let line = lexer;
    let (start, first) = loop {
        let before = lexer;
        match lexer.next_on_line() {
            None => return (Line::Blank, 0),
            Some(token) if dialect.is_noise(token) || token.is(MARGINS) => {}
            Some(token) => break (before, token),
        }
    };
    let kind = if first.is_numeric() && is_numbering(lexer) {
        Line::Title
    } else if first.is_numeric() && continues_as_data(lexer, first.depth, dialect)
        || dialect.is_item(first, lexer) && lexer.line().next().is_none()
    {
        Line::Data(start)
    } else if let Some(data) = data_after_lead_in(start, first.depth, dialect) {
        Line::Data(data)
    } else if let Some(statement) = answers::statement(line) {
        Line::Answer(statement)
    } else if first.is_numeric() {
        Line::NumberedTitle(start)
    } else {
        Line::Title
    };
    (kind, first.depth)
}

/// `1.` or `1)`, given what follows the number.
fn is_numbering(rest: Lexer) -> bool {
    let mut rest = rest.line();
    rest.next().is_some_and(|mark| mark.is(".):]>*")) && rest.all(|more| more.is(".):]>*"))
}

/// Whether a line that starts with a number has a second item, or at least no words.
fn continues_as_data(rest: Lexer, depth: u8, dialect: &Dialect) -> bool {
    let mut tokens = rest.line().filter(|&token| token.depth == depth && !dialect.is_noise(token));
    // A lone letter or jamo is a slip of the finger, to be pointed at.
    let is_prose = |token: Token| {
        let word = rest.text_of(token.span);
        token.kind == Kind::Word && (word.chars().count() > 1 || word >= "가")
    };
    tokens.next().is_none_or(|second| {
        dialect.is_item(second, rest) || !is_prose(second) && !tokens.any(is_prose)
    })
}

/// The data in `input = """6`, `입력: 6`, `N = 6` or `case two 6 0 1 3 D`.
fn data_after_lead_in<'a>(mut lexer: Lexer<'a>, depth: u8, dialect: &Dialect) -> Option<Lexer<'a>> {
    let (mut words, mut labelled, mut previous) = (0, false, None::<Token>);
    loop {
        let start = lexer;
        let token = lexer.next_on_line().filter(|token| token.depth == depth)?;
        if token.kind == Kind::Word {
            let word = lexer.text_of(token.span);
            let is_name = words == 0 && ["N", "K", "L", "M"].contains(&word);
            labelled = is_name || INPUT_LABELS.iter().any(|label| word.eq_ignore_ascii_case(label));
            words += 1;
        } else if token.is_numeric() {
            let is_item = |token| dialect.is_item(token, start);
            let ahead = || start.line().take_while(|token| token.depth == depth);
            let only_data = |quotes_too: bool| {
                let fits = |token| dialect.is_noise(token) && (quotes_too || !token.is(QUOTES));
                ahead().take(2 * LONG_RUN).all(|token| is_item(token) || fits(token))
            };
            let follows = |symbols| previous.is_some_and(|token| token.is(symbols));
            if ahead().take(LONG_RUN).filter(|&token| is_item(token)).count() == LONG_RUN
                || labelled && follows(":=") && only_data(true)
                || follows(QUOTES) && only_data(false)
            {
                return Some(start);
            }
        }
        previous = Some(token);
    }
}
