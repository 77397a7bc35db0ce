//! What a problem's folder holds, told by its files' names.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::language::Language;

/// The file that describes a problem.
pub const PROBLEM_FILE: &str = "problem.toml";
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];

/// Each list is in the order of its names.
#[derive(Default)]
pub struct Contents {
    pub has_problem_file: bool,
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub singles: Vec<TestFile>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub tests: Vec<TestFile>,
}

/// An input, or the program that prints it.
pub struct TestFile {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Contents {
    pub fn of(folder: &Path) -> Self {
        let mut contents = Self::default();
        for path in files_in(folder) {
            let name = name_of(&path);
            if Language::of_path(&path).is_none() {
                contents.has_problem_file |= name == PROBLEM_FILE;
                contents.tests.extend(test_file(path));
                continue;
            }
            match name.rsplit_once('.').map_or("", |(stem, _)| stem) {
                "validator" => _ = contents.validator.get_or_insert(path),
                "checker" => _ = contents.checker.get_or_insert(path),
                stem if stem.starts_with("correct") => contents.references.push(path),
                stem if stem.starts_with("generator") => contents.generators.push(path),
                stem if stem.starts_with("singlegen") => {
                    let answer = Some(path.with_added_extension("out")).filter(|it| it.is_file());
                    contents.singles.push(TestFile { input: path, answer });
                }
                _ => {}
            }
        }
        let below = TEST_FOLDERS.iter().flat_map(|name| files_in(&folder.join(name)));
        contents.tests.extend(below.filter_map(test_file));
        contents
    }

    /// Whether it says what is right for some input.
    pub fn has_answers(&self) -> bool {
        let mut tests = self.tests.iter().chain(&self.singles);
        self.has_problem_file || !self.references.is_empty() || tests.any(|it| it.answer.is_some())
    }

    pub fn has_programs(&self) -> bool {
        let helpers = [&self.validator, &self.checker].into_iter().flatten().count();
        helpers + self.references.len() + self.generators.len() + self.singles.len() > 0
    }

    /// Whether it is meant as a problem, complete or not.
    pub fn is_problem(&self) -> bool {
        self.has_answers() || !self.generators.is_empty() || self.validator.is_some()
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let files =
        entries.filter(|it| it.file_type().is_ok_and(|it| it.is_file()) || it.path().is_file());
    let mut paths = files.map(|entry| folder.join(entry.file_name())).collect_vec();
    // macOS leaves `._NAME` files in archives.
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    paths
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `NAME.in`, `NAME.in.txt` and `testcase*`, with `.out` or `.ans` in place of `.in`.
fn test_file(input: PathBuf) -> Option<TestFile> {
    let name = input.file_name()?.to_string_lossy().into_owned();
    let mut parts = name.split('.').collect_vec();
    let is_one_of = |part: &str, all: &[&str]| all.iter().any(|it| it.eq_ignore_ascii_case(part));
    let place = (1..parts.len()).find(|&at| is_one_of(parts[at], &["in"]));
    let is_text = |part: &&str| is_one_of(part, &["txt", "dat"]) || part.parse::<u32>().is_ok();
    let is_input = place.is_some() || name_of(&input).starts_with("testcase");
    (is_input && parts[place.unwrap_or(0) + 1..].iter().all(is_text)).then_some(())?;
    let mut answers = ["out", "ans", "OUT"].into_iter().map(|ending| match place {
        Some(at) => {
            parts[at] = ending;
            input.with_file_name(parts.join("."))
        }
        None => input.with_extension(ending),
    });
    Some(TestFile { answer: answers.find(|it| it.is_file()), input })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_has_its_role() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("test")).unwrap();
        let names = "correct_b.py correct.cpp correct correct.class generator_1.cs generator.h \
            rejected_a.cpp singlegen_1.py singlegen_1.py.out validator.cpp validator_old.cpp \
            a.in a.out ._a.in a.in.swp main.info testcase_1.txt testcase_2.in.txt \
            testcase_2.out.txt testcases.zip test/b.in test/b.ans";
        names.split_whitespace().for_each(|it| fs::write(folder.path().join(it), "").unwrap());
        let found = Contents::of(folder.path());
        let shown = |paths: Vec<&PathBuf>| Vec::from_iter(paths.into_iter().map(|it| name_of(it)));
        let programs = found.references.iter().chain(&found.generators).chain(&found.validator);
        assert_eq!(
            shown(programs.collect()).join(" "),
            "correct.cpp correct_b.py generator_1.cs validator.cpp"
        );
        let tests = found.singles.iter().chain(&found.tests);
        assert_eq!(
            shown(tests.flat_map(|it| [&it.input].into_iter().chain(&it.answer)).collect())
                .join(" "),
            "singlegen_1.py singlegen_1.py.out a.in a.out testcase_1.txt testcase_2.in.txt \
             testcase_2.out.txt b.in b.ans"
        );
    }
}
