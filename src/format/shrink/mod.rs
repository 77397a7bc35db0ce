//! The edits that may make a case smaller.
//!
//! An edit changes values, and need not mind the limits: what it leaves is repaired, and then
//! offered only if it is legal. A large case gets few edits and bold ones. The finer ones appear
//! as it shrinks.

mod graph;
mod numbers;
mod order;
mod pairs;
mod remove;
mod rows;
mod text;

use std::ops::Range;

use itertools::Itertools;

use super::Format;
use super::data::Data;
use super::generate::Options;
use super::model::{Model, Property, VarId};
use crate::problem::{Candidates, Case, chunks};

/// Up to this many values, edits of two values at once are tried, and so are unrelated tiny cases.
const TINY: u64 = 24;

type Edit<'a> = Box<dyn Fn(&mut Data) -> Option<()> + 'a>;
/// One value: a name, and a row of its scope.
type Cell = (VarId, usize);

struct Edits<'a, 'b> {
    model: &'a Model,
    data: &'b Data,
    is_tiny: bool,
    /// How many rows, values or pieces one kind of edit may try.
    breadth: usize,
    list: Vec<Edit<'a>>,
}

impl Format {
    pub fn smaller(&self, case: &Case) -> Candidates<'_> {
        let (model, data) = (&*self.model, Self::data(case));
        let values = case.items();
        let breadth = match values {
            0..=200 => 128,
            201..=20_000 => 16,
            _ => 4,
        };
        let mut edits = Edits { model, data, is_tiny: values <= TINY, breadth, list: Vec::new() };
        edits.drop_rows();
        edits.shrink_graphs();
        edits.shorten_texts();
        edits.lower_columns();
        edits.simplify_letters();
        edits.drop_rows_but_keep_sums();
        edits.lower_equal_values();
        edits.lower_each_value();
        edits.reorder();
        if edits.is_tiny {
            edits.lower_pairs();
            edits.lower_several_a_little();
            edits.drop_a_row_and_change_a_value();
            let (tiny, rank) = (self.tiny_by_rank(), case.size_rank());
            for (_, other) in tiny.iter().take_while(|(other, _)| *other < rank) {
                edits.add(move |data| *data = other.clone());
            }
        }
        let case = case.clone();
        Candidates::new(edits.list, move |edit| {
            let mut data = Self::data(&case).clone();
            edit(&mut data)?;
            model.make_legal(&mut data).then(|| self.finish(data))?
        })
    }
}

impl<'a> Edits<'a, '_> {
    fn add(&mut self, edit: impl Fn(&mut Data) + 'a) {
        self.try_add(move |data| {
            edit(data);
            Some(())
        });
    }

    fn try_add(&mut self, edit: impl Fn(&mut Data) -> Option<()> + 'a) {
        self.list.push(Box::new(edit));
    }

    /// The rows that have a name.
    fn rows(&self, var: VarId) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.data.columns[var].len())
            .filter(move |&row| self.data.is_present(self.model, var, row))
    }

    /// Parts of `0..length`, the boldest first: halves and quarters, ever shorter ends, and then
    /// finer pieces while they are few.
    fn pieces(&self, length: usize) -> Vec<Range<usize>> {
        let is_wider = |piece: &Range<usize>, parts: usize| piece.len() * parts >= length;
        // A tiny case may still count thousands of vertices.
        let breadth = if length > 2 * self.breadth { self.breadth.min(16) } else { self.breadth };
        let mut tiles = chunks(length).take(4 * breadth).peekable();
        let mut pieces = vec![0..length, 1.min(length)..length, 0..length.saturating_sub(1)];
        pieces.extend(std::iter::from_fn(|| tiles.next_if(|piece| is_wider(piece, 5))));
        let widths = || ladder(length as u64 / 4).map(|width| width as usize);
        pieces.extend(widths().map(|width| length - width..length));
        pieces.extend(widths().map(|width| 0..width));
        pieces.extend(tiles);
        pieces.into_iter().filter(|piece| !piece.is_empty()).unique().collect()
    }
}

/// The powers of two up to `most`, from the highest. Taking off each that works is a binary search.
fn ladder(most: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS - most.leading_zeros()).rev().map(|bit| 1 << bit)
}

impl Model {
    /// The value that a name shrinks towards.
    fn simplest(&self, var: VarId) -> i64 {
        Options::of(self, var).map_or(0, |options| options.simplest(0))
    }

    fn is_legal(&self, data: &Data) -> bool {
        self.counts_agree(data) && self.check(data).is_ok()
    }

    /// Repairs what an edit broke, and says whether the case is then legal.
    fn make_legal(&self, data: &mut Data) -> bool {
        for (var, it) in self
            .vars
            .iter()
            .enumerate()
            .filter(|(_, it)| it.when.is_some() || !it.list().is_empty())
        {
            let Some(options) = Options::of(self, var) else { continue };
            for row in 0..data.columns[var].len() {
                let value = data.columns[var][row];
                // A line that now takes another choice has lost some names and gained others.
                data.columns[var][row] = match self.pattern(var) {
                    _ if !data.is_present(self, var, row) => 0,
                    Some(pattern) if data.stored(value).is_empty() => {
                        data.store(&pattern.simplest(options.lowest() as usize))
                    }
                    None if !it.is_count => options.nearest(value.into()),
                    _ => value,
                };
            }
        }
        self.redraw(data);
        if self.is_legal(data) {
            return true;
        }
        for structure in self.structures.iter().filter(|it| it.property == Property::Symmetric) {
            self.mirror(data, structure, u64::min);
        }
        let rules =
            Vec::from_iter((0..self.rules.len()).filter(|&rule| !self.rules[rule].is_implied));
        // One repair may call for another, as lowering r does for l in `l <= r <= N`.
        for _ in 0..3 {
            match self.repair(data, &rules) {
                Ok(true) => {}
                Ok(false) => break,
                Err(_) => return false,
            }
        }
        self.is_legal(data)
    }
}
