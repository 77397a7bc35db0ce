//! Speaking to the user: results on stdout, everything else on stderr.

pub mod layout;

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};

use crate::Lang;
use crate::message::{Message, msg};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Rejected = 1,
    BadCall = 2,
    NotJudged = 3,
}

/// Why a verb ends early.
#[derive(Debug)]
pub enum Stop {
    /// A bad call or input, still to be explained.
    Refused(Message),
    /// Nothing is left to say.
    Quietly(Status),
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub lang: Lang,
}

impl Console {
    /// The message in the user's language, safe to show in a terminal.
    pub fn say(self, message: &Message) -> String {
        printable(&message.render(self.lang))
    }

    /// Writes a result. Styles are dropped where they are not wanted; a closed pipe ends quietly.
    pub fn print(self, text: &str) -> Result<(), Stop> {
        let mut out = anstream::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| {
            match error.kind() {
                io::ErrorKind::BrokenPipe => Stop::Quietly(Status::Done),
                _ => msg!("output-failed", cause = super::files::cause(&error)).into(),
            }
        })
    }

    /// Writes a line beside the results. There is nowhere to report a failure to do so.
    pub fn note(self, text: &str) {
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    pub fn note_written(self, path: &Path) {
        self.note(&self.say(&msg!("file-written", path = path.display().to_string())));
    }

    pub fn warn(self, message: &Message) {
        let label = self.say(&msg!("label-warning"));
        self.note(&format!("{NOTICE}{label}:{NOTICE:#} {}", self.say(message)));
    }

    pub fn explain(self, stop: Stop) -> Status {
        match stop {
            Stop::Quietly(status) => status,
            Stop::Refused(message) => {
                let label = self.say(&msg!("label-error"));
                self.note(&format!("{BAD}{label}:{BAD:#} {}", self.say(&message)));
                Status::BadCall
            }
        }
    }
}

/// Spells out whatever could command a terminal or reorder its text. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || c.is_control() && !matches!(c, '\n' | '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// [`printable`], for a name or a cell that must stay on its line.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
