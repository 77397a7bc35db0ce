//! An input while it is read: puts each word into the column of its name.

use super::Read;
use super::words::{Word, parse_number};
use crate::format::check::{Culprit, Violation};
use crate::format::data::Data;
use crate::format::error::{InputError, Span, excerpt};
use crate::format::eval::{Eval, Memo};
use crate::format::expr::Expr;
use crate::format::is_space;
use crate::format::model::{At, Kind, MOST_VALUES, Model, ROOT, ScopeId, VarId, parse_truth};
use crate::message::{Message, grouped, msg};

pub struct Filler<'a> {
    pub model: &'a Model,
    pub data: Data,
    memo: Memo,
    /// The rows being read, down to one of `scope`.
    pub at: At,
    pub scope: ScopeId,
    /// In arguments, a count may be left out, so an array is as long as it is found to be.
    pub is_arguments: bool,
    values: u64,
    /// For each name, how many of its rows are read.
    filled: Vec<usize>,
    /// A value whose place is wanted, and that place.
    sought: Option<(VarId, usize)>,
    pub found: Option<Span>,
}

impl<'a> Filler<'a> {
    pub fn new(model: &'a Model, sought: Option<(VarId, usize)>) -> Self {
        let (data, memo, filled) = (Data::new(model), Memo::new(model), vec![0; model.vars.len()]);
        Self {
            model,
            data,
            memo,
            at: At::default(),
            scope: ROOT,
            is_arguments: false,
            values: 0,
            filled,
            sought,
            found: None,
        }
    }

    pub fn row(&self) -> usize {
        self.at[self.model.scopes[self.scope].depth]
    }

    pub fn eval(&self) -> Eval<'_> {
        Eval { model: self.model, data: &self.data, memo: &self.memo }
    }

    /// A limit that the values read so far break. A wrong count explains more than its effects do.
    pub fn broken_so_far(&self) -> Option<Violation<'a>> {
        let model = self.model;
        let is_read = |part: &&Expr| match **part {
            Expr::Var(var) => self.filled[var] > self.at[model.depth(var)],
            Expr::Cell(..) | Expr::Total(_) | Expr::Position(_) => false,
            _ => true,
        };
        let mut rules = model.rules.iter().filter(|rule| {
            !rule.is_implied && !self.is_arguments && model.encloses(rule.scope, self.scope)
        });
        let rule = rules.rfind(|rule| {
            rule.expr.parts().iter().all(is_read) && !self.eval().holds(&rule.expr, &self.at)
        })?;
        Some(Violation { limit: rule.limit, at: self.at, culprit: Culprit::Condition(&rule.expr) })
    }

    /// How many rows `scope` should have in the current row.
    pub fn count(&self, scope: ScopeId, span: &Span) -> Read<usize> {
        let count = self.eval().count(scope, &self.at);
        count.ok_or_else(|| InputError::new(span.clone(), msg!("format-count-negative")))
    }

    /// Gives a row of the parent its rows of `scope`, or checks those that another name gave it.
    pub fn open(&mut self, scope: ScopeId, parent_row: usize, count: usize, span: &Span) -> Read {
        if self.data.ends[scope].len() > parent_row {
            let expected = self.data.rows(scope, parent_row).len();
            let cause = || msg!("format-length-differs", found = count, expected);
            return if count == expected {
                Ok(())
            } else {
                Err(InputError::new(span.clone(), cause()))
            };
        } else if count as u64 > MOST_VALUES - self.data.len(scope) as u64 {
            return Err(too_large(span));
        }
        self.data.add_rows(scope, count);
        Ok(())
    }

    pub fn set(&mut self, var: VarId, row: usize, value: i64) {
        let column = &mut self.data.columns[var];
        if column.len() <= row {
            column.resize(row + 1, 0);
        }
        column[row] = value;
    }

    pub fn settle(&mut self, var: VarId, row: usize, value: i64, span: &Span) {
        self.set(var, row, value);
        self.filled[var] = row + 1;
        if self.sought == Some((var, row)) {
            self.found = Some(span.clone());
        }
    }

    pub fn spend(&mut self, values: usize, span: &Span) -> Read {
        self.values += values as u64;
        if self.values > MOST_VALUES { Err(too_large(span)) } else { Ok(()) }
    }

    pub fn put(&mut self, var: VarId, row: usize, word: &Word) -> Read {
        let is_text = self.model.is_text(var);
        self.spend(if is_text { word.text.chars().count().max(1) } else { 1 }, &word.span)?;
        let value =
            if is_text { Ok(self.data.store(word.text)) } else { self.value(var, word.text) };
        let value = value.map_err(|cause| {
            let cause = msg!("format-value-of", name = &self.model.vars[var].name, cause);
            InputError::new(word.span.clone(), cause).hint(msg!("format-hint-input-or-file"))
        })?;
        self.settle(var, row, value, &word.span);
        Ok(())
    }

    /// Of a number or a word.
    fn value(&self, var: VarId, word: &str) -> Result<i64, Message> {
        let truth =
            || parse_truth(word).filter(|_| self.is_arguments || self.model.returns.is_some());
        match &self.model.vars[var].kind {
            Kind::Word(words) => {
                let index = words.iter().position(|other| other == word);
                let index = index.or_else(|| {
                    words
                        .iter()
                        .position(|other| truth().is_some() && parse_truth(other) == truth())
                });
                index.map(|index| index as i64).ok_or_else(|| {
                    msg!("format-word-unlisted", word = excerpt(word), words = words.join(", "))
                })
            }
            _ => match self.model.vars[var].places() {
                0 => parse_number(word, 0).or_else(|cause| truth().map(i64::from).ok_or(cause)),
                places => parse_number(word, places),
            },
        }
    }

    /// Whether a value takes the rest of its line, spaces and all.
    pub fn takes_rest(&self, var: VarId) -> bool {
        self.model.vars[var].is_last
            && match &self.model.vars[var].kind {
                Kind::Text(pattern) => {
                    self.model.patterns[*pattern].has_space || self.model.ranges[var].low == 0
                }
                Kind::Word(words) => {
                    words.iter().any(|word| word.is_empty() || word.contains(is_space))
                }
                Kind::Number { .. } => false,
            }
    }

    /// Whether a value may be this word, as far as it alone shows.
    pub fn admits(&self, var: VarId, word: &str) -> bool {
        let range = self.model.ranges[var];
        match self.model.pattern(var) {
            Some(pattern) => pattern.matches(word) && word.chars().count() as i128 >= range.low,
            None => self.value(var, word).is_ok_and(|value| range.contains(value.into())),
        }
    }
}

pub fn too_large(span: &Span) -> InputError {
    InputError::new(span.clone(), msg!("format-input-too-large", most = grouped(MOST_VALUES)))
}
