//! What a name in a limit or a count stands for.

use super::expression::{Number, Typed};
use super::{Compiled, Compiler, Repeat};
use crate::format::error::{FileError, Span};
use crate::format::expr::Expr;
use crate::format::model::{Origin, ROOT, VarId};
use crate::format::syntax::{Ast, Node};
use crate::message::msg;

impl Compiler<'_> {
    pub(super) fn var(&self, name: &str) -> Option<VarId> {
        self.model.vars.iter().position(|var| var.name == name && var.origin == Origin::Written)
    }

    pub(super) fn repetition(&self, name: &str) -> Option<&Repeat> {
        self.repeats.iter().find(|repeat| repeat.name == name)
    }

    /// `i` and `j` run over an array, unless the layout has such names.
    pub(super) fn is_running(&self, name: &str) -> bool {
        matches!(name, "i" | "j") && !self.names.contains(&name)
    }

    pub(super) fn truth_value(&self, name: &str) -> Option<bool> {
        name.to_lowercase().parse().ok().filter(|_| !self.names.contains(&name))
    }

    /// A name and how many indices select one value. A repetition of one name stands for it.
    pub(super) fn array(&self, name: &str) -> Option<(VarId, usize)> {
        if let Some(var) = self.var(name) {
            return Some((var, self.model.vars[var].dimensions));
        }
        let repeat = self.repetition(name)?;
        let &[var] = &repeat.vars[..] else { return None };
        Some((var, self.model.depth(var) + 1 - self.model.scopes[repeat.scope].depth))
    }

    /// Sets what `i` and `j` run over in a limit: what they first index, or else its rows.
    pub(super) fn find_running(&mut self, limit: &Ast) {
        let (mut running, mut looks_aside, mut innermost) = (Vec::new(), false, ROOT);
        limit.visit(&mut |ast| {
            let Node::Name(name, indices) = &ast.node else { return };
            let Some((var, _)) = self.array(name) else { return };
            if indices.is_empty() && self.model.depth(var) > self.model.scopes[innermost].depth {
                innermost = self.model.vars[var].scope;
            }
            let rows = self.row_indices(name, indices).min(self.model.depth(var));
            for (index, &scope) in indices.iter().zip(self.model.indexed(var, rows)) {
                index.visit(&mut |part| {
                    if let Some(name) = part.bare_name().filter(|name| self.is_running(name)) {
                        running.push((name.to_owned(), scope));
                        looks_aside |= index.bare_name().is_none();
                    }
                });
            }
        });
        if innermost != ROOT {
            running.push(("i".into(), innermost));
        }
        (self.running, self.looks_aside) = (running, looks_aside);
    }

    /// How many of the indices select a row. One more may select a text's character.
    fn row_indices(&self, name: &str, indices: &[Ast]) -> usize {
        let Some((var, dimensions)) = self.array(name) else { return 0 };
        let mut runs = false;
        if let [index] = indices {
            index.visit(&mut |part| {
                runs |= part.bare_name().is_some_and(|name| self.is_running(name))
            });
        }
        let is_character = !self.model.vars[var].is_number() && indices.len() > dimensions && !runs;
        indices.len() - usize::from(is_character)
    }

    pub(super) fn named(&mut self, name: &str, indices: &[Ast], span: &Span) -> Compiled<Typed> {
        let Some((var, dimensions)) = self.array(name) else {
            let position =
                self.running.iter().find(|(found, _)| found == name && self.is_running(name));
            let position = position.map(|&(_, scope)| Expr::Position(scope));
            let value = position.or(self.truth_value(name).map(|truth| Expr::Number(truth.into())));
            let value =
                value.filter(|_| indices.is_empty()).ok_or_else(|| self.unknown(name, span))?;
            return Ok(Typed::Number(Number::whole(value)));
        };
        let rows = self.row_indices(name, indices);
        if !indices.is_empty() && !(dimensions..=self.model.depth(var)).contains(&rows) {
            let cause = msg!("format-indices", name, count = dimensions, given = indices.len());
            return Err(FileError::new(span, cause));
        }
        let mut indices =
            indices.iter().map(|index| self.integer(index)).collect::<Compiled<Vec<_>>>()?;
        let character = indices.split_off(rows).pop();
        let own = self.model.indexed(var, rows).iter().map(|&scope| Expr::Position(scope));
        let is_current = rows == 0 || !self.looks_aside && own.eq(indices.iter().cloned());
        let value = if is_current { Expr::Var(var) } else { Expr::Cell(var, indices) };
        let var = &self.model.vars[var];
        Ok(match character {
            Some(index) => Typed::Text(Expr::Char(value.into(), index.into())),
            None if var.is_number() => Typed::Number(Number { expr: value, places: var.places() }),
            None => Typed::Text(value),
        })
    }

    pub(super) fn unknown(&self, name: &str, span: &Span) -> FileError {
        if let Some(repeat) = self.repetition(name) {
            let names: Vec<_> =
                repeat.vars.iter().map(|&var| self.model.vars[var].name.as_str()).collect();
            let hint = msg!("format-hint-repetition", name, names = names.join(", "));
            FileError::new(span, msg!("format-is-repetition", name)).hint(hint)
        } else if self.names.contains(&name) {
            FileError::new(span, msg!("format-name-later", name)).hint(msg!("format-hint-count"))
        } else {
            let error = FileError::new(span, msg!("format-name-unknown", name));
            error
                .suggest(name, self.names.iter().copied())
                .or_hint(msg!("format-hint-unknown-name", name))
        }
    }
}
