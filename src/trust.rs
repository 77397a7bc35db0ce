//! Who runs with whose rights.
//!
//! The one file that the user names, and a problem that they name by its path, have the user's
//! rights. All else is confined. Where the system cannot do that, the user is asked.

use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use crate::catalog::{Origin, collection};
use crate::message::{Message, msg};
use crate::process::Rights;
use crate::program::Sandbox;
use crate::storage::collections;
use crate::storage::files::{destination, shown};
use crate::storage::records::TRUSTED;

/// Puts a question to the user. False also if there is nobody to ask.
pub type Ask = Box<dyn Fn(Message) -> bool + Send + Sync>;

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
    ask: Ask,
    /// The folders that got a no. Held while the user is asked, so that they are asked once.
    refused: Mutex<Vec<PathBuf>>,
}

impl Trust {
    /// `private` are the folders of the solutions and of the problem.
    pub fn new(confine: Confine, mut private: Vec<PathBuf>, ask: Ask) -> Self {
        private.extend(collection::roots());
        Self { confine, sandbox: Sandbox::hiding(private), ask, refused: Mutex::default() }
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
            Confine::Others => self.consent(folder).map(|()| Rights::User),
        }
    }

    /// For the programs of a problem that the user has typed.
    pub fn of_named(&self, origin: Origin) -> Result<Rights, Message> {
        match origin {
            Origin::Path(_) => self.of_own(),
            Origin::Collection(root) => self.of_others(root),
        }
    }

    /// For those of a problem that a solution's path has led to.
    pub fn of_inferred(&self, origin: Origin) -> Result<Rights, Message> {
        let (Origin::Path(folder) | Origin::Collection(folder)) = origin;
        self.of_others(folder)
    }

    /// For the repair search's copies.
    pub fn sandbox_for_edits(&self) -> Option<&Sandbox> {
        (self.confine != Confine::Nothing).then_some(&self.sandbox)
    }

    /// A yes holds for all that lies below the folder, and from then on. Adding a collection is one.
    fn consent(&self, folder: &Path) -> Result<(), Message> {
        let whole = destination(&Path::new(".").join(folder));
        let mut refused = self.refused.lock();
        if whole.ancestors().any(|above| TRUSTED.get(above).is_some())
            || collections::folders().iter().any(|added| whole.starts_with(destination(added)))
        {
            return Ok(());
        }
        let folder = shown(&whole);
        if refused.contains(&whole) || !(self.ask)(msg!("sandbox-ask", folder = &folder)) {
            refused.push(whole);
            return Err(msg!("sandbox-not-allowed", folder));
        }
        TRUSTED.set(&whole, &folder);
        Ok(())
    }
}
