//! What sanitizers find in a C or C++ program, and whether that bears on its failure.

use super::Study;
use super::quick_tests::{QuickTest, QuickTests};
use crate::engine::{CaseResult, Ending};
use crate::process::Cancel;

/// How many passing cases are asked whether they have a finding too.
const PASSING_CASES: usize = 8;

#[derive(Default)]
pub struct Undefined {
    /// On the counterexample, the first of each line.
    pub findings: Vec<Violation>,
    /// The same program answers otherwise when it is built with the sanitizers.
    pub answer_changes: bool,
    pub passing_cases: usize,
}

pub struct Violation {
    pub line: u32,
    pub error: String,
    /// In how many of the passing cases that line has one too.
    pub in_passing: usize,
}

pub fn examine(study: Study, tests: &QuickTests, cancel: &Cancel) -> Undefined {
    let Study { program, check, found, .. } = study;
    let run = |test: &QuickTest| program.sanitized_run(&test.input, &check.limits, cancel);
    let Some((first, (checked, mut findings))) =
        tests.all.first().and_then(|it| Some((it, run(it)?)))
    else {
        return Undefined::default();
    };
    let is_finished =
        checked.ending == Ending::Finished && found.result.run.ending == Ending::Finished;
    let result = check.problem.oracle.expected(&first.case).ok().and_then(|expected| {
        CaseResult::new(check.problem, first.case.clone(), expected, checked).ok()
    });
    let answer_changes = result.is_some_and(|it| {
        it.seen.passes() || is_finished && !it.seen.agrees_with(&found.result.seen)
    });
    let mut lines = Vec::new();
    findings.retain(|(line, _)| {
        !lines.contains(line) && {
            lines.push(*line);
            true
        }
    });
    let passing =
        tests.passing().step_by(2).take(if findings.is_empty() { 0 } else { PASSING_CASES });
    let others: Vec<_> = passing.filter_map(run).map(|(_, findings)| findings).collect();
    let violation = |(line, error)| {
        let in_passing = others.iter().filter(|it| it.iter().any(|other| other.0 == line)).count();
        Violation { line, error, in_passing }
    };
    Undefined {
        findings: findings.into_iter().map(violation).collect(),
        answer_changes,
        passing_cases: others.len(),
    }
}
