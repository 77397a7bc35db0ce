//! A learner's program, built and ready to run.

mod allowance;
mod command;
mod endings;
mod protocol;
mod runner;
#[cfg(test)]
mod tests;
mod user_build;
mod workplace;

use std::sync::atomic::AtomicUsize;
use std::time::Duration;

pub use command::files_named;
pub use runner::Runner;

use super::languages::{
    DataFiles, Language, LaunchPlan, Original, Precompiled, Prepared, Sanitized,
};
use super::process::Scratch;
use crate::engine::execution::{Ending, Execution, Input, Limits, PrepareError, Site, Source};
use crate::engine::executor::RunMode;
use crate::engine::output::{OutputKind, read_answer};
use crate::message::{Message, msg};
use crate::problem::Answer;
use crate::problem::function::Function;

/// What a trial run at preparation may take. A program that needs more is judged as it stands.
const TRIAL_TIME: Duration = Duration::from_secs(1);

/// How programs are to be run.
pub struct Setup<'a> {
    /// The function that the site calls, in a game that has one.
    pub function: Option<&'a Function>,
    /// Else the file's extension decides.
    pub language: Option<Language>,
    /// The user's own command, in place of a language.
    pub command: Option<String>,
    /// The user's own build, which runs once before the command.
    pub build: Option<String>,
    pub limits: Limits,
    /// An input and its answer. They settle how to run a file that has the function and also
    /// reads stdin.
    pub example: Option<(Input, Answer)>,
    /// Where many builds are to come, what they may share.
    pub precompiled: Option<&'a Precompiled>,
}

pub struct Program {
    /// None for the user's own command.
    language: Option<Language>,
    function: Option<Function>,
    limits: Limits,
    plan: LaunchPlan,
    original: Original,
    files: DataFiles,
    warnings: Vec<Message>,
    reads_input: bool,
    start_time: allowance::StartTime,
    /// The first of the plan's warm runners that has not given up.
    warm_runner: AtomicUsize,
    scratch: Scratch,
}

impl Program {
    /// `source` may be None only with a command.
    pub fn prepare(source: Option<&Source>, setup: &Setup) -> Result<Self, PrepareError> {
        if let Some(command) = &setup.command {
            let scratch = Scratch::new()?;
            let prepared = command::prepare(command, source, setup, scratch.path())?;
            return Ok(Self::new(prepared, None, None, setup.limits, scratch));
        }
        let source = source.ok_or_else(|| msg!("run-no-source"))?;
        let language = setup.language.or_else(|| Language::of_path(source.path.as_ref()?));
        let language =
            language.ok_or_else(|| msg!("run-unknown-language", known = Language::names()))?;
        let build = |function| {
            let scratch = Scratch::new()?;
            let folder = scratch.path().join("build");
            std::fs::create_dir(&folder)?;
            let prepared =
                language.prepare(source, function, setup.limits, &folder, setup.precompiled)?;
            Ok::<_, PrepareError>(Self::new(
                prepared,
                Some(language),
                function,
                setup.limits,
                scratch,
            ))
        };

        let mut program = match build(setup.function) {
            // What looked like the site's function may be a helper in a stdin program.
            Err(PrepareError::CannotJudge(why)) if setup.function.is_some() => {
                Self { function: setup.function.cloned(), ..build(None).map_err(|_| why)? }
            }
            built => built?,
        };
        let is_unsure = program.plan.calls && (program.plan.needs_trial || program.reads_input);
        let Some(example) = setup.example.as_ref().filter(|_| is_unsure) else {
            return Ok(program);
        };
        let called = program.runner(RunMode::Fresh).call(&example.0, &program.trial_limits());
        let (run, replies) = called.unzip();
        let (as_function, replies) = (score(example, run.as_ref()), replies.unwrap_or_default());
        program.warnings.extend(replies.skipped);
        if as_function < Score::Right
            && (replies.absent || program.reads_input)
            && let Ok(mut whole) = build(None)
        {
            if replies.absent {
                return Ok(Self { function: setup.function.cloned(), ..whole });
            }
            let run = whole.runner(RunMode::Fresh).run(&example.0, &whole.trial_limits());
            if score(example, run.ok().as_ref()) > as_function {
                whole.warnings.push(msg!("source-judged-through-stdin"));
                return Ok(whole);
            }
        }
        Ok(program)
    }

    fn new(
        prepared: Prepared,
        language: Option<Language>,
        function: Option<&Function>,
        limits: Limits,
        scratch: Scratch,
    ) -> Self {
        let Prepared { plan, original, files, warnings, reads_input } = prepared;
        let (start_time, warm_runner) = Default::default();
        Self {
            language,
            function: function.cloned(),
            limits,
            plan,
            original,
            files,
            warnings,
            reads_input,
            start_time,
            warm_runner,
            scratch,
        }
    }

    fn trial_limits(&self) -> Limits {
        Limits { time: self.limits.time.min(TRIAL_TIME), ..self.limits }
    }

    /// What to change before submitting, and what banrye did about it.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// For a file that lacks the game's function: what that should look like in its language.
    pub fn missing_function(&self) -> Option<Message> {
        let (language, function) = self.language.zip(self.function.as_ref())?;
        (!self.plan.calls).then(|| language.lacks(function))
    }

    /// Whether the file shows any sign of reading stdin.
    pub fn reads_input(&self) -> bool {
        self.reads_input
    }

    /// Why the program's answers cannot be known without the expected ones.
    pub fn unfit_as_reference(&self) -> Option<Message> {
        self.plan
            .needs_lengths
            .then(|| msg!("run-array-without-length", path = &self.original.name))
    }

    /// Nothing starts until the first case.
    pub fn runner(&self, mode: RunMode) -> Runner<'_> {
        Runner::new(self, &self.plan.plain, mode)
    }

    /// The line at which a run crashed.
    pub fn crash_site(&self, input: &Input, run: &Execution, limits: &Limits) -> Option<Site> {
        if !matches!(run.ending, Ending::Crashed(_)) {
            return None;
        }
        let name = &self.original.name;
        let (line, error) = match &self.plan.sanitized {
            Some(_) if !Sanitized::can_explain(&run.ending) => return None,
            Some(sanitized) => {
                // Sanitizers take time and memory, and have much to say.
                let limits = Limits {
                    time: limits.time.max(Limits::default().time),
                    memory_bytes: limits.memory_bytes.saturating_mul(2).max(1 << 30),
                    kept_bytes: 1 << 20,
                    ..*limits
                };
                let run =
                    Runner::new(self, sanitized.launch()?, RunMode::Fresh).run(input, &limits);
                Sanitized::explain(&run.ok()?.stderr, name)?
            }
            None => {
                self.languages().iter().find_map(|language| language.crash(&run.stderr, name))?
            }
        };
        self.original.site(line, &error)
    }

    /// The languages whose ways of failing apply. The user's own command may run any.
    fn languages(&self) -> &[Language] {
        self.language.as_ref().map_or(Language::ALL, std::slice::from_ref)
    }
}

/// How a program did on the example.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    NoNumber,
    Number,
    Right,
}

fn score((_, answer): &(Input, Answer), run: Option<&Execution>) -> Score {
    match run.map(|run| read_answer(run, answer)) {
        Some((Some(got), _)) if answer.matches(&got, 1e-6) => Score::Right,
        Some((_, output))
            if !matches!(output.kind, OutputKind::Nothing | OutputKind::NotANumber) =>
        {
            Score::Number
        }
        _ => Score::NoNumber,
    }
}
