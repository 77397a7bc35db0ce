//! The problem in hand. Only one is open at a time, however many a repository has.

use super::args::Args;
use super::entries::Entry;
use super::session::Session;
use super::submission::Submission;
use crate::catalog::Found;
use crate::cli::console::{Console, Stop};
use crate::cli::trust::Trust;
use crate::cli::{input, problem};
use crate::language::Precompiled;
use crate::problem::Case;

/// With this many, a precompiled header pays for itself within the check.
const MANY_FILES: usize = 8;

pub struct Desk<'a> {
    pub args: &'a Args,
    pub console: Console,
    pub trust: &'a Trust,
    pub precompiled: Precompiled,
    is_named: bool,
    /// Its address, and the cases of `--input`.
    open: Option<(String, Found, Vec<Case>)>,
}

impl<'a> Desk<'a> {
    pub fn new(
        args: &'a Args,
        console: Console,
        trust: &'a Trust,
        named: Option<Found>,
        entries: &[Entry],
    ) -> Result<Self, Stop> {
        let mut used: Vec<_> = entries.iter().filter_map(|entry| entry.path.clone()).collect();
        used.extend(named.iter().flat_map(Found::paths).cloned());
        args.refuse_overwrites(&used)?;
        let judged: Vec<_> = entries.iter().filter(|entry| entry.problem.is_ok()).collect();
        // Any question comes before anything runs.
        for entry in &judged {
            entry.rights(args, trust)?;
        }
        let precompiled = Precompiled::new(args.watch || judged.len() >= MANY_FILES);
        let mut desk =
            Self { args, console, trust, precompiled, is_named: named.is_some(), open: None };
        named.map_or(Ok(()), |found| desk.take_up(&args.problem, found))?;
        Ok(desk)
    }

    /// The problem of the command line, if it has one.
    pub fn named(&self) -> Option<&Found> {
        self.open.as_ref().filter(|_| self.is_named).map(|(_, found, _)| found)
    }

    pub fn read(&self, entry: &Entry) -> Result<Submission, Stop> {
        Ok(entry.read(self.args, entry.rights(self.args, self.trust)?, self.console))
    }

    pub fn session(&mut self, address: &str) -> Result<Session<'_>, Stop> {
        if self.open.as_ref().is_none_or(|(open, ..)| open != address) {
            self.take_up(address, problem::inferred(address, self.trust, self.console)?)?;
        }
        let (_, problem, given) = self.open.as_ref().expect("it has just been opened");
        Ok(Session {
            problem,
            args: self.args,
            console: self.console,
            trust: self.trust,
            given,
            precompiled: &self.precompiled,
        })
    }

    fn take_up(&mut self, address: &str, found: Found) -> Result<(), Stop> {
        self.args.refuse_overwrites(found.paths())?;
        let mut given = Vec::new();
        for path in &self.args.input {
            given.extend(input::load(&*found, self.console, Some(path), true)?);
        }
        self.open = Some((address.to_owned(), found, given));
        Ok(())
    }
}
