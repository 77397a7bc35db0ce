//! Rows that all differ.

use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::chooser::Chooser;
use super::options::Options;
use super::steps::Step;
use super::style::Pool;
use crate::format::data::Data;
use crate::format::model::{Model, Property, Structure};

/// Tuples to try. Where most of them are needed it deals them like cards, as guessing the last
/// few would take too long.
pub struct Tuples<'a> {
    windows: Vec<Options<'a>>,
    /// Where it draws from once the deck is spent, or the windows seem to be.
    whole: Vec<Options<'a>>,
    deck: Vec<u32>,
    dealt: usize,
    patience: usize,
}

impl<'a> Tuples<'a> {
    /// For `rows` rows. It is 0 where rows may repeat.
    pub fn new(windows: Vec<Options<'a>>, whole: Vec<Options<'a>>, rows: usize) -> Self {
        let count = windows.iter().map(|window| window.count).fold(1, i128::saturating_mul);
        let is_dense = rows > 0 && count <= 4 * rows as i128 + 64;
        let deck = if is_dense { (0..count as u32).collect() } else { Vec::new() };
        let patience = if is_dense { deck.len() } else { 4 * rows + 64 };
        Self { windows, whole, deck, dealt: 0, patience }
    }

    pub fn next(&mut self, chooser: &mut Chooser, tuple: &mut [i64]) {
        if self.dealt < self.deck.len() {
            let mut card = i128::from(chooser.draw(&mut self.deck, self.dealt));
            for (value, window) in tuple.iter_mut().zip(&self.windows).rev() {
                (*value, card) = (window.simplest(card % window.count), card / window.count);
            }
        } else if self.dealt < self.patience {
            tuple
                .iter_mut()
                .zip(&self.windows)
                .for_each(|(value, it)| *value = it.simplest(chooser.choose(it.count)));
        } else {
            tuple
                .iter_mut()
                .zip(&self.whole)
                .for_each(|(value, it)| *value = it.get(chooser.rng.below(it.count)));
        }
        self.dealt += 1;
    }
}

impl<'a> Builder<'a> {
    /// From each name's pool, widened until there are enough.
    pub fn distinct_tuples(
        &mut self,
        step: &Step,
        options: &[Options<'a>],
        rows: usize,
    ) -> Tuples<'a> {
        let is_permutation = step
            .structures
            .iter()
            .any(|&it| self.model.structures[it].property == Property::Permutation);
        if is_permutation {
            let windows = vec![options[0].window(0, rows as i128)];
            return Tuples::new(windows.clone(), windows, rows);
        }
        // With no values to spare, every sorted array would be the same.
        let spare =
            if self.recipe.is_ragged { self.chooser.rng.below(rows as i128 + 3) } else { 0 };
        let needed = rows as i128 + spare;
        let windows = |least: i128| {
            Vec::from_iter(step.names.iter().zip(options).map(|(name, &it)| {
                if self.chooser.is_scripted() {
                    Pool::Simplest(3).window(it, least + 2)
                } else {
                    self.recipe.styles[name.var].pool.window(it, least)
                }
            }))
        };
        let suffices = |least: i128| {
            windows(least).iter().map(|it| it.count).fold(1, i128::saturating_mul) >= needed
        };
        let widths = std::iter::successors(Some(1), |width| Some(width + 1 + width / 8));
        let width = widths.take_while(|&width| width < needed).find(|&width| suffices(width));
        Tuples::new(windows(width.unwrap_or(needed)), options.into(), rows)
    }
}

/// The rows that a run has so far, for each limit that lets none repeat.
pub struct Taken<'a>(Vec<(&'a Structure, FxHashSet<u64>)>);

impl<'a> Taken<'a> {
    /// Until a step's texts are `written` there is nothing to compare.
    pub fn new(model: &'a Model, step: &Step, written: bool) -> Self {
        let can_compare = written || !model.is_text(step.names[0].var);
        let structures = step.structures.iter().map(|&it| &model.structures[it]).filter(|it| {
            can_compare
                && matches!(
                    it.property,
                    Property::Distinct
                        | Property::Increasing
                        | Property::Permutation
                        | Property::Simple
                )
        });
        Self(structures.map(|it| (it, FxHashSet::default())).collect())
    }

    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes a row's values, if no other row has them.
    pub fn claim(&mut self, model: &Model, data: &Data, row: usize) -> bool {
        let is_free = self
            .0
            .iter()
            .all(|(it, keys)| key(model, data, it, row).is_some_and(|key| !keys.contains(&key)));
        if is_free {
            self.0.iter_mut().for_each(|(it, keys)| keys.extend(key(model, data, it, row)));
        }
        is_free
    }

    pub fn release(&mut self, model: &Model, data: &Data, row: usize) {
        for (structure, keys) in &mut self.0 {
            key(model, data, structure, row).map(|key| keys.remove(&key));
        }
    }
}

/// A hash of a row, or `None` for a loop in a simple graph. Two rows with one hash only cost a retry.
fn key(model: &Model, data: &Data, structure: &Structure, row: usize) -> Option<u64> {
    let mix = |hash: u64, value: u64| {
        let hash =
            (hash ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        hash ^ hash >> 29
    };
    let mut values = structure.vars.iter().map(|&var| {
        if model.vars[var].is_number() {
            data.columns[var][row] as u64
        } else {
            data.text(model, var, row).bytes().map(u64::from).fold(0, mix)
        }
    });
    if structure.property != Property::Simple {
        return Some(values.fold(0, mix));
    }
    let (a, b) = (values.next()?, values.next()?);
    (a != b).then(|| mix(mix(0, a.min(b)), a.max(b)))
}
