//! One line as tokens. Statements' own spellings (`≤`, `100,000`, `10⁹`) become plain ones here.

use super::SourceLine;
use crate::format::error::{FileError, Span};
use crate::format::is_space;
use crate::message::msg;

const MOST_TOKENS: usize = 600;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Each sign and its other spellings. No spelling comes after one that starts it.
const SIGNS: &[(&str, &[&str])] = &[
    ("->", &["->", "→"]),
    ("<=", &["<=", "≤", "≦", "⩽"]),
    (">=", &[">=", "≥", "≧", "⩾"]),
    ("!=", &["!=", "≠"]),
    ("==", &["==", "="]),
    ("<", &["<", "＜"]),
    (">", &[">", "＞"]),
    ("^", &["^", "**"]),
    ("*", &["*", "×", "·", "⋅"]),
    ("/", &["//", "/", "÷"]),
    ("-", &["-", "−", "–"]),
    ("and", &["&&"]),
    ("or", &["||"]),
    ("(", &["(", "{"]),
    (")", &[")", "}"]),
];
const PLAIN_SIGNS: [&str; 7] = ["+", "%", ",", "[", "]", ":", "|"];
const KEYWORDS: [&str; 5] = ["and", "or", "not", "in", "matches"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Units, and decimal places.
    Number(i128, u8),
    /// As written between the quotes, backslashes and all.
    Text(String),
    Name(String),
    Sign(&'static str),
}

pub struct Lexed<'a> {
    pub tokens: Vec<(Token, Span)>,
    /// The line without its comment.
    pub code: &'a str,
    /// What follows the `#`.
    pub comment: &'a str,
    /// In columns.
    pub indent: usize,
}

impl Lexed<'_> {
    /// From its first token to its last.
    pub fn span(&self) -> Span {
        let ends = self.tokens.first().zip(self.tokens.last());
        ends.map_or(0..0, |((_, first), (_, last))| first.start..last.end)
    }
}

pub fn lex(line: SourceLine<'_>) -> Result<Lexed<'_>, FileError> {
    let mut tokens: Vec<(Token, Span)> = Vec::new();
    let mut rest = line.text.trim_start_matches(is_space);
    let indent = line.text[..line.text.len() - rest.len()]
        .chars()
        .map(|c| if c == '\t' { 4 } else { 1 })
        .sum();
    let mut is_tight_list = false;
    while let Some(first) = rest.chars().next().filter(|&c| c != '#') {
        let start = line.text.len() - rest.len();
        let span = |length: usize| line.span(start..start + length);
        let run = |keeps: &dyn Fn(char) -> bool| rest.find(|c| !keeps(c)).unwrap_or(rest.len());
        let (token, length) = if first.is_ascii_digit() {
            let too_large = || {
                FileError::new(&span(run(&|c| c.is_ascii_digit())), msg!("format-number-too-large"))
            };
            number(rest, is_tight_list).ok_or_else(too_large)?
        } else if SUPERSCRIPTS.contains(first) {
            let length = run(&|c| SUPERSCRIPTS.contains(c));
            let digits =
                rest[..length].chars().filter_map(|c| SUPERSCRIPTS.chars().position(|s| s == c));
            tokens.push((Token::Sign("^"), span(length)));
            (Token::Number(digits.fold(0, |n, digit| (n * 10 + digit as i128).min(999)), 0), length)
        } else if first == 'x'
            && rest[1..].starts_with("10")
            && matches!(tokens.last(), Some((Token::Number(..), _)))
        {
            (Token::Sign("*"), 1)
        } else if first.is_alphabetic() || first == '_' {
            let word =
                &rest[..run(&|c| c.is_alphanumeric() && !SUPERSCRIPTS.contains(c) || c == '_')];
            is_tight_list |= word == "in" && !rest.split('#').next().unwrap_or("").contains(", ");
            let keyword = KEYWORDS.iter().find(|&&keyword| keyword == word);
            (keyword.map_or_else(|| Token::Name(word.into()), |&k| Token::Sign(k)), word.len())
        } else if "\"'“‘".contains(first) {
            let unclosed = || FileError::new(&span(rest.len()), msg!("format-quote-unclosed"));
            quoted(rest, first).ok_or_else(unclosed)?
        } else {
            let cause = || msg!("format-stray-character", found = first.escape_debug().to_string());
            let stray = || {
                FileError::new(&span(first.len_utf8()), cause()).hint(msg!("format-hint-comment"))
            };
            sign(rest).ok_or_else(stray)?
        };
        tokens.push((token, span(length)));
        if tokens.len() > MOST_TOKENS {
            return Err(FileError::new(&span(length), msg!("format-line-too-long")));
        }
        rest = rest[length..].trim_start_matches(is_space);
    }
    let code = line.text[..line.text.len() - rest.len()].trim();
    Ok(Lexed { tokens, code, comment: rest.get(1..).unwrap_or("").trim(), indent })
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && word.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !KEYWORDS.contains(&word)
        && word != "until"
}

fn sign(text: &str) -> Option<(Token, usize)> {
    let spellings = SIGNS.iter().flat_map(|&(sign, all)| all.iter().map(move |&one| (sign, one)));
    let mut spellings = spellings.chain(PLAIN_SIGNS.map(|sign| (sign, sign)));
    let (sign, spelling) = spellings.find(|(_, spelling)| text.starts_with(spelling))?;
    Some((Token::Sign(sign), spelling.len()))
}

fn quoted(text: &str, open: char) -> Option<(Token, usize)> {
    let close = match open {
        '“' => '”',
        '‘' => '’',
        same => same,
    };
    let inside = &text[open.len_utf8()..];
    let mut is_escaped = false;
    let end = inside.find(|c| {
        let closes = c == close && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })?;
    Some((Token::Text(inside[..end].into()), open.len_utf8() + end + close.len_utf8()))
}

/// In a tight list, as in `in 100,500`, a comma parts numbers unless a zero follows it.
fn number(text: &str, is_tight_list: bool) -> Option<(Token, usize)> {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    let may_group = end <= 3 && !text.starts_with('0');
    let comma = if is_tight_list { ",0" } else { "," };
    let separator = |at: usize| {
        let first = text[at..].chars().next()?;
        (text[at..].starts_with(comma) || first == '_' || is_space(first))
            .then_some(first.len_utf8())
    };
    while may_group && let Some(width) = separator(end).filter(|width| digits(end + width) == 3) {
        end += width + 3;
    }
    let mut places = if text[end..].starts_with('.') { digits(end + 1) as i32 } else { 0 };
    end += if places > 0 { places as usize + 1 } else { 0 };
    let mut units: i128 = text[..end].replace(|c: char| !c.is_ascii_digit(), "").parse().ok()?;
    if text[end..].starts_with(['e', 'E']) {
        let start = end + 1 + usize::from(text[end + 1..].starts_with(['-', '+']));
        if digits(start) > 0 {
            let power: i8 = text[end + 1..start + digits(start)].parse().ok()?;
            (places, end) = (places - i32::from(power), start + digits(start));
        }
    }
    if places < 0 {
        units = units.checked_mul(10i128.checked_pow(places.unsigned_abs())?)?;
    }
    (places <= 18).then_some((Token::Number(units, places.max(0) as u8), end))
}

/// What quoted text stands for, where it is not a pattern.
pub fn unescaped(text: &str) -> String {
    text.replace("\\\"", "\"").replace("\\'", "'").replace("\\\\", "\\")
}
