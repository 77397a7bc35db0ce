//! The repository's files. Tests that need no binary take this module alone.

use std::fs;
use std::path::{Path, PathBuf};

/// A path inside the repository.
pub fn project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder of the repository, at any depth.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
