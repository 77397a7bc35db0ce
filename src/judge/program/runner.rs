//! Runs a program on one case after another. runners/README.md has the other side's view.
//!
//! A warm runner is never trusted with more than it can do. If it gives up, dies or does not
//! start, the case goes to the next way in the plan, and in the end to a new process.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::workplace::Workplace;
use super::{Program, Way};
use crate::game::call::Argument;
use crate::judge::process::{Bounds, Event, Exit, FIRST_RUN_GRACE, Launch, Meter, Process};
use crate::judge::run::{CannotJudge, Ending, Input, Limits, Run};
use crate::message::{Message, msg};

/// How often a warm runner may die before it is taken for unfit.
const LIVES: u32 = 3;
/// What runtimes print when a file to read is not there.
const NO_SUCH_FILE: &[&str] =
    &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];

/// The least CPU time, in microseconds, that a new process has finished in; 0 until one has.
#[derive(Default)]
pub struct Pace(AtomicU64);

impl Pace {
    fn note(&self, cpu: Duration) {
        let taken = (cpu.as_micros() as u64).max(1);
        let _ = self
            .0
            .fetch_update(Relaxed, Relaxed, |best| (best == 0 || taken < best).then_some(taken));
    }

    fn best(&self) -> Option<Duration> {
        Some(Duration::from_micros(self.0.load(Relaxed))).filter(|best| !best.is_zero())
    }
}

pub struct Runner<'a> {
    program: &'a Program,
    plain: &'a Launch,
    way: Way,
    /// A warm runner that has served a case, and its place in the plan.
    serving: Option<(Process, usize)>,
    deaths: u32,
    has_run: bool,
    workplace: Option<Workplace>,
}

/// One case, as a process is given it.
struct Case<'a> {
    text: &'a str,
    request: &'a str,
    limits: &'a Limits,
    abandon: &'a dyn Fn() -> bool,
}

/// What a runner said of a case.
#[derive(Default)]
struct Replies {
    value: Option<String>,
    skipped: Option<Message>,
}

enum Attempt {
    Ran(Run, Replies),
    Abandoned,
    /// The runner never became ready, or cannot run this program faithfully.
    Unfit(CannotJudge),
    /// A warm runner ended in the middle of the case.
    Died,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, plain: &'a Launch, way: Way) -> Self {
        Self { program, plain, way, serving: None, deaths: 0, has_run: false, workplace: None }
    }

    pub fn run(&mut self, input: &Input, limits: &Limits) -> Result<Run, CannotJudge> {
        Ok(self.run_unless(input, limits, &|| false)?.expect("nothing abandons the run"))
    }

    /// None if `abandon`, which is asked every few milliseconds, said yes.
    pub fn run_unless(
        &mut self,
        input: &Input,
        limits: &Limits,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, CannotJudge> {
        let request = request(if self.program.plan.calls { &input.arguments } else { &[] });
        let case = Case { text: &input.text, request: &request, limits, abandon };
        let Program { plan, warm_runner, .. } = self.program;
        loop {
            let place = warm_runner.load(Relaxed);
            let warm = (self.way == Way::Warm && place < plan.warm.len()).then_some(place);
            match self.attempt(&case, warm)? {
                Attempt::Ran(run, replies) => return self.interpret(run, replies).map(Some),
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

    /// Loads a function's file without calling it, and warns of the first statement that raised.
    pub(super) fn try_top_level(&mut self, limits: &Limits) -> Option<Message> {
        let case = Case { text: "", request: "load\n", limits, abandon: &|| false };
        let Ok(Attempt::Ran(_, replies)) = self.attempt(&case, None) else { return None };
        replies.skipped
    }

    /// Runs the case on the warm runner at this place in the plan, or in a new process.
    fn attempt(&mut self, case: &Case, warm: Option<usize>) -> Result<Attempt, CannotJudge> {
        let program = self.program;
        let launch = warm.map_or(self.plain, |place| &program.plan.warm[place]);
        let bounds = self.bounds(case.limits, launch);
        let workplace = match &mut self.workplace {
            Some(workplace) => workplace,
            none => none.insert(Workplace::new(program.scratch.path())?),
        };
        let streams = &workplace.streams;
        let serving = self.serving.take().filter(|(_, place)| Some(*place) == warm);
        let is_new = serving.is_none();
        workplace.lay_out(case.text, &program.files)?;
        let (mut process, mut meter) = match serving {
            Some((process, _)) => (process, Meter::from_first_look(bounds)),
            None => match start(program, launch, workplace, bounds, case)? {
                Ok(started) => started,
                Err(attempt) => return Ok(attempt),
            },
        };
        if launch.talks {
            process.ask(case.request);
        }
        let mut replies = Replies::default();
        let ending = loop {
            match process.wait(&mut meter, streams, case.abandon) {
                Event::Said(line) if line == "unfit" => return Ok(unfit(launch, "")),
                Event::Said(line) => {
                    let Some(exit) = replies.hear(&line) else { continue };
                    break meter.close(exit, Some(&mut process), streams);
                }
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
            program.pace.note(meter.cpu());
        }
        self.has_run = true;
        let (stdout, stdout_cut) = workplace.printed(&program.files, case.limits.kept_bytes)?;
        let (stderr, _) = streams.errors.tail(case.limits.kept_bytes)?;
        let folders = [&workplace.folder, &*program.scratch.path().join("build")];
        let stderr = program.original.reveal(stderr, &folders);
        let run = Run { ending, stdout, stderr, stdout_cut, returned: None, cpu_time: meter.cpu() };
        Ok(Attempt::Ran(run, replies))
    }

    fn bounds(&self, limits: &Limits, launch: &Launch) -> Bounds {
        let Program { plan, pace, .. } = self.program;
        let mut cpu = limits.time.max(plan.least_time);
        if limits.time < self.program.limits.time {
            // A shortened limit must still cover the start of the user's own command.
            let start = pace.best().unwrap_or_default().saturating_mul(2);
            cpu = cpu.max(start.min(self.program.limits.time));
        }
        let is_first = !launch.talks && !self.has_run && pace.best().is_none();
        let grace = if is_first { FIRST_RUN_GRACE } else { Duration::ZERO };
        Bounds {
            cpu,
            idle: cpu.saturating_add(cpu / 4 + Duration::from_millis(100) + grace),
            memory: limits.memory_bytes.saturating_add(plan.spare_memory),
            output: limits.output_bytes,
        }
    }

    /// Tells apart the failures that look alike from outside.
    fn interpret(&self, mut run: Run, replies: Replies) -> Result<Run, CannotJudge> {
        let languages = self.program.languages();
        if self.program.plan.calls && run.ending == Ending::Finished {
            run.returned = replies.value;
            if run.returned.is_none() {
                run.ending = Ending::Crashed(msg!("run-exit-in-function"));
            }
        }
        let crashed = matches!(run.ending, Ending::Crashed(_));
        let is_silent =
            run.ending == Ending::Finished && run.returned.is_none() && run.stdout.is_empty();
        // A thread's uncaught error leaves the exit code 0.
        if run.stderr.is_empty() || !crashed && !is_silent {
            return Ok(run);
        }
        if let Some(missing) =
            languages.iter().find_map(|language| language.missing_module(&run.stderr))
        {
            return Err(CannotJudge(missing));
        }
        let is_missing_file = |line: &&str| NO_SUCH_FILE.iter().any(|sign| line.contains(sign));
        if let Some(error) =
            run.stderr.lines().rfind(|line| is_missing_file(line) && !line.contains("code: "))
        {
            return Err(CannotJudge(msg!("run-no-data-file", error = error.trim())));
        }
        if languages.iter().any(|language| language.ran_out_of_memory(&run.stderr)) {
            run.ending = Ending::MemoryLimit;
        }
        Ok(run)
    }
}

/// Starts a process and, if it is a runner, waits until it is ready.
fn start(
    program: &Program,
    launch: &Launch,
    workplace: &Workplace,
    bounds: Bounds,
    case: &Case,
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
            streams.load(case.text)?;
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

impl Replies {
    /// Gives the case's end, if that is what the line says.
    fn hear(&mut self, line: &str) -> Option<Exit> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        match word {
            "value" => self.value = Some(rest.to_owned()),
            "skipped" => {
                let line: u32 = first.parse().ok()?;
                self.skipped = Some(msg!("source-top-level-error", line = line, error = second));
            }
            "done" => {
                return Some(Exit::reported(first.parse().ok()?, second.parse().unwrap_or(0)));
            }
            _ => {}
        }
        None
    }
}

/// Each list is its length and then its items.
fn request(arguments: &[Argument]) -> String {
    fn list(line: &mut String, items: &[u32]) {
        for number in [items.len() as u32].iter().chain(items) {
            let _ = write!(line, "{number} ");
        }
    }
    let mut line = String::new();
    for argument in arguments {
        match argument {
            Argument::List(items) => list(&mut line, items),
            Argument::Matrix(rows) => {
                line += &format!("{} ", rows.len());
                rows.iter().for_each(|row| list(&mut line, row));
            }
        }
    }
    line + "\n"
}
