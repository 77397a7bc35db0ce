//! Takes things out of a case, with all that counts them or points at them.
//!
//! Taking index 2 out of N drops row 2 of `A[N]`, row and column 2 of `G[N][N]`, and letter 2 of
//! a text whose length is N. The names that N bounds are renumbered, and if rows go that pointed
//! at 2, their own count goes down too.

use std::ops::Range;

use itertools::Itertools;

use super::Cell;
use crate::format::data::Data;
use crate::format::eval::{Eval, Memo};
use crate::format::expr::{Expr, Op};
use crate::format::model::{Model, Property, ScopeId, VarId};

/// What becomes of the values that number the things taken out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointers {
    /// They stay, unless they are now too high.
    Keep,
    /// They follow what they point at, or else move to a neighbour.
    Renumber,
    /// They follow what they point at, or else their rows go too.
    Drop,
}

impl Data {
    /// Keeps some of a scope's rows, with all that is within them.
    pub(super) fn retain(&mut self, model: &Model, scope: ScopeId, keep: &[bool]) {
        fn filter<T>(items: &mut Vec<T>, keep: &[bool]) {
            let mut keep = keep.iter();
            items.retain(|_| keep.next() == Some(&true));
        }
        for child in model.children(scope) {
            let inner = keep
                .iter()
                .enumerate()
                .flat_map(|(row, &kept)| std::iter::repeat_n(kept, self.rows(child, row).len()));
            self.retain(model, child, &inner.collect_vec());
            filter(&mut self.ends[child], keep);
        }
        model.scopes[scope].vars.iter().for_each(|&var| filter(&mut self.columns[var], keep));
        let (mut start, mut kept) = (0, 0);
        for end in &mut self.ends[scope] {
            kept += keep[start..*end as usize].iter().filter(|&&kept| kept).count() as u32;
            (start, *end) = (*end as usize, kept);
        }
    }
}

impl Model {
    /// The names that `size` bounds from above, and so may number its things.
    pub(super) fn pointers(&self, size: VarId) -> Vec<VarId> {
        let is_below = |var: VarId| {
            self.rules.iter().any(|rule| match &rule.expr {
                Expr::Op(Op::Lt | Op::Le, a, b) => {
                    **a == Expr::Var(var) && **b == Expr::Var(size) && !rule.is_implied
                }
                _ => false,
            })
        };
        let points = |&var: &VarId| {
            let it = &self.vars[var];
            let is_within = self.encloses(self.vars[size].scope, it.scope);
            it.is_number()
                && !self.sets_size(var)
                && is_within
                && (it.bound == Some(size) || is_below(var))
        };
        (0..self.vars.len()).filter(points).collect()
    }

    /// The value by which a name points at the first thing: 0 or 1.
    pub(super) fn origin(&self, var: VarId) -> i64 {
        let partners = self
            .edges
            .iter()
            .filter(|edges| edges.ends.contains(&var))
            .flat_map(|edges| edges.ends);
        partners.chain([var]).map(|it| self.ranges[it].low.clamp(0, 1) as i64).min().unwrap_or(0)
    }

    /// The rows of an inner name that lie under one value of an outer one.
    pub(super) fn rows_of(&self, data: &Data, inner: VarId, (outer, row): Cell) -> Range<usize> {
        data.rows_under(&self.scopes[self.vars[inner].scope].path[self.depth(outer)..], row)
    }

    /// Takes the indices `gone`, which are in order, out of one value of a size.
    pub(super) fn remove(
        &self,
        data: &mut Data,
        size: Cell,
        gone: &[i64],
        pointers: Pointers,
    ) -> Option<()> {
        let old = data.columns[size.0][size.1];
        let new = old - gone.len() as i64;
        data.columns[size.0][size.1] = new;
        for var in self.pointers(size.0) {
            let (origin, scope, rows) =
                (self.origin(var), self.vars[var].scope, self.rows_of(data, var, size));
            let is_permuted =
                self.states(&[var], |it| matches!(it, Property::Permutation | Property::Distinct));
            if is_permuted && rows.len() as i64 == old {
                continue;
            }
            let mut keep = vec![true; data.len(scope)];
            let present = rows.filter(|&row| data.is_present(self, var, row)).collect_vec();
            for row in present {
                let value = &mut data.columns[var][row];
                let found = gone.binary_search(&value.saturating_sub(origin));
                keep[row] = found.is_err();
                if pointers != Pointers::Keep {
                    *value -= found.unwrap_or_else(|before| before) as i64;
                }
                // With `0 <= K <= N`, N itself is legal.
                let top = if self.ranges[var].high >= self.ranges[size.0].high {
                    new
                } else {
                    new - 1 + origin
                };
                *value = top.min(*value);
            }
            if pointers == Pointers::Drop && scope != self.vars[size.0].scope {
                data.retain(self, scope, &keep);
            }
        }
        let cut = Cut { gone, old };
        // A count that went down may count other rows too.
        for _ in 0..3 {
            if !self.match_counts(data, size.0, &cut)? {
                break;
            }
        }
        self.match_lengths(data, &cut);
        self.close_gaps(data, size.0);
        Some(())
    }

    /// Drops the rows that a count no longer allows, and lowers the counts of rows that are gone,
    /// but never `fixed`. It says whether it lowered any.
    pub(super) fn match_counts(&self, data: &mut Data, fixed: VarId, cut: &Cut) -> Option<bool> {
        let mut has_lowered = false;
        for (id, scope) in self.scopes.iter().enumerate().skip(1) {
            let (mut keep, memo) = (vec![true; data.len(id)], Memo::new(self));
            for parent in 0..data.len(scope.parent) {
                let (rows, at) = (data.rows(id, parent), data.locate(self, scope.parent, parent));
                let count = Eval { model: self, data, memo: &memo }.count(id, &at)?;
                if count > rows.len() {
                    let var = scope
                        .count
                        .vars()
                        .filter(|&var| var != fixed && self.vars[var].is_number())
                        .last()?;
                    data.columns[var][at[self.depth(var)]] -= (count - rows.len()) as i64;
                    has_lowered = true;
                }
                cut.places(rows.len(), count).for_each(|place| keep[rows.start + place] = false);
            }
            if keep.contains(&false) {
                data.retain(self, id, &keep);
            }
        }
        Some(has_lowered)
    }

    fn match_lengths(&self, data: &mut Data, cut: &Cut) {
        for var in (0..self.vars.len()).filter(|&var| self.is_text(var)) {
            let Some(length) = self.exact_length(var) else { continue };
            let memo = Memo::new(self);
            for row in 0..data.columns[var].len() {
                let at = data.locate(self, self.vars[var].scope, row);
                let Ok(length) = (Eval { model: self, data, memo: &memo }).number(length, &at)
                else {
                    continue;
                };
                let mut letters = data.text(self, var, row).chars().map(Some).collect_vec();
                if (0..letters.len() as i128).contains(&length) {
                    cut.places(letters.len(), length as usize)
                        .for_each(|place| letters[place] = None);
                    data.columns[var][row] =
                        data.store(&String::from_iter(letters.into_iter().flatten()));
                }
            }
        }
    }

    /// Renumbers a permutation that has lost values, and keeps their order.
    fn close_gaps(&self, data: &mut Data, size: VarId) {
        for structure in &self.structures {
            let [var] = structure.vars[..] else { continue };
            let counts_itself = self.scopes[self.vars[var].scope].count == Expr::Var(size)
                && self.vars[var].bound == Some(size);
            if structure.property == Property::Permutation
                || structure.property == Property::Distinct && counts_itself
            {
                for rows in data.runs(self, structure.domain).collect_vec() {
                    let order = rows.sorted_by_key(|&row| data.columns[var][row]).collect_vec();
                    order
                        .into_iter()
                        .zip(self.ranges[var].low as i64..)
                        .for_each(|(row, value)| data.columns[var][row] = value);
                }
            }
        }
    }
}

/// The indices taken out of a size that was `old`.
pub struct Cut<'a> {
    pub gone: &'a [i64],
    pub old: i64,
}

impl Cut<'_> {
    /// Which of `length` things go, so that `left` remain. Where they are not one for each index,
    /// as with `A[2 * N]`, it is a stretch at the like place.
    fn places(&self, length: usize, left: usize) -> impl Iterator<Item = usize> {
        let surplus = length.saturating_sub(left);
        let is_exact = surplus == self.gone.len()
            && self.gone.last().is_some_and(|&last| (last as usize) < length);
        let first = self.gone.first().map_or(left as i128, |&first| {
            i128::from(first) * length as i128 / i128::from(self.old.max(1))
        });
        let start = (first as usize).min(left);
        (0..surplus).map(move |it| if is_exact { self.gone[it] as usize } else { start + it })
    }
}
