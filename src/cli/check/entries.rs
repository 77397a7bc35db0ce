//! From the paths on the command line to the files to judge, and the problem of each.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::args::Args;
use crate::catalog::Found;
use crate::catalog::placing::{self, Placement};
use crate::cli::console::{Console, Stop};
use crate::cli::input::keys_to_end_a_paste;
use crate::encoding::file_text;
use crate::file_name::has_extension;
use crate::judge::Submission;
use crate::judge::other_language::{is_program, is_source};
use crate::language::Language;
use crate::message::{Message, msg};
use crate::process::Rights;
use crate::storage::files::folder_of;
use crate::storage::source::{read_file, read_stdin};
use crate::trust::Trust;

const NOT_SEARCHED: [&str; 3] = ["__pycache__", "__MACOSX", "node_modules"];
/// Files that lie beside solutions and are plainly none.
const NOT_PROGRAMS: &str = "in out ans md html css json toml yaml yml xml iml csv png jpg jpeg gif \
    svg pdf class pyc o exe h hh hpp hxx inc";
/// How much of a file's start is looked at for code.
const GLANCE_BYTES: u64 = 64 << 10;

/// A file's text is read only when its turn comes.
pub struct Entry {
    pub name: String,
    /// None for a bare `--cmd`.
    pub path: Option<PathBuf>,
    /// Or else why the file is skipped.
    pub problem: Result<Placement, Message>,
    /// The given folder in which it was found.
    pub found_in: Option<PathBuf>,
}

impl Entry {
    pub fn rights(&self, args: &Args, trust: &Trust) -> Result<Rights, Stop> {
        let rights =
            if args.has_many_files() { trust.of_others(self.folder()) } else { trust.of_own() };
        rights.map_err(Stop::NotJudged)
    }

    pub fn read(&self, args: &Args, rights: Rights, console: Console) -> Submission {
        let source = self.path.as_deref().map(|path| {
            if path == "-" {
                if io::stdin().is_terminal() {
                    console.note(
                        &console.render(&msg!("check-paste-now", keys = keys_to_end_a_paste())),
                    );
                }
                read_stdin()
            } else if rights == Rights::Confined && self.found_in.is_some() && path.is_symlink() {
                Err(msg!("sandbox-link"))
            } else {
                read_file(path)
            }
        });
        Submission {
            name: self.name.clone(),
            source,
            guessed_language: self.guess_language(args),
            last_failure: None,
            rights,
            folder: self.folder().to_owned(),
            is_problem_guessed: self.problem.as_ref().is_ok_and(|placement| placement.is_guess),
        }
    }

    fn folder(&self) -> &Path {
        let own = self.path.as_deref().unwrap_or("".as_ref());
        self.found_in.as_deref().unwrap_or(folder_of(own))
    }

    fn guess_language(&self, args: &Args) -> Option<Language> {
        let path = self.path.as_deref()?;
        let is_told = args.language.is_some() || args.cmd.is_some() || is_source(path);
        if is_told || !args.has_many_files() || has_extension(path, &["md"]) {
            return None;
        }
        language_by_look(path)
    }
}

/// Everything that the call names. With a console, it warns of what may be a solution in an archive.
pub fn gather(
    args: &Args,
    named: Option<&Found>,
    console: Option<Console>,
) -> Result<Vec<Entry>, Message> {
    let entry = |path: &Path, stranger: Option<Message>, found_in: Option<&PathBuf>| Entry {
        name: path.display().to_string(),
        path: Some(path.to_owned()),
        problem: match (stranger, named) {
            (Some(why), _) => Err(why),
            (None, Some(_)) => Ok(Placement { address: args.problem.clone(), is_guess: false }),
            (None, None) => placing::problem_of(path),
        },
        found_in: found_in.cloned(),
    };
    if args.paths.is_empty() {
        let name = args.cmd.clone().unwrap_or_default();
        return Ok(vec![Entry { name, path: None, ..entry("".as_ref(), None, None) }]);
    }
    let mut entries = Vec::new();
    for path in &args.paths {
        if !path.is_dir() {
            entries.push(entry(path, None, None));
            continue;
        }
        let (programs, others) = programs_in(path, args);
        if !others.is_empty()
            && let Some(console) = console
        {
            let names: Vec<_> = others.iter().take(5).map(|it| it.display().to_string()).collect();
            console.warn(&msg!(
                "check-files-passed-over",
                count = others.len(),
                names = names.join(", ")
            ));
        }
        let mut strangers =
            named.map(|it| it.strangers(path, &programs)).unwrap_or_default().into_iter();
        for program in &programs {
            let is_other = |(only, own)| only != own && args.cmd.is_none();
            let is_other = args.language.zip(Language::of_path(program)).is_some_and(is_other);
            let stranger = strangers.next().flatten().or(is_other.then(|| msg!("skip-language")));
            entries.push(entry(program, stranger, Some(path)));
        }
    }
    if entries.is_empty() {
        return Err(msg!("check-no-programs", path = &args.paths[0]));
    }
    Ok(entries)
}

/// The files under a folder that look like programs, and others that are not plainly none.
fn programs_in(folder: &Path, args: &Args) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut files, not_programs) = (Vec::new(), Vec::from_iter(NOT_PROGRAMS.split(' ')));
    walk(folder, &mut files);
    alphanumeric_sort::sort_path_slice(&mut files);
    files.retain(|path| !has_extension(path, &not_programs));
    let is_plain = |path: &PathBuf| has_extension(path, &["txt"]) || path.extension().is_none();
    let (programs, mut others): (_, Vec<_>) = files.into_iter().partition(|path| {
        // A folder that could not be listed stays in, to get a row that says so.
        path.is_dir()
            || is_source(path)
            || args.cmd.is_some() && !has_extension(path, &["txt"])
            || is_program(&path.with_extension(""))
            || language_by_look(path).is_some()
    });
    others.retain(|path| !is_plain(path));
    (programs, others)
}

/// By the name within, as in `a.py.txt`, or else by the code.
fn language_by_look(path: &Path) -> Option<Language> {
    let mut start = Vec::new();
    File::open(path).ok()?.take(GLANCE_BYTES).read_to_end(&mut start).ok()?;
    let text = file_text(&start)?;
    Language::of_path(&path.with_extension("")).or_else(|| Language::of_code(&text))
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) {
    let Ok(listing) = fs::read_dir(folder) else { return files.push(folder.to_owned()) };
    for found in listing.flatten() {
        let name = found.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || NOT_SEARCHED.contains(&name.as_str()) {
            continue;
        }
        // A link to a folder is not followed: it may lead back here.
        if found.file_type().is_ok_and(|kind| kind.is_dir()) {
            walk(&found.path(), files);
        } else if found.path().is_file() {
            files.push(found.path());
        }
    }
}
