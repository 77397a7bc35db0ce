//! Whether an input meets the limits.

use std::ops::Range;

use itertools::Itertools;

use super::data::Data;
use super::eval::{Eval, Memo};
use super::expr::Expr;
use super::graph::{Graph, first_repeat};
use super::model::{At, Model, Property, Structure, VarId};

/// A limit that does not hold, and where.
pub struct Violation<'a> {
    pub limit: usize,
    pub at: At,
    pub culprit: Culprit<'a>,
}

pub enum Culprit<'a> {
    Condition(&'a Expr),
    /// These names' values, in the row at fault.
    Row(&'a [VarId]),
    /// No row more than another.
    Whole,
}

impl Model {
    pub fn check(&self, data: &Data) -> Result<(), Violation<'_>> {
        let eval = Eval { model: self, data, memo: &Memo::new(self) };
        for rule in self.rules.iter().filter(|rule| !rule.is_implied) {
            data.each_row(&self.scopes[rule.scope].path, 0, &mut At::default(), &mut |&at| {
                let broken =
                    || Violation { limit: rule.limit, at, culprit: Culprit::Condition(&rule.expr) };
                if eval.holds(&rule.expr, &at) { Ok(()) } else { Err(broken()) }
            })?;
        }
        self.check_structures(data)
    }

    pub fn check_structures(&self, data: &Data) -> Result<(), Violation<'_>> {
        let eval = Eval { model: self, data, memo: &Memo::new(self) };
        for structure in &self.structures {
            let Structure { domain, limit, vars, .. } = structure;
            let parent = &self.scopes[self.scopes[domain.over].parent];
            data.each_row(&parent.path, 0, &mut At::default(), &mut |at| {
                let rows = data.rows_under(self.span_of(*domain), at[parent.depth]);
                let Some(place) = fault(eval, structure, rows.clone(), at) else { return Ok(()) };
                let mut present =
                    rows.filter(|&row| vars.iter().all(|&var| data.is_present(self, var, row)));
                let (at, culprit) = match present.nth(place) {
                    Some(row) => (data.locate(self, domain.leaf, row), Culprit::Row(vars)),
                    None => (*at, Culprit::Whole),
                };
                Err(Violation { limit: *limit, at, culprit })
            })?;
        }
        for draw in &self.draws {
            if let Some(row) = self.stray(data, draw) {
                let at = data.locate(self, self.vars[draw.var].scope, row);
                let culprit = Culprit::Row(std::slice::from_ref(&draw.var));
                return Err(Violation { limit: draw.limit, at, culprit });
            }
        }
        Ok(())
    }

    /// Whether each repetition has as many rows as its count says.
    pub fn counts_agree(&self, data: &Data) -> bool {
        let eval = Eval { model: self, data, memo: &Memo::new(self) };
        self.scopes.iter().enumerate().skip(1).all(|(id, scope)| {
            let agrees = &mut |at: &At| match eval.count(id, at) {
                Some(count) if count == data.rows(id, at[scope.depth - 1]).len() => Ok(()),
                _ => Err(()),
            };
            data.each_row(&self.scopes[scope.parent].path, 0, &mut At::default(), agrees).is_ok()
        })
    }
}

/// The place among `rows` of one that spoils a structure. It is past them all if no one row does.
fn fault<'a>(
    eval: Eval<'a>,
    structure: &'a Structure,
    rows: Range<usize>,
    at: &At,
) -> Option<usize> {
    let Eval { model, data, .. } = eval;
    let keys = structure.vars.iter().map(|&var| data.keys(model, var, rows.clone())).collect_vec();
    let (first, count) = (&keys[0], keys[0].len());
    let tuple = |place: usize| keys.iter().map(move |column| column[place]);
    let graph = || Graph::new(first, &keys[1]);
    let lowest = structure.vars.iter().map(|&var| model.ranges[var].low).min().unwrap_or(0);
    match &structure.property {
        Property::Distinct => match &keys[..] {
            [only] => first_repeat(only.iter()),
            [a, b] => first_repeat(a.iter().zip(b.iter())),
            _ => first_repeat((0..count).map(|place| tuple(place).collect_vec())),
        },
        Property::Sorted => (1..count).find(|&place| tuple(place - 1).gt(tuple(place))),
        Property::Increasing => (1..count).find(|&place| tuple(place - 1).ge(tuple(place))),
        Property::Permutation => {
            let outside =
                first.iter().position(|&value| i128::from(value) - lowest >= count as i128);
            outside.or_else(|| first_repeat(first.iter()))
        }
        Property::Symmetric if structure.domain.over == structure.domain.leaf => {
            let lines: Vec<Vec<char>> = rows
                .map(|row| data.text(model, structure.vars[0], row).chars().collect())
                .collect();
            let ragged = lines.iter().position(|line| line.len() != count);
            ragged.or_else(|| (0..count).find(|&r| (0..r).any(|c| lines[r][c] != lines[c][r])))
        }
        Property::Symmetric => {
            let side = data
                .rows(structure.domain.over, at[model.scopes[structure.domain.over].depth - 1])
                .len();
            let differs =
                |&place: &usize| first[place] != first[place % side * side + place / side];
            if side * side == count { (0..count).find(differs) } else { Some(count) }
        }
        Property::Simple => {
            let graph = graph();
            graph.self_loop().or_else(|| graph.parallel_edge())
        }
        Property::Acyclic => graph().directed_cycle(),
        Property::Tree(vertices) | Property::Connected(vertices) => {
            let (graph, vertices) = (graph(), eval.number(vertices, at).unwrap_or(0));
            let (joins, cycle) = graph.spanning_forest();
            let is_inside =
                graph.labels.last().is_none_or(|&last| i128::from(last) - lowest < vertices);
            let cycle = if matches!(structure.property, Property::Tree(_)) { cycle } else { None };
            cycle.or((!is_inside || joins as i128 + 1 < vertices).then_some(count))
        }
    }
}
