//! Brings sums, counts, least and greatest values into their ranges.
//!
//! Each is a sum of one term a row: `count(G, 9)` adds up `G == 9`, and `max(A) >= 5` asks that
//! `A >= 5` add up to at least 1. Rows change, in no special order, until every sum is in range.

use std::ops::Range;

use itertools::Itertools;

use super::builder::{Builder, Failure};
use super::options::Options;
use super::steps::{Name, Source, Step, has};
use super::tuples::Taken;
use crate::format::eval::Memo;
use crate::format::expr::{Expr, Op};
use crate::format::interval::Interval;
use crate::format::model::{At, Fold, ScopeId};

struct Tally {
    term: Expr,
    target: Interval,
    /// A range, since a term may read names that have no value yet.
    sum: Interval,
    /// Whether every name in the term has its value.
    is_exact: bool,
    is_sum: bool,
}

impl Tally {
    /// How far above its target a sum is. It is negative below.
    fn excess(&self, sum: Interval) -> i128 {
        (sum.low - self.target.high).max(0) - (self.target.low - sum.high).max(0)
    }

    fn replaced(&self, old: Interval, new: Interval) -> Interval {
        Interval {
            low: self.sum.low - old.low + new.low,
            high: self.sum.high - old.high + new.high,
        }
    }
}

impl<'a> Builder<'a> {
    pub fn fit_totals(&mut self, step: &'a Step) -> Result<(), Failure> {
        let model = self.model;
        for together in
            step.totals.chunk_by(|&a, &b| model.totals[a].domain == model.totals[b].domain)
        {
            self.memo = Memo::new(model);
            self.each_run(
                model.totals[together[0]].domain,
                step.scope,
                |this, rows, outer, at| this.fit_run(step, together, rows, outer, at),
            )?;
        }
        Ok(())
    }

    fn tallies(&self, step: &Step, id: usize, target: Interval) -> Vec<Tally> {
        let (model, total) = (self.model, &self.model.totals[id]);
        let is_text = model.is_text(step.names[0].var);
        let is_exact = has(step.known, model.total_slot(id)) && !is_text;
        let tally = |term, target| Tally {
            term,
            target,
            sum: Interval::point(0),
            is_exact,
            is_sum: total.fold == Fold::Sum,
        };
        let compared = |op, bound| Expr::op(op, total.of.clone(), Expr::Number(bound));
        let (none, some) = (Interval::point(0), Interval::at_least(1));
        match &total.fold {
            Fold::Sum => vec![tally(total.of.clone(), target)],
            Fold::Count(sought) => {
                vec![tally(Expr::op(Op::Eq, total.of.clone(), sought.clone()), target)]
            }
            Fold::CountText(_) if is_text => Vec::new(),
            Fold::CountText(sought) => vec![tally(
                Expr::CompareTexts(Op::Eq, total.of.clone().into(), sought.clone().into()),
                target,
            )],
            Fold::Min => vec![
                tally(compared(Op::Lt, target.low), none),
                tally(compared(Op::Le, target.high), some),
            ],
            Fold::Max => vec![
                tally(compared(Op::Gt, target.high), none),
                tally(compared(Op::Ge, target.low), some),
            ],
        }
    }

    fn term(&mut self, step: &Step, name: &Name, tally: &Tally, at: &At) -> Interval {
        // Millions of these must add up without overflow.
        const MOST: i128 = 1 << 100;
        let term = if tally.is_exact {
            Interval::point(self.eval().number(&tally.term, at).unwrap_or(0))
        } else if self.enter_row(step, name, at).is_some() {
            self.narrowed.row[name.var] =
                Interval::point(self.data.columns[name.var][at[self.model.depth(name.var)]]);
            self.model.range(&tally.term, &self.narrowed.row)
        } else {
            Interval::ALL
        };
        Interval { low: term.low.clamp(-MOST, MOST), high: term.high.clamp(-MOST, MOST) }
    }

    fn fit_run(
        &mut self,
        step: &'a Step,
        totals: &[usize],
        rows: Range<usize>,
        outer: ScopeId,
        at: &At,
    ) -> Result<(), Failure> {
        let model = self.model;
        let ranges = self.ranges_within(outer, at, step.names[0].known)?;
        let tallies =
            totals.iter().flat_map(|&id| self.tallies(step, id, ranges[model.total_slot(id)]));
        let mut tallies = tallies.collect_vec();
        let is_read = |name: &&Name| totals.iter().any(|&id| has(model.total_vars(id), name.var));
        let Some(name) = step.names.iter().rfind(is_read).filter(|_| !tallies.is_empty()) else {
            return Ok(());
        };
        let mut rows = self.present(step, rows);
        for &row in &rows {
            let at = self.data.locate(model, step.scope, row);
            for tally in &mut tallies {
                tally.sum = tally.replaced(Interval::point(0), self.term(step, name, tally, &at));
            }
        }
        if tallies.iter().all(|tally| tally.excess(tally.sum) == 0) {
            return Ok(());
        }
        let mut taken = Taken::new(model, step, false);
        rows.iter().for_each(|&row| _ = taken.claim(model, &self.data, row));
        self.chooser.rng.shuffle(&mut rows);
        // To differ from one value narrows nothing, so a large grid is spared working that out.
        let is_plain = name.narrowing.is_empty()
            && step.source == Source::Columns
            && step.domain == model.totals[totals[0]].domain;
        let plain = if is_plain { Options::new(model, name.var, ranges[name.var]) } else { None };
        let (mut terms, mut sums) = (Vec::new(), Vec::new());
        // In the first pass every row gives way alike. After it, each gives all that it can.
        for pass in 0..3 {
            let before = tallies.iter().map(|tally| tally.sum.low).collect_vec();
            for &row in &rows {
                let Some(worst) = tallies.iter().position(|tally| tally.excess(tally.sum) != 0)
                else {
                    return Ok(());
                };
                let at = self.data.locate(model, step.scope, row);
                terms.clear();
                terms.extend(tallies.iter().map(|tally| self.term(step, name, tally, &at)));
                let (tally, term) = (&tallies[worst], terms[worst]);
                let wanted = match tally.excess(tally.sum) {
                    1.. if pass == 0 && tally.is_sum && tally.target.high > 0 && term.low > 0 => {
                        Interval::at_most(
                            term.low.saturating_mul(tally.target.high) / before[worst].max(1),
                        )
                    }
                    1.. if !tally.is_sum && term.low == 0 => continue,
                    excess @ 1.. => Interval::at_most(term.low - excess),
                    excess if pass == 0 && tally.is_sum => {
                        Interval::at_least(term.high - excess.div_euclid(rows.len() as i128) * 2)
                    }
                    _ if !tally.is_sum && term.high == 1 => continue,
                    excess => Interval::at_least(term.high - excess),
                };
                let options = match plain.filter(|_| {
                    !tally.is_sum && wanted.high < 1 && matches!(tally.term, Expr::Op(Op::Eq, ..))
                }) {
                    None => self.options(step, name, &at, Some((&tally.term, wanted))),
                    plain => plain,
                };
                let Some(options) = options else { continue };
                // A value that must go is replaced by another row's, which keeps the style.
                let old = self.data.columns[name.var][row];
                let like = if tally.is_sum { row } else { self.chooser.rng.pick(&rows) };
                let start = options.nearest(self.data.columns[name.var][like].into());
                taken.release(model, &self.data, row);

                let is_better = self.search(name, &at, options, start, |this| {
                    sums.clear();
                    sums.extend(
                        tallies
                            .iter()
                            .zip(&terms)
                            .map(|(it, &old)| it.replaced(old, this.term(step, name, it, &at))),
                    );
                    let gain = |it: usize| {
                        tallies[it].excess(tallies[it].sum).abs()
                            - tallies[it].excess(sums[it]).abs()
                    };
                    gain(worst) > 0
                        && (0..tallies.len()).all(|it| {
                            gain(it) >= 0 || tallies[it].excess(tallies[it].sum) != 0 && it > worst
                        })
                        && step.names.iter().all(|name| this.passes_so_far(name, &at))
                        && taken.claim(model, &this.data, row)
                });
                if is_better {
                    tallies.iter_mut().zip(&sums).for_each(|(tally, &sum)| tally.sum = sum);
                } else {
                    self.data.columns[name.var][row] = old;
                    taken.claim(model, &self.data, row);
                }
            }
        }
        // What is still out of range is left to the final check, which knows the limit to blame.
        Ok(())
    }
}
