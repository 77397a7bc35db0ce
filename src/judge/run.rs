//! Puts the engine to work on a real program, and adds what only its language knows.

use crate::engine::{ErrorPattern, Executor, Fault, Finding, Input, Limits};
use crate::problem::CannotJudge;
use crate::program::{Cancellable, Program, WorkerPool};

pub fn run_program(
    program: &Program,
    jobs: usize,
    limits: &Limits,
    is_cancelled: &(dyn Fn() -> bool + Sync),
    check: impl FnOnce(&dyn Executor) -> Result<Finding, CannotJudge>,
) -> Result<Finding, CannotJudge> {
    let mut finding = check(&WorkerPool::new(jobs, |mode| {
        Box::new(Cancellable { worker: program.runner(mode), is_cancelled })
    }))?;
    // A misnamed function with a test call below it prints the same on every input.
    if let Some(ErrorPattern::StuckAt(_)) = finding.error_pattern() {
        finding.warnings.extend(program.missing_function());
    }
    if let Some(found) = &mut finding.counterexample {
        let (seen, run) = (&found.result.seen, &found.result.run);
        match (seen.fault(), program.missing_function()) {
            (Some(Fault::Nothing), Some(signature)) if finding.cases == 1 => {
                return Err(CannotJudge(signature));
            }
            (_, Some(signature)) if !program.reads_input() => return Err(CannotJudge(signature)),
            _ => {
                let input = Input::expecting(&seen.case, &found.result.expected);
                found.site = program.crash_site(&input, run, limits);
            }
        }
        // The answer has been read, and a report needs only the end.
        let stdout = &mut found.result.run.stdout;
        stdout.drain(..stdout.ceil_char_boundary(stdout.len().saturating_sub(limits.kept_bytes)));
    }
    Ok(finding)
}
