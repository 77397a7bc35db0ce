//! Reads a program from a file, or as it is pasted.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::cli::console::Console;
use crate::cli::files::cannot_read;
use crate::cli::input::keys_to_end_a_paste;
use crate::encoding::read_up_to;
use crate::engine::Source;
use crate::message::{Message, msg};

/// Room for a built program, which `--cmd` may be given. A device or a stray archive is longer.
const MOST_MIB: usize = 16;

pub fn read_file(path: &Path) -> Result<Source, Message> {
    read(path.display().to_string(), Some(path), File::open(path))
}

pub fn read_paste(console: Console) -> Result<Source, Message> {
    if io::stdin().is_terminal() {
        console.note(&console.render(&msg!("check-paste-now", keys = keys_to_end_a_paste())));
    }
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
