//! From the paths on the command line to the programs to judge.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::args::Args;
use crate::cli::console::Console;
use crate::cli::files::{cannot_read, has_extension};
use crate::cli::input::keys_to_end_a_paste;
use crate::engine::execution::Source;
use crate::exec::languages::Language;
use crate::message::{Message, msg};

/// Room for a built program, which `--cmd` may be given. A device or a stray archive is longer.
const MOST_MIB: u64 = 16;
const NOT_SEARCHED: [&str; 2] = ["__pycache__", "node_modules"];
/// Files that lie beside solutions and are plainly none.
const NOT_PROGRAMS: [&str; 14] = [
    "txt", "in", "out", "md", "html", "json", "png", "jpg", "gif", "pdf", "class", "o", "exe", "h",
];

/// One thing to judge.
pub struct Submission {
    pub name: String,
    /// None for a bare `--cmd`.
    pub source: Option<Result<Source, Message>>,
}

impl Submission {
    pub fn file(path: &Path) -> Self {
        let name = path.display().to_string();
        Self::read(name, Some(path), File::open(path))
    }

    fn paste(console: Console) -> Self {
        if io::stdin().is_terminal() {
            console.note(&console.say(&msg!("check-paste-now", keys = keys_to_end_a_paste())));
        }
        Self::read("-".to_owned(), None, Ok(io::stdin()))
    }

    fn read(name: String, path: Option<&Path>, reader: io::Result<impl Read>) -> Self {
        let mut bytes = Vec::new();
        let source = match reader
            .and_then(|reader| reader.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes))
        {
            Err(error) => Err(cannot_read(Path::new(&name), &error)),
            Ok(length) if length as u64 > MOST_MIB << 20 => {
                Err(msg!("source-too-large", path = &name, mib = MOST_MIB))
            }
            Ok(_) => Ok(Source { name: name.clone(), path: path.map(Path::to_owned), bytes }),
        };
        Self { name, source: Some(source) }
    }

    pub fn readable(&self) -> Option<&Source> {
        self.source.as_ref()?.as_ref().ok()
    }
}

/// Everything that the call names. Among several, an unreadable file is only one bad row.
pub fn gather(args: &Args, console: Console) -> Result<Vec<Submission>, Message> {
    if args.paths.is_empty() {
        return Ok(vec![Submission { name: args.cmd.clone().unwrap_or_default(), source: None }]);
    }
    let mut submissions = Vec::new();
    for path in &args.paths {
        if path == "-" {
            submissions.push(Submission::paste(console));
        } else if path.is_dir() {
            let (programs, strangers) = programs_in(path, args);
            if !strangers.is_empty() {
                let names: Vec<_> =
                    strangers.iter().take(5).map(|path| path.display().to_string()).collect();
                console.warn(&msg!(
                    "check-files-passed-over",
                    count = strangers.len(),
                    names = names.join(", ")
                ));
            }
            submissions.extend(programs.iter().map(|path| Submission::file(path)));
        } else {
            submissions.push(Submission::file(path));
        }
    }
    match submissions.as_slice() {
        [] => Err(msg!("check-no-programs", path = args.paths[0].display().to_string())),
        [Submission { source: Some(Err(unreadable)), .. }] if !args.has_many_files() => {
            Err(unreadable.clone())
        }
        _ => Ok(submissions),
    }
}

/// The files under a folder that can be judged, and those that may be programs but cannot.
pub fn programs_in(folder: &Path, args: &Args) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let mut files = Vec::new();
    walk(folder, &mut files);
    files.sort();
    let is_program = |path: &PathBuf| {
        let language = Language::of_path(path);
        // A folder that could not be listed stays in, to get a row that says so.
        path.is_dir()
            || args.cmd.is_some()
            || has_extension(path, &["ipynb"])
            || language.is_some() && args.language.is_none_or(|only| language == Some(only))
    };
    files.retain(|path| !has_extension(path, &NOT_PROGRAMS));
    files.into_iter().partition(is_program)
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) {
    let Ok(listing) = fs::read_dir(folder) else { return files.push(folder.to_owned()) };
    for found in listing.flatten() {
        let name = found.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || NOT_SEARCHED.contains(&name.as_str()) {
            continue;
        }
        // A link to a folder is not followed: it may lead back here.
        if found.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&found.path(), files);
        } else if found.path().is_file() {
            files.push(found.path());
        }
    }
}
