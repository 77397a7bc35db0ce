//! What a trigger may say about a case: "A has a repeated value", "N is at least 1,001".
//!
//! Every case of a format has the same list. A fact about an array or a graph holds if it does in
//! any one test.

use std::ops::Range;

use itertools::Itertools;

use super::data::Data;
use super::graph::{Graph, first_repeat};
use super::model::{Edges, Item, Kind, Model, Origin, Property, ROOT, VarId};
use crate::message::{Message, msg};
use crate::problem::Feature;

/// Up to this many words, letters or values get a fact each.
const MOST_NAMED: usize = 10;
/// The level of a case that lacks the name, and so meets no threshold.
const ABSENT: i64 = -i64::MAX;

struct Facts<'a> {
    model: &'a Model,
    data: &'a Data,
    all: Vec<Feature>,
}

impl Model {
    pub fn features(&self, data: &Data) -> Vec<Feature> {
        let model = self;
        let mut facts = Facts { model, data, all: Vec::new() };
        model.edges.iter().for_each(|edges| facts.graph(edges));
        for (id, var) in model.vars.iter().enumerate().filter(|(_, var)| var.origin != Origin::Tag)
        {
            match &var.kind {
                Kind::Number { .. } => facts.number(id),
                Kind::Word(words) => facts.words(id, words),
                Kind::Text(_) => facts.text(id),
            }
            if var.scope != ROOT && !model.is_single(id) {
                facts.sequence(id);
            }
            (0..id).for_each(|earlier| facts.pair(earlier, id));
        }
        facts.choices(&model.layout);
        facts.all.sort_by_key(|feature| !feature.is_flag);
        facts.all
    }
}

impl Facts<'_> {
    fn flag(&mut self, fact: Message, holds: bool) {
        self.all.push(Feature { fact, level: holds.into(), is_flag: true });
    }

    fn level(&mut self, fact: Message, level: Option<i64>) {
        self.all.push(Feature { fact, level: level.unwrap_or(ABSENT), is_flag: false });
    }

    /// A fact's wording depends on whether the name has one value or many.
    fn about(&self, key: &str, var: VarId) -> Message {
        let it = &self.model.vars[var];
        let fact = msg!(key, many = u32::from(it.scope != ROOT));
        if self.is_row(var) {
            fact.with("name", msg!("fact-row"))
        } else {
            fact.with("name", &it.name)
        }
    }

    /// Whether it is a text that fills each line of a block. A statement seldom names those.
    fn is_row(&self, var: VarId) -> bool {
        let it = &self.model.vars[var];
        matches!(it.kind, Kind::Text(_))
            && it.scope != ROOT
            && it.dimensions == 0
            && self.model.scopes[it.scope].vars == [var]
            && self.model.parameters.is_empty()
    }

    fn runs(&self, var: VarId) -> Vec<Range<usize>> {
        let whole = || std::iter::once(0..self.data.columns[var].len()).collect();
        self.model
            .domain(var)
            .map_or_else(whole, |domain| self.data.runs(self.model, domain).collect())
    }

    fn rows(&self, var: VarId) -> impl Iterator<Item = usize> + use<'_> {
        (0..self.data.columns[var].len())
            .filter(move |&row| self.data.is_present(self.model, var, row))
    }

    fn number(&mut self, var: VarId) {
        let (it, range) = (&self.model.vars[var], self.model.ranges[var]);
        let values = self.data.keys(self.model, var, 0..self.data.columns[var].len());
        let (least, most) = (values.iter().copied().min(), values.iter().copied().max());
        let unit = 10i64.pow(it.places().into());
        if range.low < 0 {
            self.flag(self.about("fact-negative", var), least.is_some_and(|least| least < 0));
            self.level(
                self.about("fact-as-low-as-minus", var),
                least.map(|least| (least / unit).saturating_neg().max(0)),
            );
        } else {
            self.level(
                self.about("fact-at-most", var),
                least.map(|least| (-least).div_euclid(unit)),
            );
        }
        self.level(self.about("fact-at-least", var), most.map(|most| (most / unit).max(0)));
        let named = match it.list() {
            _ if it.places() > 0 => vec![0],
            [] if range.len() <= MOST_NAMED as i128 && !it.is_size => {
                (range.low as i64..=range.high as i64).collect()
            }
            [] => vec![0, 1],
            list => list.iter().copied().take(MOST_NAMED).collect(),
        };
        for value in named.into_iter().filter(|&value| range.contains(value.into())) {
            self.flag(self.about("fact-is", var).with("what", value), values.contains(&value));
        }
        if it.places() == 0 && (self.model.is_single(var) || it.is_size) {
            self.flag(self.about("fact-odd", var), values.iter().any(|value| value % 2 != 0));
            self.flag(self.about("fact-even", var), values.iter().any(|value| value % 2 == 0));
        }
        if it.scope == ROOT || it.is_size {
            return;
        }
        let runs = self
            .runs(var)
            .into_iter()
            .map(|rows| self.data.keys(self.model, var, rows))
            .collect_vec();
        if range.low < 0 {
            self.flag(
                self.about("fact-all-negative", var),
                runs.iter().any(|run| run.iter().max().is_some_and(|&most| most < 0)),
            );
        }
        if it.places() == 0 && it.bound.is_none() {
            let sums =
                runs.iter().map(|run| run.iter().map(|&value| i128::from(value)).sum::<i128>());
            self.flag(
                self.about("fact-sum-past-32-bits", var),
                sums.into_iter().any(|sum| i32::try_from(sum).is_err()),
            );
        }
    }

    fn words(&mut self, var: VarId, words: &[String]) {
        for (index, word) in (0..).zip(words).take(MOST_NAMED) {
            let occurs = self.rows(var).any(|row| self.data.columns[var][row] == index);
            self.flag(self.about("fact-is", var).with("what", format!("\"{word}\"")), occurs);
        }
    }

    fn text(&mut self, var: VarId) {
        let (model, data) = (self.model, self.data);
        let Some(pattern) = model.pattern(var) else { return };
        let texts = self.rows(var).map(|row| data.text(model, var, row)).collect_vec();
        let lengths = || texts.iter().map(|text| text.chars().count() as i64);
        if model.exact_length(var).is_none() {
            self.level(self.about("fact-as-long-as", var), lengths().max());
            self.level(self.about("fact-as-short-as", var), lengths().min().map(|length| -length));
            self.flag(self.about("fact-odd-length", var), lengths().any(|length| length % 2 == 1));
            self.flag(self.about("fact-even-length", var), lengths().any(|length| length % 2 == 0));
        }
        let mut any = |key, has: &dyn Fn(&str) -> bool| {
            self.flag(self.about(key, var), texts.iter().any(|text| has(text)))
        };
        any("fact-repeated-letter", &|text| first_repeat(text.chars().take(1000)).is_some());
        any("fact-double-letter", &|text| {
            text.chars().zip(text.chars().skip(1)).any(|(a, b)| a == b)
        });
        if pattern.has_space {
            any("fact-space", &|text| text.contains(' '));
            any("fact-two-spaces", &|text| text.contains("  "));
            any("fact-edge-space", &|text| text.starts_with(' ') || text.ends_with(' '));
        }
        if pattern.alphabet.len() > MOST_NAMED {
            any("fact-capital", &|text| text.contains(|c: char| c.is_ascii_uppercase()));
            any("fact-digit", &|text| text.contains(|c: char| c.is_ascii_digit()));
        }
        // Of a large alphabet, the ends of its stretches are where a table's size goes wrong.
        let is_named = |&&c: &&char| {
            c != ' ' && (pattern.alphabet.len() <= MOST_NAMED || "09azAZ".contains(c))
        };
        for &letter in pattern.alphabet.iter().filter(is_named) {
            self.flag(
                self.about("fact-letter", var).with("what", letter),
                texts.iter().any(|text| text.contains(letter)),
            );
        }
    }

    /// How a name's values stand to each other.
    fn sequence(&mut self, var: VarId) {
        let runs = self
            .runs(var)
            .into_iter()
            .map(|rows| self.data.keys(self.model, var, rows))
            .collect_vec();
        let mut any = |key, has: &dyn Fn(&[i64]) -> bool| {
            let fact = self.about(key, var);
            let fact = if self.is_row(var) { fact.with("name", msg!("fact-rows")) } else { fact };
            self.flag(fact, runs.iter().any(|run| run.len() > 1 && has(run)))
        };
        any("fact-repeated", &|run| first_repeat(run.iter()).is_some());
        any("fact-equal-neighbours", &|run| run.windows(2).any(|two| two[0] == two[1]));
        any("fact-all-equal", &|run| run.iter().all(|&value| value == run[0]));
        any("fact-unsorted", &|run| !run.is_sorted());
        any("fact-sorted", &|run| run.is_sorted());
        any("fact-descending", &|run| run.is_sorted_by(|a, b| a >= b));
        any("fact-largest-first", &|run| run.iter().max() == run.first());
        any("fact-largest-last", &|run| run.iter().max() == run.last());
        any("fact-largest-repeated", &|run| {
            let most = run.iter().max();
            run.iter().filter(|&value| Some(value) == most).count() > 1
        });
    }

    /// Two numbers of one row, or an index and the size that bounds it.
    fn pair(&mut self, first: VarId, second: VarId) {
        let (model, data) = (self.model, self.data);
        let (a, b) = (&model.vars[first], &model.vars[second]);
        let is_beside = a.scope == b.scope
            && a.when == b.when
            && model.scopes[a.scope].vars.len() <= MOST_NAMED;
        let is_alike =
            a.is_number() && b.is_number() && a.places() == b.places() && a.origin != Origin::Tag;
        if !is_alike || !is_beside && b.bound != Some(first) {
            return;
        }
        let mut occurs = [false; 3];
        for row in self.rows(second) {
            let outer =
                if is_beside { row } else { data.locate(model, b.scope, row)[model.depth(first)] };
            occurs
                [(data.columns[second][row].cmp(&data.columns[first][outer]) as i8 + 1) as usize] =
                true;
        }
        let relation = |key, var, other: &str| self.about(key, var).with("other", other);
        let mut facts = vec![(relation("fact-equals", second, &a.name), occurs[1])];
        if is_beside {
            facts.push((relation("fact-exceeds", first, &b.name), occurs[0]));
            facts.push((relation("fact-exceeds", second, &a.name), occurs[2]));
            facts.push((relation("fact-differs", first, &b.name), occurs[0] || occurs[2]));
        }
        facts.into_iter().for_each(|(fact, holds)| self.flag(fact, holds));
    }

    fn graph(&mut self, edges: &Edges) {
        let (model, data, [from, to]) = (self.model, self.data, edges.ends);
        let (mut parallel, mut cycle, mut apart, mut degree) = (false, false, false, 0);
        let outer = model.domain(from).map_or(ROOT, |domain| model.scopes[domain.over].parent);
        for (place, rows) in self.runs(from).into_iter().enumerate() {
            let graph =
                Graph::new(&data.keys(model, from, rows.clone()), &data.keys(model, to, rows));
            let (joins, closing) = graph.spanning_forest();
            let size = model.vars[from]
                .bound
                .filter(|&size| model.encloses(model.vars[size].scope, outer));
            let vertices = size.map(|size| {
                data.columns[size][data.locate(model, outer, place)[model.depth(size)]]
            });
            parallel |= graph.parallel_edge().is_some();
            cycle |= closing.is_some();
            apart |= joins as i64 + 1 < vertices.unwrap_or(graph.labels.len() as i64);
            degree = degree.max(graph.highest_degree());
        }
        let about = |key: &str| msg!(key, from = &model.vars[from].name, to = &model.vars[to].name);
        self.flag(about("fact-parallel"), parallel);
        // Pairs such as `l r` may be no graph at all.
        let is_interval = !edges.is_stated && model.must_rise(edges.ends);
        if !is_interval && !model.states(&edges.ends, |it| matches!(it, Property::Tree(_))) {
            self.flag(about("fact-cycle"), cycle);
            self.flag(about("fact-disconnected"), apart);
        }
        if !is_interval {
            self.level(about("fact-degree"), Some(degree.into()));
        }
    }

    /// Which choices of a line occur.
    fn choices(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Repeat { body, .. } => self.choices(body),
                Item::Line { tag: None, .. } => {}
                Item::Line { tag: Some(tag), choices } => {
                    for (choice, fields) in (0..).zip(choices) {
                        let count =
                            self.data.columns[*tag].iter().filter(|&&it| it == choice).count()
                                as i64;
                        let line = self.model.layout_of(fields);
                        self.flag(msg!("fact-line", line = &line), count > 0);
                        self.level(msg!("fact-lines", line), Some(count));
                    }
                }
            }
        }
    }
}
