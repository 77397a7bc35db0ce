//! Starts a process, measures it and ends it, with all that it started.
//!
//! ```text
//! banrye ── requests ──▶ process ─┬─ child      stdin, stdout and stderr are nameless
//!        ◀── replies ───          └─ child      files, so nobody blocks on a full pipe
//! ```
//!
//! The two pipes carry bytes of any length. Their paths are in the environment, as
//! `BANRYE_REQUESTS` and `BANRYE_REPLIES`, so that a runner in any language can open them.

mod cancel;
mod cleanup;
mod environment;
mod errors;
mod inbox;
mod meter;
mod parallel;

mod sandbox;
mod streams;
#[cfg(test)]
mod tests;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod unconfined;
#[cfg(unix)]
#[allow(unsafe_code)]
mod unix;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

pub use cancel::Cancel;
pub use cleanup::{Scratch, on_interrupt};
pub use environment::Inherits;
use inbox::Inbox;
pub use meter::{Bounds, Meter};
pub use os::{FIRST_RUN_GRACE, guard_interrupts, stack_bytes};
pub use parallel::in_parallel;
pub use sandbox::{Rights, is_confined, set_up_sandbox};
pub use streams::{Capture, Streams, overwrite};
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
use unconfined::Confinement;
#[cfg(unix)]
use unix as os;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
use unix::confine::Confinement;
#[cfg(windows)]
use windows as os;

use crate::engine::Ending;
use crate::message::Message;

/// How often a waiting caller may change its mind.
const TICK: Duration = Duration::from_millis(2);

/// What to start.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    pub inherits: Inherits,
    /// Whether the process is a runner, which says `ready` and then takes requests.
    pub talks: bool,
    /// Whether to keep banrye's cap on the size of files away from it.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no such cap"))]
    pub large_files: bool,
    /// Where it starts, if its caller names no folder.
    pub folder: Option<PathBuf>,
    /// In the sandbox, the files that it may also read, and the folders that it may list.
    pub reads: Vec<PathBuf>,
    /// In the sandbox, the folders of packages that it may read whole.
    pub libraries: Vec<PathBuf>,
    /// In the sandbox, the folders that it may also write. Only for a compiler.
    pub writes: Vec<PathBuf>,
    /// It only asks a toolchain where that is, with no program in hand, so it is never confined.
    pub only_asks: bool,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.push((name, value.into()));
        self
    }

    pub fn only_asking(self) -> Self {
        Self { only_asks: true, ..self }
    }

    pub fn talking(self) -> Self {
        Self { talks: true, ..self }
    }
}

/// How a process ended.
#[derive(Clone, Copy, Debug)]
pub struct Exit {
    /// The exit code, or a signal's number negated.
    pub status: i64,
    pub cpu: Duration,
    pub peak_memory: u64,
}

impl Exit {
    /// The end of a runner's own child, with `ru_maxrss` as the system counts it.
    pub fn reported(status: i64, max_rss: u64) -> Self {
        Self { status, cpu: Duration::ZERO, peak_memory: max_rss.saturating_mul(os::MAX_RSS_UNIT) }
    }

    pub fn ending(&self) -> Ending {
        if self.status == 0 { Ending::Finished } else { os::ending(self.status) }
    }
}

/// What a process tree has used so far.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    cpu: Duration,
    memory: u64,
    activity: Activity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Activity {
    /// Asleep or blocked.
    #[default]
    Waiting,
    /// Held up, perhaps by a busy machine.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "macOS tells only who runs"))]
    Unclear,
    /// On a core, or in the queue for one.
    Running,
}

/// What a wait ended with.
#[derive(Debug)]
pub enum Event {
    Said(String),
    /// What a function returned.
    Returned(String),
    Exited(Exit),
    Exceeded(Ending),
    Abandoned,
}

/// A running process. Dropping it ends its whole tree.
pub struct Process {
    tree: os::Tree,
    inbox: Inbox,
    /// What the tree held at the last look.
    memory: u64,
}

impl Process {
    /// Starts in `folder`, or in banrye's own.
    pub fn start(launch: &Launch, folder: Option<&Path>, streams: &Streams) -> io::Result<Self> {
        let mut command = Command::new(&launch.program);
        let is_confined = !launch.only_asks && is_confined(&streams.folder);
        // The user's other variables may hold a token.
        let inherits = if is_confined { Inherits::Toolchains } else { launch.inherits };
        inherits.apply(&mut command);
        command.args(&launch.args).envs(launch.env.iter().cloned());
        if let Some(folder) = folder.or(launch.folder.as_deref()) {
            command.current_dir(folder);
        }
        streams.attach(&mut command)?;
        let confinement = if is_confined {
            Some(sandbox::apply(launch, &streams.folder, &mut command)?)
        } else {
            None
        };
        let tree = os::Tree::start(command, launch)?;
        confinement.map_or(Ok(()), |it| it.supervise(&tree))?;
        Ok(Self { tree, inbox: Inbox::default(), memory: 0 })
    }

    /// Starts to send a request, and never blocks. If the runner is gone, the next wait says so.
    pub fn ask(&mut self, request: &Arc<String>) {
        self.tree.send(Arc::clone(request));
    }

    pub fn wait(
        &mut self,
        meter: &mut Meter,
        streams: &Streams,
        abandon: &dyn Fn() -> bool,
    ) -> Event {
        let most = meter.bounds.output;
        if let Some(event) = self.inbox.take(most) {
            return event;
        }
        loop {
            if self.tree.listen(TICK, &mut self.inbox.bytes) {
                return Event::Exited(self.tree.end());
            }
            if let Some(event) = self.inbox.take(most) {
                return event;
            }
            if let Some(ending) = meter.watch(self, streams) {
                return Event::Exceeded(ending);
            }
            if abandon() {
                return Event::Abandoned;
            }
        }
    }
}

fn exit_code(code: i64) -> Message {
    crate::message::msg!("run-exit-code", code)
}
