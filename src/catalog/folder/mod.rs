//! The parts of a problem on disk.
//!
//! ```text
//! problem.toml's layout ── DescribedInputs ─┐
//! generators and tests ─── PlainInputs ─────┼── Folder: the programs and the tests
//! references, checker ──── FolderOracle ────┘
//! ```

pub mod described;
mod gather;
mod large;
pub mod oracle;
pub mod plain;
pub mod prepare;
mod stub;

use std::path::PathBuf;
use std::sync::OnceLock;

use self::prepare::{Prepared, Request};
use super::answer_file::AnswerFile;
use super::checker::Checker;
use super::references::References;
use super::supply::Supply;
use crate::engine::Untested;
use crate::message::{Message, msg};
use crate::problem::{Case, Inputs};
use crate::program::Tool;

pub struct Folder {
    pub tests: Vec<Test>,
    pub references: References,
    pub checker: Option<Checker>,
    pub supply: Supply,
    pub prepared: OnceLock<Prepared>,
}

#[derive(Clone)]
pub struct Test {
    pub path: PathBuf,
    pub case: Case,
    pub answer: Option<AnswerFile>,
}

/// Inputs that need programs to be built and run before a check.
pub trait FolderInputs: Inputs {
    /// Only the first call does anything.
    fn prepare(&self, request: &Request);

    fn warnings(&self, has_counterexample: bool) -> Vec<Message>;

    /// What a program that passed all its cases was not tried on.
    fn untested(&self, largest_input_bytes: usize) -> Vec<Untested>;
}

impl Folder {
    fn answer_file(&self, case: &Case) -> Option<&AnswerFile> {
        let prepared = self.prepared.get().into_iter().flat_map(Prepared::fixed_tests);
        let mut tests = prepared.chain(&self.tests).filter(|test| test.case == *case);
        tests.find_map(|test| test.answer.as_ref())
    }

    /// Whether the programs that a case of banrye's own making needs can run.
    fn can_make_cases(&self) -> bool {
        self.references.can_run() && self.can_validate()
    }

    fn can_validate(&self) -> bool {
        self.supply.validator.as_ref().is_none_or(|validator| validator.tool.obstacle().is_none())
    }

    /// Goes without a validator whose compiler is missing, if a generator and a reference can run
    /// without it. Gives the warning about that.
    pub fn drop_validator_without_tool(&mut self) -> Option<Message> {
        let file = &self.supply.validator.as_ref()?.tool.file;
        let why = file.language()?.tool().err()?;
        let has_tool = |tool: &Tool| tool.file.language().is_some_and(|it| it.tool().is_ok());
        let mut makers = self.supply.generators.iter().chain(&self.supply.singles);
        if !makers.any(|maker| has_tool(&maker.generator.tool))
            || !self.references.0.iter().any(|reference| has_tool(&reference.tool))
        {
            return None;
        }
        let warning = msg!("folder-unvalidated", file = &file.source.name, why);
        self.supply.validator = None;
        Some(warning)
    }

    /// All but the second references, which few checks need.
    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.helpers().chain(self.references.0.first().map(|reference| &reference.tool))
    }

    /// The slowest to build come first, since testlib is long.
    fn helpers(&self) -> impl Iterator<Item = &Tool> {
        let validator = self.supply.validator.iter().map(|validator| &validator.tool);
        let makers = self.supply.generators.iter().chain(&self.supply.singles);
        let checker = self.checker.iter().map(|checker| &checker.tool);
        validator.chain(checker).chain(makers.map(|maker| &maker.generator.tool))
    }

    /// False for a problem such as Hello World.
    pub fn has_input(&self) -> bool {
        let has_generators = !self.supply.singles.is_empty() || !self.supply.generators.is_empty();
        has_generators || self.tests.iter().any(|test| test.case.items() > 0)
    }
}
