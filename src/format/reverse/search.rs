//! Searches for a plan that the validator accepts, and then for its largest sizes.
//!
//! It starts at the sizes of an example, which are known to go together, and grows in stages, so
//! that most strategies are tried on inputs that take a millisecond.

use std::cell::Cell;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::examples::Examples;
use super::plan::{Plan, Rule, Strategy};
use super::run::{Faults, Kind, Run, Runner, Site};
use super::tapes::{MOST_IF_INVENTED, Maker};
use super::texts::{self, LONGEST_WORD};
use crate::format::generate::Wish;

/// The sizes at which the search stops to settle its strategies.
pub const SMALL: i64 = 24;
const STAGES: [i64; 3] = [SMALL, 300, 3_000_000];
/// How many values the repair of one stage may have the validator read.
const WORK: usize = 8_000_000;
/// What a run costs, beside its values.
const WORK_OF_A_RUN: usize = 12_000;
/// How often tapes are made again, for sites that turn out otherwise than they were.
const MOST_ROUNDS: usize = 5;
const MOST_REDRAWS: usize = 40;
/// For tests that hold no size. More would be more than a site's real tests may have.
const TESTS: usize = 10;

pub struct Search<'a> {
    runner: &'a Runner,
    examples: &'a Examples,
    seed: u64,
    /// Whether a few rows that fail a check are drawn again. A strategy that needs no such help is quicker.
    pub mends_collisions: bool,
    work: Cell<usize>,
}

/// A plan, with the sites and the result of its run.
pub struct Attempt {
    pub plan: Plan,
    pub run: Run,
}

impl<'a> Search<'a> {
    pub fn new(runner: &'a Runner, examples: &'a Examples, seed: u64) -> Self {
        Self { runner, examples, seed, mends_collisions: false, work: Cell::new(0) }
    }

    /// None if the validator accepts nothing that was tried.
    pub fn largest(&self) -> Option<Plan> {
        let mut plan = self.repaired(self.with_sizes(self.start()?), false)?;
        for most in STAGES {
            plan = self.grown(self.with_sizes(plan), most);
        }
        if plan.sizes.is_empty() {
            plan = self.legal(Plan { tests: TESTS, ..plan.clone() }).unwrap_or(plan);
        }
        Some(plan)
    }

    pub fn legal(&self, plan: Plan) -> Option<Plan> {
        self.attempt(plan).filter(|attempt| attempt.run.is_legal()).map(|attempt| attempt.plan)
    }

    pub fn attempt(&self, mut plan: Plan) -> Option<Attempt> {
        for round in 1.. {
            let maker = Maker { plan: &plan, examples: self.examples, seed: self.seed };
            let mut tapes = maker.tapes()?;
            let mut run = self.counted(Run::of_tapes(self.runner, &plan.sites, &tapes))?;
            let is_as_planned = |run: &Run| {
                run.sites.len() == plan.sites.len()
                    && run.sites.iter().zip(&plan.sites).all(|(now, old)| now.asks_as(old))
            };
            let is_settled = is_as_planned(&run) || round == MOST_ROUNDS;

            let may_redraw =
                plan.redraws || self.mends_collisions && run.faults.failures * 50 <= run.reads();
            let mut idle_rounds = 0;
            for redraw in 0..MOST_REDRAWS {
                let is_hopeless = idle_rounds > if run.reads() < 1000 { 12 } else { 1 };
                if !may_redraw || run.blamed.is_empty() || is_hopeless || !is_as_planned(&run) {
                    break;
                }
                maker.redraw(&mut tapes, &run.blamed, redraw);
                let next = self.counted(Run::of_tapes(self.runner, &plan.sites, &tapes))?;
                idle_rounds += usize::from(next.faults >= run.faults);
                run = next;
            }
            let is_too_large = run.faults.is_cut_short && run.reads() > 1_000_000;
            plan.sites.clone_from(&run.sites);
            if is_settled || is_too_large {
                return Some(Attempt { plan, run });
            }
        }
        None
    }

    fn counted(&self, run: Option<Run>) -> Option<Run> {
        let values =
            |run: &Run| run.sites.iter().map(|site| site.calls * (1 + text_length(site) / 8)).sum();
        self.work.update(|work| work + WORK_OF_A_RUN + run.as_ref().map_or(WORK / 3, values));
        run
    }

    /// One test, like the first of the largest example.
    fn start(&self) -> Option<Plan> {
        let sites = self.examples.all[0].run.sites.clone();
        let first = sites.first()?;
        let mut plan = Plan {
            tests_role: (sites.len() > 1 && self.examples.counts_tests(first))
                .then(|| first.role.clone()),
            strategies: BTreeMap::new(),
            sizes: BTreeMap::new(),
            sentinel: BTreeMap::new(),
            tests: 1,
            wish: Wish::PLAIN,
            unwished: Default::default(),
            most_value: i64::MAX,
            redraws: false,
            sites,
        };
        // Until the sizes are known, any number may be one.
        for site in plan.sites.iter().filter(|site| site.is_number()) {
            let usual = self.examples.numbers(&site.role).first().copied();
            plan.sizes.extend(usual.map(|usual| (site.role.clone(), usual)));
        }
        let sentinel: BTreeMap<_, _> = self.examples.sentinel().iter().cloned().collect();
        if let Some(role) = sentinel.keys().next().cloned() {
            let ended = self.attempt(Plan { sentinel, tests_role: None, ..plan.clone() });
            let has_ended =
                |plan: &Plan| plan.sites.iter().any(|site| site.role == role && site.calls == 2);
            plan = ended.map(|attempt| attempt.plan).filter(has_ended).unwrap_or(plan);
        }
        let mut plan = self.attempt(plan)?.plan;
        let wished = std::mem::take(&mut plan.sizes);
        let usual = Plan { sizes: wished.clone(), ..plan.clone() };
        for site in
            usual.sites.iter().filter(|site| usual.is_single(site) && site.kind == Kind::Whole)
        {
            if plan.tests_role.as_ref() != Some(&site.role)
                && let Some(&value) = wished.get(&site.role)
                && self.shapes_others(&usual, site, value)
            {
                plan.sizes.insert(site.role.clone(), value);
            }
        }
        // A text most often has the length that its examples suggest.
        for (at, site) in usual.sites.iter().enumerate().filter(|(_, site)| site.is_text()) {
            let Some(likeliest) = usual.candidates(at, self.examples).into_iter().next() else {
                continue;
            };
            if let Some(link) = &likeliest.link {
                plan.sizes.extend(wished.get(&link.role).map(|&value| (link.role.clone(), value)));
                plan = plan.with(site, likeliest);
            }
        }
        Some(plan)
    }

    /// Whether it counts rows, or another value changes what is asked of the repeated sites.
    fn shapes_others(&self, plan: &Plan, site: &Site, value: i64) -> bool {
        let counts = |rows: &Site| {
            let links = self.examples.links(std::slice::from_ref(site), |example| {
                Some(example.words(&rows.role).len() as i64)
            });
            rows.calls > 3 && !links.is_empty()
        };
        if plan.sites.iter().any(counts) {
            return true;
        }
        let mut other = plan.clone();
        other
            .sizes
            .insert(site.role.clone(), if value < site.high { value + 1 } else { value - 1 });
        let Some(Attempt { plan: other, .. }) = self.attempt(other) else { return false };
        let differs = |(one, other): (&Site, &Site)| {
            one.calls != other.calls
                || one.pattern != other.pattern
                || one.calls > 2 && one.high != other.high && site.high <= STAGES[2]
        };
        plan.sites.len() != other.sites.len() || plan.sites.iter().zip(&other.sites).any(differs)
    }

    /// Adds the lengths of the texts that may be long.
    fn with_sizes(&self, mut plan: Plan) -> Plan {
        for site in plan.sites.iter().filter(|site| site.is_text()) {
            let lengths = texts::pattern(site).lengths();
            if lengths.high > LONGEST_WORD.into() && lengths.low < lengths.high {
                let usual = self.examples.words(&site.role).first().map_or(1, String::len);
                plan.sizes.entry(site.role.clone()).or_insert(usual as i64);
            }
        }
        plan
    }

    /// Changes one site's strategy at a time, while that brings the input nearer to legal.
    fn repaired(&self, plan: Plan, keeps_sizes: bool) -> Option<Plan> {
        let end = self.work.get() + WORK;
        let mut best = self.attempt(plan)?;
        if best.run.faults.is_cut_short
            && best.run.faults.failures == 0
            && keeps_sizes
            && best.run.reads() > 1_000_000
        {
            return None;
        }
        while !best.run.is_legal() && self.work.get() < end {
            let before = best.run.faults;
            let blamed = best.run.blamed.iter().map(|read| read.site);
            let places = blamed.chain((0..best.plan.sites.len()).rev()).unique();
            for role in
                places.filter_map(|at| Some(best.plan.sites.get(at)?.role.clone())).collect_vec()
            {
                best = self.improved(best, &role, keeps_sizes, end);
            }
            if best.run.faults == before || self.work.get() >= end && !best.run.is_legal() {
                if best.plan.redraws {
                    break;
                }
                best = self.attempt(Plan { redraws: true, ..best.plan })?;
            }
        }
        best.run.is_legal().then(|| self.loosened(best))
    }

    /// Takes back the strategies that only happened to help.
    fn loosened(&self, Attempt { mut plan, run }: Attempt) -> Plan {
        if run.reads() > WORK_OF_A_RUN || plan.strategies.len() < 2 || plan.redraws {
            return plan;
        }
        for site in &run.sites {
            let Strategy { rule, link } = plan.strategy(site).clone();
            if rule != Rule::Free {
                plan = self
                    .legal(plan.with(site, Strategy { rule: Rule::Free, link }))
                    .unwrap_or(plan);
            }
        }
        plan
    }

    fn improved(&self, mut best: Attempt, role: &str, keeps_sizes: bool, end: usize) -> Attempt {
        let plan = best.plan.clone();
        let Some(at) = plan.sites.iter().position(|site| site.role == role) else { return best };
        let site = &plan.sites[at];
        let must_be_long =
            keeps_sizes && site.is_text() && plan.is_single(site) && plan.sizes.contains_key(role);
        for strategy in plan.candidates(at, self.examples) {
            if best.run.faults == Faults::NONE || self.work.get() >= end {
                break;
            }
            if strategy == *plan.strategy(site) || must_be_long && !strategy.rule.keeps_length() {
                continue;
            }
            if let Some(attempt) = self.attempt(plan.with(site, strategy))
                && attempt.run.faults < best.run.faults
            {
                best = attempt;
            }
        }
        best
    }

    /// All sizes rise together, so that `N * M <= 10^6` gives a square, and then each on its own.
    fn grown(&self, plan: Plan, most: i64) -> Plan {
        let roles = plan.sizes.keys().cloned().collect_vec();
        let wanted = self.raised(&plan, &roles, most);
        if wanted.sizes == plan.sizes {
            return plan;
        }
        if let Some(whole) = self.repaired(wanted.clone(), true) {
            return whole;
        }
        if plan.sizes.values().any(|size| size % 2 == 1)
            && let Some(odd) = self.repaired(with_odd_sizes(wanted), true)
        {
            return odd;
        }
        let mut plan = self.raised_as_far_as_legal(plan, &roles, most);
        if roles.len() > 1 && most > STAGES[1] {
            for role in roles {
                plan = self.raised_as_far_as_legal(plan, &[role], most);
            }
        }
        plan
    }

    /// The validator clamps a number to its range, so a wish may be beyond that.
    fn raised(&self, plan: &Plan, roles: &[String], most: i64) -> Plan {
        let mut raised = plan.clone();
        for site in plan.sites.iter().filter(|site| roles.contains(&site.role)) {
            let is_invented = self.examples.has_invented_range(site);
            let most = if is_invented { most.min(MOST_IF_INVENTED) } else { most };
            raised.sizes.entry(site.role.clone()).and_modify(|size| *size = most.max(*size));
        }
        raised
    }

    /// Limits are round numbers, so a binary search among those meets most of them exactly.
    fn raised_as_far_as_legal(&self, mut plan: Plan, roles: &[String], most: i64) -> Plan {
        let least = roles.iter().map(|role| plan.sizes[role]).min().unwrap_or(0);
        let highest = plan
            .sites
            .iter()
            .filter(|site| roles.contains(&site.role))
            .map(|site| limit_of(site).unwrap_or(most))
            .max();
        let top = if roles.len() == 1 { highest.unwrap_or(most).min(most) } else { most };
        let round = (0..7)
            .cartesian_product([10, 15, 20, 30, 50])
            .map(|(power, tenths)| 10_i64.pow(power) * tenths / 10);
        let mut sizes = &round
            .filter(|&size| size < top)
            .chain([top])
            .filter(|&size| size > least)
            .dedup()
            .collect_vec()[..];
        let end = self.work.get() + 3 * WORK;
        while !sizes.is_empty() && self.work.get() < end {
            // Large attempts cost the most, so the first is a low one.
            let middle = sizes.len() / 3;
            match self.legal(self.raised(&plan, roles, sizes[middle])) {
                Some(larger) => (plan, sizes) = (larger, &sizes[middle + 1..]),
                None => sizes = &sizes[..middle],
            }
        }
        plan
    }
}

/// A limit is mostly even, also where a size has to be odd.
fn with_odd_sizes(mut plan: Plan) -> Plan {
    for site in &plan.sites {
        if let Some(size) = plan.sizes.get_mut(&site.role) {
            *size = ((*size).min(limit_of(site).unwrap_or(i64::MAX)) - 1) | 1;
        }
    }
    plan
}

fn text_length(site: &Site) -> usize {
    if site.is_text() { site.largest.max(0) as usize } else { 0 }
}

/// The end of a number's range, or the most letters that a text's pattern allows.
pub fn limit_of(site: &Site) -> Option<i64> {
    if site.is_text() {
        texts::pattern(site).lengths().high.try_into().ok().filter(|&most| most < 1 << 30)
    } else {
        Some(site.high)
    }
}
