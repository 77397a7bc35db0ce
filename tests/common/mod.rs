//! What every integration test needs: the real binary, and the toolchains that it drives.

#![allow(dead_code, reason = "each test crate uses its own part of this module")]

pub mod editor;
pub mod tree;

use std::ffi::{OsStr, OsString};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use regex_lite::Regex;
use serde_json::Value;
use sha2::{Digest, Sha256};
#[allow(unused_imports, reason = "not every test crate reads the repository")]
pub use tree::project;

pub const BINARY: &str = env!("CARGO_BIN_EXE_banrye");

/// The real binary, or the one that `BANRYE` names.
pub fn binary() -> OsString {
    env::var_os("BANRYE").unwrap_or(BINARY.into())
}

/// [`binary`] with these arguments, in [`plain_environment`].
pub fn banrye(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(binary());
    answer_for_lack_of_sandbox(&data_folder());
    let mut args = args.into_iter();
    let first = args.next();
    plain_environment(&mut command).args(&first);
    // Else every wrong program would be edited for seconds. A later `--repair-time` counts instead.
    if first.is_some_and(|first| first.as_ref() == "check") {
        command.arg("--repair-time=0");
    }
    command.args(args);
    command
}

/// A shell in which `banrye` is the real binary, in [`plain_environment`].
pub fn shell(program: &str) -> Command {
    let mut path = vec![Path::new(BINARY).parent().unwrap().to_owned()];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut command = Command::new(program);
    answer_for_lack_of_sandbox(&data_folder());
    plain_environment(&mut command).env("PATH", env::join_paths(path).unwrap());
    command
}

/// English, no colour, and a build cache and records of the tests' own.
pub fn plain_environment(command: &mut Command) -> &mut Command {
    command
        .env("BANRYE_LANG", "en")
        .env("NO_COLOR", "1")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("BANRYE_PROBLEMS")
        .env("BANRYE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
        .env("BANRYE_DATA", data_folder())
}

fn data_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("data")
}

/// Where there is no sandbox, records the yes that a user would give, for the whole disk.
pub fn answer_for_lack_of_sandbox(data: &Path) {
    if *HAS_SANDBOX {
        return;
    }
    fs::create_dir_all(data.join("trusted")).unwrap();
    for folder in [env::temp_dir(), project("")] {
        let folder = folder.canonicalize().unwrap();
        let root = folder.ancestors().last().unwrap().as_os_str().as_encoded_bytes();
        let digest = Sha256::digest([&(root.len() as u64).to_le_bytes(), root].concat());
        let name: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        fs::write(data.join("trusted").join(name), "").unwrap();
    }
}

/// The built-in problems: those folders of `src/builtin` that the binary has rules for.
pub fn built_in_problems() -> Vec<String> {
    let entries = fs::read_dir(project("src/builtin")).unwrap().map(|entry| entry.unwrap());
    let folders = entries.filter(|entry| entry.path().is_dir());
    let names = folders.map(|folder| folder.file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| banrye(["rules", name]).run().code == 0).collect();
    assert!(names.contains(&"snake".to_owned()), "{names:?}");
    names
}

/// The commands that `banrye --help` lists.
pub fn commands() -> Vec<String> {
    let page = banrye(["--help"]).run().exits(0).stdout;
    let list = page.split_once("Commands:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let name = Regex::new(r"(?m)^  ([a-z]+) ").unwrap();
    let names: Vec<_> = name.captures_iter(list).map(|found| found[1].to_owned()).collect();
    assert!(names.contains(&"check".to_owned()), "{page}");
    names
}

/// The ids that `banrye rules` lists for a problem.
pub fn mistake_ids(problem: &str) -> Vec<String> {
    let rules = banrye(["rules", problem]).run().exits(0).stdout;
    let id = Regex::new(r"(?m)^- ([a-z]+(?:-[a-z]+)+):").unwrap();
    id.captures_iter(&rules).map(|found| found[1].to_owned()).collect()
}

/// Running a command to its end.
pub trait Run {
    fn run_with(&mut self, stdin: impl AsRef<[u8]>) -> Outcome;

    /// With an empty stdin.
    fn run(&mut self) -> Outcome {
        self.run_with("")
    }
}

impl Run for Command {
    fn run_with(&mut self, stdin: impl AsRef<[u8]>) -> Outcome {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.spawn().unwrap_or_else(|error| panic!("{self:?}: {error}"));
        let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref());
        let output = thread::scope(|scope| {
            // A command may rightly end without reading everything.
            scope.spawn(move || pipe.write_all(bytes).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        let code = output.status.code();
        let code = code.unwrap_or_else(|| panic!("{self:?}: {}\n{stderr}", output.status));
        Outcome { code, stdout, stderr }
    }
}

/// What a finished command left behind.
#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Asserts the exit code, showing both streams if it differs.
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    /// Stdout as one JSON value a line.
    pub fn json_lines(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap_or_else(|e| panic!("{e}: {self:?}"));
        self.stdout.lines().map(parse).collect()
    }

    /// Stdout as exactly one line of JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        let mut lines = self.json_lines();
        assert_eq!(lines.len(), 1, "{self:?}");
        lines.remove(0)
    }
}

/// A `check --json` that goes on with `--watch`, until this is dropped.
pub struct Watching(Child, Receiver<String>);

impl Watching {
    pub fn start(check: &mut Command) -> Self {
        let check = check.arg("--watch").stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, (sender, results)) = (check.spawn().unwrap(), mpsc::channel());
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self(child, results)
    }

    pub fn next_result(&self) -> Value {
        serde_json::from_str(&self.1.recv_timeout(Duration::from_secs(120)).unwrap()).unwrap()
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// Waits for something that another process is to bring about. The wait is shorter than the
/// minute after which the tests' runaway programs end by themselves.
#[track_caller]
pub fn wait_until(what: &str, condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(40);
    while !condition() {
        assert!(Instant::now() < deadline, "never came true: {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Whether a language (by its name or its extension), or else a program, is installed.
///
/// If it is not, this says that the calling test is skipped, and in CI fails it.
#[track_caller]
pub fn has_toolchain(language: &str) -> bool {
    let programs = match language {
        "python" | "py" => &["python3", "python", "py"][..],
        "c" => &["gcc", "cc", "clang"],
        "cpp" | "c++" => &["g++", "c++", "clang++"],
        "java" => &["javac"],
        "javascript" | "js" => &["node", "nodejs"],
        "rust" | "rs" => &["rustc"],
        _ => &[language],
    };
    if programs.iter().any(|program| is_on_path(program)) {
        return true;
    }
    assert!(env::var_os("CI").is_none(), "{} must be installed in CI", programs[0]);
    let test = thread::current().name().unwrap_or("a test").to_owned();
    let notice = format!("SKIPPED in {test}: {} is not installed\n", programs[0]);
    // Unlike `eprintln!`, this is not captured by the test harness.
    io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}

static HAS_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
    let check = ["check", "snake", "--sandbox", "--cases=1", "--cmd", "true"];
    plain_environment(Command::new(binary()).args(check)).run().code == 1
});

/// Whether this system can confine a program. In CI it must.
pub fn has_sandbox() -> bool {
    assert!(*HAS_SANDBOX || env::var_os("CI").is_none(), "CI needs a kernel with Landlock");
    *HAS_SANDBOX
}

fn is_on_path(program: &str) -> bool {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|dir| dir.join(&file).is_file())
}
