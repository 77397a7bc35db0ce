//! Samples read by a layout, into a column of words for each of its values.

use super::layout::{Count, Field, Id, Item, Times};

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub width: usize,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, width: text.split_ascii_whitespace().count() }
    }

    pub fn all(sample: &'a str) -> Vec<Self> {
        sample.lines().map(|line| Self::new(line.trim())).filter(|line| line.width > 0).collect()
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split_ascii_whitespace()
    }

    pub fn is(self, other: &str) -> bool {
        self.words().eq(other.split_ascii_whitespace())
    }
}

/// The word as an integer, if it is written as integers are: `007` is text.
pub fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_plain = word == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    word.parse().ok().filter(|_| is_plain)
}

/// Whether the text is made of numbers of any kind and length.
pub fn is_numeric(text: &str) -> bool {
    text.split_ascii_whitespace().all(|word| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        digits.starts_with(|first: char| first.is_ascii_digit())
            && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    })
}

/// A place in one sample, with the integers that were read on the way.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub lines: &'a [Line<'a>],
    known: Vec<Option<i64>>,
    /// Of the innermost repetition, from 0.
    round: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(lines: &'a [Line<'a>]) -> Self {
        Self { lines, known: Vec::new(), round: 0 }
    }

    pub fn known(&self, id: Id) -> Option<i64> {
        *self.known.get(id)?
    }

    pub fn count(&self, count: Count) -> Option<usize> {
        if count == Count::Row { Some(self.round + 1) } else { count.value(|id| self.known(id)) }
    }

    /// The lines that a repetition of single lines would take.
    pub fn span(&self, times: &Times) -> Option<&'a [Line<'a>]> {
        self.lines.get(
            ..match times {
                Times::Count(count) => self.count(*count)?,
                Times::Until(last) => self.lines.iter().position(|line| line.is(last))?,
                Times::UntilEnd => self.lines.len(),
            },
        )
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub word: &'a str,
    /// Its place among all the words that were read.
    pub order: u32,
    /// Cells of one array, one grid or one run of a repetition have the same.
    pub group: u32,
}

#[derive(Default)]
pub struct Table<'a> {
    pub columns: Vec<Vec<Cell<'a>>>,
    /// Each run of a repetition, and how many times it went round.
    pub runs: Vec<(Id, usize)>,
    pub words: u32,
    groups: u32,
}

impl<'a> Table<'a> {
    /// Whether the layout reads exactly these lines.
    pub fn add(&mut self, layout: &[Item], lines: &'a [Line<'a>]) -> bool {
        let mut cursor = Cursor::new(lines);
        layout.iter().all(|item| self.read(item, &mut cursor).is_some()) && cursor.lines.is_empty()
    }

    pub fn read(&mut self, item: &Item, cursor: &mut Cursor<'a>) -> Option<()> {
        self.groups += 1;
        self.item(item, cursor, self.groups)
    }

    fn item(&mut self, item: &Item, cursor: &mut Cursor<'a>, group: u32) -> Option<()> {
        match item {
            Item::Line(fields) => match fields[..] {
                [Field::Array(_, count)] if cursor.count(count) == Some(0) => Some(()),
                _ => self.line(fields, cursor.lines.split_off_first()?.text, cursor, group),
            },
            Item::Choice(choices) => {
                let (first, rest) = split_word(cursor.lines.split_off_first()?.text)?;
                let (_, fields) = choices.iter().find(|(word, _)| word == first)?;
                self.line(fields, rest, cursor, group)
            }
            Item::Repeat(id, times, body) => {
                let mut round = 0;
                while !is_over(times, round, cursor)? {
                    let before = cursor.lines.len();
                    cursor.round = round;
                    match &body[..] {
                        [row] => self.item(row, cursor, group)?,
                        _ => body.iter().try_for_each(|item| self.read(item, cursor))?,
                    }
                    (cursor.lines.len() < before).then_some(())?;
                    round += 1;
                }
                self.runs.push((*id, round));
                Some(())
            }
        }
    }

    fn line(
        &mut self,
        fields: &[Field],
        mut rest: &'a str,
        cursor: &mut Cursor<'a>,
        group: u32,
    ) -> Option<()> {
        for &field in fields {
            let id = field.id();
            let words = if let Field::Array(_, count) = field { cursor.count(count)? } else { 1 };
            self.columns.resize_with(self.columns.len().max(id + 1), Vec::new);
            // An array that shares a row with its count stands alone; a grid's rows go together.
            self.groups += 1;
            let is_alone = matches!(field, Field::Array(..)) && fields.len() > 1;
            let group = if is_alone { self.groups } else { group };
            for _ in 0..words {
                let word;
                (word, rest) = match field {
                    Field::Rest(_) => (rest, ""),
                    _ => split_word(rest)?,
                };
                match field {
                    Field::Value(_) => {
                        cursor.known.resize(cursor.known.len().max(id + 1), None);
                        cursor.known[id] = integer(word);
                    }
                    Field::Chars(_, count) if cursor.count(count)? != word.chars().count() => {
                        return None;
                    }
                    _ => {}
                }
                self.words += 1;
                self.columns[id].push(Cell { word, order: self.words, group });
            }
        }
        rest.is_empty().then_some(())
    }
}

fn is_over(times: &Times, round: usize, cursor: &mut Cursor) -> Option<bool> {
    Some(match times {
        Times::Count(count) => round == cursor.count(*count)?,
        Times::Until(last) if cursor.lines.first()?.is(last) => {
            cursor.lines.split_off_first().is_some()
        }
        Times::Until(_) => false,
        Times::UntilEnd => cursor.lines.is_empty(),
    })
}

fn split_word(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = text.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((text, ""));
    (!word.is_empty()).then(|| (word, rest.trim_ascii_start()))
}
