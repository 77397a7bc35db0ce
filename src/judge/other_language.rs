//! Tells a program from its file's name, also in the languages that only `--cmd` runs.

use std::path::Path;

use crate::command_line::{command, guarded};
use crate::file_name::has_extension;
use crate::language::Language;
use crate::message::{Message, msg};
use crate::problem::Problem;

/// A language that banrye does not build, and the usual commands for it.
struct OtherLanguage {
    extension: &'static str,
    name: &'static str,
    build: Option<&'static str>,
    cmd: &'static str,
}

/// What is built gets a name that is unlikely to be one of the user's.
#[rustfmt::skip]
const OTHER_LANGUAGES: [OtherLanguage; 3] = [
    OtherLanguage { extension: "swift", name: "Swift", build: Some("swiftc -O {} -o banrye-built.exe"), cmd: "./banrye-built.exe" },
    OtherLanguage { extension: "rb", name: "Ruby", build: None, cmd: "ruby {}" },
    OtherLanguage { extension: "php", name: "PHP", build: None, cmd: "php {}" },
];
const OTHER_SOURCES: [&str; 18] = [
    "h", "hh", "hpp", "hxx", "inc", "ipynb", "ts", "scala", "lua", "sh", "kts", "dart", "r", "sql",
    "hs", "pl", "pas", "vb",
];

impl OtherLanguage {
    fn of_path(path: &Path) -> Option<&'static Self> {
        OTHER_LANGUAGES.iter().find(|language| has_extension(path, &[language.extension]))
    }
}

/// Whether the name is that of a solution, in any known language.
pub fn is_program(path: &Path) -> bool {
    Language::of_path(path).is_some() || OtherLanguage::of_path(path).is_some()
}

/// Whether the name is that of any source code.
pub fn is_source(path: &Path) -> bool {
    is_program(path) || has_extension(path, &OTHER_SOURCES)
}

/// The words after `banrye` that check the file.
pub fn check_words(problem: &str, file: &Path) -> Vec<String> {
    let mut words = vec!["check".to_owned(), guarded(problem), guarded(&file.to_string_lossy())];
    if let Some(language) = OtherLanguage::of_path(file) {
        let build = language.build.into_iter().flat_map(|build| ["--build", build]);
        words.extend(build.chain(["--cmd", language.cmd]).map(str::to_owned));
    }
    words
}

/// How to check a file that only `--cmd` can run, if its language is known.
pub fn needs_command(problem: &Problem, file: &Path) -> Option<Message> {
    let advice = match problem.about.function.as_ref() {
        Some(_) => msg!("other-language-stdin", problem = problem.about.address.as_str()),
        None => msg!("other-language"),
    };
    let advice = advice.with("language", OtherLanguage::of_path(file)?.name);
    Some(advice.with("command", command(&check_words(problem.about.address.as_str(), file))))
}
