//! Makes one case from a recipe, a step at a time.

use std::ops::Range;

use super::chooser::Chooser;
use super::edges::EdgeSource;
use super::narrow::Narrowed;
use super::options::Options;
use super::recipe::Recipe;
use super::steps::{Source, Step, has};
use super::style::{Order, Pool};
use super::tuples::{Taken, Tuples};
use crate::format::data::Data;
use crate::format::eval::{Eval, Memo};
use crate::format::expr::Expr;
use crate::format::model::{At, Domain, MOST_VALUES, Model, Property, ROOT, ScopeId, VarId};

/// The limit that could not be met, if one is to blame.
pub type Failure = Option<usize>;

/// Fitting totals and repairing cells can undo each other, so they take turns.
const MOST_ROUNDS: usize = 8;

pub struct Builder<'a> {
    pub model: &'a Model,
    pub recipe: &'a Recipe,
    pub chooser: Chooser<'a>,
    pub data: Data,
    pub memo: Memo,
    pub narrowed: Narrowed,
    /// Whether a row of this step was left breaking a rule.
    pub needs_repair: bool,
    values: u64,
}

/// What a run's rows are offered, one row after another.
enum Offers<'a> {
    Single,
    Columns(Vec<Vec<i64>>),
    Tuples(Tuples<'a>),
    Edges(EdgeSource),
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a Model, recipe: &'a Recipe, chooser: Chooser<'a>) -> Self {
        let (data, memo, narrowed) = (Data::new(model), Memo::new(model), Narrowed::default());
        Self { model, recipe, chooser, data, memo, narrowed, needs_repair: false, values: 0 }
    }

    pub fn eval(&self) -> Eval<'_> {
        Eval { model: self.model, data: &self.data, memo: &self.memo }
    }

    /// Leaves a legal case in `data`, or fails.
    pub fn build(&mut self) -> Result<(), Failure> {
        let model = self.model;
        let mut steps = model.steps().all.iter().peekable();
        for scope in 0..model.scopes.len() {
            self.add_rows(scope)?;
            while let Some(step) = steps.next_if(|step| step.scope == scope) {
                self.take(step)?;
            }
        }
        model.check(&self.data).map_err(|violation| Some(violation.limit))?;
        model.counts_agree(&self.data).then_some(()).ok_or(None)
    }

    /// Counts values before they are made, so that a case far too large is never made.
    pub fn spend(&mut self, values: u64) -> Result<(), Failure> {
        self.values = self.values.saturating_add(values);
        let most =
            self.recipe.most_values.saturating_mul(4).saturating_add(1000).min(3 * MOST_VALUES);
        if self.values <= most { Ok(()) } else { Err(None) }
    }

    pub fn values_made(&self) -> u64 {
        self.values.min(3 * MOST_VALUES)
    }

    fn add_rows(&mut self, scope: ScopeId) -> Result<(), Failure> {
        let (model, it) = (self.model, &self.model.scopes[scope]);
        for row in 0..if scope == ROOT { 0 } else { self.data.len(it.parent) } {
            let count =
                self.eval().count(scope, &self.data.locate(model, it.parent, row)).ok_or(None)?;
            self.spend((count as u64).saturating_mul(it.vars.len().max(1) as u64))?;
            self.data.add_rows(scope, count);
        }
        for &var in &it.vars {
            self.data.columns[var] = vec![0; self.data.len(scope)];
        }
        Ok(())
    }

    /// Visits each run of a domain, with the scope and the row that hold it. Without a domain,
    /// each row of `scope` is a run.
    pub fn each_run(
        &mut self,
        domain: Option<Domain>,
        scope: ScopeId,
        mut visit: impl FnMut(&mut Self, Range<usize>, ScopeId, &At) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let model = self.model;
        let (outer, span) =
            domain.map_or((scope, &[][..]), |it| (model.scopes[it.over].parent, model.span_of(it)));
        (0..self.data.len(outer)).try_for_each(|row| {
            let (rows, at) = (self.data.rows_under(span, row), self.data.locate(model, outer, row));
            visit(self, rows, outer, &at)
        })
    }

    pub fn present(&self, step: &Step, rows: Range<usize>) -> Vec<usize> {
        rows.filter(|&row| self.data.is_present(self.model, step.names[0].var, row)).collect()
    }

    fn take(&mut self, step: &'a Step) -> Result<(), Failure> {
        let model = self.model;
        let is_text = model.pattern(step.names[0].var).is_some();
        self.each_run(step.domain, step.scope, |this, rows, outer, at| {
            this.fill(step, rows, outer, at)
        })?;
        self.fit_totals(step)?;
        if is_text {
            self.each_run(step.domain, step.scope, |this, rows, outer, at| {
                this.write_texts(step, rows, outer, at)
            })?;
            self.fit_letter_counts(step)?;
        }
        self.arrange(step)?;
        let reads_cells = |&rule: &usize| {
            let parts = model.rules[rule].expr.parts();
            parts
                .iter()
                .any(|part| matches!(part, Expr::Cell(..) | Expr::Char(..) | Expr::Total(_)))
        };
        let is_unsure = std::mem::take(&mut self.needs_repair);
        let rules: Vec<_> =
            step.completed.iter().copied().filter(|rule| is_unsure || reads_cells(rule)).collect();
        for _ in 0..MOST_ROUNDS {
            if rules.is_empty() || !model.repair(&mut self.data, &rules)? {
                break;
            }
            if is_text { self.fit_letter_counts(step)? } else { self.fit_totals(step)? }
        }
        self.memo = Memo::new(model);
        Ok(())
    }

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
        let style = recipe.styles[var];
        let mut earlier = Vec::new();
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
    fn fill(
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
                    _ if attempt > 0 => {
                        offer.iter_mut().zip(&options).for_each(|(value, it)| {
                            *value = it.get(self.chooser.rng.below(it.count))
                        });
                    }
                    Offers::Columns(columns) => {
                        offer.iter_mut().zip(columns).for_each(|(value, it)| *value = it[place])
                    }
                    Offers::Single => {
                        let options = self.options(step, &step.names[0], &at, None).ok_or(None)?;
                        offer[0] = self.wishes(step.names[0].var, 1, options)[0];
                    }
                }
                let holds = self.place(step, &options, &offer, &at);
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

    /// Sorts and mirrors what the limits or the style want so.
    fn arrange(&mut self, step: &'a Step) -> Result<(), Failure> {
        let model = self.model;
        let vars: Vec<_> = step.names.iter().map(|name| name.var).collect();
        let order = self.recipe.styles[vars[0]].order;
        if step.source == Source::Distinct && matches!(order, Order::Ascending | Order::Descending)
        {
            self.sort(step, step.domain, &vars, order)?;
        }
        for structure in step.structures.iter().map(|&it| &model.structures[it]) {
            match structure.property {
                Property::Sorted | Property::Increasing => {
                    self.sort(step, Some(structure.domain), &structure.vars, Order::Ascending)?
                }
                Property::Symmetric => model.mirror(&mut self.data, structure, |first, _| first),
                _ => {}
            }
        }
        Ok(())
    }

    /// Whole rows move, so that what ties their values together still holds.
    fn sort(
        &mut self,
        step: &'a Step,
        domain: Option<Domain>,
        by: &[VarId],
        order: Order,
    ) -> Result<(), Failure> {
        let model = self.model;
        let keeps_place = |var: &VarId| {
            let is_ordered = |it: &Property| {
                matches!(it, Property::Sorted | Property::Increasing | Property::Symmetric)
            };
            model.structures.iter().any(|it| is_ordered(&it.property) && it.vars.contains(var))
        };
        let filled = model.scopes[step.scope].vars.iter().filter(|&&var| has(step.known, var));
        let moved: Vec<_> =
            filled.filter(|var| by.contains(var) || !keeps_place(var)).copied().collect();
        self.each_run(domain, step.scope, |this, rows, _, _| {
            this.data.sort_rows(model, rows, by, &moved, order == Order::Descending);
            Ok(())
        })
    }
}
