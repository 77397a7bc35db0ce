//! A result as one line of JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::row::Row;
use super::words;
use crate::Lang;
use crate::engine::trace::TraceStep;
use crate::engine::{CaseResult, Counterexample, PrepareError, Suspect, Verdict};
use crate::judge::Report;
use crate::problem::{CannotJudge, Value};

#[derive(Default, Serialize)]
struct Line<'a> {
    game: &'a str,
    file: &'a str,
    language: Option<&'static str>,
    verdict: &'static str,
    cases: usize,
    seed: u64,
    counterexample: Option<Example<'a>>,
    diagnosis: Vec<DiagnosisEntry>,
    trigger: Option<String>,
    hints: Vec<String>,
    suspects: Vec<SuspectEntry>,
    repair: Option<RepairEntry<'a>>,
    first_step: Option<FirstStepEntry<'a>>,
    trace: Option<Vec<StepEntry>>,
    warnings: Vec<String>,
    untested: Vec<String>,
    largest_input_bytes: usize,
    growth: Option<GrowthEntry<'a>>,
    slowest_seconds: Option<f64>,
    peak_mib: Option<f64>,
    /// The compiler's log, the crash's cause, or why there is no verdict.
    message: Option<String>,
}

#[derive(Serialize)]
struct Example<'a> {
    input: String,
    arguments: Option<Box<RawValue>>,
    expected: Option<i128>,
    expected_text: String,
    actual: Option<String>,
    stdout: &'a str,
    stderr: &'a str,
    line: Option<u32>,
}

#[derive(Serialize)]
struct DiagnosisEntry {
    id: &'static str,
    message: String,
    games: Option<usize>,
    partial: bool,
}

#[derive(Serialize)]
struct SuspectEntry {
    line: u32,
    reason: String,
}

#[derive(Serialize)]
struct RepairEntry<'a> {
    lines: &'a [u32],
    diff: &'a str,
    cases: usize,
}

#[derive(Serialize)]
struct FirstStepEntry<'a> {
    lines: &'a [u32],
    diff: &'a str,
    fixed: usize,
    failing: usize,
    passing: usize,
}

#[derive(Serialize)]
struct GrowthEntry<'a> {
    variable: &'a str,
    exponent: f64,
    seconds_at_limit: f64,
}

#[derive(Serialize)]
struct StepEntry {
    step: usize,
    line: u32,
    values: BTreeMap<String, String>,
}

pub fn line(report: &Report, seed: u64, lang: Lang) -> String {
    let found = report.counterexample();
    let cause = |cause: words::Cause| DiagnosisEntry {
        id: cause.id,
        message: cause.in_full().render(lang),
        games: cause.cases,
        partial: cause.is_partial,
    };
    let (trigger, cost) = (words::trigger(report), report.cost());
    let hints = words::explanations(report).into_iter().filter(|it| Some(it) != trigger.as_ref());
    let suspect =
        |it: &Suspect| SuspectEntry { line: it.site.line, reason: it.reason.render(lang) };
    let step = |it: &TraceStep| StepEntry {
        step: it.number,
        line: it.line,
        values: it.values.iter().map(|(name, value)| (name.clone(), value.to_string())).collect(),
    };
    let repair = report.location.repair.as_ref();
    let line = Line {
        game: report.problem.about.name.as_str(),
        file: &report.file,
        language: report.language,
        verdict: report.verdict().id(),
        cases: report.cases(),
        seed,
        counterexample: found.map(counterexample),
        diagnosis: words::causes(report).into_iter().map(cause).collect(),
        trigger: trigger.as_ref().map(|trigger| trigger.render(lang)),
        hints: hints.map(|hint| hint.render(lang)).collect(),
        suspects: report.location.suspects.iter().map(suspect).collect(),
        repair: repair.map(|it| RepairEntry { lines: &it.lines, diff: &it.diff, cases: it.cases }),
        first_step: report.location.first_step.as_ref().map(|step| FirstStepEntry {
            lines: &step.edit.lines,
            diff: &step.edit.diff,
            fixed: step.fixed,
            failing: step.failing,
            passing: step.edit.cases,
        }),
        trace: report.trace.as_ref().map(|trace| trace.steps.iter().map(step).collect()),
        growth: found.and_then(|found| found.growth.as_ref()).map(|growth| GrowthEntry {
            variable: &growth.axis.name,
            exponent: growth.exponent,
            seconds_at_limit: (growth.seconds_at_limit() * 10.0).round() / 10.0,
        }),
        slowest_seconds: cost.map(|cost| cost.time.as_micros() as f64 / 1e6),
        peak_mib: cost.map(|cost| (cost.memory_bytes * 10).div_ceil(1 << 20) as f64 / 10.0),
        warnings: report.warnings.iter().map(|warning| warning.render(lang)).collect(),
        untested: report.untested().iter().map(|untested| untested.sentence.render(lang)).collect(),
        largest_input_bytes: report
            .result
            .as_ref()
            .map_or(0, |finding| finding.largest_input_bytes),
        message: match &report.result {
            Ok(_) => found.and_then(words::crash).map(|crash| crash.render(lang)),
            Err(PrepareError::CompileError { log, .. }) => Some(log.clone()),
            Err(PrepareError::CannotJudge(CannotJudge(reason))) => Some(reason.render(lang)),
        },
    };
    serde_json::to_string(&line).expect("strings and numbers serialise") + "\n"
}

/// For a file whose problem could not be opened.
pub fn unjudged(row: &Row, seed: u64) -> String {
    let (verdict, message) = (Verdict::NotJudged.id(), Some(row.detail.clone()));
    let line = Line { file: &row.file, verdict, seed, message, ..Line::default() };
    serde_json::to_string(&line).expect("strings and numbers serialise") + "\n"
}

fn counterexample(found: &Counterexample) -> Example<'_> {
    let CaseResult { seen, run, expected, got } = &found.result;
    let arguments = Some(seen.case.arguments()).filter(|arguments| !arguments.is_empty());
    Example {
        input: seen.case.to_string(),
        arguments: arguments.and_then(|it| RawValue::from_string(Value::List(it).to_string()).ok()),
        expected: seen.expected,
        expected_text: expected.to_string(),
        actual: got.as_ref().map(ToString::to_string),
        stdout: &run.stdout,
        stderr: &run.stderr,
        line: found.site.as_ref().map(|site| site.line),
    }
}
