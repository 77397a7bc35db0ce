//! Edits that only move values, so that the simpler ones come first.

use itertools::Itertools;

use super::{Cell, Edits};
use crate::format::data::Data;
use crate::format::model::{Model, ScopeId};

/// Whether rows trade places well: nothing lies within them.
fn is_flat(model: &Model, scope: ScopeId) -> bool {
    model.children(scope).next().is_none() && !model.scopes[scope].vars.is_empty()
}

fn swap(data: &mut Data, (a, a_row): Cell, (b, b_row): Cell) {
    let first = data.columns[a][a_row];
    data.columns[a][a_row] = std::mem::replace(&mut data.columns[b][b_row], first);
}

impl Edits<'_, '_> {
    pub fn reorder(&mut self) {
        let model = self.model;
        self.renumber_vertices();
        for (id, scope) in model.scopes.iter().enumerate().filter(|&(id, _)| is_flat(model, id)) {
            let (vars, count) = (&scope.vars, self.data.len(id));
            if count > 1 {
                self.add(move |data| data.sort_rows(model, 0..count, vars, vars, false));
                self.add(move |data| vars.iter().for_each(|&var| data.columns[var].reverse()));
            }
            let count = if self.is_tiny && vars.len() > 1 { count } else { 0 };
            for (a, b) in (0..count).flat_map(|b| (0..b).map(move |a| (a, b))) {
                self.add(move |data| vars.iter().for_each(|&var| data.columns[var].swap(a, b)));
            }
        }
        if !self.is_tiny {
            return self.move_odd_values_last();
        }
        let is_movable = |&var: &usize| model.is_text(var) || self.values().any(|it| it == var);
        let cells = (0..model.vars.len())
            .filter(is_movable)
            .flat_map(|var| self.rows(var).map(move |row| (var, row)));
        let cells = cells.collect_vec();
        for (place, &b) in cells.iter().enumerate() {
            for &a in &cells[..place] {
                let (first, second) = (&model.vars[a.0], &model.vars[b.0]);
                let is_alike = first.is_number() && second.is_number()
                    || model.pattern(a.0).and(model.pattern(b.0)).is_some();
                let is_beside = is_alike && first.scope == second.scope && a.1 == b.1;
                if (a.0 == b.0 || is_beside)
                    && self.data.columns[a.0][a.1] != self.data.columns[b.0][b.1]
                {
                    self.add(move |data| swap(data, a, b));
                }
            }
        }
    }

    /// The few values that a larger case needs move on by ever smaller steps.
    fn move_odd_values_last(&mut self) {
        for var in self.values().collect_vec() {
            let (cells, count) =
                (Vec::from_iter(self.cells(var).take(5)), self.data.columns[var].len());
            for &(_, row) in cells.iter().filter(|_| cells.len() < 5) {
                for step in super::ladder((count - 1 - row) as u64) {
                    self.add(move |data| data.columns[var].swap(row, row + step as usize));
                }
            }
        }
    }
}
