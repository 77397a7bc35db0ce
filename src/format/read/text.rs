//! Reads an input's text, line by line. Blank lines count only where a value can be blank.

use super::Read;
use super::filler::Filler;
use super::words::{Line, first_line};
use crate::format::error::{InputError, Span, excerpt};
use crate::format::expr::Expr;
use crate::format::is_space;
use crate::format::model::{Field, Item, ScopeId};
use crate::message::msg;

struct Reader<'f, 'm, 't> {
    filler: &'f mut Filler<'m>,
    text: &'t str,
    /// What is not read yet.
    rest: &'t str,
}

pub fn read(filler: &mut Filler, text: &str) -> Read {
    let layout = &filler.model.layout;
    let mut reader = Reader { filler, text, rest: text };
    reader.block(layout)?;
    if is_blank(reader.rest) {
        return Ok(());
    }
    let (start, line) = (text.len() - reader.rest.len(), first_line(reader.rest));
    let cause = msg!("format-input-has-more", found = excerpt(&reader.rest[line.clone()]));
    Err(InputError::new(start + line.start..start + line.end, cause)
        .hint(msg!("format-hint-counts")))
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

impl<'t> Reader<'_, '_, 't> {
    fn peek(&self) -> &'t str {
        self.rest.split(['\r', '\n']).next().unwrap_or("")
    }

    fn take(&mut self) -> Line<'t> {
        let line = Line::split(self.peek(), self.text.len() - self.rest.len());
        let rest = self.rest[line.whole.text.len()..].trim_start_matches('\r');
        self.rest = rest.strip_prefix('\n').unwrap_or(rest);
        line
    }

    /// The last word before what is not read yet.
    fn last_word(&self) -> Span {
        let read = self.text[..self.text.len() - self.rest.len()].trim_end_matches(is_space);
        read.trim_end_matches(|c| !is_space(c)).len()..read.len()
    }

    fn block(&mut self, items: &[Item]) -> Read {
        items.iter().try_for_each(|item| match item {
            Item::Repeat { scope, body, .. } => self.repeat(*scope, body),
            Item::Line { tag, choices } => {
                let line = self.next_line(choices)?;
                self.filler.line(*tag, choices, &line)
            }
        })
    }

    /// Whether a line may be this blank text.
    fn may_be(&self, choices: &[Vec<Field>], blank: &str) -> bool {
        let filler = &self.filler;
        let is_nothing = |field: &Field| match *field {
            Field::Literal(_) => false,
            Field::Value(var) => {
                filler.takes_rest(var) && (filler.admits(var, blank) || filler.admits(var, ""))
            }
            Field::Array(var) => {
                choices.len() == 1
                    && filler.eval().count(filler.model.vars[var].scope, &filler.at) == Some(0)
            }
        };
        choices.iter().any(|fields| fields.iter().all(is_nothing))
    }

    /// Passes over blank lines that are no part of the input.
    fn skip_blank(&mut self, choices: &[Vec<Field>]) {
        while !self.rest.is_empty() && is_blank(self.peek()) && !self.may_be(choices, self.peek()) {
            self.take();
        }
    }

    fn next_line(&mut self, choices: &[Vec<Field>]) -> Read<Line<'t>> {
        self.skip_blank(choices);
        let has_text = choices.iter().flatten().any(|field| !matches!(field, Field::Array(_)));
        if !has_text && !is_blank(self.peek()) && self.may_be(choices, "") {
            // An empty array's line is often left out.
            return Ok(Line::split("", self.text.len() - self.rest.len()));
        } else if self.rest.is_empty() && !self.may_be(choices, "") {
            return Err(self.ends_early(self.filler.model.layout_of(&choices[0])));
        }
        Ok(self.take())
    }

    fn ends_early(&self, layout: String) -> InputError {
        InputError::new(self.last_word(), msg!("format-input-ends-early", layout))
            .hint(msg!("format-hint-counts"))
    }

    fn repeat(&mut self, id: ScopeId, body: &[Item]) -> Read {
        let (scope, parent_row, span) =
            (&self.filler.model.scopes[id], self.filler.row(), self.last_word());
        if let (Some(last), &Expr::Var(length)) = (&scope.until, &scope.count) {
            self.filler.open(id, parent_row, 0, &span)?;
            while !self.is_at_end(last, body)? {
                let row = self.filler.data.len(id);
                self.filler.data.ends[id][parent_row] += 1;
                let before = self.rest.len();
                self.row(id, row, body)?;
                if self.rest.len() == before {
                    return Err(self.ends_early(format!("\"{last}\"")));
                }
            }
            let count = self.filler.data.rows(id, parent_row).len();
            self.filler.settle(length, parent_row, count as i64, &self.last_word());
            return Ok(());
        }
        let count = self.filler.count(id, &span)?;
        self.filler.open(id, parent_row, count, &span)?;
        self.filler.data.rows(id, parent_row).try_for_each(|row| self.row(id, row, body))
    }

    fn row(&mut self, id: ScopeId, row: usize, body: &[Item]) -> Read {
        let scope = &self.filler.model.scopes[id];
        (self.filler.scope, self.filler.at[scope.depth]) = (id, row);
        self.block(body)?;
        self.filler.scope = scope.parent;
        Ok(())
    }

    /// Whether the line that ends a repetition is next. If so, it is read.
    fn is_at_end(&mut self, last: &str, body: &[Item]) -> Read<bool> {
        let is_value = |fields: &Vec<Field>| matches!(fields[..], [Field::Value(_)]);
        self.skip_blank(match body.first() {
            Some(Item::Line { choices, .. })
                if choices.iter().any(is_value)
                    && choices.iter().flatten().all(|field| !matches!(field, Field::Array(_))) =>
            {
                choices
            }
            _ => &[],
        });
        if self.rest.is_empty() {
            return if last.is_empty() {
                Ok(true)
            } else {
                Err(self.ends_early(format!("\"{last}\"")))
            };
        }
        // Where a text may start with a space, ` .` is a text and only `.` is the end.
        let is_text = matches!(body.first(), Some(Item::Line { choices, .. }) if choices.iter().any(|fields| {
            matches!(fields[..], [Field::Value(var)] if self.peek() != last && self.filler.takes_rest(var) && self.filler.admits(var, self.peek()))
        }));
        let is_last = !last.is_empty()
            && !is_text
            && self.peek().split(is_space).filter(|word| !word.is_empty()).eq(last.split(' '));
        if is_last {
            self.take();
        }
        Ok(is_last)
    }
}
