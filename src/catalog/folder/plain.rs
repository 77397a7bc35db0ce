//! Inputs that nothing describes: a folder's tests, and what its generators print.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::gather::{Gathered, gather};
use super::large::LargeInputs;
use super::prepare::{Prepared, Request};
use super::{Folder, FolderInputs, Test};
use crate::catalog::supply::{Made, Maker, ended};
use crate::engine::{Progress, Untested};
use crate::format::draft::tidy;
use crate::format::plain::{Structure, Text, in_bytes, read_call};
use crate::message::{Message, msg};
use crate::paste::{ReadError, Reading, Strictness, read_each};
use crate::problem::{
    Candidates, CannotJudge, Case, Cases, Function, Inputs, Lazy, Named, Rng, Scale,
};

/// So many of the largest generated inputs are run even when the search is cut.
const LARGEST: usize = 6;
/// Generators that give nothing legal in so many runs never will.
const MOST_MISSES: usize = 200;
/// A folder with an input this large was made to test speed too.
const LARGE_INPUT_BYTES: usize = 64 << 10;

pub struct PlainInputs {
    folder: Arc<Folder>,
    /// If there is one, each test holds its arguments.
    function: Option<Function>,
    pool: OnceLock<Pool>,
}

/// What the generators have printed.
struct Pool {
    /// The cases are in order of size.
    gathered: Gathered,
    structure: Structure,
    large: Option<LargeInputs>,
}

impl PlainInputs {
    pub fn new(folder: Arc<Folder>, function: Option<Function>) -> Self {
        Self { folder, function, pool: OnceLock::new() }
    }

    fn generated(&self, maker: &Maker, seed: Option<u32>) -> Result<Option<Case>, CannotJudge> {
        Ok(self.folder.supply.input(maker, seed)?.map(Text::case))
    }

    fn add_tests(&self, prepared: &mut Prepared, request: &Request) {
        let Folder { tests, supply, .. } = &*self.folder;
        let quiet = Request { progress: &|_| {}, ..*request };
        let legal = quiet.for_each(tests.iter(), |test| supply.legal(Text::of(&test.case)));
        let mut refused = Vec::new();
        for (test, legal) in tests.iter().zip(legal) {
            match legal {
                Ok(Some(text)) if text == Text::of(&test.case) => prepared.tests.push(test.clone()),
                Ok(Some(text)) => {
                    prepared.tests.push(Test { case: Text::case(text), ..test.clone() })
                }
                Ok(None) => refused.push(test),
                Err(why) => {
                    prepared.fail(why);
                    // An answer shows that its input is legal, where the validator cannot.
                    if test.answer.is_some() {
                        prepared.tests.push(test.clone());
                    }
                }
            }
        }
        prepared.tests.sort_by_key(|test| (test.answer.is_none(), test.case.size_rank()));
        if let Some(first) = refused.first()
            && let Some(why) = supply.refusal(&first.case)
        {
            prepared.warnings.push(msg!(
                "folder-illegal-tests",
                count = refused.len(),
                path = &first.path,
                why
            ));
        }
    }

    fn add_singles(&self, prepared: &mut Prepared, request: &Request) {
        let Folder { supply, references, .. } = &*self.folder;
        let singles = supply.singles.iter();
        let singles =
            singles.filter(|single| single.answer.is_some() || references.can_run()).collect_vec();
        (request.progress)(Progress::Generating { cases: singles.len() });
        let all = request.for_each(singles.iter(), |single| supply.make(single, None));
        for (single, made) in singles.into_iter().zip(all) {
            match made {
                Ok(Made::Legal(text)) => {
                    let (path, answer) = (single.name().into(), single.answer.clone());
                    prepared.singles.push(Test { path, case: Text::case(text), answer });
                }
                Ok(Made::Illegal) => {
                    prepared
                        .untested
                        .push(Untested::some(msg!("untested-generator", file = single.name())));
                }
                Ok(Made::Failed(Some(why))) | Err(why) => prepared.fail(why),
                Ok(Made::Failed(None)) => {}
            }
        }
    }

    fn fill_pool(&self, prepared: &mut Prepared, request: &Request) -> Pool {
        let supply = &self.folder.supply;
        let mut gathered = Gathered::default();
        if self.folder.can_make_cases() && !supply.generators.is_empty() {
            let wanted = request.budget.cases.saturating_sub(prepared.fixed_tests().count()).max(1);
            gathered = gather(supply, request, wanted, prepared);
        }
        let (cases, tests) = (&mut gathered.cases, prepared.tests.iter().map(|test| &test.case));
        cases.splice(..0, prepared.singles.iter().map(|single| single.case.clone()));
        cases.retain(|case| tests.clone().all(|test| test != case));
        cases.sort_by_key(|case| case.size_rank());
        let all =
            cases.iter().chain(tests).cloned().sorted_by_key(|case| case.size_rank()).collect_vec();
        let large = LargeInputs::new(&self.folder, &all, request.seed);
        Pool { structure: Structure::new(&all), gathered, large }
    }
}

impl Inputs for PlainInputs {
    fn read(&self, bytes: &[u8], _: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        let supply = &self.folder.supply;
        read_each(bytes, |text| match &self.function {
            Some(function) => read_call(function, text)
                .map_err(|error| ReadError::at(text, error.span, error.cause, error.hint)),
            None => {
                let legal = supply.legal(text).ok().flatten();
                supply.unless_refused(Text::case(legal.unwrap_or_else(|| ended(&tidy(text)))))
            }
        })
    }

    fn cases(&self, _: u64) -> Cases<'_> {
        let (mut cases, singles) = (self.folder.tests_as_cases(), &self.folder.supply.singles);
        let Some(Pool { gathered, large, .. }) = self.pool.get() else {
            for single in singles {
                cases.heavy.push(("singlegen", Box::new(|| self.generated(single, None))));
            }
            return cases;
        };
        let pool = &gathered.cases;
        let (light, heavy) = pool.split_at(pool.len().saturating_sub(LARGEST + singles.len()));
        let lazy =
            |case| -> Named<Lazy> { ("generator", Box::new(move || Ok(Some(Case::clone(case))))) };
        cases.heavy = heavy.iter().map(lazy).collect();
        Cases {
            sweep: light.to_vec(),
            pool: pool.clone(),
            shapes: large.as_ref().map(|large| Box::new(large) as _),
            are_all: !gathered.is_cut_short,
            ..cases
        }
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let pool = &self.pool.get()?.gathered.cases;
        if pool.is_empty() || !self.folder.can_make_cases() {
            return None;
        }
        let end = if scale == Scale::Small { pool.len().div_ceil(4) } else { pool.len() };
        Some(rng.pick(&pool[..end]))
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        let both = self.pool.get().zip(self.folder.supply.validator.as_ref());
        match both {
            Some((pool, validator)) if self.folder.can_make_cases() => {
                let Candidates { count, get } = pool.structure.smaller(case);
                let is_legal = |case: &Case| matches!(validator.refusal(Text::of(case)), Ok(None));
                Candidates { count, get: Box::new(move |place| get(place).filter(is_legal)) }
            }
            _ => Candidates::none(),
        }
    }

    /// The generators go on from where the pool ends.
    fn random(&self, seed: u64, index: usize) -> Result<Option<Case>, CannotJudge> {
        let supply = &self.folder.supply;
        let number = index + self.pool.get().map_or(0, |pool| pool.gathered.runs);
        let (maker, seed) = supply.turn(seed, number).ok_or(msg!("folder-no-generator"))?;
        let case = self.generated(maker, Some(seed))?;
        if case.is_none() && index >= MOST_MISSES && !supply.has_generated() {
            return Err(msg!("check-no-legal-case").into());
        }
        Ok(case)
    }

    /// Each has been validated. But a validator may let through an edit that breaks the reference.
    fn admits(&self, case: &Case) -> Result<bool, CannotJudge> {
        if !Text::is_edited(case) {
            return Ok(true);
        }
        Ok(self.folder.references.first_runnable()?.opinion(case).is_some())
    }
}

impl FolderInputs for PlainInputs {
    fn prepare(&self, request: &Request) {
        self.folder.prepare(request, |prepared| {
            self.add_tests(prepared, request);
            self.add_singles(prepared, request);
            let pool = self.pool.get_or_init(|| self.fill_pool(prepared, request));
            let reference = self.folder.references.first_runnable();
            let has_test =
                prepared.tests.iter().any(|test| test.answer.is_some() || reference.is_ok());
            if !has_test && pool.gathered.cases.is_empty() {
                prepared.fail(reference.err().unwrap_or(msg!("folder-no-inputs").into()));
            }
        });
    }

    fn warnings(&self, has_counterexample: bool) -> Vec<Message> {
        let Some(Pool { gathered, .. }) = self.pool.get() else { return Vec::new() };
        let supply = &self.folder.supply;
        let mut warnings = Vec::from_iter(supply.skipped_inputs(gathered.illegal));
        let is_whole = self.folder.prepared.get().is_some_and(|prepared| prepared.error.is_none());
        let could_shrink = !gathered.cases.is_empty() || self.folder.can_make_cases();
        if has_counterexample && is_whole && could_shrink && supply.validator.is_none() {
            warnings.push(msg!("folder-no-validator"));
        }
        warnings
    }

    fn untested(&self, largest_input_bytes: usize) -> Vec<Untested> {
        if let Some(untested) = self.pool.get().and_then(|pool| pool.large.as_ref()?.untested()) {
            return untested;
        }
        let has_generated = self.pool.get().is_some_and(|pool| pool.gathered.runs > 0);
        let has_large =
            largest_input_bytes >= LARGE_INPUT_BYTES || !self.folder.supply.singles.is_empty();
        if !has_generated && self.folder.has_input() {
            vec![Untested::others(msg!("folder-tests-only"))]
        } else if has_generated && !has_large {
            let size = in_bytes(largest_input_bytes);
            vec![Untested::maybe_large(msg!("untested-small-inputs", size))]
        } else {
            Vec::new()
        }
    }
}
