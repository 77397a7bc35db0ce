//! Guesses the promises that go beyond a range: a tree, a sorted array, one start on a map.
//!
//! Each is proposed only if it holds in every sample, and on enough values not to be chance.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

use super::layout::{Count, Field, Formula, Id};
use super::names::Names;
use super::study::{Pair, PairKind, Part, Study};
use super::text::is_quotable;

/// Each rule is the lines that state it.
pub fn rules(study: &Study, names: &Names) -> Vec<Vec<String>> {
    let mut rules = Rules { study, names, found: Vec::new() };
    for part in study.parts.iter().filter(|part| !part.is_choice || part.pair.is_some()) {
        match (part.fields, part.pair) {
            (_, Some(pair)) => rules.pair(part, pair),
            (&[field], _) if part.is_grid() => rules.grid(part, field),
            (&[Field::Value(id)], _) if part.rows.is_some() => rules.list(id, part.count()),
            (fields, _) => rules.line(part, fields),
        }
    }
    rules.found
}

struct Rules<'r> {
    study: &'r Study<'r, 'r>,
    names: &'r Names,
    found: Vec<Vec<String>>,
}

impl Rules<'_> {
    fn add(&mut self, lines: impl IntoIterator<Item = String>) {
        self.found.push(lines.into_iter().collect());
    }

    fn line(&mut self, part: &Part, fields: &[Field]) {
        for field in fields {
            if let Field::Array(id, count) = *field {
                self.list(id, Some(count));
            }
        }
        // A start and an end.
        if let [Field::Value(a), Field::Value(b), ..] = *fields
            && [a, b].iter().all(|id| self.study.role(*id).is_none())
            && !self.study.bounds.values().any(|bound| *bound == a)
            && self.study.columns[a].cells.len() > if part.rows.is_some() { 3 } else { 1 }
        {
            self.order(a, b);
        }
    }

    fn order(&mut self, a: Id, b: Id) {
        let (first, second) = (&self.study.columns[a], &self.study.columns[b]);
        if second.always(i64::ge, first) {
            let sign = if second.always(i64::gt, first) { "<" } else { "<=" };
            self.add([format!("{} {sign} {}", self.names.of(a), self.names.of(b))]);
        }
    }

    fn list(&mut self, id: Id, count: Option<Count>) {
        let (column, name) = (&self.study.columns[id], self.names.of(id));
        let Some((least, most)) = column.range else { return };
        let each_step =
            |holds: fn(&i64, &i64) -> bool| column.lists().all(|it| it.is_sorted_by(holds));
        let steps = column.cells.len() - column.groups().count();
        let is_distinct = column.lists().all(|list| BTreeSet::from_iter(&list).len() == list.len());
        // Samples like `1 2 3 4 5` are written for ease, and promise nothing.
        if each_step(|a, b| a.abs_diff(*b) == 1) {
            return;
        }
        let bound = self.study.bounds.get(&id).copied();
        // So many values would have clashed by chance.
        let pairs: usize = column.groups().map(|group| group.len() * (group.len() - 1) / 2).sum();
        let is_crowded = pairs as u64 > most.abs_diff(least).saturating_add(1).saturating_mul(2);
        let room = bound.zip(count).filter(|(bound, count)| !count.uses(*bound));
        let room = room.map(|(bound, count)| {
            format!("{} <= {}", self.names.count(count), self.names.of(bound))
        });
        if is_distinct && bound.is_some() && bound.map(Count::same) == count && least == 1 {
            self.add([format!("permutation({name})")]);
        } else if each_step(i64::lt) && (steps > 5 || room.is_some() && steps > 0) {
            self.add(room.into_iter().chain([format!("increasing({name})")]));
        } else if each_step(i64::le) && steps > 7 && least < most {
            self.add([format!("sorted({name})")]);
        } else if is_distinct && (is_crowded || room.is_some()) {
            self.add(room.into_iter().chain([format!("distinct({name})")]));
        }
    }

    fn grid(&mut self, part: &Part, field: Field) {
        let (column, name) = (&self.study.columns[field.id()], self.names.of(field.id()));
        let is_text = matches!(field, Field::Chars(..));
        let (mut once, mut kinds, mut cells) = (None, BTreeSet::new(), 0);
        for group in column.groups() {
            let (mut seen, mut again) = (BTreeSet::new(), BTreeSet::new());
            for cell in group.iter().flat_map(|it| it.word.split_inclusive(move |_| is_text)) {
                _ = seen.insert(cell) || again.insert(cell);
                cells += 1;
            }
            let alone = &seen - &again;
            once = Some(once.map_or(alone.clone(), |once: BTreeSet<_>| &once & &alone));
            kinds.append(&mut seen);
        }
        // Where cells are of a few kinds, one that always stands alone is a start or a goal.
        let is_map = kinds.len() <= 6 || kinds.iter().any(|kind| ".#".contains(kind));
        if (is_map && cells >= 3 * kinds.len()) || column.groups().count() > 3 {
            let quote = if is_text || column.range.is_none() { "\"" } else { "" };
            for cell in once.into_iter().flatten().filter(|cell| is_quotable(cell)) {
                self.add([format!("count({name}, {quote}{cell}{quote}) == 1")]);
            }
        }
        let is_symmetric = |grid: Vec<i64>| {
            let side = grid.len().isqrt();
            (0..grid.len()).all(|at| grid[at] == grid[at % side * side + at / side])
        };
        let is_square = part.count().is_some() && part.count() == field.count();
        let is_telling =
            column.range.is_some_and(|(least, most)| least < most) && column.cells.len() >= 9;
        if !is_text && is_square && is_telling && column.lists().all(is_symmetric) {
            self.add([format!("symmetric({name})")]);
        }
    }

    fn pair(&mut self, part: &Part, Pair { kind, first, second }: Pair) {
        let (us, vs) = (&self.study.columns[first], &self.study.columns[second]);
        let (u, v) = (self.names.of(first), self.names.of(second));
        let is_list = part.rows.is_some() && !part.is_choice;
        let lists =
            || us.lists().zip(vs.lists()).map(|(us, vs)| us.into_iter().zip(vs).collect_vec());
        let is_distinct = |key: fn((i64, i64)) -> (i64, i64)| {
            lists().all(|list| {
                list.iter().copied().map(key).collect::<HashSet<_>>().len() == list.len()
            })
        };
        match kind {
            PairKind::Range => return self.add([format!("{u} <= {v}")]),
            PairKind::Point if is_list && is_distinct(|point| point) => {
                return self.add([format!("distinct({u}, {v})")]);
            }
            PairKind::Point => return,
            PairKind::Edge if !is_list => return self.add([format!("{u} != {v}")]),
            PairKind::Edge => {}
        }
        let size = self.study.bounds[&first];
        let n = self.names.of(size);
        let is_connected = us.groups().zip(lists()).all(|(group, edges)| {
            self.study.columns[size].at(&group[0]) == Some(joins(&edges) + 1)
        });
        let m = part.count().filter(|count| !count.uses(size)).map(|count| self.names.count(count));
        if is_connected && part.count() == Some(Count::Of(Formula::Plus(-1), size, size)) {
            return self.add([format!("tree({n}, {u}, {v})")]);
        }
        if is_distinct(|(u, v)| (u.min(v), u.max(v))) {
            let room = m.iter().map(|m| format!("{m} <= {n} * ({n} - 1) / 2"));
            self.add(room.chain([format!("simple({u}, {v})")]));
        } else {
            self.add([format!("{u} != {v}")]);
        }
        if is_connected {
            let enough = m.iter().map(|m| format!("{n} - 1 <= {m}"));
            self.add(enough.chain([format!("connected({n}, {u}, {v})")]));
        }
    }
}

/// How many of the edges join two parts of the graph that were apart.
fn joins(edges: &[(i64, i64)]) -> i64 {
    let vertices =
        BTreeSet::from_iter(edges.iter().flat_map(|&(u, v)| [u, v])).into_iter().collect_vec();
    let mut parent = (0..vertices.len()).collect_vec();
    let joins = edges.iter().filter(|&&(u, v)| {
        let [u, v] = [u, v].map(|end| {
            let mut at = vertices.partition_point(|vertex| *vertex < end);
            while parent[at] != at {
                parent[at] = parent[parent[at]];
                at = parent[at];
            }
            at
        });
        parent[u] = v;
        u != v
    });
    joins.count() as i64
}
