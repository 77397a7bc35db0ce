//! Running a learner's program through the real binary: toolchains, commands, the cache, and what
//! is left when banrye ends.

#![cfg(unix)]

mod build;
mod cache;
mod commands;
mod environment;
mod leftovers;
mod like_macos;
mod missing_tools;
mod other_languages;
mod overwrite;
mod shared_page;
mod toolchains;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::common::{self, Run, banrye, has_toolchain, project, wait_until};

/// A learner's folder, with a temporary folder of its own inside.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap());
        fs::create_dir(home.at("tmp")).unwrap();
        home
    }

    fn at(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.at(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    /// `banrye check snake --json` on a few cases, in this folder.
    fn check(&self, args: &[&str]) -> Command {
        let mut command = banrye(["check", "snake", "--json", "--cases", "6"]);
        command.args(args).current_dir(&self.0).env("TMPDIR", self.at("tmp"));
        command
    }

    fn has_no_scratch_files(&self) -> bool {
        fs::read_dir(self.at("tmp")).unwrap().next().is_none()
    }
}

fn right(name: &str) -> String {
    fs::read_to_string(project(Path::new("tests/samples/snake/right").join(name))).unwrap()
}

fn message(command: &mut Command, code: i32) -> String {
    command.run().exits(code).json()["message"].as_str().unwrap().to_owned()
}
