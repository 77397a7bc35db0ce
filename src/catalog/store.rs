//! What a problem's program has given, kept in memory and between runs.

use std::fs;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use crate::encoding::decode;
use crate::language::cache::{Files, Key, identity};
use crate::language::included_by;
use crate::program::tool::ToolFile;

pub struct Store {
    key: Key,
    /// No more is kept once it comes to this, so that memory is flat in `--cases`.
    most_bytes: usize,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    entries: Files,
    bytes: usize,
    has_changed: bool,
}

impl Store {
    /// What it holds depends on `about` and on `programs` alone.
    pub fn load<'a>(
        about: &str,
        programs: impl IntoIterator<Item = &'a ToolFile>,
        most_bytes: usize,
    ) -> Self {
        let mut parts = vec![format!("{about} {}", env!("CARGO_PKG_VERSION"))];
        programs.into_iter().for_each(|program| parts.extend(makings(program)));
        let key = Key::of(parts.iter().map(String::as_bytes));
        let entries = key.load().unwrap_or_default();
        let bytes = entries.iter().map(|(name, entry)| name.len() + entry.len()).sum();
        Self { key, most_bytes, kept: Kept { entries, bytes, has_changed: false }.into() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        String::from_utf8(self.kept().entries.get(name)?.clone()).ok()
    }

    pub fn insert(&self, name: &str, entry: String) {
        let mut kept = self.kept();
        if kept.bytes + entry.len() <= self.most_bytes {
            kept.bytes += name.len() + entry.len();
            kept.entries.insert(name.to_owned(), entry.into());
            kept.has_changed = true;
        }
    }

    pub fn clear(&self) {
        *self.kept() = Kept { has_changed: true, ..Kept::default() };
    }

    /// Also happens on a drop, which `--watch` never comes to.
    pub fn save(&self) {
        let mut kept = self.kept();
        if std::mem::take(&mut kept.has_changed) {
            self.key.store(&kept.entries);
        }
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.save();
    }
}

/// The program's text, and that or the identity of each file that it may import or include.
fn makings(ToolFile { source, version, .. }: &ToolFile) -> Vec<String> {
    let text = decode(&source.bytes).into_owned();
    let path = source.path.as_ref().and_then(|path| std::path::absolute(path).ok());
    let home = path.as_deref().and_then(Path::parent);
    let lines = text
        .lines()
        .filter(|line| ["import", "include", "require"].iter().any(|word| line.contains(word)));
    let words: Vec<_> =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let beside = home.and_then(|home| fs::read_dir(home).ok()).into_iter().flatten().flatten();
    let is_named =
        |path: &Path| path.file_stem().is_some_and(|stem| words.iter().any(|word| stem == *word));
    let named = beside.map(|entry| entry.path()).filter(|path| is_named(path));
    let mut found: Vec<_> = named.map(|path| identity(&path)).collect();
    found.sort();
    found.extend(home.into_iter().flat_map(|home| included_by(&text, home)));
    found.extend([format!("{version:?}"), text]);
    found
}
