//! All that says what is right: a problem's references, and its checker.

use super::checker::Checker;
use super::reference::{Reference, quoted};
use crate::message::msg;
use crate::problem::{Answer, CannotJudge, Case, Expected, Problem};
use crate::program::tool::how_it_ended;

pub struct Jury {
    /// The first that can run gives the answers, and the others a second opinion.
    pub references: Vec<Reference>,
    pub checker: Option<Checker>,
    pub tolerance: f64,
}

impl Jury {
    /// The first reference that is not known to be unable to run.
    pub fn chief(&self) -> Result<&Reference, CannotJudge> {
        let able = self.references.iter().find(|it| it.tool.obstacle().is_none());
        let obstacle = self.references.first().and_then(|it| it.tool.obstacle());
        able.ok_or_else(|| obstacle.cloned().unwrap_or(msg!("folder-no-reference").into()))
    }

    /// What `ask` gives for the first reference that can run.
    pub fn ask<T>(
        &self,
        ask: impl Fn(&Reference) -> Result<T, CannotJudge>,
    ) -> Result<T, CannotJudge> {
        loop {
            let chief = self.chief()?;
            match ask(chief) {
                Err(_) if chief.tool.obstacle().is_some() => {}
                result => return result,
            }
        }
    }

    pub fn expected(&self, problem: &dyn Problem, case: &Case) -> Result<Expected, CannotJudge> {
        self.ask(|reference| reference.expected(problem, case))
    }

    pub fn accepts(
        &self,
        case: &Case,
        expected: &Answer,
        got: &Answer,
    ) -> Result<bool, CannotJudge> {
        match &self.checker {
            Some(checker) => checker.accepts(case, expected, got),
            None => Ok(expected.matches(got, self.tolerance)),
        }
    }

    /// Fails if the checker rejects the reference's own answer. A checker that crashes may exit
    /// with the very code that rejects, so this comes before anyone is blamed on its word.
    pub fn test_checker(
        &self,
        problem: &dyn Problem,
        case: &Case,
        answer: &Answer,
    ) -> Result<(), CannotJudge> {
        let Some(checker) = &self.checker else { return Ok(()) };
        let Some(run) = checker.refusal_of_right(case, answer)? else { return Ok(()) };
        let (how, input) = (how_it_ended(&run, &checker.tool.limits), quoted(problem, case));
        Err(checker.tool.failed(msg!("problem-checker-refuses", how = how, input = input)))
    }

    /// Fails if the checker or another reference does not go along with this answer.
    pub fn agree_on(
        &self,
        problem: &dyn Problem,
        case: &Case,
        answer: &Answer,
    ) -> Result<(), CannotJudge> {
        self.test_checker(problem, case, answer)?;
        let mut able = self.references.iter().filter(|it| it.tool.obstacle().is_none());
        let Some(chief) = able.next() else { return Ok(()) };
        for other in able {
            if let Some(opinion) = other.opinion(case)
                && !self.accepts(case, answer, &opinion)?
            {
                let shown = |answer: &Answer| format!("{:.200}", answer.to_string());
                return Err(CannotJudge(msg!(
                    "folder-references-differ",
                    one = &chief.tool.file.source.name,
                    other = &other.tool.file.source.name,
                    input = quoted(problem, case),
                    answer = shown(answer),
                    opinion = shown(&opinion)
                )));
            }
        }
        Ok(())
    }
}
