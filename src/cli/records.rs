//! What banrye remembers about the user's files and folders. It is no part of the cache, which
//! anyone may clear.
//!
//! A record is a small file, named by the digest of the path that it is about. One that is lost
//! or cannot be written only has banrye ask again.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::files::{self, destination};
use crate::language::cache::Key;

/// One kind of record, by the name of its folder.
#[derive(Clone, Copy)]
pub struct Records(&'static str);

/// The digest of what banrye last wrote to a file.
pub const WRITTEN: Records = Records("written");
/// The folders whose programs the user has let run without a sandbox.
pub const TRUSTED: Records = Records("trusted");

impl Records {
    pub fn get(self, about: &Path) -> Option<String> {
        fs::read_to_string(self.file(about)?).ok()
    }

    pub fn set(self, about: &Path, text: &str) {
        if let Some(file) = self.file(about)
            && fs::create_dir_all(files::folder_of(&file)).is_ok()
        {
            let _ = files::replace(&file, text.as_bytes());
        }
    }

    fn file(self, about: &Path) -> Option<PathBuf> {
        let chosen = env::var_os("BANRYE_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
        let root = chosen.or_else(|| Some(dirs::data_dir()?.join("banrye")))?;
        let name = Key::of([destination(about).as_os_str().as_encoded_bytes()]);
        Some(root.join(self.0).join(name.name()))
    }
}
