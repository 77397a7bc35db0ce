//! An exercise's cases: its format's, and those of its own generator.

use itertools::Itertools;

use super::parts::Parts;
use super::statement::{Maker, Source};
use crate::paste::{ReadError, Reading, Strictness, read_each};
use crate::problem::{
    Axes, Axis, Blend, Candidates, Case, Cases, Inputs, Literals, Purpose, Reach, Rng, Scale,
    Shapes,
};

/// How many in 1,000 random cases may have each number of values.
const SIZES: [(u32, u32); 4] = [(550, 16), (350, 60), (85, 400), (15, 3000)];
/// A generator's items are rows, which have several values.
const VALUES_IN_AN_ITEM: usize = 3;
const SMALL_AIMED_CASES: usize = 150;
const LARGE_AIMED_SIZES: [usize; 6] = [3000, 3000, 30_000, 30_000, 30_000, 1_000_000];
const FEW_CASES: usize = 60;
const FEW_RANDOM_CASES: usize = 150;
/// These extremes reach the limits. The others show their shape as well with fewer values.
const WHOLE_EXTREMES: [&str; 2] = ["all-highest", "largest"];
const VALUES_FOR_A_SHAPE: u64 = 100_100;
/// How often a random case is made again, while it breaks the promise.
const TRIES: usize = 30;

impl Inputs for Parts {
    fn read(&self, bytes: &[u8], _: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        read_each(bytes, |text| self.read_one(text))
    }

    fn cases(&self, seed: u64) -> Cases<'_> {
        let statement = self.statement;
        let samples = statement.samples.iter().map(|sample| sample.input);
        let samples = samples.chain(statement.traps.iter().map(|trap| trap.input));
        let samples = samples.map(|text| self.read_one(text).expect("a sample is legal")).collect();
        let mut cases = Cases { samples, may_be_slow: true, ..Cases::default() };
        match statement.source {
            Source::Format => self.add_formats(&mut cases, seed),
            Source::Few => {
                self.add_formats(&mut cases, seed);
                cases.small.truncate(FEW_CASES);
                cases.sweep.truncate(FEW_CASES);
                let random = (0..FEW_RANDOM_CASES).filter_map(|at| self.random(seed, at).ok()?);
                cases.sweep.extend(random);
                cases.sweep.sort_by_key(|case| case.size_rank());
                cases.are_all = true;
            }
            Source::Mixed(make) => {
                self.add_formats(&mut cases, seed);
                self.add_aimed(&mut cases, seed, make);
            }
            Source::Aimed(make) => self.add_aimed(&mut cases, seed, make),
        }
        cases
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let sizes = SIZES.map(|(weight, values)| (weight, values..=values));
        let most = rng.roll_weighted(if scale == Scale::Small { &sizes[..2] } else { &sizes });
        let make = match self.statement.source {
            Source::Aimed(make) => Some(make),
            Source::Mixed(make) if rng.chance(50) => Some(make),
            _ => None,
        };
        (0..TRIES).find_map(|_| match make {
            Some(make) => {
                let size = rng.roll(1..=most) as usize;
                self.aimed(make, rng, size.div_ceil(VALUES_IN_AN_ITEM))
            }
            None => self.case(self.gentle.random(rng, most.into())?),
        })
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        let input = Self::input(case);
        let format = if self.gentle.allows(input) { &self.gentle } else { &self.official };
        let Candidates { count, get } = format.smaller(input);
        Candidates { count, get: Box::new(move |place| self.case(get(place)?)) }
    }

    fn cases_naming(&self, seed: u64, literals: Literals) -> Vec<Case> {
        if matches!(self.statement.source, Source::Aimed(_)) {
            return Vec::new();
        }
        self.kept(self.gentle.cases_naming(seed, &literals)).collect()
    }
}

impl Parts {
    fn kept(&self, inputs: Vec<Case>) -> impl Iterator<Item = Case> {
        inputs.into_iter().filter_map(|input| self.case(input))
    }

    fn add_formats<'a>(&'a self, cases: &mut Cases<'a>, seed: u64) {
        let format = &self.gentle;
        cases.small = self.kept(format.small_cases(seed)).map(|case| ("small", case)).collect();
        cases.sweep = self.kept(format.sweep(seed)).collect();
        for (index, name) in format.extreme_names().into_iter().enumerate() {
            let make = move || {
                let input = if WHOLE_EXTREMES.contains(&name) {
                    format.extreme(seed, index)
                } else {
                    format.extreme_within(seed, index, VALUES_FOR_A_SHAPE)
                };
                Ok(input.and_then(|input| self.case(input)))
            };
            cases.heavy.push((name, Box::new(make)));
        }
        cases.shapes = Some(Box::new(Promised { parts: self, shapes: format.shapes(seed) }));
    }

    fn add_aimed<'a>(&'a self, cases: &mut Cases<'a>, seed: u64, make: Maker) {
        let made = move |index: usize, size: usize| {
            let rng = &mut Rng::new(seed, Purpose::Shrink, index);
            (0..3).find_map(|_| self.aimed(make, rng, size))
        };
        let small = (0..SMALL_AIMED_CASES).filter_map(|index| made(index, 1 + index % 8));
        cases.small.extend(small.unique().map(|case| ("aimed", case)));
        cases.small.sort_by_key(|(_, case)| case.size_rank());
        for (index, size) in (SMALL_AIMED_CASES..).zip(LARGE_AIMED_SIZES) {
            cases.heavy.push(("aimed", Box::new(move || Ok(made(index, size)))));
        }
    }

    pub(super) fn aimed(&self, make: Maker, rng: &mut Rng, size: usize) -> Option<Case> {
        self.case(self.gentle.read(&make(rng, size).iter().join(", ")).ok()?)
    }
}

/// The format's shapes, as far as they keep the promise.
struct Promised<'a> {
    parts: &'a Parts,
    shapes: Box<dyn Shapes + 'a>,
}

impl Shapes for Promised<'_> {
    fn names(&self) -> Vec<&'static str> {
        self.shapes.names()
    }

    fn make(&self, blend: Blend, reach: Reach) -> Option<Case> {
        self.parts.case(self.shapes.make(blend, reach)?)
    }

    fn axes(&self, blend: Blend) -> Axes {
        self.shapes.axes(blend)
    }

    fn axes_in(&self, case: &Case) -> Vec<Axis> {
        self.shapes.axes_in(Parts::input(case))
    }
}
