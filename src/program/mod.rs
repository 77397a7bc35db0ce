//! A learner's program, built and ready to run.

mod allowance;
mod command;
mod copies;
mod endings;

mod example_run;
mod pool;
mod prepare;
mod protocol;
mod runner;
mod sandbox;
#[cfg(test)]
mod tests;
mod tool;
mod user_build;
mod workplace;

use std::sync::atomic::AtomicUsize;

#[cfg(test)]
pub use self::pool::Worker;
pub use self::pool::{Cancellable, WorkerPool};
pub use self::sandbox::Sandbox;
pub use self::tool::{MOST_OUTPUT_BYTES, Tool, ToolFile, how_it_ended};
pub use command::files_named;
pub use runner::Runner;

use crate::engine::{Ending, Execution, Input, Limits, RunMode, Site, Source};
use crate::language::{
    DataFiles, Excerpt, Language, LaunchPlan, LineEnds, Original, Owner, Precompiled, Prepared,
    Reach, Sanitized,
};
use crate::message::Message;
use crate::problem::{Answer, Function};
use crate::process::{Cancel, Rights, Scratch};

/// Called only once a program is built, since the answer may wait for another build.
pub type Example<'a> = &'a dyn Fn() -> Option<(Input, Answer)>;

/// How programs are to be run.
pub struct Setup<'a> {
    pub owner: Owner<'a>,
    pub rights: Rights,
    pub reach: Reach,
    /// The function that the site calls, in a game that has one.
    pub function: Option<&'a Function>,
    /// Else the file's extension decides.
    pub language: Option<Language>,
    /// The user's own command, in place of a language.
    pub command: Option<String>,
    /// The user's own build, which runs once before the command.
    pub build: Option<String>,
    pub limits: Limits,
    /// An input and its answer. They settle how to run a file that can be run in several ways.
    /// An empty answer stands for one that is not known.
    pub example: Example<'a>,
    /// What makes its compiler start faster.
    pub precompiled: Option<&'a Precompiled>,
}

pub struct Program {
    /// None for the user's own command.
    language: Option<Language>,
    function: Option<Function>,
    limits: Limits,
    plan: LaunchPlan,
    original: Original,
    /// None for the user's own command, and for a copy.
    origin: Option<copies::Origin>,
    /// The part of a notebook or a post that this is.
    excerpt: Option<Excerpt>,
    /// The user's code, if banrye's edits may have changed what it does.
    unedited: Option<Source>,
    files: DataFiles,
    line_ends: LineEnds,
    supply: example_run::Supply,
    warnings: Vec<Message>,
    reads_input: bool,
    start_time: allowance::StartTime,
    /// The first of the plan's warm runners that has not given up.
    warm_runner: AtomicUsize,
    scratch: Scratch,
}

impl Program {
    fn new(
        prepared: Prepared,
        language: Option<Language>,
        function: Option<&Function>,
        limits: Limits,
        scratch: Scratch,
    ) -> Self {
        let Prepared { plan, original, files, warnings, reads_input, line_ends, .. } = prepared;
        let (origin, excerpt, unedited, supply, start_time, warm_runner) = Default::default();
        Self {
            language,
            function: function.cloned(),
            limits,
            plan,
            original,
            origin,
            excerpt,
            unedited,
            files,
            line_ends,
            supply,
            warnings,
            reads_input,
            start_time,
            warm_runner,
            scratch,
        }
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

    /// Whether a returned array has no length, so that a case has to come with its answer.
    pub fn needs_lengths(&self) -> bool {
        self.plan.needs_lengths
    }

    /// Nothing starts until the first case.
    pub fn runner(&self, mode: RunMode) -> Runner<'_> {
        Runner::new(self, &self.plan.plain, mode)
    }

    /// The line at which a run crashed.
    pub fn crash_site(&self, input: &Input, run: &Execution, limits: &Limits) -> Option<Site> {
        if !matches!(run.ending, Ending::Crashed(_)) && !endings::lost_a_thread(run) {
            return None;
        }
        if self.plan.sanitized.is_none() {
            return self.uncaught_error(run);
        }
        if !Sanitized::can_explain(&run.ending) {
            return None;
        }
        let (run, _) = self.sanitized_run(input, limits, &Cancel::default())?;
        let (line, error) = Sanitized::explain(&run.stderr, &self.original.name)?;
        self.site(line, &error)
    }

    /// The exception that its runtime has reported.
    fn uncaught_error(&self, run: &Execution) -> Option<Site> {
        let crash = |language: &Language| language.crash(&run.stderr, &self.original.name);
        let (line, error) = self.languages().iter().find_map(crash)?;
        self.site(line, &error)
    }

    /// The languages whose ways of failing apply. The user's own command may run any.
    fn languages(&self) -> &[Language] {
        self.language.as_ref().map_or(Language::ALL, std::slice::from_ref)
    }
}
