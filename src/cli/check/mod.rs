//! `banrye check`: judges a learner's files, and says what went wrong.

mod args;
mod batch;
mod commands;
mod entries;
mod progress;
mod session;
mod single;
mod watch;

use std::path::{Path, PathBuf};

pub use self::args::Args;
use self::entries::Entry;
use self::progress::ProgressLine;
use self::session::Session;
use self::single::{Shown, judge_and_show};
use super::console::{Console, Status, Stop};
use super::{consent, problem};
use crate::catalog::{self, Found};
use crate::engine::Verdict;
use crate::file_name::has_extension;
use crate::message::msg;
use crate::process;
use crate::report::row::Row;
use crate::storage::files;
use crate::trust::{Confine, Trust};

pub fn run(mut args: Args, console: Console) -> Result<Status, Stop> {
    if cfg!(windows) {
        let words = [PathBuf::from(&args.problem)].into_iter().chain(args.paths);
        args.paths = words.flat_map(files::matching).collect();
        args.problem = args.paths.remove(0).display().to_string();
    }
    process::guard_interrupts();
    let given = args.paths.iter().map(PathBuf::as_path).chain([args.problem.as_ref()]);
    let folders = given.map(|path| if path.is_dir() { path } else { files::folder_of(path) });
    let confine = Confine::by_flags(args.sandbox, args.no_sandbox);
    let trust =
        &Trust::new(confine, folders.map(Path::to_owned).collect(), consent::asker(console));
    let named = named_problem(&mut args, trust, console)?;
    args.refuse_contradictions()?;
    let entries = entries::gather(&args, named.as_ref(), Some(console))?;
    if entries.iter().all(|it| it.problem.is_err()) && named.is_none() && !args.is_surely_paths() {
        problem::without_programs(&args.problem, console)?;
    }
    let session = Session::new(&args, console, trust, named, &entries)?;
    let status = match &entries[..] {
        _ if args.watch => watch::run(&session, entries),
        [only] if !args.has_many_files() => check_one(&session, only),
        _ => batch::run(&session, &entries),
    };
    if session.precompiled.is_busy() {
        let line = ProgressLine::new("", console);
        line.spin(&msg!("check-precompiling"));
        session.precompiled.finish();
    }
    status
}

/// None if the first word is no problem but a path, which then joins the others.
fn named_problem(args: &mut Args, trust: &Trust, console: Console) -> Result<Option<Found>, Stop> {
    let first = PathBuf::from(&args.problem);
    let stands_alone = args.paths.is_empty() && args.cmd.is_none();
    if first.exists()
        && !has_extension(&first, &["toml"])
        && (stands_alone || !catalog::may_be_problem(&args.problem))
    {
        args.paths.insert(0, first);
        return Ok(None);
    }
    if let [solution] = &args.paths[..]
        && !catalog::is_own_problem(&first)
    {
        args.problem = catalog::with_site(&args.problem, solution)?;
    }
    problem::named(&args.problem, trust, console).map(Some)
}

fn check_one(session: &Session, entry: &Entry) -> Result<Status, Stop> {
    let open = session.open(&entry.problem.as_ref().map_err(Clone::clone)?.address)?;
    let job = session.job(&open);
    let submission = job.read(entry)?;
    if let Some(Err(unreadable)) = &submission.source {
        return Err(unreadable.clone().into());
    }
    let Shown { report, outcome } = judge_and_show(&job, &submission, &|| false);
    if job.args.csv.is_some() {
        batch::write_csv(&[Row::of(&report, job.console.lang)], job.args, job.console)?;
    }
    match outcome {
        // A reader that left early does not turn a rejection into a success.
        Ok(()) | Err(Stop::Quietly(Status::Done)) => Ok(status([report.verdict()])),
        Err(stop) => Err(stop),
    }
}

/// Of the files that were not skipped.
fn status(verdicts: impl IntoIterator<Item = Verdict>) -> Status {
    let verdicts = Vec::from_iter(verdicts);
    if verdicts.iter().any(|verdict| !matches!(verdict, Verdict::Accepted | Verdict::NotJudged)) {
        Status::Rejected
    } else if verdicts.is_empty() || verdicts.contains(&Verdict::NotJudged) {
        Status::NotJudged
    } else {
        Status::Done
    }
}
