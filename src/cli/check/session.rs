//! Judging one file, whatever becomes of it.

use std::path::Path;
use std::sync::OnceLock;
use std::thread;

use super::args::Args;
use super::other_problem::meant_for;
use super::progress::ProgressLine;
use super::sources::Submission;
use crate::catalog::{Found, Order};
use crate::cli::console::Console;
use crate::cli::programs::needs_command;
use crate::engine::cases::example;
use crate::engine::check::{Check, run_each};
use crate::engine::execution::{Limits, PrepareError};
use crate::engine::executor::RunMode;
use crate::engine::finding::Finding;
use crate::exec::judge::judge;
use crate::exec::languages::{Language, Precompiled};
use crate::exec::program::{Program, Setup};
use crate::message::{Message, msg};
use crate::problem::Case;
use crate::report::Report;

const USUAL_CASES: u32 = 2000;

/// What stays the same from file to file, and from save to save.
pub struct Session<'a> {
    pub problem: &'a Found,
    pub args: &'a Args,
    pub console: Console,
    /// The cases of `--input`.
    pub given: Vec<Case>,
    pub precompiled: Option<Precompiled>,
}

impl Session<'_> {
    /// `first` is tried before any other case.
    pub fn judge(&self, submission: &Submission, first: Option<&Case>) -> Report<'_> {
        let (problem, args) = (&**self.problem, self.args);
        let by_ending = Language::of_path(Path::new(&submission.name));
        let language = args.language.or(by_ending.filter(|_| args.cmd.is_none()));
        let limits = args.limits(self.problem.limits(language.or(by_ending)));
        let mut warnings = Vec::new();
        let mut result = self.examine(submission, first, limits, &mut warnings);
        let has_counterexample = result.as_ref().is_ok_and(|it| it.counterexample.is_some());
        warnings.extend(self.problem.warnings(has_counterexample));
        if let Ok(finding) = &mut result {
            warnings.append(&mut finding.warnings);
            if let Some(other) =
                submission.readable().and_then(|it| meant_for(it, problem, finding, args))
            {
                result = Err(msg!("check-other-problem", problem = other.name()).into());
            }
        }
        let language = language.map(Language::name);
        Report { problem, file: submission.name.clone(), language, limits, result, warnings }
    }

    fn examine(
        &self,
        submission: &Submission,
        first: Option<&Case>,
        limits: Limits,
        warnings: &mut Vec<Message>,
    ) -> Result<Finding, PrepareError> {
        let (problem, args) = (&**self.problem, self.args);
        if let Some(Err(unreadable)) = &submission.source {
            return Err(unreadable.clone().into());
        }
        if let (None, None) = (&args.cmd, args.language)
            && let Some(advice) = needs_command(problem, submission.name.as_ref())
        {
            return Err(advice.into());
        }
        let line = ProgressLine::new(&submission.name, self.console);
        let order = Order {
            seed: args.seed,
            count: args.cases.unwrap_or(USUAL_CASES) as usize,
            may_hurry: args.cases.is_none() && !args.fresh,
            jobs: args.jobs(),
            progress: &|progress| line.show(progress),
        };
        // Preparing a problem may take long, and a compile error should not wait for that.
        let (at_hand, prepared) = (problem.cases(args.seed), OnceLock::new());
        let cases = || {
            let prepare = || self.problem.prepare(&order).then(|| problem.cases(args.seed));
            prepared.get_or_init(prepare).as_ref().unwrap_or(&at_hand)
        };
        let any_example = || example(problem, &at_hand).or_else(|| example(problem, cases()));
        let setup = Setup {
            precompiled: self.precompiled.as_ref(),
            ..args.setup(problem, &any_example, limits)
        };
        let program = thread::scope(|scope| {
            // This builds a reference, while the learner's program is built.
            scope.spawn(|| example(problem, &at_hand));
            Program::prepare(submission.readable(), &setup)
        })?;
        warnings.extend_from_slice(program.warnings());
        let Order { seed, count, may_hurry, progress, .. } = order;
        let mode = if args.fresh { RunMode::Fresh } else { RunMode::Warm };
        let (cases, given) = (if args.only { &at_hand } else { cases() }, &self.given);
        let check =
            Check { problem, cases, first, given, count, may_hurry, seed, mode, limits, progress };
        let judged = |program: &Program| {
            judge(program, args.jobs(), &setup.limits, |executor| match args.only {
                true => run_each(problem, &self.given, setup.limits, executor),
                false => check.run(executor),
            })
        };
        let finding = judged(&program)?;
        let failed = finding.counterexample.as_ref();
        if let Some(unedited) = &failed.and_then(|it| program.unedited(&setup, &it.result))
            && let Ok(finding @ Finding { counterexample: None, .. }) = judged(unedited)
        {
            *warnings = unedited.warnings().to_vec();
            return Ok(finding);
        }
        let Some(error) = program.compile_error(&finding) else { return Ok(finding) };
        warnings.extend(args.build.is_none().then(|| msg!("run-use-build")));
        Err(error)
    }
}
