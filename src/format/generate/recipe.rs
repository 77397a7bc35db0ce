//! What one case should look like, and the recipes that chance picks.

use super::plan::Plan;
use super::sizes::Sizes;
use super::style::{Order, Pool, Shape, Style};
use crate::format::model::{Model, ROOT, VarId};
use crate::problem::{Literals, Rng};

/// A name with no more values than this usually takes any of them.
const NARROW: i128 = 12;

/// Every part is a wish, which gives way to the limits.
pub struct Recipe {
    /// For each name that is a size, its value. For a text, its length.
    pub sizes: Vec<i128>,
    /// Whether a size that many rows have differs between them.
    pub is_ragged: bool,
    pub styles: Vec<Style>,
    /// How the edges of a graph lie. Without one, they lie anywhere.
    pub shape: Option<Shape>,
    /// A name that is to have this value, whatever its style.
    pub fixed: Option<(VarId, i64)>,
    /// No number that is not a size is further from zero.
    pub most_value: Option<u64>,
    /// For the pool of named values.
    pub literals: Literals,
    /// About how many values it gives.
    pub values: u64,
    pub most_values: u64,
}

impl Recipe {
    pub fn plain(model: &Plan, sizes: &Sizes) -> Self {
        Self {
            sizes: (0..model.vars.len()).map(|var| sizes.least(var)).collect(),
            is_ragged: false,
            styles: vec![Style::ANY; model.vars.len()],
            shape: None,
            fixed: None,
            most_value: None,
            literals: Literals::default(),
            values: sizes.fewest_values(),
            most_values: sizes.most_values,
        }
    }

    /// Each size is at most `growth` above its least, and most values are near zero.
    pub fn small(model: &Plan, growth: u32, rng: &mut Rng) -> Self {
        let mut sizes = Sizes::new(model, 0);
        sizes.most_values =
            sizes.most_values.saturating_mul(2).saturating_add(u64::from(growth) * 10);
        for var in model.size_vars() {
            let growth = if model.steps().has_tests(var) { 2 } else { growth };
            let more = rng.roll(0..=growth).max(rng.roll(0..=growth));
            sizes.fix(var, sizes.ranges[var].low + i128::from(more));
        }
        let mut recipe = Self::styled(model, &sizes, rng, |rng| {
            if rng.chance(70) {
                Pool::Simplest(rng.pick(&[2, 3, 3, 4, 5, 6, 9]))
            } else {
                Pool::random(rng)
            }
        });
        for var in model.wide_singles() {
            recipe.styles[var].pool = Pool::Simplest(u64::from(growth) * rng.pick(&[1, 1, 2, 4]));
        }
        recipe
    }

    /// Of any size up to `most_values`.
    pub fn random(model: &Plan, most_values: u64, rng: &mut Rng) -> Self {
        let mut sizes = Sizes::new(model, most_values);
        let mut vars: Vec<_> = model.size_vars().collect();
        rng.shuffle(&mut vars);
        let (usual, mut previous) = (rng.roll(1..=100), None);
        for var in vars {
            let low = sizes.ranges[var].low;
            let room = || sizes.highest(var, low + i128::from(most_values)) - low + 1;
            let more = match if rng.chance(70) { usual } else { rng.roll(1..=100) } {
                _ if model.steps().has_tests(var) && rng.chance(70) => rng.below(3),
                1..=45 => rng.below(10),
                46..=70 => {
                    let digits = rng.roll(0..=room().ilog2());
                    (1 << digits) - 1 + rng.below(1 << digits)
                }
                71..=94 => rng.below(room()),
                _ => room() - 1 - rng.below(2),
            };
            let wish = previous.filter(|_| rng.chance(12)).unwrap_or(low + more);
            sizes.fix(var, wish);
            previous = Some(wish);
        }
        let mut recipe = Self::styled(model, &sizes, rng, Pool::random);
        for var in model.wide_singles() {
            if rng.chance(if most_values <= 100 { 90 } else { 30 }) {
                recipe.styles[var].pool =
                    Pool::Simplest(rng.pick(&[6, 12, 12, 30, 30, 100, 100, 300, 1000]));
            }
        }
        recipe
    }

    /// A case that is small but for one name, which has this value.
    pub fn with_value(
        model: &Plan,
        var: VarId,
        value: i64,
        most_values: u64,
        rng: &mut Rng,
    ) -> Self {
        let mut sizes = Sizes::new(model, most_values);
        sizes.fix(var, value.into());
        model
            .size_vars()
            .for_each(|other| sizes.fix(other, sizes.ranges[other].low + rng.below(6)));
        Self { fixed: Some((var, value)), ..Self::styled(model, &sizes, rng, Pool::random) }
    }

    fn styled(model: &Plan, sizes: &Sizes, rng: &mut Rng, pool: impl Fn(&mut Rng) -> Pool) -> Self {
        // Names that draw from one pool meet, as a query meets the value that it looks for.
        let (shared, sharing) = (pool(rng), rng.pick(&[0, 60, 100]));
        let styles = (0..model.vars.len()).map(|var| {
            let is_narrow = model.ranges[var].len() <= NARROW && !model.is_text(var);
            let pool = match is_narrow || model.vars[var].bound.is_some() {
                true if rng.chance(70) => Pool::Any,
                _ if rng.chance(sharing) => shared,
                _ => pool(rng),
            };
            Style {
                pool,
                order: if model.is_single(var) { Order::Random } else { Order::random(rng) },
            }
        });
        let styles = styles.collect();
        let shape = rng.chance(45).then(|| rng.pick(&Shape::ALL));
        Self { styles, shape, is_ragged: rng.chance(75), ..Self::plain(model, sizes) }
    }
}

impl Model {
    /// One large number can take a right solution as long as a large case does, so these are
    /// small in a small case.
    fn wide_singles(&self) -> impl Iterator<Item = VarId> {
        let is_wide =
            |&var: &VarId| self.ranges[var].len() > NARROW && self.vars[var].bound.is_none();
        (0..self.vars.len()).filter(|&var| self.is_single(var)).filter(is_wide)
    }

    /// Whether it is a number or a word that a test has only once, as K beside `A[N]`.
    pub(in crate::format) fn is_single(&self, var: VarId) -> bool {
        let it = &self.vars[var];
        let heads_others = it.dimensions == 0 && self.children(it.scope).next().is_some();
        !self.is_text(var) && (it.scope == ROOT || heads_others)
    }
}
