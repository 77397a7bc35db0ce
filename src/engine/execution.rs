//! One run of a learner's program: what goes in, what bounds it, and what comes out.

use std::path::PathBuf;
use std::time::Duration;

use crate::message::Message;
use crate::problem::{Answer, CannotJudge, Case, Cost, Expected, Value};

/// A learner's file.
#[derive(Clone)]
pub struct Source {
    /// As the user typed it. Errors show this.
    pub name: String,
    /// None for a paste.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

/// A case in both forms that a program may take.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// Canonical text, for stdin.
    pub text: String,
    /// The function's arguments; empty for a problem that has none.
    pub arguments: Vec<Value>,
    /// What the function should return. A C array has no length, and is read as far as this goes.
    pub expected: Option<Value>,
}

impl Input {
    pub fn of(case: &Case) -> Self {
        Self { text: case.to_string(), arguments: case.arguments(), expected: None }
    }

    pub fn expecting(case: &Case, answer: &Answer) -> Self {
        // Only the lengths of its lists matter.
        fn outline(value: &serde_json::Value) -> Value {
            let list = |items: &Vec<_>| Value::List(items.iter().map(outline).collect());
            value.as_array().map_or(Value::Int(0), list)
        }
        Self { expected: answer.returned().as_ref().map(outline), ..Self::of(case) }
    }
}

/// About what PyPy gains on CPython, or a judge's machine on a slow laptop.
pub const HEAVY_CASE_FACTOR: u32 = 5;

/// What one case may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time. The wall limit follows from it.
    pub time: Duration,
    /// A case for which the reference needs this long gets [`HEAVY_CASE_FACTOR`] times the limit.
    pub near_time: Option<Duration>,
    /// The same for a case of this much [work](crate::problem::CaseData::work).
    pub near_work: Option<u64>,
    /// How many times as fast the program may be on the site, as Python is under PyPy.
    pub faster_runtime: u32,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// How much of the end of stderr is kept.
    pub kept_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Limits {
    pub const USUAL: Self = Self {
        time: Duration::from_secs(3),
        near_time: None,
        near_work: None,
        faster_runtime: 1,
        memory_bytes: 512 << 20,
        output_bytes: 16 << 20,
        kept_bytes: 64 << 10,
    };

    /// With room for all that the reference needed: what is near a limit for a right program
    /// is no ground to reject another.
    pub fn allowing(self, expected: &Expected) -> Self {
        let cost = expected.cost.unwrap_or_default();
        Self {
            time: self.time.max(cost.time * 3),
            memory_bytes: self.memory_bytes.max(cost.memory_bytes * 3 / 2),
            output_bytes: self.output_bytes.max(expected.answer.bytes() as u64 * 3),
            ..self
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
    /// The length of the text of its case.
    pub input_bytes: usize,
    /// At work or asleep, with a new process's start. It does not grow when the machine is busy.
    pub time_spent: Duration,
}

impl Execution {
    pub fn cost(&self) -> Cost {
        Cost { time: self.cpu_time, memory_bytes: self.peak_memory }
    }
}

/// Why a program never ran.
#[derive(Debug)]
pub enum PrepareError {
    CompileError { log: String, site: Option<Site> },
    CannotJudge(CannotJudge),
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
    /// In a notebook: the cell's number, and the line within it.
    pub cell: Option<(usize, u32)>,
}
