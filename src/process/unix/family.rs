//! Finds the processes that a program started, even those that left its session.
//!
//! On Linux a tree's root adopts its orphans, and banrye adopts them when the root is gone. So no
//! descendant can leave the family. On macOS one escapes by leaving both its session and its parent.

use std::iter;
use std::sync::OnceLock;

use itertools::Itertools;
use libc::{c_int, pid_t};

use super::system;
use crate::process::cleanup::{self, Leftover};

/// The sessions that are older than any tree. Passing over them keeps a search cheap.
static STRANGERS: OnceLock<Vec<pid_t>> = OnceLock::new();
/// Bounds the chase after a program that keeps forking.
const ROUNDS: usize = 100;

pub fn note_strangers() {
    STRANGERS.get_or_init(|| {
        system::processes(None).into_iter().map(session).sorted().dedup().collect_vec()
    });
}

fn session(process: pid_t) -> pid_t {
    // SAFETY: `getsid` takes no pointers.
    unsafe { libc::getsid(process) }
}

fn is_stranger(session: pid_t) -> bool {
    STRANGERS.get().is_some_and(|strangers| strangers.binary_search(&session).is_ok())
}

/// The root and all that descend from it.
pub fn members(root: pid_t) -> Vec<pid_t> {
    let mut processes = system::processes(Some(root));
    processes.retain(|&process| is_member(root, process));
    processes
}

pub fn is_member(root: pid_t, process: pid_t) -> bool {
    let descends = || {
        let ancestors = iter::successors(Some(process), |&child| system::parent(child));
        ancestors.take(1000).take_while(|&found| found > 1).any(|found| found == root)
    };
    let session = session(process);
    process == root || session == root || !is_stranger(session) && descends()
}

/// A negative id names a group.
fn signal(process: pid_t, signal: c_int) {
    // SAFETY: `kill` takes no pointers.
    unsafe { libc::kill(process, signal) };
}

/// Stops every member, so that none can start another, and gives their ids.
pub fn freeze(root: pid_t) -> Vec<pid_t> {
    signal(-root, libc::SIGSTOP);
    let mut frozen = vec![root];
    for _ in 0..ROUNDS {
        let mut found = members(root);
        found.retain(|member| !frozen.contains(member));
        if found.is_empty() {
            break;
        }
        found.iter().for_each(|&member| signal(member, libc::SIGSTOP));
        frozen.append(&mut found);
    }
    frozen
}

pub fn thaw(frozen: &[pid_t]) {
    frozen.iter().for_each(|&member| signal(member, libc::SIGCONT));
}

pub fn kill_tree(root: pid_t) {
    freeze(root).into_iter().for_each(|member| signal(member, libc::SIGKILL));
    signal(-root, libc::SIGKILL);
}

/// Kills and reaps the orphans that banrye has adopted from a tree that has ended.
pub fn kill_strays(root: pid_t, reaper: pid_t) {
    let strays = || {
        let mut processes = system::processes(Some(root));
        processes.retain(|&process| {
            !is_stranger(session(process))
                && process != reaper
                && !cleanup::LEFTOVERS.lock().contains(&Leftover::Tree(process))
                && system::parent(process) == Some(std::process::id() as pid_t)
        });
        processes
    };
    for _ in (0..ROUNDS).take_while(|_| !strays().is_empty()) {
        // What looked like a stray may be a root that another thread is about to list.
        let _still = cleanup::hold_still();
        for stray in strays() {
            signal(stray, libc::SIGKILL);
            super::reap(stray);
        }
    }
}
