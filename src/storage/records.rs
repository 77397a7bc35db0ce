//! What banrye remembers about the user's files and folders. It is no part of the cache, which
//! anyone may clear.
//!
//! A record is a small file, named by the digest of the path that it is about. One that is lost
//! or cannot be written only has the next run ask again.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::files::{self, destination};
use crate::language::cache::Key;

/// One kind of record, by the name of its folder.
#[derive(Clone, Copy)]
pub struct Records(&'static str);

/// The digest of what banrye last wrote to a file.
pub const WRITTEN: Records = Records("written");
/// The folders whose programs the user has let run without a sandbox.
pub const TRUSTED: Records = Records("trusted");

/// The records that could not be written, by their kind and their path.
static UNWRITTEN: Mutex<BTreeMap<(&str, PathBuf), String>> = Mutex::new(BTreeMap::new());

impl Records {
    pub fn get(self, about: &Path) -> Option<String> {
        let of_this_run = UNWRITTEN.lock().get(&(self.0, about.into())).cloned();
        of_this_run.or_else(|| fs::read_to_string(self.file(about)?).ok())
    }

    pub fn set(self, about: &Path, text: &str) {
        let is_written = self.file(about).is_some_and(|file| {
            fs::create_dir_all(files::folder_of(&file)).is_ok()
                && files::replace(&file, text.as_bytes()).is_ok()
        });
        if !is_written {
            UNWRITTEN.lock().insert((self.0, about.into()), text.into());
        }
    }

    fn file(self, about: &Path) -> Option<PathBuf> {
        let root = super::data_folder(dirs::data_dir())?;
        let name = Key::of([destination(about).as_os_str().as_encoded_bytes()]);
        Some(root.join(self.0).join(name.name()))
    }
}
