//! Which files a program may read. The caches, the sandbox and the guard of outputs all ask here.
//!
//! It errs towards more. A file counts if the program spells its name and those of the folders
//! that lead to it, in one string or in several.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use itertools::Itertools;
use regex::regex;

use super::Language;
use super::cache::identity;
use super::source::original;
use crate::file_name::has_extension;

/// A line with one of these names code.
const IMPORTS: [&str; 5] = ["import", "require", "include", "embed", "from"];
/// What is loaded where only its folder is named.
const PACKAGE_FILES: [&str; 2] = ["__init__.py", "index.js"];
const INCLUDED: [&str; 6] = ["h", "hh", "hpp", "hxx", "inc", "json"];
const HEADER_PATHS: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];
const MOST_FILES: usize = 2000;
const MOST_FOLDERS: usize = 200;
/// A longer file is no source code.
const MOST_BYTES: u64 = 1 << 20;

/// Every path in it is canonical.
#[derive(Default)]
pub struct Reads {
    /// Modules and headers, direct or not, with their text.
    pub code: BTreeMap<PathBuf, String>,
    /// What any other string names.
    pub data: BTreeSet<PathBuf>,
    listings: HashMap<PathBuf, Rc<[PathBuf]>>,
}

impl Reads {
    /// `home` is the folder of the program's file.
    pub fn of(text: &str, home: &Path) -> Self {
        let mut reads = Self::default();
        reads.scan(text, &[home], home);
        reads
    }

    /// Adds what the file names, if it is short enough to be a program.
    pub fn add_file(&mut self, path: &Path) {
        if let Some(text) = text_of(path) {
            let home = Path::new(".").join(path.parent().unwrap_or(path));
            self.scan_file(&text, path, &home);
        }
    }

    /// Changes when any of the files does.
    pub fn fingerprint(&self) -> impl Iterator<Item = String> {
        self.code.values().cloned().chain(self.data.iter().map(|path| identity(path)))
    }

    /// What a link names may lie beside it, or beside the file that it leads to.
    fn scan_file(&mut self, text: &str, path: &Path, home: &Path) {
        let real = path.canonicalize().unwrap_or_default();
        let folders = [path.parent(), real.parent(), Some(home)];
        self.scan(text, &folders.into_iter().flatten().collect_vec(), home);
    }

    fn scan(&mut self, text: &str, starts: &[&Path], home: &Path) {
        let names = Names::in_text(text);
        let mut waiting = names.folders_to_search(starts);
        let mut searched = BTreeSet::new();
        while let Some(folder) = waiting.pop() {
            let Ok(folder) = folder.canonicalize() else { continue };
            if searched.len() == MOST_FOLDERS || !searched.insert(folder.clone()) {
                continue;
            }
            for path in self.listing(folder).iter() {
                let is_code = names.may_import(path);
                if !is_code && !names.spells(path) {
                    continue;
                }
                if path.is_dir() {
                    waiting.push(path.clone());
                    for file in PACKAGE_FILES {
                        self.add_code(&path.join(file), home);
                    }
                } else if is_code {
                    self.add_code(path, home);
                } else if path.is_file() {
                    self.data.extend(path.canonicalize());
                }
            }
        }
        for header in &names.headers {
            let mut places = starts.iter().flat_map(|folder| places_above(folder, header));
            if let Some(path) = places.find(|path| path.is_file()) {
                self.add_code(&path, home);
            }
        }
    }

    fn add_code(&mut self, path: &Path, home: &Path) {
        let Ok(real) = path.canonicalize() else { return };
        if self.code.len() == MOST_FILES || self.code.contains_key(&real) {
            return;
        }
        match text_of(path) {
            Some(text) => {
                self.code.insert(real, text.clone());
                self.scan_file(&text, path, home);
            }
            None => self.data.extend(real.is_file().then_some(real)),
        }
    }

    fn listing(&mut self, folder: PathBuf) -> Rc<[PathBuf]> {
        let listing = self.listings.entry(folder).or_insert_with_key(|folder| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.map(|entry| entry.path()).collect()
        });
        Rc::clone(listing)
    }
}

/// What one text spells. Single names are in lower case, as case does not count on every system.
#[derive(Default)]
struct Names {
    /// The words of its imports: `a`, `b` and `a.b` for `import a.b`.
    imported: BTreeSet<String>,
    /// The parts of its strings, between slashes.
    quoted: BTreeSet<String>,
    /// Its strings that lead to another folder.
    paths: BTreeSet<PathBuf>,
    headers: BTreeSet<String>,
    /// Java finds a class beside the program with no import.
    capitalised: BTreeSet<String>,
}

impl Names {
    fn in_text(text: &str) -> Self {
        let string =
            regex!(r#""([^"]{1,255})"|'([^']{1,255})'|`([^`]{1,255})`|include *<([^>]{1,255})>"#);
        let class = regex!(r"(?-u:\b[A-Z]\w*)");
        let word = regex!(r"[^ \t,;(){}<>=*'\x22`/\\]+");

        let mut names = Self::default();
        for line in text.lines() {
            let is_import = IMPORTS.iter().any(|it| line.contains(it));
            for (_, [name]) in string.captures_iter(line).map(|found| found.extract()) {
                let parts = name.split(['/', '\\']).map(str::to_lowercase);
                if is_import {
                    names.imported.extend(parts)
                } else {
                    names.quoted.extend(parts)
                }
                if name == ".." || name.len() > 1 && name.contains(['/', '\\']) {
                    names.paths.insert(name.replace(r"\\", "/").into());
                }
                if line.contains("include") {
                    names.headers.insert(name.to_owned());
                }
            }
            if is_import {
                for found in word.find_iter(&line.to_lowercase()) {
                    names.imported.extend(found.as_str().split('.').map(str::to_owned));
                }
            }
        }
        names.capitalised.extend(class.find_iter(text).map(|found| found.as_str().to_lowercase()));
        names
    }

    fn folders_to_search(&self, starts: &[&Path]) -> Vec<PathBuf> {
        let mut folders = starts.iter().map(|start| Path::new(".").join(start)).collect_vec();
        if !self.headers.is_empty() {
            folders.extend(
                HEADER_PATHS
                    .iter()
                    .filter_map(env::var_os)
                    .flat_map(|list| Vec::from_iter(env::split_paths(&list))),
            );
        }
        for start in folders.clone() {
            for path in self.paths.iter().filter(|path| !is_off_disk(path)) {
                let whole = start.join(path);
                folders.extend(whole.parent().map(Path::to_owned));
                folders.push(whole);
            }
        }
        folders
    }

    fn may_import(&self, path: &Path) -> bool {
        let stem = lower_case(path.file_stem());
        if self.imported.contains(&stem) && is_source(path) {
            return true;
        }
        self.imported.contains(&lower_case(path.file_name()))
            && (path.extension().is_some() || path.is_dir())
            || has_extension(path, &["java"]) && self.capitalised.contains(&stem)
    }

    fn spells(&self, path: &Path) -> bool {
        self.quoted.contains(&lower_case(path.file_name()))
    }
}

fn lower_case(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A device such as `/dev/stdin`, or another machine, which a string must not make banrye call.
fn is_off_disk(path: &Path) -> bool {
    let start = path.to_string_lossy().replace('\\', "/");
    start.starts_with("//") || path.starts_with("/dev") || path.starts_with("/proc")
}

fn is_short_file(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES)
}

fn text_of(path: &Path) -> Option<String> {
    if !is_short_file(path) {
        return None;
    }
    original::decode(&fs::read(path).ok()?)
}

pub(super) fn is_source(path: &Path) -> bool {
    (has_extension(path, &INCLUDED) || Language::of_path(path).is_some()) && is_short_file(path)
}

/// A collection keeps `testlib.h` in a folder above its problems, or there in `third_party/testlib`.
pub(super) fn places_above(folder: &Path, name: &str) -> Vec<PathBuf> {
    // A file named `queue` is more likely someone's program than the standard header.
    let Some((library, _)) = name.rsplit_once('.') else { return Vec::new() };
    let real = folder.canonicalize().unwrap_or_default();
    let folders = folder.ancestors().chain(real.ancestors());
    folders
        .flat_map(|it| [it.join(name), it.join("third_party").join(library).join(name)])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the code and of the data that the first file reads.
    fn reads(files: &[(&str, &str)]) -> [String; 2] {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let mut reads = Reads::default();
        reads.add_file(&folder.path().join(files[0].0));
        let name = |path: &PathBuf| lower_case(path.file_name());
        [Vec::from_iter(reads.code.keys().map(name)), Vec::from_iter(reads.data.iter().map(name))]
            .map(|names| names.join(" "))
    }

    #[test]
    fn modules_are_followed_to_their_data() {
        let found = reads(&[
            ("main.py", "from lib.maths import f"),
            ("lib/__init__.py", ""),
            ("lib/maths.py", "import deeper"),
            ("lib/unused.py", ""),
            ("deeper.py", "open(os.path.join(HERE, 'tables', 'mod.txt'))"),
            ("tables/mod.txt", "7"),
            ("tables/other.txt", "8"),
            ("maths.txt", ""),
        ]);
        assert_eq!(found, ["deeper.py __init__.py maths.py", "mod.txt"]);
    }

    #[test]
    fn each_language_names_its_files_in_its_own_way() {
        for (main, other, text) in [
            ("a/main.cpp", "shared/util.h", "#include \"../shared/util.h\""),
            ("a/b/main.cpp", "third_party/testlib/testlib.h", "#include <testlib.h>"),
            ("main.js", "lib/index.js", "const lib = require('./lib');"),
            ("main.js", "my-lib.js", "import { f } from './my-lib';"),
            ("main.rs", "table.txt", "const T: &str = include_str!(\"table.txt\");"),
            ("Main.java", "Util.java", "int x = Util.f();"),
            ("a/main.py", "lib/util.py", "sys.path.append('../lib')\nimport util"),
        ] {
            let name = lower_case(Path::new(other).file_name());
            assert_eq!(reads(&[(main, text), (other, "")]), [name, String::new()], "{text}");
        }
    }

    #[test]
    fn files_that_name_each_other_are_read_once() {
        assert_eq!(reads(&[("a.py", "import b"), ("b.py", "import a")])[0], "a.py b.py");
    }
}
