//! The values in a paste, as sites and languages write them: `n = 3, [[1, 2]]`, `solution('a', {1})`.

use std::borrow::Cow;

use super::Read;
use super::words::Word;
use crate::format::error::{InputError, Span, excerpt};
use crate::format::is_space;
use crate::message::msg;

/// A list of all the arguments holds lists of lists.
const MOST_NESTING: usize = 3;

pub struct Literal<'a> {
    pub value: Shape<'a>,
    pub span: Span,
}

pub enum Shape<'a> {
    /// A number or a truth.
    Bare(&'a str),
    Quoted(Cow<'a, str>),
    List(Vec<Literal<'a>>),
}

impl Literal<'_> {
    pub fn items(&self) -> Read<&[Self]> {
        match &self.value {
            Shape::List(items) => Ok(items),
            _ => Err(InputError::new(self.span.clone(), msg!("format-expected-list"))),
        }
    }

    pub fn word(&self) -> Read<Word<'_>> {
        let span = self.span.clone();
        match &self.value {
            Shape::Bare(text) => Ok(Word { text, span }),
            Shape::Quoted(text) if !text.contains(['\n', '\r']) => Ok(Word { text, span }),
            _ => Err(InputError::new(span, msg!("format-expected-single"))),
        }
    }
}

/// Outside lists, names and punctuation are passed over.
pub fn literals(text: &str) -> Read<Vec<Literal<'_>>> {
    let (mut scanner, mut all) = (Scanner { text, at: 0 }, Vec::new());
    while let Some(first) = scanner.rest().chars().next() {
        let name = scanner.run(|c| c.is_alphanumeric() || c == '_');
        if (first.is_alphabetic() || first == '_')
            && !matches!(name, "true" | "false" | "True" | "False")
        {
            // As in `new int[][]`.
            scanner.at += name.len();
            scanner.at = text.len() - scanner.rest().trim_start_matches("[]").len();
        } else if first.is_alphanumeric()
            || "[{\"'“‘".contains(first)
            || "-−+.".contains(first)
                && scanner.rest()[first.len_utf8()..].starts_with(|c: char| c.is_ascii_digit())
        {
            all.push(scanner.literal(0)?);
        } else {
            scanner.at += first.len_utf8();
        }
    }
    Ok(all)
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn run(&self, keeps: impl Fn(char) -> bool) -> &'a str {
        self.rest().split(|c| !keeps(c)).next().unwrap_or("")
    }

    /// After any space.
    fn eat(&mut self, sign: char) -> bool {
        self.at += self.run(is_space).len();
        let is_there = self.rest().starts_with(sign);
        self.at += if is_there { sign.len_utf8() } else { 0 };
        is_there
    }

    fn unexpected(&self) -> InputError {
        let found = self.run(|c| !is_space(c));
        InputError::new(
            self.at..self.at + found.len(),
            msg!("format-argument-unexpected", found = excerpt(found)),
        )
    }

    fn literal(&mut self, nesting: usize) -> Read<Literal<'a>> {
        self.at += self.run(is_space).len();
        let start = self.at;
        let lists = [('[', ']'), ('{', '}'), ('(', ')')];
        let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
        let value = if let Some((_, close)) =
            lists.into_iter().find(|&(open, _)| nesting < MOST_NESTING && self.eat(open))
        {
            Shape::List(self.list(start, close, nesting)?)
        } else if let Some((_, close)) = quotes.into_iter().find(|&(open, _)| self.eat(open)) {
            Shape::Quoted(self.quoted(start, close)?)
        } else {
            let word = self.run(|c| c.is_alphanumeric() || "-−+.".contains(c));
            if word.is_empty() {
                return Err(self.unexpected());
            }
            self.at += word.len();
            // Java and C mark a `long` so.
            Shape::Bare(word.trim_end_matches('L'))
        };
        Ok(Literal { value, span: start..self.at })
    }

    fn list(&mut self, start: usize, close: char, nesting: usize) -> Read<Vec<Literal<'a>>> {
        let (mut items, mut may_go_on) = (Vec::new(), true);
        while !self.eat(close) {
            if self.rest().is_empty() {
                return Err(InputError::new(
                    start..start + 1,
                    msg!("read-array-unclosed", closer = close),
                )
                .hint(msg!("read-hint-copy-all")));
            } else if !may_go_on {
                return Err(self.unexpected());
            }
            items.push(self.literal(nesting + 1)?);
            may_go_on = self.eat(',');
        }
        Ok(items)
    }

    fn quoted(&mut self, start: usize, close: char) -> Read<Cow<'a, str>> {
        let mut is_escaped = false;
        let end = self.rest().find(|c| {
            let closes = c == close && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            closes
        });
        let end =
            end.ok_or_else(|| InputError::new(start..self.at, msg!("format-quote-unclosed")))?;
        let inside = &self.rest()[..end];
        self.at += end + close.len_utf8();
        if !inside.contains('\\') {
            return Ok(inside.into());
        }
        let json = serde_json::from_str::<String>(&format!("\"{inside}\""));
        Ok(json.unwrap_or_else(|_| crate::format::syntax::unescaped(inside)).into())
    }
}
