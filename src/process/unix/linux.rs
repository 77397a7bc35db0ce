//! What Linux tells about processes, through `/proc`.

use std::fs::{self, File};
use std::io;
use std::os::fd::{FromRawFd, RawFd};
use std::path::Path;
use std::time::Duration;

use libc::pid_t;

use crate::process::{Activity, Usage};

pub const MAX_RSS_UNIT: u64 = 1024;
/// Nothing scans a new program here, and a wait for the disk is seen as such.
pub const FIRST_RUN_GRACE: Duration = Duration::ZERO;

/// The unit of the times in `stat`, on every current architecture.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    // The wheels are for glibc 2.17, which has no function for this call.
    // SAFETY: the name is a C string.
    match unsafe { libc::syscall(libc::SYS_memfd_create, c"banrye".as_ptr(), libc::MFD_CLOEXEC) } {
        ..0 => tempfile::tempfile_in(folder),
        // SAFETY: the descriptor is new, and nothing else owns it.
        descriptor => Ok(unsafe { File::from_raw_fd(descriptor as RawFd) }),
    }
}

/// Makes this process the parent of its descendants' orphans. That lasts through `exec`.
pub fn adopt_orphans() {
    // SAFETY: this option takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// At least those that started no earlier than `oldest`. If few ids have been given out since,
/// trying each is far cheaper than listing all.
pub fn processes(oldest: Option<pid_t>) -> Vec<pid_t> {
    let recent = oldest.and_then(|oldest| {
        let load = fs::read_to_string("/proc/loadavg").ok()?;
        let newest: pid_t = load.split_ascii_whitespace().next_back()?.parse().ok()?;
        (0..256).contains(&(newest - oldest)).then_some(oldest..=newest)
    });
    if let Some(recent) = recent {
        // SAFETY: the call takes no pointers. Signal 0 only asks whether this is a main thread.
        let is_process = |&id: &pid_t| unsafe { libc::syscall(libc::SYS_tgkill, id, id, 0) == 0 };
        return recent.filter(is_process).collect();
    }
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

pub fn parent(process: pid_t) -> Option<pid_t> {
    Stat::of(format!("/proc/{process}"))?.number(4).map(|parent| parent as pid_t)
}

/// What one process is using, and the most memory that it has used.
pub fn usage(process: pid_t) -> Option<(Usage, u64)> {
    let folder = format!("/proc/{process}");
    let stat = Stat::of(&folder)?;
    // User and system time, its own and that of the children it has waited for.
    let ticks: u64 = (14..=17).filter_map(|field| stat.number(field)).sum();
    let mut activity = stat.activity();
    if activity != Activity::Running && stat.number(20) > Some(1) {
        let threads = fs::read_dir(format!("{folder}/task")).into_iter().flatten().flatten();
        for thread in threads.filter_map(|thread| Stat::of(thread.path())) {
            activity = activity.max(thread.activity());
            if activity == Activity::Running {
                break;
            }
        }
    }
    let status = fs::read(format!("{folder}/status")).unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let bytes = |label: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(label));
        value.and_then(|value| value.trim_end_matches("kB").trim().parse().ok()).unwrap_or(0) << 10
    };
    let usage = Usage { cpu: CLOCK_TICK * ticks as u32, memory: bytes("VmRSS:"), activity };
    Some((usage, bytes("VmHWM:")))
}

/// The fields of a `stat` file that follow the program's name, which may hold anything.
struct Stat(String);

impl Stat {
    fn of(folder: impl AsRef<Path>) -> Option<Self> {
        let bytes = fs::read(folder.as_ref().join("stat")).ok()?;
        let after_name = bytes.rsplit(|&byte| byte == b')').next()?;
        Some(Self(String::from_utf8_lossy(after_name).into_owned()))
    }

    /// Numbered as in proc(5).
    fn field(&self, number: usize) -> Option<&str> {
        self.0.split_ascii_whitespace().nth(number - 3)
    }

    fn number(&self, field: usize) -> Option<u64> {
        self.field(field)?.parse().ok()
    }

    fn activity(&self) -> Activity {
        match self.field(3) {
            Some("R") => Activity::Running,
            Some("D") => Activity::Unclear,
            _ => Activity::Waiting,
        }
    }
}
