//! A problem's validator. It refuses an input by ending with an error, as a crash does too.

use super::reference::quoted_text;
use crate::engine::{Ending, Execution, Input, RunMode};
use crate::message::msg;
use crate::problem::CannotJudge;
use crate::program::{Tool, ToolFile, how_it_ended};

/// In the names of the errors that come from reading a malformed input.
const READING_ERRORS: [&str; 9] = [
    "EOF",
    "Format",
    "Illegal",
    "Invalid",
    "Mismatch",
    "NoSuchElement",
    "StopIteration",
    "Valid",
    "ValueError",
];

pub struct Validator {
    pub tool: Tool,
}

impl Validator {
    pub fn new(file: ToolFile) -> Self {
        Self { tool: Tool::helper("validator", file, 10) }
    }

    /// The run in which it refused the text or crashed on it. For a text that may be anything.
    pub fn refusal(&self, text: &str) -> Result<Option<Execution>, CannotJudge> {
        let input = Input { text: text.to_owned(), ..Input::default() };
        let run = self.tool.run(&input, RunMode::Warm)?;
        match run.ending {
            Ending::Finished => Ok(None),
            Ending::Crashed(_) => Ok(Some(run)),
            _ => Err(self.tool.failed_in(&run)),
        }
    }

    /// For the problem's own inputs, which would vanish in silence if a crash refused them.
    pub fn admits(&self, text: &str) -> Result<bool, CannotJudge> {
        let Some(run) = self.refusal(text)? else { return Ok(true) };
        if !self.has_crashed(&run) {
            return Ok(false);
        }
        let how = how_it_ended(&run, &self.tool.limits);
        Err(self.tool.failed(msg!("problem-validator-crashes", how, input = quoted_text(text))))
    }

    fn has_crashed(&self, run: &Execution) -> bool {
        let faults = [msg!("run-bad-access"), msg!("run-bad-division")];
        if matches!(&run.ending, Ending::Crashed(how) if faults.iter().any(|it| it.is_like(how))) {
            return true;
        }
        self.tool.accident(run).is_some_and(|error| {
            let name = error.split(':').next().unwrap_or_default();
            !READING_ERRORS.iter().any(|part| name.contains(part))
        })
    }
}
