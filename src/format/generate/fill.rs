//! Offers values to a run's rows, until each has taken some.

use std::ops::Range;

use super::builder::{Builder, Failure};
use super::edges::EdgeSource;
use super::options::Options;
use super::steps::{Source, Step};
use super::style::Pool;
use super::tuples::{Taken, Tuples};
use crate::format::model::{At, ScopeId, VarId};

/// How many values a single name is offered, while each leaves a later name nothing.
const MOST_DEAD_ENDS: usize = 8;

/// What a run's rows are offered, one row after another.
enum Offers<'a> {
    Single,
    Columns(Vec<Vec<i64>>),
    Tuples(Tuples<'a>),
    Edges(EdgeSource),
}

impl<'a> Builder<'a> {
    /// The values that a name would have in `count` rows, if it minded only its range.
    fn wishes(&mut self, var: VarId, count: usize, options: Options) -> Vec<i64> {
        let (model, recipe, chooser) = (self.model, self.recipe, &mut self.chooser);
        if chooser.is_scripted() {
            return (0..count).map(|_| options.simplest(chooser.choose(options.count))).collect();
        }
        if let Some((_, value)) = recipe.fixed.filter(|fixed| fixed.0 == var) {
            return vec![options.nearest(value.into()); count];
        }
        if model.sets_size(var) {
            let top = options.index_of(recipe.sizes[var]);
            let is_ragged = recipe.is_ragged && self.data.columns[var].len() > 1;
            return (0..count)
                .map(|_| options.get(if is_ragged { chooser.rng.below(top + 1) } else { top }))
                .collect();
        }
        let (scope, mut earlier) = (model.vars[var].scope, Vec::new());
        let width = if model.scopes[scope].depth > 1 { self.data.rows(scope, 0).len() } else { 0 };
        let style = recipe.styles[var].in_rows_of(width);
        let options = recipe.most_value.map_or(options, |most| options.within(most));
        if style.pool == Pool::Named {
            earlier
                .extend(recipe.literals.numbers.iter().filter(|&&number| options.contains(number)));
        }
        if style.pool == Pool::Earlier {
            let filled =
                (0..var).filter(|&it| model.vars[it].is_number()).map(|it| &self.data.columns[it]);
            for column in filled.filter(|column| !column.is_empty()) {
                earlier.extend((0..column.len().min(8)).map(|_| chooser.rng.pick(column)));
            }
        }
        style.column(count, options, &earlier, chooser.rng)
    }

    /// Gives one run its numbers, words, or lengths of texts.
    pub fn fill(
        &mut self,
        step: &'a Step,
        rows: Range<usize>,
        outer: ScopeId,
        at: &At,
    ) -> Result<(), Failure> {
        let (model, mut rows) = (self.model, self.present(step, rows));
        if rows.is_empty() {
            return Ok(());
        }
        let ranges = self.ranges_within(outer, at, step.names[0].known)?;
        let options = step.names.iter().map(|name| Options::new(model, name.var, ranges[name.var]));
        let options: Vec<_> = options.collect::<Option<_>>().ok_or(None)?;
        let mut taken = Taken::new(model, step, false);
        let mut offers = match step.source {
            Source::Single => Offers::Single,
            Source::Distinct => Offers::Tuples(self.distinct_tuples(step, &options, rows.len())),
            Source::Edges if self.recipe.shape.is_some() || !step.structures.is_empty() => {
                Offers::Edges(self.edge_source(step, &options, &mut rows, at)?)
            }
            _ => Offers::Columns(
                step.names
                    .iter()
                    .zip(&options)
                    .map(|(name, &it)| self.wishes(name.var, rows.len(), it))
                    .collect(),
            ),
        };
        if let (Offers::Columns(columns), [name]) = (&offers, &step.names[..])
            && name.narrowing.is_empty()
            && name.checks.is_empty()
            && taken.is_idle()
        {
            rows.iter()
                .zip(&columns[0])
                .for_each(|(&row, &value)| self.data.columns[name.var][row] = value);
            return Ok(());
        }
        let (mut offer, mut spare_tries) = (vec![0; options.len()], 12 * rows.len() + 200);
        for (place, &row) in rows.iter().enumerate() {
            let at = self.data.locate(model, step.scope, row);
            for attempt in 0.. {
                match &mut offers {
                    Offers::Tuples(tuples) => tuples.next(&mut self.chooser, &mut offer),
                    Offers::Edges(edges) => edges.next(&mut self.chooser, &mut offer),
                    Offers::Single => {
                        let options = self.options(step, &step.names[0], &at, None).ok_or(None)?;
                        offer[0] = match attempt {
                            0 => self.wishes(step.names[0].var, 1, options)[0],
                            3 => options.highest(),
                            4 => options.lowest(),
                            _ => options.get(self.chooser.rng.below(options.count)),
                        };
                    }
                    _ if attempt > 0 => {
                        offer.iter_mut().zip(&options).for_each(|(value, it)| {
                            *value = it.get(self.chooser.rng.below(it.count))
                        });
                    }
                    Offers::Columns(columns) => {
                        offer.iter_mut().zip(columns).for_each(|(value, it)| *value = it[place])
                    }
                }
                let holds = self.place(step, &options, &offer, &at);
                // A range can be too wide, so that a value in it leaves a later name nothing.
                let known = step.names[0].known | 1 << step.names[0].var;
                if step.source == Source::Single
                    && attempt < MOST_DEAD_ENDS
                    && !self.chooser.is_scripted()
                    && self.ranges_within(step.scope, &at, known).is_err()
                {
                    continue;
                }
                // A repair would undo what a structure needs, so such a row takes another offer.
                if (holds || step.structures.is_empty()) && taken.claim(model, &self.data, row) {
                    self.needs_repair |= !holds;
                    break;
                }
                let limit = step.structures.first().map(|&it| model.structures[it].limit);
                spare_tries = spare_tries.checked_sub(1).ok_or(limit)?;
            }
        }
        Ok(())
    }
}
