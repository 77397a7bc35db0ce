//! A problem's generator, validator and checker, called as testlib calls them.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::engine::execution::{Ending, Execution, Input, Limits};
use crate::engine::executor::RunMode;
use crate::exec::process::{Exit, Scratch};
use crate::exec::program::tool::{Tool, ToolFile, how_it_ended};
use crate::problem::{Answer, CannotJudge, Case};

/// Once a checker has shown this often that it works, the reference's own answer needs no check.
const ENOUGH_CHECKS: usize = 16;

fn tool(role: &'static str, file: ToolFile, seconds: u64) -> Tool {
    let (time, memory_bytes, output_bytes) = (Duration::from_secs(seconds), 1 << 30, 64 << 20);
    Tool::new(role, file, None, Limits { time, memory_bytes, output_bytes, ..Limits::default() })
}

fn failed(tool: &Tool, run: &Execution) -> CannotJudge {
    tool.failed(how_it_ended(run, &tool.limits))
}

pub struct Generator(pub Tool);

impl Generator {
    pub fn new(file: ToolFile) -> Self {
        Self(tool("generator", file, 4))
    }

    /// It takes no seed, and may print much.
    pub fn single(file: ToolFile) -> Self {
        Self(tool("singlegen", file, 20))
    }

    /// The inner error is a failure on this seed, and the outer one a program that cannot run.
    pub fn input(&self, seed: Option<u32>) -> Result<Result<String, CannotJudge>, CannotJudge> {
        let run = seed.map_or_else(|| self.0.run_with(&[""; 0]), |seed| self.0.run_seeded(seed))?;
        Ok(if run.ending == Ending::Finished { Ok(run.stdout) } else { Err(failed(&self.0, &run)) })
    }
}

pub struct Validator(pub Tool);

impl Validator {
    pub fn new(file: ToolFile) -> Self {
        Self(tool("validator", file, 10))
    }

    /// The run in which it refused the input, if it did.
    pub fn refusal(&self, text: &str) -> Result<Option<Execution>, CannotJudge> {
        let input = Input { text: text.to_owned(), ..Input::default() };
        let run = self.0.run(&input, RunMode::Warm)?;
        match run.ending {
            Ending::Finished => Ok(None),
            Ending::Crashed(_) => Ok(Some(run)),
            _ => Err(failed(&self.0, &run)),
        }
    }
}

pub struct Checker {
    pub tool: Tool,
    accepted: AtomicUsize,
}

impl Checker {
    pub fn new(file: ToolFile) -> Self {
        Self { tool: tool("checker", file, 10), accepted: AtomicUsize::new(0) }
    }

    pub fn accepts(
        &self,
        case: &Case,
        expected: &Answer,
        got: &Answer,
    ) -> Result<bool, CannotJudge> {
        if self.accepted.load(Relaxed) >= ENOUGH_CHECKS && expected.matches(got, 0.0) {
            return Ok(true);
        }
        let accepts = self.refusal(case, expected, got)?.is_none();
        self.accepted.fetch_add(accepts.into(), Relaxed);
        Ok(accepts)
    }

    /// The run in which it refused the answer, if it did.
    pub fn refusal(
        &self,
        case: &Case,
        expected: &Answer,
        got: &Answer,
    ) -> Result<Option<Execution>, CannotJudge> {
        let folder = Scratch::new()?;
        let paths = ["input.txt", "output.txt", "answer.txt"].map(|name| folder.path().join(name));
        fs::write(&paths[0], case.to_string())?;
        for (path, answer) in paths[1..].iter().zip([got, expected]) {
            // The format's checkers expect no space at the end of a line, or of the file.
            let text = answer.as_printed();
            let lines = text.trim_end().split('\n').map(str::trim_end);
            fs::write(path, lines.collect::<Vec<_>>().join("\n"))?;
        }
        let run = self.tool.run_with(&paths)?;
        match &run.ending {
            Ending::Finished => Ok(None),
            ending if [1, 2].map(|code| Exit::reported(code, 0).ending()).contains(ending) => {
                Ok(Some(run))
            }
            _ => Err(failed(&self.tool, &run)),
        }
    }
}
