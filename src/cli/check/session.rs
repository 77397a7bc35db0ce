//! What stays the same from file to file, and from save to save.

use itertools::Itertools;

use super::args::Args;
use super::entries::Entry;
use crate::catalog::Found;
use crate::cli::console::{Console, Stop};
use crate::cli::{input, problem};
use crate::judge::{Options, Submission};
use crate::language::Precompiled;
use crate::problem::Case;
use crate::trust::Trust;

/// With this many, a precompiled header pays for itself within the check.
const MANY_FILES: usize = 8;

pub struct Session<'a> {
    pub args: &'a Args,
    pub console: Console,
    pub precompiled: Precompiled,
    trust: &'a Trust,
    is_problem_named: bool,
    /// Only one is open at a time, however many a repository has.
    open: Option<OpenProblem>,
}

struct OpenProblem {
    address: String,
    problem: Found,
    /// The cases of `--input`.
    given: Vec<Case>,
}

/// All that it takes to judge a file and to show the result.
pub struct Job<'a> {
    pub problem: &'a Found,
    pub options: Options<'a>,
    pub args: &'a Args,
    pub console: Console,
    trust: &'a Trust,
}

impl<'a> Session<'a> {
    pub fn new(
        args: &'a Args,
        console: Console,
        trust: &'a Trust,
        named: Option<Found>,
        entries: &[Entry],
    ) -> Result<Self, Stop> {
        let mut used = entries.iter().filter_map(|entry| entry.path.clone()).collect_vec();
        used.extend(named.iter().flat_map(Found::paths).cloned());
        args.refuse_overwrites(&used)?;
        let judged = entries.iter().filter(|entry| entry.problem.is_ok()).collect_vec();
        // Any question comes before anything runs.
        for entry in &judged {
            entry.rights(args, trust)?;
        }
        let precompiled = Precompiled::new(args.watch || judged.len() >= MANY_FILES);
        let is_problem_named = named.is_some();
        let mut session = Self { args, console, trust, precompiled, is_problem_named, open: None };
        if let Some(problem) = named {
            session.open(&args.problem, problem)?;
        }
        Ok(session)
    }

    /// The problem of the command line, if it has one.
    pub fn named_problem(&self) -> Option<&Found> {
        self.open.as_ref().filter(|_| self.is_problem_named).map(|open| &open.problem)
    }

    pub fn job(&mut self, address: &str) -> Result<Job<'_>, Stop> {
        if self.open.as_ref().is_none_or(|open| open.address != address) {
            self.open(address, problem::inferred(address, self.trust, self.console)?)?;
        }
        let OpenProblem { problem, given, .. } =
            self.open.as_ref().expect("it has just been opened");
        let options = Options {
            given,
            sandbox: self.trust.sandbox_for_edits(),
            precompiled: Some(&self.precompiled),
            ..self.args.options()
        };
        Ok(Job { problem, options, args: self.args, console: self.console, trust: self.trust })
    }

    fn open(&mut self, address: &str, problem: Found) -> Result<(), Stop> {
        self.args.refuse_overwrites(problem.paths())?;
        let mut given = Vec::new();
        for path in &self.args.input {
            let readings = input::read(&problem, self.console, Some(path), true)?;
            given.extend(readings.into_iter().map(|reading| reading.puzzle));
        }
        self.open = Some(OpenProblem { address: address.to_owned(), problem, given });
        Ok(())
    }
}

impl Job<'_> {
    pub fn read(&self, entry: &Entry) -> Result<Submission, Stop> {
        Ok(entry.read(self.args, entry.rights(self.args, self.trust)?, self.console))
    }
}
