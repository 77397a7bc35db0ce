//! Finds the user's own compilers and interpreters.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use super::Language;
use super::build::run_tool;
use super::cache::{Files, Key, identity};
use super::install::Toolchain;
use crate::message::Message;
use crate::process::Launch;

/// The files and the variables by which version managers choose.
const VERSION_FILES: &[&str] = &[".python-version", ".tool-versions", "mise.toml"];
const VERSION_VARIABLES: &[&str] =
    &["PATH", "PYENV", "ASDF", "MISE", "PY_", "VIRTUAL_ENV", "CONDA"];

/// Every program on the path with one of these names, in their order.
pub fn candidates(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let found = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    found.filter_map(|path| std::path::absolute(path).ok())
}

pub fn find(names: &[&str], toolchain: &Toolchain) -> Result<PathBuf, Message> {
    candidates(names).next().ok_or_else(|| toolchain.missing(names[0]))
}

/// Whether a program may only pass its arguments on to the real one, or to nothing: a version
/// manager's shim, the `py` launcher, or the stand-ins that Windows and macOS come with.
pub fn is_stand_in(program: &Path) -> bool {
    let mut start = [0; 2];
    let read = fs::File::open(program).and_then(|mut file| file.read_exact(&mut start));
    let within = |folder: &str| program.parent().is_some_and(|parent| parent.ends_with(folder));
    read.is_err()
        || start == *b"#!"
        || within("shims")
        || within("WindowsApps")
        || program.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("py"))
        || cfg!(target_os = "macos") && within("/usr/bin")
}

/// The path that `ask` prints. A shim can take longer than a whole check, so the answer is kept
/// for the day, or until something that the shim goes by changes.
pub(super) fn resolve(ask: &Launch, scratch: &Path) -> Option<PathBuf> {
    let (facts, args) = (circumstances(&ask.program), ask.args.iter());
    let key = Key::of(facts.iter().map(Vec::as_slice).chain(args.map(|it| it.as_encoded_bytes())));
    let usable = |path: &[u8]| {
        let path = PathBuf::from(str::from_utf8(path).ok()?.trim_end());
        path.symlink_metadata().is_ok().then_some(path)
    };
    key.load().and_then(|files| usable(files.get("path")?)).or_else(|| {
        let printed = run_tool(ask, None, scratch, &|| false).ok()?.into_bytes();
        let path = usable(&printed)?;
        key.store(&Files::from([("path".into(), printed)]));
        Some(path)
    })
}

fn circumstances(shim: &Path) -> Vec<Vec<u8>> {
    let day = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60);
    let mut facts = vec![format!("{} {day}", identity(shim)).into_bytes()];
    let variables =
        env::vars_os().map(|(name, value)| format!("{}={}", name.display(), value.display()));
    let chooses = |variable: &String| {
        VERSION_VARIABLES.iter().any(|start| variable.to_uppercase().starts_with(start))
    };
    facts.extend(variables.filter(chooses).map(String::into_bytes));
    let here = env::current_dir().unwrap_or_default();
    let local =
        here.ancestors().flat_map(|folder| VERSION_FILES.iter().map(|name| folder.join(name)));
    let global = shim.with_file_name("../version");
    facts.extend(local.chain([global]).filter_map(|file| fs::read(file).ok()));
    facts
}

/// The compilers and the runtimes that banrye may come to use.
pub fn installed() -> Vec<PathBuf> {
    Language::ALL.iter().flat_map(|language| candidates(language.spec().tools)).collect()
}

/// Where those find their own parts, other than beside them.
pub fn libraries() -> Vec<PathBuf> {
    let names = "JAVA_HOME RUSTUP_HOME LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH";
    let lists = names.split(' ').filter_map(env::var_os);
    let listed = lists.flat_map(|list| Vec::from_iter(env::split_paths(&list)));
    let usual =
        env::home_dir().into_iter().flat_map(|it| [it.join(".rustup"), it.join(".local/lib")]);
    listed.chain(usual).filter(|path| path.is_absolute()).collect()
}
