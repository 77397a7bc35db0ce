//! What version 0.1.0 promised: JSON fields, exit codes and stored files.
//!
//! The snapshots and `stored/` are that release's own output, so a difference is a broken promise
//! and no reason to record them again. Fields may be added and sentences reworded: only released
//! fields are kept, and of a sentence or a count of cases only its type.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use insta::assert_snapshot;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Outcome, Run, banrye, has_toolchain, project};

const PROBLEMS: [&str; 2] = ["snake", "crane"];
const KEPT: &str = "game file language verdict seed counterexample input expected actual line \
    diagnosis id answer end picked basket format version start bounds apples body board moves \
    events event step head freed cell stays side heading doll column kept added vanished misread \
    mistakes parts_at";
const TYPE_ONLY: &str = "cases games stdout stderr message trigger warnings";

fn released(value: &Value) -> Value {
    let is_in = |names: &str, key: &str| names.split(' ').any(|name| name == key);
    let field = |(key, value): (&String, &Value)| match key {
        _ if is_in(KEPT, key) => Some((key.clone(), released(value))),
        _ if is_in(TYPE_ONLY, key) => Some((key.clone(), type_of(value))),
        _ => None,
    };
    match value {
        Value::Object(fields) => Value::Object(fields.iter().filter_map(field).collect()),
        Value::Array(items) => items.iter().map(released).collect(),
        _ => value.clone(),
    }
}

fn type_of(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().take(1).map(type_of).collect(),
        Value::String(_) => json!("<text>"),
        _ if value.is_u64() => json!("<count>"),
        _ => value.clone(),
    }
}

/// A folder with the examples, the stored files and a program for each other verdict.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let examples = "snake.txt crane.txt snake_right.py snake_wrong.py crane_wrong.py";
        let examples = examples.split(' ').map(|name| project("examples").join(name));
        for file in examples.chain(fs::read_dir(stored("")).unwrap().map(|it| it.unwrap().path())) {
            fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
        }
        for (name, text) in [
            ("syntax.py", "def ("),
            ("module.py", "import no_such_module_here"),
            ("silent.py", "input()"),
            ("zero.py", "def solution(board, moves):\n    return 0"),
            ("slow.py", "import time\nwhile time.process_time() < 30: pass"),
            ("hog.py", "kept = [b'x' * 2**23 for _ in range(64)]\nprint(0)"),
            ("flood.py", "for _ in range(2**14): print('x' * 2**16)"),
            ("beyond.txt", "101\n0\n1\n1 D\n"),
            ("cut.txt", "6\n3\n3 4\n"),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, words: &str) -> Outcome {
        banrye(words.split_whitespace()).current_dir(&self.0).run()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Each command with its exit code and, if it has `--json`, the released part of its output.
    fn transcript(&self, commands: &[&str]) -> String {
        let mut text = String::new();
        for words in commands {
            let outcome = self.run(words);
            writeln!(text, "$ banrye {words}\nexit {}", outcome.code).unwrap();
            if words.contains("--json") {
                text.extend(outcome.json_lines().iter().map(|it| format!("{}\n", released(it))));
            }
        }
        text
    }
}

fn stored(name: &str) -> PathBuf {
    project("tests/cli/released/stored").join(name)
}

fn read_stored(name: &str) -> String {
    fs::read_to_string(stored(name)).unwrap()
}

#[test]
fn check_json() {
    if has_toolchain("python") {
        let text = Folder::new().transcript(&[
            "check snake snake_right.py --json --cases 80 --seed 5",
            "check snake snake_wrong.py --json",
            "check 64061 crane_wrong.py --json --lang ko",
            "check crane zero.py --json --input crane.txt --only",
            "check snake silent.py --json --cases 80",
            "check snake syntax.py module.py missing.py --json",
            "check snake module.py --json",
            "check snake slow.py --json --input snake.txt --only --time-limit 0.2",
            "check snake hog.py --json --input snake.txt --only --memory-limit 64",
            "check snake flood.py --json --input snake.txt --only",
        ]);
        assert_snapshot!("check_json", text);
    }
}

#[test]
fn solve_json() {
    let text = Folder::new().transcript(&[
        "solve snake snake.txt --json",
        "solve 뱀 snake-saved.txt --json --lang ko",
        "solve 3190 beyond.txt --json",
        "solve crane crane.txt --json",
        "solve snake snake-generated.txt --json --strict",
        "solve crane crane-generated.txt --json --strict",
    ]);
    assert_snapshot!("solve_json", text);
}

#[test]
fn replay_json() {
    let text = Folder::new().transcript(&[
        "replay snake snake.txt --json",
        "replay snake snake-saved.txt --json --mistake tail-moves-first,apple-stays",
        "replay snake snake-saved.txt --json --mistake wall-too-far",
        "replay crane crane.txt --json",
        "replay crane crane.txt --json --mistake empty-pick-goes-in,matches-anywhere",
    ]);
    assert_snapshot!("replay_json", text);
}

#[test]
fn exit_codes() {
    let text = Folder::new().transcript(&[
        "",
        "--help",
        "--version",
        "frobnicate",
        "completions bash",
        "rules snake",
        "rules crane no-chain",
        "rules crane no-such-mistake",
        "solve",
        "solve snail snake.txt",
        "solve snake missing.txt",
        "solve snake cut.txt",
        "solve snake crane.txt",
        "solve snake beyond.txt",
        "solve snake beyond.txt --strict",
        "replay snake snake.txt",
        "replay snake snake-generated.txt --nth 2 --output a.html",
        "replay crane crane.txt -o a.gif",
        "replay snake snake.txt -o a.png",
        "gen crane --seed 3 --count 2",
        "gen snake --out snake.txt",
        "check snake missing.py",
        "check snake snake_right.py --cases 0",
        "check snake snake_right.py --input beyond.txt",
        "check snake snake_wrong.py --save snake_wrong.py",
    ]);
    assert_snapshot!("exit_codes", text);
}

#[test]
fn a_counterexample_is_saved_as_it_was_and_a_saved_one_still_opens() {
    if !has_toolchain("python") {
        return;
    }
    let folder = Folder::new();
    for problem in PROBLEMS {
        let check = format!("check {problem} {problem}_wrong.py");
        let saved = read_stored(&format!("{problem}-saved.txt"));
        folder.run(&format!("{check} --jobs 1 --save {problem}.in")).exits(1);
        assert_eq!(folder.read(&format!("{problem}.in")), saved);
        let again = format!("{check} --input {problem}-saved.txt --only --fresh --json");
        assert_eq!(folder.run(&again).exits(1).json()["counterexample"]["input"], saved);
    }
}

#[test]
fn a_seed_prints_what_it_did() {
    for problem in PROBLEMS {
        let printed = banrye(["gen", problem, "--seed", "7", "--count", "5"]).run().exits(0).stdout;
        assert_eq!(printed, read_stored(&format!("{problem}-generated.txt")));
    }
}

/// A row of `PROBLEM-tests.tsv` has a test's name without its number, its input's checksum and its
/// answer. The suite may grow.
#[test]
fn a_folder_of_tests_still_has_every_test() {
    for problem in PROBLEMS {
        let folder = tempfile::tempdir().unwrap();
        banrye(["gen", problem, "--count", "150", "--out"]).arg(folder.path()).run().exits(0);
        let mut rows = Vec::new();
        for file in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = file.file_name().unwrap().to_str().unwrap();
            let Some(name) = name.strip_suffix(".in") else { continue };
            let (number, name) = name.split_once('-').unwrap();
            assert!(number.len() == 3 && number.parse::<u8>().is_ok(), "{file:?}");
            let checksum = checksum(&fs::read_to_string(&file).unwrap());
            let answer = fs::read_to_string(file.with_extension("out")).unwrap();
            rows.push(format!("{name}\t{checksum}\t{answer}"));
        }
        assert_eq!(rows.len(), 150);
        for row in read_stored(&format!("{problem}-tests.tsv")).split_inclusive('\n') {
            assert!(rows.iter().any(|written| written == row), "{problem} lost {row}");
        }
    }
}

pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
