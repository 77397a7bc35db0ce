//! Finding and writing the user's files, and saying why a file could not be used.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use itertools::Itertools;

use crate::file_name::has_extension;
use crate::message::{Message, msg};

/// Links may form a loop.
const MOST_LINKS: usize = 40;

/// Writes the whole file or, on any failure, leaves what was there.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Message> {
    write_then_rename(path, contents).map_err(|error| cannot_write(path, &error))
}

fn write_then_rename(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A rename would replace a link or a device in place of writing to it.
    let path = &destination(path);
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

/// New files and folders that are only of use together. Unless kept, they are all removed again.
#[derive(Default)]
pub struct NewFiles {
    files: Vec<PathBuf>,
    /// Each after the one that holds it.
    folders: Vec<PathBuf>,
}

impl NewFiles {
    /// Makes the folder, and those above it, where they are missing.
    pub fn folder(&mut self, path: &Path) -> io::Result<()> {
        let missing = path.ancestors().take_while(|folder| !folder.exists());
        let missing = missing.filter(|folder| folder.file_name().is_some()).collect_vec();
        self.folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(path)
    }

    /// Never writes over a file.
    pub fn write(&mut self, path: &Path, contents: &[u8]) -> Result<(), Message> {
        let written = fs::File::create_new(path).and_then(|mut file| {
            self.files.push(path.to_owned());
            file.write_all(contents)
        });
        written.map_err(|error| cannot_write(path, &error))
    }

    pub fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        // The user is told of the failure that led here. A folder goes only if it is empty.
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// Where a write to `path` lands, behind every link. The file need not exist.
pub fn destination(path: &Path) -> PathBuf {
    // A pipe behind /dev/stdout exists, but has no path of its own.
    if path.exists() {
        return fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    }
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let end = iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last();
    let end = end.unwrap_or_default();
    let resolved = fs::canonicalize(folder_of(&end)).ok().zip(end.file_name());
    resolved.map_or_else(|| end.clone(), |(folder, name)| folder.join(name))
}

/// The files that a path with `*` stands for, which the shells of Windows leave to the program.
/// Brackets are no pattern, since learners name their files `[BOJ]3190.py`.
pub fn matching(path: PathBuf) -> Vec<PathBuf> {
    let Some(pattern) = path.to_str().filter(|text| text.contains('*')) else { return vec![path] };
    let pattern = pattern.split('*').map(glob::Pattern::escape).join("*");
    let found = glob::glob(&pattern).into_iter().flatten().flatten().collect_vec();
    if found.is_empty() { vec![path] } else { found }
}

/// Without the mark that Windows puts before a canonical path.
pub fn shown(path: &Path) -> String {
    path.display().to_string().trim_start_matches(r"\\?\").to_owned()
}

pub fn is_page(path: &Path) -> bool {
    has_extension(path, &["html", "htm"])
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Message {
    let meant = (error.kind() == ErrorKind::NotFound).then(|| with_an_extension(path)).flatten();
    let cause = match meant {
        Some(meant) => msg!("cause-other-extension", path = &meant),
        None => cause(error),
    };
    msg!("file-cannot-read", path, cause)
}

/// Windows hides extensions, so what shows as `a.txt` may be `a.txt.txt`.
fn with_an_extension(path: &Path) -> Option<PathBuf> {
    let names = fs::read_dir(folder_of(path)).ok()?.flatten().map(|entry| entry.file_name());
    let name = names.filter(|name| Path::new(name).file_stem() == path.file_name()).min()?;
    Some(path.with_file_name(name)).filter(|meant| meant.is_file())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Message {
    msg!("file-cannot-write", path, cause = cause(error))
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
