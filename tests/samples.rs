//! The real binary on real programs, both ways, against `samples/expected.tsv`.
//!
//! `SAMPLES=text cargo test --test samples` keeps to the files whose path holds `text`.

#![cfg(feature = "cli")]

mod common;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs};

use common::tree::files_under;
use common::{Run, banrye, has_toolchain, project};
use serde_json::Value;

/// A right program's cases under `--fresh`, where each costs a process.
const FRESH_CASES: &str = "60";
/// What may not depend on the way.
const COMPARED: &[&str] = &[
    "/verdict",
    "/cases",
    "/counterexample/input",
    "/counterexample/expected",
    "/counterexample/actual",
    "/counterexample/line",
    "/diagnosis",
    "/trigger",
];

/// A row of the table, in which `-` stands for nothing.
struct Sample {
    file: &'static str,
    verdict: &'static str,
    finding: &'static str,
    size: Option<usize>,
    says: &'static str,
}

impl Sample {
    fn all() -> impl Iterator<Item = Self> {
        let rows = include_str!("samples/expected.tsv").lines().filter(|row| !row.starts_with('#'));
        rows.map(|row| {
            let cells = row.split('\t').map(|cell| if cell == "-" { "" } else { cell });
            let [file, verdict, finding, size, says] = cells.collect::<Vec<_>>()[..] else {
                panic!("not five cells: {row}");
            };
            let size = (!size.is_empty()).then(|| size.parse().unwrap());
            Self { file, verdict, finding, size, says }
        })
    }

    fn game(&self) -> &str {
        self.file.split('/').next().unwrap()
    }

    fn path(&self) -> PathBuf {
        project("tests/samples").join(self.file)
    }

    fn check(&self, flags: &[&str]) -> Value {
        let mut command = banrye(["check", self.game(), "--json"]);
        if self.verdict == "time_limit" {
            command.args(["--time-limit", "0.5"]);
        } else if self.verdict == "memory_limit" {
            command.args(["--memory-limit", "128"]);
        }
        let outcome = command.arg(self.path()).args(flags).run();
        let result = outcome.json();
        outcome.exits(match text(&result["verdict"]) {
            "accepted" => 0,
            "not_judged" => 3,
            _ => 1,
        });
        result
    }

    /// The ways in which `result` is not what the table asks for.
    fn shortfalls(&self, result: &Value) -> Vec<&'static str> {
        let example = &result["counterexample"];
        let ids = result["diagnosis"].as_array().unwrap().iter().map(|it| text(&it["id"]));
        let ids: BTreeSet<_> = ids.collect();
        let (hint, words) = self.finding.split_once(": ").unwrap_or_default();
        let names = if hint.is_empty() { self.finding } else { "" };
        let trigger = result["trigger"].as_str();
        let said = format!("{} {}", result["warnings"], result["message"]);
        let has_example = !["accepted", "compile_error", "not_judged"].contains(&self.verdict);
        let checks = [
            ("verdict", result["verdict"] == self.verdict),
            ("names", ids == names.split_whitespace().collect()),
            (
                "line",
                hint != "line" || self.line(&example["line"]).is_some_and(|it| it.contains(words)),
            ),
            ("trigger", hint != "trigger" || trigger.is_some_and(|it| it.contains(words))),
            ("counterexample", example.is_object() == has_example),
            ("legal input", example.is_null() || self.is_legal_and_solved(example)),
            (
                "size",
                example.is_null() || self.size.is_none_or(|most| self.size_of(example) <= most),
            ),
            ("warnings", self.says.split("; ").all(|words| said.contains(words))),
            ("silence", !self.says.is_empty() || result["warnings"][0].is_null()),
        ];
        checks.into_iter().filter(|(_, holds)| !holds).map(|(what, _)| what).collect()
    }

    fn line(&self, number: &Value) -> Option<String> {
        let source = fs::read_to_string(self.path()).unwrap();
        source.lines().nth(number.as_u64()? as usize - 1).map(str::to_owned)
    }

    fn is_legal_and_solved(&self, example: &Value) -> bool {
        let solved = banrye(["solve", self.game(), "--strict"]).run_with(text(&example["input"]));
        solved.code == 0 && solved.stdout == format!("{}\n", example["expected"])
    }

    fn size_of(&self, example: &Value) -> usize {
        let input = text(&example["input"]);
        match self.game() {
            "snake" => input.lines().count() - ["N", "K", "L"].len(),
            _ => input.split_whitespace().filter(|&word| word != "0").count() - ["N", "M"].len(),
        }
    }

    fn differs_from_the_table(&self) -> Option<String> {
        let before = fs::read(self.path()).unwrap();
        let result = self.check(&[]);
        assert_eq!(fs::read(self.path()).unwrap(), before, "{} was changed", self.file);
        let shortfalls = self.shortfalls(&result);
        (!shortfalls.is_empty()).then(|| format!("{}: {shortfalls:?} in\n{result}", self.file))
    }

    fn differs_when_fresh(&self) -> Option<String> {
        let cases = if self.verdict == "accepted" { &["--cases", FRESH_CASES][..] } else { &[] };
        let (default, fresh) = (self.check(cases), self.check(&[cases, &["--fresh"]].concat()));
        let repeatable = match (self.finding, self.verdict.ends_with("_limit")) {
            ("nondeterministic", _) => &COMPARED[..1],
            // The search for a runaway program's trigger ends by the clock.
            (_, true) => &COMPARED[..4],
            _ => COMPARED,
        };
        let differs = |field: &&&str| default.pointer(field) != fresh.pointer(field);
        let field = repeatable.iter().find(differs)?;
        Some(format!("{}: {field} differs\n{default}\n{fresh}", self.file))
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

fn assert_none_in(extension: &str, complaint: fn(&Sample) -> Option<String>) {
    if !has_toolchain(extension) {
        return;
    }
    let (suffix, filter) = (format!(".{extension}"), env::var("SAMPLES").unwrap_or_default());
    let chosen = Sample::all().filter(|it| it.file.ends_with(&suffix) && it.file.contains(&filter));
    let complaints: Vec<_> = chosen.filter_map(|sample| complaint(&sample)).collect();
    assert!(complaints.is_empty(), "\n{}\n", complaints.join("\n\n"));
}

macro_rules! languages {
    ($($(#[$slow:meta])? $language:ident: $extension:literal,)*) => {$(
        mod $language {
            use super::*;

            #[test]
            fn every_program_is_judged_as_listed() {
                assert_none_in($extension, Sample::differs_from_the_table);
            }

            #[test]
            $(#[$slow])?
            fn every_program_is_judged_the_same_with_fresh() {
                assert_none_in($extension, Sample::differs_when_fresh);
            }
        }
    )*};
}

languages! {
    c: "c",
    cpp: "cpp",
    rust: "rs",
    #[ignore = "starts Python thousands of times"]
    python: "py",
    #[ignore = "starts Java thousands of times"]
    java: "java",
    #[ignore = "starts node thousands of times"]
    javascript: "js",
}

#[test]
fn the_table_lists_every_program() {
    let mut listed: BTreeSet<_> = Sample::all().map(|sample| sample.path()).collect();
    listed.insert(project("tests/samples/expected.tsv"));
    assert_eq!(listed, files_under("tests/samples").into_iter().collect());
}

#[test]
fn every_mistake_that_the_rules_list_has_a_program() {
    let listed_id = regex_lite::Regex::new(r"(?m)^- ([a-z]+(?:-[a-z]+)+):").unwrap();
    for game in ["snake", "crane"] {
        let rules = banrye(["rules", game]).run().exits(0).stdout;
        let ids: Vec<_> = listed_id.captures_iter(&rules).map(|it| it[1].to_owned()).collect();
        assert!(!ids.is_empty(), "{rules}");
        for id in ids {
            assert!(Sample::all().any(|it| it.game() == game && it.finding == id), "{game} {id}");
        }
    }
}
