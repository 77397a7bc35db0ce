//! Which other files' code a program may use.

use std::path::{Path, PathBuf};

use regex::regex;

use super::reads::is_source;
use super::source::data_files;
use crate::language::names_in;

#[derive(Clone, Debug)]
pub enum Reach {
    Anything,
    /// For a problem's program that is confined.
    AnySource,
    /// For a confined solution: nothing from outside the folder that is judged, and nothing that
    /// may be a classmate's solution.
    OwnModules {
        folder: PathBuf,
        /// The name of the problem's function.
        function: Option<String>,
    },
}

impl Reach {
    pub(super) fn allows(&self, path: &Path, text: &str) -> bool {
        match self {
            Self::Anything => true,
            Self::AnySource => is_source(path),
            Self::OwnModules { folder, function } => {
                let both = path.canonicalize().ok().zip(folder.canonicalize().ok());
                let is_within = both.is_some_and(|(path, folder)| path.starts_with(folder));
                is_within && is_source(path) && !is_solution(text, function.as_deref())
            }
        }
    }
}

/// Whether it could answer by itself. A module that only defines ways to read and print cannot.
fn is_solution(text: &str, function: Option<&str>) -> bool {
    let definition = regex!(r"\b(\w+)\s*[(=]");
    let top_level_work =
        regex!(r"(?m)^(?:(?:if|for|while|with|try)\b|[\w.]*\(|[^\s#/].*[=;].*\b(?:print|log)\()");
    let is_entry = |name: &str| name == "main" || name == "solution" || Some(name) == function;
    if definition.captures_iter(text).any(|found| is_entry(&found[1])) {
        return true;
    }
    let has = |words: &[&str]| names_in(text).any(|word| words.contains(&word));
    let is_setting = |start: &str| start == "sys.setrecursionlimit(";
    has(&[data_files::INPUT_WORDS, data_files::READERS].concat())
        && has(&["print", "log", "write"])
        && top_level_work.find_iter(text).any(|found| !is_setting(found.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_is_told_from_a_module() {
        for (text, expected) in [
            ("n = int(input())\nprint(n)", true),
            ("n = int(input()); print(n)", true),
            ("def go():\n    print(input())\ngo()", true),
            ("def twoSum(a, k):\n    return 0", true),
            ("int main() {}", true),
            ("import sys\nsys.setrecursionlimit(9999)\ndef echo():\n    print(input())", false),
            ("def read():\n    return int(input())", false),
            ("#define THREE 3", false),
        ] {
            assert_eq!(is_solution(text, Some("twoSum")), expected, "{text}");
        }
    }
}
