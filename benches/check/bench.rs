//! A scratch folder with games in it, and the stopwatch.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const BINARY: &str = env!("CARGO_BIN_EXE_banrye");
/// A plain loop runs an even sample of the cases that `check` runs.
const GAMES: usize = 2000;

pub struct Bench {
    folder: tempfile::TempDir,
    /// Snake's inputs. Each has its answer beside it.
    games: Vec<PathBuf>,
}

impl Bench {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let games = folder.path().join("games");
        let count = GAMES.to_string();
        seconds(
            Command::new(BINARY).args(["gen", "snake", "--count", &count, "--out"]).arg(&games),
            0,
        );
        let files = fs::read_dir(games).unwrap().map(|entry| entry.unwrap().path());
        let mut games: Vec<_> = files.filter(|file| file.extension().unwrap() == "in").collect();
        games.sort();
        Self { folder, games }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn games(&self, count: usize) -> impl Iterator<Item = &PathBuf> {
        (0..count).map(move |index| &self.games[index * self.games.len() / count])
    }

    pub fn check(&self, game: &str, file: &Path) -> Command {
        let mut command = Command::new(BINARY);
        command.args(["check", game]).arg(file).env("BANRYE_CACHE", self.path("cache"));
        command
    }
}

/// The wall time of a command, which must exit with `code`.
pub fn seconds(command: &mut Command, code: i32) -> f64 {
    let start = Instant::now();
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let time = start.elapsed().as_secs_f64();
    assert_eq!(output.status.code(), Some(code), "{command:?}: {output:?}");
    time
}

/// The middle of three. The first also fills the cache.
pub fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut times = [measure(), measure(), measure()];
    times.sort_by(f64::total_cmp);
    times[1]
}

/// The process's own high-water mark, which `wait4` would mix with its children's.
pub fn peak_mib(command: &mut Command) -> Option<f64> {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok()).or(peak);
        thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success(), "{command:?}");
    peak.map(|kib| kib / 1024.0)
}
