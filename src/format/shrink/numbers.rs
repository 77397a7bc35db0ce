//! Edits that bring numbers nearer to zero: a column at once, equal ones together, and one by one.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::{Cell, Edits, ladder};
use crate::format::data::Data;
use crate::format::generate::Options;
use crate::format::model::{Model, Origin, VarId};

/// How many of a name's simplest values are tried outright, as a search by halves may pass them by.
const OUTRIGHT: i128 = 8;

/// Some rows of some names.
type Selection = Rc<[(VarId, Range<usize>)]>;

/// The place of a number in the order 0, 1, -1, 2, -2.
fn complexity(value: i64) -> (u64, bool) {
    (value.unsigned_abs(), value < 0)
}

/// `value`, up to `amount` nearer to `goal`.
pub fn towards(value: i64, goal: i64, amount: u64) -> i64 {
    if value > goal {
        value.saturating_sub_unsigned(amount).max(goal)
    } else {
        value.saturating_add_unsigned(amount).min(goal)
    }
}

/// Replaces each selected value, given it and its name's simplest.
fn map(model: &Model, data: &mut Data, selection: &Selection, change: impl Fn(i64, i64) -> i64) {
    for (var, rows) in selection.iter().cloned() {
        let goal = model.simplest(var);
        data.columns[var][rows].iter_mut().for_each(|value| *value = change(*value, goal));
    }
}

/// Moves a column's sum into its last rows.
fn pack_sum(model: &Model, data: &mut Data, var: VarId) -> Option<()> {
    let (options, column) = (Options::of(model, var)?, &mut data.columns[var]);
    let wanted = sum(column);
    column.fill(options.simplest(0));
    restore_sum(column, options, wanted);
    Some(())
}

pub fn sum(values: &[i64]) -> i128 {
    values.iter().map(|&value| i128::from(value)).sum()
}

/// From the last value back, each as far as its range lets it.
pub fn restore_sum(values: &mut [i64], options: Options, wanted: i128) {
    let mut missing = wanted - sum(values);
    for value in values.iter_mut().rev() {
        let new = options.nearest(i128::from(*value) + missing);
        missing -= i128::from(new) - i128::from(*value);
        *value = new;
    }
}

/// Closes the gaps between the selected values, and keeps their order and their signs.
fn compress(model: &Model, data: &mut Data, selection: &Selection, first_gap: i64) {
    let base = selection.iter().map(|&(var, _)| model.simplest(var)).min().unwrap_or(0);
    let mut values = selection
        .iter()
        .cloned()
        .flat_map(|(var, rows)| data.columns[var][rows].iter().copied())
        .collect_vec();
    values.sort_unstable();
    values.dedup();
    let (below, has_base) =
        (values.partition_point(|&it| it < base) as i64, values.binary_search(&base).is_ok());
    map(model, data, selection, |value, _| {
        let rank = values.partition_point(|&it| it < value) as i64 - below;
        base.saturating_add(rank + if value > base && !has_base { first_gap } else { 0 })
    });
}

impl Edits<'_, '_> {
    /// The names whose values change on their own: words and choices too, but no count.
    pub fn values(&self) -> impl Iterator<Item = VarId> {
        let is_free = |&var: &VarId| {
            !self.model.vars[var].is_count || self.model.vars[var].origin == Origin::Tag
        };
        (0..self.model.vars.len()).filter(|&var| !self.model.is_text(var)).filter(is_free)
    }

    /// Those of them that are amounts.
    pub fn numbers(&self) -> impl Iterator<Item = VarId> {
        self.values().filter(|&var| {
            let it = &self.model.vars[var];
            it.is_number() && it.origin == Origin::Written && !it.is_size
        })
    }

    /// A name's values that are not yet its simplest.
    pub fn cells(&self, var: VarId) -> impl DoubleEndedIterator<Item = Cell> {
        let goal = self.model.simplest(var);
        self.rows(var)
            .filter(move |&row| self.data.columns[var][row] != goal)
            .map(move |row| (var, row))
    }

    pub fn value(&self, (var, row): Cell) -> i64 {
        self.data.columns[var][row]
    }

    fn columns(&self, vars: &[VarId]) -> Selection {
        vars.iter().map(|&var| (var, 0..self.data.columns[var].len())).collect()
    }

    fn change(&mut self, selection: &Selection, change: impl Fn(i64, i64) -> i64 + Copy + 'static) {
        let (model, selection) = (self.model, selection.clone());
        self.add(move |data| map(model, data, &selection, change));
    }

    /// All the amounts, all that are no index, and then each repeated name alone.
    fn groups(&self) -> Vec<Vec<VarId>> {
        let all = self.numbers().filter(|&var| self.cells(var).next().is_some()).collect_vec();
        let (indices, amounts): (Vec<_>, Vec<_>) =
            all.iter().partition(|&&var| self.model.vars[var].bound.is_some());
        let mut groups = vec![amounts, all, indices];
        groups.retain(|vars| vars.len() > 1);
        groups.dedup();
        groups.extend(
            self.values().filter(|&var| self.cells(var).nth(1).is_some()).map(|var| vec![var]),
        );
        groups
    }

    pub fn lower_columns(&mut self) {
        let model = self.model;
        for vars in self.groups() {
            let all = self.columns(&vars);
            self.change(&all, |_, goal| goal);
            if let [var] = vars[..] {
                self.count_up(var);
                if model.vars[var].is_number() {
                    self.try_add(move |data| pack_sum(model, data, var));
                }
                for piece in self.pieces(self.data.columns[var].len()) {
                    let goal = model.simplest(var);
                    if self.data.columns[var][piece.clone()]
                        .iter()
                        .filter(|&&it| it != goal)
                        .nth(1)
                        .is_some()
                    {
                        self.change(&[(var, piece)].into(), |_, goal| goal);
                    }
                }
            }
            for first_gap in [0, 1] {
                let all = all.clone();
                self.add(move |data| compress(model, data, &all, first_gap));
            }
            let distances = || {
                vars.iter().flat_map(|&var| {
                    let goal = model.simplest(var);
                    self.data.columns[var]
                        .iter()
                        .map(move |value| value.abs_diff(goal))
                        .filter(|&it| it > 0)
                })
            };
            let (least, most) = (distances().min().unwrap_or(0), distances().max().unwrap_or(0));
            for divisor in [1 << 16, 1000, 10, 3, 2].into_iter().filter(|&it| it as u64 <= most) {
                self.change(&all, move |value, goal| {
                    towards(value, goal, value.abs_diff(value / divisor))
                });
            }
            for amount in ladder(least) {
                self.change(&all, move |value, goal| towards(value, goal, amount));
            }
            if vars.iter().any(|&var| self.data.columns[var].iter().any(|&value| value < 0)) {
                self.change(&all, |value, _| value.saturating_abs());
                self.change(&all, |value, _| value.saturating_neg());
                self.change(&all, |value, _| value.saturating_add(1));
            }
        }
    }

    /// The simplest values that all differ.
    fn count_up(&mut self, var: VarId) {
        let Some(options) = Options::of(self.model, var) else { return };
        let zero = options.index_of(0);
        self.add(move |data| {
            data.columns[var]
                .iter_mut()
                .zip(0..)
                .for_each(|(value, rank)| *value = options.simplest(rank))
        });
        self.add(move |data| {
            data.columns[var]
                .iter_mut()
                .zip(zero..)
                .for_each(|(value, index)| *value = options.get(index))
        });
    }

    /// A failure that needs two values to be equal survives only if they move together.
    pub fn lower_equal_values(&mut self) {
        for vars in self.groups() {
            let mut counts = BTreeMap::new();
            let cells = vars.iter().flat_map(|&var| self.cells(var).take(4 * self.breadth));
            cells.for_each(|cell| counts.entry(self.value(cell)).or_insert((0, cell.0)).0 += 1);
            let all = self.columns(&vars);
            for (old, (_, var)) in
                counts.into_iter().rev().filter(|(_, (count, _))| *count > 1).take(self.breadth / 2)
            {
                for new in self.lower_than(var, old) {
                    self.change(&all, move |value, _| if value == old { new } else { value });
                }
            }
        }
    }

    /// What a value may become: the simplest few, and then ever smaller steps down.
    fn lower_than(&self, var: VarId, value: i64) -> Vec<i64> {
        let Some(options) = Options::of(self.model, var) else { return Vec::new() };
        let goal = options.simplest(0);
        let steps = ladder(value.abs_diff(goal)).map(|amount| towards(value, goal, amount));
        let outright = (0..OUTRIGHT.min(options.count)).map(|rank| options.simplest(rank));
        let others =
            outright.chain([value.saturating_abs(), value / 10, value / 3, value / 2]).chain(steps);
        let mut lower = Vec::new();
        for other in others.map(|other| options.nearest(other.into())) {
            if complexity(other) < complexity(value) && !lower.contains(&other) {
                lower.push(other);
            }
        }
        lower
    }

    pub fn lower_each_value(&mut self) {
        for var in self.values().collect_vec() {
            // Of many values, the first and the last ones.
            let mut cells = self.cells(var);
            let mut chosen = cells.by_ref().take(self.breadth / 4).collect_vec();
            chosen.extend(cells.rev().take(self.breadth / 4));
            for (var, row) in chosen {
                for new in self.lower_than(var, self.data.columns[var][row]) {
                    self.add(move |data| data.columns[var][row] = new);
                }
            }
        }
    }
}
