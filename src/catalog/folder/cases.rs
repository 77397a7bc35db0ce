//! The cases of a problem on disk: its tests, its layout's and its generators'.

use std::sync::atomic::Ordering::Relaxed;

use super::reading::line_of;
use super::{Folder, Layout};
use crate::catalog::supply::{Made, Maker};
use crate::format::InputError;
use crate::format::plain::Text;
use crate::message::msg;
use crate::problem::case::{Lazy, Named};
use crate::problem::rng::{Purpose, Rng};
use crate::problem::{CannotJudge, Case, Cases, Scale};

/// How many inputs the generators are asked for beside a layout. Each takes a process.
const SUPPLIED: usize = 100;
/// Random cases that come before the extremes, since a small failure is quicker to shrink.
const EARLY: usize = 300;
/// How many in 1,000 random cases may have each number of values.
const SIZES: [(u32, u32); 5] = [(550, 16), (340, 60), (85, 400), (22, 3000), (3, 20_000)];
/// So many of the largest generated cases are run even when the search has to hurry.
const LARGEST: usize = 6;
/// Generators that give nothing legal in so many runs never will.
const MOST_MISSES: usize = 200;

impl Folder {
    pub(super) fn all_cases(&self, seed: u64) -> Cases<'_> {
        let tests = self.stock().map_or(&self.tests, |stock| &stock.tests);
        let samples = tests.iter().map(|test| test.case.clone()).collect();
        let mut cases = Cases { samples, may_be_slow: true, ..Cases::default() };
        match (&self.layout, self.stock()) {
            (Some(layout), _) if self.can_make_cases() => self.add_aimed(layout, seed, &mut cases),
            (None, None) => cases.heavy = self.singles().collect(),
            (_, stock) => {
                let pool = stock.map_or(&[][..], |stock| &stock.pool);
                let heavy = LARGEST + self.supply.singles.len();
                let (light, heavy) = pool.split_at(pool.len().saturating_sub(heavy));
                let lazy = |case: &'_ Case| -> Named<Lazy> {
                    let case = case.clone();
                    ("generator", Box::new(move || Ok(Some(case.clone()))))
                };
                (cases.sweep, cases.heavy) = (light.to_vec(), heavy.iter().map(lazy).collect());
                cases.rivals = pool.to_vec();
                cases.are_all = stock.is_none_or(|stock| !stock.is_cut_short);
            }
        }
        if let Some(why) = self.stock().and_then(|stock| stock.setback.as_ref()) {
            let why = match cases.samples.len() {
                0 => why.clone(),
                count => msg!("folder-tests-passed", count = count, why = why.0.clone()).into(),
            };
            cases.supplied.insert(0, ("generator", Box::new(move || Err(why.clone()))));
        }
        cases
    }

    fn add_aimed<'a>(
        &'a self,
        Layout { format, .. }: &'a Layout,
        seed: u64,
        cases: &mut Cases<'a>,
    ) {
        let turns = (0..SUPPLIED).filter_map(|number| self.supply.turn(seed, number));
        let supplied = |(maker, seed)| -> Named<Lazy> {
            ("generator", Box::new(move || self.generated(maker, Some(seed))))
        };
        let heavy = |(index, name)| -> Named<Lazy> {
            (name, Box::new(move || Ok(format.extreme(seed, index))))
        };
        let early = |index| self.any_case(&mut Rng::new(seed, Purpose::Confirm, index), Scale::Any);
        cases.supplied = turns.map(supplied).collect();
        cases.small = format.small_cases(seed).into_iter().map(|case| ("small", case)).collect();
        cases.sweep = (0..EARLY).filter_map(early).chain(format.sweep(seed)).collect();
        cases.sweep.sort_by_key(Case::items);
        let extremes = format.extreme_names().into_iter().enumerate().map(heavy);
        cases.heavy = extremes.chain(self.singles()).collect();
    }

    fn singles(&self) -> impl Iterator<Item = Named<Lazy<'_>>> {
        let lazy = move |maker| -> Named<Lazy> {
            ("singlegen", Box::new(move || self.generated(maker, None)))
        };
        self.supply.singles.iter().map(lazy)
    }

    /// A random case that costs no process.
    pub(super) fn any_case(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let Some(layout) = &self.layout else {
            let pool = &self.stock()?.pool;
            let end = if scale == Scale::Small { pool.len().div_ceil(4) } else { pool.len() };
            return (end > 0).then(|| rng.pick(&pool[..end]));
        };
        let sizes = SIZES.map(|(weight, values)| (weight, values..=values));
        let most = rng.roll_weighted(if scale == Scale::Small { &sizes[..2] } else { &sizes });
        layout.format.random(rng, most.into())
    }

    pub(super) fn generated_after_the_stock(
        &self,
        seed: u64,
        index: usize,
    ) -> Result<Option<Case>, CannotJudge> {
        let number = index + self.stock().map_or(0, |stock| stock.made);
        let (maker, seed) = self.supply.turn(seed, number).ok_or(msg!("folder-no-generator"))?;
        match self.generated(maker, Some(seed))? {
            None if index >= MOST_MISSES && !self.learnt.has_generated.load(Relaxed) => {
                Err(msg!("check-no-legal-case").into())
            }
            case => Ok(case),
        }
    }

    fn generated(&self, maker: &Maker, seed: Option<u32>) -> Result<Option<Case>, CannotJudge> {
        let skipped = || {
            self.learnt.unusable.fetch_add(1, Relaxed);
            Ok(None)
        };
        let has_generated = &self.learnt.has_generated;
        let text = match self.supply.make(maker, seed)? {
            Made::Legal(text) => text,
            Made::Failed(Some(why)) if !self.goes_by_names || !has_generated.load(Relaxed) => {
                return Err(why);
            }
            Made::Illegal | Made::Failed(_) => return skipped(),
        };
        has_generated.store(true, Relaxed);
        let Some(layout) = &self.layout else { return Ok(Some(Text::case(text))) };
        match layout.format.read(&text) {
            Ok(case) => Ok(Some(case)),
            Err(InputError { limit: Some(_), .. }) => skipped(),
            Err(InputError { span, cause, .. }) => {
                let (seed, line) =
                    (seed.map_or("-".into(), |it| it.to_string()), line_of(&text, span.start));
                let why =
                    msg!("problem-generator-unreadable", seed = seed, line = line, cause = cause);
                Err(maker.generator.0.failed(why))
            }
        }
    }
}
