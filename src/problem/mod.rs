//! All that the tools need from a problem, wherever it comes from.

pub mod answer;
pub mod case;
pub mod difference;
pub mod feature;
pub mod function;
pub mod mistake;
pub mod rng;
pub mod scene;
pub mod shrink;
pub mod spacing;
pub mod value;

pub use self::answer::{Answer, Cost, Expected};
pub use self::case::{Case, Cases, Scale};
use self::difference::Difference;
use self::feature::Feature;
use self::function::Function;
use self::mistake::Mistakes;
use self::rng::{Purpose, Rng};
use self::scene::Animate;
use self::shrink::Candidates;
use self::spacing::Spacing;
use crate::message::Message;
use crate::paste::{ReadError, Reading, Strictness};

/// Why there is no verdict. Never the fault of a learner's logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CannotJudge(pub Message);

impl From<Message> for CannotJudge {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

/// Fields to add to a JSON object.
pub type Fields<'a> = Box<dyn erased_serde::Serialize + 'a>;

/// A problem is only ever given its own cases.
pub trait Problem: Sync {
    fn name(&self) -> &str;

    /// For the heading of a page.
    fn title(&self) -> &str {
        self.name()
    }

    /// What stands for it in a printed command.
    fn address(&self) -> &str {
        self.name()
    }

    /// What a learner writes, where the site calls a function in place of using stdin.
    fn function(&self) -> Option<&Function> {
        None
    }

    /// Every case in a user's file, never none.
    fn read(&self, bytes: &[u8], strictness: Strictness) -> Result<Vec<Reading<Case>>, ReadError>;

    /// The cases that are tried before any random one.
    fn cases(&self, seed: u64) -> Cases<'_>;

    /// A random case, aimed at the problem's rarer events.
    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case>;

    /// The seed's random case with this number. A program may have to make it, which can fail.
    fn random(&self, seed: u64, index: usize) -> Result<Option<Case>, CannotJudge> {
        Ok(self.generate(&mut Rng::new(seed, Purpose::Search, index), Scale::Any))
    }

    /// The last word on a case that the problem made, where only a program can tell it is legal.
    fn admits(&self, _: &Case) -> Result<bool, CannotJudge> {
        Ok(true)
    }

    fn answer(&self, case: &Case) -> Result<Answer, CannotJudge>;

    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        Ok(Expected { answer: self.answer(case)?, cost: None })
    }

    /// Asked before a program is called wrong. False if the answer given for this case was off;
    /// then the problem has dropped all its answers, and gets the next ones with more care.
    fn vouches_for(&self, _: &Case) -> Result<bool, CannotJudge> {
        Ok(true)
    }

    fn accepts(&self, _: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        Ok(expected.matches(got, 0.0))
    }

    /// For answers whose words it accepts.
    fn spacing(&self) -> Spacing {
        if self.function().is_some() { Spacing::Ignored } else { Spacing::Counts }
    }

    /// Whether a program judges the answers, as a case may have several right ones.
    fn has_checker(&self) -> bool {
        false
    }

    /// None where a checker judges.
    fn difference(&self, expected: &Answer, got: &Answer) -> Option<Difference> {
        Difference::between(expected, got, 0.0)
    }

    /// Roughly the microseconds that a plain program takes in Python, where that is known.
    fn work(&self, _: &Case) -> u64 {
        0
    }

    /// How large a case is, in the statement's terms: `N = 1,000, M = 5`.
    fn sizes(&self, _: &Case) -> String {
        String::new()
    }

    fn smaller(&self, case: &Case) -> Candidates<'_>;

    /// What a trigger may name: the same features for every case, the simplest first.
    fn features(&self, case: &Case) -> Vec<Feature<'_>>;

    /// The fields of `solve --json`: `answer`, and perhaps how it came about.
    fn solution(&self, case: &Case) -> Result<Fields<'_>, CannotJudge> {
        Ok(Box::new(serde_json::json!({ "answer": self.answer(case)?.to_json() })))
    }

    fn mistakes(&self) -> Option<&dyn Mistakes> {
        None
    }

    fn animation(&self) -> Option<&dyn Animate> {
        None
    }
}
