//! Inputs that a problem.toml describes: banrye makes them, and a generator may add some.

use std::path::PathBuf;
use std::sync::Arc;

use super::prepare::{Prepared, Request};
use super::{Folder, FolderInputs};
use crate::catalog::supply::Maker;
use crate::encoding::decode;
use crate::engine::Untested;
use crate::format::{Format, InputError, SizeOutOfReach};
use crate::message::{Message, msg};
use crate::paste::{ReadError, Reading, Strictness, read_each};
use crate::problem::{Candidates, CannotJudge, Case, Cases, Inputs, Literals, Purpose, Rng, Scale};

/// How many inputs the generators are asked for. Each takes a process.
const SUPPLIED: usize = 100;
/// Random cases that come before the extremes, since a small failure is quicker to shrink.
const EARLY: usize = 300;
/// How many in 1,000 random cases may have each number of values.
const SIZES: [(u32, u32); 5] = [(550, 16), (340, 60), (85, 400), (22, 3000), (3, 20_000)];

pub struct DescribedInputs {
    pub folder: Arc<Folder>,
    pub layout: Layout,
}

/// What a problem.toml says of the input.
pub struct Layout {
    pub format: Format,
    pub path: PathBuf,
    pub text: String,
    /// The lines that are still marked as guesses.
    pub guesses: Vec<usize>,
}

pub fn line_of(text: &str, byte: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..byte]).count()
}

pub fn untested_size(SizeOutOfReach { name, tried, limit }: SizeOutOfReach) -> Untested {
    Untested::large(msg!("untested-size", name, tried, limit))
}

impl DescribedInputs {
    /// With no reference to fail on an illegal input too, the limits must be more than guesses.
    fn can_make_cases(&self) -> bool {
        if self.lacks_reference() {
            self.layout.guesses.is_empty() && self.folder.can_validate()
        } else {
            self.folder.can_make_cases()
        }
    }

    fn lacks_reference(&self) -> bool {
        self.folder.references.0.is_empty()
    }

    fn generated(&self, maker: &Maker, seed: Option<u32>) -> Result<Option<Case>, CannotJudge> {
        let Some(text) = self.folder.supply.input(maker, seed)? else { return Ok(None) };
        match self.layout.format.read(&text) {
            Ok(case) => Ok(Some(case)),
            Err(InputError { limit: Some(_), .. }) => {
                self.folder.supply.count_skipped();
                Ok(None)
            }
            Err(InputError { span, cause, .. }) => {
                let seed = seed.map_or("-".into(), |seed| seed.to_string());
                let line = line_of(&text, span.start);
                let why = msg!("problem-generator-unreadable", seed, line, cause);
                Err(maker.generator.tool.failed(why))
            }
        }
    }

    /// With the line of the limit that the input breaks.
    fn explain(&self, error: InputError, text: &str) -> ReadError {
        let file = &self.layout.path;
        let line = error.limit.map(|limit| line_of(&self.layout.text, limit.start));
        let place = line.map(|line| msg!("problem-hint-limit", file, line));
        ReadError::at(text, error.span, error.cause, place.or(error.hint))
    }
}

impl Inputs for DescribedInputs {
    fn read(&self, bytes: &[u8], _: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        read_each(bytes, |text| {
            let case = self.layout.format.read(text);
            self.folder.supply.unless_refused(case.map_err(|error| self.explain(error, text))?)
        })
    }

    fn cases(&self, seed: u64) -> Cases<'_> {
        let (format, supply) = (&self.layout.format, &self.folder.supply);
        let mut cases = self.folder.tests_as_cases();
        if !self.can_make_cases() {
            return Cases { are_all: true, ..cases };
        }
        cases.small = format.small_cases(seed).into_iter().map(|case| ("small", case)).collect();
        let early = |index| self.generate(&mut Rng::new(seed, Purpose::Confirm, index), Scale::Any);
        cases.sweep = (0..EARLY).filter_map(early).chain(format.sweep(seed)).collect();
        cases.sweep.sort_by_key(Case::items);
        for (maker, seed) in (0..SUPPLIED).filter_map(|number| supply.turn(seed, number)) {
            cases.supplied.push(("generator", Box::new(move || self.generated(maker, Some(seed)))));
        }
        for (index, name) in format.extreme_names().into_iter().enumerate() {
            cases.heavy.push((name, Box::new(move || Ok(format.extreme(seed, index)))));
        }
        cases.shapes = Some(format.shapes(seed));
        for single in &supply.singles {
            cases.heavy.push(("singlegen", Box::new(|| self.generated(single, None))));
        }
        cases
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let sizes = SIZES.map(|(weight, values)| (weight, values..=values));
        let most = rng.roll_weighted(if scale == Scale::Small { &sizes[..2] } else { &sizes });
        self.layout.format.random(rng, most.into())
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        if self.can_make_cases() { self.layout.format.smaller(case) } else { Candidates::none() }
    }

    fn cases_naming(&self, seed: u64, mut literals: Literals) -> Vec<Case> {
        if !self.can_make_cases() {
            return Vec::new();
        }
        for reference in &self.folder.references.0 {
            literals.add(&decode(&reference.tool.file.source.bytes));
        }
        self.layout.format.cases_naming(seed, &literals)
    }

    fn admits(&self, case: &Case) -> Result<bool, CannotJudge> {
        let Some(validator) = &self.folder.supply.validator else { return Ok(true) };
        let admits = validator.admits(&case.to_string());
        // An answer shows that its input is legal, where the validator cannot run.
        if validator.tool.obstacle().is_some() && self.folder.answer_file(case).is_some() {
            return Ok(true);
        }
        admits
    }
}

impl FolderInputs for DescribedInputs {
    fn prepare(&self, request: &Request) {
        let add_tests = |prepared: &mut Prepared| prepared.tests.clone_from(&self.folder.tests);
        self.folder.prepare(request, add_tests);
    }

    fn warnings(&self, _: bool) -> Vec<Message> {
        let mut warnings = Vec::new();
        if !self.layout.guesses.is_empty() && !self.lacks_reference() {
            let lines: Vec<_> = self.layout.guesses.iter().map(usize::to_string).collect();
            let file = &self.layout.path;
            warnings.push(msg!("problem-guesses", file, lines = lines.join(", ")));
        }
        warnings.extend(self.folder.supply.skipped_inputs(0));
        warnings
    }

    fn untested(&self, _: usize) -> Vec<Untested> {
        let mut all = Vec::new();
        if self.lacks_reference() {
            all.push(Untested::answers(msg!("untested-no-reference")));
            if !self.layout.guesses.is_empty() {
                all.push(Untested::others(msg!("untested-guesses", file = &self.layout.path)));
                return all;
            }
        }
        if !self.can_make_cases() {
            return vec![Untested::others(msg!("folder-tests-only"))];
        }
        all.extend(self.layout.format.sizes_out_of_reach().into_iter().map(untested_size));
        all
    }
}
