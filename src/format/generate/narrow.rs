//! What a name may be in one row, and how a wish gives way to that.

use std::rc::Rc;

use super::builder::{Builder, Failure};
use super::options::Options;
use super::repair::nudges;
use super::steps::{Name, Source, Step, members};
use crate::format::bounds::Narrower;
use crate::format::expr::Expr;
use crate::format::interval::Interval;
use crate::format::model::{At, ScopeId, Slots};

const MOST_REMEMBERED: usize = 2048;
/// How many values on each side of a wish are tried, and then how many from anywhere.
const NEIGHBOURS: i128 = 16;
const GUESSES: usize = 24;

impl<'a> Builder<'a> {
    fn slot_value(&self, slot: usize, at: &At) -> Option<i128> {
        let model = self.model;
        let Some(rest) = slot.checked_sub(model.vars.len()) else {
            let row = at[model.depth(slot)];
            return self
                .data
                .is_present(model, slot, row)
                .then(|| self.data.measure(model, slot, row).into());
        };
        let expr = rest.checked_sub(model.scopes.len()).map_or(Expr::Position(rest), Expr::Total);
        self.eval().number(&expr, at).ok()
    }

    /// Every slot's range, given the `known` values of one row and of the rows around it.
    pub fn ranges_within(
        &mut self,
        scope: ScopeId,
        at: &At,
        known: Slots,
    ) -> Result<Rc<[Interval]>, Failure> {
        let model = self.model;
        let mut key = std::mem::take(&mut self.narrowed.key);
        let slots = members(known & model.steps().linked)
            .filter(|&slot| model.encloses(model.slot_scope(slot), scope));
        key.clear();
        key.extend(slots.filter_map(|slot| Some((slot, self.slot_value(slot, at)?))));
        let remembered = &mut self.narrowed.remembered;
        let ranges = match remembered.get(&key) {
            Some(ranges) => ranges.clone(),
            None => {
                let mut ranges = model.ranges.clone();
                key.iter().try_for_each(|&(slot, value)| {
                    model.assume(&mut ranges, slot, Interval::point(value))
                })?;
                if remembered.len() == MOST_REMEMBERED {
                    remembered.clear();
                }
                remembered.entry(key.clone()).or_insert(ranges.into()).clone()
            }
        };
        self.narrowed.key = key;
        Ok(ranges)
    }

    /// Leaves in `narrowed.row` the ranges that hold just before a name gets its value.
    pub fn enter_row(&mut self, step: &Step, name: &Name, at: &At) -> Option<()> {
        let model = self.model;
        let scope = if step.source == Source::Single {
            step.scope
        } else {
            model.scopes[step.scope].parent
        };
        let ranges = self.ranges_within(scope, at, name.known).ok()?;
        self.narrowed.row.clear();
        self.narrowed.row.extend_from_slice(&ranges);
        for slot in members(name.known)
            .filter(|&slot| slot != model.position_slot(0) && model.slot_scope(slot) == step.scope)
        {
            if let Some(value) = self.slot_value(slot, at) {
                self.narrowed.row[slot] = Interval::point(value);
            }
        }
        Some(())
    }

    /// What a name may be in one row. If it can, it also brings `aim`'s expression into its range.
    pub fn options(
        &mut self,
        step: &Step,
        name: &Name,
        at: &At,
        aim: Option<(&Expr, Interval)>,
    ) -> Option<Options<'a>> {
        self.enter_row(step, name, at)?;
        let (model, row) = (self.model, at[self.model.depth(name.var)]);
        let mut narrower =
            Narrower { model, ranges: &mut self.narrowed.row, open: 1 << name.var, changed: 0 };
        for rule in name.narrowing.iter().map(|&rule| &model.rules[rule]) {
            let applies = rule.when.iter().all(|when| when.has(self.data.columns[when.tag][row]));
            if applies && !narrower.narrow(&rule.expr, Interval::point(1)) {
                return None;
            }
        }
        let free = narrower.ranges[name.var];
        let aimed = aim.and_then(|(expr, wanted)| {
            let reach = model.range(expr, narrower.ranges);
            let wanted = Interval::new(reach.nearest(wanted.low), reach.nearest(wanted.high));
            narrower
                .narrow(expr, wanted)
                .then(|| Options::new(model, name.var, narrower.ranges[name.var]))?
        });
        aimed.or_else(|| Options::new(model, name.var, free))
    }

    pub fn passes(&self, name: &Name, at: &At) -> bool {
        name.checks.iter().all(|&rule| self.eval().holds(&self.model.rules[rule].expr, at))
    }

    /// As [`passes`](Self::passes), while a text is only a length and cannot be checked yet.
    pub fn passes_so_far(&self, name: &Name, at: &At) -> bool {
        self.model.is_text(name.var) || self.passes(name, at)
    }

    fn set(&mut self, name: &Name, at: &At, value: i64) {
        self.data.columns[name.var][at[self.model.depth(name.var)]] = value;
    }

    /// Writes a row's offer, or values near it. It says whether the rules then hold.
    pub fn place(&mut self, step: &Step, ranges: &[Options], offer: &[i64], at: &At) -> bool {
        let fits = |this: &mut Self, offer: &[i64]| {
            step.names.iter().zip(offer).for_each(|(name, &value)| this.set(name, at, value));
            let mut values = step.names.iter().zip(ranges).zip(offer);
            values.all(|((name, range), &value)| {
                range.contains(value) && this.passes_so_far(name, at)
            })
        };
        let mut is_fit = fits(self, offer);
        // An edge is the same edge turned around, which is all that `u < v` asks for.
        if !is_fit && step.source == Source::Edges {
            is_fit = fits(self, &[offer[1], offer[0]]);
        }
        let last = &step.names[step.names.len() - 1];
        let is_checked = |rule: &usize| !self.model.is_text(last.var) && last.checks.contains(rule);
        if is_fit && last.narrowing.iter().all(is_checked) {
            return true;
        }
        step.names.iter().zip(offer).all(|(name, &wish)| {
            let Some(options) = self.options(step, name, at, None) else { return false };
            let stays_near =
                self.model.sets_size(name.var) || self.recipe.styles[name.var].pool.hugs_bound();
            let start =
                if stays_near { options.nearest(wish.into()) } else { options.reflect(wish) };
            self.search(name, at, options, start, |this| this.passes_so_far(name, at))
        })
    }

    /// Tries values from `start` outwards until one is `good`. If none is, `start` stays.
    pub fn search(
        &mut self,
        name: &Name,
        at: &At,
        options: Options,
        start: i64,
        mut good: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        let model = self.model;
        let mut attempt = |this: &mut Self, value: i64| {
            this.set(name, at, value);
            good(this)
        };
        let index = options.index_of(start.into());
        let ring = |distance: i128| {
            let indices = [index - distance, index + distance].into_iter();
            indices
                .filter(move |index| (0..options.count).contains(index))
                .map(move |index| options.get(index))
        };
        if attempt(self, start) || ring(1).any(|value| attempt(self, value)) {
            return true;
        }
        self.set(name, at, start);
        let checks = name.checks.iter().filter(|_| !model.is_text(name.var));
        let shifts: Vec<_> =
            checks.flat_map(|&rule| nudges(self.eval(), &model.rules[rule].expr, at)).collect();
        let nudged = shifts.into_iter().map(|shift| options.nearest(i128::from(start) + shift));
        let mut values = nudged.chain((2..=NEIGHBOURS).flat_map(ring));
        let guesses = if options.count > NEIGHBOURS { GUESSES } else { 0 };
        let is_found = values.any(|value| attempt(self, value))
            || (0..guesses).any(|_| {
                let value = options.get(self.chooser.rng.below(options.count));
                attempt(self, value)
            });
        if !is_found {
            self.set(name, at, start);
        }
        is_found
    }
}
