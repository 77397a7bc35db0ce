//! Sets the sandbox up when it is first needed, and tries it before any program depends on it.

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::language::{cache, toolchain};
use crate::process::{self, Launch, Process, Rights, Scratch, Streams};

#[derive(Debug)]
pub struct Sandbox {
    /// The folders of the solutions and the problems.
    private: Vec<PathBuf>,
    obstacle: OnceLock<Option<io::Error>>,
}

impl Sandbox {
    pub fn hiding(private: Vec<PathBuf>) -> Self {
        Self { private, obstacle: OnceLock::new() }
    }

    /// Why this system cannot confine a program. None once it can.
    pub fn obstacle(&self) -> Option<&io::Error> {
        self.obstacle.get_or_init(|| self.set_up().err()).as_ref()
    }

    fn set_up(&self) -> io::Result<()> {
        if !cfg!(target_os = "linux") {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let private = self.private.iter().cloned().chain(cache::root()).collect();
        process::set_up_sandbox(&toolchain::installed(), toolchain::libraries(), private);
        let scratch = Scratch::new(Rights::Confined)?;
        let nothing = Launch::new("/bin/sh").args(["-c", ":"]);
        Process::start(&nothing, Some(scratch.path()), &Streams::new(scratch.path())?).map(drop)
    }
}
