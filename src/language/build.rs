//! Runs a compiler, unless the cache already holds what it would make.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::thread::ScopedJoinHandle;
use std::time::{Duration, SystemTime};
use std::{env, fs, io, panic};

use itertools::Itertools;

use super::cache::{Files, Key, identity};
use super::read_list;
use crate::engine::Ending;
use crate::message::msg;
use crate::problem::CannotJudge;
use crate::process::{Bounds, Cancel, Event, Launch, Meter, Process, Streams, is_confined};

const LOG_BYTES: usize = 16 << 10;
/// Where a tool may list the files that it read, as a rule for `make`.
pub const READ_LIST: &str = "read.d";
/// What tells a compiler where else to look.
const SEARCH_PATHS: &[&str] = &[
    "COMPILER_PATH",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "GCC_EXEC_PREFIX",
    "LIBRARY_PATH",
    "SDKROOT",
];

/// A tool and the files to run it on. All its paths are relative, since linkers trip over Hangul.
#[derive(Clone)]
pub struct Recipe {
    pub tool: Launch,
    /// Of the real tool, where a shim may hide that it has changed.
    pub version: String,
    pub files: Files,
    /// Arguments that change only how fast it is.
    pub speedups: Vec<OsString>,
    pub cancel: Cancel,
    /// How much of the start of its log is kept.
    pub log_bytes: usize,
    pub time_limit: Duration,
}

#[derive(Debug)]
pub enum BuildError {
    /// The tool ran, and failed.
    Refused {
        tool: String,
        log: String,
    },
    Broken(CannotJudge),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Broken(error.into())
    }
}

impl BuildError {
    pub fn log(&self) -> &str {
        if let Self::Refused { log, .. } = self { log } else { "" }
    }

    pub fn blame_tool(self) -> CannotJudge {
        match self {
            Self::Refused { tool, log } => CannotJudge::broken_tool(&tool, &log),
            Self::Broken(why) => why,
        }
    }
}

impl Recipe {
    pub fn new(tool: Launch) -> Self {
        let (version, files, speedups, cancel) = Default::default();
        Self {
            tool,
            version,
            files,
            speedups,
            cancel,
            log_bytes: LOG_BYTES,
            time_limit: Bounds::GENEROUS.cpu,
        }
    }

    /// Asks the tool, which has no arguments yet. If that fails, so will the build.
    pub fn with_version(self, folder: &Path) -> Self {
        let asked = run_tool(&self.tool.clone().arg("--version"), Some(folder), folder, &|| false);
        Self { version: asked.unwrap_or_default(), ..self }
    }

    pub fn args(self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        Self { tool: self.tool.args(args), ..self }
    }

    pub fn file(mut self, name: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.files.insert(name.to_owned(), contents.into());
        self
    }

    /// Leaves the recipe's files in `folder`, with all that the tool makes of them.
    pub fn build(&self, folder: &Path) -> Result<(), BuildError> {
        write_files(folder, &self.files)?;
        // A free compiler may have read what a confined one cannot.
        let rights: &[u8] = if is_confined(folder) { b"confined" } else { b"free" };
        let key = Key::of([self.key().name().as_bytes(), rights]);
        let is_current =
            |made: &Files| made.get(READ_LIST).is_none_or(|list| read_list::is_current(list));
        if let Some(mut made) = key.load().filter(is_current) {
            made.remove(READ_LIST);
            return Ok(write_files(folder, &made)?);
        }
        let (mut before, start) = (Files::new(), SystemTime::now());
        read_files(folder, "", &mut before)?;
        self.run_in(folder)?;
        let mut made = Files::new();
        read_files(folder, "", &mut made)?;
        let _ = fs::remove_file(folder.join(READ_LIST));
        let rule = made.remove(READ_LIST);
        made.retain(|name, contents| {
            !self.files.contains_key(name) && before.get(name).is_none_or(|old| old != contents)
        });
        match rule.map(|rule| read_list::stamp(&rule, start)) {
            Some(None) => return Ok(()),
            stamped => made.extend(stamped.flatten().map(|list| (READ_LIST.to_owned(), list))),
        }
        key.store(&made);
        Ok(())
    }

    /// Runs the tool, whatever the cache holds.
    pub fn run(&self, folder: &Path) -> Result<String, BuildError> {
        write_files(folder, &self.files)?;
        self.run_in(folder)
    }

    fn run_in(&self, folder: &Path) -> Result<String, BuildError> {
        let tool = self.tool.clone().args(&self.speedups);
        let abandon = || self.cancel.is_set();
        run_logged(&tool, (Some(folder), folder), &abandon, self.log_bytes, self.time_limit)
            .map(|(output, _)| output)
    }

    pub fn key(&self) -> Key {
        // A folder's identity changes when a header is added, which may hide one that was read.
        let searched = SEARCH_PATHS.iter().map(|name| {
            let folders = env::var_os(name).unwrap_or_default();
            env::split_paths(&folders).map(|folder| identity(&folder)).collect::<String>()
        });
        let tool = format!(
            "{} {} {:?}",
            identity(&self.tool.program),
            self.version,
            searched.collect_vec()
        );
        let args = self.tool.args.iter().map(|arg| arg.as_encoded_bytes());
        let files = self.files.iter().flat_map(|(name, contents)| [name.as_bytes(), contents]);
        Key::of([tool.as_bytes()].into_iter().chain(args).chain(files))
    }
}

/// Runs a tool to its end, in `folder` or in banrye's own, and gives its stdout.
pub fn run_tool(
    tool: &Launch,
    folder: Option<&Path>,
    scratch: &Path,
    abandon: &dyn Fn() -> bool,
) -> Result<String, BuildError> {
    run_tool_fully(tool, folder, scratch, abandon).map(|(output, _)| output)
}

/// Gives its stderr too.
pub fn run_tool_fully(
    tool: &Launch,
    folder: Option<&Path>,
    scratch: &Path,
    abandon: &dyn Fn() -> bool,
) -> Result<(String, String), BuildError> {
    run_logged(tool, (folder, scratch), abandon, LOG_BYTES, Bounds::GENEROUS.cpu)
}

fn run_logged(
    tool: &Launch,
    (folder, scratch): (Option<&Path>, &Path),
    abandon: &dyn Fn() -> bool,
    log_bytes: usize,
    time_limit: Duration,
) -> Result<(String, String), BuildError> {
    let name = tool.program.display().to_string();
    // A tool's temporary files then go with the scratch folder, even after Ctrl-C.
    let temporary = if folder.is_some() { Path::new(".") } else { scratch };
    let tool =
        ["TMPDIR", "TMP", "TEMP"].iter().fold(tool.clone(), |tool, name| tool.env(name, temporary));
    let streams = Streams::new(scratch)?;
    let mut process = Process::start(&tool.env("LANGUAGE", "en"), folder, &streams)
        .map_err(|error| BuildError::Broken(CannotJudge::cannot_start(&name, &error)))?;
    let mut meter =
        Meter::from_start(Bounds { cpu: time_limit, idle: time_limit, ..Bounds::GENEROUS });
    let Event::Exited(exit) = process.wait(&mut meter, &streams, abandon) else {
        return Err(BuildError::Broken(CannotJudge(msg!("run-tool-overran", tool = name))));
    };
    let (output, errors) = (streams.output.head(log_bytes)?, streams.errors.head(log_bytes)?);
    match exit.ending() {
        Ending::Finished => Ok((output, errors)),
        _ => Err(BuildError::Refused { tool: name, log: output + &errors }),
    }
}

/// What a build on another thread came to.
pub fn joined<T>(build: ScopedJoinHandle<T>) -> T {
    build.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn write_files(folder: &Path, files: &Files) -> io::Result<()> {
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let mut options = fs::OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        io::Write::write_all(
            &mut options.write(true).create(true).truncate(true).open(path)?,
            contents,
        )?;
    }
    Ok(())
}

fn read_files(folder: &Path, prefix: &str, files: &mut Files) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_files(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}
