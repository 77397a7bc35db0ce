//! What stays the same from file to file, and from save to save.

use std::sync::Arc;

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
    /// The problem of the command line, if it has one.
    named: Option<Arc<OpenProblem>>,
}

pub struct OpenProblem {
    pub problem: Found,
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
        let mut session = Self { args, console, trust, precompiled, named: None };
        session.named = named.map(|problem| session.with_given_cases(problem)).transpose()?;
        Ok(session)
    }

    pub fn named_problem(&self) -> Option<&Found> {
        self.named.as_ref().map(|open| &open.problem)
    }

    /// The problem that was named, or else the one that a file's path has led to.
    pub fn open(&self, address: &str) -> Result<Arc<OpenProblem>, Stop> {
        match &self.named {
            Some(named) => Ok(named.clone()),
            None => self.with_given_cases(problem::inferred(address, self.trust, self.console)?),
        }
    }

    pub fn job<'s>(&'s self, open: &'s OpenProblem) -> Job<'s> {
        let OpenProblem { problem, given } = open;
        let options = Options {
            given,
            sandbox: self.trust.sandbox_for_edits(),
            precompiled: Some(&self.precompiled),
            ..self.args.options()
        };
        Job { problem, options, args: self.args, console: self.console, trust: self.trust }
    }

    fn with_given_cases(&self, problem: Found) -> Result<Arc<OpenProblem>, Stop> {
        self.args.refuse_overwrites(problem.paths())?;
        let mut given = Vec::new();
        for path in &self.args.input {
            let readings = input::read(&problem, self.console, Some(path), true)?;
            given.extend(readings.into_iter().map(|reading| reading.puzzle));
        }
        Ok(Arc::new(OpenProblem { problem, given }))
    }
}

impl Job<'_> {
    pub fn read(&self, entry: &Entry) -> Result<Submission, Stop> {
        Ok(entry.read(self.args, entry.rights(self.args, self.trust)?, self.console))
    }
}
