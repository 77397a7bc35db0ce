//! Answers the calls whose rightness depends on which processes a program has.
//!
//! It looks only at arguments in registers, which the caller cannot change meanwhile.

use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::{fs, io, mem};

use libc::{EAGAIN, EPERM, pid_t, seccomp_data};

use super::super::family;
use super::filter::{ASKED, Question};

/// Processes, and threads. `RLIMIT_NPROC` would count all of the user's, and none of root's.
const MOST: [usize; 2] = [64, 512];
const NAMESPACES: u64 = 0x7e02_0080;
/// `SECCOMP_IOCTL_NOTIF_SET_FLAGS`. With the flag 1, the caller's core is handed over at once.
const SET_FLAGS: u32 = 0x4008_2104;

/// Ends when the last process of the tree has.
pub fn run(listener: &OwnedFd, root: pid_t, scratch: &Path) {
    let fd = listener.as_raw_fd();
    // Never less than there are, and counted anew only when it seems too many.
    let mut started = [1, 1];
    // SAFETY: the call takes no pointers. An older kernel refuses it, and is only slower.
    unsafe { libc::ioctl(fd, SET_FLAGS as _, 1_usize) };
    loop {
        let mut watched = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: zeroes are a valid notice, and each pointer is to a live value of its type.
        let notice = unsafe {
            let mut notice: libc::seccomp_notif = mem::zeroed();
            if libc::poll(&mut watched, 1, -1) < 0 {
                continue;
            } else if watched.revents & libc::POLLIN == 0 {
                return;
            } else if libc::ioctl(fd, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut notice) < 0 {
                continue;
            }
            notice
        };
        let (error, flags) = match answer(&notice.data, root, scratch, &mut started) {
            Ok(()) => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Err(error) => (-error, 0),
        };
        let reply = libc::seccomp_notif_resp { id: notice.id, val: 0, error, flags };
        // SAFETY: the pointer is to a live reply. It fails only if the caller is gone.
        unsafe { libc::ioctl(fd, libc::SECCOMP_IOCTL_NOTIF_SEND, &reply) };
    }
}

fn answer(
    call: &seccomp_data,
    root: pid_t,
    scratch: &Path,
    started: &mut [usize; 2],
) -> Result<(), i32> {
    let number = call.nr.into();
    match ASKED.iter().find(|(_, calls)| calls.contains(&number)).ok_or(EPERM)?.0 {
        Question::Start => {
            let flags = if number == libc::SYS_clone { call.args[0] } else { 0 };
            // A child of banrye's own would be outside the tree.
            if flags & (NAMESPACES | libc::CLONE_PARENT as u64) != 0 {
                return Err(EPERM);
            }
            let kind = usize::from(flags & libc::CLONE_THREAD as u64 != 0);
            if started[kind] >= MOST[kind] {
                let members = family::members(root);
                let threads =
                    members.iter().flat_map(|id| fs::read_dir(format!("/proc/{id}/task")));
                *started = [members.len(), threads.flatten().count()];
            }
            (started[kind] < MOST[kind]).then(|| started[kind] += 1).ok_or(EAGAIN)
        }
        // A negative number names a group by its leader.
        Question::Reach => family::is_member(root, (call.args[0] as pid_t).saturating_abs())
            .then_some(())
            .ok_or(EPERM),
        // Its path is in the caller's memory. A linker only wants its output to be executable.
        Question::ChangeMode => {
            let _ = make_executable(scratch, 4);
            Err(EPERM)
        }
    }
}

fn make_executable(folder: &Path, depth: u8) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        // A file that has just gone must not keep the others from it.
        let _ = match entry.file_type()? {
            kind if kind.is_file() => {
                fs::set_permissions(entry.path(), PermissionsExt::from_mode(0o700))
            }
            kind if kind.is_dir() && depth > 1 => make_executable(&entry.path(), depth - 1),
            _ => continue,
        };
    }
    Ok(())
}
