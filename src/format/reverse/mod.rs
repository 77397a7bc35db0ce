//! Runs a testlib validator in reverse, which gives inputs of any size for a problem that has only
//! small ones.
//!
//! ```text
//! plan ─tapes─> validator, built against our header ─> an input
//!   ^                        │ its sites, and the checks that failed
//!   └──────── search ────────┘
//! ```
//!
//! The real validator is not asked here. It has the last word on every input.

mod examples;
mod numbers;
mod plan;
mod run;
mod search;
mod tapes;
mod texts;
mod wishes;

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use parking_lot::Mutex;

use self::examples::Examples;
use self::plan::{Plan, Strategy};
use self::run::{Kind, Run, Site};
pub use self::run::{Printed, Runner};
use self::search::{Attempt, Search, limit_of};
use super::SizeOutOfReach;
use super::generate::Wish;
use crate::message::grouped;
use crate::problem::{Axes, Axis, Blend, Reach};

/// Goes before the validator's text.
pub const HEADER: &str = include_str!("../../../runners/native/reverse.hpp");

/// Those of the format's extremes that are worth a large input, the most telling first.
pub const SHAPES: [&str; 11] = [
    "random",
    "all-highest",
    "ascending",
    "descending",
    "widest",
    "all-lowest",
    "winding",
    "winding-inverted",
    "nested",
    "alternating",
    "some-zeros",
];
/// A validator that allows just so many tests has most likely made that up.
const USUAL_CAP_ON_TESTS: i64 = 100_000;

pub struct Reversed {
    runner: Runner,
    examples: Examples,
    plan: Plan,
    seed: u64,
    /// A small input of each shape that has been asked for.
    small: Mutex<HashMap<Blend, Option<Arc<Attempt>>>>,
}

pub struct Made {
    pub text: String,
    /// In the statement's terms: `N = 1,000, M = 5`.
    pub sizes: String,
}

impl Reversed {
    /// `examples` are legal inputs, and `kept` is an earlier [`Self::plan`] for them. None if no
    /// other input could be made.
    pub fn new(
        runner: Runner,
        source: &str,
        examples: &[&str],
        seed: u64,
        kept: Option<&str>,
    ) -> Option<Self> {
        let examples = Examples::read(&runner, examples, source)?;
        let kept = kept.and_then(|json| serde_json::from_str(json).ok());
        let mut plan: Plan = kept.or_else(|| Search::new(&runner, &examples, seed).largest())?;
        // From here on a size is what the validator took, and not what was wished.
        let reached = plan.sites.iter().filter(|site| plan.sizes.contains_key(&site.role));
        plan.sizes = reached.map(|site| (site.role.clone(), site.largest)).collect();
        Some(Self { runner, examples, plan, seed, small: Mutex::default() })
    }

    pub fn plan(&self) -> String {
        serde_json::to_string(&self.plan).expect("a plan is plain data")
    }

    /// None if the validator allows no input of that shape and size, or an earlier shape gives the same.
    pub fn make(&self, blend: Blend, reach: Reach) -> Option<Made> {
        let mut search = Search::new(&self.runner, &self.examples, self.seed);
        let small = self.small(&search, blend)?;
        let earlier = (0..SHAPES.len()).map(Blend::pure).take_while(|&other| other != blend);
        if small.run.is_legal()
            && earlier
                .filter_map(|other| self.small(&search, other))
                .any(|other| other.run.text == small.run.text)
        {
            return None;
        }
        search.mends_collisions = true;
        let mut plan = small.plan.clone();
        plan.sizes.clone_from(&self.plan.sizes);
        plan.most_value = reach.value.map_or(i64::MAX, |most| most.min(i64::MAX as u64) as i64);
        match reach.size.zip(self.axes().size) {
            Some((size, axis)) => {
                plan.sizes.values_mut().for_each(|own| *own = axis.share_of(*own, size))
            }
            None => plan.sites.clone_from(&self.plan.sites),
        }
        let attempt = search.attempt(plan).filter(|attempt| attempt.run.is_legal())?;
        let shown = self.telling_sites(&attempt.plan).take(4);
        let sizes =
            shown.map(|site| format!("{} = {}", name_of(site), grouped(site.largest))).join(", ");
        Some(Made { text: attempt.run.text, sizes })
    }

    pub fn axes(&self) -> Axes {
        let sizes = self.sizes(&self.plan).collect_vec();
        let most = sizes.iter().map(|site| site.largest).max().unwrap_or(0);
        let leading = sizes.into_iter().find(|site| site.largest >= most / 10);
        let values = self.plan.sites.iter().filter(|site| self.is_value(site));
        let widest = values.max_by_key(|site| site.high);
        Axes {
            size: leading.map(|site| Axis::new(name_of(site), site.largest)),
            value: widest.map(|site| Axis::new(name_of(site), site.high)),
        }
    }

    /// For each word of a legal input.
    pub fn axes_in(&self, text: &str) -> Option<Vec<Axis>> {
        let run = Run::of_example(&self.runner, text)?;
        let axis = |site: &Site| {
            // A range such as 1 to N is widest in the largest input.
            let largest = self.plan.sites.iter().find(|other| other.role == site.role);
            Axis::new(name_of(site), largest.unwrap_or(site).high)
        };
        let axes = run.values().flat_map(|(site, value)| value.split(' ').map(move |_| axis(site)));
        Some(axes.collect())
    }

    /// Whether an input is long only by its number of tests, for which no limit is stated.
    pub fn has_only_countless_tests(&self) -> bool {
        let plan = &self.plan;
        let count = plan.sites.iter().find(|site| plan.tests_role.as_ref() == Some(&site.role));
        let is_countless =
            count.map_or(!plan.sentinel.is_empty(), |count| count.high == USUAL_CAP_ON_TESTS);
        is_countless && plan.sizes.is_empty()
    }

    pub fn sizes_out_of_reach(&self) -> Vec<SizeOutOfReach> {
        let plan = &self.plan;
        let is_many_tests = |site: &&Site| {
            plan.tests_role.as_ref() == Some(&site.role)
                && site.high > 1000
                && site.high != USUAL_CAP_ON_TESTS
        };
        let sites = self.sizes(plan).chain(plan.sites.iter().filter(is_many_tests));
        let stated = sites.filter(|site| !self.examples.has_invented_range(site));
        let short = |site: &Site| {
            let limit = limit_of(site).filter(|&limit| site.largest < limit / 2)?;
            Some(SizeOutOfReach { name: name_of(site), tried: site.largest, limit })
        };
        stated.filter_map(short).collect()
    }

    fn small(&self, search: &Search, blend: Blend) -> Option<Arc<Attempt>> {
        let make = || {
            wishes::wished(search, &self.plan, Wish::blended(blend, |at| SHAPES[at])).map(Arc::new)
        };
        self.small.lock().entry(blend).or_insert_with(make).clone()
    }

    fn is_value(&self, site: &Site) -> bool {
        site.kind == Kind::Whole
            && !self.plan.sizes.contains_key(&site.role)
            && self.plan.tests_role.as_ref() != Some(&site.role)
            && !self.examples.has_invented_range(site)
    }

    fn sizes<'a>(&self, plan: &'a Plan) -> impl Iterator<Item = &'a Site> {
        plan.sites.iter().filter(|site| {
            let Strategy { rule, link } = plan.strategy(site);
            plan.sizes.contains_key(&site.role)
                && (!site.is_text() || link.is_none() && rule.keeps_length())
        })
    }

    /// The sizes, and then the numbers that an input has once.
    fn telling_sites<'a>(&self, plan: &'a Plan) -> impl Iterator<Item = &'a Site> {
        self.sizes(plan)
            .chain(plan.sites.iter().filter(|site| site.calls == 1 && self.is_value(site)))
    }
}

fn name_of(site: &Site) -> String {
    if site.is_text() { format!("len({})", site.name()) } else { site.name().to_owned() }
}
