//! Runs a program on one case after another. runners/README.md has the other side's view.
//!
//! A warm runner is never trusted with more than it can do. If it gives up, dies or does not
//! start, the case goes to the next way in the plan, and in the end to a new process.

use super::pool::Worker;
use crate::problem::{Answer, CannotJudge, Case, Value};
use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use std::time::Duration;

use super::protocol::{Replies, lengths, request};
use super::workplace::Workplace;
use super::{Program, RunMode};
use crate::engine::{Ending, Execution, Input, Limits};
use crate::language::code::NOTE_FILE;
use crate::process::{Bounds, Event, Launch, Meter, Process};

/// How often a warm runner may die before it is taken for unfit.
const LIVES: u32 = 3;

pub struct Runner<'a> {
    pub program: &'a Program,
    /// What an instrumented copy finds in [`NOTE_FILE`].
    pub note: Option<String>,
    plain: Cow<'a, Launch>,
    mode: RunMode,
    /// A warm runner that has served a case, and its place in the plan.
    serving: Option<(Process, usize)>,
    deaths: u32,
    has_run: bool,
    workplace: Option<Workplace>,
}

/// One case, as a process is given it.
struct Request<'a> {
    text: &'a str,
    request: Arc<String>,
    limits: &'a Limits,
    abandon: &'a dyn Fn() -> bool,
}

enum Attempt {
    Ran(Execution, Replies),
    Abandoned,
    /// The runner never became ready, or cannot run this program faithfully.
    Unfit(CannotJudge),
    /// A warm runner ended in the middle of the case.
    Died,
}

impl Worker for Runner<'_> {
    fn execute(
        &mut self,
        (case, answer): (&Case, &Answer),
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge> {
        let input = if self.program.needs_lengths() {
            Input::expecting(case, answer)
        } else {
            Input::of(case)
        };
        self.run_unless(&input, limits, abandon)
    }
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, plain: &'a Launch, mode: RunMode) -> Self {
        let plain = Cow::Borrowed(plain);
        let (note, serving, deaths, has_run, workplace) = Default::default();
        Self { program, note, plain, mode, serving, deaths, has_run, workplace }
    }

    /// For the new processes from now on.
    pub(super) fn set_args(&mut self, args: &[impl AsRef<OsStr>]) {
        let mut launch = self.program.plan.plain.clone().args(args);
        launch.reads.extend(args.iter().map(PathBuf::from).filter(|it| it.is_absolute()));
        self.plain = Cow::Owned(launch);
    }

    pub fn run(&mut self, input: &Input, limits: &Limits) -> Result<Execution, CannotJudge> {
        Ok(self.run_unless(input, limits, &|| false)?.expect("nothing abandons the run"))
    }

    /// None if `abandon`, which is asked every few milliseconds, said yes.
    pub fn run_unless(
        &mut self,
        input: &Input,
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, CannotJudge> {
        let case =
            Request { text: &self.text(input), request: self.request(input), limits, abandon };
        let Program { plan, warm_runner, .. } = self.program;
        loop {
            let place = warm_runner.load(Relaxed);
            let warm = (self.mode == RunMode::Warm && place < plan.warm.len()).then_some(place);
            match self.attempt(&case, warm)? {
                Attempt::Ran(run, _) => return self.program.interpret(run).map(Some),
                Attempt::Abandoned => return Ok(None),
                Attempt::Unfit(why) if warm.is_none() => return Err(why),
                Attempt::Died if self.deaths < LIVES => self.deaths += 1,
                Attempt::Unfit(_) | Attempt::Died => {
                    warm_runner.fetch_max(place + 1, Relaxed);
                    self.deaths = 0;
                }
            }
        }
    }

    /// One case in a new process. A function has nothing on stdin, as on the site.
    pub(super) fn try_once(
        &mut self,
        input: &Input,
        limits: &Limits,
    ) -> Option<(Execution, Replies)> {
        let text = &if self.program.plan.calls { "".into() } else { self.text(input) };
        let case = Request { text, request: self.request(input), limits, abandon: &|| false };
        let Ok(Attempt::Ran(run, replies)) = self.attempt(&case, None) else { return None };
        Some((run, replies))
    }

    /// In the last case.
    pub(super) fn has_read_stdin(&self) -> bool {
        self.workplace.as_ref().is_some_and(|workplace| workplace.streams.was_read())
    }

    fn text<'b>(&self, Input { text, .. }: &'b Input) -> Cow<'b, str> {
        if self.program.supply.crlf { text.replace('\n', "\r\n").into() } else { text.into() }
    }

    fn request(&self, input: &Input) -> Arc<String> {
        let has_arguments = self.program.plan.calls || self.program.plan.takes_seed;
        let mut request = request(if has_arguments { &input.arguments } else { &[] });
        if self.program.plan.needs_lengths
            && let Some(Value::List(items)) = input.expected.as_ref()
        {
            request.insert_str(request.len() - 1, &lengths(items));
        }
        request.into()
    }

    /// Runs the case on the warm runner at this place in the plan, or in a new process.
    fn attempt(&mut self, case: &Request, warm: Option<usize>) -> Result<Attempt, CannotJudge> {
        let program = self.program;
        let launch = warm.map_or(&*self.plain, |place| &program.plan.warm[place]);
        let bounds = program.bounds(case.limits, !launch.talks && !self.has_run);
        let workplace = match &mut self.workplace {
            Some(workplace) => workplace,
            none => none.insert(Workplace::new(program.scratch.path())?),
        };
        let streams = &workplace.streams;
        let serving = self.serving.take().filter(|(_, place)| Some(*place) == warm);
        let is_new = serving.is_none();
        workplace
            .lay_out(case.text, &Vec::from_iter(program.files.inputs(program.supply.files)))?;
        if let Some(note) = &self.note {
            std::fs::write(workplace.folder.join(NOTE_FILE), note)?;
        }
        let (mut process, mut meter) = match serving {
            Some((process, _)) => (process, Meter::from_first_look(bounds)),
            None => match start(program, launch, workplace, bounds, case)? {
                Ok(started) => started,
                Err(attempt) => return Ok(attempt),
            },
        };
        if launch.talks {
            process.ask(&case.request);
        }
        let mut replies = Replies::default();
        let ending = loop {
            match process.wait(&mut meter, streams, case.abandon) {
                Event::Said(line) if line == "unfit" => return Ok(unfit(launch, "")),
                Event::Said(line) => {
                    let Some(exit) = replies.hear(&line) else { continue };
                    break meter.close(exit, Some(&mut process), streams);
                }
                Event::Returned(text) => replies.value = Some(text),
                Event::Exited(_) if warm.is_some() => return Ok(Attempt::Died),
                Event::Exited(exit) => break meter.close(exit, None, streams),
                Event::Exceeded(ending) => break ending,
                Event::Abandoned => return Ok(Attempt::Abandoned),
            }
        };
        match (warm, &ending) {
            (Some(place), Ending::Finished | Ending::Crashed(_)) => {
                self.serving = Some((process, place))
            }
            // The memory may be what earlier cases left to the collector.
            (Some(_), Ending::MemoryLimit) if !is_new => {
                drop(process);
                return self.attempt(case, warm);
            }
            _ => drop(process),
        }
        if warm.is_none() && ending == Ending::Finished {
            program.start_time.note(meter.cpu());
        }
        self.has_run = true;
        let written = program.files.output(program.supply.files);
        let stdout = workplace.printed(written, case.limits.output_bytes as usize)?;
        let stderr = streams.errors.tail(case.limits.kept_bytes)?;
        let folders = [&workplace.folder, &*program.scratch.path().join("build")];
        let stderr = program.original.reveal(stderr, &folders);
        let start_time = if warm.is_none() { meter.time_before() } else { Duration::ZERO };
        let (cpu_time, peak_memory) = (meter.cpu(), meter.peak_memory());
        let run = Execution {
            ending,
            stdout,
            stderr,
            returned: replies.value.take(),
            cpu_time,
            peak_memory,
            input_bytes: case.text.len(),
            time_spent: meter.time_spent() + start_time,
        };
        Ok(Attempt::Ran(run, replies))
    }
}

/// Starts a process and, if it is a runner, waits until it is ready.
fn start(
    program: &Program,
    launch: &Launch,
    workplace: &Workplace,
    bounds: Bounds,
    case: &Request,
) -> Result<Result<(Process, Meter), Attempt>, CannotJudge> {
    let streams = &workplace.streams;
    let folder = program.language.map(|_| workplace.folder.as_path());
    let mut process = Process::start(launch, folder, streams).map_err(|error| {
        CannotJudge::cannot_start(&launch.program.display().to_string(), &error)
    })?;
    if !launch.talks {
        return Ok(Ok((process, Meter::from_start(bounds))));
    }
    match process.wait(&mut Meter::from_start(Bounds::GENEROUS), streams, case.abandon) {
        Event::Said(line) if line == "ready" => {
            streams.restart()?;
            let meter = Meter::from_now(bounds, &mut process);
            Ok(Ok((process, meter)))
        }
        Event::Abandoned => Ok(Err(Attempt::Abandoned)),
        _ => Ok(Err(unfit(launch, &(streams.output.head(2000)? + &streams.errors.head(2000)?)))),
    }
}

fn unfit(launch: &Launch, log: &str) -> Attempt {
    Attempt::Unfit(CannotJudge::broken_tool(&launch.program.display().to_string(), log))
}
