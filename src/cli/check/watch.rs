//! `--watch`: checks a file again each time it is saved.
//!
//! The files' bytes are polled. Change notifications miss editors that replace a file, and
//! do not cross into WSL or onto a network drive; a solution is small enough to read often.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io, thread};

use chrono::Local;
use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{Clear, ClearType};

use super::entries::{Entry, gather};
use super::session::{OpenProblem, Session};
use super::single::{Shown, judge_and_show};
use crate::cli::console::{Status, Stop};
use crate::message::msg;
use crate::problem::Case;
use crate::storage::source::read_file;

const POLL: Duration = Duration::from_millis(80);
/// How long a change must last to be a whole save, and not one half written.
const SETTLE: Duration = Duration::from_millis(25);

/// A file as it was last checked.
struct Checked {
    bytes: Vec<u8>,
    counterexample: Option<Case>,
}

/// Ends only on an interrupt, or when the results can no longer be written.
pub fn run(session: &Session, mut entries: Vec<Entry>) -> Result<Status, Stop> {
    let (args, console) = (session.args, session.console);
    let mut checked: HashMap<String, Checked> = HashMap::new();
    // Only one is open at a time, however many a repository has.
    let mut last: Option<(String, Arc<OpenProblem>)> = None;
    loop {
        for entry in &entries {
            let address = match &entry.problem {
                Ok(placement) => &placement.address,
                Err(why) => {
                    console.warn(&msg!("check-about-file", file = &entry.name, text = why.clone()));
                    continue;
                }
            };
            let open = match last.take().filter(|(before, _)| before == address) {
                Some((_, open)) => open,
                None => session.open(address)?,
            };
            last = Some((address.clone(), open.clone()));
            let job = session.job(&open);
            let mut submission = job.read(entry)?;
            if let (Some(Err(unreadable)), false) = (&submission.source, args.has_many_files())
                && checked.is_empty()
            {
                return Err(unreadable.clone().into());
            }
            submission.last_failure =
                checked.remove(&submission.name).and_then(|before| before.counterexample);
            let bytes = match submission.readable() {
                Some(source) => source.bytes.clone(),
                None => fs::read(&submission.name).unwrap_or_default(),
            };
            let is_saved_anew = || fs::read(&submission.name).is_ok_and(|now| now != bytes);
            let Shown { report, outcome } = judge_and_show(&job, &submission, &is_saved_anew);
            outcome?;
            let found = report.counterexample().map(|found| found.result.seen.case.clone());
            let counterexample = found.or(submission.last_failure);
            checked.insert(submission.name, Checked { bytes, counterexample });
        }
        let time = Local::now().format("%H:%M:%S").to_string();
        let lines = [msg!("watch-checked-at", time), msg!("check-watching")];
        console.note(&format!("\n{}\n", lines.map(|line| console.render(&line)).join(" ")));
        entries.clear();
        while entries.is_empty() {
            thread::sleep(POLL);
            entries = gather(args, session.named_problem(), None).unwrap_or_default();
            entries.retain(|entry| entry.problem.is_ok() && is_saved_anew(entry, &checked));
        }
        if console.has_screen() && !args.json {
            // The next write reports a terminal that is gone.
            let _ = execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
        }
    }
}

/// A file that is missing or empty is taken to be in the middle of a save.
fn is_saved_anew(entry: &Entry, checked: &HashMap<String, Checked>) -> bool {
    let read = || Some(read_file(entry.path.as_ref()?).ok()?.bytes);
    let is_new =
        |bytes: &Vec<u8>| checked.get(&entry.name).is_none_or(|before| before.bytes != *bytes);
    read().filter(|bytes| !bytes.is_empty() && is_new(bytes)).is_some_and(|bytes| {
        thread::sleep(SETTLE);
        read() == Some(bytes)
    })
}
