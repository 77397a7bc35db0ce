//! What is asked of one sample.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::common::{Run, banrye, project};
use crate::table::Sample;

/// A right program's cases in a quick test: the suite, the extremes and some generated ones.
const QUICK_CASES: &str = "--cases=150";
/// A right program's cases under `--fresh`, where each costs a process.
const FRESH_CASES: &str = "--cases=60";
/// What may not depend on `--fresh`.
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

pub struct Program {
    pub sample: Sample,
    pub file: PathBuf,
}

impl Program {
    pub fn is_judged_as_listed(&self) {
        self.assert_as_listed(&[]);
    }

    /// Tests already run side by side, so a second job would only start a second runtime.
    pub fn is_judged_as_listed_quickly(&self) {
        self.assert_as_listed(&[self.if_right(&[QUICK_CASES]), &["--jobs=1"]].concat());
    }

    pub fn passes_in_the_sandbox(&self) {
        self.assert_as_listed(&[QUICK_CASES, "--jobs=1", "--sandbox"]);
    }

    pub fn is_judged_the_same_with_fresh(&self) {
        let cases = self.if_right(&[FRESH_CASES]);
        let (warm, fresh) = (self.check(cases), self.check(&[cases, &["--fresh"]].concat()));
        let repeatable = if self.sample.names == ["nondeterministic"] {
            &COMPARED[..1]
        } else if self.sample.verdict.ends_with("_limit") {
            // The search for a runaway program's trigger ends by the clock.
            &COMPARED[..4]
        } else {
            COMPARED
        };
        for field in repeatable {
            assert_eq!(warm.pointer(field), fresh.pointer(field), "{field}\n{warm}\n{fresh}");
        }
    }

    fn if_right<'a>(&self, flags: &'a [&'a str]) -> &'a [&'a str] {
        if self.sample.verdict == "accepted" { flags } else { &[] }
    }

    /// The sample's own flags outrank these.
    fn check(&self, flags: &[&str]) -> Value {
        let own = &self.sample.flags;
        let is_free =
            |flag: &&&str| !own.iter().any(|it| it.split('=').next() == flag.split('=').next());
        let before = fs::read(&self.file).unwrap();
        let outcome = banrye(["check", &self.sample.problem, "--json"])
            .arg(&self.file)
            .args(own)
            .args(flags.iter().filter(is_free))
            .current_dir(project(""))
            .run();
        assert_eq!(fs::read(&self.file).unwrap(), before, "the file was changed");
        let result = outcome.json();
        outcome.exits(match text(&result["verdict"]) {
            "accepted" => 0,
            "not_judged" => 3,
            _ => 1,
        });
        result
    }

    fn assert_as_listed(&self, flags: &[&str]) {
        let (sample, result) = (&self.sample, self.check(flags));
        let example = &result["counterexample"];
        let ids = result["diagnosis"].as_array().unwrap().iter().map(|it| text(&it["id"]));
        let ids: BTreeSet<_> = ids.collect();
        let is_partial = result["diagnosis"][0]["partial"] == true;
        let holds = |words: &Option<String>, found: Option<&str>| {
            words.as_ref().is_none_or(|words| found.is_some_and(|it| it.contains(words)))
        };
        let said = format!("{} {}", result["warnings"], result["message"]);
        let has_example = !["accepted", "compile_error", "not_judged"].contains(&&*sample.verdict);
        let checks = [
            ("verdict", result["verdict"] == sample.verdict),
            ("names", ids == sample.names.iter().map(String::as_str).collect()),
            ("partial", is_partial == sample.partial),
            ("line", holds(&sample.line, self.line(&example["line"]).as_deref())),
            ("trigger", holds(&sample.trigger, result["trigger"].as_str())),
            ("counterexample", example.is_object() == has_example),
            ("legal input", example.is_null() || self.is_legal_and_solved(example)),
            ("input", sample.input.as_ref().is_none_or(|it| example["input"] == *it)),
            ("size", example.is_null() || sample.size.is_none_or(|it| self.size_of(example) <= it)),
            ("says", sample.says.iter().all(|words| said.contains(words))),
            ("no warning", !sample.says.is_empty() || result["warnings"][0].is_null()),
        ];
        let failed = Vec::from_iter(checks.iter().filter(|check| !check.1).map(|check| check.0));
        assert!(failed.is_empty(), "{failed:?} not as listed for {:?}:\n{result:#}", self.file);
    }

    fn line(&self, number: &Value) -> Option<String> {
        let index = number.as_u64()? as usize - 1;
        let source = fs::read(&self.file).unwrap();
        String::from_utf8_lossy(&source).lines().nth(index).map(str::to_owned)
    }

    fn is_legal_and_solved(&self, example: &Value) -> bool {
        let mut solve = banrye(["solve", &self.sample.problem, "--strict"]);
        let solved = solve.current_dir(project("")).run_with(text(&example["input"]));
        let expected = match &example["expected"] {
            Value::Null => format!("{}\n", text(&example["expected_text"]).trim_end()),
            number => format!("{number}\n"),
        };
        solved.code == 0 && solved.stdout == expected
    }

    fn size_of(&self, example: &Value) -> usize {
        let input = text(&example["input"]);
        match self.sample.problem.as_str() {
            "snake" => input.lines().count() - ["N", "K", "L"].len(),
            "crane" => input.split_whitespace().filter(|&it| it != "0").count() - ["N", "M"].len(),
            other => panic!("{other} has no size: give `input`"),
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}
