//! Matches the words of a line with the fields of its layout.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Read;
use super::filler::Filler;
use super::words::{Line, Word};
use crate::format::error::{InputError, Span, excerpt};
use crate::format::expr::Expr;
use crate::format::is_space;
use crate::format::model::{Field, Model, VarId};
use crate::message::msg;

impl Filler<'_> {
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
                        msg!("format-array-length", name, expected = count, found = words.len()),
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
            let all = choices.iter().map(|fields| self.model.layout_of(fields)).join(" | ");
            let cause = msg!("format-no-choice", layout = all);
            InputError::new(line.whole.span.clone(), cause).hint(msg!("format-hint-input-or-file"))
        })
    }
}

impl Model {
    /// A line of the layout, to name it by.
    pub(in crate::format) fn layout_of(&self, fields: &[Field]) -> String {
        let spell = |field: &Field| match field {
            Field::Literal(text) => format!("\"{text}\""),
            &Field::Value(var) => self.vars[var].name.clone(),
            &Field::Array(var) => format!("{}[…]", self.vars[var].name),
        };
        fields.iter().map(spell).join(" ")
    }
}
