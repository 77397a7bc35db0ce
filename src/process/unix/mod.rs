//! Unix: each tree is a session of its own.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub mod confine;
mod family;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod reaper;

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{mem, thread};

pub(super) use family::kill_tree;
use libc::pid_t;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
pub use reaper::guard_interrupts;
pub(super) use reaper::tell_reaper;
pub use system::FIRST_RUN_GRACE;
pub(super) use system::{MAX_RSS_UNIT, nameless_file};

use parking_lot::Mutex;

use super::cleanup::{self, Leftover};
use super::{Activity, Exit, Launch, Usage};
use crate::engine::Ending;
use crate::message::msg;

/// Judges allow deep recursion, and so does banrye.
const STACK_BYTES: libc::rlim_t = 256 << 20;
/// Keeps a program that writes for ever from filling the disk.
const LARGEST_FILE: libc::rlim_t = 512 << 20;

/// On macOS a new pipe is inheritable for a moment, and so is the one that `spawn` makes for itself.
/// A runner that another thread starts just then would hold it open, and `spawn` would never return.
static STARTING: Mutex<()> = Mutex::new(());

pub(super) type TreeId = pid_t;

pub(super) struct Tree {
    root: pid_t,
    /// With its other end, so that writing to a dead runner raises no SIGPIPE.
    requests: (PipeReader, PipeWriter),
    /// A request that did not fit in the pipe, and how much of it has gone.
    sending: Option<(Arc<String>, usize)>,
    /// Every process inherits this pipe, so its end of file tells of an exit at once.
    replies: Option<PipeReader>,
    /// The tree as it was last found, and how often it has been looked at.
    members: Vec<pid_t>,
    looks: u32,
    /// How long to sleep once there is no pipe to wait on.
    nap: Duration,
    exit: Option<Exit>,
}

impl Tree {
    pub fn start(mut command: Command, launch: &Launch) -> io::Result<Self> {
        family::note_strangers();
        let _alone = STARTING.lock();
        let (requests, (replies, reply_end)) = (io::pipe()?, io::pipe()?);
        // SAFETY: the call takes no pointers, and the descriptor is open.
        unsafe { libc::fcntl(requests.1.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
        let inherited = [requests.0.as_raw_fd(), reply_end.as_raw_fd()];
        if launch.talks {
            command.env("BANRYE_REQUESTS", format!("/dev/fd/{}", inherited[0]));
            command.env("BANRYE_REPLIES", format!("/dev/fd/{}", inherited[1]));
        }
        let (stack, large_files) = (stack_bytes(), launch.large_files);
        // SAFETY: between fork and exec, `settle_in` makes only system calls.
        unsafe {
            command.pre_exec(move || {
                settle_in(inherited, stack, large_files);
                Ok(())
            });
        }
        let root = cleanup::track(|| {
            let root = spawn(&mut command)?;
            Ok((root, Leftover::Tree(root)))
        })?;
        Ok(Self {
            root,
            requests,
            sending: None,
            replies: Some(replies),
            members: vec![root],
            looks: 0,
            nap: Duration::ZERO,
            exit: None,
        })
    }

    pub fn send(&mut self, request: Arc<String>) {
        self.sending = Some((request, 0));
        self.send_more();
    }

    fn send_more(&mut self) {
        self.sending.take_if(|(request, sent)| {
            *sent += self.requests.1.write(&request.as_bytes()[*sent..]).unwrap_or(0);
            *sent == request.len()
        });
    }

    /// Waits a while for a reply. True once the process has exited and all it said was heard.
    pub fn listen(&mut self, patience: Duration, heard: &mut Vec<u8>) -> bool {
        if self.hear(patience, heard) {
            return false;
        }
        if self.has_exited() {
            return !self.hear(Duration::ZERO, heard);
        }
        if self.replies.is_none() {
            self.nap = (self.nap * 2).clamp(Duration::from_micros(20), patience);
            thread::sleep(self.nap);
        }
        false
    }

    fn hear(&mut self, patience: Duration, heard: &mut Vec<u8>) -> bool {
        self.send_more();
        let Some(replies) = &mut self.replies else { return false };
        let mut watched =
            [(replies.as_raw_fd(), libc::POLLIN), (self.requests.1.as_raw_fd(), libc::POLLOUT)]
                .map(|(fd, events)| libc::pollfd { fd, events, revents: 0 });
        let count = if self.sending.is_some() { 2 } else { 1 };
        // SAFETY: the pointer is to at least `count` live `pollfd`s.
        unsafe { libc::poll(watched.as_mut_ptr(), count, patience.as_millis() as i32) };
        if watched[0].revents == 0 {
            return false;
        }
        let mut buffer = [0; 16 << 10];
        let count = replies.read(&mut buffer).unwrap_or(0);
        heard.extend_from_slice(&buffer[..count]);
        if count == 0 {
            self.replies = None;
        }
        count > 0
    }

    /// Leaves the process unreaped, so that its id still names its group. macOS also reports a
    /// process that has only stopped.
    fn has_exited(&self) -> bool {
        // SAFETY: zeroes are a valid `siginfo_t`, and `waitid` writes only there.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.root as libc::id_t, &mut info, options) != 0
                || matches!(info.si_code, libc::CLD_EXITED | libc::CLD_KILLED | libc::CLD_DUMPED)
        }
    }

    /// Finding the members is dear, so while a known one is at work it is done only now and then.
    pub fn usage(&mut self) -> Usage {
        self.looks = self.looks.wrapping_add(1);
        let known = total_usage(&self.members);
        if known.activity == Activity::Running && !self.looks.is_multiple_of(8) {
            return known;
        }
        self.members = family::members(self.root);
        total_usage(&self.members)
    }

    pub fn end(&mut self) -> Exit {
        let root = self.root;
        *self.exit.get_or_insert_with(|| {
            kill_tree(root);
            let exit = reap(root);
            cleanup::forget(&Leftover::Tree(root));
            if let Some(reaper) = reaper::id() {
                family::kill_strays(root, reaper);
            }
            exit
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
    }
}

fn total_usage(members: &[pid_t]) -> Usage {
    let (mut total, mut highest_peak) = (Usage::default(), 0);
    for (one, peak) in members.iter().copied().filter_map(system::usage) {
        total.cpu += one.cpu;
        total.memory += one.memory;
        total.activity = total.activity.max(one.activity);
        highest_peak = peak.max(highest_peak);
    }
    Usage { memory: total.memory.max(highest_peak), ..total }
}

/// A program that was just written stays busy while another thread's fork holds it open.
fn spawn(command: &mut Command) -> io::Result<pid_t> {
    let mut attempts = 0;
    loop {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy && attempts < 500 => {
                attempts += 1;
                thread::sleep(Duration::from_millis(4));
            }
            started => return started.map(|child| child.id() as pid_t),
        }
    }
}

/// Runs in the child. A limit that the system refuses is left as it was.
fn settle_in(inherited: [RawFd; 2], stack: u64, large_files: bool) {
    let limit = |resource, value: libc::rlim_t| {
        let mut limits = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls take a pointer to a live `rlimit`.
        unsafe {
            libc::getrlimit(resource, &mut limits);
            limits.rlim_cur = value.min(limits.rlim_max);
            libc::setrlimit(resource, &limits);
        }
    };
    limit(libc::RLIMIT_CORE, 0);
    limit(libc::RLIMIT_STACK, stack as libc::rlim_t);
    if !large_files {
        limit(libc::RLIMIT_FSIZE, LARGEST_FILE);
    }
    // SAFETY: these calls take no pointers, and the descriptors are open.
    unsafe {
        libc::setsid();
        for descriptor in inherited {
            libc::fcntl(descriptor, libc::F_SETFD, 0);
        }
    }
    system::adopt_orphans();
}

/// The real path, since that is what programs print.
pub(super) fn path_for_tools(folder: &Path) -> io::Result<PathBuf> {
    folder.canonicalize()
}

/// The stack that a started program's main thread has.
pub fn stack_bytes() -> u64 {
    let mut limits = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limits) };
    STACK_BYTES.min(limits.rlim_max) as _
}

fn reap(process: pid_t) -> Exit {
    // SAFETY: zeroes are a valid `rusage`, and the calls write only through the pointers given.
    let (status, used, own) = unsafe {
        let (mut status, mut used, mut own) = (0, mem::zeroed(), mem::zeroed());
        while libc::wait4(process, &mut status, 0, &mut used) < 0
            && io::Error::last_os_error().kind() == ErrorKind::Interrupted
        {}
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        (status, used, own)
    };
    let status =
        if libc::WIFSIGNALED(status) { -libc::WTERMSIG(status) } else { libc::WEXITSTATUS(status) };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    // A child's peak starts at its parent's size, so a smaller one tells nothing.
    let max_rss = if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 } else { 0 };
    Exit {
        cpu: time(used.ru_utime) + time(used.ru_stime),
        ..Exit::reported(status.into(), max_rss)
    }
}

pub(super) fn ending(status: i64) -> Ending {
    Ending::Crashed(match i32::try_from(-status).unwrap_or(0) {
        ..=0 => super::exit_code(status),
        libc::SIGXFSZ => return Ending::OutputLimit,
        libc::SIGSEGV => msg!("run-bad-access", name = "SIGSEGV"),
        libc::SIGBUS => msg!("run-bad-access", name = "SIGBUS"),
        libc::SIGFPE => msg!("run-bad-division", name = "SIGFPE"),
        libc::SIGABRT => msg!("run-aborted", name = "SIGABRT"),
        libc::SIGILL => msg!("run-bad-instruction", name = "SIGILL"),
        libc::SIGTRAP => msg!("run-bad-instruction", name = "SIGTRAP"),
        signal => msg!("run-signal", signal),
    })
}
