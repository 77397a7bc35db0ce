//! One run of a learner's program: what goes in, what bounds it, and what comes out.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::message::{Message, msg};
use crate::problem::Rules;
use crate::problem::value::Value;

/// A learner's file.
pub struct Source {
    /// As the user typed it. Errors show this.
    pub name: String,
    /// None for a paste.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

/// A puzzle in both forms that a program may take.
#[derive(Clone, Debug)]
pub struct Input {
    /// Canonical text, for stdin.
    pub text: String,
    /// The function's arguments; empty for a game that has none.
    pub arguments: Vec<Value>,
}

impl Input {
    pub fn of(puzzle: &impl Rules) -> Self {
        Self { text: puzzle.to_string(), arguments: puzzle.arguments() }
    }
}

/// What one case may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time. The wall limit follows from it.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// How much of the end of stderr is kept.
    pub kept_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(3),
            memory_bytes: 512 << 20,
            output_bytes: 16 << 20,
            kept_bytes: 64 << 10,
        }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The program, or its function, finished normally.
    Finished,
    /// An exception, a signal or an exit code other than 0, described.
    Crashed(Message),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// What a run left behind.
#[derive(Clone, Debug)]
pub struct Execution {
    pub ending: Ending,
    /// All that was printed, up to the output limit: decoded, but otherwise untouched.
    pub stdout: String,
    pub stderr: String,
    /// What the function returned, as its language prints it. None for a stdin program.
    pub returned: Option<String>,
    pub cpu_time: Duration,
    /// In bytes, with the runtime's own. A warm runner's may be from an earlier case. It is 0 if a
    /// small program ended before it could be measured.
    pub peak_memory: u64,
}

/// Why a program could not be judged. Never the fault of its logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CannotJudge(pub Message);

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
        let folder = std::env::temp_dir().display().to_string();
        Self(msg!("run-no-scratch", folder = folder, error = error.to_string()))
    }
}

/// Why a program never ran.
#[derive(Debug)]
pub enum PrepareError {
    CompileError { log: String, site: Option<Site> },
    CannotJudge(CannotJudge),
}

impl From<Message> for CannotJudge {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl<Why: Into<CannotJudge>> From<Why> for PrepareError {
    fn from(why: Why) -> Self {
        Self::CannotJudge(why.into())
    }
}

/// Where in the learner's file something went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// From 1.
    pub line: u32,
    /// That line of the file.
    pub code: String,
    /// The exception, the sanitizer's finding or the compiler's complaint, on one line.
    pub error: String,
}
