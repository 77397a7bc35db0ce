//! Tells apart the failures that look alike from outside: a crash of the program's own, a lack of
//! memory, and something missing on this machine.

use super::Program;
use crate::engine::{Ending, Execution};
use crate::message::{Message, msg};
use crate::problem::CannotJudge;
use crate::process::Exit;

/// What runtimes print when a file to read is not there.
const NO_SUCH_FILE: &[&str] =
    &["FileNotFoundError: ", "FileNotFoundException: ", "NoSuchFileException: ", "ENOENT: "];

/// What runtimes print when the user's own command names a program that is not there.
const NO_SUCH_PROGRAM: &[&str] = &[
    "can't open file",
    "Can't open perl script",
    "Could not find or load main class",
    "Unable to access jarfile",
    "is not recognized as an internal or external command",
    "(LoadError)",
];

/// An uncaught error in a thread of Python or Java leaves the exit code 0.
pub fn lost_a_thread(run: &Execution) -> bool {
    run.ending == Ending::Finished && run.stderr.contains("Exception in thread ")
}

pub fn lacked_a_file(run: &Execution) -> bool {
    run.ending != Ending::Finished && NO_SUCH_FILE.iter().any(|sign| run.stderr.contains(sign))
}

impl Program {
    pub(super) fn interpret(&self, mut run: Execution) -> Result<Execution, CannotJudge> {
        if run.ending != Ending::Finished {
            run.returned = None;
        } else if self.plan.calls && run.returned.is_none() {
            run.ending = Ending::Crashed(msg!("run-exit-in-function"));
        }
        let is_silent = run.ending == Ending::Finished && !self.plan.calls && run.stdout.is_empty();
        if is_silent && lost_a_thread(&run) {
            run.ending = Ending::Crashed(msg!("run-thread-crashed"));
        }
        if run.stderr.is_empty() || !is_silent && !matches!(run.ending, Ending::Crashed(_)) {
            return Ok(run);
        }
        if let Some(lack) = self.lack(&run) {
            return Err(CannotJudge(lack));
        }
        if self.languages().iter().any(|language| language.ran_out_of_memory(&run.stderr)) {
            run.ending = Ending::MemoryLimit;
        }
        Ok(run)
    }

    /// What the run failed for want of.
    fn lack(&self, run: &Execution) -> Option<Message> {
        let line_with = |signs: &[&str]| {
            let mut lines = run.stderr.lines().map(str::trim);
            lines.find(|line| signs.iter().any(|sign| line.contains(sign)))
        };
        let module =
            self.languages().iter().find_map(|language| language.missing_module(&run.stderr));
        // A shell's codes for a command that it cannot run or find.
        let is_unrun =
            [126, 127].iter().any(|&code| run.ending == Exit::reported(code, 0).ending());
        if self.language.is_none() && (is_unrun || line_with(NO_SUCH_PROGRAM).is_some()) {
            let program = self.plan.plain.program.display().to_string();
            return Some(CannotJudge::broken_tool(&program, &run.stderr).0);
        }
        module.or_else(|| Some(msg!("run-no-data-file", error = line_with(NO_SUCH_FILE)?)))
    }
}
