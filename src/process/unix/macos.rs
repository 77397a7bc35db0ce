//! What macOS tells about processes, through libproc.

use std::fs::File;
use std::path::Path;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::{c_int, pid_t};

use crate::process::{Activity, Usage};

pub const MAX_RSS_UNIT: u64 = 1;
/// The system scans a new program before its first instruction.
pub const FIRST_RUN_GRACE: Duration = Duration::from_secs(10);

#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(info: *mut Timebase) -> c_int;
}

pub fn nameless_file(folder: &Path) -> io::Result<File> {
    tempfile::tempfile_in(folder)
}

/// Orphans always go to launchd.
pub fn adopt_orphans() {}

pub fn processes(_oldest: Option<pid_t>) -> Vec<pid_t> {
    // SAFETY: with no buffer, the call only counts.
    let count = unsafe { libc::proc_listallpids(ptr::null_mut(), 0) };
    let mut found: Vec<pid_t> = vec![0; count.max(0) as usize + 64];
    let size = mem::size_of_val(&found[..]) as c_int;
    // SAFETY: the buffer is `size` bytes long.
    let count = unsafe { libc::proc_listallpids(found.as_mut_ptr().cast(), size) };
    found.truncate(count.max(0) as usize);
    found.retain(|&process| process > 0);
    found
}

/// # Safety
///
/// `T` is the plain C struct that `flavor` fills.
unsafe fn info<T>(process: pid_t, flavor: c_int) -> Option<T> {
    let size = mem::size_of::<T>() as c_int;
    // SAFETY: zeroes are a valid `T`, and the call writes at most `size` bytes.
    unsafe {
        let mut info: T = mem::zeroed();
        let written = libc::proc_pidinfo(process, flavor, 0, ptr::from_mut(&mut info).cast(), size);
        (written == size).then_some(info)
    }
}

pub fn parent(process: pid_t) -> Option<pid_t> {
    // SAFETY: the flavor matches the struct.
    let info = unsafe { info::<libc::proc_bsdinfo>(process, libc::PROC_PIDTBSDINFO) }?;
    Some(info.pbi_ppid as pid_t)
}

/// What one process is using, and the most memory that it is known to have used.
pub fn usage(process: pid_t) -> Option<(Usage, u64)> {
    // SAFETY: the flavor matches the struct.
    let task = unsafe { info::<libc::proc_taskinfo>(process, libc::PROC_PIDTASKINFO) }?;
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: the pointer is to a live struct with the layout that the call fills.
    unsafe { mach_timebase_info(&mut timebase) };
    let ticks = task.pti_total_user + task.pti_total_system;
    let nanoseconds = ticks * u64::from(timebase.numerator) / u64::from(timebase.denominator);
    let activity = if task.pti_numrunning > 0 { Activity::Running } else { Activity::Waiting };
    let memory = task.pti_resident_size;
    Some((Usage { cpu: Duration::from_nanos(nanoseconds), memory, activity }, memory))
}
