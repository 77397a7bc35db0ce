//! The items of one case in canonical text, without the quotes and comments around them.

use super::lines::{Line, classify};
use super::{Dialect, Kind, Lexer, ParseError, ReadErrorKind, Span, Stated, Token, answers};
use crate::message::msg;

/// A number that a case needs.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// The key of its name in messages.
    pub name: &'static str,
    pub most: u64,
}

impl Item {
    /// The value of `token` as this item.
    #[inline]
    pub fn value(self, token: Token, lexer: &Lexer) -> Result<u64, ParseError> {
        match token.kind {
            Kind::Number(value) if value <= self.most => Ok(value),
            _ => Err(self.refuse(token, *lexer)),
        }
    }

    #[cold]
    fn refuse(self, token: Token, lexer: Lexer) -> ParseError {
        let (item, found) = (msg!(self.name), ParseError::quote(lexer, token.span));
        let (kind, cause) = match token.kind {
            Kind::Number(_) => (ReadErrorKind::TooLarge, msg!("read-too-large", most = self.most)),
            Kind::OddNumber if found.starts_with('-') => {
                (ReadErrorKind::Invalid, msg!("read-negative"))
            }
            Kind::OddNumber => (ReadErrorKind::Invalid, msg!("read-not-whole")),
            _ => (ReadErrorKind::Syntax, msg!("read-expected")),
        };
        ParseError::at(token.span, kind, cause.with("item", item).with("found", found))
    }
}

/// A place in a case's data. Like a lexer, it is copied to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Data<'a> {
    lexer: Lexer<'a>,
    depth: u8,
    dialect: &'static Dialect,
    last: Span,
}

impl<'a> Data<'a> {
    pub(super) fn new(lexer: Lexer<'a>, depth: u8, dialect: &'static Dialect) -> Self {
        Self { lexer, depth, dialect, last: Span::default() }
    }

    pub fn lexer(self) -> Lexer<'a> {
        self.lexer
    }

    /// The place of the latest item.
    pub fn last(self) -> Span {
        self.last
    }

    #[inline(always)]
    pub fn next_on_line(&mut self) -> Option<Token> {
        if let Some((value, span)) = self.lexer.plain_number() {
            self.last = span;
            return Some(Token { kind: Kind::Number(value.into()), span, depth: self.depth });
        }
        self.any_next_on_line()
    }

    fn any_next_on_line(&mut self) -> Option<Token> {
        let mut ahead = self.lexer;
        loop {
            let token = ahead.next()?;
            if token.kind == Kind::Break || token.depth != self.depth {
                return None;
            }
            if !self.dialect.is_noise(token) {
                (self.lexer, self.last) = (ahead, token.span);
                return Some(token);
            }
        }
    }

    /// Moves to the next line of data, if one follows before any title or answer.
    pub fn next_line(&mut self) -> bool {
        // Two numbers, or a number and a letter, start a line that is entered whatever follows.
        if let Some(line) = self.lexer.after_plain_break()
            && let mut ahead = line
            && ahead.plain_number().is_some()
            && let [b' ', next, after, ..] = *ahead.rest().as_bytes()
            && (next.is_ascii_digit()
                || after <= b' ' && self.dialect.letters.bytes().any(|letter| letter == next))
        {
            self.lexer = line;
            return true;
        }
        let Some((Line::Data(start) | Line::NumberedTitle(start), _)) = self.following_line()
        else {
            return false;
        };
        self.lexer = start;
        true
    }

    /// The next line that is neither blank nor a comment on this case, and its start.
    fn following_line(self) -> Option<(Line<'a>, Lexer<'a>)> {
        let mut lexer = self.lexer;
        loop {
            lexer.skip_line();
            match classify(lexer, self.dialect) {
                _ if lexer.rest().is_empty() => return None,
                (Line::Blank, _) => {}
                (_, depth) if depth > self.depth => {}
                (line, depth) => return (depth == self.depth).then_some((line, lexer)),
            }
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Token> {
        self.next_on_line().or_else(|| self.next_line().then(|| self.next_on_line())?)
    }

    /// The next item, on whichever line it stands.
    #[inline]
    pub fn number(&mut self, item: Item) -> Result<u64, ParseError> {
        match self.next() {
            Some(token) => item.value(token, &self.lexer),
            None => Err(self.stops_before(item)),
        }
    }

    /// Reads up to `most` items of this line, which may have 32 bits, and gives how many it read.
    pub fn read_line(
        &mut self,
        item: Item,
        most: usize,
        into: &mut Vec<u32>,
    ) -> Result<usize, ParseError> {
        for read in 0..most {
            let Some(token) = self.next_on_line() else { return Ok(read) };
            into.push(item.value(token, &self.lexer)? as u32);
        }
        Ok(most)
    }

    #[cold]
    pub fn stops_before(self, item: Item) -> ParseError {
        if let Some((Line::Title, mut line)) = self.following_line()
            && let Some(word) = line.next_on_line()
        {
            return item.refuse(word, line);
        }
        let cause = msg!("read-stops-early", item = msg!(item.name));
        ParseError::miscount(self.last, cause)
    }

    /// The items left on this line.
    pub fn line(mut self) -> impl Iterator<Item = Token> {
        std::iter::from_fn(move || self.next_on_line())
    }

    /// The numbers that come next on this line.
    pub fn numbers(self) -> impl Iterator<Item = Token> {
        self.line().take_while(|token| token.is_numeric())
    }

    /// The number that is all of this line.
    pub fn lone_number(self) -> Option<Token> {
        let mut line = self.line();
        line.next().filter(|token| token.is_numeric() && line.next().is_none())
    }

    /// The place of the item that comes after `skipped` others.
    pub fn place(mut self, skipped: usize) -> Span {
        for _ in 0..=skipped {
            self.next();
        }
        self.last
    }

    /// Checks that no data is left on a case's last line, and gives the answer stated there.
    pub(super) fn finish(self) -> Result<Option<Stated>, ParseError> {
        let is_item = |token: &Token| {
            token.is_numeric() || token.kind == Kind::Word && token.span.end == token.span.start + 1
        };
        let stated = answers::statement(self.lexer).and_then(|statement| statement.stated);
        let starts_with_item = self.line().next().filter(is_item);
        let unlabelled = self.line().find(|token| token.is_numeric() && stated.is_none());
        if let Some(extra) = starts_with_item.or(unlabelled) {
            return Err(ParseError::left_over(self.lexer, extra.span));
        }
        let mut comment = self.lexer.line().filter(|token| token.depth > self.depth);
        let lone = comment.next().filter(|_| comment.next().is_none());
        Ok(stated.or_else(|| Stated::of(lone?, false)))
    }
}
