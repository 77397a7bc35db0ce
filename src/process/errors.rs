//! Why a process gave no verdict.

use std::{env, io};

use itertools::Itertools;

use crate::message::msg;
use crate::problem::CannotJudge;

impl CannotJudge {
    pub fn cannot_start(program: &str, error: &io::Error) -> Self {
        Self(msg!("run-cannot-start", program, error = error.to_string()))
    }

    pub fn broken_tool(tool: &str, log: &str) -> Self {
        let start = log.lines().take(12).join("\n");
        Self(msg!("run-tool-broken", tool, log = start))
    }
}

/// Trouble with the scratch folder.
impl From<io::Error> for CannotJudge {
    fn from(error: io::Error) -> Self {
        let folder = &env::temp_dir();
        Self(msg!("run-no-scratch", folder, error = error.to_string()))
    }
}
