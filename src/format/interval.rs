//! Ranges of integers, and arithmetic on them.

use super::expr::Op;

/// From `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

/// Stands for no bound. Far past 64 bits, and far enough from overflow to add freely.
const FAR: i128 = 1 << 124;

/// The numbers `offset + step * place`, as a limit such as `N % 2 == 1` leaves.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub step: i64,
    pub offset: i64,
}

impl Stride {
    pub const ALL: Self = Self { step: 1, offset: 0 };
}

impl Interval {
    pub const ALL: Self = Self { low: -FAR, high: FAR };
    pub const TRUTHS: Self = Self { low: 0, high: 1 };

    pub fn new(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-FAR, FAR), high: high.clamp(-FAR, FAR) }
    }

    pub fn point(value: impl Into<i128>) -> Self {
        let value = value.into();
        Self::new(value, value)
    }

    pub fn at_least(low: i128) -> Self {
        Self::new(low, FAR)
    }

    pub fn at_most(high: i128) -> Self {
        Self::new(-FAR, high)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_bounded(self) -> bool {
        -FAR / 1024 < self.low && self.high < FAR / 1024
    }

    pub fn len(self) -> i128 {
        self.high - self.low + 1
    }

    pub fn value(self) -> Option<i128> {
        (self.low == self.high && self.is_bounded()).then_some(self.low)
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    pub fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn abs(self) -> Self {
        Self::new(self.nearest(0).abs(), self.low.abs().max(self.high.abs()))
    }

    /// An end with no bound, as the largest number, so that dividing it leaves no bound.
    fn ends(self) -> [i128; 2] {
        [self.low, self.high]
            .map(|end| if end.abs() >= FAR / 2 { end.saturating_mul(64) } else { end })
    }

    /// All that `op` can give, or a little more.
    pub fn apply(self, op: Op, other: Self) -> Self {
        if let (Some(a), Some(b)) = (self.value(), other.value()) {
            return op.apply(a, b).map_or(Self::ALL, Self::point);
        }
        let truth = |always: bool, never: bool| Self::new(always.into(), (!never).into());
        let corners = || {
            let ([a, b], [c, d]) = (self.ends(), other.ends());
            let corners = [(a, c), (a, d), (b, c), (b, d)];
            let corners = corners.map(|(x, y)| op.apply(x, y).map_or(Self::ALL, Self::point));
            corners.into_iter().fold(corners[0], Self::hull)
        };
        // An open end stays open, whatever is added to it.
        let sum = |other: Self| {
            let open = |a: i128, b: i128, far: i128| if a == far || b == far { far } else { a + b };
            Self::new(open(self.low, other.low, -FAR), open(self.high, other.high, FAR))
        };
        match op {
            Op::Add => sum(other),
            Op::Sub => sum(Self::new(-other.high, -other.low)),
            Op::Div if other.contains(0) || !self.is_bounded() => Self::ALL,
            Op::Pow if other.low < 0 => Self::ALL,
            Op::Pow if self.low < 0 => {
                let most = self.abs().apply(op, other).high;
                Self::new(-most, most)
            }
            Op::Pow if self.low == 0 => corners().hull(Self::TRUTHS),
            Op::Mul | Op::Div | Op::Pow | Op::Min | Op::Max | Op::And | Op::Or => corners(),
            Op::Rem => Self::new(0, other.abs().high),
            Op::Lt => truth(self.high < other.low, self.low >= other.high),
            Op::Le => truth(self.high <= other.low, self.low > other.high),
            Op::Gt => other.apply(Op::Lt, self),
            Op::Ge => other.apply(Op::Le, self),
            Op::Eq => truth(false, self.meet(other).is_empty()),
            Op::Ne => truth(self.meet(other).is_empty(), false),
        }
    }

    /// The numbers that, times one of `factor`, can give one of these.
    pub fn divided(self, factor: Self) -> Self {
        if factor.high < 0 {
            return Self::new(-self.high, -self.low).divided(Self::new(-factor.high, -factor.low));
        }
        if factor.low < 0 || factor.low == 0 && self.contains(0) || factor.high == 0 {
            return Self::ALL;
        }
        let (least, most) = (factor.low.max(1), factor.high);
        let floor = |end: i128| match end {
            FAR => FAR,
            _ => end.div_euclid(if end < 0 { most } else { least }),
        };
        Self::new(-floor(-self.low), floor(self.high))
    }
}
