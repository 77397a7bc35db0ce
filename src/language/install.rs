//! How to install a toolchain on this system.

use std::env;
use std::path::Path;

use itertools::Itertools;

use crate::message::{Message, msg};

/// What a user installs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Toolchain {
    pub name: &'static str,
    pub packages: Packages,
    /// For a system on which it has no package.
    pub page: &'static str,
    /// The key of a message that follows the instruction.
    pub remark: Option<&'static str>,
}

/// Its name in each package manager, or "" where none would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packages {
    pub apt: &'static str,
    pub dnf: &'static str,
    pub pacman: &'static str,
    pub brew: &'static str,
    pub winget: &'static str,
}

impl Packages {
    /// For the managers that are not given another name.
    pub const fn named(name: &'static str) -> Self {
        Self { apt: name, dnf: name, pacman: name, brew: name, winget: name }
    }
}

pub const GIT: Toolchain = Toolchain {
    name: "Git",
    packages: Packages { winget: "Git.Git", ..Packages::named("git") },
    page: "https://git-scm.com/downloads",
    remark: None,
};

struct Manager {
    command: &'static str,
    package: fn(&Packages) -> &'static str,
}

impl Manager {
    fn of_system() -> Option<Self> {
        let has = |program| Path::new("/usr/bin").join(program).exists();
        if cfg!(windows) {
            Some(Self { command: "winget install", package: |all| all.winget })
        } else if cfg!(target_os = "macos") {
            Some(Self { command: "brew install", package: |all| all.brew })
        } else if has("apt") {
            Some(Self { command: "sudo apt install", package: |all| all.apt })
        } else if has("dnf") {
            Some(Self { command: "sudo dnf install", package: |all| all.dnf })
        } else if has("pacman") {
            Some(Self { command: "sudo pacman -S", package: |all| all.pacman })
        } else {
            None
        }
    }
}

/// The one command that installs those that have a package here. None if none has.
pub fn command(toolchains: &[Toolchain]) -> Option<String> {
    let manager = Manager::of_system()?;
    let packages = toolchains.iter().map(|toolchain| (manager.package)(&toolchain.packages));
    let packages = packages.filter(|package| !package.is_empty()).unique().join(" ");
    (!packages.is_empty()).then(|| format!("{} {packages}", manager.command))
}

impl Toolchain {
    /// Says that one of its programs is missing, and how to get it.
    pub fn missing(&self, program: &str) -> Message {
        msg!("run-no-toolchain", program, how = self.instruction())
    }

    pub fn instruction(&self) -> Message {
        let how = match command(&[*self]) {
            Some(command) => msg!("install-package", command, system = env::consts::OS),
            None => msg!("install-from-page", page = self.page),
        };
        let how = how.with("name", self.name);
        self.remark.map_or(how.clone(), |key| msg!(key, how, system = env::consts::OS))
    }
}
