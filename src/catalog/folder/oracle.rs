//! What is right for a problem on disk, by its references, its answer files and its checker.

use std::sync::{Arc, OnceLock};

use super::{Folder, stub};
use crate::catalog::answer_file::AnswerFile;
use crate::catalog::reference::quoted;
use crate::format::plain::Text;
use crate::message::msg;
use crate::problem::{Answer, CannotJudge, Case, Expected, Oracle, Problem};
use crate::program::how_it_ended;

/// A second reference may be a brute force, so shrinking asks it only about cases this small.
const MOST_ITEMS_FOR_AN_OPINION: u64 = 200;

pub struct FolderOracle {
    pub folder: Arc<Folder>,
    /// The problem's inputs, with any answer right.
    pub unanswered: Problem,
    /// Several answers may be right, and nothing can tell which.
    pub lacks_checker: bool,
    pub any_order: bool,
    pub is_stub: OnceLock<bool>,
}

impl Oracle for FolderOracle {
    fn expected(&self, case: &Case) -> Result<Expected, CannotJudge> {
        let (references, file) = (&self.folder.references, self.folder.answer_file(case));
        let expected = match (references.ask(|it| it.expected(&self.unanswered, case)), file) {
            (Err(_), Some(file)) if !references.can_run() => return Ok(file.answer.clone().into()),
            (Err(_), None) if self.unanswered.about.lacks_reference => {
                return Ok(Answer::Unknown.into());
            }
            (expected, _) => expected?,
        };
        if let Some(sign) =
            stub::sign(&self.folder, &self.unanswered, &expected.answer, &self.is_stub)
        {
            return Err(references.first_runnable()?.tool.failed(sign));
        }
        if let Some(file) = file {
            self.compare_with_file(case, &expected.answer, file)?;
        }
        Ok(expected)
    }

    fn accepts(&self, case: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        if Text::is_edited(case) {
            // Shrinking must not stray from a sure failure to a doubtful one.
            return Ok(!self.surely_rejects(case, expected, got));
        }
        if self.is_right(case, expected, got)? {
            return Ok(true);
        }
        if !self.lacks_checker {
            return Ok(false);
        }
        if self.folder.answer_file(case).is_some_and(|file| file.answer.matches(got, 0.0)) {
            return Ok(true);
        }
        Err(msg!("folder-no-checker", input = quoted(case)).into())
    }

    fn confirms(&self, case: &Case) -> Result<bool, CannotJudge> {
        let (references, answer) = (&self.folder.references, self.expected(case)?.answer);
        self.test_checker(case, &answer)?;
        if let Ok(reference) = references.first_runnable() {
            let again = reference.answer_afresh(&self.unanswered, case)?;
            if !self.is_right(case, &answer, &again)? {
                return reference.start_over(case).map(|()| false);
            }
        }
        self.ask_other_references(case, &answer).map(|()| true)
    }
}

impl FolderOracle {
    fn is_right(&self, case: &Case, expected: &Answer, got: &Answer) -> Result<bool, CannotJudge> {
        let tolerance = self.unanswered.about.tolerance;
        match &self.folder.checker {
            Some(checker) if *expected != Answer::Unknown => checker.accepts(case, expected, got),
            _ if self.any_order => Ok(expected.sorted().matches(&got.sorted(), tolerance)),
            _ => Ok(expected.matches(got, tolerance)),
        }
    }

    fn surely_rejects(&self, case: &Case, expected: &Answer, got: &Answer) -> bool {
        if self.lacks_checker || self.is_right(case, expected, got) != Ok(false) {
            return false;
        }
        case.items() > MOST_ITEMS_FOR_AN_OPINION
            || self.test_checker(case, expected).is_ok()
                && self.ask_other_references(case, expected).is_ok()
    }

    fn compare_with_file(
        &self,
        case: &Case,
        answer: &Answer,
        file: &AnswerFile,
    ) -> Result<(), CannotJudge> {
        if self.lacks_checker || self.is_right(case, &file.answer, answer)? {
            return Ok(());
        }
        self.test_checker(case, answer)?;
        Err(self.folder.references.first_runnable()?.tool.failed(msg!(
            "problem-reference-differs",
            path = &file.path,
            stated = start_of(&file.answer),
            answer = start_of(answer)
        )))
    }

    /// Fails if the checker rejects the reference's own answer. A checker that crashes may exit
    /// with the very code that rejects, so this comes before anyone is blamed on its word.
    fn test_checker(&self, case: &Case, answer: &Answer) -> Result<(), CannotJudge> {
        let checker = self.folder.checker.as_ref().filter(|_| *answer != Answer::Unknown);
        let Some(checker) = checker else { return Ok(()) };
        let Some(run) = checker.refusal_of_right(case, answer)? else { return Ok(()) };
        let how = how_it_ended(&run, &checker.tool.limits);
        Err(checker.tool.failed(msg!("problem-checker-refuses", how, input = quoted(case))))
    }

    /// Fails if one of them does not go along with the first one's answer.
    fn ask_other_references(&self, case: &Case, answer: &Answer) -> Result<(), CannotJudge> {
        let mut references = self.folder.references.runnable();
        let Some(first) = references.next() else { return Ok(()) };
        for other in references {
            if let Some(opinion) = other.opinion(case)
                && !self.is_right(case, answer, &opinion)?
            {
                return Err(CannotJudge(msg!(
                    "folder-references-differ",
                    one = &first.tool.file.source.name,
                    other = &other.tool.file.source.name,
                    input = quoted(case),
                    answer = start_of(answer),
                    opinion = start_of(&opinion)
                )));
            }
        }
        Ok(())
    }
}

fn start_of(answer: &Answer) -> String {
    format!("{:.200}", answer.to_string())
}
