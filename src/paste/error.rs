//! Why an input was refused, and where.

use std::error::Error;
use std::ops::Range;

use super::ParseError;
use crate::message::{Lang, Message, displays_in_english, msg};

/// The sort of fault in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// There is nothing but white space.
    Empty,
    /// The bytes are not plain text in any known encoding.
    NotText,
    /// There is text, but no case in it.
    NoGame,
    /// Something stands where it cannot.
    Syntax,
    /// There are more or fewer items than announced, or a part is missing.
    Count,
    /// A value has no meaning in the problem, such as an apple off the board.
    Invalid,
    /// The input, or a number in it, is past banrye's limits.
    TooLarge,
    /// The case is beyond the official limits, and only official ones were asked for.
    BeyondLimits,
    /// There are several cases, and one was asked for.
    SeveralGames,
}

/// Why an input was refused. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    kind: ReadErrorKind,
    cause: Message,
    pub(crate) hints: Vec<Message>,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

/// The faulty line, or the part of a long one that is near the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub mark: Range<usize>,
}

impl ReadError {
    pub(super) fn new(error: ParseError, text: &str) -> Self {
        let error = *error.0;
        let excerpt = error.span.map(|span| Box::new(Excerpt::new(text, span.start..span.end)));
        Self { kind: error.kind, cause: error.cause, hints: error.hints, excerpt }
    }

    /// About these bytes of a text.
    pub(crate) fn at(
        text: &str,
        span: Range<usize>,
        cause: Message,
        hints: impl IntoIterator<Item = Message>,
    ) -> Self {
        let (hints, excerpt) = (hints.into_iter().collect(), Excerpt::new(text, span));
        Self { kind: ReadErrorKind::Invalid, cause, hints, excerpt: Some(excerpt.into()) }
    }

    pub(crate) fn whole(kind: ReadErrorKind, cause: Message) -> Self {
        Self::new(ParseError::new(kind, cause), "")
    }

    /// The sort of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The faulty line, from 1. None if the fault is in the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The fault's place on its line, in visible characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    /// The line and the cause, as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        on_line(self.line(), &self.cause).render(lang)
    }

    /// The likely fixes, as sentences.
    pub fn hints(&self, lang: Lang) -> Vec<String> {
        self.hints.iter().map(|hint| hint.render(lang)).collect()
    }
}

pub(super) fn on_line(line: Option<usize>, cause: &Message) -> Message {
    line.map_or(cause.clone(), |line| msg!("read-on-line", line, cause = cause.clone()))
}

displays_in_english!(ReadError);

impl Error for ReadError {}

impl Excerpt {
    pub fn new(text: &str, span: Range<usize>) -> Self {
        /// In bytes.
        const WIDTH: usize = 90;
        // A fault at the very end is shown on the last line that holds anything.
        let start = text.floor_char_boundary(span.start.min(text.trim_end().len()));
        let end = text.ceil_char_boundary(span.end.max(start));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let at = (start - line_start).min(line.len());
        let from = line.floor_char_boundary(
            at.saturating_sub(WIDTH / 2).min(line.len().saturating_sub(WIDTH)),
        );
        let to = line.ceil_char_boundary(from + WIDTH);
        let cut = |is_cut| if is_cut { "..." } else { "" };
        let (before, after) = (cut(from > 0), cut(to < line.len()));
        let shown = |at: usize| before.len() + at.min(to) - from;
        Self {
            line: 1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..line_start]).count(),
            column: 1 + line[..at].chars().count(),
            text: format!("{before}{}{after}", &line[from..to]),
            mark: shown(at)..shown(end - line_start),
        }
    }
}
