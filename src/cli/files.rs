//! Finding and writing the user's files, and saying why a file could not be used.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::message::{Message, msg};

/// Writes the whole file or, on any failure, leaves what was there.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Message> {
    write_then_rename(path, contents).map_err(|error| cannot_write(path, &error))
}

fn write_then_rename(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A rename would replace a link or a device in place of writing to it.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(found) if !found.is_file() => return fs::write(path, contents),
        Some(found) if found.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let mut draft = tempfile::Builder::new()
        .prefix(".banrye-")
        .make_in(folder_of(path), |draft| fs::File::create_new(draft))?;
    draft.write_all(contents)?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

/// Whether both paths lead to one file that exists.
pub fn is_same(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// The files that a path with `*` stands for, which the shells of Windows leave to the program.
/// Brackets are no pattern, since learners name their files `[BOJ]3190.py`.
pub fn matching(path: PathBuf) -> Vec<PathBuf> {
    let Some(pattern) = path.to_str().filter(|text| text.contains('*')) else { return vec![path] };
    let pattern = pattern.split('*').map(glob::Pattern::escape).collect::<Vec<_>>().join("*");
    let found: Vec<_> = glob::glob(&pattern).into_iter().flatten().flatten().collect();
    if found.is_empty() { vec![path] } else { found }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
}

pub fn is_page(path: &Path) -> bool {
    has_extension(path, &["html", "htm"])
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Message {
    let meant = (error.kind() == ErrorKind::NotFound).then(|| with_an_extension(path)).flatten();
    let cause = match meant {
        Some(meant) => msg!("cause-other-extension", path = meant.display().to_string()),
        None => cause(error),
    };
    msg!("file-cannot-read", path = path.display().to_string(), cause = cause)
}

/// Windows hides extensions, so what shows as `a.txt` may be `a.txt.txt`.
fn with_an_extension(path: &Path) -> Option<PathBuf> {
    let names = fs::read_dir(folder_of(path)).ok()?.flatten().map(|entry| entry.file_name());
    let name = names.filter(|name| Path::new(name).file_stem() == path.file_name()).min()?;
    Some(path.with_file_name(name)).filter(|meant| meant.is_file())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!("file-cannot-write", path = path.display().to_string(), cause = cause(error))
}

/// The system's reason, in the user's language where it is a common one.
pub fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => msg!("cause-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("cause-permission"),
        ErrorKind::IsADirectory => msg!("cause-folder"),
        ErrorKind::AlreadyExists => msg!("cause-exists"),
        ErrorKind::StorageFull => msg!("cause-disk-full"),
        _ => msg!("cause-other", error = error.to_string()),
    }
}
