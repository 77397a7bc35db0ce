//! Speaking to the user: results on stdout, everything else on stderr.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use crate::message::{Lang, Message, msg};
use crate::problem::CannotJudge;
use crate::report::style::{BAD, NOTICE, printable};
use crate::storage::files;

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Rejected = 1,
    BadCall = 2,
    NotJudged = 3,
}

/// Why a command ends early. Its message has not been printed yet.
#[derive(Debug, derive_more::From)]
pub enum Stop {
    /// A bad call or input, or an output that cannot be written.
    #[from]
    BadCall(Message),
    /// A problem's own program failed, or may not run.
    NotJudged(Message),
    /// Nothing is left to say.
    Quietly(Status),
}

impl From<CannotJudge> for Stop {
    fn from(CannotJudge(message): CannotJudge) -> Self {
        Self::NotJudged(message)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub lang: Lang,
}

impl Console {
    /// The message in the user's language, safe to show in a terminal.
    pub fn render(self, message: &Message) -> String {
        printable(&message.render(self.lang))
    }

    /// Whether results go to a terminal that can move its cursor.
    pub fn has_screen(self) -> bool {
        io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
    }

    /// Writes a result. Styles are dropped where they are not wanted; a closed pipe ends quietly.
    pub fn print(self, text: &str) -> Result<(), Stop> {
        let mut out = anstream::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| {
            match error.kind() {
                io::ErrorKind::BrokenPipe => Stop::Quietly(Status::Done),
                _ => Stop::BadCall(msg!("output-failed", cause = files::cause(&error))),
            }
        })
    }

    /// Writes a line beside the results. There is nowhere to report a failure to do so.
    pub fn note(self, text: &str) {
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    pub fn note_written(self, path: &Path) {
        self.note(&self.render(&msg!("file-written", path)));
    }

    pub fn warn(self, message: &Message) {
        let label = self.render(&msg!("label-warning"));
        self.note(&format!("{NOTICE}{label}:{NOTICE:#} {}", self.render(message)));
    }

    pub fn explain(self, stop: Stop) -> Status {
        let (message, status) = match stop {
            Stop::Quietly(status) => return status,
            Stop::BadCall(message) => (message, Status::BadCall),
            Stop::NotJudged(message) => (message, Status::NotJudged),
        };
        let label = self.render(&msg!("label-error"));
        self.note(&format!("{BAD}{label}:{BAD:#} {}", self.render(&message)));
        status
    }
}
