//! `--cmd` and `--build`: the user's own commands, split as a shell would and run with no shell.
//!
//! They run in the user's folder, since their paths are the user's. The sandbox lets them write
//! nothing there, so in it they run in a scratch folder, with copies of the files that they name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::{Setup, user_build};
use crate::encoding::file_text;
use crate::engine::{PrepareError, Source};
use crate::language::{DataFiles, Language, LaunchPlan, Original, Prepared};
use crate::message::{Message, msg};
use crate::process::{Inherits, Launch, Rights};

/// Stands for the file.
const PLACEHOLDER: &str = "{}";

pub fn prepare(
    command: &str,
    source: Option<&Source>,
    setup: &Setup,
    scratch: &Path,
) -> Result<Prepared, PrepareError> {
    let file = source.map(|source| saved(source, setup.language, scratch)).transpose()?;
    let (folder, file) = match setup.rights {
        Rights::Confined => {
            moved(setup.build.iter().map(String::as_str).chain([command]), file, scratch)?
        }
        Rights::User => (Folder::default(), file),
    };
    let run = words("--cmd", command, file.as_deref())?;
    let text = source.and_then(|source| file_text(&source.bytes)).unwrap_or_default();
    let mut original = Original::new(source.map_or(command, |source| &source.name), &text);
    if let Some(file) =
        file.as_ref().and_then(|file| std::path::absolute(folder.path().join(file)).ok())
    {
        original.note_copy(&file.to_string_lossy(), &text);
    }
    if let Some(build) = &setup.build {
        user_build::run(
            launch(&words("--build", build, file.as_deref())?, &folder)?,
            &original,
            scratch,
        )?;
    }
    // Only now, since the build may be what makes the program.
    let plain = launch(&run, &folder)?;
    Ok(Prepared {
        plan: LaunchPlan { plain, ..LaunchPlan::default() },
        original,
        files: DataFiles::default(),
        warnings: Vec::new(),
        reads_input: true,
        line_ends: Default::default(),
        is_edited: false,
    })
}

/// The existing files that a command names: its program, its arguments, an option's value, and the
/// words of a script that it gives to a shell.
pub fn files_named(command: &str, file: Option<&Path>) -> Vec<PathBuf> {
    let Some(words) = split(command, cfg!(windows)) else { return Vec::new() };
    let words = with_file(words, file);
    let pieces = words.iter().filter_map(|word| word.to_str()).flat_map(|word| {
        let value = word.split_once('=').map(|(_, value)| value);
        word.split(|c: char| c.is_whitespace() || "=<>|&;:'\"".contains(c)).chain(value)
    });
    let named = words.iter().map(PathBuf::from).chain(pieces.map(PathBuf::from));
    named.chain(which::which(&words[0])).filter(|path| path.is_file()).collect()
}

fn words(option: &str, command: &str, file: Option<&Path>) -> Result<Vec<OsString>, Message> {
    let words =
        split(command, cfg!(windows)).ok_or_else(|| msg!("run-bad-command", option, command))?;
    if file.is_none() && words.iter().any(|word| word == PLACEHOLDER) {
        return Err(msg!("run-command-needs-file", option));
    }
    Ok(with_file(words, file))
}

fn launch(words: &[OsString], folder: &Folder) -> Result<Launch, Message> {
    // Only a path says where a program is. A bare name is looked for on the path.
    let here = std::path::absolute(folder.path()).unwrap_or_default();
    let program = which::which_in(&words[0], env::var_os("PATH"), here).map_err(|_| {
        let program = words[0].display().to_string();
        if Path::new(&words[0]).is_file() {
            msg!("run-command-not-runnable", program)
        } else {
            msg!("run-no-command", program)
        }
    })?;
    let launch = Launch::new(program).args(&words[1..]);
    let (folder, reads) = (folder.scratch.clone(), folder.reads.clone());
    Ok(Launch { large_files: true, inherits: Inherits::Libraries, folder, reads, ..launch })
}

/// Where the commands run: by default, in the user's folder.
#[derive(Default)]
struct Folder {
    scratch: Option<PathBuf>,
    reads: Vec<PathBuf>,
}

impl Folder {
    fn path(&self) -> &Path {
        self.scratch.as_deref().unwrap_or(".".as_ref())
    }
}

/// A folder for confined commands, and the file's name there.
fn moved<'a>(
    commands: impl Iterator<Item = &'a str>,
    file: Option<PathBuf>,
    scratch: &Path,
) -> io::Result<(Folder, Option<PathBuf>)> {
    let is_below = |path: &PathBuf| path.is_relative() && path.iter().all(|part| part != "..");
    let named = commands.flat_map(|command| files_named(command, None));
    let (below, reads): (Vec<_>, Vec<_>) = named.partition(is_below);
    let name = file.as_ref().map(|it| {
        if is_below(it) { it.clone() } else { it.file_name().unwrap_or_default().into() }
    });
    let folder = scratch.join("work");
    fs::create_dir(&folder)?;
    for (from, to) in below.iter().map(|it| (it, it)).chain(file.iter().zip(&name)) {
        fs::create_dir_all(folder.join(to).parent().unwrap_or(&folder))?;
        let _ = fs::remove_file(folder.join(to));
        fs::copy(from, folder.join(to))?;
    }
    Ok((Folder { scratch: Some(folder), reads }, name))
}

/// The user's file, or a paste written out.
fn saved(source: &Source, language: Option<Language>, scratch: &Path) -> io::Result<PathBuf> {
    if let Some(path) = &source.path {
        return Ok(path.clone());
    }
    let path = scratch.join("Main").with_extension(language.map_or("", Language::extension));
    fs::write(&path, &source.bytes).map(|()| path)
}

/// The file replaces each `{}`. With none, it goes last, unless the command already names it.
fn with_file(words: Vec<String>, file: Option<&Path>) -> Vec<OsString> {
    let Some(file) = file else { return words.into_iter().map(OsString::from).collect() };
    let real = file.canonicalize().ok();
    let is_file = |word: &String| real.is_some() && Path::new(word).canonicalize().ok() == real;
    let is_named = words.iter().any(|word| word.contains(PLACEHOLDER) || is_file(word));
    // With `./`, a name is neither an option nor a program to look for on the path.
    let is_ambiguous = file.to_string_lossy().starts_with('-') || words[0].starts_with(PLACEHOLDER);
    let file = if is_ambiguous { Path::new(".").join(file) } else { file.to_owned() };
    let fill = |word: &String| {
        let pieces: Vec<_> = word.split(PLACEHOLDER).map(OsString::from).collect();
        pieces.join(file.as_os_str())
    };
    words.iter().map(fill).chain((!is_named).then(|| file.clone().into())).collect()
}

/// None if there is no word, or a quote is left open. On Windows a backslash is only a backslash.
fn split(command: &str, windows: bool) -> Option<Vec<String>> {
    let words = if windows {
        let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
        for c in command.chars().chain([' ']) {
            match quote {
                Some(open) if c == open => quote = None,
                None if c == '"' || c == '\'' && word.is_none() => {
                    word.get_or_insert_default();
                    quote = Some(c);
                }
                None if c.is_whitespace() => words.extend(word.take()),
                _ => word.get_or_insert_default().push(c),
            }
        }
        quote.is_none().then_some(words)
    } else {
        shlex::split(command)
    };
    words.filter(|words| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_command_keeps_its_backslashes() {
        let words = split(r#""C:\Program Files\go.exe" run '풀이 1.go' .\it's """#, true).unwrap();
        assert_eq!(words, [r"C:\Program Files\go.exe", "run", "풀이 1.go", r".\it's", ""]);
        for windows in [false, true] {
            assert_eq!((split("ruby \"a", windows), split("  ", windows)), (None, None));
        }
    }

    #[test]
    fn the_files_that_a_command_names_are_found() {
        for (command, file) in [
            ("absent Cargo.toml absent.txt src", None),
            ("absent --with=Cargo.toml", None),
            ("absent -c 'absent <Cargo.toml|absent'", None),
            ("absent {}.toml", Some(Path::new("Cargo"))),
        ] {
            let mut named = files_named(command, file);
            named.dedup();
            assert_eq!(named, [Path::new("Cargo.toml")], "{command}");
        }
    }

    #[test]
    fn the_file_is_given_exactly_once() {
        for (command, expected) in [
            ("ruby", "ruby Cargo.toml"),
            ("ruby --file={} -q", "ruby --file=Cargo.toml -q"),
            ("ruby ./Cargo.toml", "ruby ./Cargo.toml"),
        ] {
            let words = with_file(split(command, false).unwrap(), Some(Path::new("Cargo.toml")));
            assert_eq!(words.join(" ".as_ref()), expected);
        }
    }
}
