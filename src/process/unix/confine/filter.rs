//! The system calls that a confined process may not make, or only with the supervisor's leave.

use libc::{
    BPF_ABS, BPF_ALU, BPF_AND, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W, ENOSYS, EPERM,
    SECCOMP_RET_ALLOW as ALLOW, SECCOMP_RET_ERRNO, SECCOMP_RET_USER_NOTIF as ASK, c_long,
    sock_filter,
};

const REFUSE: u32 = SECCOMP_RET_ERRNO | EPERM as u32;
const UNKNOWN: u32 = SECCOMP_RET_ERRNO | ENOSYS as u32;
/// Calls from this number on are newer than Linux 5.0, and every runtime can do without them. Some
/// would get around the rest, as `clone3` and `io_uring` do.
const FIRST_NEW_CALL: u32 = 424;
const ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 };

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    libc::SYS_socket,
    // Other processes, and what they share.
    libc::SYS_ptrace, libc::SYS_process_vm_readv, libc::SYS_process_vm_writev, libc::SYS_setpriority,
    libc::SYS_ioprio_set, libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_msgget,
    libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl, libc::SYS_semget, libc::SYS_semop,
    libc::SYS_semtimedop, libc::SYS_semctl, libc::SYS_mq_open, libc::SYS_mq_unlink, libc::SYS_keyctl,
    libc::SYS_add_key, libc::SYS_request_key, libc::SYS_inotify_add_watch, libc::SYS_fanotify_mark,
    // Changes to a file that Landlock lets through.
    libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat, libc::SYS_setxattr,
    libc::SYS_lsetxattr, libc::SYS_fsetxattr, libc::SYS_removexattr, libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // Ways into the kernel that no solution needs.
    libc::SYS_unshare, libc::SYS_setns, libc::SYS_bpf, libc::SYS_perf_event_open,
    libc::SYS_userfaultfd, libc::SYS_syslog,
];
#[cfg(target_arch = "x86_64")]
mod old {
    use libc::*;
    pub const REFUSED: &[c_long] = &[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
    pub const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
    pub const MODES: &[c_long] = &[SYS_chmod];
}
#[cfg(not(target_arch = "x86_64"))]
mod old {
    pub const REFUSED: &[libc::c_long] = &[];
    pub const FORKS: &[libc::c_long] = &[];
    pub const MODES: &[libc::c_long] = &[];
}

/// What the supervisor is asked about.
#[derive(Clone, Copy)]
pub enum Question {
    Start,
    ChangeMode,
    /// Its first argument is a process, or 0 for the caller.
    Reach,
}

#[rustfmt::skip]
pub const ASKED: [(Question, &[c_long]); 5] = [
    (Question::Start, &[libc::SYS_clone]),
    (Question::Start, old::FORKS),
    (Question::ChangeMode, &[libc::SYS_fchmod, libc::SYS_fchmodat]),
    (Question::ChangeMode, old::MODES),
    (Question::Reach, &[
        libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo, libc::SYS_prlimit64, libc::SYS_sched_setaffinity,
        libc::SYS_sched_setattr, libc::SYS_sched_setparam, libc::SYS_sched_setscheduler,
    ]),
];

pub fn program() -> Vec<sock_filter> {
    const F_SETOWN_EX: u32 = 15;
    // These name a process for SIGIO, and set a file's flags.
    const CONTROLS: [u32; 4] = [0x8901, 0x8902, 0x4008_6602, 0x401c_5820];
    let mut program = vec![load(4), jump(BPF_JEQ, ARCHITECTURE, 1, 0), end(UNKNOWN)];
    program.extend([load(0), jump(BPF_JGE, FIRST_NEW_CALL, 0, 1), end(UNKNOWN)]);
    let mut on = |call: c_long, body: &[sock_filter]| {
        program.push(jump(BPF_JEQ, call as u32, 0, body.len() as u8));
        program.extend(body);
    };
    REFUSED.iter().chain(old::REFUSED).for_each(|&call| on(call, &[end(REFUSE)]));
    for (question, calls) in ASKED {
        let body = match question {
            Question::Reach => choice(0, u32::MAX, &[0], [ALLOW, ASK]),
            _ => vec![end(ASK)],
        };
        calls.iter().for_each(|&call| on(call, &body));
    }
    // A pair for datagrams could send to any local socket.
    let connected = [libc::SOCK_STREAM, libc::SOCK_SEQPACKET].map(i32::cast_unsigned);
    on(libc::SYS_socketpair, &choice(1, 0xf, &connected, [ALLOW, REFUSE]));
    on(
        libc::SYS_fcntl,
        &choice(1, u32::MAX, &[libc::F_SETOWN as u32, F_SETOWN_EX], [REFUSE, ALLOW]),
    );
    on(libc::SYS_ioctl, &choice(1, u32::MAX, &CONTROLS, [REFUSE, ALLOW]));
    program.push(end(ALLOW));
    program
}

/// Ends with the first result if the masked argument is among `values`, and else with the second.
fn choice(argument: u32, mask: u32, values: &[u32], [among, other]: [u32; 2]) -> Vec<sock_filter> {
    let mut body = vec![load(16 + 8 * argument), step(BPF_ALU | BPF_AND, mask, 0, 0)];
    body.extend(values.iter().flat_map(|&value| [jump(BPF_JEQ, value, 0, 1), end(among)]));
    body.push(end(other));
    body
}

/// A word of `seccomp_data`.
fn load(offset: u32) -> sock_filter {
    step(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0)
}

fn jump(test: u32, value: u32, if_true: u8, if_false: u8) -> sock_filter {
    step(BPF_JMP | test, value, if_true, if_false)
}

fn end(result: u32) -> sock_filter {
    step(BPF_RET, result, 0, 0)
}

fn step(code: u32, k: u32, jt: u8, jf: u8) -> sock_filter {
    sock_filter { code: code as u16, jt, jf, k }
}
