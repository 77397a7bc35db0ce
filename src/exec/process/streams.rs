//! A process's stdin, stdout and stderr: files that banrye shares with it, position and all.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use super::os;

pub struct Streams {
    input: File,
    pub output: Capture,
    pub errors: Capture,
}

impl Streams {
    /// The files live in `folder` where the system cannot keep them in memory.
    pub fn new(folder: &Path) -> io::Result<Self> {
        let file = || os::nameless_file(folder);
        Ok(Self { input: file()?, output: Capture(file()?), errors: Capture(file()?) })
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?);
        command.stdout(self.output.0.try_clone()?).stderr(self.errors.0.try_clone()?);
        Ok(())
    }

    /// Puts `text` on stdin and forgets what was printed.
    pub fn load(&self, text: &str) -> io::Result<()> {
        overwrite(&self.input, text)?;
        self.output.clear()?;
        self.errors.clear()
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
    file.set_len(text.len() as u64)?;
    file.rewind()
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
        Ok(decode(&self.read(0, self.len().min(most as u64))?))
    }

    /// The last `most` bytes, as text.
    pub fn tail(&self, most: usize) -> io::Result<String> {
        let len = self.len();
        let start = len.saturating_sub(most as u64);
        let bytes = self.read(start, len - start)?;
        let continues = |byte: &&u8| start > 0 && **byte & 0xc0 == 0x80;
        let split_character = bytes.iter().take(3).take_while(continues).count();
        Ok(decode(&bytes[split_character..]))
    }

    fn read(&self, start: u64, count: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(count as usize);
        if count > 0 {
            (&self.0).seek(SeekFrom::Start(start))?;
            (&self.0).take(count).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}

/// UTF-8 or, as programs print on Korean Windows, CP949. Other bytes become U+FFFD.
fn decode(bytes: &[u8]) -> String {
    let korean = || encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => korean().unwrap_or_else(|| String::from_utf8_lossy(bytes)).into_owned(),
    }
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
    fn a_tail_never_starts_inside_a_character() {
        assert_eq!(printed("사과 9".as_bytes()).tail(7).unwrap(), "과 9");
        assert_eq!(printed("사과 9".as_bytes()).tail(8).unwrap(), "사과 9");
    }

    #[test]
    fn output_in_any_encoding_becomes_text() {
        assert_eq!(printed(b"\xbb\xe7\xb0\xfa 9").head(99).unwrap(), "사과 9");
        assert_eq!(printed(b"\xff\n9").head(99).unwrap(), "\u{fffd}\n9");
    }
}
