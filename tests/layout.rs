//! The directions of dependence that docs/architecture.md lays down.

#[path = "common/tree.rs"]
mod tree;

use std::fs;
use std::path::PathBuf;

use regex_lite::Regex;

/// The files under a folder, without those that hold only tests.
fn sources(folder: &str) -> Vec<PathBuf> {
    let is_source = |file: &PathBuf| {
        let inside = file.strip_prefix(tree::project(folder)).unwrap().with_extension("");
        inside.iter().all(|name| name != "tests")
    };
    tree::files_under(folder).into_iter().filter(is_source).collect()
}

#[track_caller]
fn assert_never_mentions(folder: &str, pattern: &str) {
    let pattern = Regex::new(pattern).unwrap();
    let files = sources(folder);
    assert!(!files.is_empty(), "{folder}");
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        assert_eq!(pattern.find(code).map(|found| found.as_str()), None, "{}", file.display());
    }
}

#[test]
fn the_judge_the_replay_and_the_text_layer_name_no_game() {
    for folder in ["src/engine", "src/replay", "templates"] {
        assert_never_mentions(folder, "(?i)snake|crane|뱀|크레인|doll|basket|builtin::");
    }
    assert_never_mentions("src/paste", "builtin::|snake::|crane::");
}

#[test]
fn a_game_knows_no_process_terminal_or_file() {
    assert_never_mentions("src/builtin", r"\b(process|fs|io|env|crossterm|judge|replay|cli)::");
}
