//! Points at the line that a failure comes from, and shows what the program did.
//!
//! ```text
//! code ─> edits ─> one copy that holds them all ─> screen on small cases ─> verify ─> Repair
//!                                                        └─ with sanitizers and traps ─> Suspects
//! ```
//!
//! Every edit is made to a copy, which runs confined and under the same limits as the learner's
//! program. Where it cannot be confined, only a harmless program is edited.

mod copy;
mod diff;
mod divergence;
mod edits;
mod first_step;
mod form;
mod hot;
mod passes;
mod quick_tests;
mod recorder;
mod repair;
mod screen;
mod suspects;
#[cfg(test)]
mod tests;
mod trace;
mod undefined;

use std::sync::OnceLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use self::quick_tests::QuickTests;
pub use self::trace::trace;
use crate::engine::{Check, Counterexample, Finding, Location, PrepareError, Verdict};
use crate::language::code::Code;
use crate::language::{Build, Precompiled};
use crate::message::{Message, msg};
use crate::process::{Cancel, Rights};
use crate::program::Program;

/// How often the search asks whether it is still wanted.
const POLL: Duration = Duration::from_millis(80);

/// How many failing cases every edit is tried on, and how many passing ones.
const QUICK_CASES: usize = 16;

/// A failure to study.
#[derive(Clone, Copy)]
pub struct Study<'a> {
    pub program: &'a Program,
    pub check: &'a Check<'a>,
    pub finding: &'a Finding,
    pub found: &'a Counterexample,
    pub jobs: usize,
    pub precompiled: Option<&'a Precompiled>,
    /// Those of the edited copies.
    pub rights: Rights,
}

impl Study<'_> {
    fn edited(&self, text: &str, build: Build, cancel: &Cancel) -> Result<Program, PrepareError> {
        self.program.copy(text, build, self.rights, self.precompiled, cancel)
    }

    /// Why no edit may be tried, if none may.
    fn hazard(&self, text: &str) -> Option<Message> {
        if self.rights == Rights::Confined {
            return None;
        }
        let language = self.program.language()?;
        let tree = language.parse(text);
        // What is too large to study, or in a language that is not studied, is never edited.
        Code::of(&tree, language)?;
        let doubt = language.first_doubt(&tree)?;
        Some(msg!(
            "locate-left-alone",
            line = doubt.line(),
            name = format!("{:.40}", doubt.text().trim())
        ))
    }
}

/// When to give up.
#[derive(Default)]
struct Deadlines {
    /// No more edits are tried.
    search: Cancel,
    /// Nor is an edit verified to the end.
    all: Cancel,
    /// Nor is the run set against the true game.
    left: Cancel,
}

/// Tries edits for `time`. One that is being verified by then gets as long again. All ends soon
/// after `is_unwanted` has said yes.
pub fn locate(study: Study, time: Duration, is_unwanted: &(dyn Fn() -> bool + Sync)) -> Location {
    let hot_line = || {
        if study.found.result.seen.logic == Verdict::TimeLimit {
            hot::hot_line(study)
        } else {
            None
        }
    };
    // No edit of a token makes a slow method quick, and a few examples cannot vouch for one.
    if study.found.growth.is_some() || study.check.problem.about.lacks_reference {
        return Location { suspects: Vec::from_iter(hot_line()), ..Location::default() };
    }
    thread::scope(|scope| {
        let hot_line = scope.spawn(hot_line);
        let mut location = by_edits(study, time, is_unwanted);
        if let Ok(Some(hot)) = hot_line.join() {
            location.suspects.retain(|other| other.site.line != hot.site.line);
            location.suspects.insert(0, hot);
        }
        location
    })
}

fn by_edits(study: Study, time: Duration, is_unwanted: &(dyn Fn() -> bool + Sync)) -> Location {
    let Some(text) = study.program.code() else { return Location::default() };
    let (deadlines, undefined) = (&Deadlines::default(), &OnceLock::new());
    let (tests, hazard) = (QuickTests::of(study, QUICK_CASES), study.hazard(&text));
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let start = Instant::now();
            while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                let is_unwanted = is_unwanted();
                if is_unwanted || start.elapsed() > time {
                    deadlines.search.set();
                }
                if is_unwanted
                    || !time.is_zero() && start.elapsed() > time * 2 + Duration::from_secs(1)
                {
                    deadlines.all.set();
                    deadlines.left.set();
                }
            }
        });
        let (_running, tests) = (running, &tests);
        let checked =
            move || undefined.get_or_init(|| undefined::examine(study, tests, &deadlines.all));
        scope.spawn(checked);
        let text = &text;
        let alignment = scope.spawn(move || divergence::align(study, text, &deadlines.left));
        let may_edit = hazard.is_none() && !time.is_zero();
        let outcome = may_edit.then(|| repair::search(study, text, tests, deadlines, &checked));
        let outcome = outcome.unwrap_or_default();
        let mut location = Location::default();
        if let Some(mut fix) = outcome.verified {
            deadlines.all.set();
            let mut repair = diff::repair(study.program, text, &fix.text);
            fix.traps.dedup();
            repair.reasons = fix.traps.iter().map(|id| msg!("locate-trap", id = *id)).collect();
            repair.cases = fix.cases;
            location.repair = Some(repair);
        } else {
            location.first_step = first_step::choose(study, text, &outcome, &deadlines.all);
            location.suspects =
                suspects::rank(study, text, tests, &outcome, checked(), &deadlines.all);
            if let Some(step) = &location.first_step {
                location.suspects.retain(|it| {
                    !step.edit.lines.contains(&it.site.line)
                        && !it.reason.is_like(&msg!("locate-partial"))
                });
            }
            location.pattern = form::missed_answer(study, tests);
            location.remark = hazard.filter(|_| !time.is_zero());
        }
        location.alignment = alignment.join().ok().flatten().unwrap_or_default();
        location
    })
}
