//! Keeps builds by their content, under `BANRYE_CACHE` or the system's cache folder.
//!
//! An entry is one file, put in place by a rename and checked against its own digest when read.
//! Programs run from a copy. So a cache that is shared, damaged, emptied or read-only costs only
//! time, and every failure here is ignored.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, fs, io};

use itertools::Itertools;
use sha2::{Digest, Sha256};

/// Contents by relative path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The oldest entries go when all together pass this size.
const MOST_BYTES: u64 = 200 << 20;
/// How much may be added between two looks at that size.
const TRIM_BYTES: u64 = 2 << 20;
const MOST_FOLDERS: usize = 4;
const DIGEST_BYTES: usize = 32;

pub struct Key(String);

impl Key {
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let digest = Sha256::digest(pack(parts));
        Self(digest.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn load(&self) -> Option<Files> {
        unpack(&fs::read(folder()?.join(&self.0)).ok()?)
    }

    pub fn store(&self, files: &Files) -> Option<()> {
        let folder = folder()?;
        fs::create_dir_all(&folder).ok()?;
        let mut draft = tempfile::NamedTempFile::new_in(&folder).ok()?;
        draft.write_all(&seal(files)).ok()?;
        draft.persist(folder.join(&self.0)).ok()?;
        // Listing the cache for each of a class's files would take quadratic time.
        static STORED: AtomicU64 = AtomicU64::new(0);
        let bytes = files.values().map(|it| it.len() as u64).sum::<u64>() + 4096;
        let before = STORED.fetch_add(bytes, Relaxed);
        if before == 0 || before / TRIM_BYTES != (before + bytes) / TRIM_BYTES {
            trim(&folder, MOST_BYTES);
        }
        Some(())
    }

    /// The folder of files that are too large to copy for each use, if nothing has changed them.
    pub fn kept(&self, names: &[&str]) -> Option<PathBuf> {
        let folder = self.own_folder()?;
        (self.load()? == stamps(&folder, names)).then_some(folder)
    }

    /// Copies such files from `made`. Only the newest few of these folders stay.
    pub fn keep(&self, made: &Path, names: &[&str]) -> Option<()> {
        let folder = self.own_folder()?;
        let all = folder.parent()?;
        fs::create_dir_all(all).ok()?;
        let draft = tempfile::tempdir_in(all).ok()?;
        for name in names {
            let copy = draft.path().join(name);
            fs::create_dir_all(copy.parent()?).ok()?;
            io::copy(&mut fs::File::open(made.join(name)).ok()?, &mut fs::File::create(copy).ok()?)
                .ok()?;
        }
        if self.kept(names).is_none() {
            self.forget();
            fs::rename(draft.path(), &folder).ok()?;
            self.store(&stamps(&folder, names))?;
        }
        let dated =
            |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()));
        let others = fs::read_dir(all).ok()?.flatten().filter_map(dated).sorted().collect_vec();
        for (_, old) in others.iter().rev().skip(MOST_FOLDERS) {
            let _ = fs::remove_dir_all(old);
        }
        Some(())
    }

    pub fn forget(&self) {
        let _ = self.own_folder().map(fs::remove_dir_all);
    }

    fn own_folder(&self) -> Option<PathBuf> {
        std::path::absolute(folder()?.with_file_name("precompiled-1").join(&self.0)).ok()
    }
}

fn stamps(folder: &Path, names: &[&str]) -> Files {
    names.iter().map(|&name| (name.to_owned(), identity(&folder.join(name)).into_bytes())).collect()
}

/// Changes when the file is edited or replaced.
pub fn identity(path: &Path) -> String {
    let found = fs::metadata(path).ok().map(|found| (found.len(), found.modified().ok()));
    format!("{path:?} {found:?}")
}

fn folder() -> Option<PathBuf> {
    Some(root()?.join("builds-1"))
}

pub fn root() -> Option<PathBuf> {
    #[cfg(test)]
    let system = Some(PathBuf::from(env!("OUT_DIR")));
    #[cfg(not(test))]
    let system = dirs::cache_dir();
    let chosen = env::var_os("BANRYE_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(system?.join("banrye")))
}

/// Each part follows its length.
fn pack<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut packed = Vec::new();
    for part in parts {
        packed.extend((part.len() as u64).to_le_bytes());
        packed.extend(part);
    }
    packed
}

fn seal(files: &Files) -> Vec<u8> {
    let packed = pack(files.iter().flat_map(|(name, contents)| [name.as_bytes(), contents]));
    [&Sha256::digest(&packed)[..], &packed].concat()
}

fn unpack(entry: &[u8]) -> Option<Files> {
    let (digest, mut rest) = entry.split_at_checked(DIGEST_BYTES)?;
    if Sha256::digest(rest)[..] != *digest {
        return None;
    }
    let mut part = || {
        let (length, after) = rest.split_first_chunk()?;
        let (part, after) = after.split_at_checked(u64::from_le_bytes(*length) as usize)?;
        rest = after;
        Some(part.to_vec())
    };
    let mut files = Files::new();
    while let Some(name) = part() {
        files.insert(String::from_utf8(name).ok()?, part()?);
    }
    Some(files)
}

fn trim(folder: &Path, most_bytes: u64) -> Option<()> {
    let entries = fs::read_dir(folder).ok()?.flatten().filter_map(|entry| {
        let found =
            entry.metadata().ok().filter(|_| entry.file_name().len() == 2 * DIGEST_BYTES)?;
        Some((found.modified().ok()?, found.len(), entry.path()))
    });
    let entries = entries.sorted().collect_vec();
    let mut total = 0;
    for (_, size, path) in entries.iter().rev() {
        // Even an empty entry takes a block.
        total += size.max(&4096);
        if total > most_bytes {
            let _ = fs::remove_file(path);
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn any_damage_to_an_entry_makes_it_a_miss() {
        let files = Files::from([("a/뱀.class".into(), vec![1, 2]), ("empty".into(), vec![])]);
        let entry = seal(&files);
        assert_eq!(unpack(&entry), Some(files));
        for at in 0..entry.len() {
            let mut flipped = entry.clone();
            flipped[at] ^= 1;
            assert_eq!((unpack(&flipped), unpack(&entry[..at])), (None, None));
        }
    }

    #[test]
    fn the_oldest_entries_go_first_and_other_files_never() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["notes".to_owned(), "a".repeat(64), "b".repeat(64), "c".repeat(64)];
        for (age, name) in names.iter().enumerate() {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age as u64)).unwrap();
        }
        trim(folder.path(), 2 * 4096);
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, false, true, true]);
    }
}
