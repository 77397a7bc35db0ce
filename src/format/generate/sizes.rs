//! Chooses how large a case is, before any of it is made.
//!
//! The sizes are fixed one after another, as if all rows of a repetition were alike. Each goes as
//! near to its wish as the limits and the number of values allow.

use super::options::Options;
use crate::format::data::Data;
use crate::format::interval::Interval;
use crate::format::model::{Fold, Model, Origin, Property, ROOT, VarId};

/// A text that may be longer is no word.
const LONGEST_WORD: i128 = 128;

#[derive(Clone)]
pub struct Sizes<'a> {
    model: &'a Model,
    pub ranges: Vec<Interval>,
    pub most_values: u64,
}

impl Model {
    /// Whether it says how large a case is. A text does, by its length.
    pub(in crate::format) fn sets_size(&self, var: VarId) -> bool {
        let it = &self.vars[var];
        (it.is_size || it.is_count) && it.is_number() && it.origin != Origin::Tag
            || self.is_text(var)
    }

    pub(super) fn size_vars(&self) -> impl Iterator<Item = VarId> {
        (0..self.vars.len()).filter(|&var| self.sets_size(var))
    }

    /// Whether it counts rows that have sizes of their own, as the number of tests does.
    pub(super) fn is_outer_size(&self, var: VarId) -> bool {
        let mut inner = self.size_vars().filter(|&inner| self.has_own_size(inner));
        inner.any(|inner| {
            let path = &self.scopes[self.vars[inner].scope].path;
            path.iter().any(|&scope| self.scopes[scope].count.vars().any(|read| read == var))
        })
    }

    /// The names that say how large a case is. Of a name that many rows have, the highest value.
    pub(in crate::format) fn sizes(&self, data: &Data) -> Vec<(String, i64)> {
        let model = self;

        let mut vars: Vec<_> = model.size_vars().filter(|&var| model.has_own_size(var)).collect();
        if vars.iter().any(|&var| !model.is_text(var)) {
            // A word's length says little beside the number of words.
            vars.retain(|&var| !model.is_text(var) || model.ranges[var].high > LONGEST_WORD);
        }
        if !vars
            .iter()
            .any(|&var| model.vars[var].scope == ROOT && model.vars[var].origin == Origin::Written)
        {
            let is_amount = |&var: &usize| {
                model.vars[var].is_number()
                    && model.vars[var].places() == 0
                    && !model.sets_size(var)
            };
            vars.extend(
                model.scopes[ROOT]
                    .vars
                    .iter()
                    .copied()
                    .filter(is_amount)
                    .filter(|&var| model.vars[var].origin == Origin::Written),
            );
        }
        let size = |var: usize| {
            let name = &model.vars[var].name;
            let highest =
                (0..data.columns[var].len()).map(|row| data.measure(model, var, row)).max()?;
            Some((
                model.pattern(var).map_or_else(|| name.clone(), |_| format!("len({name})")),
                highest,
            ))
        };
        vars.into_iter().filter_map(size).collect()
    }
}

impl<'a> Sizes<'a> {
    /// It allows the smallest case, even if that has more than `most_values`.
    pub fn new(model: &'a Model, most_values: u64) -> Self {
        let sizes = Self { model, ranges: model.ranges.clone(), most_values };
        Self { most_values: most_values.max(sizes.fewest_values()), ..sizes }
    }

    /// How many rows each scope has at least.
    fn fewest_rows(&self) -> Vec<i128> {
        let (model, mut ranges) = (self.model, self.ranges.clone());
        let mut rows = vec![1i128; model.scopes.len()];
        for (id, scope) in model.scopes.iter().enumerate().filter(|&(id, _)| id != ROOT) {
            let count = model.range(&scope.count, &ranges).low.max(0);
            // The middle row stands for all those of a triangle.
            ranges[model.position_slot(id)] = Interval::point(count / 2);
            rows[id] = rows[scope.parent].saturating_mul(count);
        }
        rows
    }

    /// The least that a size can be. Texts that all differ must be long enough to.
    pub fn least(&self, var: VarId) -> i128 {
        let (model, range) = (self.model, self.ranges[var]);
        let distinct = model.structures.iter().find(|it| {
            it.vars == [var] && matches!(it.property, Property::Distinct | Property::Increasing)
        });
        let Some((pattern, distinct)) = model.pattern(var).zip(distinct) else { return range.low };
        let rows = model.range(&model.rows_in(distinct.domain), &self.ranges).low.max(1);
        let needed =
            if rows < 100 { 0 } else { (2 * rows).ilog(pattern.alphabet.len().max(2) as i128) + 1 };
        range.low.max(model.ranges[var].nearest(needed.into()))
    }

    pub fn fewest_values(&self) -> u64 {
        let rows = self.fewest_rows();
        let written =
            self.model.vars.iter().enumerate().filter(|(_, var)| var.origin == Origin::Written);
        let values = written.map(|(id, var)| {
            let each = self.model.pattern(id).map_or(1, |_| self.least(id).max(1));
            rows[var.scope].saturating_mul(each)
        });
        let most_rows = rows.iter().copied().max().unwrap_or(0);
        values.fold(0, i128::saturating_add).max(most_rows).try_into().unwrap_or(u64::MAX)
    }

    /// Whether sums such as `sum(N) <= 10^5` hold with every row at its least.
    fn sums_fit(&self) -> bool {
        let model = self.model;
        model.totals.iter().enumerate().filter(|(_, total)| total.fold == Fold::Sum).all(
            |(id, total)| {
                let rows = total
                    .domain
                    .map_or(1, |domain| model.range(&model.rows_in(domain), &self.ranges).low);
                let least =
                    model.range(&total.of, &self.ranges).low.max(0).saturating_mul(rows.max(0));
                least == 0 || least <= self.ranges[model.total_slot(id)].high
            },
        )
    }

    fn with(&self, bounds: impl IntoIterator<Item = (VarId, Interval)>) -> Option<Self> {
        let mut next = self.clone();
        for (var, range) in bounds {
            self.model.assume(&mut next.ranges, var, range).ok()?;
            Options::new(self.model, var, next.ranges[var])?;
        }
        (next.fewest_values() <= self.most_values && next.sums_fit()).then_some(next)
    }

    /// The most that a size can be, up to `wish`.
    pub fn highest(&self, var: VarId, wish: i128) -> i128 {
        let range = self.ranges[var];
        let fits = |least| self.with([(var, Interval::at_least(least))]).is_some();
        last_where(range.low, range.nearest(wish), fits)
    }

    pub fn fix(&mut self, var: VarId, wish: i128) {
        let at = |value: i128| self.with([(var, Interval::point(value))]);
        let range = self.ranges[var];
        let Some(options) = Options::new(self.model, var, range) else { return };
        let fixed = at(options.nearest(wish).into()).or_else(|| {
            let most = self.highest(var, wish);
            let is_too_low = |most| self.with([(var, Interval::at_most(most))]).is_none();
            let value = last_where(most - 1, range.high, is_too_low) + 1;
            // Its neighbours are for limits that ranges cannot express, such as `N % K == 0`.
            let index = options.index_of(value);
            let mut near = (0..24).flat_map(|step| [index - step, index + step + 1]);
            near.find_map(|index| at(options.get(index).into()))
        });
        if let Some(fixed) = fixed {
            *self = fixed;
        }
    }

    /// Raises these sizes together, so that `N * M <= 10^6` gives a square.
    pub fn balance(&mut self, vars: &[VarId]) {
        let raised = |level: i128| {
            self.with(
                vars.iter().map(|&var| (var, Interval::at_least(self.ranges[var].nearest(level)))),
            )
        };
        let top = vars.iter().map(|&var| self.ranges[var].high).max().unwrap_or(0);

        if let Some(next) = raised(last_where(0, top, |level| raised(level).is_some())) {
            *self = next;
        }
    }
}

/// The last number from `low` to `high` that `holds`, where `low` is taken to.
fn last_where(mut low: i128, mut high: i128, holds: impl Fn(i128) -> bool) -> i128 {
    if low < high && holds(high) {
        return high;
    }
    while low + 1 < high {
        let middle = low + (high - low) / 2;
        if holds(middle) { low = middle } else { high = middle }
    }
    low
}
