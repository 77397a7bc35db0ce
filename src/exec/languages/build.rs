//! Runs a compiler, unless the cache already holds what it would make.

use std::ffi::OsStr;
use std::path::Path;
use std::{fs, io};

use super::cache::{Files, Key, identity};
use crate::engine::execution::{CannotJudge, Ending};
use crate::exec::process::{Bounds, Event, Launch, Meter, Process, Streams};
use crate::message::msg;

/// How much of the start of a log is kept.
const LOG_BYTES: usize = 16 << 10;

/// A tool and the files to run it on. All its paths are relative, since linkers trip over Hangul.
#[derive(Clone)]
pub struct Recipe {
    pub tool: Launch,
    pub files: Files,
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
        Self { tool, files: Files::new() }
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
        let key = self.key();
        if let Some(made) = key.load() {
            return Ok(write_files(folder, &made)?);
        }
        let mut before = Files::new();
        read_files(folder, "", &mut before)?;
        run_tool(&self.tool, Some(folder), folder, &|| false)?;
        let mut made = Files::new();
        read_files(folder, "", &mut made)?;
        made.retain(|name, contents| {
            !self.files.contains_key(name) && before.get(name).is_none_or(|old| old != contents)
        });
        key.store(&made);
        Ok(())
    }

    fn key(&self) -> Key {
        let tool = identity(&self.tool.program);
        let args = self.tool.args.iter().map(|arg| arg.as_encoded_bytes());
        let files = self.files.iter().flat_map(|(name, contents)| [name.as_bytes(), contents]);
        Key::of([tool.as_bytes()].into_iter().chain(args).chain(files))
    }
}

/// Runs a tool to its end, in `folder` or in banrye's own, and gives what it printed.
pub fn run_tool(
    tool: &Launch,
    folder: Option<&Path>,
    scratch: &Path,
    abandon: &dyn Fn() -> bool,
) -> Result<String, BuildError> {
    let name = tool.program.display().to_string();
    // A tool's temporary files then go with the scratch folder, even after Ctrl-C.
    let temporary = if folder.is_some() { Path::new(".") } else { scratch };
    let tool =
        ["TMPDIR", "TMP", "TEMP"].iter().fold(tool.clone(), |tool, name| tool.env(name, temporary));
    let streams = Streams::new(scratch)?;
    let mut process = Process::start(&tool.env("LANGUAGE", "en"), folder, &streams)
        .map_err(|error| BuildError::Broken(CannotJudge::cannot_start(&name, &error)))?;
    let mut meter = Meter::from_start(Bounds::GENEROUS);
    let Event::Exited(exit) = process.wait(&mut meter, &streams, abandon) else {
        return Err(BuildError::Broken(CannotJudge(msg!("run-tool-overran", tool = name))));
    };
    let output = streams.output.head(LOG_BYTES)?;
    match exit.ending() {
        Ending::Finished => Ok(output),
        _ => {
            Err(BuildError::Refused { tool: name, log: output + &streams.errors.head(LOG_BYTES)? })
        }
    }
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
