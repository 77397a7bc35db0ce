//! An input while it is worked on: a column of values for each name, and each repetition's rows.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;

use super::model::{At, Domain, Kind, Model, ROOT, ScopeId, VarId};

#[derive(Clone, Debug)]
pub struct Data {
    /// A value for each row of the name's scope. It is 0 where the line's choice lacks the name.
    pub columns: Vec<Vec<i64>>,
    /// For each scope, where its rows end for each row of its parent.
    pub ends: Vec<Vec<u32>>,
    /// All the texts. A column holds a text as its start and its length.
    texts: String,
}

impl Data {
    pub fn new(model: &Model) -> Self {
        let mut ends = vec![Vec::new(); model.scopes.len()];
        ends[ROOT].push(1);
        Self { columns: vec![Vec::new(); model.vars.len()], ends, texts: String::new() }
    }

    /// How many rows a scope has in the whole input.
    pub fn len(&self, scope: ScopeId) -> usize {
        self.ends[scope].last().map_or(0, |&end| end as usize)
    }

    /// Gives the parent's next row `count` rows of `scope`.
    pub fn add_rows(&mut self, scope: ScopeId, count: usize) {
        let end = self.len(scope) + count;
        self.ends[scope].push(end as u32);
    }

    fn start(&self, scope: ScopeId, parent_row: usize) -> usize {
        parent_row.checked_sub(1).map_or(0, |before| self.ends[scope][before] as usize)
    }

    pub fn rows(&self, scope: ScopeId, parent_row: usize) -> Range<usize> {
        self.start(scope, parent_row)..self.ends[scope][parent_row] as usize
    }

    /// The rows of the last of `path` that lie under one row of the first's parent.
    pub fn rows_under(&self, path: &[ScopeId], row: usize) -> Range<usize> {
        let down =
            |rows: Range<usize>, &scope| self.start(scope, rows.start)..self.start(scope, rows.end);
        path.iter().fold(row..row + 1, down)
    }

    /// Each run of a domain, as rows of its leaf.
    pub fn runs(&self, model: &Model, domain: Domain) -> impl Iterator<Item = Range<usize>> {
        let parents = 0..self.len(model.scopes[domain.over].parent);
        parents.map(move |row| self.rows_under(model.span_of(domain), row))
    }

    /// The rows that lead to one row of a scope.
    pub fn locate(&self, model: &Model, scope: ScopeId, mut row: usize) -> At {
        let mut at = At::default();
        for (above, &scope) in model.scopes[scope].path.iter().enumerate().rev() {
            at[above + 1] = row;
            row = self.ends[scope].partition_point(|&end| end as usize <= row);
        }
        at
    }

    /// Visits the rows of the last of `path` under `at`, where the first is one below `depth`.
    pub fn each_row<E>(
        &self,
        path: &[ScopeId],
        depth: usize,
        at: &mut At,
        see: &mut impl FnMut(&At) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some((&scope, below)) = path.split_first() else { return see(at) };
        self.rows(scope, at[depth]).try_for_each(|row| {
            at[depth + 1] = row;
            if below.is_empty() { see(at) } else { self.each_row(below, depth + 1, at, see) }
        })
    }

    pub fn is_present(&self, model: &Model, var: VarId, row: usize) -> bool {
        model.vars[var].when.is_none_or(|when| when.has(self.columns[when.tag][row]))
    }

    /// Keeps a text, and gives the value that stands for it.
    pub fn store(&mut self, text: &str) -> i64 {
        let start = self.texts.len();
        self.texts.push_str(text);
        (start as i64) << 32 | text.len() as i64
    }

    pub fn stored(&self, value: i64) -> &str {
        &self.texts[(value >> 32) as usize..][..value as u32 as usize]
    }

    /// The value of a name that is not a number.
    pub fn text<'a>(&'a self, model: &'a Model, var: VarId, row: usize) -> &'a str {
        let value = self.columns[var][row];
        match &model.vars[var].kind {
            Kind::Word(words) => &words[value as usize],
            _ => self.stored(value),
        }
    }

    /// What a name's slot holds: its value, or a text's length.
    pub fn measure(&self, model: &Model, var: VarId, row: usize) -> i64 {
        let value = self.columns[var][row];
        model.pattern(var).map_or(value, |_| self.stored(value).chars().count() as i64)
    }

    /// Numbers that compare as the name's values in these rows do.
    pub fn keys(&self, model: &Model, var: VarId, rows: Range<usize>) -> Cow<'_, [i64]> {
        if model.vars[var].is_number() && model.vars[var].when.is_none() {
            return self.columns[var][rows].into();
        }
        let rows = rows.filter(|&row| self.is_present(model, var, row));
        if model.vars[var].is_number() {
            return rows.map(|row| self.columns[var][row]).collect();
        }
        let texts = rows.map(|row| self.text(model, var, row)).zip(0..).sorted().collect_vec();
        let mut keys = vec![0; texts.len()];
        for (key, same) in (0..).zip(texts.chunk_by(|a, b| a.0 == b.0)) {
            same.iter().for_each(|&(_, place): &(_, usize)| keys[place] = key);
        }
        keys.into()
    }
}
