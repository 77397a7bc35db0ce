//! The files beside a program that it names as its own modules and headers.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::Language;
use super::source::{data_files, original};

const ENDINGS: [&str; 6] = ["", ".py", "/__init__.py", ".js", ".cjs", "/index.js"];
const INCLUDED: [&str; 6] = ["h", "hh", "hpp", "hxx", "inc", "json"];
const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 1 << 20;

/// Each with its text. It errs towards more: any word of an import may be a file's name.
pub fn named_by(text: &str, home: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    add_named(text, home, home, &mut found);
    found
}

fn add_named(text: &str, folder: &Path, home: &Path, found: &mut Vec<(PathBuf, String)>) {
    let names_files =
        |line: &&str| ["import", "require", "include", "from"].iter().any(|it| line.contains(it));
    for line in text.lines().filter(names_files) {
        let words = line.split(|c: char| !c.is_alphanumeric() && !"_./-".contains(c));
        let words: Vec<_> = words.filter(|it| !it.is_empty()).take(20).collect();
        // `import a.b` needs `a` too, and `from a import b` may mean `a/b.py`.
        let modules = words.iter().map(|word| PathBuf::from_iter(word.split('.')));
        let modules = modules.flat_map(|it| Vec::from_iter(it.ancestors().map(Path::to_owned)));
        let names = words.iter().map(PathBuf::from).chain(modules);
        let mut places: Vec<_> = names.flat_map(|it| [folder.join(&it), home.join(&it)]).collect();
        let packages = places.iter().filter(|it| it.is_dir() && *it != folder && *it != home);
        places
            .extend(Vec::from_iter(packages.flat_map(|it| words.iter().map(|word| it.join(word)))));
        for path in places
            .iter()
            .flat_map(|it| ENDINGS.map(|end| PathBuf::from(format!("{}{end}", it.display()))))
        {
            let Some(path) = path.canonicalize().ok().filter(|it| is_source(it)) else { continue };
            if found.len() < MOST_FILES
                && found.iter().all(|(known, _)| *known != path)
                && let Some(text) = fs::read(&path).ok().and_then(|bytes| original::decode(&bytes))
            {
                found.push((path.clone(), text.clone()));
                add_named(&text, path.parent().unwrap_or(home), home, found);
            }
        }
    }
}

fn is_source(path: &Path) -> bool {
    let is_included = path.extension().is_some_and(|it| INCLUDED.iter().any(|own| it == *own));
    (is_included || Language::of_path(path).is_some())
        && path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MOST_BYTES)
}

/// Which other files' code a program may use.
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
    static DEFINITION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b(\w+)\s*[(=]").expect("the pattern is fixed"));
    static TOP_LEVEL_WORK: LazyLock<Regex> = LazyLock::new(|| {
        let work =
            r"(?m)^(?:(?:if|for|while|with|try)\b|[\w.]*\(|[^\s#/].*[=;].*\b(?:print|log)\()";
        Regex::new(work).expect("the pattern is fixed")
    });
    let is_entry = |name: &str| name == "main" || name == "solution" || Some(name) == function;
    if DEFINITION.captures_iter(text).any(|found| is_entry(&found[1])) {
        return true;
    }
    let has = |words: &[&str]| {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word))
    };
    let is_setting = |start: &str| start == "sys.setrecursionlimit(";
    has(&[data_files::INPUT_WORDS, data_files::READERS].concat())
        && has(&["print", "log", "write"])
        && TOP_LEVEL_WORK.find_iter(text).any(|found| !is_setting(found.as_str()))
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
