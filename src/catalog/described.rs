//! The problem that a problem.toml describes: cases from its format, answers from its reference.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::helpers::{Checker, Generator, Validator};
use super::reference::{Reference, quoted};
use crate::encoding::file_text;
use crate::engine::execution::Limits;
use crate::exec::program::tool::how_it_ended;
use crate::format::{Format, InputError, grouped};
use crate::message::{Message, msg};
use crate::paste::{self, ReadError, ReadErrorKind, Reading, Strictness};
use crate::problem::case::{Lazy, Named};
use crate::problem::difference::Difference;
use crate::problem::feature::Feature;
use crate::problem::function::Function;
use crate::problem::rng::{Purpose, Rng};
use crate::problem::shrink::Candidates;
use crate::problem::{Answer, CannotJudge, Case, Cases, Expected, Problem, Scale};

/// How many inputs a generator is asked for, beside a layout and without one. Each takes a process.
const SUPPLIED: [usize; 2] = [100, 500];
/// Random cases that come before the extremes, since a small failure is quicker to shrink.
const EARLY: usize = 300;
/// How many in 1,000 random cases may have each number of values.
const SIZES: [(u32, u32); 5] = [(550, 16), (340, 60), (85, 400), (22, 3000), (3, 20_000)];
/// A reference that prints nothing for so many cases never will.
const SILENT_CASES: usize = 60;

pub struct Described {
    pub address: String,
    pub name: String,
    pub title: Option<String>,
    /// The problem file first.
    pub paths: Vec<PathBuf>,
    pub text: String,
    pub limits: Limits,
    pub format: Format,
    /// If not, the format reads any text, and only the generator makes cases.
    pub has_layout: bool,
    pub function: Option<Function>,
    pub tolerance: f64,
    /// The lines that are still marked as guesses.
    pub guesses: Vec<usize>,
    pub tests: Vec<Test>,
    pub reference: Reference,
    pub generator: Option<Generator>,
    pub validator: Option<Validator>,
    pub checker: Option<Checker>,
    /// How many of the generator's inputs broke a limit.
    pub unusable: AtomicUsize,
    pub is_silent: OnceLock<bool>,
}

pub struct Test {
    pub case: Case,
    /// The answer file, and what it says.
    pub stated: Option<(PathBuf, Answer)>,
}

impl Described {
    pub fn warnings(&self) -> Vec<Message> {
        let lines: Vec<_> = self.guesses.iter().map(usize::to_string).collect();
        let guesses = msg!("problem-guesses", file = self.file(), lines = lines.join(", "));
        let count = self.unusable.swap(0, Relaxed);
        let all =
            [(!lines.is_empty(), guesses), (count > 0, msg!("problem-unusable", count = count))];
        all.into_iter().filter_map(|(holds, warning)| holds.then_some(warning)).collect()
    }

    fn file(&self) -> String {
        self.paths[0].display().to_string()
    }

    /// The one case in a text, read as it looks if it cannot be read as it is.
    pub fn read_one(&self, text: &str) -> Result<Case, InputError> {
        let as_it_looks = || self.format.read(&paste::as_it_looks(text.as_bytes())?).ok();
        self.format.read(text).or_else(|error| as_it_looks().ok_or(error))
    }

    /// Why the validator refuses a user's case. Its own failure shows when the case is tried.
    pub fn refusal(&self, case: &Case) -> Option<Message> {
        let validator = self.validator.as_ref()?;
        let how = how_it_ended(&validator.refusal(case).ok()??, &validator.0.limits);
        Some(msg!("problem-validator-refuses", file = &validator.0.source.name, how = how))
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

    /// A file that only defines a function runs well, and would call every solution wrong.
    fn is_silent(&self) -> bool {
        let speaks = |index| {
            let case = self.generate(&mut Rng::new(0, Purpose::Confirm, index), Scale::Any);
            let case = case.filter(|case| self.admits(case) == Ok(true));
            case.is_some_and(|case| {
                self.reference.expected(self, &case).map_or(true, |it| !is_blank(&it.answer))
            })
        };
        let is_stated_blank = |test: &Test| test.stated.as_ref().is_some_and(|it| is_blank(&it.1));
        *self.is_silent.get_or_init(|| {
            self.has_layout
                && !self.tests.iter().any(is_stated_blank)
                && !(0..SILENT_CASES).any(speaks)
        })
    }
}

impl Problem for Described {
    fn name(&self) -> &str {
        &self.name
    }

    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or(&self.name)
    }

    fn address(&self) -> &str {
        &self.address
    }

    fn function(&self) -> Option<&Function> {
        self.function.as_ref()
    }

    fn read(&self, bytes: &[u8], _: Strictness) -> Result<Vec<Reading<Case>>, ReadError> {
        let text = text_of(bytes).map_err(|why| ReadError::whole(ReadErrorKind::NotText, why))?;
        let cases = self.read_one(&text).map(|case| vec![case]).or_else(|error| {
            // `gen` puts an empty line between cases.
            let parts = text.split("\n\n").filter(|part| !part.trim().is_empty());
            let cases: Option<Vec<_>> = parts.map(|part| self.read_one(part).ok()).collect();
            cases.filter(|cases| cases.len() > 1).ok_or(error)
        });
        let cases = cases.map_err(|InputError { span, cause, limit, hint }| {
            let line = limit.map(|limit| line_of(&self.text, limit.start));
            let place =
                line.map(|line| msg!("problem-hint-limit", file = self.file(), line = line));
            ReadError::at(&text, span, cause, place.or(hint))
        })?;
        match cases.iter().find_map(|case| self.refusal(case)) {
            Some(refusal) => Err(ReadError::whole(ReadErrorKind::Invalid, refusal)),
            None => Ok(cases.into_iter().map(Reading::new).collect()),
        }
    }

    fn cases(&self, seed: u64) -> Cases<'_> {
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
                |index| self.generate(&mut Rng::new(seed, Purpose::Confirm, index), Scale::Any);
            cases.small =
                self.format.small_cases(seed).into_iter().map(|case| ("small", case)).collect();
            cases.sweep = (0..EARLY).filter_map(early).chain(self.format.sweep(seed)).collect();
            cases.sweep.sort_by_key(Case::items);
            cases.heavy = self.format.extreme_names().into_iter().enumerate().map(heavy).collect();
        }
        cases
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        let sizes = SIZES.map(|(weight, values)| (weight, values..=values));
        let most = rng.roll_weighted(if scale == Scale::Small { &sizes[..2] } else { &sizes });
        self.has_layout.then(|| self.format.random(rng, most.into()))?
    }

    fn admits(&self, case: &Case) -> Result<bool, CannotJudge> {
        self.validator.as_ref().map_or(Ok(true), |validator| Ok(validator.refusal(case)?.is_none()))
    }

    fn answer(&self, case: &Case) -> Result<Answer, CannotJudge> {
        Ok(self.expected(case)?.answer)
    }

    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        let expected = self.reference.expected(self, case)?;
        let test = self.tests.iter().find(|test| test.case == *case);
        let why = match test.and_then(|test| test.stated.as_ref()) {
            _ if is_blank(&expected.answer) && self.is_silent() => {
                let function = self.function.as_ref().map_or("", |function| &function.name);
                msg!(
                    "problem-reference-silent",
                    function = function,
                    has_function = function.len().min(1)
                )
            }
            Some((path, stated)) if !self.accepts(case, stated, &expected.answer)? => msg!(
                "problem-reference-differs",
                path = path.display().to_string(),
                stated = format!("{:.200}", stated.to_string()),
                answer = format!("{:.200}", expected.answer.to_string())
            ),
            _ => return Ok(expected),
        };
        Err(self.reference.tool.failed(why))
    }

    fn vouches_for(&self, case: &Case) -> Result<bool, CannotJudge> {
        // A checker that crashes may exit with the very code that rejects.
        if let Some(checker) = &self.checker
            && let answer = self.answer(case)?
            && let Some(run) = checker.refusal(case, &answer, &answer)?
        {
            let (how, input) = (how_it_ended(&run, &checker.tool.limits), quoted(self, case));
            return Err(checker.tool.failed(msg!(
                "problem-checker-refuses",
                how = how,
                input = input
            )));
        }
        self.reference.vouches_for(self, case)
    }

    fn accepts(&self, case: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        match &self.checker {
            Some(checker) => checker.accepts(case, expected, got),
            None => Ok(expected.matches(got, self.tolerance)),
        }
    }

    fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    fn difference(&self, expected: &Answer, got: &Answer) -> Option<Difference> {
        self.checker.is_none().then(|| Difference::between(expected, got, self.tolerance))?
    }

    fn sizes(&self, case: &Case) -> String {
        let sizes = self.format.sizes(case).into_iter().filter(|_| self.has_layout);
        sizes
            .map(|(name, size)| format!("{name} = {}", grouped(size)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        match self.has_layout {
            true => self.format.smaller(case),
            false => Candidates::new(Vec::<()>::new(), |_| None),
        }
    }

    fn features(&self, case: &Case) -> Vec<Feature<'_>> {
        self.format.features(case)
    }
}

pub fn text_of(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > paste::MAX_BYTES {
        return Err(msg!("read-too-long", most = paste::MAX_BYTES >> 20));
    }
    file_text(bytes).ok_or_else(|| msg!("read-not-text"))
}

pub fn line_of(text: &str, byte: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..byte]).count()
}

fn is_blank(answer: &Answer) -> bool {
    matches!(answer, Answer::Printed(text) if text.trim().is_empty())
}
