//! Cases that are made of the numbers and the letters that programs name, since a program treats
//! those otherwise than the rest.

use itertools::Itertools;

use super::style::{Order, Pool, Style};
use super::{Options, Recipe, source};
use crate::format::Format;
use crate::problem::{Case, Literals};

const SMALL_CASES: usize = 200;
/// How many cases have a named number as a size or as a single value, and their most values.
const SINGLE_CASES: usize = 30;
const MOST_VALUES: u64 = 5000;

impl Format {
    pub fn cases_naming(&self, seed: u64, literals: &Literals) -> Vec<Case> {
        let model = &*self.model;
        let small = (0..SMALL_CASES).filter_map(|index| {
            let rng = &mut source(seed, 4, index);
            let mut recipe = Recipe::small(model, index as u32 % 4, rng);
            recipe.styles.fill(Style { pool: Pool::Named, order: Order::Random });
            recipe.literals = literals.clone();
            self.build(&recipe, rng).ok()
        });
        let singles = (0..model.vars.len()).filter(|&var| model.is_single(var));
        let values =
            literals.numbers.iter().rev().flat_map(|&number| [number, number.saturating_add(1)]);
        let fits = |&(value, var): &(i64, usize)| {
            Options::of(model, var).is_some_and(|options| options.contains(value))
        };
        let single = values.cartesian_product(singles).filter(fits).take(SINGLE_CASES).enumerate();
        let single = single.filter_map(|(index, (value, var))| {
            let rng = &mut source(seed, 5, index);
            self.build(&Recipe::with_value(model, var, value, MOST_VALUES, rng), rng).ok()
        });
        small.chain(single).unique().sorted_by_key(|case| case.size_rank()).collect()
    }
}
