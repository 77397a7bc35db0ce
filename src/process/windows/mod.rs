//! Windows: each tree is a job object, which the system ends when banrye's handle closes.

mod channel;
mod job;

use std::ffi::OsString;
use std::fs::File;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;
use std::{io, mem};

use channel::Channel;
use job::Job;
pub(super) use job::kill_tree;
use windows_sys::Win32::Foundation::{FILETIME, HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetSystemTimes, WaitForSingleObject,
};
use windows_sys::core::BOOL;

use super::cleanup::{self, Leftover};
use super::{Activity, Exit, Launch, Usage};
use crate::engine::Ending;
use crate::message::msg;

pub(super) const MAX_RSS_UNIT: u64 = 1;
/// An antivirus may hold a new program while it scans it.
pub const FIRST_RUN_GRACE: Duration = Duration::from_secs(10);

/// The job's handle, which is open while the tree is listed.
pub(super) type TreeId = usize;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library keeps no handle to the thread, which `ResumeThread` would need.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(super) struct Tree {
    root: Child,
    job: Job,
    channel: Option<Channel>,
    /// The tree's CPU time and the machine's idle time, at the last look.
    seen: (Duration, Duration),
    exit: Option<Exit>,
}

impl Tree {
    pub fn start(mut command: Command, launch: &Launch) -> io::Result<Self> {
        let channel = launch.talks.then(|| Channel::open(&mut command)).transpose()?;
        let job = Job::new()?;
        // Suspended, so that it joins the job before it can start anything. In a group of its
        // own, so that Ctrl-C reaches only banrye.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let root = cleanup::track(|| {
            let mut root = command.spawn()?;
            job.take(&root).inspect_err(|_| drop(root.kill()))?;
            // SAFETY: the handle is open while `root` lives.
            unsafe { NtResumeProcess(root.as_raw_handle()) };
            Ok((root, Leftover::Tree(job.id())))
        })?;
        Ok(Self { root, job, channel, seen: (Duration::ZERO, machine_idle()), exit: None })
    }

    pub fn send(&mut self, request: Arc<String>) {
        if let Some(channel) = &self.channel {
            channel.send(request);
        }
    }

    /// Waits a while for a reply. True once the process has exited and all it said was heard.
    pub fn listen(&mut self, patience: Duration, heard: &mut Vec<u8>) -> bool {
        let Some(channel) = self.channel.as_ref().filter(|channel| channel.is_open()) else {
            return self.exits_within(patience);
        };
        if !channel.hear(patience, heard) && self.exits_within(Duration::ZERO) {
            // With no writer left the pipe runs dry, and the channel closes.
            kill_tree(self.job.id());
            channel.stop_expecting();
        }
        false
    }

    fn exits_within(&self, patience: Duration) -> bool {
        let milliseconds = patience.as_millis() as u32;
        // SAFETY: the handle is open while `root` lives.
        unsafe { WaitForSingleObject(self.root.as_raw_handle(), milliseconds) != WAIT_TIMEOUT }
    }

    pub fn usage(&mut self) -> Usage {
        let (cpu, memory) = self.job.used(&self.root);
        let idle = machine_idle();
        let (earlier_cpu, earlier_idle) = mem::replace(&mut self.seen, (cpu, idle));
        // A program that had no turn while a core stood idle did not want one.
        let activity = match (cpu > earlier_cpu, idle > earlier_idle) {
            (true, _) => Activity::Running,
            (false, true) => Activity::Waiting,
            (false, false) => Activity::Unclear,
        };
        Usage { cpu, memory, activity }
    }

    pub fn end(&mut self) -> Exit {
        *self.exit.get_or_insert_with(|| {
            let (cpu, peak_memory) = self.job.used(&self.root);
            kill_tree(self.job.id());
            let code = self.root.wait().ok().and_then(|status| status.code());
            cleanup::forget(&Leftover::Tree(self.job.id()));
            Exit { status: code.map_or(1, i64::from), cpu, peak_memory }
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
    }
}

/// Windows counts in units of 100 ns.
fn duration(time: FILETIME) -> Duration {
    Duration::from_nanos(
        (u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)) * 100,
    )
}

fn machine_idle() -> Duration {
    let [mut idle, mut kernel, mut user] = [FILETIME::default(); 3];
    // SAFETY: the pointers are to live structs.
    unsafe { GetSystemTimes(&mut idle, &mut kernel, &mut user) };
    duration(idle)
}

pub(super) fn nameless_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

/// MinGW cannot make its temporary files under a name in Hangul, so such a path is shortened.
pub(super) fn path_for_tools(folder: &Path) -> io::Result<PathBuf> {
    if folder.as_os_str().is_ascii() {
        return Ok(folder.into());
    }
    let long: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; 1024];
    // SAFETY: the path ends with a zero, and the call writes no more than the buffer holds.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty());
    Ok(short.map_or_else(|| folder.into(), |short| OsString::from_wide(short).into()))
}

/// A program's own header sets its stack. This is the least that the runtimes ask for.
pub fn stack_bytes() -> u64 {
    4 << 20
}

/// The jobs end with banrye, so there is no reaper.
pub(super) fn tell_reaper(_: bool, _: &Leftover) {}

/// From now on, when banrye is interrupted, its process trees and scratch folders go.
pub fn guard_interrupts() {
    unsafe extern "system" fn interrupted(_: u32) -> BOOL {
        cleanup::interrupted()
    }
    // SAFETY: the handler lives as long as the process, and runs in a thread of its own.
    unsafe {
        SetConsoleCtrlHandler(Some(interrupted), 1);
        // Children inherit the mode, so a crash opens no dialog that waits for a click.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    }
}

pub(super) fn ending(status: i64) -> Ending {
    let name = format!("{:#010X}", status as u32);
    Ending::Crashed(match status as u32 {
        0xC000_0005 | 0xC000_00FD | 0xC000_0374 => msg!("run-bad-access", name),
        0xC000_0094 | 0xC000_0095 => msg!("run-bad-division", name),
        0xC000_001D | 0x8000_0003 => msg!("run-bad-instruction", name),
        0xC000_0409 => msg!("run-aborted", name),
        0xC000_0017 | 0xC000_012D => return Ending::MemoryLimit,
        _ => super::exit_code(status),
    })
}
