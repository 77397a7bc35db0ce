//! Lists the tiny cases, the simplest first.
//!
//! A case is made by a script of choices, where 0 is the simplest. It costs its number of values
//! plus the sum of its choices, and scripts are taken cheapest first. Each script has one parent,
//! the one whose last choice is one lower, so none is reached twice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::builder::{Builder, Failure};
use super::chooser::Chooser;
use super::plan::Plan;
use super::recipe::Recipe;
use super::sizes::Sizes;
use crate::format::data::Data;
use crate::problem::{Purpose, Rng};

/// Only a case's first choices vary. One that has more is not tiny.
const MOST_CHOICES: usize = 40;

pub struct Tiny<'a> {
    model: &'a Plan,
    recipe: Recipe,
    /// Each with the least that it can cost, and whether it is known to cost that.
    scripts: BinaryHeap<Reverse<(u64, Vec<u32>, bool)>>,
    /// How many more values it may make.
    work: u64,
}

impl<'a> Tiny<'a> {
    pub fn new(model: &'a Plan, work: u64) -> Self {
        let recipe = Recipe::plain(model, &Sizes::new(model, 100));
        Self { model, recipe, scripts: [Reverse((0, Vec::new(), false))].into(), work }
    }
}

impl Iterator for Tiny<'_> {
    /// Some scripts give no case, and some give the same.
    type Item = Result<Data, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.work > 0 {
            let Reverse((least, script, is_exact)) = self.scripts.pop()?;
            let mut rng = Rng::new(0, Purpose::Shrink, 0);
            let mut builder =
                Builder::new(self.model, &self.recipe, Chooser::new(&mut rng, Some(&script)));
            let result = builder.build();
            let (values, counts, data) =
                (builder.values_made(), builder.chooser.counts, builder.data);
            self.work = self.work.saturating_sub(values + 10);
            let cost = values + script.iter().map(|&choice| u64::from(choice)).sum::<u64>();
            if cost > least && !is_exact && !self.scripts.is_empty() {
                self.scripts.push(Reverse((cost, script, true)));
                continue;
            }
            for (place, &count) in
                counts.iter().enumerate().take(MOST_CHOICES).skip(script.len().saturating_sub(1))
            {
                let mut child = script.clone();
                child.resize(place + 1, 0);
                child[place] += 1;
                if child[place] < count {
                    self.scripts.push(Reverse((cost.max(least) + 1, child, false)));
                }
            }
            return Some(result.map(|()| data));
        }
        None
    }
}
