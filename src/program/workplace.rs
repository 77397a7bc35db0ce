//! The folder and the streams that one runner's cases use, as new for each case.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::process::{Capture, Streams, overwrite};

pub struct Workplace {
    pub folder: PathBuf,
    pub streams: Streams,
}

impl Workplace {
    pub fn new(scratch: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("case-").tempdir_in(scratch)?.keep();
        Ok(Self { folder, streams: Streams::new(scratch)? })
    }

    /// Removes what the last case wrote, and puts the input wherever the program looks for it.
    pub fn lay_out(&self, input: &str, files: &[&str]) -> io::Result<()> {
        let entries = fs::read_dir(&self.folder).or_else(|_| {
            fs::create_dir(&self.folder)?;
            fs::read_dir(&self.folder)
        });
        for entry in entries?.flatten() {
            let is_input = files.iter().any(|name| entry.file_name() == *name);
            // What cannot be removed is no reason to stop judging.
            let _ = match entry.file_type()? {
                kind if kind.is_file() && is_input => continue,
                kind if kind.is_dir() => fs::remove_dir_all(entry.path()),
                _ => fs::remove_file(entry.path()),
            };
        }
        for name in files {
            let mut options = File::options();
            overwrite(&options.write(true).create(true).open(self.folder.join(name))?, input)?;
        }
        self.streams.load(input)
    }

    /// What the program printed or else wrote to `file`, up to `most` bytes.
    pub fn printed(&self, file: Option<&str>, most: usize) -> io::Result<String> {
        let file = if self.streams.output.len() == 0 { file } else { None };
        match file.and_then(|name| File::open(self.folder.join(name)).ok()) {
            Some(file) => Capture(file).head(most),
            None => self.streams.output.head(most),
        }
    }
}
