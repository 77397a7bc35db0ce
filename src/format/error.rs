//! What is wrong with a problem file, or with an input.

use std::ops::Range;

use crate::message::{Message, msg};

/// Bytes of a text, on character boundaries.
pub type Span = Range<usize>;

/// A fault in a problem file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub span: Span,
    pub cause: Message,
    /// The likely fix.
    pub hint: Option<Message>,
}

impl FileError {
    pub(super) fn new(span: &Span, cause: Message) -> Self {
        Self { span: span.clone(), cause, hint: None }
    }

    pub(super) fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(super) fn or_hint(self, hint: Message) -> Self {
        Self { hint: self.hint.or(Some(hint)), ..self }
    }

    /// Suggests the one of `known` that `word` may be a slip for, if there is one.
    pub(super) fn suggest<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let word = word.to_lowercase();
        let distance = |other: &str| match other.to_lowercase() {
            other if other == word => 0,
            other if other.starts_with(&word) || word.starts_with(&other) => 1,
            other => strsim::damerau_levenshtein(&word, &other),
        };
        let nearest = known.into_iter().min_by_key(|other| distance(other));
        match nearest.filter(|other| {
            distance(other) <= word.chars().count().div_ceil(3).min(word.len().saturating_sub(1))
        }) {
            Some(name) => self.hint(msg!("format-hint-nearest", name)),
            None => self,
        }
    }
}

/// Why a text is not a legal input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// In the input.
    pub span: Span,
    pub cause: Message,
    /// The limit that it breaks, in the problem file.
    pub limit: Option<Span>,
    /// The likely fix.
    pub hint: Option<Message>,
}

impl InputError {
    pub(super) fn new(span: Span, cause: Message) -> Self {
        Self { span, cause, limit: None, hint: None }
    }

    pub(super) fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

/// The start of a user's text, short enough to quote.
pub(super) fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    let shown = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}
