//! A simulation's cases: the format's own, thinned out by the work that they take.

use super::{Definition, Simulation};
use crate::problem::{Case, Cases, Lazy, Mistakes, Named, Purpose, Rng, Scale};

/// How many in 1,000 random cases may have so many values, and take so much work.
const TIERS: [(u32, u64, u64); 4] =
    [(450, 40, 300), (450, 120, 1200), (90, 600, 4000), (10, 2400, MOST_RANDOM_WORK)];
pub const MOST_RANDOM_WORK: u64 = 20_000;
/// What the extremes may take in all, and the sweep too.
const LIST_WORK: u64 = 250_000;
/// A diagnosis runs the whole suite, and has 500 runs.
const SMALL_CASES: usize = 60;
/// Among so many small cases, the smallest that shows each mistake joins the suite.
const POOL: usize = 400;

impl<T: Definition> Simulation<T> {
    /// Each with its official answer.
    pub(super) fn samples(&self) -> impl Iterator<Item = (Case, &str)> {
        T::SAMPLES.trim().split("\n\n").map(|sample| {
            let (text, answer) = sample.rsplit_once("\n= ").expect("a sample has its answer");
            (self.of_text(text).expect("a sample is legal"), answer)
        })
    }

    pub(super) fn fixed_cases(&self, seed: u64) -> Cases<'_> {
        let format = &self.format;
        let names = format.extreme_names().into_iter().enumerate();
        let extremes =
            names.filter_map(|(at, name)| Some((name, self.of_made(format.extreme(seed, at)?)?)));
        let sweep = format.sweep(seed).into_iter().filter_map(|it| Some(((), self.of_made(it)?)));
        let heavy = T::HEAVY.iter().zip(0..).map(|(&(name, make), index)| -> Named<Lazy> {
            let text = move || make(&mut Rng::new(seed, Purpose::Shrink, index));
            (name, Box::new(move || Ok(self.of_text(&text()))))
        });
        Cases {
            samples: self.samples().map(|(case, _)| case).collect(),
            small: self.small_cases(seed).into_iter().map(|case| ("small", case)).collect(),
            extreme: self.affordable(extremes.collect()),
            sweep: self.affordable(sweep.collect()).into_iter().map(|(_, case)| case).collect(),
            heavy: heavy.collect(),
            may_be_slow: true,
            ..Cases::default()
        }
    }

    fn small_cases(&self, seed: u64) -> Vec<Case> {
        let in_order = |mut cases: Vec<Case>| {
            cases.sort_by_key(|case| case.size_rank());
            cases.dedup();
            cases
        };
        let own = self.format.small_cases(seed).into_iter().filter_map(|it| self.of_made(it));
        let own = in_order(own.filter(|it| it.work() <= TIERS[1].2).collect());
        // The same for every seed, so that a test can vouch for it.
        let random = |at| self.random_case(&mut Rng::new(0, Purpose::Shrink, at), Scale::Small);
        let pool = in_order((0..POOL).map(random).collect());
        let variants = T::MISTAKES.iter().flat_map(|mistake| mistake.variants);
        let telling = variants.filter_map(|&set| pool.iter().find(|it| self.shows(it, set)));
        let thinned = own.iter().step_by(own.len().div_ceil(SMALL_CASES).max(1));
        in_order(thinned.chain(telling).cloned().collect())
    }

    /// As many as [`LIST_WORK`] allows, the lightest first.
    fn affordable<N>(&self, mut cases: Vec<(N, Case)>) -> Vec<(N, Case)> {
        cases.sort_by_key(|(_, case)| case.work());
        cases.dedup_by(|one, other| one.1 == other.1);
        let mut total = 0;
        cases.retain(|(_, case)| {
            total += case.work();
            total <= LIST_WORK
        });
        cases
    }

    pub(super) fn random_case(&self, rng: &mut Rng, scale: Scale) -> Case {
        let tiers = [0, 1, 2, 3].map(|at| (TIERS[at as usize].0, at..=at));
        let tier = rng.roll_weighted(if scale == Scale::Small { &tiers[..2] } else { &tiers });
        let (_, values, mut work) = TIERS[tier as usize];
        let aimed = T::AIMED.filter(|_| rng.chance(50));
        loop {
            let case = match aimed {
                Some(make) => self.of_text(&make(rng)),
                None => self.format.random(rng, values).and_then(|it| self.of_made(it)),
            };
            match case.filter(|it| it.work() <= work) {
                Some(case) => return case,
                None => work += work / 8,
            }
        }
    }
}
