//! A problem's checker, called as testlib calls it.

use std::fs;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;

use super::reference::quoted_text;
use crate::engine::{Ending, Execution};
use crate::message::msg;
use crate::problem::{Answer, CannotJudge, Case};
use crate::process::{Exit, Scratch};
use crate::program::{Tool, ToolFile};

/// Once a checker has shown this often that it works, the reference's own answer needs no check.
const ENOUGH_CHECKS: usize = 16;
/// testlib's codes for a wrong answer, a wrong format, extra output, partial points and an early end.
const REJECTIONS: [i64; 5] = [1, 2, 4, 7, 8];
/// Added to each number of a right answer, it makes a wrong one.
const FAR_OFF: i64 = 987_654_321;

pub struct Checker {
    pub tool: Tool,
    accepted: AtomicUsize,
    can_reject: OnceLock<Result<(), CannotJudge>>,
}

impl Checker {
    pub fn new(file: ToolFile) -> Self {
        let tool = Tool::helper("checker", file, 10);
        Self { tool, accepted: AtomicUsize::new(0), can_reject: OnceLock::new() }
    }

    pub fn accepts(
        &self,
        case: &Case,
        expected: &Answer,
        got: &Answer,
    ) -> Result<bool, CannotJudge> {
        let (expected, got) = (as_given(expected), as_given(got));
        let is_identical = expected == got;
        // Tests with answers still run where the checker cannot.
        let cannot_run = || self.tool.obstacle().is_some();
        if is_identical && self.accepted.load(Relaxed) >= ENOUGH_CHECKS {
            return Ok(true);
        }
        match self.refusal(case, &expected, &got) {
            Ok(None) => {}
            Ok(Some(_)) => return Ok(false),
            Err(_) if is_identical && cannot_run() => return Ok(true),
            Err(failure) => return Err(failure),
        }
        self.accepted.fetch_add(1, Relaxed);
        if !is_identical && !expected.is_empty() {
            self.can_reject.get_or_init(|| self.try_wrong_answers(case, &expected)).clone()?;
        }
        Ok(true)
    }

    /// The run in which it refused a right answer, if it did.
    pub fn refusal_of_right(
        &self,
        case: &Case,
        answer: &Answer,
    ) -> Result<Option<Execution>, CannotJudge> {
        let answer = as_given(answer);
        self.refusal(case, &answer, &answer)
    }

    /// Fails if it accepts a plainly wrong answer, and does no more than crash on the others.
    fn try_wrong_answers(&self, case: &Case, expected: &str) -> Result<(), CannotJudge> {
        let mut accepted = None;
        for wrong in [far_off(expected), "nonsense".to_owned(), String::new()] {
            match self.refusal(case, expected, &wrong) {
                Ok(None) => _ = accepted.get_or_insert(wrong),
                Ok(Some(run)) if self.tool.accident(&run).is_some() => {}
                _ => return Ok(()),
            }
        }
        let Some(wrong) = accepted else { return Ok(()) };
        let (answer, input) = (quoted_text(&wrong), quoted_text(&case.to_string()));
        Err(self.tool.failed(msg!("problem-checker-accepts-all", answer, input)))
    }

    fn refusal(
        &self,
        case: &Case,
        expected: &str,
        got: &str,
    ) -> Result<Option<Execution>, CannotJudge> {
        let folder = Scratch::new(self.tool.file.rights)?;
        let paths = ["input.txt", "output.txt", "answer.txt"].map(|name| folder.path().join(name));
        for (path, text) in paths.iter().zip([&case.to_string(), got, expected]) {
            fs::write(path, text)?;
        }
        let run = self.tool.run_with(&paths)?;
        if run.ending == Ending::Finished {
            Ok(None)
        } else if REJECTIONS.iter().any(|&code| Exit::reported(code, 0).ending() == run.ending) {
            Ok(Some(run))
        } else {
            Err(self.tool.failed_in(&run))
        }
    }
}

/// The format's checkers expect no space at the end of a line, or of the file.
fn as_given(answer: &Answer) -> String {
    let text = answer.as_printed();
    text.trim_end().split('\n').map(str::trim_end).join("\n")
}

/// An answer of the same shape, with every word changed.
fn far_off(answer: &str) -> String {
    let word = |word: &str| match (word.parse::<i64>(), word.parse::<f64>()) {
        (Ok(whole), _) => whole.wrapping_add(FAR_OFF).to_string(),
        (_, Ok(decimal)) => (decimal * 2.0 + FAR_OFF as f64).to_string(),
        _ => format!("{word}?"),
    };
    let line = |line: &str| line.split_whitespace().map(word).join(" ");
    answer.lines().map(line).join("\n")
}
