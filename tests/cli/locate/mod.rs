//! Repairs, suspect lines and traces.

mod divergence;
mod repairs;
mod suspects;
mod traces;

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Run, banrye, has_toolchain, project};

/// Long enough for a busy machine. A search that finds its repair ends there.
const PATIENT: &str = "--repair-time=120";

/// A learner's file, in a folder of its own.
struct Learner {
    folder: TempDir,
    name: String,
    text: String,
}

impl Learner {
    fn new(name: &str, text: &str) -> Option<Self> {
        let (_, ending) = name.rsplit_once('.').unwrap();
        let folder = has_toolchain(ending).then(|| tempfile::tempdir().unwrap())?;
        fs::write(folder.path().join(name), text).unwrap();
        Some(Self { folder, name: name.into(), text: text.into() })
    }

    /// A right sample, with `slip` in the place of `own`.
    fn slipped(sample: &str, own: &str, slip: &str) -> Option<Self> {
        let text = fs::read_to_string(project("tests/samples").join(sample)).unwrap();
        assert_eq!(text.matches(own).count(), 1, "{own}");
        Self::new(sample.rsplit('/').next().unwrap(), &text.replace(own, slip))
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Writes the problem `own`, whose input is `a b` unless `format` says otherwise.
    fn with_problem(self, format: Option<&str>, reference: &str) -> Self {
        let format = format.unwrap_or("input = 'a b'\nlimits = '1 <= a, b <= 100'");
        self.write("own/problem.toml", &format!("reference = 'right.py'\n{format}\n"));
        self.write("own/right.py", reference);
        self
    }

    fn line_with(&self, code: &str) -> usize {
        self.text.lines().position(|line| line.contains(code)).unwrap() + 1
    }

    fn check(&self, problem: &str, flags: &[&str]) -> Command {
        let mut command = banrye(["check", problem, &self.name]);
        command.args(flags).current_dir(&self.folder);
        command
    }

    #[track_caller]
    fn rejected(&self, problem: &str, flags: &[&str]) -> Value {
        self.check(problem, flags).arg("--json").run().exits(1).json()
    }
}
