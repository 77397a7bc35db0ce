//! Who runs with whose rights.
//!
//! The one file that the user names, and a problem that they name by its path, have the user's
//! rights. All else is confined. Where the system cannot do that, the user is asked.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::console::Console;
use super::files::destination;
use super::records::TRUSTED;
use crate::catalog::collection;
use crate::message::{Message, msg};
use crate::process::Rights;
use crate::program::Sandbox;

/// ㅛ is the key Y on a Korean keyboard.
const YES: [&str; 6] = ["y", "yes", "ㅛ", "네", "예", "응"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confine {
    Nothing,
    Others,
    Everything,
}

impl Confine {
    pub fn by_flags(sandbox: bool, no_sandbox: bool) -> Self {
        if sandbox {
            Self::Everything
        } else if no_sandbox {
            Self::Nothing
        } else {
            Self::Others
        }
    }
}

pub struct Trust {
    confine: Confine,
    sandbox: Sandbox,
    console: Console,
    /// Held while the user is asked, so that they are asked once.
    asking: Mutex<()>,
}

impl Trust {
    /// `private` are the folders of the solutions and of the problem.
    pub fn new(confine: Confine, mut private: Vec<PathBuf>, console: Console) -> Self {
        private.extend(collection::roots());
        Self { confine, sandbox: Sandbox::hiding(private), console, asking: Mutex::default() }
    }

    /// For what the user has named.
    pub fn of_own(&self) -> Result<Rights, Message> {
        if self.confine != Confine::Everything {
            return Ok(Rights::User);
        }
        match self.sandbox.obstacle() {
            Some(why) => Err(msg!("sandbox-unavailable", cause = why.to_string())),
            None => Ok(Rights::Confined),
        }
    }

    /// For the programs in a folder of solutions, or in a collection.
    pub fn of_others(&self, folder: &Path) -> Result<Rights, Message> {
        match self.confine {
            Confine::Nothing => Ok(Rights::User),
            Confine::Everything => self.of_own(),
            Confine::Others if self.sandbox.obstacle().is_none() => Ok(Rights::Confined),
            Confine::Others => self.ask(folder).map(|()| Rights::User),
        }
    }

    /// For the repair search's copies.
    pub fn sandbox_for_edits(&self) -> Option<&Sandbox> {
        (self.confine != Confine::Nothing).then_some(&self.sandbox)
    }

    /// A yes holds for all that lies below the folder, and from then on.
    fn ask(&self, folder: &Path) -> Result<(), Message> {
        let whole = destination(&Path::new(".").join(folder));
        let _turn = self.asking.lock();
        if whole.ancestors().any(|above| TRUSTED.get(above).is_some()) {
            return Ok(());
        }
        let shown = whole.display().to_string().trim_start_matches(r"\\?\").to_owned();
        let refusal = msg!("sandbox-not-allowed", folder = &shown);
        if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
            return Err(refusal);
        }
        self.console.note(&self.console.render(&msg!("sandbox-ask", folder = &shown)));
        let mut answer = String::new();
        let is_answered = io::stdin().read_line(&mut answer).is_ok();
        if !is_answered || !YES.contains(&answer.trim().to_lowercase().as_str()) {
            return Err(refusal);
        }
        TRUSTED.set(&whole, &shown);

        Ok(())
    }
}
