//! Gives the names that are drawn from a list their values, once all the lists are made.

use super::builder::{Builder, Failure};
use super::options::Options;
use crate::format::draws::Drawing;
use crate::format::model::{Draw, Property};

/// How many values a row is offered, while each breaks a limit such as `a != b`.
const MOST_TRIES: usize = 30;

impl Builder<'_> {
    pub fn draw_from_lists(&mut self) -> Result<(), Failure> {
        let model = self.model;
        for (place, draw) in model.draws.iter().enumerate() {
            let is_later = |var| model.draws[place + 1..].iter().any(|later| later.var == var);
            let rules = model.rules.iter().filter(|rule| {
                !rule.is_implied
                    && rule.scope == model.vars[draw.var].scope
                    && rule.expr.vars().any(|var| var == draw.var)
                    && !rule.expr.vars().any(is_later)
            });
            let rules: Vec<_> = rules.collect();
            for Drawing { mut sources, rows } in model.drawings(&self.data, draw) {
                let picks = self.picks(draw, &mut sources, rows.len()).ok_or(draw.limit)?;
                for (row, mut source) in rows.into_iter().zip(picks) {
                    let at = self.data.locate(model, model.vars[draw.var].scope, row);
                    for _ in 0..MOST_TRIES {
                        self.data.columns[draw.var][row] = self.data.columns[draw.source][source];
                        if rules.iter().all(|rule| self.eval().holds(&rule.expr, &at)) {
                            break;
                        }
                        source = self.chooser.rng.pick(&sources);
                    }
                }
            }
        }
        Ok(())
    }

    /// None if the list is too short.
    fn picks(&mut self, draw: &Draw, sources: &mut [usize], count: usize) -> Option<Vec<usize>> {
        if draw.is_once || self.model.states(&[draw.var], |it| *it == Property::Distinct) {
            let is_enough = count <= sources.len();
            return is_enough
                .then(|| (0..count).map(|place| self.chooser.draw(sources, place)).collect());
        }
        if sources.is_empty() {
            return (count == 0).then(Vec::new);
        }
        let places: Vec<_> = if self.chooser.is_scripted() {
            (0..count).map(|_| self.chooser.choose(sources.len() as i128) as i64).collect()
        } else {
            let options = Options::indices(sources.len());
            self.recipe.styles[draw.var].column(count, options, &[], self.chooser.rng)
        };
        Some(places.into_iter().map(|place| sources[place as usize]).collect())
    }
}
