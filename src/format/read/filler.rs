//! Puts the words of a line into the columns of its names.

use std::cmp::Reverse;

use super::Read;
use super::words::{Line, Word, parse_number};
use crate::format::check::{Culprit, Violation};
use crate::format::data::Data;
use crate::format::error::{InputError, Span, excerpt, grouped};
use crate::format::eval::{Eval, Memo};
use crate::format::expr::Expr;
use crate::format::is_space;
use crate::format::model::parse_truth;
use crate::format::model::{At, Field, Kind, MOST_VALUES, Model, ROOT, ScopeId, VarId};
use crate::message::{Message, msg};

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
            let cause = || msg!("format-length-differs", found = count, expected = expected);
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
        let is_text = self.model.pattern(var).is_some();
        self.spend(if is_text { word.text.chars().count().max(1) } else { 1 }, &word.span)?;
        let value =
            if is_text { Ok(self.data.store(word.text)) } else { self.value(var, word.text) };
        let value = value.map_err(|cause| {
            let cause = msg!("format-value-of", name = &self.model.vars[var].name, cause = cause);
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

    /// The spaces around it stay only where its pattern allows them.
    fn rest<'t>(&self, var: VarId, line: &Line<'t>, words: usize) -> Word<'t> {
        let rest = line.after(words);
        let trimmed = rest.text.trim_matches(is_space);
        if trimmed.len() == rest.text.len() || self.admits(var, rest.text) {
            rest
        } else {
            Word { text: trimmed, ..rest }
        }
    }

    /// Reads the current row's line.
    pub fn line(&mut self, tag: Option<VarId>, choices: &[Vec<Field>], line: &Line) -> Read {
        let row = self.row();
        let choice = if tag.is_some() { self.choose(choices, line)? } else { 0 };
        if let Some(tag) = tag {
            self.settle(tag, row, choice as i64, &line.whole.span);
            for field in choices.iter().flatten() {
                if let &Field::Value(var) = field {
                    self.set(var, row, 0);
                }
            }
        }
        let (fields, mut next) = (&choices[choice], 0);
        for (place, field) in fields.iter().enumerate() {
            next += self.field(field, &fields[place + 1..], line, next)?;
        }
        if let Some(extra) = line.words.get(next) {
            let cause = msg!(
                "format-line-has-more",
                found = excerpt(extra.text),
                layout = self.model.layout_of(fields)
            );
            return Err(
                InputError::new(extra.span.clone(), cause).hint(msg!("format-hint-input-or-file"))
            );
        }
        for field in choices.iter().flatten().filter(|_| tag.is_some()) {
            if let &Field::Array(var) = field
                && self.data.ends[self.model.vars[var].scope].len() == row
            {
                self.data.add_rows(self.model.vars[var].scope, 0);
            }
        }
        Ok(())
    }

    /// Gives how many words it took, after the first `next`.
    fn field(&mut self, field: &Field, later: &[Field], line: &Line, next: usize) -> Read<usize> {
        let (model, row, words) = (self.model, self.row(), &line.words[next..]);
        let fault = |span: Span, cause| {
            Err(InputError::new(span, cause).hint(msg!("format-hint-input-or-file")))
        };
        match (field, words.first()) {
            (&Field::Value(var), _) if self.takes_rest(var) => {
                self.put(var, row, &self.rest(var, line, next))?;
                Ok(if line.whole.text.is_empty() { words.len().min(1) } else { words.len() })
            }
            (&Field::Value(var), Some(word)) => self.put(var, row, word).map(|()| 1),
            (Field::Literal(text), Some(word)) if word.text == text => {
                self.spend(1, &word.span).map(|()| 1)
            }
            (Field::Literal(text), Some(word)) => fault(
                word.span.clone(),
                msg!("format-word-unlisted", word = excerpt(word.text), words = text),
            ),
            (&Field::Array(var), _) => {
                let (scope, name) = (model.vars[var].scope, &model.vars[var].name);
                let arrays = later.iter().filter(|field| matches!(field, Field::Array(_))).count();
                let spare = words.len().saturating_sub(later.len() - arrays);
                let is_known = !self.is_arguments
                    || model.scopes[scope].count.parts().iter().all(|part| {
                        !matches!(part, Expr::Var(_) | Expr::Cell(..) | Expr::Total(_))
                    });
                let count =
                    if is_known { self.count(scope, &line.end())? } else { spare / (1 + arrays) };
                if count > words.len() || count < words.len() && later.is_empty() {
                    let span = words.get(count).map_or(line.end(), |extra| extra.span.clone());
                    return fault(
                        span,
                        msg!(
                            "format-array-length",
                            name = name,
                            expected = count,
                            found = words.len()
                        ),
                    );
                }
                self.open(scope, row, count, &line.whole.span)?;
                self.data
                    .rows(scope, row)
                    .zip(words)
                    .try_for_each(|(row, word)| self.put(var, row, word))
                    .map(|()| count)
            }
            (_, None) => fault(
                line.end(),
                msg!(
                    "format-line-ends-early",
                    layout = model.layout_of(std::slice::from_ref(field))
                ),
            ),
        }
    }

    /// The choice that fits, or else the one whose keyword is there, to be blamed in detail.
    fn choose(&self, choices: &[Vec<Field>], line: &Line) -> Read<usize> {
        let fit = |fields: &Vec<Field>| {
            let fixed = fields
                .iter()
                .position(|field| matches!(field, Field::Array(_)))
                .unwrap_or(fields.len());
            let (mut keywords, mut fits) = (0, true);
            for (place, field) in fields[..fixed].iter().enumerate() {
                match (field, line.words.get(place)) {
                    (Field::Literal(text), word) => {
                        keywords += word.filter(|word| word.text == text).map(|_| 1)?
                    }
                    (&Field::Value(var), _)
                        if self.takes_rest(var) && place <= line.words.len() =>
                    {
                        return Some((
                            fits && self.admits(var, self.rest(var, line, place).text),
                            keywords,
                        ));
                    }
                    (field, word) => {
                        fits &= field
                            .var()
                            .zip(word)
                            .is_some_and(|(var, word)| self.admits(var, word.text))
                    }
                }
            }
            Some((fits && (fixed < fields.len() || fixed == line.words.len()), keywords))
        };
        let fitting = choices
            .iter()
            .enumerate()
            .filter_map(|(choice, fields)| Some((fit(fields)?, Reverse(choice))));
        fitting.max().map(|(_, Reverse(choice))| choice).ok_or_else(|| {
            let all: Vec<_> = choices.iter().map(|fields| self.model.layout_of(fields)).collect();
            let cause = msg!("format-no-choice", layout = all.join(" | "));
            InputError::new(line.whole.span.clone(), cause).hint(msg!("format-hint-input-or-file"))
        })
    }
}

fn too_large(span: &Span) -> InputError {
    InputError::new(span.clone(), msg!("format-input-too-large", most = grouped(MOST_VALUES)))
}

impl Model {
    /// A line of the layout, to name it by.
    pub(in crate::format) fn layout_of(&self, fields: &[Field]) -> String {
        let spell = |field: &Field| match field {
            Field::Literal(text) => format!("\"{text}\""),
            &Field::Value(var) => self.vars[var].name.clone(),
            &Field::Array(var) => format!("{}[…]", self.vars[var].name),
        };
        fields.iter().map(spell).collect::<Vec<_>>().join(" ")
    }
}
