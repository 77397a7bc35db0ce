//! Keeps an output from taking the place of one of the user's files.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::judge::other_language::is_source;
use crate::language::Reads;
use crate::language::cache::Key;
use crate::message::{Message, msg};
use crate::storage::files::{self, destination};
use crate::storage::records::WRITTEN;

/// banrye writes nothing larger.
const MOST_OUTPUT_BYTES: u64 = 1 << 30;

/// Writes an output. The user may have changed the file since it was last asked about.
pub fn write(path: &Path, contents: &[u8], force: bool) -> Result<(), Message> {
    if !force {
        refuse_if_not_own(path)?;
    }
    files::replace(path, contents)?;
    if path.is_file() {
        WRITTEN.set(path, &digest(contents));
    }
    Ok(())
}

/// Only an empty file, or one that banrye wrote and nobody has changed, may be replaced.
fn refuse_if_not_own(path: &Path) -> Result<(), Message> {
    let length = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |it| it.len());
    if length == 0 {
        return Ok(());
    }

    let Some(written) = WRITTEN.get(path) else {
        return Err(msg!("overwrite-not-own", path));
    };
    let is_unchanged = length <= MOST_OUTPUT_BYTES
        && fs::read(path).is_ok_and(|contents| digest(&contents) == written);
    if is_unchanged { Ok(()) } else { Err(msg!("overwrite-changed", path)) }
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
    for (at, &path) in outputs.iter().enumerate() {
        if outputs[..at].iter().any(|earlier| collide(earlier, path)) {
            return Err(msg!("overwrite-each-other", path));
        }
        if is_source(path) || is_source(&destination(path)) {
            return Err(msg!("overwrite-source", path));
        }
        let Some(output) = handle(path) else { continue };
        let read = |path: &Path| if path == "-" { Handle::stdin().ok() } else { handle(path) };
        if used.iter().any(|used| read(used).as_ref() == Some(&output)) {
            return Err(msg!("overwrite-used", path));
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
