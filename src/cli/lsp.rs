//! `banrye lsp`: a language server on stdin and stdout.

use std::io::{self, IsTerminal};

use super::console::{Console, Status, Stop};
use crate::message::msg;

pub fn run(console: Console) -> Result<Status, Stop> {
    if io::stdin().is_terminal() {
        return Err(msg!("lsp-not-for-terminal").into());
    }
    crate::lsp::serve(console.lang)?;
    Ok(Status::Done)
}
