//! Gives a plan a shape, as far as the validator allows.

use itertools::Itertools;

use super::plan::{Plan, Rule, Strategy};
use super::run::Site;
use super::search::{Attempt, SMALL, Search};
use super::texts;
use crate::format::generate::{Order, Style, Wish};

/// A small input in which as many sites as can follow the wish. None if the wish is for something
/// that this problem lacks.
pub fn wished(search: &Search, whole: &Plan, wish: Wish) -> Option<Attempt> {
    if !applies(whole, wish) {
        return None;
    }
    let mut plan = Plan { wish, ..whole.clone() };
    plan.sizes.values_mut().for_each(|size| *size = SMALL.min(*size));
    plan.unwished = plan.sites.iter().map(|site| site.role.clone()).collect();
    let mut best = search.attempt(plan)?;
    if !best.run.is_legal() {
        // Its strategies hold at large sizes only, so only a large input can tell.
        best.plan.unwished.clear();
        return Some(best);
    }
    for (at, site) in whole.sites.iter().enumerate() {
        let mut wished = best.plan.clone();
        wished.unwished.remove(&site.role);
        let under = |rule| wished.with(site, Strategy { rule, link: None });
        let mut ways = Vec::new();
        if let Some(shape) = wish.shape
            && may_be_edges(whole, at)
        {
            ways.push(under(Rule::Edges(shape)));
        }
        ways.push(wished.clone());
        if *whole.strategy(site) == Strategy::default() && !whole.is_single(site) {
            ways.push(under(Rule::Distinct));
        }
        if let Some(legal) = ways
            .into_iter()
            .filter_map(|way| search.attempt(way))
            .find(|attempt| attempt.run.is_legal())
        {
            best = legal;
        }
    }
    Some(best)
}

fn applies(plan: &Plan, wish: Wish) -> bool {
    let mut texts =
        plan.sites.iter().filter(|site| site.is_text() && plan.strategy(site).rule.keeps_length());
    let is_grid = |site: &Site| {
        site.calls > site.width && site.width > 2 && site.high.abs_diff(site.low) < 20
    };
    match wish.style.map(|style| style.order) {
        Some(Order::Winding { .. }) => {
            plan.sites.iter().any(|site| site.is_number() && is_grid(site))
                || texts.any(|site| {
                    site.calls > 2 && site.largest > 2 && texts::pattern(site).alphabet.len() < 10
                })
        }
        Some(Order::Nested) => texts.any(|site| Style::can_nest(&texts::pattern(site).alphabet)),
        _ => true,
    }
}

/// Whether the site and its partner range over one of the sizes.
fn may_be_edges(plan: &Plan, at: usize) -> bool {
    let site = &plan.sites[at];
    matches!(plan.strategy(site).rule, Rule::Free | Rule::DistinctPairs)
        && plan.partner(at).is_some_and(|partner| plan.sites[partner].high == site.high)
        && [site.high, site.high.saturating_add(1)]
            .iter()
            .any(|high| plan.sizes.values().contains(high))
}
