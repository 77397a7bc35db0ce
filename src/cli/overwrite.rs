//! Keeps an output from taking the place of one of the user's files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use super::files::{self, destination};
use super::records::WRITTEN;
use crate::judge::other_language::is_source;
use crate::language::cache::Key;
use crate::language::reads::Reads;
use crate::message::{Message, msg};

/// banrye writes nothing larger.
const MOST_OUTPUT_BYTES: u64 = 1 << 30;

/// What this run has written, in case that cannot be recorded.
static WRITTEN_NOW: Mutex<Vec<(PathBuf, String)>> = Mutex::new(Vec::new());

/// Writes an output. The user may have changed the file since it was last asked about.
pub fn write(path: &Path, contents: &[u8], force: bool) -> Result<(), Message> {
    if !force {
        refuse_if_not_own(path)?;
    }
    files::replace(path, contents)?;
    if path.is_file() {
        let digest = digest(contents);
        WRITTEN.set(path, &digest);
        let mut written = WRITTEN_NOW.lock().expect("no writer panics");
        written.retain(|(earlier, _)| earlier != path);
        written.push((path.to_owned(), digest));
    }
    Ok(())
}

/// Only an empty file, or one that banrye wrote and nobody has changed, may be replaced.
fn refuse_if_not_own(path: &Path) -> Result<(), Message> {
    let length = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |it| it.len());
    if length == 0 {
        return Ok(());
    }
    let written = WRITTEN_NOW.lock().expect("no writer panics");
    let now = written.iter().filter(|(earlier, _)| earlier == path).map(|(_, digest)| digest);
    let known: Vec<_> = now.cloned().chain(WRITTEN.get(path)).collect();
    let shown = path.display().to_string();
    if known.is_empty() {
        return Err(msg!("overwrite-not-own", path = shown));
    }
    let is_unchanged = length <= MOST_OUTPUT_BYTES
        && fs::read(path).is_ok_and(|contents| known.contains(&digest(&contents)));
    if is_unchanged { Ok(()) } else { Err(msg!("overwrite-changed", path = shown)) }
}

fn digest(contents: &[u8]) -> String {
    Key::of([contents]).name().to_owned()
}

/// Refuses, before anything runs, what [`write`] would refuse, and what not even `force` allows.
///
/// `protected` are the files that the command reads or runs, with `-` for stdin. What they include
/// is protected with them, and so is any file with a source file's name.
pub fn refuse(outputs: &[&Path], protected: &[PathBuf], force: bool) -> Result<(), Message> {
    if outputs.is_empty() {
        return Ok(());
    }
    let mut reads = Reads::default();
    protected.iter().for_each(|path| reads.add_file(path));
    let used: Vec<_> = protected.iter().chain(reads.code.keys()).collect();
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
    if force { Ok(()) } else { outputs.iter().copied().try_for_each(refuse_if_not_own) }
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
