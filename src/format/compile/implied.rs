//! Rules that follow from totals, structures and indices. A tree on N vertices has N - 1 edges:
//! said as a rule, that lets a count be chosen well before any edge exists.

use itertools::Itertools;

use crate::format::expr::{Expr, Op};
use crate::format::model::{Fold, Kind, Model, Property, ScopeId, Structure, Total, VarId};

/// A rule, and the rows that it is for.
type Implied = (Expr, ScopeId);

fn at_most(a: Expr, b: Expr) -> Expr {
    Expr::op(Op::Le, a, b)
}

fn times(a: Expr, b: Expr) -> Expr {
    Expr::op(Op::Mul, a, b)
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low,
    High,
}

impl Model {
    pub(super) fn add_implied_rules(&mut self) {
        let mut all = Vec::new();
        let mut add =
            |rules: Vec<Implied>, limit| all.extend(rules.into_iter().map(|rule| (rule, limit)));
        self.structures
            .iter()
            .for_each(|structure| add(self.of_structure(structure), structure.limit));
        let mut seen = Vec::new();
        for rule in &self.rules {
            let mut parts = rule.expr.parts();
            let is_plain = !parts
                .iter()
                .any(|part| matches!(part, Expr::Op(Op::Or | Op::And, ..) | Expr::Not(_)));
            while let Some(part) = parts.pop() {
                match part {
                    Expr::Cell(var, indices) if is_plain => {
                        add(self.of_cell(*var, indices, rule.scope), rule.limit)
                    }
                    _ if seen.contains(&part) => {}
                    &Expr::Total(total) => {
                        add(self.of_total(total), rule.limit);
                        parts.extend(self.totals[total].operands().flat_map(Expr::parts));
                        seen.push(part);
                    }
                    &Expr::Position(scope) => {
                        add(
                            vec![(
                                Expr::op(Op::Lt, part.clone(), self.scopes[scope].count.clone()),
                                scope,
                            )],
                            rule.limit,
                        );
                        seen.push(part);
                    }
                    _ => {}
                }
            }
        }
        for ((expr, scope), limit) in all {
            if self.scope_of(&expr).is_some_and(|read| self.encloses(read, scope)) {
                self.add_rule(expr, scope, limit, true);
            }
        }
    }

    /// An index is within its array.
    fn of_cell(&self, var: VarId, indices: &[Expr], scope: ScopeId) -> Vec<Implied> {
        let is_fixed =
            |index: &Expr| !index.parts().iter().any(|part| matches!(part, Expr::Position(_)));
        let outside = self.scopes[self.indexed(var, indices.len())[0]].parent;
        let mut rules = Vec::new();
        for (index, &indexed) in indices.iter().zip(self.indexed(var, indices.len())) {
            let count = &self.scopes[indexed].count;
            if indices.iter().all(is_fixed) && self.is_known_in(count, outside) {
                rules.extend([
                    at_most(Expr::Number(0), index.clone()),
                    Expr::op(Op::Lt, index.clone(), count.clone()),
                ]);
            }
        }
        rules.into_iter().map(|rule| (rule, scope)).collect()
    }

    fn of_total(&self, id: usize) -> Vec<Implied> {
        let Total { fold, of, domain, scope } = &self.totals[id];
        let (total, zero) = (|| Expr::Total(id), || Expr::Number(0));
        let rows = domain.map_or(Expr::Number(1), |domain| self.rows_in(domain));
        let leaf = domain.map_or(*scope, |domain| domain.leaf);
        let is_partial = of.parts().iter().any(|part| match part {
            Expr::Var(var) => self.vars[*var].when.is_some(),
            part => matches!(part, Expr::Cell(..) | Expr::Total(_)),
        });
        let bound = |of: &Expr, side| self.bound_of(of, side, *scope);
        let mut rules = Vec::new();
        let mut between = |low: Option<Expr>, high: Option<Expr>| {
            rules.extend(low.map(|low| (at_most(low, total()), *scope)));
            rules.extend(high.map(|high| (at_most(total(), high), *scope)));
        };
        let all_rows = |each: Option<Expr>| each.map(|each| times(rows.clone(), each));
        let any_total = Expr::Any(total().into());
        match fold {
            Fold::Count(_) => between(Some(zero()), Some(rows.clone())),
            Fold::CountText(_) => {
                between(Some(zero()), all_rows(bound(&Expr::Len(of.clone().into()), Side::High)))
            }
            Fold::Min | Fold::Max => {
                between(bound(of, Side::Low), bound(of, Side::High));
                rules.push((
                    Expr::op(
                        if *fold == Fold::Min { Op::Ge } else { Op::Le },
                        of.clone(),
                        any_total,
                    ),
                    leaf,
                ));
            }
            Fold::Sum => {
                let or_none = |op, each: Option<Expr>| {
                    each.map(|each| if is_partial { Expr::op(op, each, zero()) } else { each })
                };
                between(
                    all_rows(or_none(Op::Min, bound(of, Side::Low))),
                    all_rows(or_none(Op::Max, bound(of, Side::High))),
                );
                if self.range(of, &self.ranges).low >= 0 {
                    rules.push((at_most(of.clone(), any_total), leaf));
                }
            }
        }
        rules
    }

    fn of_structure(&self, structure: &Structure) -> Vec<Implied> {
        let Structure { property, vars, domain, .. } = structure;
        let (outside, rows) = (self.scopes[domain.over].parent, self.rows_in(*domain));
        let lowest = vars.iter().map(|&var| self.ranges[var].low).min().unwrap_or(0);
        let below = |count: &Expr| {
            let last = count.clone().plus(lowest - 1);
            vars.iter()
                .map(|&var| (at_most(Expr::Var(var), last.clone()), domain.leaf))
                .collect_vec()
        };
        let no_loop = || (Expr::op(Op::Ne, Expr::Var(vars[0]), Expr::Var(vars[1])), domain.leaf);
        let (mut each, whole) = match property {
            Property::Sorted => (Vec::new(), None),
            Property::Distinct | Property::Increasing => {
                let choices = vars
                    .iter()
                    .map(|&var| self.choices(&[var], outside))
                    .collect::<Option<Vec<_>>>();
                (
                    Vec::new(),
                    choices
                        .and_then(|all| all.into_iter().reduce(times))
                        .map(|most| at_most(rows, most)),
                )
            }
            Property::Permutation => {
                let each = if self.is_known_in(&rows, outside) && self.vars[vars[0]].when.is_none()
                {
                    below(&rows)
                } else {
                    Vec::new()
                };
                (each, self.choices(vars, outside).map(|most| at_most(rows, most)))
            }
            Property::Symmetric => {
                let width = if domain.over == domain.leaf {
                    Expr::Len(Expr::Var(vars[0]).into())
                } else {
                    self.scopes[domain.leaf].count.clone()
                };
                (
                    vec![(
                        Expr::op(Op::Eq, width, self.scopes[domain.over].count.clone()),
                        domain.over,
                    )],
                    None,
                )
            }
            Property::Tree(count) => (
                [below(count), vec![no_loop()]].concat(),
                Some(Expr::op(Op::Eq, rows, count.clone().plus(-1))),
            ),
            Property::Connected(count) => {
                (below(count), Some(at_most(count.clone().plus(-1), rows)))
            }
            Property::Simple => {
                let pairs =
                    self.choices(vars, outside).map(|count| times(count.clone(), count.plus(-1)));
                (vec![no_loop()], pairs.map(|pairs| at_most(times(Expr::Number(2), rows), pairs)))
            }
            Property::Acyclic => (vec![no_loop()], None),
        };
        each.extend(
            whole.filter(|_| self.vars[vars[0]].when.is_none()).map(|rule| (rule, outside)),
        );
        each
    }

    /// How many different values these names can have between them, at most.
    fn choices(&self, vars: &[VarId], outside: ScopeId) -> Option<Expr> {
        match (vars, &self.vars[vars[0]].kind) {
            (_, Kind::Text(_)) => return None,
            ([_], Kind::Word(words)) => return Some(Expr::Number(words.len() as i128)),
            ([_], Kind::Number { list, .. }) if !list.is_empty() => {
                return Some(Expr::Number(list.len() as i128));
            }
            _ => {}
        }
        let widest = |side, op| {
            let bounds = vars
                .iter()
                .map(|&var| self.bound_of(&Expr::Var(var), side, outside))
                .collect::<Option<Vec<_>>>()?;
            bounds.into_iter().reduce(|a, b| if a == b { a } else { Expr::op(op, a, b) })
        };
        let count =
            Expr::op(Op::Sub, widest(Side::High, Op::Max)?, widest(Side::Low, Op::Min)?).plus(1);
        Some(Expr::op(Op::Max, count, Expr::Number(0)))
    }

    fn is_known_in(&self, expr: &Expr, scope: ScopeId) -> bool {
        self.scope_of(expr).is_some_and(|read| self.encloses(read, scope))
    }

    /// A bound on `of` in all its rows: by the names of `outside` if a rule gives one, else a number.
    fn bound_of(&self, of: &Expr, side: Side, outside: ScopeId) -> Option<Expr> {
        let range = self.range(of, &self.ranges);
        let end = if side == Side::Low { range.low } else { range.high };
        let number = i64::try_from(end).ok().map(|_| Expr::Number(end));
        self.named_bound(of, side, outside, 2).or(number)
    }

    /// It follows up to so many `steps` of a chain such as `u < v <= N`.
    fn named_bound(&self, of: &Expr, side: Side, outside: ScopeId, steps: usize) -> Option<Expr> {
        let (scope, when) = (self.scope_of(of)?, of.vars().find_map(|var| self.vars[var].when));
        let rules = self.rules.iter().filter(|rule| {
            rule.scope == scope && rule.when.iter().all(|&other| Some(other) == when)
        });
        rules.into_iter().find_map(|rule| {
            let Expr::Op(op @ (Op::Le | Op::Lt | Op::Eq), a, b) = &rule.expr else { return None };
            let other = match (**a == *of, **b == *of) {
                (true, false) if side == Side::High || *op == Op::Eq => b,
                (false, true) if side == Side::Low || *op == Op::Eq => a,
                _ => return None,
            };
            let bound = match **other {
                Expr::Number(_) => return None,
                _ if self.is_known_in(other, outside) => (**other).clone(),
                _ => self.named_bound(other, side, outside, steps.checked_sub(1)?)?,
            };
            let gap = i128::from(*op == Op::Lt);
            Some(bound.plus(if side == Side::Low { gap } else { -gap }))
        })
    }
}
