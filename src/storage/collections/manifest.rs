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

#[derive(Default)]
struct Survey {
    unchanged: Vec<PathBuf>,
    own: Vec<PathBuf>,
}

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

    /// No link is followed, and each is the user's.
    fn survey(&self, copy: &Path) -> Survey {
        let is_unchanged = |path: &Path| {
            let is_known = |known: &String| {
                fs::read(copy.join(path)).is_ok_and(|bytes| Key::of([&bytes[..]]).name() == known)
            };
            path == FILE || self.0.get(&name(path)).is_some_and(is_known)
        };
        let mut survey = Survey::default();
        for found in WalkDir::new(copy).sort_by_file_name().into_iter().flatten() {
            let Ok(path) = found.path().strip_prefix(copy) else { continue };
            if found.file_type().is_file() && is_unchanged(path) {
                survey.unchanged.push(path.to_owned());
            } else if !found.file_type().is_dir() && found.depth() > 0 {
                survey.own.push(path.to_owned());
            }
        }
        survey
    }

    /// The files that were added or changed, by their paths within the copy.
    pub fn own_files(&self, copy: &Path) -> Vec<PathBuf> {
        self.survey(copy).own
    }

    /// Deletes the copy but for the user's own files, and gives those.
    pub fn delete(&self, copy: &Path) -> Vec<PathBuf> {
        let Survey { unchanged, own } = self.survey(copy);
        unchanged.iter().for_each(|path| drop(fs::remove_file(copy.join(path))));
        for entry in WalkDir::new(copy).contents_first(true).into_iter().flatten() {
            if entry.file_type().is_dir() {
                let _ = fs::remove_dir(entry.path());
            }
        }
        own
    }
}

/// The same on every system.
fn name(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}
