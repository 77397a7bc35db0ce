//! All that the tools need from a problem, wherever it comes from.

pub mod answer;
pub mod case;
pub mod feature;
pub mod function;
pub mod mistake;
pub mod rng;
pub mod scene;
pub mod shrink;
pub mod value;

pub use self::answer::Answer;
pub use self::case::{Case, Cases, Scale};
use self::feature::Feature;
use self::function::Function;
use self::mistake::Mistakes;
use self::rng::Rng;
use self::scene::Animate;
use self::shrink::Candidates;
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

/// Every case that a problem makes is legal, and it is only ever given its own cases.
pub trait Problem: Sync {
    /// The name in JSON and in printed commands.
    fn name(&self) -> &str;

    /// What a learner writes, where the site calls a function in place of using stdin.
    fn function(&self) -> Option<&Function> {
        None
    }

    /// Every case in a user's file, never none.
    fn read(&self, bytes: &[u8], strictness: Strictness) -> Result<Vec<Reading<Case>>, ReadError>;

    /// The cases that are tried before any random one.
    fn cases(&self, seed: u64) -> Cases;

    /// A random case, aimed at the problem's rarer events.
    fn generate(&self, rng: &mut Rng, scale: Scale) -> Option<Case>;

    fn answer(&self, case: &Case) -> Result<Answer, CannotJudge>;

    fn accepts(&self, _: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        Ok(expected.matches(got, 0.0))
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
