//! A problem's own program: a reference, a generator, a validator or a checker. Any thread may
//! run it, and it is built when first needed.

use std::ffi::OsStr;
use std::sync::{Mutex, MutexGuard, OnceLock};

use super::{Program, Runner, Setup};
use crate::engine::execution::{Execution, Input, Limits, PrepareError, Source};
use crate::engine::executor::RunMode;
use crate::exec::process::Launch;
use crate::message::{Message, msg};
use crate::problem::function::Function;
use crate::problem::{Answer, CannotJudge};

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

pub struct Tool {
    /// Its key in problem.toml.
    role: &'static str,
    pub source: Source,
    pub limits: Limits,
    function: Option<Function>,
    built: OnceLock<Result<Built, CannotJudge>>,
}

impl Tool {
    pub fn new(
        role: &'static str,
        source: Source,
        function: Option<Function>,
        limits: Limits,
    ) -> Self {
        Self { role, source, limits, function, built: OnceLock::new() }
    }

    /// `example` settles how to run a file that can be run in several ways.
    pub fn program(&self, example: &Input) -> Result<&Program, CannotJudge> {
        Ok(self.built(example)?.borrow_owner())
    }

    pub fn run(&self, input: &Input, mode: RunMode) -> Result<Execution, CannotJudge> {
        let run = self.built(input)?.with_dependent(|program, idle| {
            if mode == RunMode::Fresh {
                return program.runner(mode).run(input, &self.limits);
            }
            let waiting = locked(idle).pop();
            let mut runner = waiting.unwrap_or_else(|| program.runner(mode));
            let run = runner.run(input, &self.limits);
            locked(idle).push(runner);
            run
        });
        run.map_err(|CannotJudge(why)| self.failed(why))
    }

    /// In a new process, with nothing on stdin.
    pub fn run_with(&self, args: &[impl AsRef<OsStr>]) -> Result<Execution, CannotJudge> {
        let nothing = Input { text: String::new(), arguments: Vec::new(), expected: None };
        let program = self.program(&nothing)?;
        let launch = Launch::clone(&program.plan.plain).args(args);
        let run = Runner::new(program, &launch, RunMode::Fresh).run(&nothing, &self.limits);
        run.map_err(|CannotJudge(why)| self.failed(why))
    }

    pub fn failed(&self, why: Message) -> CannotJudge {
        msg!("problem-tool-failed", role = self.role, file = &self.source.name, why = why).into()
    }

    fn built(&self, example: &Input) -> Result<&Built, CannotJudge> {
        let build = || {
            let has_example = !example.text.is_empty();
            let example = || (example.clone(), Answer::Printed(String::new()));
            let setup = Setup {
                function: self.function.as_ref(),
                language: None,
                command: None,
                build: None,
                limits: self.limits,
                example: &|| has_example.then(example),
                precompiled: None,
            };
            match Program::prepare(Some(&self.source), &setup) {
                Ok(program) if program.needs_lengths() => {
                    Err(self.failed(msg!("run-array-without-length", path = &self.source.name)))
                }
                Ok(program) => Ok(Built::new(program, |_| Idle::default())),
                Err(PrepareError::CannotJudge(CannotJudge(why))) => Err(self.failed(why)),
                Err(PrepareError::CompileError { log, .. }) => {
                    let log: Vec<_> = log.lines().take(QUOTED_LINES).collect();
                    Err(self.failed(msg!("problem-tool-compile-error", log = log.join("\n"))))
                }
            }
        };
        self.built.get_or_init(build).as_ref().map_err(Clone::clone)
    }
}

fn locked<'a, 'b>(idle: &'a Idle<'b>) -> MutexGuard<'a, Vec<Runner<'b>>> {
    idle.lock().expect("no worker panics")
}

/// How a run went wrong, with the end of what it said.
pub fn how_it_ended(run: &Execution, limits: &Limits) -> Message {
    use crate::engine::execution::Ending::{
        Crashed, Finished, MemoryLimit, OutputLimit, TimeLimit,
    };
    let ending = match &run.ending {
        Crashed(_) if !run.stderr.trim().is_empty() => msg!("problem-tool-error"),
        Crashed(how) => how.clone(),
        TimeLimit => msg!("problem-tool-time", seconds = limits.time.as_secs_f64().to_string()),
        MemoryLimit => msg!("problem-tool-memory", mib = limits.memory_bytes >> 20),
        OutputLimit => msg!("problem-tool-output", mib = limits.output_bytes >> 20),
        Finished => msg!("problem-tool-no-value", value = run.returned.clone().unwrap_or_default()),
    };
    let lines: Vec<_> = run.stderr.trim_end().lines().collect();
    let said = lines[lines.len().saturating_sub(QUOTED_LINES)..].iter();
    let said: String = said.map(|line| format!("\n  {line:.200}")).collect();
    msg!("problem-tool-ended", ending = ending, said = said)
}
