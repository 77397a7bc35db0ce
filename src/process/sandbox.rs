//! What a confined process may read and write.
//!
//! Rights belong to a scratch folder. A program is built and run in one, so no way of starting a
//! compiler, a runner or the program itself can miss them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs, io};

use itertools::Itertools;
use parking_lot::{Mutex, MutexGuard};

use super::{Confinement, Launch};

/// Programs, libraries, and what runtimes ask about the machine. Landlock keeps the memory, the
/// environment and the open files of other processes out of `/proc`.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /snap /home/linuxbrew/.linuxbrew \
    /proc /sys/devices/system \
    /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom /etc/ssl/openssl.cnf";
/// How the names in `/etc` start that loaders and runtimes need.
const SETTINGS: &str = "ld.so localtime timezone passwd group nsswitch java python pypy mono \
    crypto-policies os-release debian_version";

static SANDBOX: OnceLock<Sandbox> = OnceLock::new();
static CONFINED_SCRATCH: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// What a program may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    /// All that the user may.
    User,
    /// Where the sandbox is not set up, such a program does not start.
    Confined,
}

struct Sandbox {
    shared: Vec<PathBuf>,
    private: Vec<PathBuf>,
}

/// A folder stands for all that is in it.
pub struct Access {
    pub reads: Vec<PathBuf>,
    /// Only for the names of its files.
    pub lists: Vec<PathBuf>,
    /// Besides the scratch folder.
    pub writes: Vec<PathBuf>,
    pub scratch: PathBuf,
}

/// Confined processes may use `tools` and read `libraries`. None gets into a `private` folder just
/// because that lies within a toolchain or the system.
pub fn set_up_sandbox(tools: &[PathBuf], libraries: Vec<PathBuf>, mut private: Vec<PathBuf>) {
    let home = env::home_dir().into_iter();
    private.extend(home.flat_map(|home| [home.join(".local"), home.join(".cargo"), home]));
    private.extend(env::current_dir().into_iter().chain([env::temp_dir()]));
    let private = private.iter().filter_map(|it| it.canonicalize().ok()).collect_vec();

    let is_setting = |it: &fs::DirEntry| {
        SETTINGS.split(' ').any(|start| it.file_name().to_string_lossy().starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting);
    let system = SYSTEM.split(' ').map(PathBuf::from).chain(settings.map(|it| it.path()));
    let all = system.chain(libraries).chain(tools.iter().flat_map(|tool| toolchain(tool)));
    let mut shared = all.flat_map(|it| without(&it, &private)).sorted().collect_vec();
    shared.dedup_by(|inner, outer| inner.starts_with(outer));
    SANDBOX.get_or_init(|| Sandbox { shared, private });
}

pub(super) fn confined_scratch() -> MutexGuard<'static, Vec<PathBuf>> {
    CONFINED_SCRATCH.lock()
}

/// Whether a process that works in this folder is confined.
pub fn is_confined(folder: &Path) -> bool {
    confined_scratch_around(folder).is_some()
}

fn confined_scratch_around(folder: &Path) -> Option<PathBuf> {
    confined_scratch().iter().find(|scratch| folder.starts_with(scratch)).cloned()
}

/// `folder` lies within the scratch folder that the process may write.
pub(super) fn apply(
    launch: &Launch,
    folder: &Path,
    command: &mut Command,
) -> io::Result<Confinement> {
    let scratch = confined_scratch_around(folder).ok_or(io::ErrorKind::NotFound)?;
    let sandbox = SANDBOX.get().ok_or(io::ErrorKind::Unsupported)?;
    for name in ["TMPDIR", "XDG_CACHE_HOME"] {
        if launch.env.iter().all(|(own, _)| *own != name) {
            command.env(name, &scratch);
        }
    }
    let own = toolchain(&launch.program).into_iter().chain(launch.libraries.iter().cloned());
    let own = own.flat_map(|path| without(&path, &sandbox.private));
    let (lists, files): (Vec<_>, Vec<_>) = launch.reads.iter().cloned().partition(|it| it.is_dir());
    let reads = sandbox.shared.iter().cloned().chain(own).chain(files).collect();
    Confinement::new(&Access { reads, lists, writes: launch.writes.clone(), scratch }, command)
}

/// A program and, if it lies in a `bin`, what was installed with it.
fn toolchain(program: &Path) -> Vec<PathBuf> {
    let mut parts = Vec::new();
    for program in program.canonicalize().into_iter().chain([program.to_owned()]) {
        let bin = program.parent().filter(|it| it.ends_with("bin") || it.ends_with("shims"));
        if let Some(prefix) = bin.and_then(Path::parent).filter(|it| it.parent().is_some()) {
            // The prefix itself may be private, as when a project's folder is its own environment.
            parts.extend(["bin", "lib", "pyvenv.cfg", ""].map(|part| prefix.join(part)));
        }
        parts.push(program);
    }
    parts
}

/// All of `path` but the private folders within it.
fn without(path: &Path, private: &[PathBuf]) -> Vec<PathBuf> {
    let Ok(path) = path.canonicalize() else { return Vec::new() };
    if private.contains(&path) {
        return Vec::new();
    } else if !private.iter().any(|it| it.starts_with(&path)) {
        return vec![path];
    }
    let entries = fs::read_dir(&path).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|it| !it.is_symlink()).flat_map(|it| without(&it, private)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_is_cut_out_of_one_that_is_shared() {
        let top = tempfile::tempdir().unwrap();
        let at = |name| top.path().canonicalize().unwrap().join(name);
        for folder in ["lib", "src/class/kim", "src/tool"] {
            fs::create_dir_all(at(folder)).unwrap();
        }
        let mut shared = without(top.path(), &[at("src/class")]);
        shared.sort();
        assert_eq!(shared, [at("lib"), at("src/tool")]);
    }
}
