//! Whose fault it is when a compiler refuses a file.

use super::BuildContext;
use super::build::{BuildError, Recipe};
use super::context::Locate;
use crate::engine::PrepareError;

/// A compiler that gives up, as on very deep nesting, may print a long trace of its own.
const MOST_LINES: usize = 12;

/// Builds the copy as `file`. `empty` is a program that does nothing.
pub fn build(
    context: &mut BuildContext,
    compiler: Recipe,
    file: &str,
    empty: &str,
    locate: Locate,
) -> Result<(), PrepareError> {
    let built = compiler.clone().file(file, context.copy(file)).build(context.folder);
    built.map_err(|failure| explain(context, failure, locate, &compiler.file(file, empty)))
}

/// A log that names no line is the tool's fault only if it also fails on an `empty` program.
pub fn explain(
    context: &BuildContext,
    failure: BuildError,
    locate: Locate,
    empty: &Recipe,
) -> PrepareError {
    let BuildError::Refused { log, .. } = &failure else { return failure.blame_tool().into() };
    let start: Vec<_> = log.trim().lines().take(MOST_LINES).collect();
    let start = context.original.reveal(start.join("\n"), &[context.folder]);
    match context.reject(failure, locate) {
        PrepareError::CannotJudge(_)
            if empty.run(&context.folder.with_extension("empty")).is_ok() =>
        {
            PrepareError::CompileError {
                log: format!("{}:\n{start}\n", context.original.name),
                site: None,
            }
        }
        error => error,
    }
}
