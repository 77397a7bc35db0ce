//! Why a process gave no verdict.

use std::{env, io};

use crate::message::msg;
use crate::problem::CannotJudge;

impl CannotJudge {
    pub fn cannot_start(program: &str, error: &io::Error) -> Self {
        Self(msg!("run-cannot-start", program = program, error = error.to_string()))
    }

    pub fn broken_tool(tool: &str, log: &str) -> Self {
        let start: Vec<_> = log.lines().take(12).collect();
        Self(msg!("run-tool-broken", tool = tool, log = start.join("\n")))
    }
}

/// Trouble with the scratch folder.
impl From<io::Error> for CannotJudge {
    fn from(error: io::Error) -> Self {
        let folder = env::temp_dir().display().to_string();
        Self(msg!("run-no-scratch", folder = folder, error = error.to_string()))
    }
}
