//! A problem's generator, called as testlib calls it.

use regex::bytes::regex;

use crate::engine::Ending;
use crate::problem::CannotJudge;
use crate::program::{Tool, ToolFile};

pub struct Generator {
    pub tool: Tool,
}

impl Generator {
    pub fn new(file: ToolFile) -> Self {
        Self { tool: Tool::helper("generator", file, 4) }
    }

    /// It takes no seed, and may print much.
    pub fn single(file: ToolFile) -> Self {
        Self { tool: Tool::helper("singlegen", file, 20) }
    }

    /// The inner error is a failure on this seed, and the outer one a program that cannot run.
    pub fn input(&self, seed: Option<u32>) -> Result<Result<String, CannotJudge>, CannotJudge> {
        let run =
            seed.map_or_else(|| self.tool.run_with(&[""; 0]), |seed| self.tool.run_seeded(seed))?;
        Ok(if run.ending == Ending::Finished {
            Ok(run.stdout)
        } else {
            Err(self.tool.failed_in(&run))
        })
    }

    /// Whether it gives other inputs for the same seed.
    pub fn ignores_seed(&self) -> bool {
        // Two runs within a second would not show this one.
        let by_clock = regex!(r"(?m)^[^/#\n]*\btime\((?:0|NULL|nullptr)\)");
        let input = || self.input(Some(1)).ok()?.ok();
        by_clock.is_match(&self.tool.file.source.bytes)
            || input().is_some_and(|first| input().is_some_and(|second| first != second))
    }
}
