//! One strategy for each site, and the strategies that are worth trying.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::examples::{Example, Examples, Link};
use super::run::{Kind, Site};
use crate::format::generate::{Order, Shape, Wish};

/// What a site's values must be like for the validator. Within that, they follow the wish.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    #[default]
    Free,
    /// No further from zero than this.
    Capped(i64),
    /// Between the least and the most that the example has.
    WithinExample,
    Distinct,
    Sorted(Order),
    /// Sorted, and distinct.
    Strictly(Order),
    /// The example's own values.
    Example,
    /// The example's rare values as often as it has them, among its common ones.
    Counted,
    /// The same, inside a border of the example's first value.
    Framed,
    /// An example's words, with each letter and digit replaced by another, and none twice.
    Respelt,
    /// Drawn from the values of the site with this role.
    Among(String),
    /// A square that is its own mirror, with the example's first value on its diagonal.
    Symmetric,
    /// Each vertex names its parent.
    Parents,
    Balanced,
    /// For a site and the next: the edges of a graph that is connected and simple.
    Edges(Shape),
    /// For a site and the next: the first is at most the second, less this much.
    Ordered(i64),
    /// The same for a site and the one after next, as in `x1 y1 x2 y2`.
    Corners(i64),
    /// For a site and the next: no pair twice.
    DistinctPairs,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    pub rule: Rule,
    /// Gives a single number, the sum of repeated ones, or a text's length.
    pub link: Option<Link>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    /// As the last run had them. A tape is made for these, and again if they turn out otherwise.
    pub sites: Vec<Site>,
    /// All of these are by role.
    pub strategies: BTreeMap<String, Strategy>,
    /// The numbers and the lengths that say how large the input is.
    pub sizes: BTreeMap<String, i64>,
    /// The values of the row that ends the input.
    pub sentinel: BTreeMap<String, String>,
    /// The site that counts the tests.
    pub tests_role: Option<String>,
    pub tests: usize,
    pub wish: Wish,
    /// The sites that cannot follow the wish, and stay random.
    pub unwished: BTreeSet<String>,
    /// No number that is not a size is further from zero.
    pub most_value: i64,
    /// Whether rows that fail a check are drawn again, however many they are.
    pub redraws: bool,
}

impl Rule {
    pub fn is_for_pairs(&self) -> bool {
        matches!(self, Self::Edges(_) | Self::Ordered(_) | Self::Corners(_) | Self::DistinctPairs)
    }

    /// Whether a text has the length that the plan gives it.
    pub fn keeps_length(&self) -> bool {
        !matches!(self, Self::Example | Self::Respelt | Self::Among(_))
    }
}

impl Plan {
    pub fn strategy(&self, site: &Site) -> &Strategy {
        const FREE: &Strategy = &Strategy { rule: Rule::Free, link: None };
        self.strategies.get(&site.role).unwrap_or(FREE)
    }

    pub fn with(&self, site: &Site, strategy: Strategy) -> Self {
        let mut plan = self.clone();
        plan.strategies.insert(site.role.clone(), strategy);
        plan
    }

    /// Whether a test has it once.
    pub fn is_single(&self, site: &Site) -> bool {
        site.calls <= 1 + usize::from(self.sentinel.contains_key(&site.role))
    }

    /// The place of the site that makes pairs with this one. `readInts(2, ..)` makes its own.
    pub fn partner(&self, at: usize) -> Option<usize> {
        let site = &self.sites[at];
        if site.kind != Kind::Whole || site.calls < 2 {
            return None;
        }
        let follows = |next: &Site| {
            next.before == Some(at) && next.kind == Kind::Whole && next.calls == site.calls
        };
        if site.width == 2 { Some(at) } else { self.sites.iter().position(follows) }
    }

    pub fn partner_under(&self, rule: &Rule, at: usize) -> Option<usize> {
        let next = self.partner(at).filter(|_| rule.is_for_pairs())?;
        if matches!(rule, Rule::Corners(_)) { self.partner(next) } else { Some(next) }
    }

    /// What to try for the site at this place, the least restrictive first.
    pub fn candidates(&self, at: usize, examples: &Examples) -> Vec<Strategy> {
        let (site, earlier) = (&self.sites[at], &self.sites[..at]);
        let unlinked =
            |rules: Vec<Rule>| rules.into_iter().map(|rule| Strategy { rule, link: None });
        let linked = |link| Strategy { rule: Rule::Free, link: Some(link) };
        if site.kind == Kind::End || self.tests_role.as_ref() == Some(&site.role) {
            return Vec::new();
        }
        if site.is_text() {
            let length = |example: &Example| Some(example.words(&site.role).first()?.len() as i64);
            let links = examples.links(earlier, length).into_iter().take(3).map(Some).chain([None]);
            let all = links.cartesian_product(self.text_rules(at));
            let all = all.filter(|(link, rule)| link.is_none() || rule.keeps_length());
            return all.map(|(link, rule)| Strategy { rule, link }).collect();
        }
        if !self.is_single(site) {
            let sums = examples.links(earlier, |example| {
                example.numbers(&site.role).try_fold(0, i64::checked_add)
            });
            return unlinked(self.column_rules(at)).chain(sums.into_iter().map(linked)).collect();
        }
        let own = examples.links(earlier, |example| example.numbers(&site.role).next());
        let singles =
            earlier.iter().rev().filter(|other| other.is_number() && self.is_single(other));
        let below = singles.take(3).cartesian_product([0, -1]);
        let below = below.map(|(other, plus)| Link { role: other.role.clone(), times: 1, plus });
        let mut all = vec![Strategy::default()];
        all.extend(own.into_iter().chain(below).map(linked));
        if !self.sizes.contains_key(&site.role) {
            all.extend(unlinked(caps(site).chain([Rule::WithinExample, Rule::Example]).collect()));
        }
        all
    }

    fn column_rules(&self, at: usize) -> Vec<Rule> {
        let site = &self.sites[at];
        let mut rules = vec![Rule::Free];
        let pairs = [
            Rule::Ordered(0),
            Rule::Ordered(1),
            Rule::Corners(0),
            Rule::Corners(1),
            Rule::DistinctPairs,
            Rule::Edges(Shape::Deep),
        ];
        rules.extend(pairs.into_iter().filter(|rule| self.partner_under(rule, at).is_some()));
        // Where there is room, it is the likeliest to be missed at small sizes.
        rules.insert(
            if site.high.abs_diff(site.low) > 1000 * site.calls as u64 { 1 } else { rules.len() },
            Rule::Distinct,
        );
        let orders = [Order::Ascending, Order::Descending];
        rules.extend(
            orders.into_iter().flat_map(|order| [Rule::Sorted(order), Rule::Strictly(order)]),
        );
        if site.width > 2 && site.width * site.width == site.calls {
            rules.push(Rule::Symmetric);
        }
        rules.extend(self.earlier_columns(at));
        rules.extend(caps(site));
        rules.extend([
            Rule::Parents,
            Rule::WithinExample,
            Rule::Counted,
            Rule::Framed,
            Rule::Example,
        ]);
        rules
    }

    fn text_rules(&self, at: usize) -> Vec<Rule> {
        let mut rules = vec![Rule::Free, Rule::WithinExample, Rule::Balanced, Rule::Counted];
        if !self.is_single(&self.sites[at]) {
            rules.splice(1..1, [Rule::Distinct, Rule::Strictly(Order::Ascending)]);
            rules.extend([Rule::Framed, Rule::Symmetric]);
        }
        rules.extend(self.earlier_columns(at));
        rules.extend([Rule::Respelt, Rule::Example]);
        rules
    }

    fn earlier_columns(&self, at: usize) -> impl Iterator<Item = Rule> {
        let is_text = self.sites[at].is_text();
        let earlier = self.sites[..at].iter().rev();
        let alike =
            earlier.filter(move |other| other.is_text() == is_text && !self.is_single(other));
        alike.take(3).map(|other| Rule::Among(other.role.clone()))
    }
}

fn caps(site: &Site) -> impl Iterator<Item = Rule> {
    let caps = [1_000_000_000, 1_000_000, 1000, 30, 5, 1, 0];
    caps.into_iter().filter(|&cap| cap < site.high && cap >= site.low).map(Rule::Capped)
}
