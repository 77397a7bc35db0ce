//! Expressions with their names looked up. Every number is an integer: a decimal counts in units
//! of its last place, and a truth is 0 or 1.

pub type VarId = usize;
pub type ScopeId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// Rounds down.
    Div,
    Rem,
    Pow,
    Min,
    Max,
    Lt,
    Le,
    Gt,
    Ge,
    Eq,
    Ne,
    And,
    Or,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i128),
    Text(String),
    /// Its value in the current row.
    Var(VarId),
    /// The current row's index in its repetition.
    Position(ScopeId),
    /// A value by its indices in the innermost repetitions around it.
    Cell(VarId, Vec<Expr>),
    /// A text's character, by its index.
    Char(Box<Expr>, Box<Expr>),
    Len(Box<Expr>),
    /// An entry of [`Model::totals`](super::model::Model::totals).
    Total(usize),
    Abs(Box<Expr>),
    Not(Box<Expr>),
    Op(Op, Box<Expr>, Box<Expr>),
    CompareTexts(Op, Box<Expr>, Box<Expr>),
    Matches(Box<Expr>, usize),
    /// Some value that the inner expression may take. Only implied limits have it.
    Any(Box<Expr>),
}

impl Op {
    /// `None` where it has no value. A result too large stays at the largest number.
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        Some(match self {
            Self::Add => a.saturating_add(b),
            Self::Sub => a.saturating_sub(b),
            Self::Mul => a.saturating_mul(b),
            Self::Div if b < 0 => a.saturating_neg().checked_div_euclid(b.saturating_neg())?,
            Self::Div => a.checked_div_euclid(b)?,
            Self::Rem => a.checked_rem_euclid(b)?,
            Self::Pow if b < 0 => return None,
            Self::Pow => a.saturating_pow(b.min(128 + b % 2) as u32),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Lt => (a < b).into(),
            Self::Le => (a <= b).into(),
            Self::Gt => (a > b).into(),
            Self::Ge => (a >= b).into(),
            Self::Eq => (a == b).into(),
            Self::Ne => (a != b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        })
    }

    /// The comparison that holds exactly when this one does not.
    pub fn negated(self) -> Self {
        match self {
            Self::Lt => Self::Ge,
            Self::Le => Self::Gt,
            Self::Gt => Self::Le,
            Self::Ge => Self::Lt,
            Self::Eq => Self::Ne,
            _ => Self::Eq,
        }
    }
}

impl Expr {
    /// Works constants out at once, and turns `>` and `>=` around, so that few forms are left.
    pub fn op(op: Op, left: Self, right: Self) -> Self {
        if let (&Self::Number(a), &Self::Number(b)) = (&left, &right)
            && let Some(result) = op.apply(a, b)
        {
            return Self::Number(result);
        }
        match op {
            Op::Gt => Self::op(Op::Lt, right, left),
            Op::Ge => Self::op(Op::Le, right, left),
            Op::Mul if right == Self::Number(1) => left,
            Op::Mul if left == Self::Number(1) => right,
            _ => Self::Op(op, left.into(), right.into()),
        }
    }

    pub fn plus(self, number: i128) -> Self {
        if number == 0 { self } else { Self::op(Op::Add, self, Self::Number(number)) }
    }

    /// Calls `see` on this, and on what is below it wherever `see` returns true.
    pub fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Self) -> bool) {
        if !see(self) {
            return;
        }
        match self {
            Self::Cell(_, indices) => indices.iter().for_each(|index| index.visit(see)),
            Self::Char(a, b) | Self::Op(_, a, b) | Self::CompareTexts(_, a, b) => {
                a.visit(see);
                b.visit(see);
            }
            Self::Len(a) | Self::Abs(a) | Self::Not(a) | Self::Matches(a, _) | Self::Any(a) => {
                a.visit(see)
            }
            _ => {}
        }
    }

    /// This and all below it.
    pub fn parts(&self) -> Vec<&Self> {
        let mut parts = Vec::new();
        self.visit(&mut |part| {
            parts.push(part);
            true
        });
        parts
    }

    /// The names that it reads in the current row.
    pub fn vars(&self) -> impl Iterator<Item = VarId> {
        self.parts().into_iter().filter_map(|part| match *part {
            Self::Var(var) => Some(var),
            _ => None,
        })
    }
}
