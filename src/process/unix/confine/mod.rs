//! The sandbox on Linux. Landlock guards files, and a seccomp filter the rest.
//!
//! ```text
//! child:   no capabilities -> Landlock -> filter -> sends the filter's listener -> exec
//! banrye:  a supervisor thread answers the calls that the filter passes on
//! ```

mod filter;
mod supervisor;

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{io, mem, ptr, thread};

use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};

use super::Tree;
use crate::process::sandbox::Access;

/// The first that guards `truncate`, from Linux 6.2.
const LEAST: ABI = ABI::V3;

pub struct Confinement {
    /// The child uses the last two, until it has started.
    ends: (UnixDatagram, UnixDatagram, OwnedFd),
    scratch: PathBuf,
}

impl Confinement {
    /// Has the command confine itself, or else fail to start.
    pub fn new(access: &Access, command: &mut Command) -> io::Result<Self> {
        let rules = rules(access).map_err(io::Error::other)?.ok_or(io::ErrorKind::Unsupported)?;
        let (own, childs) = UnixDatagram::pair()?;
        let (descriptors, filter) = ((rules.as_raw_fd(), childs.as_raw_fd()), filter::program());
        // SAFETY: between fork and exec, `enter` makes only system calls.
        unsafe { command.pre_exec(move || enter(descriptors, &filter)) };
        Ok(Self { ends: (own, childs, rules), scratch: access.scratch.clone() })
    }

    pub(in crate::process) fn supervise(self, tree: &Tree) -> io::Result<()> {
        // A start that was tried again has sent a listener each time.
        let listeners = std::iter::from_fn(|| receive(self.ends.0.as_raw_fd()));
        let listener = listeners.last().ok_or(io::ErrorKind::Unsupported)?;
        let (root, scratch) = (tree.root, self.scratch);
        thread::Builder::new().spawn(move || supervisor::run(&listener, root, &scratch)).map(drop)
    }
}

fn rules(
    Access { reads, lists, writes, scratch }: &Access,
) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{MakeDir, MakeReg, ReadDir, Refer, RemoveDir, RemoveFile, Truncate, WriteFile};
    let read = AccessFs::from_read(LEAST);
    // No links and no pipes, which would mislead or stall banrye when it looks there.
    let write = read | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    let rules = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LEAST))?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(reads, read))?
        .add_rules(path_beneath_rules(lists, ReadDir))?
        .add_rules(path_beneath_rules(writes, write))?
        .add_rules(path_beneath_rules([scratch.as_path(), "/dev/null".as_ref()], write))?;
    Ok(rules.into())
}

/// Runs in the child.
fn enter((rules, socket): (RawFd, RawFd), filter: &[libc::sock_filter]) -> io::Result<()> {
    const CAPABILITY_VERSION: u32 = 0x2008_0522;
    let checked = |result| if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) };
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut() };
    let (header, no_capabilities) = ([CAPABILITY_VERSION, 0], [0_u32; 6]);
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER
        | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
        | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: each pointer is to a live value of the type that its call takes.
    let listener = unsafe {
        // banrye's own parent may have left it open files.
        checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
        checked(libc::syscall(
            libc::SYS_prctl,
            libc::PR_SET_NO_NEW_PRIVS,
            1_usize,
            0_usize,
            0_usize,
            0_usize,
        ))?;
        checked(libc::syscall(libc::SYS_capset, &header, &no_capabilities))?;
        checked(libc::syscall(libc::SYS_landlock_restrict_self, rules, 0))?;
        checked(libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program))?
    };
    let mut parcel = Parcel::of(listener as RawFd);
    // SAFETY: the message points only to the parcel, which outlives the call.
    checked(unsafe { libc::sendmsg(socket, &parcel.message(), 0) } as libc::c_long).map(drop)
}

fn receive(socket: RawFd) -> Option<OwnedFd> {
    let (mut parcel, flags) = (Parcel::of(-1), libc::MSG_DONTWAIT | libc::MSG_CMSG_CLOEXEC);
    // SAFETY: the message points only to the parcel. A descriptor in it is new, and has no owner.
    unsafe {
        libc::recvmsg(socket, &mut parcel.message(), flags);
        (parcel.descriptor >= 0).then(|| OwnedFd::from_raw_fd(parcel.descriptor))
    }
}

/// A control message that carries one descriptor.
#[repr(C)]
struct Parcel {
    header: libc::cmsghdr,
    descriptor: RawFd,
}

impl Parcel {
    fn of(descriptor: RawFd) -> Self {
        // SAFETY: zeroes are a valid header.
        let mut header: libc::cmsghdr = unsafe { mem::zeroed() };
        (header.cmsg_level, header.cmsg_type) = (libc::SOL_SOCKET, libc::SCM_RIGHTS);
        header.cmsg_len = (size_of::<libc::cmsghdr>() + size_of::<RawFd>()) as _;
        Self { header, descriptor }
    }

    fn message(&mut self) -> libc::msghdr {
        // SAFETY: zeroes are a valid, empty message.
        let mut message: libc::msghdr = unsafe { mem::zeroed() };
        message.msg_control = ptr::from_mut(self).cast();
        message.msg_controllen = size_of::<Self>() as _;
        message
    }
}
