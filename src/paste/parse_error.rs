//! What a problem's reader hands back. Places are still spans, not yet lines.

use super::{Lexer, ReadErrorKind, Span, Stated, WarningKind};
use crate::message::{Message, msg};

/// Keeps the memory for a file of tiny cases in proportion.
pub const MAX_CASES: usize = 1_000_000;

/// A case, and what was noticed about it.
#[derive(Debug)]
pub struct Found<P> {
    pub puzzle: P,
    pub start: Span,
    pub notes: Vec<Note>,
    pub stated: Option<Stated>,
}

impl<P> Found<P> {
    pub fn add_to(self, cases: &mut Vec<Self>) -> Result<(), ParseError> {
        if cases.len() == MAX_CASES {
            let cause = msg!("read-too-many-games", most = MAX_CASES);
            return Err(ParseError::at(self.start, ReadErrorKind::TooLarge, cause));
        }
        cases.push(self);
        Ok(())
    }
}

/// A warning to be.
#[derive(Debug)]
pub struct Note {
    pub kind: WarningKind,
    pub span: Span,
    pub cause: Message,
}

impl Note {
    pub fn beyond_limits(span: Span, cause: Message) -> Self {
        Self { kind: WarningKind::BeyondLimits, span, cause }
    }
}

/// An error to be. Boxed, since every number read returns room for one.
#[derive(Debug)]
pub struct ParseError(pub(super) Box<Details>);

#[derive(Debug)]
pub(super) struct Details {
    pub kind: ReadErrorKind,
    pub span: Option<Span>,
    pub cause: Message,
    pub hints: Vec<Message>,
}

impl ParseError {
    /// About the input as a whole.
    pub fn new(kind: ReadErrorKind, cause: Message) -> Self {
        Self(Box::new(Details { kind, span: None, cause, hints: Vec::new() }))
    }

    pub fn at(span: Span, kind: ReadErrorKind, cause: Message) -> Self {
        let mut error = Self::new(kind, cause);
        error.0.span = Some(span);
        error
    }

    /// There are more or fewer items than announced, or a part is missing.
    pub fn miscount(span: Span, cause: Message) -> Self {
        Self::at(span, ReadErrorKind::Count, cause)
    }

    pub fn no_case() -> Self {
        Self::new(ReadErrorKind::NoGame, msg!("read-no-game"))
    }

    pub fn left_over(lexer: Lexer, span: Span) -> Self {
        let found = Self::quote(lexer, span);
        Self::miscount(span, msg!("read-left-over", found = &found))
            .hint(msg!("read-hint-left-over"))
    }

    /// Adds the likely fix.
    pub fn hint(mut self, hint: Message) -> Self {
        self.0.hints.push(hint);
        self
    }

    /// Adds a fix if there is none yet, and the text's shape is what is wrong.
    pub fn or_hint(self, form: Message) -> Self {
        if self.0.hints.is_empty() && self.is_about_shape() { self.hint(form) } else { self }
    }

    pub fn is_about_shape(&self) -> bool {
        matches!(self.0.kind, ReadErrorKind::NoGame | ReadErrorKind::Syntax | ReadErrorKind::Count)
    }

    /// The user's text, short enough for a sentence.
    pub fn quote(lexer: Lexer, span: Span) -> String {
        const LONGEST: usize = 30;
        let text = lexer.text_of(span);
        match text.char_indices().nth(LONGEST) {
            Some((cut, _)) => format!("{}...", &text[..cut]),
            None => text.to_owned(),
        }
    }
}
