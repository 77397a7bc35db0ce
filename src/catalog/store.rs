//! What a problem's program has given, kept in memory and between runs.

use parking_lot::Mutex;

use crate::encoding::decode;
use crate::language::Reads;
use crate::language::cache::{Files, Key};
use crate::program::ToolFile;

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
        programs.into_iter().for_each(|program| parts.extend(fingerprint(program)));
        let key = Key::of(parts.iter().map(String::as_bytes));
        let entries = key.load().unwrap_or_default();
        let bytes = entries.iter().map(|(name, entry)| name.len() + entry.len()).sum();
        Self { key, most_bytes, kept: Kept { entries, bytes, has_changed: false }.into() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        String::from_utf8(self.kept.lock().entries.get(name)?.clone()).ok()
    }

    pub fn insert(&self, name: &str, entry: String) {
        let mut kept = self.kept.lock();
        if kept.bytes + entry.len() <= self.most_bytes {
            kept.bytes += name.len() + entry.len();
            kept.entries.insert(name.to_owned(), entry.into());
            kept.has_changed = true;
        }
    }

    pub fn clear(&self) {
        *self.kept.lock() = Kept { has_changed: true, ..Kept::default() };
    }

    /// Also happens on a drop, which `--watch` never comes to.
    pub fn save(&self) {
        let mut kept = self.kept.lock();
        if std::mem::take(&mut kept.has_changed) {
            self.key.store(&kept.entries);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.save();
    }
}

/// All that a program's output depends on, but for its input.
fn fingerprint(ToolFile { source, version, .. }: &ToolFile) -> Vec<String> {
    let mut reads = Reads::default();
    if let Some(path) = &source.path {
        reads.add_file(path);
    }
    reads
        .fingerprint()
        .chain([format!("{version:?}"), decode(&source.bytes).into_owned()])
        .collect()
}
