//! Zig as a C and C++ compiler. It is Clang with its own libraries, and pip installs it anywhere.

use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use parking_lot::Mutex;

use super::super::build::Recipe;
use super::super::cache::{self, Key, identity};
use super::super::{Language, toolchain};
use crate::problem::CannotJudge;
use crate::process::{Launch, Rights, Scratch};

/// As the judges build: with `assert`, and without the fused arithmetic of a newer processor.
const OPTIONS: &[&str] = &["-O2", "-UNDEBUG", "-mcpu=baseline", "-g0", "-s"];
/// Where pip puts packages, from the folder above its programs.
const PACKAGES: [&str; 3] = ["lib/python*/*-packages", "Lib/site-packages", "site-packages"];
const LIBRARIES: &str = "ZIG_GLOBAL_CACHE_DIR";
const OBJECTS: &str = "ZIG_LOCAL_CACHE_DIR";
const SET_UP_TIME: Duration = Duration::from_secs(1200);

pub fn is_used_by(recipe: &Recipe) -> bool {
    recipe.tool.program.file_stem().is_some_and(|name| name == "zig")
}

/// Its libraries are shared by all builds, and only the compiler may write there. What it makes of
/// a user's file stays in the scratch folder.
pub fn compiler(language: Language, folder: &Path) -> Option<Recipe> {
    let on_path = || toolchain::candidates(&["zig"]).next();
    let zig = beside_banrye().or_else(|| in_python(folder)).or_else(on_path)?;
    let libraries = std::path::absolute(cache::root()?.join("zig-1")).ok()?;
    let _ = fs::create_dir_all(&libraries);
    let launch = Launch {
        libraries: vec![zig.canonicalize().ok()?.with_file_name("lib")],
        writes: vec![libraries.clone()],
        ..Launch::new(zig)
    };
    let launch = launch.env(LIBRARIES, libraries).env(OBJECTS, "../zig");
    Some(Recipe::new(
        launch.arg(if language == Language::Cpp { "c++" } else { "cc" }).args(OPTIONS),
    ))
}

/// The wheel's `cpp` extra, also in an environment that is not on the path, as pipx makes.
fn beside_banrye() -> Option<PathBuf> {
    let banrye = env::current_exe().ok()?;
    let prefix = glob::Pattern::escape(banrye.parent()?.parent()?.to_str()?);
    let found = PACKAGES.map(|packages| format!("{prefix}/{packages}/ziglang/zig{EXE_SUFFIX}"));
    found.iter().flat_map(|pattern| glob::glob(pattern)).flatten().flatten().next()
}

fn in_python(folder: &Path) -> Option<PathBuf> {
    let ask = format!(
        "import sys; del sys.path[0]; import os, ziglang; \
        sys.stdout.buffer.write(os.path.join(ziglang.__path__[0], 'zig{EXE_SUFFIX}').encode())"
    );
    let python = (Language::Python.spec().find)(folder).ok()?;
    toolchain::resolve(&Launch::new(python).args(["-c", &ask]).only_asking(), folder)
}

/// Has Zig compile its libraries, which takes longer than any user's build may.
pub fn set_up(
    compiler: &Recipe,
    language: Language,
    announce: &dyn Fn(),
) -> Result<(), CannotJudge> {
    static FAILURES: Mutex<BTreeMap<PathBuf, CannotJudge>> = Mutex::new(BTreeMap::new());
    let name = format!("{} {}", identity(&compiler.tool.program), language.name());
    let mark = compiler.tool.writes[0].join(Key::of([name.as_bytes()]).name());
    // Held throughout, so that other builds wait for this one.
    let mut failures = FAILURES.lock();
    if mark.exists() {
        return Ok(());
    } else if let Some(failure) = failures.get(&mark) {
        return Err(failure.clone());
    }
    announce();
    let file = format!("empty.{}", language.extension());
    let empty = compiler.clone().args([&file]).file(&file, "int main() {}\n");
    let scratch = Scratch::new(Rights::User)?;
    match (Recipe { time_limit: SET_UP_TIME, ..empty }).run(&scratch.path().join("build")) {
        Ok(_) => Ok(fs::write(&mark, "")?),
        Err(failure) => Err(failures.entry(mark).or_insert(failure.blame_tool()).clone()),
    }
}
