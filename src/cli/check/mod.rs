//! `banrye check`: judges a learner's files, and says what went wrong.

mod args;
mod commands;
mod json;
mod judged;
mod page;
mod progress;
mod report;
mod sources;
mod table;
mod watch;
mod words;

pub use self::args::Args;
use self::judged::Judged;
use self::sources::Submission;
use super::console::{Console, Status, Stop};
use super::{files, input};
use crate::engine::finding::Verdict;
use crate::exec::languages::Precompiled;
use crate::exec::process;
use crate::problem::{Game, Task};

/// With fewer, the check is over before a precompiled header has paid for itself.
const MANY_FILES: usize = 8;

pub fn run(mut args: Args, console: Console) -> Result<Status, Stop> {
    if cfg!(windows) {
        args.paths = args.paths.into_iter().flat_map(files::matching).collect();
    }
    args.refuse_contradictions()?;
    process::guard_interrupts();
    args.game.run(Checking { args: &args, console })
}

struct Checking<'a> {
    args: &'a Args,
    console: Console,
}

impl Task for Checking<'_> {
    type Output = Result<Status, Stop>;

    fn run<G: Game>(self) -> Self::Output {
        let Self { args, console } = self;
        let mut given = Vec::new();
        for path in &args.input {
            given.extend(input::load::<G>(console, Some(path), true)?);
        }
        let submissions = sources::gather(args, console)?;
        let precompiled =
            (args.watch || submissions.len() >= MANY_FILES).then(Precompiled::default);
        let session = Session { args, console, given, precompiled };
        if args.watch { watch::run(&session, submissions) } else { session.check_all(&submissions) }
    }
}

/// What stays the same from file to file, and from save to save.
struct Session<'a, G> {
    args: &'a Args,
    console: Console,
    /// The games of `--input`.
    given: Vec<G>,
    precompiled: Option<Precompiled>,
}

impl<G: Game> Session<'_, G> {
    fn check_all(&self, submissions: &[Submission]) -> Result<Status, Stop> {
        let table = (self.args.has_many_files() && !self.args.json)
            .then(|| table::Table::new(submissions, self.console));
        let mut verdicts = Vec::new();
        let mut check_each = || {
            for submission in submissions {
                let judged = self.judge(submission, None);
                verdicts.push(judged.verdict());
                match &table {
                    Some(table) => table.print_row(&judged)?,
                    None => self.deliver(&judged)?,
                }
            }
            table.as_ref().map_or(Ok(()), |table| table.print_summary(&verdicts, self.args))
        };
        match check_each() {
            // A reader that left early does not turn a rejection into a success.
            Ok(()) | Err(Stop::Quietly(Status::Done)) => Ok(status(&verdicts)),
            Err(stop) => Err(stop),
        }
    }

    /// Prints one file's result in full, and writes what `--save` and `--report` ask for.
    fn deliver(&self, judged: &Judged<G>) -> Result<(), Stop> {
        let Self { args, console, .. } = *self;
        judged.warnings.iter().for_each(|warning| console.warn(warning));
        // A file that cannot be written must not cost the user the verdict, so its error waits.
        let saved = match (&args.save, judged.failure()) {
            (Some(path), Some(failure)) => {
                files::replace(path, failure.trial.seen.game.to_string().as_bytes())
            }
            _ => Ok(()),
        };
        let reported = args.report.as_ref().map_or(Ok(()), |path| {
            files::replace(path, page::render(judged, console.lang)?.as_bytes())
        });
        let printed = console.print(&match args.json {
            true => json::line(judged, args.seed, console.lang),
            false => report::render(judged, args, console, saved.is_ok()),
        });
        saved.and(reported)?;
        let written = args.save.iter().filter(|_| judged.failure().is_some()).chain(&args.report);
        written.filter(|_| !args.json).for_each(|path| console.note_written(path));
        printed
    }
}

fn status(verdicts: &[Verdict]) -> Status {
    if verdicts.iter().any(|verdict| !matches!(verdict, Verdict::Accepted | Verdict::NotJudged)) {
        Status::Rejected
    } else if verdicts.contains(&Verdict::NotJudged) {
        Status::NotJudged
    } else {
        Status::Done
    }
}
