//! What banrye wrote into a copy. Whatever else is there is the user's, and is never deleted.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::language::cache::Key;

const FILE: &str = ".banrye-files.json";

/// Each file's digest, by its path within the copy.
#[derive(Default, PartialEq, Eq)]
pub struct Manifest(BTreeMap<String, String>);

impl Manifest {
    /// Without one, every file counts as the user's.
    pub fn of(copy: &Path) -> Self {
        let bytes = fs::read(copy.join(FILE)).unwrap_or_default();
        Self(serde_json::from_slice(&bytes).unwrap_or_default())
    }

    pub fn save(&self, copy: &Path) -> io::Result<()> {
        fs::write(copy.join(FILE), serde_json::to_vec(&self.0)?)
    }

    pub fn add(&mut self, path: &Path, bytes: &[u8]) {
        self.0.insert(name(path), Key::of([bytes]).name().into());
    }

    /// For the copy that starts at this folder.
    pub fn within(self, folder: &Path) -> Self {
        let start = name(folder) + "/";
        let inner = |(path, digest): (String, _)| Some((path.strip_prefix(&start)?.into(), digest));
        Self(self.0.into_iter().filter_map(inner).collect())
    }

    pub fn is_all_in(&self, copy: &Path) -> bool {
        self.0.keys().all(|path| copy.join(path).exists())
    }

    /// The files that were added or changed, by their paths within the copy.
    pub fn own_files(&self, copy: &Path) -> Vec<PathBuf> {
        let is_ours = |path: &PathBuf| {
            let digest = || Some(Key::of([&fs::read(copy.join(path)).ok()?[..]]));
            let is_unchanged = |known: &String| digest().is_some_and(|now| now.name() == known);
            path == FILE || self.0.get(&name(path)).is_some_and(is_unchanged)
        };
        let found = WalkDir::new(copy).into_iter().flatten().filter(|it| !it.file_type().is_dir());
        let paths = found.filter_map(|it| Some(it.path().strip_prefix(copy).ok()?.to_owned()));
        paths.filter(|path| !is_ours(path)).sorted().collect()
    }

    /// Deletes the copy, but for the files to `keep`. What cannot be deleted stays too.
    pub fn delete(&self, copy: &Path, keep: &[PathBuf]) {
        let keep = keep.iter().map(|path| name(path)).collect_vec();
        let ours = self.0.keys().filter(|path| !keep.contains(path));
        ours.for_each(|path| drop(fs::remove_file(copy.join(path))));
        let _ = fs::remove_file(copy.join(FILE));
        for entry in WalkDir::new(copy).contents_first(true).into_iter().flatten() {
            if entry.file_type().is_dir() {
                let _ = fs::remove_dir(entry.path());
            }
        }
    }
}

/// The same on every system.
fn name(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}
