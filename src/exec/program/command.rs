//! `--cmd`: the user's own command, split as a shell would split it and run with no shell.
//!
//! It runs in the user's folder, since its paths are theirs, and reads canonical text on stdin.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::encoding::file_text;
use crate::engine::execution::{PrepareError, Source};
use crate::exec::languages::{DataFiles, Language, LaunchPlan, Original, Prepared};
use crate::exec::process::{Inherits, Launch};
use crate::message::msg;

/// Stands for the file.
const PLACEHOLDER: &str = "{}";

pub fn prepare(
    command: &str,
    source: Option<&Source>,
    language: Option<Language>,
    scratch: &Path,
) -> Result<Prepared, PrepareError> {
    let words =
        split(command, cfg!(windows)).ok_or_else(|| msg!("run-bad-command", command = command))?;
    let file = source.map(|source| saved(source, language, scratch)).transpose()?;
    if file.is_none() && words.iter().any(|word| word == PLACEHOLDER) {
        return Err(msg!("run-command-needs-file").into());
    }
    let words = with_file(words, file.as_deref());
    // Only a path says where a program is. A bare name is looked for on the path.
    let program = which::which(&words[0]).map_err(|_| {
        let key = if Path::new(&words[0]).is_file() {
            "run-command-not-runnable"
        } else {
            "run-no-command"
        };
        msg!(key, program = words[0].display().to_string())
    })?;
    let plain = Launch {
        large_files: true,
        inherits: Inherits::Libraries,
        ..Launch::new(program).args(&words[1..])
    };
    let text = source.and_then(|source| file_text(&source.bytes)).unwrap_or_default();
    let mut original = Original::new(source.map_or(command, |source| &source.name), &text);
    if let Some(file) = file.and_then(|file| std::path::absolute(file).ok()) {
        original.note_copy(&file.to_string_lossy(), &text);
    }
    Ok(Prepared {
        plan: LaunchPlan { plain, ..LaunchPlan::default() },
        original,
        files: DataFiles::default(),
        warnings: Vec::new(),
        reads_input: true,
    })
}

/// The user's file, or a paste written out.
fn saved(source: &Source, language: Option<Language>, scratch: &Path) -> std::io::Result<PathBuf> {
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
    let is_ambiguous = file.to_string_lossy().starts_with('-') || words[0] == PLACEHOLDER;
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
