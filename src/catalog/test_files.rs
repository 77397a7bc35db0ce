//! The test files beside a problem file: `NAME.in`, perhaps with `NAME.out`, and `testcase*`.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 3] = ["", "test", "tests"];

pub struct TestFile {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// In the order of their names.
pub fn beside(folder: &Path) -> Vec<TestFile> {
    let listing = |name| {
        let entries = fs::read_dir(Path::new(".").join(folder).join(name));
        entries
            .into_iter()
            .flatten()
            .flatten()
            .map(move |it| folder.join(name).join(it.file_name()))
    };
    let mut inputs: Vec<_> =
        FOLDERS.into_iter().flat_map(listing).filter(|it| is_input(it)).collect();
    inputs.sort();
    let test = |input: PathBuf| TestFile {
        answer: ["out", "ans"]
            .map(|it| input.with_extension(it))
            .into_iter()
            .find(|it| it.is_file()),
        input,
    };
    inputs.into_iter().map(test).collect()
}

fn is_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_testcase =
        name.starts_with("testcase") && (name.ends_with(".txt") || !name.contains('.'));
    // macOS leaves `._NAME` files in archives.
    path.is_file() && !name.starts_with('.') && (name.ends_with(".in") || is_testcase)
}
