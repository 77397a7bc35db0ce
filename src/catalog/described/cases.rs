//! The cases of a problem file: its tests, its format's and its generator's.

use std::sync::atomic::Ordering::Relaxed;

use super::Described;
use super::reading::line_of;
use crate::catalog::helpers::Generator;
use crate::format::InputError;
use crate::message::msg;
use crate::problem::case::{Lazy, Named};
use crate::problem::rng::{Purpose, Rng};
use crate::problem::{CannotJudge, Case, Cases, Scale};

/// How many inputs a generator is asked for, beside a layout and without one. Each takes a process.
const SUPPLIED: [usize; 2] = [100, 500];
/// Random cases that come before the extremes, since a small failure is quicker to shrink.
const EARLY: usize = 300;
/// How many in 1,000 random cases may have each number of values.
const SIZES: [(u32, u32); 5] = [(550, 16), (340, 60), (85, 400), (22, 3000), (3, 20_000)];

impl Described {
    pub(super) fn aimed_cases(&self, seed: u64) -> Cases<'_> {
        let supplied = |generator, index| -> Named<Lazy> {
            let seed = Rng::new(seed, Purpose::Experiment, index).roll(1..=999_999_999);
            ("generator", Box::new(move || self.supplied(generator, seed)))
        };
        let heavy = |(index, name)| -> Named<Lazy> {
            (name, Box::new(move || Ok(self.format.extreme(seed, index))))
        };
        let count = SUPPLIED[usize::from(!self.has_layout)];
        let supplied =
            self.generator.iter().flat_map(|it| (0..count).map(move |index| supplied(it, index)));
        let mut cases = Cases {
            samples: self.tests.iter().map(|test| test.case.clone()).collect(),
            supplied: supplied.collect(),
            may_be_slow: true,
            are_all: !self.has_layout,
            ..Cases::default()
        };
        if self.has_layout {
            let early =
                |index| self.random_case(&mut Rng::new(seed, Purpose::Confirm, index), Scale::Any);
            cases.small =
                self.format.small_cases(seed).into_iter().map(|case| ("small", case)).collect();
            cases.sweep = (0..EARLY).filter_map(early).chain(self.format.sweep(seed)).collect();
            cases.sweep.sort_by_key(Case::items);
            cases.heavy = self.format.extreme_names().into_iter().enumerate().map(heavy).collect();
        }
        cases
    }

    pub(super) fn random_case(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let sizes = SIZES.map(|(weight, values)| (weight, values..=values));
        let most = rng.roll_weighted(if scale == Scale::Small { &sizes[..2] } else { &sizes });
        self.has_layout.then(|| self.format.random(rng, most.into()))?
    }

    fn supplied(&self, generator: &Generator, seed: u32) -> Result<Option<Case>, CannotJudge> {
        let text = generator.input(seed)?;
        match self.format.read(&text) {
            Ok(case) => Ok(Some(case)),
            Err(InputError { limit: Some(_), .. }) => {
                self.unusable.fetch_add(1, Relaxed);
                Ok(None)
            }
            Err(InputError { span, cause, .. }) => {
                let line = line_of(&text, span.start);
                let why =
                    msg!("problem-generator-unreadable", seed = seed, line = line, cause = cause);
                Err(generator.0.failed(why))
            }
        }
    }
}
