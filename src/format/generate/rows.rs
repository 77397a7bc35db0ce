//! Rearranges a column's rows.

use std::ops::Range;

use itertools::Itertools;

use super::builder::{Builder, Failure};
use super::steps::{Source, Step, has};
use super::style::Order;
use crate::format::data::Data;
use crate::format::model::{Domain, Model, Property, Structure, VarId};
use crate::format::pattern::simplicity;

impl<'a> Builder<'a> {
    /// Sorts and mirrors what the limits or the style want so.
    pub fn arrange(&mut self, step: &'a Step) -> Result<(), Failure> {
        let model = self.model;
        let vars = step.names.iter().map(|name| name.var).collect_vec();
        let order = self.recipe.styles[vars[0]].order;
        if step.source == Source::Distinct && matches!(order, Order::Ascending | Order::Descending)
        {
            self.sort(step, step.domain, &vars, order)?;
        }
        for structure in step.structures.iter().map(|&it| &model.structures[it]) {
            match structure.property {
                Property::Sorted | Property::Increasing => {
                    self.sort(step, Some(structure.domain), &structure.vars, Order::Ascending)?
                }
                Property::Symmetric => model.mirror(&mut self.data, structure, |first, _| first),
                _ => {}
            }
        }
        Ok(())
    }

    /// Whole rows move, so that what ties their values together still holds.
    fn sort(
        &mut self,
        step: &'a Step,
        domain: Option<Domain>,
        by: &[VarId],
        order: Order,
    ) -> Result<(), Failure> {
        let model = self.model;
        let keeps_place = |var: &VarId| {
            let is_ordered = |it: &Property| {
                matches!(it, Property::Sorted | Property::Increasing | Property::Symmetric)
            };
            model.structures.iter().any(|it| is_ordered(&it.property) && it.vars.contains(var))
        };
        let filled = model.scopes[step.scope].vars.iter().filter(|&&var| has(step.known, var));
        let moved =
            filled.filter(|var| by.contains(var) || !keeps_place(var)).copied().collect_vec();
        self.each_run(domain, step.scope, |this, rows, _, _| {
            this.data.sort_rows(model, rows, by, &moved, order == Order::Descending);
            Ok(())
        })
    }
}

impl Data {
    /// Sorts the rows that have the names `by`. Only the values of `moved` change places.
    pub(in crate::format) fn sort_rows(
        &mut self,
        model: &Model,
        rows: Range<usize>,
        by: &[VarId],
        moved: &[VarId],
        is_reversed: bool,
    ) {
        let present = rows.clone().filter(|&row| self.is_present(model, by[0], row)).collect_vec();
        let keys = by.iter().map(|&var| self.keys(model, var, rows.clone())).collect_vec();
        if keys.iter().any(|keys| keys.len() != present.len()) {
            return;
        }
        let rest = |place: u32| keys[1..].iter().map(move |keys| keys[place as usize]);
        let mut order: Vec<(i64, u32)> = keys[0].iter().copied().zip(0..).collect();
        order.sort_unstable_by(|a, b| {
            a.0.cmp(&b.0).then_with(|| rest(a.1).cmp(rest(b.1))).then(a.1.cmp(&b.1))
        });
        if is_reversed {
            order.reverse();
        }
        for &var in moved {
            let column = &mut self.columns[var];
            let sorted =
                order.iter().map(|&(_, place)| column[present[place as usize]]).collect_vec();
            present.iter().zip(sorted).for_each(|(&row, value)| column[row] = value);
        }
    }
}

impl Model {
    /// Makes each square symmetric. `keep` is given how far two facing cells are from the simplest
    /// value, and returns that of the one which stays.
    pub(in crate::format) fn mirror(
        &self,
        data: &mut Data,
        structure: &Structure,
        keep: fn(u64, u64) -> u64,
    ) {
        fn mirror<T: Copy>(cells: &mut [T], side: usize, keeps_first: impl Fn(T, T) -> bool) {
            if side * side == cells.len() {
                for (a, b) in
                    (0..side).flat_map(|r| (0..r).map(move |c| (c * side + r, r * side + c)))
                {
                    let kept = if keeps_first(cells[a], cells[b]) { cells[a] } else { cells[b] };
                    (cells[a], cells[b]) = (kept, kept);
                }
            }
        }
        let var = structure.vars[0];
        let keeps_first = |a: u64, b: u64| keep(a, b) == a;
        for rows in data.runs(self, structure.domain).collect_vec() {
            if !self.is_text(var) {
                let side = rows.len().isqrt();
                mirror(&mut data.columns[var][rows], side, |a, b| {
                    keeps_first(a.unsigned_abs(), b.unsigned_abs())
                });
                continue;
            }
            let mut cells =
                rows.clone().flat_map(|row| data.text(self, var, row).chars()).collect_vec();
            let side = rows.len();
            if side > 0 && side * side == cells.len() {
                mirror(&mut cells, side, |a, b| {
                    keeps_first(simplicity(a).into(), simplicity(b).into())
                });
                for (row, line) in rows.zip(cells.chunks(side)) {
                    data.columns[var][row] = data.store(&String::from_iter(line));
                }
            }
        }
    }
}
