//! The problem that a problem.toml describes: cases from its format, answers from its reference.

mod cases;
pub mod reading;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::helpers::{Checker, Generator, Validator};
use super::reference::{Reference, quoted};
use crate::engine::execution::Limits;
use crate::exec::program::tool::how_it_ended;
use crate::format::Format;
use crate::message::{Message, grouped, msg};
use crate::paste::{ReadError, Reading, Strictness};
use crate::problem::difference::Difference;
use crate::problem::feature::Feature;
use crate::problem::function::Function;
use crate::problem::rng::{Purpose, Rng};
use crate::problem::shrink::Candidates;
use crate::problem::{Answer, CannotJudge, Case, Cases, Expected, Problem, Scale};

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
        self.read_all(bytes)
    }

    fn cases(&self, seed: u64) -> Cases<'_> {
        self.aimed_cases(seed)
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        self.random_case(rng, scale)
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

fn is_blank(answer: &Answer) -> bool {
    matches!(answer, Answer::Printed(text) if text.trim().is_empty())
}
