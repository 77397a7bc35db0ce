//! A process's stdin, stdout and stderr: files that banrye shares with it, position and all.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::os;
use crate::encoding;

pub struct Streams {
    pub(super) folder: PathBuf,
    input: File,
    pub output: Capture,
    pub errors: Capture,
}

impl Streams {
    /// The files live in `folder` where the system cannot keep them in memory.
    pub fn new(folder: &Path) -> io::Result<Self> {
        let file = || os::nameless_file(folder);
        let (input, output, errors) = (file()?, Capture(file()?), Capture(file()?));
        Ok(Self { folder: folder.to_owned(), input, output, errors })
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?);
        command.stdout(self.output.0.try_clone()?).stderr(self.errors.0.try_clone()?);
        Ok(())
    }

    /// Puts `text` on stdin and forgets what was printed.
    pub fn load(&self, text: &str) -> io::Result<()> {
        overwrite(&self.input, text)?;
        self.restart()
    }

    /// Takes back what was read and printed.
    pub fn restart(&self) -> io::Result<()> {
        (&self.input).rewind()?;
        self.output.clear()?;
        self.errors.clear()
    }

    /// Whether anything was taken from stdin.
    pub fn was_read(&self) -> bool {
        (&self.input).stream_position().is_ok_and(|position| position > 0)
    }

    /// Bytes printed, on both streams.
    pub(super) fn printed(&self) -> u64 {
        self.output.len() + self.errors.len()
    }
}

/// Replaces a file's contents without emptying it first, which makes ext4 write it to disk.
pub fn overwrite(mut file: &File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}

/// A file that a process prints to.
pub struct Capture(pub File);

impl Capture {
    pub fn len(&self) -> u64 {
        self.0.metadata().map_or(0, |file| file.len())
    }

    fn clear(&self) -> io::Result<()> {
        if self.len() > 0 {
            self.0.set_len(0)?;
        }
        (&self.0).rewind()
    }

    /// The first `most` bytes, as text.
    pub fn head(&self, most: usize) -> io::Result<String> {
        self.text(0, most as u64)
    }

    /// The last `most` bytes, as text.
    pub fn tail(&self, most: usize) -> io::Result<String> {
        self.text(self.len().saturating_sub(most as u64), most as u64)
    }

    /// Leaves out a UTF-8 character that either end would cut.
    fn text(&self, start: u64, most: u64) -> io::Result<String> {
        let count = self.len().saturating_sub(start).min(most.saturating_add(1));
        let mut bytes = Vec::with_capacity(count as usize);
        if count > 0 {
            (&self.0).seek(SeekFrom::Start(start))?;
            (&self.0).take(count).read_to_end(&mut bytes)?;
        }
        let continues = |byte: &&u8| **byte & 0xc0 == 0x80;
        if bytes.len() as u64 > most {
            let split = bytes.iter().rev().take(3).take_while(continues).count();
            bytes.truncate((most as usize).saturating_sub(split));
        } else if start > 0 {
            bytes.drain(..bytes.iter().take(3).take_while(continues).count());
        }
        Ok(into_text(bytes))
    }
}

/// What a program wrote. Zero bytes and byte order marks stay, as a judge would see them.
pub(super) fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| encoding::decode(error.as_bytes()).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(bytes: &[u8]) -> Capture {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes).unwrap();
        Capture(file)
    }

    #[test]
    fn no_character_is_cut() {
        assert_eq!(printed("사과 9".as_bytes()).head(5).unwrap(), "사");
        assert_eq!(printed("사과 9".as_bytes()).head(6).unwrap(), "사과");
        assert_eq!(printed("사과 9".as_bytes()).tail(7).unwrap(), "과 9");
        assert_eq!(printed("사과 9".as_bytes()).tail(8).unwrap(), "사과 9");
    }

    #[test]
    fn output_in_any_encoding_becomes_text() {
        assert_eq!(printed(b"\xbb\xe7\xb0\xfa 9").head(99).unwrap(), "사과 9");
        assert_eq!(printed(b"9\0\n\0").head(99).unwrap(), "9\0\n\0");
    }
}
