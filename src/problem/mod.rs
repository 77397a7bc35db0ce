//! A problem is a few small parts, wherever it comes from.

mod answer;
mod case;
mod difference;
mod feature;
mod function;
mod literals;
mod mistake;
mod rng;
pub mod scene;
mod shapes;
mod shrink;
mod spacing;
mod value;

use std::sync::Arc;

pub use self::answer::{Answer, Cost, Expected, same_word};
pub use self::case::{Case, CaseData, Cases, Lazy, Named, Scale, Size};
pub use self::difference::{Difference, Place};
pub use self::feature::Feature;
#[cfg(test)]
pub use self::feature::reaches;
pub use self::function::{Declared, Function, Scalar, Type};
pub use self::literals::Literals;
pub use self::mistake::{Mistake, MistakeSet, Mistakes, combinations, smallest_input};
pub use self::rng::{Purpose, Rng};
use self::scene::Animate;
pub use self::shapes::{Axes, Axis, Blend, Derived, Reach, Shapes};
pub use self::shrink::{Candidates, Cursor, chunks, halvings, without};
pub use self::spacing::{Mismatch, Spacing, first_mismatch};
pub use self::value::{Decimal, Value};
use crate::message::{Message, msg};
use crate::paste::{ReadError, Reading, Strictness};

/// Why there is no verdict. Never the fault of a learner's logic.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub struct CannotJudge(pub Message);

/// Fields to add to a JSON object.
pub type Fields<'a> = Box<dyn erased_serde::Serialize + 'a>;

/// Its parts are only ever given its own cases.
#[derive(Clone)]
pub struct Problem {
    pub about: About,
    pub inputs: Arc<dyn Inputs>,
    pub oracle: Arc<dyn Oracle>,
    pub mistakes: Option<Arc<dyn Mistakes>>,
    pub animation: Option<Arc<dyn Animate>>,
}

#[derive(Clone)]
pub struct About {
    pub name: String,
    /// For the heading of a page.
    pub title: String,
    /// What stands for it in a printed command.
    pub address: String,
    /// What a learner writes, where the site calls a function in place of using stdin.
    pub function: Option<Function>,
    pub spacing: Spacing,
    pub tolerance: f64,
    /// Whether a program judges the answers, as a case may have several right ones.
    pub has_checker: bool,
    /// Whether cases are made though only the examples have answers.
    pub lacks_reference: bool,
}

/// Where cases come from.
pub trait Inputs: Send + Sync {
    /// Every case in a user's file, never none.
    fn read(&self, bytes: &[u8], strictness: Strictness) -> Result<Vec<Reading<Case>>, ReadError>;

    /// The cases that are tried before any random one.
    fn cases(&self, seed: u64) -> Cases<'_>;

    /// A random case, aimed at the problem's rarer events.
    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case>;

    fn smaller(&self, case: &Case) -> Candidates<'_>;

    /// The seed's random case with this number. A program may have to make it, which can fail.
    fn random(&self, seed: u64, index: usize) -> Result<Option<Case>, CannotJudge> {
        Ok(self.generate(&mut Rng::new(seed, Purpose::Search, index), Scale::Any))
    }

    /// More cases, made of what the learner's program and the reference name.
    fn cases_naming(&self, _seed: u64, _: Literals) -> Vec<Case> {
        Vec::new()
    }

    /// The last word on a case, where only a program can tell that it is legal.
    fn admits(&self, _: &Case) -> Result<bool, CannotJudge> {
        Ok(true)
    }
}

/// What is right.
pub trait Oracle: Send + Sync {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge>;

    /// By its words or values. Spacing is looked at afterwards.
    fn accepts(&self, _: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        Ok(expected.matches(got, 0.0))
    }

    /// Asked before a program is called wrong. False if the answer given for this case was off;
    /// then all answers have been dropped, and the next ones are made with more care.
    fn confirms(&self, _: &Case) -> Result<bool, CannotJudge> {
        Ok(true)
    }

    /// The fields of `solve --json`: `answer`, and perhaps how it came about.
    fn solution(&self, case: &Case) -> Result<Fields<'_>, CannotJudge> {
        Ok(Box::new(serde_json::json!({ "answer": known(self.expected(case)?.answer)?.to_json() })))
    }
}

fn known(answer: Answer) -> Result<Answer, CannotJudge> {
    if answer == Answer::Unknown { Err(msg!("folder-no-reference").into()) } else { Ok(answer) }
}

impl Problem {
    /// A built-in problem whose parts are all one value.
    pub fn built_in<Parts>(name: &str, function: Option<Function>, parts: Parts) -> Self
    where
        Parts: Inputs + Oracle + Mistakes + Animate + 'static,
    {
        let about = About {
            name: name.into(),
            title: name.into(),
            address: name.into(),
            // Those that read stdin are Baekjoon's.
            spacing: if function.is_some() { Spacing::Ignored } else { Spacing::Counts },
            function,
            tolerance: 0.0,
            has_checker: false,
            lacks_reference: false,
        };
        let parts = Arc::new(parts);
        Self {
            about,
            inputs: parts.clone(),
            oracle: parts.clone(),
            mistakes: Some(parts.clone()),
            animation: Some(parts),
        }
    }

    /// None unless the text is one legal input.
    pub fn case_of(&self, text: &str) -> Option<Case> {
        let readings = self.inputs.read(text.as_bytes(), Strictness::Official).ok()?;
        readings.into_iter().next().map(|reading| reading.puzzle)
    }

    pub fn answer(&self, case: &Case) -> Result<Answer, CannotJudge> {
        known(self.oracle.expected(case)?.answer)
    }

    /// None where a checker judges.
    pub fn difference(&self, expected: &Answer, got: &Answer) -> Option<Difference> {
        if self.about.has_checker {
            return None;
        }
        Difference::between(expected, got, self.about.tolerance)
    }
}
