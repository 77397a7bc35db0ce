//! The directions of dependence that docs/architecture.md lays down.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// The files under a folder, without those that hold only tests.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().unwrap() != "tests");
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[track_caller]
fn assert_never_mentions(folder: &str, pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    assert!(!files.is_empty(), "{folder}");
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert_eq!(pattern.find(code).map(|found| found.as_str()), None, "{}", file.display());
    }
}

#[test]
fn the_judge_the_replay_and_the_text_layer_name_no_game() {
    for folder in ["src/judge", "src/replay", "templates"] {
        assert_never_mentions(folder, "(?i)snake|crane|뱀|크레인|doll|basket|games::");
    }
    assert_never_mentions("src/text", "games::|snake::|crane::");
}

#[test]
fn a_game_knows_no_process_terminal_or_file() {
    assert_never_mentions("src/games", r"\b(process|fs|io|env|crossterm|judge|replay|cli)::");
}
