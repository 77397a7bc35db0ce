//! Makes legal cases, aimed at the places where programs go wrong.
//!
//! ```text
//! Recipe (sizes, styles) -Builder-> for each step:  wishes -> narrowed row by row -> totals -> repair
//! ```
//!
//! A recipe only wishes. Each value gives way to the limits as it is placed, so few cases need a
//! second try, and every case is checked in full before anyone sees it. There is no floating point
//! and no dependence on a hash table's order, so a seed gives the same cases everywhere.

mod builder;
mod chooser;
mod draws;
mod edges;
mod extremes;
mod fill;
mod named;
mod narrow;
mod options;
mod plan;
mod recipe;
mod repair;
mod rows;
mod scaled;
mod sizes;
mod steps;
mod style;
#[cfg(test)]
mod tests;
mod text;
mod tiny;
mod totals;
mod tuples;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use self::builder::{Builder, Failure};
use self::chooser::Chooser;
pub use self::extremes::SizeOutOfReach;
pub(super) use self::extremes::Wish;
use self::extremes::{USUAL_VALUES, extremes};
pub(super) use self::options::Options;
pub use self::plan::Plan;
use self::recipe::Recipe;
use self::sizes::Sizes;
pub(super) use self::style::{Order, Pool, Shape, Style};
use self::tiny::Tiny;
use super::data::Data;
use super::model::{Kind, MOST_VALUES, Origin, ROOT};
use super::pattern::Pattern;
use super::{FileError, Format};
use crate::message::msg;
use crate::problem::{Case, Purpose, Rng, Size};

const TINY_CASES: usize = 150;
const SMALL_CASES: usize = 200;
/// How many tiny cases a shrunk one is compared with.
const TINY_POOL: usize = 700;
/// How many values may be made in vain, or for one list of cases, before it is given up.
const WORK: u64 = 400_000;
/// A longer text needs a pattern that is quick to match.
const LONG_TEXT: i128 = 100_000;
/// A name with no more values than this has each of them tried.
const SWEPT: i128 = 128;

/// A source for one of the cases that a seed fixes. Each list has indices that no other reaches.
fn source(seed: u64, list: usize, index: usize) -> Rng {
    Rng::new(seed, Purpose::Search, 1 << 31 | list << 24 | index)
}

impl Format {
    /// An error if no input can be made. It names the limit that fails most.
    pub fn satisfiable(&self) -> Result<(), FileError> {
        let model = &*self.model;
        for (id, var) in model.vars.iter().enumerate() {
            if model.ranges[id].high > LONG_TEXT && model.pattern(id).is_some_and(Pattern::is_slow)
            {
                let cause = msg!("format-pattern-slow", name = &var.name, most = LONG_TEXT as i64);
                return Err(FileError::new(&var.span, cause).hint(msg!("format-hint-pattern-slow")));
            }
        }
        let least = Sizes::new(model, 0).most_values;
        let random = (0..(10 * WORK / (least + 1000)).max(8) as usize).map(|index| {
            let rng = &mut source(0, 0, index);
            let most = least.saturating_mul(2) + [30, 100, 300, 3000][index % 4];
            self.build(&Recipe::random(model, most, rng), rng)
        });
        let large = extremes(model)
            .map(|it| self.build(&it.recipe(model, USUAL_VALUES / 10), &mut source(0, 0, 0)));
        let tiny = Tiny::new(model, WORK / 10).map(|data| self.finish(data?).ok_or(None));
        let mut failures = vec![0; model.limits.len()];
        for result in tiny.chain(random).chain(large) {
            match result {
                Ok(_) => return Ok(()),
                Err(limit) => limit.into_iter().for_each(|limit| failures[limit] += 1),
            }
        }
        let worst = model.limits.iter().zip(failures).max_by_key(|&(_, count)| count);
        let error = match worst {
            Some((limit, 1..)) => {
                FileError::new(&limit.span, msg!("generate-limit-unmet", limit = &limit.text))
            }
            _ => FileError::new(
                &model.vars.first().map_or(0..0, |var| var.span.clone()),
                msg!("generate-no-input"),
            ),
        };
        Err(error.hint(msg!("generate-hint-unmet")))
    }

    /// Every tiny case and then small random ones, the smallest first.
    pub fn small_cases(&self, seed: u64) -> Vec<Case> {
        let mut cases = self.tiny_cases(TINY_CASES);
        let mut seen: FxHashSet<Case> = cases.iter().cloned().collect();
        let least = Sizes::new(&self.model, 0).most_values;
        let tries = (2 * SMALL_CASES).min((WORK / (least + 1)) as usize + 1);
        let small = (0..tries).filter_map(|index| {
            let rng = &mut source(seed, 1, index);
            self.build(&Recipe::small(&self.model, 3 + index as u32 % 7, rng), rng).ok()
        });
        cases.extend(small.filter(|case| seen.insert(case.clone())).take(SMALL_CASES));
        cases.sort_by_key(|case| case.size_rank());
        cases
    }

    /// A case for every value of each small range, such as `1 <= N <= 100`.
    pub fn sweep(&self, seed: u64) -> Vec<Case> {
        let model = &*self.model;
        let is_swept = |&var: &usize| model.is_single(var) || model.vars[var].scope == ROOT;
        let ranges = (0..model.vars.len())
            .filter(is_swept)
            .filter_map(|var| Some((var, Options::of(model, var)?)));
        let ranges = ranges.filter(|(_, options)| options.count <= SWEPT);
        let values = ranges.flat_map(|(var, options)| {
            (0..options.count).map(move |index| (var, options.get(index)))
        });
        let mut work = 0;
        let cases = values.enumerate().filter_map(|(index, (var, value))| {
            let rng = &mut source(seed, 2, index);
            let attempt =
                |_| self.build(&Recipe::with_value(model, var, value, 20_000, rng), rng).ok();
            (0..3).find_map(attempt)
        });
        let mut cases = Vec::from_iter(cases.take_while(|case| {
            work += case.items();
            work <= USUAL_VALUES
        }));
        cases.sort_by_key(|case| case.size_rank());
        cases.dedup();
        cases
    }

    pub fn sizes_out_of_reach(&self) -> Vec<SizeOutOfReach> {
        extremes::sizes_out_of_reach(&self.model)
    }

    pub fn extreme_names(&self) -> Vec<&'static str> {
        extremes(&self.model).map(|extreme| extreme.name).collect()
    }

    /// The case for one of [`extreme_names`](Self::extreme_names). If the limits rule out its
    /// style it is random, and if they rule out its size it is smaller.
    pub fn extreme(&self, seed: u64, index: usize) -> Option<Case> {
        self.extreme_within(seed, index, USUAL_VALUES)
    }

    /// The same, with about `most` values at most.
    pub fn extreme_within(&self, seed: u64, index: usize, mut most: u64) -> Option<Case> {
        let (extreme, rng) = (extremes(&self.model).nth(index)?, &mut source(seed, 3, index));
        while most > 0 {
            let mut recipe = extreme.recipe(&self.model, most);
            let values = recipe.values.min(most);
            for attempt in 0..(WORK / 20 / (values + 100)).max(2) {
                if let Ok(case) = self.build(&recipe, rng) {
                    return Some(case);
                }
                recipe
                    .styles
                    .fill_with(|| if attempt == 0 { Style::ANY } else { Style::random(rng) });
            }
            most = values / 4;
        }
        None
    }

    /// A case of at most `most_values` values, unless no case has so few.
    pub fn random(&self, rng: &mut Rng, most_values: u64) -> Option<Case> {
        let (mut most, mut work) = (most_values.min(MOST_VALUES), 0);
        let allowed = Sizes::new(&self.model, most).most_values;
        while work < WORK / 20 + 2 * allowed {
            let recipe = Recipe::random(&self.model, most, rng);
            if let Some(case) = self.build(&recipe, rng).ok().filter(|case| case.items() <= allowed)
            {
                return Some(case);
            }
            work += recipe.values + 500;
            most -= most / 8;
        }
        None
    }

    fn build(&self, recipe: &Recipe, rng: &mut Rng) -> Result<Case, Failure> {
        let mut builder = Builder::new(&self.model, recipe, Chooser::new(rng, None));
        builder.build()?;
        self.finish(builder.data).ok_or(None)
    }

    /// The case for data that meets the limits. Where its text might be read another way, as with
    /// a blank text or two like choices of a line, it is what the text reads as.
    pub(super) fn finish(&self, data: Data) -> Option<Case> {
        let model = &*self.model;
        let is_loose = model.vars.iter().enumerate().any(|(id, var)| match &var.kind {
            _ if var.origin == Origin::Tag => true,
            _ if var.origin == Origin::Length => model.scopes.len() > 2,
            &Kind::Text(pattern) => model.patterns[pattern].has_space || model.ranges[id].low == 0,
            _ => false,
        });
        let case = self.case(data);
        let case = if is_loose { self.read(&case.to_string()).ok()? } else { case };
        (case.items() <= MOST_VALUES).then_some(case)
    }

    fn tiny_cases(&self, count: usize) -> Vec<Case> {
        let cases =
            Tiny::new(&self.model, 300 * count as u64).filter_map(|data| self.finish(data.ok()?));
        cases.unique().take(count).collect()
    }

    /// The tiny cases, the smallest first. They are the same for every seed.
    pub(super) fn tiny_by_rank(&self) -> &[(Size, Data)] {
        self.model.tiny_pool.get_or_init(|| {
            let cases = self.tiny_cases(TINY_POOL);

            cases
                .iter()
                .map(|case| (case.size_rank(), Self::data(case).clone()))
                .sorted_by_key(|&(rank, _)| rank)
                .collect_vec()
        })
    }
}
