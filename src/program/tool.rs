//! A problem's own program: a reference, a generator, a validator or a checker. Any thread may
//! run it, and it is built when first needed.

use std::ffi::OsStr;
use std::sync::OnceLock;
use std::time::Duration;

use itertools::Itertools;
use parking_lot::Mutex;

use super::{Program, Runner, Setup};
use crate::engine::{Execution, Input, Limits, PrepareError, RunMode, Site, Source};
use crate::language::{Document, Language, Owner, Reach};
use crate::message::{Message, msg};
use crate::problem::{Answer, CannotJudge, Function, Value};
use crate::process::Rights;

/// As much as the testcase.ac collection allows.
pub const MOST_OUTPUT_BYTES: u64 = 80 << 20;
/// How a line ends a program on purpose.
const DELIBERATE: [&str; 4] = ["assert", "panic", "raise", "throw"];
/// How much of a compiler's log or of a crash's output a message quotes.
const QUOTED_LINES: usize = 8;

type Idle<'a> = Mutex<Vec<Runner<'a>>>;

self_cell::self_cell!(
    struct Built {
        owner: Program,
        #[not_covariant]
        dependent: Idle,
    }
);

/// A program's file, and the version of its language if the problem names one.
#[derive(Clone)]
pub struct ToolFile {
    pub source: Source,
    pub version: Option<String>,
    pub rights: Rights,
}

impl ToolFile {
    pub fn language(&self) -> Option<Language> {
        let named = self.version.as_deref().and_then(Language::named);
        named.or_else(|| Language::of_path(self.source.path.as_ref()?))
    }
}

pub struct Tool {
    /// Its key in problem.toml, or how its name starts in a folder.
    role: &'static str,
    pub file: ToolFile,
    pub limits: Limits,
    function: Option<Function>,
    built: OnceLock<Result<Built, CannotJudge>>,
    obstacle: OnceLock<CannotJudge>,
    time_spent: Mutex<Duration>,
}

impl Tool {
    pub fn new(
        role: &'static str,
        file: ToolFile,
        function: Option<Function>,
        limits: Limits,
    ) -> Self {
        let (built, obstacle, time_spent) = Default::default();
        Self { role, file, limits, function, built, obstacle, time_spent }
    }

    /// A generator, a validator or a checker, with room for the largest inputs.
    pub fn helper(role: &'static str, file: ToolFile, seconds: u64) -> Self {
        let limits = Limits {
            time: Duration::from_secs(seconds),
            memory_bytes: 1 << 30,
            output_bytes: MOST_OUTPUT_BYTES,
            ..Limits::default()
        };
        Self::new(role, file, None, limits)
    }

    /// `example` settles how to run a file that can be run in several ways.
    pub fn program(&self, example: &Input) -> Result<&Program, CannotJudge> {
        Ok(self.built(example)?.borrow_owner())
    }

    pub fn build(&self) -> Result<(), CannotJudge> {
        self.built(&Input::default()).map(|_| ())
    }

    /// What has been found to keep it from running at all, such as a missing compiler or library.
    pub fn obstacle(&self) -> Option<&CannotJudge> {
        self.obstacle.get()
    }

    pub fn run(&self, input: &Input, mode: RunMode) -> Result<Execution, CannotJudge> {
        match mode {
            RunMode::Warm => self.on_idle_runner(input, mode, None::<&[&str]>),
            RunMode::Fresh => {
                let run = self.program(input)?.runner(mode).run(input, &self.limits);
                run.map_err(|CannotJudge(why)| self.stopped_by(why))
            }
        }
    }

    /// In a new process, with nothing on stdin. A program is run in only one of these three ways.
    pub fn run_with(&self, args: &[impl AsRef<OsStr>]) -> Result<Execution, CannotJudge> {
        self.on_idle_runner(&Input::default(), RunMode::Fresh, Some(args))
    }

    /// As [`Self::run_with`] the seed, but warm where the language's runner can pass one on.
    pub fn run_seeded(&self, seed: u32) -> Result<Execution, CannotJudge> {
        let input = Input { arguments: vec![Value::Int(seed.into())], ..Input::default() };
        let mode =
            if self.program(&input)?.plan.takes_seed { RunMode::Warm } else { RunMode::Fresh };
        self.on_idle_runner(&input, mode, Some(&[seed.to_string()]))
    }

    /// Summed over its runs so far.
    pub fn time_spent(&self) -> Duration {
        *self.time_spent.lock()
    }

    pub fn failed(&self, why: Message) -> CannotJudge {
        let file = &self.file.source.name;
        let lacks = [
            "run-no-toolchain",
            "run-tool-broken",
            "run-no-module",
            "folder-needs-library",
            "source-needs-gcc",
        ];
        let blame = if lacks.iter().any(|lack| why.is_like(&msg!(*lack))) {
            msg!("problem-tool-needs")
        } else {
            msg!("problem-tool-failed")
        };
        blame.with("role", self.role).with("file", file).with("why", why).into()
    }

    pub fn failed_in(&self, run: &Execution) -> CannotJudge {
        self.failed(how_it_ended(run, &self.limits))
    }

    /// The uncaught error that ended the run, unless the program meant to end so.
    pub fn accident(&self, run: &Execution) -> Option<String> {
        let Site { code, error, .. } = self.program(&Input::default()).ok()?.uncaught_error(run)?;
        let is_meant = |word: &&str| code.contains(word) || error.to_lowercase().contains(word);
        (!DELIBERATE.iter().any(is_meant)).then_some(error)
    }

    fn stopped_by(&self, why: Message) -> CannotJudge {
        self.obstacle.get_or_init(|| self.failed(why)).clone()
    }

    fn on_idle_runner(
        &self,
        input: &Input,
        mode: RunMode,
        args: Option<&[impl AsRef<OsStr>]>,
    ) -> Result<Execution, CannotJudge> {
        let run = self.built(input)?.with_dependent(|program, idle| {
            let waiting = idle.lock().pop();
            let mut runner = waiting.unwrap_or_else(|| program.runner(mode));
            args.into_iter().for_each(|args| runner.set_args(args));
            let run = runner.run(input, &self.limits);
            idle.lock().push(runner);
            if let Ok(run) = &run {
                *self.time_spent.lock() += run.time_spent;
            }
            run
        });
        run.map_err(|CannotJudge(why)| self.stopped_by(why))
    }

    fn built(&self, example: &Input) -> Result<&Built, CannotJudge> {
        let build = || self.prepare(example).map_err(|why| self.stopped_by(why));
        self.built.get_or_init(build).as_ref().map_err(Clone::clone)
    }

    fn prepare(&self, example: &Input) -> Result<Built, Message> {
        let (source, language) = (&self.file.source, self.file.language());
        if language.is_none() && source.path.as_deref().and_then(Document::of_path).is_none() {
            return Err(msg!("problem-tool-language", known = Language::names()));
        }
        let has_example = !example.text.is_empty();
        let example = || (example.clone(), Answer::Printed(String::new()));
        let setup = Setup {
            owner: Owner::Problem {
                version: self.file.version.as_deref(),
                is_generator: self.role == "generator",
            },
            rights: self.file.rights,
            reach: match self.file.rights {
                Rights::User => Reach::Anything,
                Rights::Confined => Reach::AnySource,
            },
            function: self.function.as_ref(),
            language,
            command: None,
            build: None,
            limits: self.limits,
            example: &|| has_example.then(example),
            precompiled: None,
        };
        match Program::prepare(Some(source), &setup) {
            Ok(program) if program.needs_lengths() => {
                Err(msg!("run-array-without-length", path = &source.name))
            }
            Ok(program) => Ok(Built::new(program, |_| Idle::default())),
            Err(PrepareError::CannotJudge(CannotJudge(why))) => Err(why),
            Err(PrepareError::CompileError { log, .. }) => {
                let log = log.lines().take(QUOTED_LINES).collect_vec();
                Err(msg!("problem-tool-compile-error", log = log.join("\n")))
            }
        }
    }
}

/// How a run went wrong, with the end of what it said.
pub fn how_it_ended(run: &Execution, limits: &Limits) -> Message {
    use crate::engine::Ending::{Crashed, Finished, MemoryLimit, OutputLimit, TimeLimit};
    let ending = match &run.ending {
        Crashed(_) if !run.stderr.trim().is_empty() => msg!("problem-tool-error"),
        Crashed(how) => how.clone(),
        TimeLimit => msg!("problem-tool-time", seconds = limits.time.as_secs_f64().to_string()),
        MemoryLimit => msg!("problem-tool-memory", mib = limits.memory_bytes >> 20),
        OutputLimit => msg!("problem-tool-output", mib = limits.output_bytes >> 20),
        Finished => msg!("problem-tool-no-value", value = run.returned.clone().unwrap_or_default()),
    };
    let lines = run.stderr.trim_end().lines().collect_vec();
    let said = lines[lines.len().saturating_sub(QUOTED_LINES)..].iter();
    let said: String = said.map(|line| format!("\n  {line:.200}")).collect();
    msg!("problem-tool-ended", ending, said)
}
