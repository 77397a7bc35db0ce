//! What the names are for: counts, sizes, and the ends of edges.

use itertools::Itertools;

use crate::format::expr::{Expr, Op};
use crate::format::model::{Edges, Field, Item, Model, Origin, Property, VarId};

impl Model {
    pub(super) fn find_roles(&mut self) {
        let lengths =
            (0..self.vars.len()).filter_map(|var| self.pattern(var).and(self.exact_length(var)));
        let counts = self.scopes.iter().map(|scope| &scope.count).chain(lengths);
        let counts = counts.flat_map(Expr::vars).collect_vec();
        let vertices = self.structures.iter().filter_map(|structure| match &structure.property {
            Property::Tree(count) | Property::Connected(count) => Some(count),
            _ => None,
        });
        let mut sizes = vertices.flat_map(Expr::vars).chain(counts.clone()).collect_vec();
        for var in 0..self.vars.len() {
            self.vars[var].is_count = counts.contains(&var);
            self.vars[var].bound = self.upper_name(var, 2);
        }
        let mut edges: Vec<Edges> = Vec::new();
        let stated = self.structures.iter().filter(|structure| structure.property.is_graph());
        let stated = stated.map(|structure| Edges {
            ends: [structure.vars[0], structure.vars[1]],
            is_stated: true,
        });
        for found in stated.chain(
            self.alike(&self.layout).into_iter().map(|ends| Edges { ends, is_stated: false }),
        ) {
            if !edges.iter().any(|known| known.ends.iter().any(|end| found.ends.contains(end))) {
                edges.push(found);
            }
        }
        sizes.extend(
            edges.iter().flat_map(|edges| edges.ends).filter_map(|end| self.vars[end].bound),
        );
        for var in sizes {
            let var = &mut self.vars[var];
            var.is_size = var.is_number() && var.origin != Origin::Tag;
        }
        self.edges = edges;
    }

    /// It follows up to so many `steps` of a chain such as `u < v <= N`.
    fn upper_name(&self, var: VarId, steps: usize) -> Option<VarId> {
        let is_integer = |var: VarId| self.vars[var].is_number() && self.vars[var].places() == 0;
        let above = self.rules.iter().filter_map(|rule| {
            let Expr::Op(Op::Le | Op::Lt, a, b) = &rule.expr else { return None };
            let b = match &**b {
                Expr::Op(Op::Add | Op::Sub, b, offset) if matches!(**offset, Expr::Number(_)) => b,
                b => b,
            };
            match (&**a, b) {
                (&Expr::Var(a), &Expr::Var(b))
                    if a == var && b != var && is_integer(a) && is_integer(b) =>
                {
                    Some(b)
                }
                _ => None,
            }
        });
        let is_outer = |&other: &VarId| {
            let is_first = other < var
                && self.vars[other].scope == self.vars[var].scope
                && self.vars[other].dimensions == 0;
            self.depth(other) < self.depth(var)
                || is_first && (self.depth(var) == 0 || self.vars[other].is_count)
        };
        above
            .clone()
            .find(is_outer)
            .or_else(|| { above }.find_map(|other| self.upper_name(other, steps.checked_sub(1)?)))
    }

    /// Neighbours on a repeated line that have the same bound, as in `1 <= u, v <= N`.
    fn alike(&self, items: &[Item]) -> Vec<[VarId; 2]> {
        let pair = |fields: &[Field]| {
            let &[Field::Value(a), Field::Value(b)] = fields else { return None };
            let bound = self.vars[a].bound.filter(|&bound| self.depth(bound) < self.depth(a));
            (bound.is_some()
                && bound == self.vars[b].bound
                && self.vars[a].when == self.vars[b].when)
                .then_some([a, b])
        };
        let pairs = items.iter().flat_map(|item| match item {
            Item::Line { choices, .. } => {
                choices.iter().flat_map(|fields| fields.windows(2)).filter_map(pair).collect()
            }
            Item::Repeat { body, .. } => self.alike(body),
        });
        pairs.collect()
    }
}
