//! Cleans up however banrye ends.
//!
//! A thread answers the signals that can be caught. For SIGKILL there is the reaper: a small
//! process that is told of every leftover through a pipe, and removes them when the pipe closes.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Once, OnceLock};
use std::{ptr, thread};

use libc::{c_int, pid_t};

use super::{family, system};
use crate::process::cleanup::{self, Leftover};

static REAPER: OnceLock<(pid_t, PipeWriter)> = OnceLock::new();
/// The pipe on which the signal handler wakes the thread.
static ALARM: AtomicI32 = AtomicI32::new(-1);

/// From now on, when banrye is interrupted or killed, its process trees and scratch folders go.
///
/// This forks, so call it before any thread is started.
pub fn guard_interrupts() {
    static GUARDED: Once = Once::new();
    GUARDED.call_once(|| {
        // SAFETY: `signal` takes no pointers. With SIGCHLD ignored, no exit code could be read.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        family::note_strangers();
        // Short of descriptors or processes, the check itself fails next, and says why.
        let _ = spawn_reaper().and_then(|()| answer_signals());
    });
}

pub fn id() -> Option<pid_t> {
    REAPER.get().map(|(reaper, _)| *reaper)
}

fn spawn_reaper() -> io::Result<()> {
    let (news, teller) = io::pipe()?;
    // SAFETY: there is no other thread yet, so the child may run any code.
    match unsafe { libc::fork() } {
        ..0 => Err(io::Error::last_os_error()),
        0 => {
            drop(teller);
            keep_watch(news)
        }
        reaper => {
            let _ = REAPER.set((reaper, teller));
            system::adopt_orphans();
            // SAFETY: `dismiss_reaper` is a function that lives as long as the process.
            unsafe { libc::atexit(dismiss_reaper) };
            Ok(())
        }
    }
}

/// A record is a sign, then a tree's id or a folder's absolute path, then a zero byte.
pub fn tell_reaper(added: bool, leftover: &Leftover) {
    let Some((_, teller)) = REAPER.get() else { return };
    let name = match leftover {
        Leftover::Tree(root) => root.to_string().into_bytes(),
        Leftover::Folder(folder) => folder.as_os_str().as_bytes().to_vec(),
    };
    let _ = (&*teller).write_all(&[if added { b"+" } else { b"-" }, &name[..], b"\0"].concat());
}

/// Waits for the reaper, so that not even it outlives an orderly exit.
extern "C" fn dismiss_reaper() {
    if let Some((reaper, teller)) = REAPER.get()
        && (&*teller).write_all(b"\0").is_ok()
    {
        super::reap(*reaper);
    }
}

fn keep_watch(news: PipeReader) -> ! {
    // SAFETY: these calls take no pointers. The reaper never uses the standard streams.
    unsafe {
        libc::setsid();
        for stream in (0..3).filter(|&stream| stream != news.as_raw_fd()) {
            libc::close(stream);
        }
    }
    let (mut news, mut record, mut leftovers) = (BufReader::new(news), Vec::new(), Vec::new());
    while news.read_until(0, &mut record).is_ok() {
        let [sign, name @ .., 0] = &record[..] else { break };
        let leftover = match str::from_utf8(name).ok().and_then(|name| name.parse().ok()) {
            Some(root) => Leftover::Tree(root),
            None => Leftover::Folder(OsStr::from_bytes(name).into()),
        };
        leftovers.retain(|known| *known != leftover);
        if *sign == b'+' {
            leftovers.push(leftover);
        }
        record.clear();
    }
    cleanup::remove_all(&leftovers);
    // SAFETY: ends the process without running the exit handlers, which are banrye's.
    unsafe { libc::_exit(0) }
}

extern "C" fn raise_alarm(signal: c_int) {
    let byte = signal as u8;
    // SAFETY: `write` is safe in a signal handler, and the pointer is to one live byte.
    unsafe { libc::write(ALARM.load(Ordering::Relaxed), ptr::from_ref(&byte).cast(), 1) };
}

fn answer_signals() -> io::Result<()> {
    let (mut alarms, alarm) = io::pipe()?;
    ALARM.store(alarm.into_raw_fd(), Ordering::Relaxed);
    thread::Builder::new().spawn(move || {
        let mut signal = [0];
        while alarms.read_exact(&mut signal).is_ok() {
            if c_int::from(signal[0]) == libc::SIGTSTP { suspend() } else { cleanup::interrupted() }
        }
    })?;
    let handler = raise_alarm as extern "C" fn(c_int) as libc::sighandler_t;
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGTSTP] {
        // SAFETY: the handler does nothing that is unsafe in one.
        unsafe {
            let ignored = libc::signal(signal, handler) == libc::SIG_IGN;
            if ignored && matches!(signal, libc::SIGHUP | libc::SIGTSTP) {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
    Ok(())
}

/// Ctrl-Z stops the programs too, since nobody would be watching their limits.
fn suspend() {
    let _still = cleanup::hold_still();
    let leftovers = cleanup::LEFTOVERS.lock();
    let frozen = leftovers.iter().flat_map(|leftover| match leftover {
        Leftover::Tree(root) => family::freeze(*root),
        Leftover::Folder(_) => Vec::new(),
    });
    let frozen: Vec<_> = frozen.collect();
    // SAFETY: `raise` takes no pointers. It returns when banrye is continued.
    unsafe { libc::raise(libc::SIGSTOP) };
    family::thaw(&frozen);
}
