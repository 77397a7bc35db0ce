//! Judging one file, whatever becomes of it.

use std::path::Path;
use std::sync::OnceLock;
use std::thread;

use super::args::Args;
use super::other_problem::{fails_every_sample, meant_for};
use super::progress::ProgressLine;
use super::submission::Submission;
use crate::Lang;
use crate::catalog::{Found, Order};
use crate::cli::console::Console;
use crate::cli::programs::{check_words, needs_command};
use crate::cli::trust::Trust;
use crate::engine::cases::example;
use crate::engine::check::{Check, Progress, run_each};
use crate::engine::execution::{Limits, PrepareError};
use crate::engine::executor::RunMode;
use crate::engine::finding::Finding;
use crate::engine::observation::Fault;
use crate::language::{Language, Precompiled};
use crate::locate::{Study, locate, trace};
use crate::message::{Message, msg};
use crate::problem::{Case, Cases};
use crate::process::Rights;
use crate::program::judge::judge;
use crate::program::{Program, Setup};
use crate::report::Report;
use crate::report::layout::command;

const USUAL_CASES: u32 = 2000;
/// How runtimes word what the sandbox refuses.
const REFUSALS: [&str; 4] = ["ermission denied", "not permitted", "EACCES", "AccessDenied"];

/// What stays the same from file to file, and from save to save.
pub struct Session<'a> {
    pub problem: &'a Found,
    pub args: &'a Args,
    pub console: Console,
    pub trust: &'a Trust,
    /// The cases of `--input`.
    pub given: &'a [Case],
    pub precompiled: &'a Precompiled,
}

/// A program that has been judged, and what it was judged on.
pub struct Judged<'a> {
    program: Program,
    cases: Cases<'a>,
}

fn was_refused(result: &Result<Finding, PrepareError>) -> bool {
    let said = match result {
        Ok(finding) => finding.counterexample.as_ref().map(|found| found.result.run.stderr.clone()),
        Err(PrepareError::CompileError { log, .. }) => Some(log.clone()),
        Err(PrepareError::CannotJudge(why)) => Some(why.0.render(Lang::En)),
    };
    said.is_some_and(|said| REFUSALS.iter().any(|words| said.contains(words)))
}

impl Session<'_> {
    /// `first` is tried before any other case.
    pub fn judge(
        &self,
        submission: &Submission,
        first: Option<&Case>,
    ) -> (Report<'_>, Option<Judged<'_>>) {
        let (problem, args) = (&**self.problem, self.args);
        let by_ending = Language::of_path(Path::new(&submission.name)).or(submission.guessed);
        let language = args.language.or(by_ending.filter(|_| args.cmd.is_none()));
        let limits = args.limits(self.problem.limits(language.or(by_ending)));
        let (mut warnings, mut judged) = (Vec::new(), None);
        let mut result =
            self.examine(submission, first, limits, &mut warnings).map(|(finding, kept)| {
                judged = Some(kept);
                finding
            });
        let has_counterexample = result.as_ref().is_ok_and(|it| it.counterexample.is_some());
        warnings.extend(self.problem.warnings(has_counterexample));
        if let Ok(finding) = &mut result {
            warnings.append(&mut finding.warnings);
            self.problem.annotate(finding, args.only);
            if let Some(other) = meant_for(submission, problem, finding, args) {
                result = Err(msg!("check-other-problem", problem = other.name()).into());
            }
        }
        if let Some(guessed) = submission.guessed {
            let guess = |message: Message| {
                message.with("language", guessed.name()).with("ending", guessed.extension())
            };
            match result {
                Err(PrepareError::CompileError { .. }) => {
                    result = Err(guess(msg!("check-guess-failed")).into())
                }
                _ => warnings.push(guess(msg!("check-guessed"))),
            }
        }
        if submission.rights == Rights::Confined && was_refused(&result) {
            warnings.push(msg!("sandbox-refused"));
        }
        let (file, language) = (submission.name.clone(), language.map(Language::name));
        let (location, trace) = Default::default();
        (Report { problem, file, language, limits, result, warnings, location, trace }, judged)
    }

    /// Adds where the failure comes from, unless that `is_unwanted` by then.
    pub fn locate(
        &self,
        report: &mut Report,
        judged: &Judged,
        is_unwanted: &(dyn Fn() -> bool + Sync),
    ) {
        let (Ok(finding), Some(found)) = (&report.result, report.counterexample()) else { return };
        let Some(time) = self.args.time_to_repair() else { return };
        let rights = self.trust.of_edits();
        let line = ProgressLine::new(&report.file, self.console);
        line.spin(&msg!("locate-searching"));
        let usual = self.check(&judged.cases, report.limits, &|_| ());
        // A short search may have found the failure, but only a whole one can vouch for an edit.
        let check = &Check { count: usual.count.max(USUAL_CASES as usize), ..usual };
        let (program, jobs, precompiled) =
            (&judged.program, self.args.jobs(), Some(self.precompiled));
        report.location = locate(
            Study { program, check, finding, found, jobs, precompiled, rights },
            time,
            is_unwanted,
        );
    }

    /// Adds what the program did on its counterexample or, with `--only`, on the last input.
    pub fn trace(&self, report: &mut Report, judged: &Judged) {
        let last = report.result.as_ref().ok().and_then(|finding| finding.passed.last());
        let result = report.counterexample().map(|found| &found.result).or(last);
        let has_stepper = self.args.report.is_some() && !self.args.has_many_files();
        let Some(result) = result.filter(|_| self.args.trace || has_stepper) else {
            return;
        };
        let line = ProgressLine::new(&report.file, self.console);
        line.spin(&msg!("trace-running"));
        report.trace = trace(&judged.program, result, report.limits, Some(self.precompiled));
        let is_missed = report.trace.is_none() && self.args.trace;
        report.warnings.extend(is_missed.then(|| msg!("trace-unavailable")));
    }

    fn check<'a>(
        &'a self,
        cases: &'a Cases,
        limits: Limits,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Check<'a> {
        let args = self.args;
        Check {
            problem: &**self.problem,
            cases,
            first: None,
            given: self.given,
            count: args.cases.unwrap_or(USUAL_CASES) as usize,
            may_hurry: args.cases.is_none() && !args.fresh,
            seed: args.seed,
            mode: if args.fresh { RunMode::Fresh } else { RunMode::Warm },
            limits,
            progress,
        }
    }

    fn examine(
        &self,
        submission: &Submission,
        first: Option<&Case>,
        limits: Limits,
        warnings: &mut Vec<Message>,
    ) -> Result<(Finding, Judged<'_>), PrepareError> {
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
        // Preparing a problem may take long, and a compile error should not wait for that.
        let (at_hand, prepared) = (problem.cases(args.seed), OnceLock::new());
        let show = |progress| line.show(progress);
        let check = Check { first, ..self.check(&at_hand, limits, &show) };
        let Check { seed, count, may_hurry, progress, .. } = check;
        let order = Order { seed, count, may_hurry, jobs: args.jobs(), progress };
        let cases = || {
            let prepare = || self.problem.prepare(&order).then(|| problem.cases(args.seed));
            prepared.get_or_init(prepare).as_ref().unwrap_or(&at_hand)
        };
        let any_example = || example(problem, &at_hand).or_else(|| example(problem, cases()));
        let setup = Setup {
            precompiled: Some(self.precompiled),
            language: args.language.or(submission.guessed),
            ..args.setup(problem, submission, &any_example, limits)
        };
        let program = thread::scope(|scope| {
            // This builds a reference, while the learner's program is built.
            scope.spawn(|| example(problem, &at_hand));
            Program::prepare(submission.readable(), &setup)
        })?;
        warnings.extend_from_slice(program.warnings());
        let check = Check { cases: if args.only { &at_hand } else { cases() }, ..check };
        if submission.is_problem_guessed && !args.only && fails_every_sample(&program, &check)? {
            let command = command(&check_words(problem.address(), submission.name.as_ref()));
            return Err(msg!("skip-guess", problem = problem.address(), command = command).into());
        }
        let judged = |program: &Program| {
            judge(program, args.jobs(), &setup.limits, |executor| match args.only {
                true => run_each(problem, self.given, setup.limits, executor),
                false => check.run(executor),
            })
        };
        let mut finding = judged(&program)?;
        let failed = finding.counterexample.as_ref();
        if let Some(unedited) = &failed.and_then(|it| program.unedited(&setup, &it.result))
            && let Ok(passed @ Finding { counterexample: None, .. }) = judged(unedited)
        {
            (*warnings, finding) = (unedited.warnings().to_vec(), passed);
        }
        if let Some(error) = program.compile_error(&finding) {
            warnings.extend(args.build.is_none().then(|| msg!("run-use-build")));
            return Err(error);
        }
        if let Some(found) = &finding.counterexample
            && found.result.seen.fault() == Some(Fault::Nothing)
            && self.problem.may_lack_function()
            && let Some(name) = program.uncalled_function()
        {
            return Err(msg!("folder-no-function", name = name).into());
        }
        let cases = prepared.into_inner().flatten().unwrap_or(at_hand);
        Ok((finding, Judged { program, cases }))
    }
}
