//! Declares the layout's names and repetitions.

use super::{Compiled, Compiler, Repeat};
use crate::format::error::FileError;
use crate::format::expr::{Expr, Op};
use crate::format::model::{
    Field, Item, Kind, MOST_DEPTH, Origin, ROOT, Scope, ScopeId, Var, VarId, When,
};
use crate::format::syntax::{Ast, Entry, Name, Part, Times, too_deep};
use crate::message::msg;

impl Compiler<'_> {
    pub(super) fn block(&mut self, entries: &[Entry], scope: ScopeId) -> Compiled<Vec<Item>> {
        let item = |(place, entry): (usize, &Entry)| match entry {
            Entry::Line(choices) => self.line(choices, scope),
            Entry::Repeat(name, Times::Until(last), _)
                if last.is_empty() && (scope != ROOT || place + 1 < entries.len()) =>
            {
                Err(FileError::new(&name.span, msg!("format-end-not-last"))
                    .hint(msg!("format-hint-repeat")))
            }
            Entry::Repeat(name, times, body) => self.repeat(name, times, body, scope),
        };
        entries.iter().enumerate().map(item).collect()
    }

    fn repeat(
        &mut self,
        name: &Name,
        times: &Times,
        body: &[Entry],
        parent: ScopeId,
    ) -> Compiled<Item> {
        let scope = match times {
            Times::Count(count) => self.counted(name, count, parent, None)?,
            Times::Until(last) => {
                let length = Name { text: format!("len({})", name.text), span: name.span.clone() };
                let length = self.hidden(&length, parent, Origin::Length)?;
                self.scope(name, parent, Expr::Var(length), Some(last.clone()))?
            }
        };
        let first = self.model.vars.len();
        let body = self.block(body, scope)?;
        self.check_new(name)?;
        let vars = (first..self.model.vars.len())
            .filter(|&var| self.model.vars[var].origin == Origin::Written);
        self.repeats.push(Repeat { name: name.text.clone(), scope, vars: vars.collect() });
        self.model.forbid_last_line(scope, &body);
        Ok(Item::Repeat { name: name.text.clone(), scope, body })
    }

    fn line(&mut self, choices: &[Vec<Part>], scope: ScopeId) -> Compiled<Item> {
        if let [parts] = choices
            && let [Part::Name(name, counts)] = &parts[..]
            && counts.len() > 1
        {
            return self.grid(name, counts, counts.len(), scope);
        }
        let first = self.model.vars.len();
        let mut tag = None;
        if choices.len() > 1 {
            let name = Name { text: "|".into(), span: self.model.scopes[scope].span.clone() };
            let id = self.hidden(&name, scope, Origin::Tag)?;
            self.model.vars[id].kind =
                Kind::Number { places: 0, list: (0..choices.len() as i64).collect() };
            tag = Some(id);
        }
        let mut lines = Vec::new();
        for parts in choices {
            let mut fields = Vec::new();
            for part in parts {
                fields.push(match part {
                    Part::Literal(text) => Field::Literal(text.clone()),
                    Part::Name(name, counts) => {
                        let earlier = self.var(&name.text).filter(|&var| {
                            var >= first
                                && !fields.iter().any(|field: &Field| field.var() == Some(var))
                        });
                        self.field(name, counts, choices, tag, earlier, scope)?
                    }
                });
            }
            lines.push(fields);
        }
        Ok(Item::Line { tag, choices: lines })
    }

    /// A name may be in several choices of its line, and is then `earlier` in all but the first.
    fn field(
        &mut self,
        name: &Name,
        counts: &[Ast],
        choices: &[Vec<Part>],
        tag: Option<VarId>,
        earlier: Option<VarId>,
        scope: ScopeId,
    ) -> Compiled<Field> {
        let place = |parts: &[Part]| {
            parts.iter().position(|part| part.name().is_some_and(|other| other.text == name.text))
        };
        let having = choices.iter().enumerate().filter(|(_, parts)| place(parts).is_some());
        let bits = having.fold(0u64, |bits, (choice, _)| bits | 1 << choice);
        let when = tag
            .filter(|_| (bits.count_ones() as usize) < choices.len())
            .map(|tag| When { tag, choices: bits });
        let own = match counts {
            [] => scope,
            [count] => self.counted(name, count, scope, when)?,
            _ => {
                return Err(FileError::new(
                    &name.span,
                    msg!("format-grid-shares-line", name = &name.text),
                ));
            }
        };
        let is_last = counts.is_empty()
            && choices
                .iter()
                .all(|parts| place(parts).is_none_or(|place| place + 1 == parts.len()));
        let var = match earlier.filter(|&var| self.model.vars[var].scope == own) {
            Some(var) => var,
            None => {
                self.written(name, own, counts.len(), is_last, when.filter(|_| counts.is_empty()))?
            }
        };
        Ok(if counts.is_empty() { Field::Value(var) } else { Field::Array(var) })
    }

    fn grid(
        &mut self,
        name: &Name,
        counts: &[Ast],
        dimensions: usize,
        parent: ScopeId,
    ) -> Compiled<Item> {
        let scope = self.counted(name, &counts[0], parent, None)?;
        if counts.len() == 1 {
            let var = self.written(name, scope, dimensions, false, None)?;
            return Ok(Item::Line { tag: None, choices: vec![vec![Field::Array(var)]] });
        }
        let body = vec![self.grid(name, &counts[1..], dimensions, scope)?];
        Ok(Item::Repeat { name: name.text.clone(), scope, body })
    }

    /// The scope of so many rows. It has none in a choice that lacks it.
    fn counted(
        &mut self,
        name: &Name,
        ast: &Ast,
        parent: ScopeId,
        when: Option<When>,
    ) -> Compiled<ScopeId> {
        self.running = vec![("i".into(), parent); usize::from(parent != ROOT)];
        let count = self.integer(ast)?;
        if !self.model.scope_of(&count).is_some_and(|scope| self.model.encloses(scope, parent))
            || self.reads_ahead(&count, parent)
        {
            return Err(FileError::new(&ast.span, msg!("format-count-unknown"))
                .hint(msg!("format-hint-count")));
        }
        let limit = self.model.add_limit(format!("len({}) >= 0", name.text), &ast.span);
        let is_natural = Expr::op(Op::Le, Expr::Number(0), count.clone());
        self.model.add_rule(is_natural, parent, limit, false);
        let is_chosen = when.into_iter().flat_map(|when| {
            let chosen = (0..64).filter(move |&choice| when.has(choice));
            chosen.map(move |choice| {
                Expr::op(Op::Eq, Expr::Var(when.tag), Expr::Number(choice.into()))
            })
        });
        let is_chosen = is_chosen.reduce(|a, b| Expr::op(Op::Or, a, b)).unwrap_or(Expr::Number(1));
        let count = Expr::op(Op::Mul, is_chosen, count);
        let same =
            self.model.children(parent).find(|&other| self.model.scopes[other].count == count);
        same.map_or_else(|| self.scope(name, parent, count, None), Ok)
    }

    /// Whether it needs other rows of a repetition that is still being read at `scope`.
    fn reads_ahead(&self, expr: &Expr, scope: ScopeId) -> bool {
        let model = &self.model;
        expr.parts().into_iter().any(|part| match part {
            Expr::Cell(var, indices) => {
                model.encloses(model.indexed(*var, indices.len())[0], scope)
            }
            &Expr::Total(total) => {
                let total = &model.totals[total];
                total.domain.is_some_and(|domain| model.encloses(domain.over, scope))
                    || total.operands().any(|operand| self.reads_ahead(operand, scope))
            }
            _ => false,
        })
    }

    fn scope(
        &mut self,
        name: &Name,
        parent: ScopeId,
        count: Expr,
        until: Option<String>,
    ) -> Compiled<ScopeId> {
        let id = self.model.scopes.len();
        let path = [&self.model.scopes[parent].path[..], &[id]].concat();
        if path.len() > MOST_DEPTH {
            return Err(too_deep(&name.span));
        }
        let span = name.span.clone();
        self.model.scopes.push(Scope {
            depth: path.len(),
            path,
            parent,
            count,
            until,
            vars: Vec::new(),
            span,
        });
        self.model.check_slots(&name.span).map(|()| id)
    }

    fn check_new(&self, name: &Name) -> Compiled {
        if self.var(&name.text).is_some() || self.repetition(&name.text).is_some() {
            let cause = msg!("format-name-twice", name = &name.text);
            return Err(FileError::new(&name.span, cause)
                .hint(msg!("format-hint-rename", name = &name.text)));
        }
        Ok(())
    }

    fn written(
        &mut self,
        name: &Name,
        scope: ScopeId,
        dimensions: usize,
        is_last: bool,
        when: Option<When>,
    ) -> Compiled<VarId> {
        self.check_new(name)?;
        let id = self.hidden(name, scope, Origin::Written)?;
        let var = &mut self.model.vars[id];
        (var.dimensions, var.is_last, var.when) = (dimensions, is_last, when);
        self.model.vars[id].kind = self.kind(id)?;
        Ok(id)
    }

    fn hidden(&mut self, name: &Name, scope: ScopeId, origin: Origin) -> Compiled<VarId> {
        let id = self.model.vars.len();
        self.model.scopes[scope].vars.push(id);
        self.model.vars.push(Var {
            name: name.text.clone(),
            span: name.span.clone(),
            scope,
            dimensions: 0,
            kind: Kind::Number { places: 0, list: Vec::new() },
            origin,
            when: None,
            is_last: false,
            is_count: false,
            is_size: false,
            bound: None,
        });
        self.model.check_slots(&name.span).map(|()| id)
    }
}
