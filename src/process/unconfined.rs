//! A system on which no sandbox can be enforced.

use std::io;
use std::process::Command;

use super::os::Tree;
use super::sandbox::Access;

pub enum Confinement {}

impl Confinement {
    pub fn new(
        Access { reads, lists, writes, scratch }: &Access,
        _: &mut Command,
    ) -> io::Result<Self> {
        let _ = (reads, lists, writes, scratch);
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(super) fn supervise(self, _: &Tree) -> io::Result<()> {
        match self {}
    }
}
