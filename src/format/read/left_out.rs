//! Works out the sizes that a function is not given, from the arguments that it is.

use super::Read;
use super::filler::Filler;
use crate::format::error::{InputError, Span};
use crate::format::eval::{Eval, Memo};
use crate::format::expr::Expr;
use crate::format::model::{At, MOST_VALUES, ScopeId, VarId};
use crate::message::msg;

impl<'a> Filler<'a> {
    pub fn find_left_out(&mut self, span: &Span) -> Read {
        let (model, left_out) = (self.model, self.model.left_out());
        for (id, scope) in model.scopes.iter().enumerate().skip(1) {
            while self.data.ends[id].len() < self.data.len(scope.parent) {
                self.data.add_rows(id, 0);
            }
        }
        for &var in &left_out {
            let lowest = model.ranges[var].nearest(1) as i64;
            self.data.columns[var] = vec![lowest; self.data.len(model.vars[var].scope)];
        }
        let mut free = Vec::new();
        for &var in &left_out {
            for row in 0..self.data.columns[var].len() {
                let at = self.data.locate(model, model.vars[var].scope, row);
                match self.measured_by(var, at) {
                    Some((count, at, length)) => self.solve(var, row, count, &at, length),
                    None => free.push((var, row)),
                }
            }
        }
        free.into_iter()
            .filter(|&(var, _)| model.depth(var) == 0)
            .for_each(|(var, row)| self.choose_freely(var, row));
        if model.counts_agree(&self.data) {
            return Ok(());
        }
        Err(InputError::new(span.clone(), msg!("format-sizes-disagree"))
            .hint(msg!("format-hint-counts")))
    }

    /// An expression of `var` that some length in the data must equal, with its row.
    fn measured_by(&self, var: VarId, at: At) -> Option<(&'a Expr, At, usize)> {
        let (model, data) = (self.model, &self.data);
        let first_row = |scope: ScopeId| {
            let depth = model.depth(var);
            let path = model.scopes[scope]
                .path
                .get(depth..)
                .filter(|_| model.encloses(model.vars[var].scope, scope))?;
            let row = data.rows_under(path, at[depth]).next()?;
            Some((data.locate(model, scope, row), row))
        };
        let has_var = |expr: &Expr| expr.vars().any(|other| other == var);
        let of_scopes = model.scopes.iter().enumerate().filter(|(_, scope)| has_var(&scope.count));
        let of_scopes = of_scopes.filter_map(|(id, scope)| {
            first_row(scope.parent).map(|(at, row)| (&scope.count, at, data.rows(id, row).len()))
        });
        let of_texts = (0..model.vars.len()).filter_map(|text| {
            let length = model
                .pattern(text)
                .and(model.exact_length(text))
                .filter(|length| has_var(length))?;
            first_row(model.vars[text].scope)
                .map(|(at, row)| (length, at, data.measure(model, text, row) as usize))
        });
        of_scopes.chain(of_texts).min_by_key(|(count, ..)| count.vars().count())
    }

    /// Counts grow with their names, so a binary search finds the least value that gives `length`.
    fn solve(&mut self, var: VarId, row: usize, count: &Expr, at: &At, length: usize) {
        let least = self.model.ranges[var].low as i64;
        let mut gives = |value: i64| {
            self.data.columns[var][row] = value;
            Eval { model: self.model, data: &self.data, memo: &Memo::new(self.model) }
                .number(count, at)
                .unwrap_or(-1)
        };
        if gives(least) == length as i128 {
            return;
        }
        let (mut low, mut high) = (0, 2 * MOST_VALUES as i64);
        while low < high {
            let middle = low.midpoint(high);
            if gives(middle) < length as i128 { low = middle + 1 } else { high = middle }
        }
        gives(low);
    }

    /// As for a number of vertices: the largest value that it bounds, or what else is legal.
    fn choose_freely(&mut self, var: VarId, row: usize) {
        let (model, range) = (self.model, self.model.ranges[var]);
        let bounded = (0..model.vars.len()).filter(|&other| model.vars[other].bound == Some(var));
        let largest = bounded
            .flat_map(|other| &self.data.columns[other])
            .max()
            .map_or(range.low, |&value| value.into());
        for value in [largest, largest + 1, range.low, range.high] {
            self.data.columns[var][row] = range.nearest(value) as i64;
            if model.check(&self.data).is_ok() {
                return;
            }
        }
    }
}
