//! A layout before it has names: what the search builds, and the reader follows.

/// A value, an array or a repetition, numbered in the order of the layout.
pub type Id = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Line(Vec<Field>),
    /// One of several lines, each told by its first word.
    Choice(Vec<(String, Vec<Field>)>),
    Repeat(Id, Times, Vec<Item>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Value(Id),
    Array(Id, Count),
    /// A word of this many characters.
    Chars(Id, Count),
    /// The rest of the line, as text.
    Rest(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Times {
    Count(Count),
    Until(String),
    UntilEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Fixed(usize),
    /// The number of its row, from 1, as in a triangle.
    Row,
    /// A formula of one value, which is then named twice, or of two.
    Of(Formula, Id, Id),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formula {
    Same,
    Plus(i64),
    Double,
    Pairs,
    /// 2ⁿ, less this.
    Power(i64),
    Sum,
    Product,
}

impl Field {
    pub fn id(self) -> Id {
        let (Self::Value(id) | Self::Array(id, _) | Self::Chars(id, _) | Self::Rest(id)) = self;
        id
    }

    pub fn count(self) -> Option<Count> {
        match self {
            Self::Array(_, count) | Self::Chars(_, count) => Some(count),
            Self::Value(_) | Self::Rest(_) => None,
        }
    }
}

impl Item {
    /// Every count in it, at any depth.
    pub fn counts(&self) -> Vec<Count> {
        match self {
            Self::Line(fields) => fields.iter().filter_map(|field| field.count()).collect(),
            Self::Choice(_) => Vec::new(),
            Self::Repeat(_, times, body) => {
                times.count().into_iter().chain(body.iter().flat_map(Self::counts)).collect()
            }
        }
    }
}

impl Times {
    pub fn count(&self) -> Option<Count> {
        if let Self::Count(count) = self { Some(*count) } else { None }
    }
}

impl Count {
    pub fn same(id: Id) -> Self {
        Self::Of(Formula::Same, id, id)
    }

    pub fn uses(self, id: Id) -> bool {
        matches!(self, Self::Of(_, a, b) if id == a || id == b)
    }

    /// `known` gives an earlier value, if it is an integer.
    pub fn value(self, known: impl Fn(Id) -> Option<i64>) -> Option<usize> {
        let (formula, a, b) = match self {
            Self::Fixed(count) => return Some(count),
            Self::Row => return None,
            Self::Of(formula, a, b) => (formula, known(a)?, known(b)?),
        };
        let count = match formula {
            _ if a < 0 || b < 0 => None,
            Formula::Same => Some(a),
            Formula::Plus(more) => a.checked_add(more),
            Formula::Double => a.checked_mul(2),
            Formula::Pairs => a.checked_mul(a - 1).map(|twice| twice / 2),
            Formula::Power(less) => (a < 31).then(|| (1 << a) - less),
            Formula::Sum => a.checked_add(b),
            Formula::Product => a.checked_mul(b),
        };
        count?.try_into().ok()
    }

    pub fn spell(self, name: impl Fn(Id) -> String) -> String {
        let (formula, a, b) = match self {
            Self::Fixed(count) => return count.to_string(),
            Self::Row => return "i + 1".into(),
            Self::Of(formula, a, b) => (formula, name(a), name(b)),
        };
        match formula {
            Formula::Same => a,
            Formula::Plus(more) if more < 0 => format!("{a} - {}", -more),
            Formula::Plus(more) => format!("{a} + {more}"),
            Formula::Double => format!("2 * {a}"),
            Formula::Pairs => format!("{a} * ({a} - 1) / 2"),
            Formula::Power(0) => format!("2^{a}"),
            Formula::Power(less) => format!("2^{a} - {less}"),
            Formula::Sum => format!("{a} + {b}"),
            Formula::Product => format!("{a} * {b}"),
        }
    }
}
