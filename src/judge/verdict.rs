//! From a submission to its verdict.

use std::thread;

use super::other_language::{check_words, needs_command};
use super::other_problem::{fails_every_sample, meant_for};
use super::report::Report;
use super::run::run_program;
use super::task::Task;
use crate::command_line::command;
use crate::engine::{Fault, Finding, PrepareError, example, run_each};
use crate::language::Language;
use crate::message::{Lang, Message, msg};
use crate::problem::CannotJudge;
use crate::process::Rights;
use crate::program::Program;

/// How runtimes word what the sandbox refuses.
const REFUSALS: [&str; 4] = ["ermission denied", "not permitted", "EACCES", "AccessDenied"];

/// The program comes with a verdict that its runs gave.
pub fn reach_verdict<'p>(task: &Task<'p, '_>) -> (Report<'p>, Option<Program>) {
    let by_name = if task.options.command.is_none() { task.submission.language() } else { None };
    let mut report = Report {
        problem: task.problem,
        file: task.submission.name.clone(),
        language: task.options.language.or(by_name).map(Language::name),
        limits: task.limits,
        result: Ok(Finding::default()),
        is_misplaced: false,
        warnings: Vec::new(),
        location: Default::default(),
        trace: None,
        behaviour: None,
    };
    let mut program = None;
    report.result = build(task).and_then(|built| {
        let finding = examine(task, &built, &mut report)?;
        program = Some(built);
        Ok(finding)
    });
    add_context(task, &mut report);
    (report, program)
}

fn build(task: &Task) -> Result<Program, PrepareError> {
    if let Some(Err(unreadable)) = &task.submission.source {
        return Err(unreadable.clone().into());
    }
    if task.options.command.is_none()
        && task.options.language.is_none()
        && let Some(advice) = needs_command(task.problem, task.submission.name.as_ref())
    {
        return Err(advice.into());
    }
    thread::scope(|scope| {
        // This builds a reference, while the learner's program is built.
        let (problem, cases) = (task.problem, &task.ready_cases);
        scope.spawn(move || example(problem, cases));
        Program::prepare(task.submission.readable(), &task.setup(task.problem, &|| task.example()))
    })
}

fn examine(task: &Task, program: &Program, report: &mut Report) -> Result<Finding, PrepareError> {
    report.warnings = program.warnings().to_vec();
    if task.submission.is_problem_guessed
        && !task.options.only_given
        && fails_every_sample(program, &task.check())?
    {
        report.is_misplaced = true;
        let address = &task.problem.about.address;
        let command = command(&check_words(address, task.submission.name.as_ref()));
        return Err(msg!("skip-guess", problem = address, command).into());
    }

    let mut finding = search(task, program)?;
    // The failure may come from what banrye changed to run the program.
    if let Some(found) = &finding.counterexample
        && let Some(unedited) =
            program.unedited(&task.setup(task.problem, &|| task.example()), &found.result)
        && let Ok(passed @ Finding { counterexample: None, .. }) = search(task, &unedited)
    {
        report.warnings = unedited.warnings().to_vec();
        finding = passed;
    }

    if let Some(error) = program.compile_error(&finding) {
        if task.options.build.is_none() {
            report.warnings.push(msg!("run-use-build"));
        }
        return Err(error);
    }
    if let Some(found) = &finding.counterexample
        && found.result.seen.fault() == Some(Fault::Nothing)
        && task.problem.may_lack_function()
        && let Some(name) = program.uncalled_function()
    {
        return Err(msg!("folder-no-function", name).into());
    }
    Ok(finding)
}

fn search(task: &Task, program: &Program) -> Result<Finding, CannotJudge> {
    let check = task.check();
    run_program(program, task.options.jobs(), &task.limits, task.is_cancelled, |executor| {
        if task.options.only_given {
            run_each(task.problem, task.options.given, task.limits, executor)
        } else {
            check.run(executor)
        }
    })
}

/// Adds what is known of the problem and of the file, which may overturn a failure.
fn add_context(task: &Task, report: &mut Report) {
    let has_counterexample = report.counterexample().is_some();
    report.warnings.extend(task.problem.warnings(has_counterexample));
    if let Ok(finding) = &mut report.result {
        task.problem.annotate(finding);
        report.warnings.append(&mut finding.warnings);
        if let Some(other) = meant_for(task, finding) {
            report.result = Err(msg!("check-other-problem", problem = &other.about.name).into());
        }
    }
    if let Some(guessed) = task.submission.guessed_language {
        let about_guess = |message: Message| {
            message.with("language", guessed.name()).with("ending", guessed.extension())
        };
        if let Err(PrepareError::CompileError { .. }) = report.result {
            report.result = Err(about_guess(msg!("check-guess-failed")).into());
        } else {
            report.warnings.push(about_guess(msg!("check-guessed")));
        }
    }
    if task.submission.rights == Rights::Confined && was_refused(&report.result) {
        report.warnings.push(msg!("sandbox-refused"));
    }
}

fn was_refused(result: &Result<Finding, PrepareError>) -> bool {
    let said = match result {
        Ok(finding) => finding.counterexample.as_ref().map(|found| found.result.run.stderr.clone()),
        Err(PrepareError::CompileError { log, .. }) => Some(log.clone()),
        Err(PrepareError::CannotJudge(why)) => Some(why.0.render(Lang::En)),
    };
    said.is_some_and(|said| REFUSALS.iter().any(|words| said.contains(words)))
}
