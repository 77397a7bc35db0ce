//! `banrye check`: judges a learner's files, and says what went wrong.

mod args;
mod batch;
mod commands;
mod deliver;
mod desk;
mod entries;
mod memory;
mod other_problem;
mod progress;
mod session;
mod submission;
mod watch;

use std::path::{Path, PathBuf};

pub use self::args::Args;
use self::deliver::deliver;
use self::desk::Desk;
use self::entries::Entry;
use self::progress::ProgressLine;
use super::console::{Console, Status, Stop};
use super::trust::{Confine, Trust};
use super::{files, problem};
use crate::catalog::{self, Found};
use crate::engine::observation::Verdict;
use crate::message::msg;
use crate::process;
use crate::report::row::Row;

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
    let trust = &Trust::new(confine, folders.map(Path::to_owned).collect(), console);
    let named = named_problem(&mut args, trust, console)?;
    args.refuse_contradictions()?;
    let entries = entries::gather(&args, named.as_ref(), Some(console))?;
    if entries.iter().all(|it| it.problem.is_err()) && named.is_none() && !args.is_surely_paths() {
        problem::without_programs(&args.problem, console)?;
    }
    let mut desk = Desk::new(&args, console, trust, named, &entries)?;
    let status = match &entries[..] {
        _ if args.watch => watch::run(&mut desk, entries),
        [only] if !args.has_many_files() => check_one(&mut desk, only),
        _ => batch::run(&mut desk, &entries),
    };
    if desk.precompiled.is_busy() {
        let line = ProgressLine::new("", console);
        line.spin(&msg!("check-precompiling"));
        desk.precompiled.finish();
    }
    status
}

/// None if the first word is no problem but a path, which then joins the others.
fn named_problem(args: &mut Args, trust: &Trust, console: Console) -> Result<Option<Found>, Stop> {
    let first = PathBuf::from(&args.problem);
    let stands_alone = args.paths.is_empty() && args.cmd.is_none();
    if first.exists()
        && !files::has_extension(&first, &["toml"])
        && (stands_alone || !catalog::may_be_problem(&args.problem))
    {
        args.paths.insert(0, first);
        return Ok(None);
    }
    problem::named(&args.problem, trust, console).map(Some)
}

fn check_one(desk: &mut Desk, entry: &Entry) -> Result<Status, Stop> {
    let address = &entry.problem.as_ref().map_err(Clone::clone)?.address;
    let rights = entry.rights(desk.args, desk.trust)?;
    let session = desk.session(address)?;
    let submission = entry.read(session.args, rights, session.console);
    if let Some(Err(unreadable)) = &submission.source {
        return Err(unreadable.clone().into());
    }
    let (mut report, judged) = session.judge(&submission, None);
    let delivered = deliver(&session, &mut report, judged, &|| false);
    if session.args.csv.is_some() {
        batch::write_csv(&[Row::of(&report, session.console.lang)], session.args, session.console)?;
    }
    match delivered {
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
