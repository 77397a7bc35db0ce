//! Inputs that can be made at any size, such as a sorted array or a chain.

use super::{Answer, Case};

/// Which shape each part of an input takes, by the shapes' numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blend {
    /// The repeated values.
    pub values: usize,
    /// The numbers that an input has once, such as K.
    pub singles: usize,
    pub graph: usize,
}

/// How large to make an input. None stands for the problem's limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// Of the leading size. The others keep their proportions.
    pub size: Option<u64>,
    /// No other number is larger.
    pub value: Option<u64>,
}

/// A quantity that a program's time may grow with.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub name: String,
    pub limit: u64,
}

#[derive(Default)]
pub struct Axes {
    pub size: Option<Axis>,
    pub value: Option<Axis>,
}

pub trait Shapes: Send + Sync {
    fn names(&self) -> Vec<&'static str>;

    /// None if no legal input has that shape and size.
    fn make(&self, blend: Blend, reach: Reach) -> Option<Case>;

    fn axes(&self, blend: Blend) -> Axes;

    /// What each word of any of the problem's cases stands for. None at all if that cannot be told.
    fn axes_in(&self, case: &Case) -> Vec<Axis>;

    /// None where the limits are the problem's own word.
    fn derived(&self) -> Option<&dyn Derived> {
        None
    }
}

/// Shapes that are worked out from a validator. That may allow what the statement forbids, and a
/// site's tests may be gentler than the worst that it allows.
pub trait Derived {
    /// Whether only the case's size sets it apart from the problem's own inputs, and the reference
    /// is sound on it.
    fn is_fair(&self, case: &Case, expected: &Answer) -> bool;

    /// Whether an input is long only by its number of tests, for which no limit is stated.
    fn has_only_countless_tests(&self) -> bool;
}

impl Blend {
    pub fn pure(shape: usize) -> Self {
        Self { values: shape, singles: shape, graph: shape }
    }
}

impl Axis {
    pub fn new(name: String, limit: impl Into<i128>) -> Self {
        Self { name, limit: limit.into().clamp(1, i64::MAX.into()) as u64 }
    }

    /// What becomes of another size, when this one is lowered from its limit to `size`.
    pub fn share_of(&self, other: i64, size: u64) -> i64 {
        let share = i128::from(other) * i128::from(size.min(self.limit)) / i128::from(self.limit);
        (share as i64).max(other.min(1))
    }
}
