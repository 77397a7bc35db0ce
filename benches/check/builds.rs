//! `check` in this build and in a baseline, each with a cache of its own.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use crate::baseline::Comparison;
use crate::bench::{Bench, seconds};
use crate::programs::{LANGUAGES, sample};

const WRONG: [(&str, &str); 4] = [
    ("snake", "named/start_cell_not_body.py"),
    ("snake", "unnamed/one_digit_time.py"),
    ("crane", "named/empty_pick_goes_in.py"),
    ("crane", "unnamed/crash_on_empty_column.py"),
];

pub fn compare(bench: &Bench, mut comparison: Comparison) -> ExitCode {
    let mut caches = HashMap::<PathBuf, PathBuf>::new();
    let mut check = |binary: &Path, problem: &str, file: &Path, code: i32| {
        let unused = bench.path(&format!("cache-{}", caches.len()));
        let cache = caches.entry(binary.into()).or_insert(unused);
        let mut command = Command::new(binary);
        seconds(command.args(["check", problem]).arg(file).env("BANRYE_CACHE", cache), code);
    };
    for language in LANGUAGES {
        for (problem, file) in [("snake", language.snake), ("crane", language.crane)] {
            let (name, file) = (language.name, sample(problem, file));
            comparison.row(&format!("{problem}, right, {name}"), |it| check(it, problem, &file, 0));
        }
    }
    for (problem, name) in WRONG {
        let file = sample(problem, name);
        comparison.row(&format!("{problem}, {name}"), |it| check(it, problem, &file, 1));
    }
    for language in LANGUAGES.iter().filter(|it| ["C++", "Java"].contains(&it.name)) {
        let file = bench.path(language.crane.trim_start_matches("right/"));
        let mut text = fs::read_to_string(sample("crane", language.crane)).unwrap();
        comparison.row(&format!("crane, after an edit, {}", language.name), |binary| {
            text.push('\n');
            fs::write(&file, &text).unwrap();
            check(binary, "crane", &file, 0);
        });
    }
    comparison.finish()
}
