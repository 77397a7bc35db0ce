//! The values that a name may take, numbered in order.

use crate::format::interval::{Interval, Stride};
use crate::format::model::{Kind, Model, VarId};

/// Never empty.
#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// If there is one, `first` is a place in it. If not, it is a place in the stride.
    list: &'a [i64],
    stride: Stride,
    first: i128,
    pub count: i128,
}

impl<'a> Options<'a> {
    /// Those of a name's values that lie in `range`. For a text they are lengths.
    pub fn new(model: &'a Model, var: VarId, range: Interval) -> Option<Self> {
        let range = range.meet(match &model.vars[var].kind {
            Kind::Number { .. } => Interval::new(i64::MIN.into(), i64::MAX.into()),
            Kind::Word(words) => Interval::new(0, words.len() as i128 - 1),
            &Kind::Text(pattern) => {
                model.patterns[pattern].lengths().meet(Interval::at_most(1 << 30))
            }
        });
        let (list, stride) = (model.vars[var].list(), model.strides[var]);
        let all = Self { list, stride, first: 0, count: 0 };
        let (first, end) = (all.place_from(range.low), all.place_from(range.high + 1));
        (first < end).then_some(Self { first, count: end - first, ..all })
    }

    /// The place of the first value that is at least `value`.
    fn place_from(self, value: i128) -> i128 {
        match (self.list, self.stride) {
            ([], Stride { step: 1, offset }) => value - i128::from(offset),
            ([], Stride { step, offset }) => -(i128::from(offset) - value).div_euclid(step.into()),
            (list, _) => list.partition_point(|&it| i128::from(it) < value) as i128,
        }
    }

    /// All that a name can be in any input.
    pub fn of(model: &'a Model, var: VarId) -> Option<Self> {
        Self::new(model, var, model.ranges[var])
    }

    pub fn between(low: i64, high: i64) -> Self {
        Self {
            first: low.into(),
            count: i128::from(high.max(low)) - i128::from(low) + 1,
            ..Self::indices(1)
        }
    }

    /// Those that are no further from zero than `most`, or else the nearest.
    pub fn within(self, most: u64) -> Self {
        let (first, last) = (self.index_of(-i128::from(most)), self.index_of(most.into()));
        self.window(first, last - first + 1)
    }

    pub fn indices(count: usize) -> Self {
        Self { list: &[], stride: Stride::ALL, first: 0, count: count.max(1) as i128 }
    }

    /// An index past either end gives that end.
    pub fn get(self, index: i128) -> i64 {
        let place = self.first + index.clamp(0, self.count - 1);
        match self.list {
            [] => (place * i128::from(self.stride.step) + i128::from(self.stride.offset)) as i64,
            list => list[place as usize],
        }
    }

    pub fn lowest(self) -> i64 {
        self.get(0)
    }

    pub fn highest(self) -> i64 {
        self.get(self.count - 1)
    }

    /// The index of `value`, or else of its neighbour on the side of zero.
    pub fn index_of(self, value: i128) -> i128 {
        let value = value.clamp(i64::MIN.into(), i64::MAX.into());
        let place = if value > 0 { self.place_from(value + 1) - 1 } else { self.place_from(value) };
        (place - self.first).clamp(0, self.count - 1)
    }

    pub fn nearest(self, value: i128) -> i64 {
        self.get(self.index_of(value))
    }

    pub fn contains(self, value: i64) -> bool {
        self.nearest(value.into()) == value
    }

    /// In the order 0, 1, -1, 2, -2.
    pub fn simplest(self, rank: i128) -> i64 {
        let zero = self.index_of(0);
        let (below, above) = (zero, self.count - 1 - zero);
        self.get(match rank {
            _ if rank > 2 * below => rank,
            _ if rank > 2 * above => self.count - 1 - rank,
            _ if rank % 2 == 1 => zero + (rank + 1) / 2,
            _ => zero - rank / 2,
        })
    }

    /// `count` neighbours from the index `start`, moved inside where they stick out.
    pub fn window(self, start: i128, count: i128) -> Self {
        let count = count.clamp(1, self.count);
        Self { first: self.first + start.clamp(0, self.count - count), count, ..self }
    }

    /// Mirrors a value that lies outside at the nearer end, so that such values do not pile up there.
    pub fn reflect(self, value: i64) -> i64 {
        let past = |end: i64| (i128::from(value.abs_diff(end)) - 1) % self.count;
        if value < self.lowest() {
            self.get(past(self.lowest()))
        } else if value > self.highest() {
            self.get(self.count - 1 - past(self.highest()))
        } else {
            self.nearest(value.into())
        }
    }
}
