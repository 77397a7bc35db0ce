//! Turns each limit into rules on single rows, or into a structure on all of them.

use super::calls::{STRUCTURES, apart, miscalled, not_repeated};
use super::{Compiled, Compiler};
use crate::format::error::{FileError, Span};
use crate::format::expr::{Expr, Op};
use crate::format::model::{Domain, Property, ROOT, Structure, VarId};
use crate::format::syntax::{Ast, Node};
use crate::message::msg;

impl Compiler<'_> {
    pub(super) fn limit(&mut self, ast: &Ast, limit: usize) -> Compiled {
        if self.add_draws(ast, limit)? {
            return Ok(());
        }
        self.find_running(ast);
        if let Node::Call(name, arguments) = &ast.node
            && STRUCTURES.iter().any(|(known, _)| known == name)
        {
            return self.structure(name, arguments, &ast.span, limit);
        }
        for test in self.tests(ast)? {
            let scope = self.model.scope_of(&test).ok_or_else(|| apart(&ast.span))?;
            if !self.is_said_by_kind(&test, ast, limit) {
                self.model.add_rule(test, scope, limit, false);
            }
        }
        Ok(())
    }

    /// The pattern or the words that define a name need not be tested twice.
    fn is_said_by_kind(&self, test: &Expr, ast: &Ast, limit: usize) -> bool {
        let is_alone = self.conditions.iter().filter(|&&(_, line)| line == limit).count() == 1;
        match (test, &ast.node) {
            (Expr::Matches(text, _), _) => {
                let mut rules = self.model.rules.iter().filter(|rule| rule.limit == limit);
                is_alone
                    && rules
                        .any(|rule| matches!(&rule.expr, Expr::Matches(same, _) if same == text))
            }
            (_, Node::In(..)) => {
                let words = test
                    .vars()
                    .next()
                    .and_then(|var| Some((var, self.words_of(&Expr::Var(var))?.len())));
                let equals =
                    |var, index| Expr::op(Op::Eq, Expr::Var(var), Expr::Number(index as i128));
                words.is_some_and(|(var, count)| {
                    (0..count).all(|index| test.parts().contains(&&equals(var, index)))
                })
            }
            _ => false,
        }
    }

    fn structure(&mut self, name: &str, arguments: &[Ast], span: &Span, limit: usize) -> Compiled {
        let (property, subjects) = match (name, arguments) {
            ("tree", [count, ends @ ..]) if !ends.is_empty() => (
                Property::Tree(self.integer(count).map_err(|error| {
                    error.or_hint(msg!("format-hint-usage", usage = "tree(N, u, v)"))
                })?),
                ends,
            ),
            ("connected", [count, ends @ ..]) if !ends.is_empty() => {
                (Property::Connected(self.integer(count)?), ends)
            }
            ("distinct", _) => (Property::Distinct, arguments),
            ("sorted", _) => (Property::Sorted, arguments),
            ("increasing", _) => (Property::Increasing, arguments),
            ("permutation", _) => (Property::Permutation, arguments),
            ("symmetric", _) => (Property::Symmetric, arguments),
            ("simple", _) => (Property::Simple, arguments),
            ("acyclic", _) => (Property::Acyclic, arguments),
            _ => return Err(miscalled(name, span)),
        };
        let vars = subjects
            .iter()
            .map(|ast| self.subject(name, ast))
            .collect::<Compiled<Vec<_>>>()?
            .concat();
        let model = &self.model;
        let is_integer =
            |&var: &VarId| model.vars[var].is_number() && model.vars[var].places() == 0;
        let is_apt = match property {
            Property::Permutation => vars.len() == 1 && is_integer(&vars[0]),
            Property::Symmetric => vars.len() == 1,
            _ if property.is_graph() => {
                vars.len() == 2 && vars[0] != vars[1] && vars.iter().all(is_integer)
            }
            _ => !vars.is_empty(),
        };
        if !is_apt {
            return Err(miscalled(name, span));
        }
        let first = &model.vars[vars[0]];
        if vars
            .iter()
            .any(|&var| model.vars[var].scope != first.scope || model.vars[var].when != first.when)
        {
            return Err(apart(span));
        }
        let Some(mut domain) = model.domain(vars[0]) else {
            return self.among_single_values(&property, subjects, span, limit);
        };
        let outside = model.scopes[domain.over].parent;
        match &property {
            Property::Symmetric => {
                domain = self
                    .square(vars[0])
                    .ok_or_else(|| FileError::new(span, msg!("format-not-grid")))?
            }
            Property::Tree(count) | Property::Connected(count)
                if !model.scope_of(count).is_some_and(|scope| model.encloses(scope, outside)) =>
            {
                return Err(miscalled(name, span));
            }
            _ => {}
        }
        self.model.structures.push(Structure { property, vars, domain, limit });
        Ok(())
    }

    /// A name, or all the names of a repetition.
    fn subject(&self, function: &str, ast: &Ast) -> Compiled<Vec<VarId>> {
        match &ast.node {
            Node::Name(name, _) if self.has(std::slice::from_ref(ast), name) => {
                let all = || self.repetition(name).map(|repeat| repeat.vars.clone());
                self.var(name)
                    .map(|var| vec![var])
                    .or_else(all)
                    .ok_or_else(|| self.unknown(name, &ast.span))
            }
            _ => Err(miscalled(function, &ast.span)),
        }
    }

    /// A grid's cells, or lines of text.
    fn square(&self, var: VarId) -> Option<Domain> {
        let (found, model) = (&self.model.vars[var], &self.model);
        let leaf = found.scope;
        if !found.is_number() && found.dimensions < 2 {
            return found.when.is_none().then_some(Domain { over: leaf, leaf });
        }
        let over = model.scopes[leaf].parent;
        (over != ROOT
            && found.dimensions > 0
            && model.scope_of(&model.scopes[leaf].count) != Some(over))
        .then_some(Domain { over, leaf })
    }

    /// `distinct(a, b, c)`, where nothing is repeated, compares them with each other.
    fn among_single_values(
        &mut self,
        property: &Property,
        subjects: &[Ast],
        span: &Span,
        limit: usize,
    ) -> Compiled {
        let op = match property {
            _ if subjects.len() < 2 => return Err(not_repeated(span)),
            Property::Distinct => Op::Ne,
            Property::Sorted => Op::Le,
            Property::Increasing => Op::Lt,
            _ => return Err(not_repeated(span)),
        };
        let values = subjects.iter().map(|ast| self.typed(ast)).collect::<Compiled<Vec<_>>>()?;
        for (place, a) in values.iter().enumerate() {
            for b in &values[place + 1..] {
                let test = self.compare(op, a.clone(), b.clone(), span)?;
                self.model.add_rule(test, ROOT, limit, false);
            }
        }
        Ok(())
    }
}
