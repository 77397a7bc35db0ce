//! Edits for graphs, which dropping rows would cut apart.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::remove::{Cut, Pointers};
use super::{Cell, Edits};
use crate::format::data::Data;
use crate::format::expr::{Expr, Op};
use crate::format::model::{Model, Property, VarId};

/// The edges that join the vertices which one value of a size counts.
#[derive(Clone, Copy)]
struct EdgeList<'a> {
    model: &'a Model,
    size: Cell,
    ends: [VarId; 2],
}

/// Which vertices are joined. The lowest of each part leads it.
#[derive(Default)]
struct Parts(FxHashMap<i64, i64>);

impl Parts {
    fn leader(&mut self, mut vertex: i64) -> i64 {
        while let Some(&above) = self.0.get(&vertex) {
            let next = self.0.get(&above).copied().unwrap_or(above);
            self.0.insert(vertex, next);
            vertex = next;
        }
        vertex
    }

    /// Says whether they were apart.
    fn join(&mut self, edge: [i64; 2]) -> bool {
        let [a, b] = edge.map(|vertex| self.leader(vertex));
        if a != b {
            self.0.insert(a.max(b), a.min(b));
        }
        a != b
    }
}

impl EdgeList<'_> {
    fn rows(self, data: &Data) -> Range<usize> {
        self.model.rows_of(data, self.ends[0], self.size)
    }

    fn edge(self, data: &Data, row: usize) -> [i64; 2] {
        self.ends.map(|end| data.columns[end][row])
    }

    fn set(self, data: &mut Data, row: usize, edge: [i64; 2]) {
        self.ends.into_iter().zip(edge).for_each(|(end, vertex)| data.columns[end][row] = vertex);
    }

    fn retain(self, data: &mut Data, mut keeps: impl FnMut(&Data, usize) -> bool) {
        let (scope, rows) = (self.model.vars[self.ends[0]].scope, self.rows(data));
        let keep =
            (0..data.len(scope)).map(|row| !rows.contains(&row) || keeps(data, row)).collect_vec();
        data.retain(self.model, scope, &keep);
    }

    /// Gives every vertex a new number, wherever it stands. Edges that all rose still do.
    fn renumber(self, data: &mut Data, mut number: impl FnMut(i64) -> i64) {
        let rises = self.rows(data).all(|row| self.edge(data, row).is_sorted());
        for var in self.model.pointers(self.size.0) {
            let rows = self.model.rows_of(data, var, self.size);
            data.columns[var][rows].iter_mut().for_each(|vertex| *vertex = number(*vertex));
        }
        for row in self.rows(data).filter(|_| rises && self.model.must_rise(self.ends)) {
            let [a, b] = self.edge(data, row);
            self.set(data, row, [a.min(b), a.max(b)]);
        }
    }

    /// Makes each pair of vertices one, and drops the edges that this makes loops or illegal twins.
    fn merge(self, data: &mut Data, pairs: impl Iterator<Item = [i64; 2]>) -> Option<()> {
        let (model, mut parts) = (self.model, Parts::default());
        pairs.for_each(|pair| _ = parts.join(pair));
        let is_simple = model.states(&self.ends, |it| *it == Property::Simple);
        let is_distinct = is_simple || model.states(&self.ends, |it| *it == Property::Distinct);
        let mut seen = FxHashSet::default();
        self.retain(data, |data, row| {
            let old = self.edge(data, row);
            let [a, b] = old.map(|vertex| parts.leader(vertex));
            let key =
                if is_simple || model.must_rise(self.ends) { (a.min(b), a.max(b)) } else { (a, b) };
            (a != b || old[0] == old[1]) && (!is_distinct || seen.insert(key))
        });
        self.renumber(data, |vertex| parts.leader(vertex));
        let gone =
            parts.0.keys().map(|vertex| vertex - model.origin(self.ends[0])).sorted().collect_vec();
        model.remove(data, self.size, &gone, Pointers::Renumber)
    }

    /// Drops the edges of `piece`, but for those that hold the graph together.
    fn thin(self, data: &mut Data, piece: Range<usize>) -> Option<()> {
        let mut parts = Parts::default();
        self.rows(data)
            .filter(|row| !piece.contains(row))
            .for_each(|row| _ = parts.join(self.edge(data, row)));
        self.retain(data, |data, row| !piece.contains(&row) || parts.join(self.edge(data, row)));
        self.model.match_counts(data, self.size.0, &Cut { gone: &[], old: 0 }).map(drop)
    }

    /// Numbers the vertices in the order in which the edges name them.
    fn number_by_appearance(self, data: &mut Data) {
        let (origin, mut numbers) = (self.model.origin(self.ends[0]), FxHashMap::default());
        let mut number = |vertex: i64| {
            let next = origin + numbers.len() as i64;
            *numbers.entry(vertex).or_insert(next)
        };
        self.rows(data).flat_map(|row| self.edge(data, row)).for_each(|vertex| _ = number(vertex));
        self.renumber(data, number);
    }

    /// Two vertices trade their numbers, and their rows in arrays over the vertices.
    fn swap(self, data: &mut Data, [a, b]: [i64; 2]) {
        let model = self.model;
        self.renumber(data, |vertex| {
            if vertex == a {
                b
            } else if vertex == b {
                a
            } else {
                vertex
            }
        });
        let counted = model.scopes.iter().filter(|scope| scope.count == Expr::Var(self.size.0));
        for &var in counted
            .flat_map(|scope| &scope.vars)
            .filter(|&&var| !self.ends.contains(&var) && !model.sets_size(var))
        {
            let rows = model.rows_of(data, var, self.size);
            let [a, b] = [a, b].map(|vertex| (vertex - model.origin(self.ends[0])) as usize);
            if b < rows.len() {
                data.columns[var][rows].swap(a, b);
            }
        }
    }
}

impl Model {
    /// Whether a limit such as `u < v` says which end of an edge comes first.
    pub(in crate::format) fn must_rise(&self, ends: [VarId; 2]) -> bool {
        self.rules.iter().any(|rule| {
            matches!(&rule.expr, Expr::Op(Op::Lt | Op::Le, a, b) if **a == Expr::Var(ends[0]) && **b == Expr::Var(ends[1]))
        })
    }
}

impl<'a> Edits<'a, '_> {
    fn edge_lists(&self) -> Vec<EdgeList<'a>> {
        let model = self.model;
        let mut lists = Vec::new();
        for ends in model
            .edges
            .iter()
            .map(|edges| edges.ends)
            .filter(|ends| ends.iter().all(|&end| model.vars[end].when.is_none()))
        {
            let counts_them = |&var: &VarId| {
                model.depth(var) < model.depth(ends[0])
                    && ends.iter().all(|end| model.pointers(var).contains(end))
            };
            let Some(size) = (0..model.vars.len()).find(counts_them) else { continue };
            lists.extend(self.rows(size).take(self.breadth / 4).map(|row| EdgeList {
                model,
                size: (size, row),
                ends,
            }));
        }
        lists
    }

    /// Every pair of a tiny graph's vertices.
    fn vertex_pairs(&self, list: EdgeList) -> Vec<[i64; 2]> {
        let count =
            if self.is_tiny { self.data.columns[list.size.0][list.size.1].min(10) } else { 0 };
        let origin = self.model.origin(list.ends[0]);
        (0..count).flat_map(|b| (0..b).map(move |a| [origin + a, origin + b])).collect()
    }

    pub fn shrink_graphs(&mut self) {
        for list in self.edge_lists() {
            let (rows, origin) = (list.rows(self.data), self.model.origin(list.ends[0]));
            let is_connected =
                self.model.states(&list.ends, |it| matches!(it, Property::Connected(_)));
            for piece in self
                .pieces(rows.len())
                .into_iter()
                .map(|it| rows.start + it.start..rows.start + it.end)
            {
                if is_connected && piece.len() > 1 {
                    let piece = piece.clone();
                    self.try_add(move |data| list.thin(data, piece.clone()));
                }
                self.try_add(move |data| {
                    let edges = piece.clone().map(|row| list.edge(data, row)).collect_vec();
                    list.merge(data, edges.into_iter())
                });
            }
            for pair in self.vertex_pairs(list) {
                self.try_add(move |data| list.merge(data, [pair].into_iter()));
            }
            // A star, and then a path.
            for step in [0, 1] {
                self.add(move |data| {
                    list.rows(data).zip(0..).for_each(|(row, place)| {
                        list.set(data, row, [origin + place * step, origin + place + 1])
                    });
                });
            }
        }
    }

    pub fn renumber_vertices(&mut self) {
        for list in self.edge_lists() {
            self.add(move |data| list.number_by_appearance(data));
            for pair in self.vertex_pairs(list) {
                self.add(move |data| list.swap(data, pair));
            }
        }
    }
}
