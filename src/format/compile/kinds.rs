//! Whether a name is an integer, a decimal, one of some words or a text, as its limits show.

use super::{Compiled, Compiler};
use crate::format::error::{FileError, Span};
use crate::format::expr::{Expr, Op};
use crate::format::model::{Kind, VarId};
use crate::format::pattern::Pattern;
use crate::format::syntax::{Ast, Node};
use crate::format::{is_space, write};
use crate::message::msg;

impl Compiler<'_> {
    pub(super) fn kind(&mut self, var: VarId) -> Compiled<Kind> {
        if let Some(kind) = self.drawn_kind(var) {
            return Ok(kind);
        }
        let name = self.model.vars[var].name.clone();
        let (mut list, mut pattern) = (None, None);
        for &(ast, limit) in &self.conditions {
            match &ast.node {
                Node::In(subjects, items)
                    if self.has(subjects, &name)
                        && !items.iter().any(|item| self.has_names(item)) =>
                {
                    list = list.or(Some(items))
                }
                Node::Matches(subjects, source, span) if self.has(subjects, &name) => {
                    pattern = pattern.or(Some((source, span, limit)))
                }
                _ => {}
            }
        }
        match (list, pattern) {
            (Some(items), _) => self.listed(var, items),
            (_, Some((source, span, limit))) => self.text(var, source, span, limit),
            _ => Ok(Kind::Number { places: self.places(&name), list: Vec::new() }),
        }
    }

    /// Whether one of these stands for all the values of a name, as `A` and `A[i]` do.
    pub(super) fn has(&self, subjects: &[Ast], name: &str) -> bool {
        let is_running =
            |index: &Ast| index.bare_name().is_some_and(|index| self.is_running(index));
        subjects.iter().any(|ast| matches!(&ast.node, Node::Name(found, indices) if found == name && indices.iter().all(is_running)))
    }

    fn has_names(&self, ast: &Ast) -> bool {
        ast.has_names() && ast.bare_name().and_then(|name| self.truth_value(name)).is_none()
    }

    fn listed(&mut self, var: VarId, items: &[Ast]) -> Compiled<Kind> {
        if items.iter().any(|item| matches!(item.node, Node::Text(_))) {
            return self.words(var, items);
        }
        let numbers = items.iter().map(|item| self.number(item)).collect::<Compiled<Vec<_>>>()?;
        let places = numbers.iter().map(|number| number.places).max().unwrap_or(0);
        let value =
            |(number, item): (super::expression::Number, &Ast)| match number.with_places(places) {
                Expr::Number(units) if let Ok(units) = i64::try_from(units) => Ok(units),
                _ => Err(FileError::new(&item.span, msg!("format-number-too-large"))),
            };
        let mut list = numbers.into_iter().zip(items).map(value).collect::<Compiled<Vec<_>>>()?;
        list.sort_unstable();
        list.dedup();
        Ok(Kind::Number { places, list })
    }

    fn words(&self, var: VarId, items: &[Ast]) -> Compiled<Kind> {
        let mut words = Vec::new();
        for item in items {
            let word = match item.node {
                Node::Text(ref text) => text.clone(),
                Node::Number(units, places) if let Ok(units) = units.try_into() => {
                    write::number(units, places)
                }
                _ => return Err(FileError::new(&item.span, msg!("format-expected-text"))),
            };
            if word.contains(char::is_control) || word.trim_matches(is_space) != word {
                return Err(FileError::new(&item.span, msg!("format-word-unwritable")));
            }
            if (word.is_empty() || word.contains(is_space)) && !self.model.vars[var].is_last {
                return Err(FileError::new(&item.span, msg!("format-space-not-last")));
            }
            if !words.contains(&word) {
                words.push(word);
            }
        }
        Ok(Kind::Word(words))
    }

    fn text(&mut self, var: VarId, source: &str, span: &Span, limit: usize) -> Compiled<Kind> {
        let (is_last, scope) = (self.model.vars[var].is_last, self.model.vars[var].scope);
        let pattern = self.pattern(source, span, is_last)?;
        let text = || Box::new(Expr::Var(var));
        self.model.add_rule(Expr::Matches(text(), pattern), scope, limit, false);
        // Before another value, an empty text would not show.
        if !is_last && self.model.patterns[pattern].lengths().low == 0 {
            self.model.add_rule(
                Expr::op(Op::Le, Expr::Number(1), Expr::Len(text())),
                scope,
                limit,
                false,
            );
        }
        Ok(Kind::Text(pattern))
    }

    pub(super) fn pattern(
        &mut self,
        source: &str,
        span: &Span,
        may_have_space: bool,
    ) -> Compiled<usize> {
        let pattern = Pattern::new(source, may_have_space);
        let pattern = pattern
            .map_err(|cause| FileError::new(span, cause).hint(msg!("format-hint-pattern")))?;
        self.model.patterns.push(pattern);
        Ok(self.model.patterns.len() - 1)
    }

    /// As many as its bounds have. In `0.0 <= p <= N`, that says nothing of N.
    fn places(&self, name: &str) -> u8 {
        let (mut between, mut beside) = (None, 0);
        for (ast, _) in &self.conditions {
            let Node::Chain(groups, _) = &ast.node else { continue };
            let Some(place) = groups.iter().position(|group| self.has(group, name)) else {
                continue;
            };
            let written =
                |ast: &Ast| if let Node::Number(_, places) = ast.node { places } else { 0 };
            if 0 < place && place + 1 < groups.len() {
                let named = |ast: &Ast| Some(self.model.vars[self.var(ast.bare_name()?)?].places());
                let ends = groups[0].iter().chain(&groups[groups.len() - 1]);
                between = between.max(ends.map(|end| named(end).unwrap_or(written(end))).max());
            } else if groups.len() == 2 {
                beside = groups.iter().flatten().map(written).fold(beside, u8::max);
            }
        }
        between.unwrap_or(beside)
    }
}
