//! Refuses, before anything runs, an output that would take the place of one of the user's files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use regex::Regex;
use same_file::Handle;

use super::files::{destination, folder_of};
use super::programs::is_source;
use crate::encoding::file_text;
use crate::message::{Message, msg};

/// A longer file is no source code, and is not searched for includes.
const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// `protected` are the files that the command reads or runs, with `-` for stdin. What they include
/// is protected with them, and so is any file with a source file's name.
pub fn refuse(outputs: &[&Path], protected: &[PathBuf]) -> Result<(), Message> {
    if outputs.is_empty() {
        return Ok(());
    }
    let used = with_includes(protected);
    for (at, &output) in outputs.iter().enumerate() {
        let path = output.display().to_string();
        if outputs[..at].iter().any(|earlier| collide(earlier, output)) {
            return Err(msg!("overwrite-each-other", path = path));
        }
        if is_source(output) || is_source(&destination(output)) {
            return Err(msg!("overwrite-source", path = path));
        }
        let Some(output) = handle(output) else { continue };
        let read = |path: &Path| if path == "-" { Handle::stdin().ok() } else { handle(path) };
        if used.iter().any(|used| read(used).as_ref() == Some(&output)) {
            return Err(msg!("overwrite-used", path = path));
        }
    }
    Ok(())
}

/// The same for all names and links of a file. A pipe or a device has none, and loses nothing.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Neither file need exist. Case does not count, as on the drives of Windows and macOS.
fn collide(one: &Path, other: &Path) -> bool {
    let place = |path| destination(path).to_string_lossy().to_lowercase();
    place(one) == place(other) || handle(one).is_some_and(|one| Some(one) == handle(other))
}

/// The files, and all that they name after `#include`, `include!`, `require` and the like.
fn with_includes(files: &[PathBuf]) -> Vec<PathBuf> {
    let include = r#"(?:include\w*!?|embed|import|from|require\w*)[ \t(]*["'<]([^"'>\r\n]+)"#;
    let include = Regex::new(include).expect("the pattern is fixed");
    let lists = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].map(env::var_os);
    let searched: Vec<_> = lists.iter().flatten().flat_map(env::split_paths).collect();

    let (mut found, mut seen, mut waiting) = (Vec::new(), HashSet::new(), files.to_vec());
    while let Some(file) = waiting.pop() {
        // A link's includes may lie beside it, or beside the file that it leads to.
        let folders = [folder_of(&file), folder_of(&destination(&file))].map(destination);
        if seen.insert((destination(&file), folders.clone())) {
            for name in include.captures_iter(&source_text(&file).unwrap_or_default()) {
                let places = folders.iter().chain(&searched).map(|folder| folder.join(&name[1]));
                waiting.extend(places.filter(|place| place.is_file()));
            }
        }
        found.push(file);
    }
    found
}

fn source_text(file: &Path) -> Option<String> {
    fs::metadata(file).ok().filter(|it| it.is_file() && it.len() <= MOST_SOURCE_BYTES)?;
    file_text(&fs::read(file).ok()?)
}
