//! The arguments of `check`.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use crate::cli::overwrite;
use crate::cli::values::{BadValue, within};
use crate::engine::budget::REPAIR_TIME;
use crate::judge::{Options, Tracing};
use crate::language::Language;
use crate::message::{Message, msg};
use crate::program::files_named;
use crate::storage::files::is_page;

#[derive(Clone, clap::Args)]
pub struct Args {
    pub problem: String,
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[arg(long, value_name = "N", value_parser = within::<1, 1_000_000_000>)]
    pub cases: Option<u32>,
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    #[arg(long, requires = "input")]
    pub only: bool,
    #[arg(long, value_name = "NAME", value_parser = language)]
    pub language: Option<Language>,
    #[arg(long, value_name = "'PROGRAM ARGS'")]
    pub cmd: Option<String>,
    #[arg(long, value_name = "'PROGRAM ARGS'", requires = "cmd")]
    pub build: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = within::<1, 1_048_576>)]
    pub memory_limit: Option<u32>,
    #[arg(long, value_name = "N", value_parser = within::<1, 256>)]
    pub jobs: Option<u32>,
    #[arg(long)]
    pub fresh: bool,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "watch")]
    pub csv: Option<PathBuf>,
    #[arg(long)]
    pub sandbox: bool,
    #[arg(long, conflicts_with = "sandbox")]
    pub no_sandbox: bool,
    #[arg(long)]
    pub force: bool,
    #[arg(long)]
    pub watch: bool,
    #[arg(long)]
    pub trace: bool,
    #[arg(long, value_name = "SECONDS", value_parser = any_seconds, overrides_with = "repair_time")]
    pub repair_time: Option<Duration>,
}

impl Args {
    pub fn options(&self) -> Options<'_> {
        Options {
            seed: self.seed,
            cases: self.cases.map(|cases| cases as usize),
            only_given: self.only,
            language: self.language,
            command: self.cmd.as_deref(),
            build: self.build.as_deref(),
            time_limit: self.time_limit,
            memory_limit_bytes: self.memory_limit.map(|mib| u64::from(mib) << 20),
            jobs: self.jobs.map(|jobs| jobs as usize),
            fresh: self.fresh,
            repair_time: self.time_to_repair(),
            tracing: self.tracing(),
            is_for_page: self.report.is_some(),
            ..Options::default()
        }
    }

    fn time_to_repair(&self) -> Option<Duration> {
        if self.only {
            None
        } else if self.has_many_files() {
            self.repair_time.filter(|time| !time.is_zero())
        } else {
            self.repair_time.or(Some(REPAIR_TIME))
        }
    }

    /// One file's page has a stepper, which needs a trace.
    fn tracing(&self) -> Tracing {
        if self.trace {
            Tracing::Asked
        } else if self.report.is_some() && !self.has_many_files() {
            Tracing::IfPossible
        } else {
            Tracing::Off
        }
    }

    pub fn has_many_files(&self) -> bool {
        self.paths.len() > 1 || self.paths.iter().any(|path| path.is_dir())
    }

    /// Whether paths alone were meant, even if none tells its problem. The first may also be a
    /// solution before its problem, or a problem's folder that lacks something.
    pub fn is_surely_paths(&self) -> bool {
        let are_files = self.paths.iter().all(|path| path.is_file());
        let are_folders = self.paths.iter().all(|path| path.is_dir());
        self.has_many_files() && (are_files || are_folders)
    }

    /// Refuses, before any work, a call that cannot be done.
    pub fn refuse_contradictions(&self) -> Result<(), Message> {
        let is_paste = self.paths.iter().any(|path| path == "-");
        let stdin_readers =
            self.paths.iter().chain(&self.input).filter(|path| *path == "-").count();
        if self.paths.is_empty() && self.cmd.is_none() {
            return Err(msg!("check-needs-file", problem = &self.problem));
        }
        if stdin_readers > 1 {
            return Err(msg!("check-stdin-twice"));
        }
        if is_paste && self.language.is_none() && self.cmd.is_none() {
            return Err(msg!("check-paste-language", names = Language::names()));
        }
        if self.watch && (is_paste || self.paths.is_empty()) {
            return Err(msg!("check-watch-needs-file"));
        }
        if self.has_many_files() && (self.save.is_some() || self.report.is_some() && self.watch) {
            return Err(msg!("check-output-one-file"));
        }
        if self.report.as_deref().is_some_and(|path| !is_page(path)) {
            return Err(msg!("check-report-html"));
        }
        Ok(())
    }

    /// Refuses an output that would replace a file of this call, or one of the problem's own.
    pub fn refuse_overwrites(&self, problem_files: &[PathBuf]) -> Result<(), Message> {
        let file = self.paths.first().map(PathBuf::as_path);
        let commands = self.cmd.iter().chain(&self.build);
        let named = commands.flat_map(|command| files_named(command, file)).collect_vec();
        let outputs = self
            .save
            .iter()
            .chain(&self.report)
            .chain(&self.csv)
            .map(PathBuf::as_path)
            .collect_vec();
        overwrite::refuse(
            &outputs,
            &[&self.paths, &self.input, &named, problem_files].concat(),
            self.force,
        )
    }
}

fn language(name: &str) -> Result<Language, BadValue> {
    Language::named(name)
        .ok_or_else(|| BadValue(msg!("check-languages", names = Language::names())))
}

fn any_seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| BadValue(msg!("check-any-seconds")))
}

fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| BadValue(msg!("check-seconds")))
}
