//! What is to be judged, and how.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::catalog::Request;
use crate::engine::budget::Budget;
use crate::engine::{Limits, Progress, Source};
use crate::language::{Language, Precompiled};
use crate::message::Message;
use crate::problem::Case;
use crate::process::Rights;
use crate::program::Sandbox;

pub struct Submission {
    pub name: String,
    /// None for a command with no file.
    pub source: Option<Result<Source, Message>>,
    /// For a file whose name does not say.
    pub guessed_language: Option<Language>,
    pub rights: Rights,
    /// The folder that was given for it, or else its own.
    pub folder: PathBuf,
    /// Whether only a bare number or a title in its path tells its problem.
    pub is_problem_guessed: bool,
    /// The counterexample of an earlier version, which is tried before any other case.
    pub last_failure: Option<Case>,
}

impl Submission {
    pub fn readable(&self) -> Option<&Source> {
        self.source.as_ref()?.as_ref().ok()
    }

    /// By its name, or else by its look.
    pub fn language(&self) -> Option<Language> {
        Language::of_path(Path::new(&self.name)).or(self.guessed_language)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tracing {
    #[default]
    Off,
    IfPossible,
    /// A program that cannot be traced gets a warning.
    Asked,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    pub seed: u64,
    /// All of them run, however slow they are.
    pub cases: Option<usize>,
    /// The user's own cases.
    pub given: &'a [Case],
    pub only_given: bool,
    pub language: Option<Language>,
    /// The user's own command, and their own build before it.
    pub command: Option<&'a str>,
    pub build: Option<&'a str>,
    pub time_limit: Option<Duration>,
    pub memory_limit_bytes: Option<u64>,
    /// One for each core, unless it is given.
    pub jobs: Option<usize>,
    /// A new process for each case.
    pub fresh: bool,
    /// How long to try edits. None if no line is to be sought at all.
    pub repair_time: Option<Duration>,
    pub tracing: Tracing,
    /// One file's page has a stepper, and that of several groups the programs that fail alike.
    pub is_for_page: bool,
    /// What confines the edited copies.
    pub sandbox: Option<&'a Sandbox>,
    pub precompiled: Option<&'a Precompiled>,
}

impl Options<'_> {
    /// None also for the user's own command.
    pub(super) fn language_of(&self, submission: &Submission) -> Option<Language> {
        self.language.or(submission.language()).filter(|_| self.command.is_none())
    }

    pub(super) fn budget(&self) -> Budget {
        Budget {
            cases: self.cases.unwrap_or(Budget::USUAL.cases),
            may_cut: self.cases.is_none() && !self.fresh,
        }
    }

    /// `usual` are the problem's own.
    pub(super) fn limits(&self, usual: Limits) -> Limits {
        let mut limits = usual;
        if let Some(time) = self.time_limit {
            limits.time = time;
            limits.near_time = usual.near_time.map(|near| near.min(time / 2));
        }
        if let Some(bytes) = self.memory_limit_bytes {
            limits.memory_bytes = bytes;
        }
        if self.only_given {
            limits.kept_bytes = usual.output_bytes as usize;
        }
        limits
    }

    pub(super) fn request<'a>(&self, progress: &'a (dyn Fn(Progress) + Sync)) -> Request<'a> {
        Request { seed: self.seed, budget: self.budget(), jobs: self.jobs(), progress }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}
