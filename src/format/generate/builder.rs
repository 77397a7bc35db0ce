//! Makes one case from a recipe, a step at a time.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chooser::Chooser;
use super::plan::Plan;
use super::recipe::Recipe;
use super::steps::Step;
use crate::format::data::Data;
use crate::format::eval::{Eval, Memo};
use crate::format::expr::Expr;
use crate::format::interval::Interval;
use crate::format::model::{At, Domain, MOST_VALUES, ROOT, ScopeId};

/// The limit that could not be met, if one is to blame.
pub type Failure = Option<usize>;

/// Fitting totals and repairing cells can undo each other, so they take turns.
const MOST_ROUNDS: usize = 8;

/// The ranges that follow from some slots' values. Many rows have the same, as many tests have one N.
#[derive(Default)]
pub struct Narrowed {
    pub remembered: FxHashMap<Vec<(usize, i128)>, Rc<[Interval]>>,
    pub key: Vec<(usize, i128)>,
    /// For one row.
    pub row: Vec<Interval>,
}

pub struct Builder<'a> {
    pub model: &'a Plan,
    pub recipe: &'a Recipe,
    pub chooser: Chooser<'a>,
    pub data: Data,
    pub memo: Memo,
    pub narrowed: Narrowed,
    /// Whether a row of this step was left breaking a rule.
    pub needs_repair: bool,
    values: u64,
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a Plan, recipe: &'a Recipe, chooser: Chooser<'a>) -> Self {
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
        self.draw_from_lists()?;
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
        let is_text = model.is_text(step.names[0].var);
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
}
