//! A problem on disk. Its cases come from its problem.toml's layout, or else from its generators
//! and tests alone; its answers come from its references and answer files.

mod cases;
mod gather;
mod notes;
pub mod reading;
pub mod stock;
mod stub;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use self::stock::Stock;
use super::jury::Jury;
use super::metadata::{Site, StatedLimits};
use super::reference::quoted;
use super::supply::Supply;
use crate::engine::execution::Limits;
use crate::format::Format;
use crate::format::plain::Text;
use crate::language::Language;
use crate::message::msg;
use crate::paste::{ReadError, Reading, Strictness};
use crate::problem::difference::Difference;
use crate::problem::feature::Feature;
use crate::problem::function::Function;
use crate::problem::rng::{Purpose, Rng};
use crate::problem::shrink::Candidates;
use crate::problem::spacing::Spacing;
use crate::problem::{Answer, CannotJudge, Case, Cases, Expected, Problem, Scale};

/// A second reference may be a brute force, so shrinking asks it only about cases this small.
const MOST_ITEMS_FOR_AN_OPINION: u64 = 200;

pub struct Folder {
    pub address: String,
    pub name: String,
    pub title: Option<String>,
    pub paths: Vec<PathBuf>,
    pub limits: StatedLimits,
    pub site: Site,
    /// Whether files have their roles by their names, and not only from a problem.toml.
    pub goes_by_names: bool,
    /// Without one, a case is a [`Text`].
    pub layout: Option<Layout>,
    pub function: Option<Function>,
    /// Whether its metadata says if several answers are right.
    pub has_metadata: bool,
    /// Several answers may be right, and nothing can tell which.
    pub lacks_checker: bool,
    pub tests: Vec<Test>,
    pub jury: Jury,
    pub supply: Supply,
    pub learnt: Learnt,
}

/// What a problem.toml says of the input.
pub struct Layout {
    pub format: Format,
    pub path: PathBuf,
    pub text: String,
    /// The lines that are still marked as guesses.
    pub guesses: Vec<usize>,
}

#[derive(Clone)]
pub struct Test {
    pub path: PathBuf,
    pub case: Case,
    /// The answer file, and what it says.
    pub stated: Option<(PathBuf, Answer)>,
}

/// What running the problem's programs has shown.
#[derive(Default)]
pub struct Learnt {
    stock: OnceLock<Stock>,
    /// How many generated inputs were skipped, beyond those that the stock counts.
    unusable: AtomicUsize,
    has_generated: AtomicBool,
    is_stub: OnceLock<bool>,
}

impl Folder {
    pub fn limits(&self, language: Option<Language>) -> Limits {
        let limits = self.limits.limits(language);
        let reference = self.jury.references.first().filter(|_| self.goes_by_names);
        let own = reference.map(|it| self.limits.limits(it.tool.file.language()).time);
        Limits { near_time: own.map(|own| own.min(limits.time) / 2), ..limits }
    }

    fn stock(&self) -> Option<&Stock> {
        self.learnt.stock.get()
    }

    fn stated(&self, case: &Case) -> Option<&(PathBuf, Answer)> {
        let stocked = self.stock().into_iter().flat_map(|it| it.tests.iter().chain(&it.singles));
        let mut tests = stocked.chain(&self.tests).filter(|test| test.case == *case);
        tests.find_map(|test| test.stated.as_ref())
    }

    /// Whether the programs that a case of banrye's own making needs can run.
    fn can_make_cases(&self) -> bool {
        let validator = self.supply.validator.as_ref();
        self.jury.chief().is_ok() && validator.is_none_or(|it| it.0.obstacle().is_none())
    }
}

impl Problem for Folder {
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
        Ok(self.read_all(bytes)?.into_iter().map(Reading::new).collect())
    }

    fn cases(&self, seed: u64) -> Cases<'_> {
        self.all_cases(seed)
    }

    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case> {
        self.can_make_cases().then(|| self.any_case(rng, scale))?
    }

    fn random(&self, seed: u64, index: usize) -> Result<Option<Case>, CannotJudge> {
        match self.layout {
            Some(_) => Ok(self.any_case(&mut Rng::new(seed, Purpose::Search, index), Scale::Any)),
            None => self.generated_after_the_stock(seed, index),
        }
    }

    fn admits(&self, case: &Case) -> Result<bool, CannotJudge> {
        match (case.downcast::<Text>(), &self.supply.validator) {
            // A text has been validated. But a validator may let through what breaks the reference.
            (Some(text), _) => Ok(!text.is_edited || self.jury.chief()?.opinion(case).is_some()),
            (None, Some(validator)) => match validator.admits(&case.to_string()) {
                Err(_) if validator.0.obstacle().is_some() && self.stated(case).is_some() => {
                    Ok(true)
                }
                admits => admits,
            },
            (None, None) => Ok(true),
        }
    }

    fn answer(&self, case: &Case) -> Result<Answer, CannotJudge> {
        Ok(self.expected(case)?.answer)
    }

    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        let (expected, stated) = match (self.jury.expected(self, case), self.stated(case)) {
            (Err(_), Some((_, stated))) if self.jury.chief().is_err() => {
                return Ok(Expected { answer: stated.clone(), cost: None });
            }
            (expected, stated) => (expected?, stated),
        };
        if let Some(why) = self.stub_sign(&expected.answer) {
            return Err(self.jury.chief()?.tool.failed(why));
        }
        let why = match stated {
            Some((path, stated))
                if !self.lacks_checker && !self.jury.accepts(case, stated, &expected.answer)? =>
            {
                self.jury.test_checker(self, case, &expected.answer)?;
                msg!(
                    "problem-reference-differs",
                    path = path.display().to_string(),
                    stated = format!("{:.200}", stated.to_string()),
                    answer = format!("{:.200}", expected.answer.to_string())
                )
            }
            _ => return Ok(expected),
        };
        Err(self.jury.chief()?.tool.failed(why))
    }

    fn vouches_for(&self, case: &Case) -> Result<bool, CannotJudge> {
        match self.jury.ask(|reference| reference.vouches_for(self, case)) {
            Ok(false) => return Ok(false),
            Err(why) if self.jury.chief().is_ok() || self.stated(case).is_none() => {
                self.jury.test_checker(self, case, &self.answer(case)?)?;
                return Err(why);
            }
            _ => {}
        }
        self.jury.agree_on(self, case, &self.answer(case)?).map(|()| true)
    }

    fn accepts(&self, case: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        let accepts = self.jury.accepts(case, expected, got);
        if case.downcast::<Text>().is_some_and(|text| text.is_edited) {
            // Shrinking must not stray from a sure failure to a doubtful one.
            let is_doubtful = || {
                case.items() <= MOST_ITEMS_FOR_AN_OPINION
                    && self.jury.agree_on(self, case, expected).is_err()
            };
            return Ok(self.lacks_checker || accepts != Ok(false) || is_doubtful());
        }
        let is_stated = || self.stated(case).is_some_and(|(_, stated)| stated.matches(got, 0.0));
        match accepts? {
            false if self.lacks_checker && !is_stated() => {
                Err(msg!("folder-no-checker", input = quoted(self, case)).into())
            }
            accepts => Ok(accepts || self.lacks_checker),
        }
    }

    fn spacing(&self) -> Spacing {
        let is_lenient = self.has_checker() || self.lacks_checker || self.jury.tolerance > 0.0;
        if is_lenient || self.function.is_some() {
            Spacing::Ignored
        } else if self.site == Site::Baekjoon {
            Spacing::Counts
        } else {
            Spacing::CountsInLayouts
        }
    }

    fn has_checker(&self) -> bool {
        self.jury.checker.is_some()
    }

    fn difference(&self, expected: &Answer, got: &Answer) -> Option<Difference> {
        (!self.has_checker()).then(|| Difference::between(expected, got, self.jury.tolerance))?
    }

    fn sizes(&self, case: &Case) -> String {
        self.layout.as_ref().map_or_else(|| Text::size(case), |it| it.format.describe_sizes(case))
    }

    fn smaller(&self, case: &Case) -> Candidates<'_> {
        match (&self.layout, self.stock(), &self.supply.validator) {
            _ if !self.can_make_cases() => Candidates::none(),
            (Some(layout), ..) => layout.format.smaller(case),
            (None, Some(stock), Some(validator)) => {
                let Candidates { count, get } = stock.structure.smaller(case);
                let is_legal = |case: &Case| matches!(validator.refusal(Text::of(case)), Ok(None));
                Candidates { count, get: Box::new(move |place| get(place).filter(is_legal)) }
            }
            _ => Candidates::none(),
        }
    }

    fn features(&self, case: &Case) -> Vec<Feature<'_>> {
        self.layout.as_ref().map_or_else(|| Text::features(case), |it| it.format.features(case))
    }
}
