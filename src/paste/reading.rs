//! From bytes to cases with their warnings: the part of reading that every problem shares.

use super::error::on_line;
use super::{Found, Note, ParseError, ReadError, ReadErrorKind, look_alikes};
use crate::message::{Lang, Message, displays_in_english, msg};

pub const MAX_BYTES: usize = 256 << 20;

/// A case that can be found in text.
pub trait Readable: Sized {
    /// Every case in the text, in order, never none.
    fn find(text: &str) -> Result<Vec<Found<Self>>, ParseError>;

    /// What a stated answer should be.
    fn true_answer(&self) -> u64;
}

/// One case of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<P> {
    /// The case.
    pub puzzle: P,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The answer that the input gives for it, right or not.
    pub stated_answer: Option<u64>,
    /// What the user should know about it.
    pub warnings: Vec<Warning>,
}

impl<P> Reading<P> {
    pub(crate) fn new(puzzle: P) -> Self {
        Self { puzzle, line: 1, stated_answer: None, warnings: Vec::new() }
    }

    pub(crate) fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Reading<Q> {
        let Self { puzzle, line, stated_answer, warnings } = self;
        Reading { puzzle: convert(puzzle), line, stated_answer, warnings }
    }
}

/// The sort of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// The official problem never gives such a case.
    BeyondLimits,
    /// Something was read as what it must mean, such as `R` for `D`.
    Respelt,
    /// The input states an answer that is not the right one.
    AnswerDiffers,
}

/// Something odd about a case that could still be read. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    line: usize,
    cause: Message,
}

impl Warning {
    /// The sort of warning.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The first line that it applies to, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The line and the cause, as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        let cause = match self.kind {
            WarningKind::BeyondLimits => beyond_limits(&self.cause),
            _ => self.cause.clone(),
        };
        on_line(Some(self.line), &cause).render(lang)
    }
}

displays_in_english!(Warning);

fn beyond_limits(cause: &Message) -> Message {
    msg!("read-beyond-limits", cause = cause.clone())
}

/// Whose limits a case must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Banrye,
    Official,
}

/// Every case in `bytes`, never none.
pub fn read<P: Readable>(bytes: &[u8], limits: Strictness) -> Result<Vec<Reading<P>>, ReadError> {
    with_cases(bytes, |cases, text| {
        let mut lines = LineCounter { text: text.as_bytes(), at: 0, line: 1 };
        cases.into_iter().map(|case| reading(case, limits, &mut lines)).collect()
    })
}

/// The only case in `bytes`.
pub fn read_one<P: Readable>(bytes: &[u8]) -> Result<P, ReadError> {
    with_cases(bytes, |mut cases: Vec<Found<P>>, _| match cases.get(1) {
        Some(second) => Err(ParseError::at(
            second.start,
            ReadErrorKind::SeveralGames,
            msg!("read-several-games"),
        )),
        None => Ok(cases.remove(0).puzzle),
    })
}

fn with_cases<P: Readable, T>(
    bytes: &[u8],
    then: impl FnOnce(Vec<Found<P>>, &str) -> Result<T, ParseError>,
) -> Result<T, ReadError> {
    let refuse = |kind, cause| Err(ReadError::whole(kind, cause));
    if bytes.len() > MAX_BYTES {
        return refuse(ReadErrorKind::TooLarge, msg!("read-too-long", most = MAX_BYTES >> 20));
    }
    let Some(text) = look_alikes::text(bytes).filter(|text| !text.starts_with("{\\rtf")) else {
        return refuse(ReadErrorKind::NotText, msg!("read-not-text"));
    };
    if text.trim_start().is_empty() {
        return refuse(ReadErrorKind::Empty, msg!("read-empty"));
    }
    let result = P::find(&text).and_then(|cases| then(cases, &text));
    result.map_err(|error| ReadError::new(error, &text))
}

fn reading<P: Readable>(
    Found { puzzle, start, mut notes, stated }: Found<P>,
    limits: Strictness,
    lines: &mut LineCounter,
) -> Result<Reading<P>, ParseError> {
    notes.sort_by_key(|note| note.span.start);
    let beyond = notes.iter().find(|note| note.kind == WarningKind::BeyondLimits);
    if limits == Strictness::Official
        && let Some(note) = beyond
    {
        let cause = beyond_limits(&note.cause);
        let error = ParseError::at(note.span, ReadErrorKind::BeyondLimits, cause);
        return Err(error.hint(msg!("read-hint-beyond-limits")));
    }
    if let Some(stated) = stated
        && let answer = puzzle.true_answer()
        && answer != stated.value
    {
        let cause = msg!("read-answer-differs", stated = stated.value, answer);
        notes.push(Note { kind: WarningKind::AnswerDiffers, span: stated.span, cause });
    }
    let line = lines.line_of(start.start);
    let warning =
        |Note { kind, span, cause }| Warning { kind, line: lines.line_of(span.start), cause };
    let warnings = notes.into_iter().map(warning).collect();
    Ok(Reading { puzzle, line, stated_answer: stated.map(|stated| stated.value), warnings })
}

/// Counts from the place last asked about, so that many cases cost one pass.
struct LineCounter<'a> {
    text: &'a [u8],
    at: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn line_of(&mut self, at: usize) -> usize {
        let between = &self.text[at.min(self.at)..at.max(self.at)];
        let breaks = memchr::memchr_iter(b'\n', between).count();
        self.line = if at < self.at { self.line - breaks } else { self.line + breaks };
        self.at = at;
        self.line
    }
}
