//! Reads a program.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::files::cannot_read;
use crate::encoding::read_up_to;
use crate::engine::Source;
use crate::message::{Message, msg};

/// Room for a built program, which `--cmd` may be given. A device or a stray archive is longer.
const MOST_MIB: usize = 16;

pub fn read_file(path: &Path) -> Result<Source, Message> {
    read(path.display().to_string(), Some(path), File::open(path))
}

pub fn read_stdin() -> Result<Source, Message> {
    read("-".to_owned(), None, Ok(io::stdin()))
}

fn read(
    name: String,
    path: Option<&Path>,
    reader: io::Result<impl Read>,
) -> Result<Source, Message> {
    match reader.and_then(|reader| read_up_to(reader, MOST_MIB << 20)) {
        Err(error) => Err(cannot_read(Path::new(&name), &error)),
        Ok(bytes) if bytes.len() > MOST_MIB << 20 => {
            Err(msg!("source-too-large", path = &name, mib = MOST_MIB))
        }
        Ok(bytes) => Ok(Source { name, path: path.map(Path::to_owned), bytes }),
    }
}
