//! Edits that drop rows, columns, tests and vertices.

use itertools::Itertools;

use super::numbers::{restore_sum, sum};
use super::remove::Pointers;
use super::{Cell, Edits};
use crate::format::data::Data;
use crate::format::generate::Options;
use crate::format::model::{MOST_VALUES, VarId};

impl Edits<'_, '_> {
    /// Each value of a size that can go down, with how far. The outer ones come first.
    pub fn sizes(&self) -> Vec<(Cell, usize)> {
        let model = self.model;
        let mut vars = (0..model.vars.len())
            .filter(|&var| model.sets_size(var) && !model.is_text(var))
            .collect_vec();
        vars.sort_by_key(|&var| model.depth(var));
        let cells = vars.into_iter().flat_map(|var| {
            let spare = self.rows(var).filter_map(move |row| {
                let value = self.data.columns[var][row];
                let spare = i128::from(value) - model.ranges[var].low.max(0);
                (spare > 0 && value as u64 <= MOST_VALUES).then_some(((var, row), spare as usize))
            });
            spare.take(self.breadth / 4)
        });
        cells.collect()
    }

    fn length(&self, (var, row): Cell) -> usize {
        self.data.columns[var][row] as usize
    }

    /// The pieces that a size can lose. One that is too large is cut down to what it can.
    fn removable(&self, size: Cell, spare: usize) -> Vec<std::ops::Range<i64>> {
        let length = self.length(size);
        let mut pieces = vec![length - spare..length, 0..spare];
        pieces.dedup();
        let smaller =
            self.pieces(length).into_iter().filter(|it| it.len() <= spare && !pieces.contains(it));
        let smaller = smaller.collect_vec();
        pieces
            .into_iter()
            .chain(smaller)
            .map(|piece| piece.start as i64..piece.end as i64)
            .collect()
    }

    pub fn drop_rows(&mut self) {
        let model = self.model;
        for (size, spare) in self.sizes() {
            let pointers = model.pointers(size.0);
            let ways: &[_] =
                match pointers.iter().any(|&var| model.depth(var) > model.depth(size.0)) {
                    true => &[Pointers::Drop, Pointers::Renumber, Pointers::Keep],
                    false if pointers.is_empty() => &[Pointers::Keep],
                    false => &[Pointers::Renumber, Pointers::Keep],
                };
            for piece in self.removable(size, spare) {
                for &way in ways {
                    let piece = piece.clone();
                    self.try_add(move |data| {
                        model.remove(data, size, &Vec::from_iter(piece.clone()), way)
                    });
                }
            }
            // Two that cancel out, as a push and its pop do, may only go together.
            let length =
                if self.is_tiny && spare > 1 { self.length(size).min(12) as i64 } else { 0 };
            for gone in (0..length).flat_map(|last| (0..last).map(move |first| [first, last])) {
                self.try_add(move |data| model.remove(data, size, &gone, ways[0]));
            }
        }
    }

    /// The numbers in the rows that a size counts.
    fn counted(&self, size: VarId) -> Vec<VarId> {
        let model = self.model;
        let is_counted = |&var: &VarId| {
            model.scopes[model.vars[var].scope]
                .path
                .iter()
                .any(|&it| model.scopes[it].count.vars().any(|it| it == size))
        };
        self.numbers().filter(is_counted).collect()
    }

    /// For a failure that needs a large sum: the rows that stay take over what the others held.
    pub fn drop_rows_but_keep_sums(&mut self) {
        let model = self.model;
        for (size, spare) in self.sizes() {
            let mut vars = self.counted(size.0);
            vars.retain(|&var| model.vars[var].bound.is_none() && self.cells(var).next().is_some());
            let length = self.length(size) as i64;
            let pieces = self.removable(size, spare).into_iter();
            let pieces = pieces.filter(|piece| {
                !vars.is_empty() && (self.is_tiny || piece.start == 0 && piece.end < length)
            });
            for piece in pieces.collect_vec() {
                let vars = vars.clone();
                self.try_add(move |data| {
                    let rows = |data: &Data, var| model.rows_of(data, var, size);
                    let sums = vars
                        .iter()
                        .map(|&var| sum(&data.columns[var][rows(data, var)]))
                        .collect_vec();
                    model.remove(data, size, &Vec::from_iter(piece.clone()), Pointers::Renumber)?;
                    for (&var, before) in vars.iter().zip(sums) {
                        let rows = rows(data, var);
                        restore_sum(&mut data.columns[var][rows], Options::of(model, var)?, before);
                    }
                    Some(())
                });
            }
        }
    }

    /// As when an item leaves a knapsack, and its weight leaves the capacity.
    pub fn drop_a_row_and_change_a_value(&mut self) {
        let model = self.model;
        let cells =
            self.numbers().flat_map(|var| self.rows(var).map(move |row| (var, row))).collect_vec();
        for (size, _) in self.sizes() {
            let counted = self.counted(size.0);
            for index in 0..self.length(size).min(8) {
                let dropped = counted.iter().filter_map(|&var| {
                    model.rows_of(self.data, var, size).nth(index).map(|row| (var, row))
                });
                let dropped = dropped.collect_vec();
                for &(var, row) in cells.iter().filter(|cell| !dropped.contains(cell)) {
                    let mut changes = vec![-1, 1];
                    if model.is_single(var) {
                        changes.extend(
                            dropped
                                .iter()
                                .map(|&(var, row)| self.data.columns[var][row].saturating_neg()),
                        );
                    }
                    for change in changes {
                        self.try_add(move |data| {
                            data.columns[var][row] = data.columns[var][row].checked_add(change)?;
                            model.remove(data, size, &[index as i64], Pointers::Renumber)
                        });
                    }
                }
            }
        }
    }
}
