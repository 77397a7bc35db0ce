//! `x in A` for a repeated name or a text, and `drawn(B, A)`.

use super::calls::apart;
use super::{Compiled, Compiler};
use crate::format::expr::{Expr, Op};
use crate::format::model::{Draw, Kind, VarId};
use crate::format::syntax::{Ast, Node};

/// A limit of either form, as it is written.
struct Written<'a> {
    subjects: &'a [Ast],
    list: &'a Ast,
    is_once: bool,
}

impl<'a> Written<'a> {
    fn of(ast: &'a Ast) -> Option<Self> {
        match &ast.node {
            Node::In(subjects, items) if let [list] = &items[..] => {
                Some(Self { subjects, list, is_once: false })
            }
            Node::Call(name, arguments) if name == "drawn" && arguments.len() == 2 => {
                Some(Self { subjects: &arguments[..1], list: &arguments[1], is_once: true })
            }
            _ => None,
        }
    }
}

impl Compiler<'_> {
    /// A drawn name is of its list's kind, and needs no limits of its own.
    pub(super) fn drawn_kind(&self, var: VarId) -> Option<Kind> {
        let draws = self.conditions.iter().flat_map(|&(ast, limit)| self.draws_in(ast, limit));
        let draw = draws.into_iter().find(|draw| draw.var == var)?;
        Some(self.model.vars[draw.source].kind.clone())
    }

    /// False if the limit is of another form.
    pub(super) fn add_draws(&mut self, ast: &Ast, limit: usize) -> Compiled<bool> {
        let draws = self.draws_in(ast, limit);
        if Written::of(ast).is_none_or(|written| written.subjects.len() != draws.len()) {
            return Ok(false);
        }
        for draw in draws {
            let model = &mut self.model;
            if model.draws.iter().any(|other| other.var == draw.var) {
                return Err(apart(&ast.span));
            }
            let measure = |var: VarId| {
                if model.is_text(var) { Expr::Len(Expr::Var(var).into()) } else { Expr::Var(var) }
            };
            let (own, any) = (measure(draw.var), Expr::Any(measure(draw.source).into()));
            let scope = model.vars[draw.var].scope;
            model.add_rule(Expr::op(Op::Le, any.clone(), own.clone()), scope, limit, true);
            model.add_rule(Expr::op(Op::Le, own, any), scope, limit, true);
            model.draws.push(draw);
        }
        // A list may be drawn from an earlier one in turn.
        self.model.draws.sort_by_key(|draw| draw.var);
        Ok(true)
    }

    fn draws_in(&self, ast: &Ast, limit: usize) -> Vec<Draw> {
        let Some(Written { subjects, list, is_once }) = Written::of(ast) else { return Vec::new() };
        let var_of = |ast: &Ast| Some(self.array(ast.bare_name()?)?.0);
        let draw = |subject: &Ast| {
            let (model, var, source) = (&self.model, var_of(subject)?, var_of(list)?);
            let outer = model.scopes[model.domain(source)?.over].parent;
            let scope = model.vars[var].scope;
            // `v in u` compares two values of one row.
            if !self.is_array(list) && model.encloses(model.vars[source].scope, scope) {
                return None;
            }
            // For one number, the list is made to hold it instead.
            let is_counted = scope == outer && model.vars[source].is_number() && !is_once;
            (source < var && model.encloses(outer, scope) && !is_counted).then_some(Draw {
                var,
                source,
                outer,
                is_once,
                limit,
            })
        };
        subjects.iter().filter_map(draw).collect()
    }
}
