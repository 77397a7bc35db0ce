//! Makes each site's values from its strategy.

use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::examples::Examples;
use super::plan::{Plan, Rule};
use super::run::{Kind, Read, Site, Tape};
use super::{numbers, texts};
use crate::format::generate::{Options, Pool, Style, Wish};
use crate::problem::{Purpose, Rng};

/// All that is made of a range that the statement does not give.
pub const MOST_IF_INVENTED: i64 = 1000;
/// The validator stops an input that is any longer.
const MOST_LETTERS: usize = 24 << 20;

pub struct Maker<'a> {
    pub plan: &'a Plan,
    pub examples: &'a Examples,
    pub seed: u64,
}

impl Maker<'_> {
    /// One for each of the plan's sites. None if they would be too long.
    pub fn tapes(&self) -> Option<Vec<Tape>> {
        let sites = &self.plan.sites;
        let mut tapes: Vec<Option<Tape>> = vec![None; sites.len()];
        for (at, site) in sites.iter().enumerate() {
            if tapes[at].is_some() {
                continue;
            }
            // A site's values do not change with another's strategy.
            let rng = &mut Rng::new(
                self.seed,
                Purpose::Search,
                FxBuildHasher.hash_one(&site.role) as u32 as usize,
            );
            let rule = &self.plan.strategy(site).rule;
            if let Some(partner) = self.plan.partner_under(rule, at) {
                let [first, second] = [site, &sites[partner]].map(|site| self.options(site));
                let count = if partner == at { site.calls / 2 } else { site.calls };
                let pairs = numbers::pairs(rule, [first, second], count, self.wish(site), rng);
                let tape = |values| Some(Tape::Numbers { values, clamps: true });
                if partner == at {
                    tapes[at] = tape(pairs.concat());
                } else {
                    tapes[at] = tape(pairs.iter().map(|[first, _]| *first).collect());
                    tapes[partner] = tape(pairs.iter().map(|[_, second]| *second).collect());
                }
            } else {
                tapes[at] = Some(self.tape(site, &tapes, rng)?);
            }
        }
        let tapes = sites.iter().zip(tapes.into_iter().flatten());
        Some(tapes.map(|(site, tape)| self.ended(site, tape)).collect())
    }

    /// Gives these values new ones.
    pub fn redraw(&self, tapes: &mut [Tape], reads: &[Read], round: usize) {
        let rng = &mut Rng::new(self.seed, Purpose::Experiment, round);
        let ranges = self
            .plan
            .sites
            .iter()
            .map(|site| site.is_number().then(|| self.options(site)))
            .collect_vec();
        for &Read { site, call } in reads {
            let Some(own) = self.plan.sites.get(site) else { continue };
            if self.plan.sizes.contains_key(&own.role) && own.is_number()
                || self.plan.tests_role.as_ref() == Some(&own.role)
            {
                continue;
            }
            match (&mut tapes[site], ranges[site]) {
                (Tape::Numbers { values, .. }, Some(range)) if call < values.len() => {
                    values[call] = range.get(rng.below(range.count));
                }
                (Tape::Texts(all), _) if call < all.len() => {
                    all[call] = texts::any(own, all[call].len(), rng);
                }
                _ => {}
            }
        }
    }

    fn wish(&self, site: &Site) -> Wish {
        if self.plan.unwished.contains(&site.role) { Wish::PLAIN } else { self.plan.wish }
    }

    /// The values that a number may take under its rule.
    fn options(&self, site: &Site) -> Options<'static> {
        let (mut low, mut high) = (site.low, site.high);
        let mut narrow =
            |least: i64, most: i64| (low, high) = (least.clamp(low, high), most.clamp(low, high));
        let rule = &self.plan.strategy(site).rule;
        let example = self.examples.numbers(&site.role);
        match (rule, example.iter().minmax().into_option()) {
            (&Rule::Capped(most), _) => narrow(-most, most),
            (Rule::WithinExample, Some((&least, &most))) => narrow(least, most),
            _ => {}
        }
        let mut most = self.plan.most_value;
        if self.examples.has_invented_range(site) {
            most = most.min(MOST_IF_INVENTED);
        }
        if matches!(rule, Rule::Distinct | Rule::Strictly(_) | Rule::Parents) || rule.is_for_pairs()
        {
            most = most.max(site.calls as i64 + 1);
        }
        narrow(-most, most);
        let ends_the_input = self.plan.sentinel.get(&site.role) == Some(&low.to_string());
        Options::between(if ends_the_input && low < high { low + 1 } else { low }, high)
    }

    fn tape(&self, site: &Site, earlier: &[Option<Tape>], rng: &mut Rng) -> Option<Tape> {
        let Self { plan, examples, .. } = *self;
        let tape_of = |role: &str| {
            let at = plan.sites.iter().position(|site| site.role == role)?;
            Some((&plan.sites[at], earlier[at].as_ref()?))
        };
        let strategy = plan.strategy(site);
        let linked = strategy.link.as_ref().and_then(|link| match tape_of(&link.role)? {
            (other, Tape::Numbers { values, .. }) => {
                Some(link.of(*values.first()?.clamp(&other.low, &other.high)))
            }
            _ => None,
        });
        let size = linked.or(plan.sizes.get(&site.role).copied());
        let count = if plan.sentinel.contains_key(&site.role) { plan.tests } else { site.calls };
        let style = self.wish(site).style.unwrap_or(Style::ANY).in_rows_of(site.width);

        if site.kind == Kind::End {
            let values = (0..=plan.tests).map(|test| i64::from(test == plan.tests)).collect();
            return Some(Tape::Numbers { values, clamps: true });
        }
        if let Rule::Among(role) = &strategy.rule
            && let Some((_, tape)) = tape_of(role)
        {
            return Some(match tape {
                Tape::Numbers { values, .. } => {
                    Tape::Numbers { values: among(values, count, style, rng), clamps: true }
                }
                Tape::Texts(all) => Tape::Texts(among(all, count, style, rng)),
            });
        }
        if site.is_text() {
            if size.unwrap_or(0).max(0) as u128 * count as u128 > MOST_LETTERS as u128 {
                return None;
            }
            let column = texts::Column {
                site,
                count,
                length: size,
                style,
                example: examples.words(&site.role),
            };
            return Some(Tape::Texts(column.make(&strategy.rule, rng)));
        }
        let (options, example) = (self.options(site), examples.numbers(&site.role));
        let values = match size {
            _ if plan.tests_role.as_ref() == Some(&site.role) => vec![plan.tests as i64],
            Some(size) if plan.is_single(site) => vec![size],
            Some(sum) if linked.is_some() => numbers::summing_to(sum, options, count, rng),
            _ if plan.is_single(site) && strategy.rule != Rule::Example => {
                Style { pool: self.single_pool(site), ..Style::ANY }.column(1, options, &[], rng)
            }
            _ => {
                let style = self.column_style(site, style);
                let column =
                    numbers::Column { options, count, width: site.width, style, example: &example };
                let values = column.make(&strategy.rule, self.wish(site).shape, rng);
                let is_random =
                    style == Style::ANY && matches!(strategy.rule, Rule::Free | Rule::Capped(_));
                return Some(Tape::Numbers { values, clamps: !is_random });
            }
        };
        Some(Tape::Numbers { values, clamps: true })
    }

    /// Where intervals are to be wide, the first of several numbers is low and the others are high.
    fn single_pool(&self, site: &Site) -> Pool {
        let (plan, wish) = (self.plan, self.wish(site));
        let is_value = |other: &&Site| {
            other.is_number() && plan.is_single(other) && !plan.sizes.contains_key(&other.role)
        };
        match (wish.style, &plan.sites.iter().filter(is_value).collect_vec()[..]) {
            (None, [first, _, ..]) if first.role == site.role => Pool::Lowest(1),
            (None, [_, _, ..]) => Pool::Highest(1),
            _ => wish.single,
        }
    }

    fn column_style(&self, site: &Site, style: Style) -> Style {
        let sites = &self.plan.sites;
        let is_interval = |start: usize| {
            self.plan.partner(start).is_some_and(|end| sites[end].high == sites[start].high)
        };
        let is_start =
            sites.iter().position(|other| other.role == site.role).is_some_and(is_interval);
        // A few values in a row of several choose what the row does, and all of them should occur.
        let is_choice = site.high.abs_diff(site.low) < 8
            && site.width == 1
            && site.before.is_none()
            && sites.last() != Some(site);
        match self.wish(site).style {
            _ if is_choice => Style::ANY,
            None if is_start => Style { pool: Pool::Lowest(3), ..Style::ANY },
            None => Style { pool: Pool::Highest(3), ..Style::ANY },
            Some(_) => style,
        }
    }

    fn ended(&self, site: &Site, mut tape: Tape) -> Tape {
        match (&mut tape, self.plan.sentinel.get(&site.role)) {
            (Tape::Texts(all), Some(last)) => all.push(last.clone()),
            (Tape::Numbers { values, .. }, Some(last)) => {
                values.truncate(self.plan.tests);
                values.push(last.parse().unwrap_or(0));
            }
            (_, None) => {}
        }
        tape
    }
}

/// As many as there are make a permutation of them.
fn among<T: Clone>(all: &[T], count: usize, style: Style, rng: &mut Rng) -> Vec<T> {
    let mut places = style.column(count, Options::indices(all.len()), &[], rng);
    if count <= all.len() && style == Style::ANY {
        places = (0..all.len() as i64).collect();
        rng.shuffle(&mut places);
    }
    places.iter().take(count).filter_map(|&place| all.get(place as usize).cloned()).collect()
}
