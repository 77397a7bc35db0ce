//! The exact value of an expression, in one row of an input.

use std::cell::Cell;

use super::data::Data;
use super::expr::{Expr, Op};
use super::model::{At, Fold, Model, ScopeId, Total, VarId};

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// It speaks of something that is not there, so a limit has nothing to say.
    Absent,
    /// A division by zero, or an index out of range: a limit is broken.
    Undefined,
}

/// Each total's latest value, with the row that it is for. It goes stale when the data changes.
pub struct Memo(Vec<Cell<Option<Known>>>);
type Known = (usize, Result<i128, Gap>);

impl Memo {
    pub fn new(model: &Model) -> Self {
        Self(vec![Cell::new(None); model.totals.len()])
    }
}

#[derive(Clone, Copy)]
pub struct Eval<'a> {
    pub model: &'a Model,
    pub data: &'a Data,
    pub memo: &'a Memo,
}

impl<'a> Eval<'a> {
    pub fn holds(self, condition: &'a Expr, at: &At) -> bool {
        !matches!(self.number(condition, at), Ok(0) | Err(Gap::Undefined))
    }

    /// How many rows a scope should have.
    pub fn count(self, scope: ScopeId, at: &At) -> Option<usize> {
        match self.number(&self.model.scopes[scope].count, at) {
            Err(Gap::Absent) => Some(0),
            count => count.ok()?.try_into().ok(),
        }
    }

    pub fn number(self, expr: &'a Expr, at: &At) -> Result<i128, Gap> {
        Ok(match expr {
            &Expr::Number(number) => number,
            Expr::Var(var) | Expr::Cell(var, _) => {
                self.data.columns[*var][self.row(expr, at)?.1].into()
            }
            &Expr::Position(scope) => {
                let depth = self.model.scopes[scope].depth;
                let before =
                    at[depth - 1].checked_sub(1).map_or(0, |row| self.data.ends[scope][row]);
                at[depth] as i128 - i128::from(before)
            }
            Expr::Len(text) => self.text(text, at)?.chars().count() as i128,
            &Expr::Total(total) => self.total(total, at)?,
            Expr::Abs(inner) => self.number(inner, at)?.saturating_abs(),
            Expr::Not(inner) => 1 - self.number(inner, at)?,
            Expr::Op(op, a, b) => match (op, self.number(a, at)?) {
                (Op::And, 0) => 0,
                (Op::Or, 1) => 1,
                (_, left) => op.apply(left, self.number(b, at)?).ok_or(Gap::Undefined)?,
            },
            Expr::CompareTexts(op, a, b) => {
                let order = self.text(a, at)?.cmp(self.text(b, at)?);
                op.apply(order as i128, 0).ok_or(Gap::Undefined)?
            }
            Expr::Matches(text, pattern) => {
                self.model.patterns[*pattern].matches(self.text(text, at)?).into()
            }
            Expr::Any(inner) => self.number(inner, at)?,
            Expr::Text(_) | Expr::Char(..) => return Err(Gap::Undefined),
        })
    }

    pub fn text(self, expr: &'a Expr, at: &At) -> Result<&'a str, Gap> {
        match expr {
            Expr::Text(text) => Ok(text),
            Expr::Char(text, index) => {
                let (text, place) = (self.text(text, at)?, self.index(index, usize::MAX, at)?);
                let (start, c) =
                    text.char_indices().nth(place).ok_or_else(|| out_of_range(index))?;
                Ok(&text[start..start + c.len_utf8()])
            }
            _ => self.row(expr, at).map(|(var, row)| self.data.text(self.model, var, row)),
        }
    }

    /// The value that a name or a cell stands for.
    pub fn row(self, expr: &'a Expr, at: &At) -> Result<(VarId, usize), Gap> {
        let (var, indices) = match expr {
            Expr::Var(var) => (*var, &[][..]),
            Expr::Cell(var, indices) => (*var, &indices[..]),
            _ => return Err(Gap::Undefined),
        };
        let path = &self.model.scopes[self.model.vars[var].scope].path;
        let outer = path.len() - indices.len();
        let mut row = at[outer];
        for (&scope, index) in path[outer..].iter().zip(indices) {
            let rows = self.data.rows(scope, row);
            row = rows.start + self.index(index, rows.len(), at)?;
        }
        if self.data.is_present(self.model, var, row) { Ok((var, row)) } else { Err(Gap::Absent) }
    }

    fn index(self, index: &'a Expr, length: usize, at: &At) -> Result<usize, Gap> {
        let place = usize::try_from(self.number(index, at)?).ok();
        place.filter(|&place| place < length).ok_or_else(|| out_of_range(index))
    }

    fn total(self, id: usize, at: &At) -> Result<i128, Gap> {
        let total = &self.model.totals[id];
        let row = at[self.model.scopes[total.scope].depth];
        match self.memo.0[id].get() {
            Some((known, value)) if known == row => value,
            _ => {
                let value = self.fold(total, at);
                self.memo.0[id].set(Some((row, value)));
                value
            }
        }
    }

    fn fold(self, total: &'a Total, at: &At) -> Result<i128, Gap> {
        let term = |at: &At| match &total.fold {
            Fold::Count(sought) => {
                Ok((self.number(&total.of, at)? == self.number(sought, at)?).into())
            }
            Fold::CountText(sought) => {
                Ok(self.text(&total.of, at)?.matches(self.text(sought, at)?).count() as i128)
            }
            _ => self.number(&total.of, at),
        };
        let (op, mut result) = match total.fold {
            Fold::Min => (Op::Min, None),
            Fold::Max => (Op::Max, None),
            _ => (Op::Add, Some(0)),
        };
        let path = total.domain.map_or(&[][..], |domain| self.model.span_of(domain));
        self.data.each_row(
            path,
            self.model.scopes[total.scope].depth,
            &mut { *at },
            &mut |at| {
                match term(at) {
                    Ok(term) => result = result.map_or(Some(term), |so_far| op.apply(so_far, term)),
                    Err(Gap::Absent) => {}
                    Err(gap) => return Err(gap),
                }
                Ok(())
            },
        )?;
        result.ok_or(Gap::Absent)
    }
}

/// `A[i] < A[i + 1]` says nothing of the last value.
fn out_of_range(index: &Expr) -> Gap {
    let is_running = index.parts().iter().any(|part| matches!(part, Expr::Position(_)));
    if is_running { Gap::Absent } else { Gap::Undefined }
}
