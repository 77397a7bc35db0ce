//! The list of what must not outlive banrye: process trees and scratch folders.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use parking_lot::{Mutex, RwLock, RwLockWriteGuard};

use super::os;
use super::sandbox::{Rights, confined_scratch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Leftover {
    Tree(os::TreeId),
    Folder(PathBuf),
}

pub(super) static LEFTOVERS: Mutex<Vec<Leftover>> = Mutex::new(Vec::new());
/// Read-locked from a leftover's making to its listing, so that a writer sees a whole list.
static MAKING: RwLock<()> = RwLock::new(());

type LastWords = Box<dyn FnOnce() + Send>;
static LAST_WORDS: Mutex<Option<LastWords>> = Mutex::new(None);

/// Runs on an interrupt, once every program has been ended. It must start none.
pub fn on_interrupt(last_words: impl FnOnce() + Send + 'static) {
    *LAST_WORDS.lock() = Some(Box::new(last_words));
}

/// While the guard lives, nothing new is made and all that exists is listed.
pub(super) fn hold_still() -> RwLockWriteGuard<'static, ()> {
    MAKING.write()
}

pub(super) fn track<T>(make: impl FnOnce() -> io::Result<(T, Leftover)>) -> io::Result<T> {
    let _making = MAKING.read();
    let (made, leftover) = make()?;
    let mut listed = LEFTOVERS.lock();
    os::tell_reaper(true, &leftover);
    listed.push(leftover);
    Ok(made)
}

pub(super) fn forget(leftover: &Leftover) {
    let mut listed = LEFTOVERS.lock();
    os::tell_reaper(false, leftover);
    if let Some(at) = listed.iter().position(|found| found == leftover) {
        listed.swap_remove(at);
    }
}

/// Cleans up and exits. The locks are never given back, so no worker reports its killed program.
pub(super) fn interrupted() -> ! {
    let _still = hold_still();
    let leftovers = LEFTOVERS.lock();
    remove_all(&leftovers);
    if let Some(last_words) = LAST_WORDS.lock().take() {
        last_words();
    }
    std::process::exit(130)
}

/// Trees go first, since they may still be writing to the folders.
pub(super) fn remove_all(leftovers: &[Leftover]) {
    for leftover in leftovers {
        if let Leftover::Tree(tree) = leftover {
            os::kill_tree(*tree);
        }
    }
    for leftover in leftovers {
        if let Leftover::Folder(folder) = leftover {
            remove_folder(folder);
        }
    }
}

/// A process that was just killed can hold its files for a moment longer.
fn remove_folder(folder: &Path) {
    for attempt in 0..8 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(5 << attempt));
    }
}

/// A new temporary folder, which goes when this is dropped or banrye is interrupted.
pub struct Scratch(PathBuf);

impl Scratch {
    /// Every process that is started in it has these rights.
    pub fn new(rights: Rights) -> io::Result<Self> {
        track(|| {
            let made = tempfile::Builder::new().prefix("banrye-").tempdir()?;
            let path = os::path_for_tools(made.path())?;
            let _ = made.keep();
            if rights == Rights::Confined {
                confined_scratch().push(path.clone());
            }
            Ok((Self(path.clone()), Leftover::Folder(path)))
        })
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove_folder(&self.0);
        forget(&Leftover::Folder(self.0.clone()));
        confined_scratch().retain(|scratch| *scratch != self.0);
    }
}
