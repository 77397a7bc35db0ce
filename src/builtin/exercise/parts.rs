//! An exercise's formats and model answer, and the cases that they give together.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use derive_more::{Debug, Display, Eq, PartialEq};

use super::statement::Statement;
use crate::format::{Format, InputError, ProblemFile};
use crate::message::msg;
use crate::paste::{ReadError, ReadErrorKind};
use crate::problem::{
    Answer, CannotJudge, Case, CaseData, Expected, Feature, Function, Oracle, Size, Value,
};

/// None if the arguments break the statement's promise.
pub type Solve = fn(Vec<Value>) -> Option<Value>;

pub struct Parts {
    address: String,
    pub statement: &'static Statement,
    solve: Solve,
    /// What a learner writes, unless that is a program.
    pub function: Option<Function>,
    /// Reads the user's inputs.
    pub official: Format,
    /// Makes cases.
    pub gentle: Format,
}

#[derive(Debug, Display, PartialEq, Eq)]
#[display("{input}")]
#[debug("{input:?}")]
struct Solved {
    /// The format's case.
    input: Case,
    /// Gives every case the same features, whichever format made it.
    #[eq(skip)]
    official: Format,
    is_call: bool,
    #[eq(skip)]
    answer: OnceLock<Option<Answer>>,
}

impl Parts {
    pub fn new(
        address: String,
        statement: &'static Statement,
        solve: Solve,
        is_call: bool,
    ) -> Self {
        let Statement { function, input, limits, gentle, .. } = *statement;
        let file = |more: &[&str]| {
            let (input, limits) = (input.join("\n"), [limits, more].concat().join("\n"));
            let text =
                format!("function = '{function}'\ninput = '''{input}'''\nlimits = '''{limits}'''");
            ProblemFile::parse(&text).expect("a test parses each format")
        };
        let (official, gentle) = (file(&[]), file(gentle).format);
        let function = official.function.filter(|_| is_call);
        Self { address, statement, solve, function, official: official.format, gentle }
    }

    /// None if the format's case breaks the promise.
    pub fn case(&self, input: Case) -> Option<Case> {
        let solved = Solved {
            input,
            official: self.official.clone(),
            is_call: self.function.is_some(),
            answer: OnceLock::new(),
        };
        let is_legal = self.statement.promise.is_none() || self.answer(&solved).is_some();
        is_legal.then(|| Case::new(solved))
    }

    pub fn input(case: &Case) -> &Case {
        &case.data::<Solved>().input
    }

    pub fn read_one(&self, text: &str) -> Result<Case, ReadError> {
        // The format's hints are for the author of a problem file.
        let hint = || msg!("input-hint-rules", problem = &self.address);
        let placed = |it: InputError| ReadError::at(text, it.span, it.cause, Some(hint()));
        self.case(self.official.read(text).map_err(placed)?).ok_or_else(|| {
            let promise = self.statement.promise.expect("only a promise refuses a case").message();
            ReadError::whole(ReadErrorKind::Invalid, msg!("exercise-promise-broken", promise))
        })
    }

    fn answer<'a>(&self, solved: &'a Solved) -> Option<&'a Answer> {
        let solve = || {
            Some(match (self.solve)(solved.input.arguments())? {
                Value::Int(number) => Answer::Number(number.into()),
                Value::Text(text) if !solved.is_call => Answer::Printed(text + "\n"),
                other => Answer::Returned(other.to_string()),
            })
        };
        solved.answer.get_or_init(solve).as_ref()
    }
}

impl Oracle for Parts {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        Ok(self.answer(case.data()).expect("a case keeps the promise").clone().into())
    }
}

impl CaseData for Solved {
    fn size_rank(&self) -> Size {
        self.input.size_rank()
    }

    fn features(&self) -> Vec<Feature> {
        self.official.features(&self.input)
    }

    fn sizes(&self) -> String {
        self.input.sizes()
    }

    fn tests(&self) -> Vec<String> {
        self.input.tests()
    }

    fn arguments(&self) -> Vec<Value> {
        if self.is_call { self.input.arguments() } else { Vec::new() }
    }
}

impl Hash for Solved {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.input.hash(hasher)
    }
}
