//! Words that know their place, and the numbers that they spell.

use crate::format::error::{Span, excerpt};
use crate::format::is_space;
use crate::message::{Message, msg};

#[derive(Clone)]
pub struct Word<'a> {
    pub text: &'a str,
    pub span: Span,
}

pub struct Line<'a> {
    pub words: Vec<Word<'a>>,
    /// As written. Its text is empty for a row of arguments, whose words are whole values.
    pub whole: Word<'a>,
}

impl<'a> Line<'a> {
    /// `start` is where `text` stands in the input.
    pub fn split(text: &'a str, start: usize) -> Self {
        let word = |word: &'a str| {
            let start = start + (word.as_ptr().addr() - text.as_ptr().addr());
            Word { text: word, span: start..start + word.len() }
        };
        Self {
            words: text.split(is_space).filter(|word| !word.is_empty()).map(word).collect(),
            whole: word(text),
        }
    }

    /// All that follows so many words and one space.
    pub fn after(&self, words: usize) -> Word<'a> {
        let Word { text, span } = &self.whole;
        if text.is_empty() {
            return self.words.get(words).unwrap_or(&self.whole).clone();
        }
        let rest = match words.checked_sub(1) {
            Some(last) => {
                text[self.words[last].span.end - span.start..].strip_prefix(is_space).unwrap_or("")
            }
            None => text.trim_start_matches('\u{feff}'),
        };
        Word { text: rest, span: span.end - rest.len()..span.end }
    }

    /// Where a missing value would be.
    pub fn end(&self) -> Span {
        self.words.last().unwrap_or(&self.whole).span.clone()
    }
}

pub fn first_line(text: &str) -> Span {
    let rest = text.trim_start_matches(is_space);
    let start = text.len() - rest.len();
    start..start + rest.lines().next().unwrap_or("").len()
}

/// In units of the last of so many decimal places.
pub fn parse_number(word: &str, places: u8) -> Result<i64, Message> {
    let unsigned = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    let found = || excerpt(word);
    if digits().next().is_none()
        || !digits().all(|digit| digit.is_ascii_digit())
        || places == 0 && whole != unsigned
    {
        return Err(if places == 0 {
            msg!("format-not-integer", found = found())
        } else {
            msg!("format-not-number", found = found())
        });
    } else if whole.len() > 1 && whole.starts_with('0') {
        return Err(msg!("format-leading-zero", found = found()));
    } else if fraction.trim_end_matches('0').len() > places.into() {
        return Err(msg!("format-too-many-places", found = found(), most = u32::from(places)));
    }
    let sign = if word.starts_with(['-', '−']) { -1 } else { 1 };
    let mut digits =
        digits().chain(std::iter::repeat(b'0')).take(whole.len() + usize::from(places));
    let units = digits.try_fold(0i64, |units, digit| {
        units.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'))
    });
    units.ok_or_else(|| msg!("format-value-too-large", found = found()))
}
