//! The order in which names get their values, and the limits that each must mind.
//!
//! Scopes go from the outside in. Within one, the sizes come first, and names that a limit such
//! as `distinct(r, c)` ties together share a step.

use crate::format::expr::{Expr, Op};
use crate::format::interval::Interval;
use crate::format::model::{
    Domain, Model, Origin, Property, ROOT, ScopeId, Slots, Structure, VarId,
};

#[derive(Debug)]
pub struct Steps {
    pub all: Vec<Step>,
    /// The slots whose value can narrow another's range.
    pub linked: Slots,

    /// The sizes that count tests.
    test_counts: Slots,
}

#[derive(Debug)]
pub struct Step {
    pub scope: ScopeId,
    pub names: Vec<Name>,
    /// The rows that are filled together. The root has none.
    pub domain: Option<Domain>,
    pub source: Source,
    /// Entries of [`Model::structures`] whose last name is here.
    pub structures: Vec<usize>,
    /// Entries of [`Model::totals`] that read these names.
    pub totals: Vec<usize>,
    /// The rules that can be checked once this step is done, and not before.
    pub completed: Vec<usize>,
    /// The slots that have their values once it is done.
    pub known: Slots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A row at a time, as each row's values bound the rows within it.
    Single,
    Columns,
    Distinct,
    Edges,
}

#[derive(Debug)]
pub struct Name {
    pub var: VarId,
    /// The slots that have their values before it.
    pub known: Slots,
    /// The rules that make its range differ from row to row.
    pub narrowing: Vec<usize>,
    /// The rules that can be checked as soon as it has a value.
    pub checks: Vec<usize>,
}

impl Steps {
    pub fn has_tests(&self, var: VarId) -> bool {
        has(self.test_counts, var)
    }
}

pub fn has(slots: Slots, slot: usize) -> bool {
    slots >> slot & 1 == 1
}

pub fn mask(slots: impl IntoIterator<Item = usize>) -> Slots {
    slots.into_iter().fold(0, |all, slot| all | 1 << slot)
}

pub fn members(mut slots: Slots) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(slot)
    })
}

impl Model {
    pub(super) fn order_steps(&self) -> Steps {
        let mut known = mask((0..self.scopes.len()).map(|scope| self.position_slot(scope)));
        let mut all = Vec::new();
        for scope in 0..self.scopes.len() {
            let mut vars = self.scopes[scope].vars.clone();
            vars.sort_by_key(|&var| {
                let is_size = self.sets_size(var) && !self.is_text(var);
                let is_tied = self.structures.iter().any(|it| it.vars.contains(&var));
                // Of tied names a text comes last, as it has the most ways to differ.
                let is_tied_text = is_tied && self.is_text(var);
                (self.vars[var].origin != Origin::Tag, !is_size, !is_tied, is_tied_text, var)
            });
            while let Some(&var) = vars.iter().find(|&&var| !has(known, var)) {
                let step = self.step(var, known);
                known = step.known;
                all.push(step);
            }
        }
        let rules = self
            .rules
            .iter()
            .map(|rule| self.slots(&rule.expr) | mask(rule.when.iter().map(|it| it.tag)));
        let counts = self.scopes.iter().fold(0, |all, scope| all | self.slots(&scope.count));
        let linked =
            rules.filter(|slots| slots.count_ones() > 1).fold(counts, |all, slots| all | slots);
        let has_tests = |&var: &VarId| {
            let mut counted =
                (1..self.scopes.len()).filter(|&it| has(self.slots(&self.scopes[it].count), var));
            counted.any(|scope| self.scopes[scope].vars.iter().any(|&it| self.vars[it].is_size))
        };

        Steps { all, linked, test_counts: mask(self.size_vars().filter(has_tests)) }
    }

    /// The slots that an expression reads in its own row.
    pub(in crate::format) fn slots(&self, expr: &Expr) -> Slots {
        mask(expr.vars()) | mask(expr.parts().into_iter().filter_map(|part| self.slot(part)))
    }

    /// The names that an expression reads in other rows.
    fn far_vars(&self, expr: &Expr) -> Slots {
        expr.parts().into_iter().fold(0, |all, part| match *part {
            Expr::Cell(var, _) => all | 1 << var,
            Expr::Total(total) => all | self.total_vars(total),
            _ => all,
        })
    }

    pub(super) fn total_vars(&self, total: usize) -> Slots {
        self.totals[total]
            .operands()
            .fold(0, |all, expr| all | mask(expr.vars()) | self.far_vars(expr))
    }

    /// The names that get their values together with `var`.
    fn group(&self, var: VarId, known: Slots) -> (Source, Vec<VarId>, Option<Domain>) {
        let is_open = |&it: &VarId| {
            !has(known, it)
                && !self.sets_size(it)
                && self.vars[it].when == self.vars[var].when
                && self.vars[it].scope == self.vars[var].scope
        };
        let ties = |vars: &[VarId]| vars.contains(&var) && vars.iter().all(is_open);
        let tie = |wanted: fn(&Property) -> bool| {
            self.structures.iter().find(|it| wanted(&it.property) && ties(&it.vars))
        };
        let of = |source, it: &Structure| (source, it.vars.clone(), Some(it.domain));
        if let Some(graph) = tie(Property::is_graph) {
            return of(Source::Edges, graph);
        }
        if let Some(distinct) = tie(|it| {
            matches!(it, Property::Distinct | Property::Increasing | Property::Permutation)
        }) {
            return of(Source::Distinct, distinct);
        }
        if self.is_single(var) {
            return (Source::Single, vec![var], self.domain(var));
        }
        match self.edges.iter().find(|edges| ties(&edges.ends)) {
            Some(edges) => (Source::Edges, edges.ends.into(), self.domain(var)),
            None => (Source::Columns, vec![var], self.domain(var)),
        }
    }

    fn step(&self, var: VarId, before: Slots) -> Step {
        let (source, vars, domain) = self.group(var, before);
        let (scope, own) = (self.vars[var].scope, mask(vars.iter().copied()));
        let names = vars.iter().enumerate().map(|(place, &var)| {
            self.name(var, before | mask(vars[..place].iter().copied()), before, domain)
        });
        let is_last = |reads: Slots| reads & own != 0 && reads & !(before | own) == 0;
        let ids = |count: usize, keeps: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..count).filter(|&id| keeps(id)))
        };
        let finished = ids(self.totals.len(), &|id| is_last(self.total_vars(id)));
        Step {
            scope,
            names: names.collect(),
            domain,
            source,
            structures: ids(self.structures.len(), &|id| {
                is_last(mask(self.structures[id].vars.iter().copied()))
            }),
            totals: ids(self.totals.len(), &|id| {
                let total = &self.totals[id];
                mask(total.of.vars()) & own != 0
                    && total.domain.map_or(total.scope, |it| it.leaf) == scope
            }),
            completed: ids(self.rules.len(), &|id| {
                let rule = &self.rules[id];
                !rule.is_implied
                    && rule.scope <= scope
                    && is_last(mask(rule.expr.vars()) | self.far_vars(&rule.expr))
            }),
            known: before | own | mask(finished.into_iter().map(|id| self.total_slot(id))),
        }
    }

    fn name(&self, var: VarId, known: Slots, complete: Slots, domain: Option<Domain>) -> Name {
        let depth = |scope: ScopeId| self.scopes[scope].depth;
        let run_depth = depth(domain.map_or(ROOT, |domain| domain.over));
        let varying =
            mask(members(known).filter(|&slot| depth(self.slot_scope(slot)) >= run_depth));
        let mut name = Name { var, known, narrowing: Vec::new(), checks: Vec::new() };
        for (id, rule) in
            self.rules.iter().enumerate().filter(|(_, rule)| rule.scope == self.vars[var].scope)
        {
            let (slots, far) = (self.slots(&rule.expr), self.far_vars(&rule.expr));
            if !has(slots, var) || rule.is_implied {
                continue;
            }
            let is_conditional = rule.when.iter().any(|&when| self.vars[var].when != Some(when));
            let varies = slots & varying != 0 || is_conditional;
            let is_ready = slots & !known == 1 << var && far & !complete == 0;
            if varies {
                name.narrowing.push(id);
            }
            if is_ready && (varies || far != 0 || !self.is_bound(&rule.expr, var)) {
                name.checks.push(id);
            }
        }
        name
    }

    /// Whether a name's options express a rule in full, as they do a plain bound or its list.
    fn is_bound(&self, rule: &Expr, var: VarId) -> bool {
        let (list, mut ranges) = (self.vars[var].list(), self.ranges.clone());
        if !list.is_empty() && self.slots(rule) == 1 << var {
            return list.iter().all(|&value| {
                ranges[var] = Interval::point(value);
                self.range(rule, &ranges).low == 1
            });
        }
        let Expr::Op(Op::Lt | Op::Le | Op::Eq, a, b) = rule else { return false };
        let bounds = |side: &Expr, other: &Expr| {
            self.slot(side) == Some(var) && !has(self.slots(other), var)
        };
        bounds(a, b) || bounds(b, a)
    }
}
