//! Problems that a problem.toml describes, through the real binary.

mod commands;
mod faults;
mod folders;
mod functions;
mod programs;
mod reports;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Outcome, Run, banrye, has_toolchain};

const ARRAY: &str = r#"
input = """
N
A[N]
"""
limits = """
1 <= N <= 50
-9 <= A <= 9
"""
"#;
const READ: &str = "n = int(input())\na = list(map(int, input().split()))\n";

/// A learner's folder, with the problem `p` in it.
struct Desk(TempDir);

impl Desk {
    /// `reference` is Python that may use `n` and `a`.
    fn new(file: &str, reference: &str) -> Option<Self> {
        let desk = has_toolchain("python").then(|| Self(tempfile::tempdir().unwrap()))?;
        desk.write("p/problem.toml", &format!("reference = \"right.py\"\n{file}"));
        desk.program("p/right.py", reference);
        Some(desk)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn program(&self, name: &str, code: &str) {
        self.write(name, &format!("{READ}{code}\n"));
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, words: &str) -> Command {
        let mut command = banrye(words.split_whitespace());
        command.current_dir(&self.0).env("BANRYE_CACHE", self.0.path().join("cache"));
        command
    }

    fn run(&self, words: &str) -> Outcome {
        self.command(words).run()
    }

    /// Checks Python that may use `n` and `a`, on fewer cases than usual.
    fn check(&self, code: &str, flags: &str) -> Outcome {
        self.program("mine.py", code);
        self.run(&format!("check p mine.py --cases 150 {flags}"))
    }

    #[track_caller]
    fn json(&self, code: &str, exit: i32) -> Value {
        self.check(code, "--json").exits(exit).json()
    }
}

/// Whatever the line breaks.
#[track_caller]
fn assert_says(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(flat.contains(part), "no {part:?} in\n{text}");
    }
}
