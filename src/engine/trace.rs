//! What a program did on one case, step by step.

use std::borrow::Cow;
use std::fmt::{self, Display};

#[derive(Debug)]
pub struct Trace {
    pub source: String,
    /// The first and the last of a long run, and the ends of its first and last passes.
    pub steps: Vec<TraceStep>,
    /// How many steps the run took.
    pub length: usize,
    /// Whether it was still going after those.
    pub was_stopped: bool,
    /// The line of the main loop, or of the function that recurses.
    pub main_line: Option<u32>,
    /// How many passes that made.
    pub passes: usize,
    /// The number of a pass, and its last step's place in `steps`. Pass 0 is the start, and the
    /// one after the last is the end.
    pub rows: Vec<(usize, usize)>,
    /// What it had printed by its last step. Empty where that was not looked at.
    pub output: String,
}

#[derive(Debug)]
pub struct TraceStep {
    /// From 1.
    pub number: usize,
    pub line: u32,
    /// Whether the line has just run, and is not about to.
    pub is_after: bool,
    pub values: Variables,
    /// How many bytes of the output were out by then, where that is known.
    pub printed: Option<usize>,
}

/// Each one's name and value.
pub type Variables = Vec<(String, Datum)>;

/// A variable's value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Datum {
    Word(String),
    /// `kind` is `[` for an array, `<` for a queue, `(`, `{`, or `:` for a key and its value.
    /// Only the first `items` of `length` are known.
    Group {
        kind: char,
        length: usize,
        items: Vec<Datum>,
    },
}

impl Datum {
    pub fn pair(items: [Self; 2]) -> Self {
        Self::Group { kind: '(', length: 2, items: items.into() }
    }

    /// The known items of a group that has an order, or the letters of a string.
    pub fn items(&self) -> Option<Cow<'_, [Self]>> {
        match self {
            Self::Group { kind: '{' | ':', .. } => None,
            Self::Group { items, .. } => Some(items.into()),
            Self::Word(word) => {
                let letters = word.strip_prefix('\'')?.strip_suffix('\'')?.chars();
                Some(letters.map(|letter| Self::Word(format!("'{letter}'"))).collect())
            }
        }
    }

    /// With the items that are not known.
    pub fn length(&self) -> usize {
        match self {
            Self::Group { length, .. } => *length,
            Self::Word(_) => self.items().map_or(0, |letters| letters.len()),
        }
    }

    /// The cells, if it is an array of arrays of words, or of strings of one length.
    pub fn grid(&self) -> Option<Vec<Vec<String>>> {
        let Self::Group { kind: '[', items, .. } = self else { return None };
        let letters = |word: &str| {
            let text = word.strip_prefix('\'')?.strip_suffix('\'')?;
            Some(text.chars().map(String::from).collect())
        };
        let cell = |it: &Self| if let Self::Word(word) = it { Some(word.clone()) } else { None };
        let row = |it: &Self| match it {
            Self::Word(word) => letters(word),
            Self::Group { kind: '[', items, .. } => items.iter().map(cell).collect(),
            Self::Group { .. } => None,
        };
        let rows: Vec<Vec<_>> = items.iter().map(row).collect::<Option<_>>()?;
        let width = rows.first()?.len();
        (rows.len() > 1 && width > 1 && rows.iter().all(|row| row.len() == width)).then_some(rows)
    }

    /// The members, if it is a set of pairs that could be cells of a small grid.
    pub fn cells(&self) -> Option<Vec<(usize, usize)>> {
        let Self::Group { kind: '{', length, items } = self else { return None };
        let index = |it: &Self| it.to_string().parse().ok().filter(|&index| index < 24);
        let cell = |it: &Self| match &it.items()?[..] {
            [row, column] => index(row).zip(index(column)),
            _ => None,
        };
        items.iter().map(cell).collect::<Option<_>>().filter(|_| items.len() == *length)
    }
}

impl Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, length, items) = match self {
            Self::Word(word) => return f.write_str(word),
            Self::Group { kind, length, items } => (kind, *length, items),
        };
        let (open, gap, close) = match kind {
            ':' => ("", ": ", ""),
            '(' => ("(", ", ", ")"),
            '{' => ("{", ", ", "}"),
            _ => ("[", ", ", "]"),
        };
        let more = (items.len() < length).then(|| "...".to_owned());
        let items: Vec<_> = items.iter().map(Self::to_string).chain(more).collect();
        write!(f, "{open}{}{close}", items.join(gap))
    }
}
