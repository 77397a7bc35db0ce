//! A format once it is understood: its names, its repetitions and its limits.
//!
//! ```text
//! N M                 scope 0, one row:  N M
//! A[N]                scope 1, N rows:   A B      (equal counts share a scope)
//! B[N]
//! G[N][M]             scope 2, M rows in each row of scope 1:  G
//! ```

use super::error::Span;
use super::expr::{Expr, Op};
pub use super::expr::{ScopeId, VarId};
use super::interval::{Interval, Stride};
use super::pattern::Pattern;
use crate::problem::Type;

/// The whole input, as a repetition of one row.
pub const ROOT: ScopeId = 0;
/// How deep repetitions and arrays may nest.
pub const MOST_DEPTH: usize = 6;
/// The most values in one input, with text counted by characters.
pub const MOST_VALUES: u64 = 4_200_000;

/// The current row at each depth, counted through the whole input.
pub type At = [usize; MOST_DEPTH + 1];
/// A set of slots: the things that have a range, which are names, positions and totals.
pub type Slots = u128;

#[derive(Debug, Default)]
pub struct Model {
    pub layout: Vec<Item>,
    pub vars: Vec<Var>,
    pub scopes: Vec<Scope>,
    pub rules: Vec<Rule>,
    pub structures: Vec<Structure>,
    pub draws: Vec<Draw>,
    pub totals: Vec<Total>,
    pub patterns: Vec<Pattern>,
    pub limits: Vec<Limit>,
    /// Pairs of names that number things alike, as the ends of an edge do.
    pub edges: Vec<Edges>,
    /// All that each slot can be, in any input. A text's slot is its length.
    pub ranges: Vec<Interval>,
    /// For each name.
    pub strides: Vec<Stride>,
    /// The slots that some rule watches.
    pub watched: Slots,

    /// What each of a function's parameters is made of.
    pub parameters: Vec<Parameter>,
    /// What that function returns.
    pub returns: Option<Type>,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    pub passed: Passed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    /// A name's values, in a list for each repetition around it.
    Var(VarId),
    /// The repetition at this place in the layout, with a list for each row.
    Rows(usize),
    /// The same, with a text for each row.
    Lines(usize),
}

#[derive(Debug)]
pub enum Item {
    /// One of these, as the tag says if there are several.
    Line {
        tag: Option<VarId>,
        choices: Vec<Choice>,
    },
    Repeat {
        name: String,
        scope: ScopeId,
        body: Vec<Item>,
    },
}

/// One form that a line may have.
pub type Choice = Vec<Field>;

#[derive(Debug)]
pub enum Field {
    Literal(String),
    Value(VarId),
    Array(VarId),
}

#[derive(Debug)]
pub struct Scope {
    pub depth: usize,
    /// The repetitions around it, from the outermost to itself, without the root.
    pub path: Vec<ScopeId>,
    pub parent: ScopeId,
    pub count: Expr,
    /// What ends it, if its count is not written. An empty text stands for the end.
    pub until: Option<String>,
    pub vars: Vec<VarId>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Var {
    pub name: String,
    pub span: Span,
    pub scope: ScopeId,
    /// How many of the repetitions around it are its own brackets.
    pub dimensions: usize,
    pub kind: Kind,
    pub origin: Origin,
    /// The choices of a line that have it, unless all do.
    pub when: Option<When>,
    /// Whether it is the last on its line wherever it stands.
    pub is_last: bool,
    /// Whether the layout depends on it, as on a count or on a text's exact length.
    pub is_count: bool,
    /// Whether it says how large the input is: a count, or a number of vertices.
    pub is_size: bool,
    /// An outer name that bounds it from above, as N does in `u <= N`.
    pub bound: Option<VarId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Written,
    /// Which choice a line takes.
    Tag,
    /// The count of a repetition that runs `until` something.
    Length,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One of `list`, which is sorted, unless that is empty.
    Number { places: u8, list: Vec<i64> },
    /// Kept as an index into these.
    Word(Vec<String>),
    /// By an entry of [`Model::patterns`].
    Text(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    pub tag: VarId,
    /// A bit for each choice.
    pub choices: u64,
}

/// One line of the limits.
#[derive(Debug)]
pub struct Limit {
    pub text: String,
    pub span: Span,
}

/// A condition on each row of a scope.
#[derive(Debug)]
pub struct Rule {
    pub expr: Expr,
    pub scope: ScopeId,
    pub limit: usize,
    /// It follows from the others, and only guides generation.
    pub is_implied: bool,
    /// The slots whose narrowing may let it narrow another.
    pub watch: Slots,
    pub when: Vec<When>,
}

/// The rows that an array or a repetition holds: those of `leaf` within one run of `over`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domain {
    pub over: ScopeId,
    pub leaf: ScopeId,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Total {
    pub fold: Fold,
    pub of: Expr,
    /// `None` for the characters of a single text.
    pub domain: Option<Domain>,
    /// Where it has one value.
    pub scope: ScopeId,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Min,
    Max,
    /// Of the values equal to this.
    Count(Expr),
    /// Of this text's occurrences.
    CountText(Expr),
}

/// A name whose values are among those of an earlier list.
#[derive(Debug)]
pub struct Draw {
    pub var: VarId,
    pub source: VarId,
    /// Each of its rows has a list of its own.
    pub outer: ScopeId,
    /// Whether each entry of the list is drawn at most once.
    pub is_once: bool,
    pub limit: usize,
}

/// A condition on all the rows of a domain together.
#[derive(Debug)]
pub struct Structure {
    pub property: Property,
    pub vars: Vec<VarId>,
    pub domain: Domain,
    pub limit: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Property {
    Distinct,
    Sorted,
    Increasing,
    Permutation,
    Symmetric,
    /// With the number of vertices.
    Tree(Expr),
    Connected(Expr),
    Simple,
    Acyclic,
}

#[derive(Clone, Copy, Debug)]
pub struct Edges {
    pub ends: [VarId; 2],
    /// Whether a limit says that they are a graph.
    pub is_stated: bool,
}

impl Model {
    pub fn depth(&self, var: VarId) -> usize {
        self.scopes[self.vars[var].scope].depth
    }

    pub fn position_slot(&self, scope: ScopeId) -> usize {
        self.vars.len() + scope
    }

    pub fn total_slot(&self, total: usize) -> usize {
        self.vars.len() + self.scopes.len() + total
    }

    pub fn slot(&self, expr: &Expr) -> Option<usize> {
        match expr {
            &Expr::Var(var) if self.pattern(var).is_none() => Some(var),
            Expr::Len(text) => match **text {
                Expr::Var(var) => self.pattern(var).map(|_| var),
                _ => None,
            },
            &Expr::Position(scope) => Some(self.position_slot(scope)),
            &Expr::Total(total) => Some(self.total_slot(total)),
            _ => None,
        }
    }

    pub fn slot_scope(&self, slot: usize) -> ScopeId {
        match slot.checked_sub(self.vars.len()) {
            None => self.vars[slot].scope,
            Some(scope) if scope < self.scopes.len() => scope,
            Some(rest) => self.totals[rest - self.scopes.len()].scope,
        }
    }

    pub fn is_text(&self, var: VarId) -> bool {
        self.pattern(var).is_some()
    }

    /// False for a text whose length another name gives.
    pub fn has_own_size(&self, var: VarId) -> bool {
        !self.is_text(var) || self.exact_length(var).is_none()
    }

    pub fn pattern(&self, var: VarId) -> Option<&Pattern> {
        match self.vars[var].kind {
            Kind::Text(pattern) => Some(&self.patterns[pattern]),
            _ => None,
        }
    }

    pub fn children(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        (1..self.scopes.len()).filter(move |&child| self.scopes[child].parent == scope)
    }

    /// Whether `inner` is `outer` or lies within it.
    pub fn encloses(&self, outer: ScopeId, inner: ScopeId) -> bool {
        outer == ROOT || self.scopes[inner].path.contains(&outer)
    }

    /// A name's own array, or else the nearest repetition.
    pub fn domain(&self, var: VarId) -> Option<Domain> {
        let Var { scope, dimensions, .. } = self.vars[var];
        let path = &self.scopes[scope].path;
        Some(Domain { over: path[path.len().checked_sub(dimensions.max(1))?], leaf: scope })
    }

    /// The scopes of a domain, from the outermost.
    pub fn span_of(&self, domain: Domain) -> &[ScopeId] {
        &self.scopes[domain.leaf].path[self.scopes[domain.over].depth - 1..]
    }

    pub fn rows_in(&self, domain: Domain) -> Expr {
        let counts = self.span_of(domain).iter().map(|&scope| self.scopes[scope].count.clone());
        counts.fold(Expr::Number(1), |a, b| Expr::op(Op::Mul, a, b))
    }

    /// What a text's length must equal, as M in `len(S) == M`.
    pub fn exact_length(&self, var: VarId) -> Option<&Expr> {
        let length = Expr::Len(Expr::Var(var).into());
        let sides = self.rules.iter().filter_map(|rule| match &rule.expr {
            Expr::Op(Op::Eq, a, b) if **a == length => Some(&**b),
            Expr::Op(Op::Eq, a, b) if **b == length => Some(&**a),
            _ => None,
        });
        sides
            .into_iter()
            .find(|side| side.vars().all(|other| self.pattern(other).is_none() || other < var))
    }

    pub fn states(&self, vars: &[VarId], property: impl Fn(&Property) -> bool) -> bool {
        self.structures.iter().any(|found| {
            property(&found.property) && found.vars.iter().all(|var| vars.contains(var))
        })
    }
}

impl Var {
    pub fn places(&self) -> u8 {
        match self.kind {
            Kind::Number { places, .. } => places,
            _ => 0,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub fn list(&self) -> &[i64] {
        match &self.kind {
            Kind::Number { list, .. } => list,
            _ => &[],
        }
    }
}

impl Property {
    pub fn is_graph(&self) -> bool {
        matches!(self, Self::Tree(_) | Self::Connected(_) | Self::Simple | Self::Acyclic)
    }
}

impl When {
    pub fn has(self, choice: i64) -> bool {
        self.choices >> choice & 1 == 1
    }
}

impl Field {
    pub fn var(&self) -> Option<VarId> {
        match *self {
            Self::Value(var) | Self::Array(var) => Some(var),
            Self::Literal(_) => None,
        }
    }
}

impl Total {
    /// What it folds, and what it looks for.
    pub fn operands(&self) -> impl Iterator<Item = &Expr> {
        let sought = match &self.fold {
            Fold::Count(sought) | Fold::CountText(sought) => Some(sought),
            _ => None,
        };
        [&self.of].into_iter().chain(sought)
    }
}

impl Model {
    /// The scope, tag and choices of the repetition at a place in the layout, if it repeats one line.
    pub fn rows_at(&self, place: usize) -> Option<(ScopeId, Option<VarId>, &[Choice])> {
        let Item::Repeat { scope, body, .. } = &self.layout[place] else { return None };
        let [Item::Line { tag, choices }] = &body[..] else { return None };
        Some((*scope, *tag, choices))
    }
}

pub fn parse_truth(word: &str) -> Option<bool> {
    match word {
        "true" | "True" | "1" => Some(true),
        "false" | "False" | "0" => Some(false),
        _ => None,
    }
}
