use std::sync::Mutex;
use std::time::Duration;

use super::*;
use crate::builtin;
use crate::engine::{Source, Verdict};
use crate::process::Rights;

/// It forgets that the bridge can be too weak for the next truck.
const WRONG: &str = "def solution(length, most, trucks):\n    return length + len(trucks)\n";
const RIGHT: &str = "
from collections import deque
def solution(length, most, trucks):
    time, load, crossing = 0, 0, deque()
    for truck in trucks:
        time += 1
        while crossing and (crossing[0][0] <= time or load + truck > most):
            leaves, weight = crossing.popleft()
            time, load = max(time, leaves), load - weight
        crossing.append((time + length, truck))
        load += truck
    return time + length
";

#[derive(Default)]
struct Recorder {
    events: Mutex<Vec<&'static str>>,
    leaves: bool,
}

impl Listener for Recorder {
    fn on_event(&self, event: Event) {
        let name = match event {
            Event::Progress(_) => "progress",
            Event::Verdict(report) => report.verdict().id(),
            Event::Repairing => "repairing",
            Event::Tracing => "tracing",
            Event::SettingUp => "setting up",
        };
        let mut events = self.events.lock().unwrap();
        if events.last() != Some(&name) {
            events.push(name);
        }
    }

    fn has_left(&self) -> bool {
        self.leaves
    }
}

fn lacks_python() -> bool {
    let is_missing = which::which("python3").is_err();
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "CI needs Python");
        eprintln!("SKIPPED: no Python");
    }
    is_missing
}

fn bridge() -> Found {
    Found::BuiltIn(builtin::named("bridge").unwrap())
}

fn python(code: &str) -> Submission {
    Submission {
        name: "main.py".into(),
        source: Some(Ok(Source {
            name: "main.py".into(),
            path: Some("main.py".into()),
            bytes: code.into(),
        })),
        guessed_language: None,
        rights: Rights::User,
        folder: ".".into(),
        is_problem_guessed: false,
        last_failure: None,
    }
}

fn explaining() -> Options<'static> {
    let repair_time = Some(Duration::ZERO);
    Options { cases: Some(50), repair_time, tracing: Tracing::Asked, ..Options::default() }
}

#[test]
fn the_verdict_is_told_before_its_explanation_is_sought() {
    if lacks_python() {
        return;
    }
    let (problem, recorder) = (bridge(), Recorder::default());
    let report = judge(&problem, &python(WRONG), &explaining(), &recorder);
    assert_eq!(
        *recorder.events.lock().unwrap(),
        ["progress", "wrong_answer", "repairing", "tracing"]
    );
    assert!(report.trace.is_some());
}

#[test]
fn a_listener_that_has_left_gets_the_verdict_alone() {
    if lacks_python() {
        return;
    }
    let (problem, recorder) = (bridge(), Recorder { leaves: true, ..Recorder::default() });
    let report = judge(&problem, &python(WRONG), &explaining(), &recorder);
    assert_eq!(*recorder.events.lock().unwrap(), ["progress", "wrong_answer"]);
    assert!(report.counterexample().is_some() && report.trace.is_none());
}

#[test]
fn a_right_program_runs_the_cases_that_were_asked_for() {
    if lacks_python() {
        return;
    }
    let problem = bridge();
    let report = judge(&problem, &python(RIGHT), &explaining(), &Recorder::default());
    assert_eq!((report.verdict(), report.cases()), (Verdict::Accepted, 50));
}

#[test]
fn the_counterexample_is_the_same_for_any_number_of_jobs() {
    if lacks_python() {
        return;
    }
    let problem = bridge();
    let found = [1, 5].map(|jobs| {
        let options = Options { jobs: Some(jobs), ..Options::default() };
        let report = judge(&problem, &python(WRONG), &options, &Recorder::default());
        (report.cases(), report.counterexample().unwrap().result.seen.case.to_string())
    });
    assert_eq!(found[0], found[1]);
}

#[test]
fn a_file_that_answers_no_sample_is_misplaced_only_if_its_problem_was_guessed() {
    if lacks_python() {
        return;
    }
    let problem = bridge();
    for is_problem_guessed in [false, true] {
        let submission =
            Submission { is_problem_guessed, ..python("def solution(a, b, c):\n    return -1") };
        let report = judge(&problem, &submission, &Options::default(), &Recorder::default());
        assert_eq!(report.is_misplaced, is_problem_guessed);
        assert_eq!(report.counterexample().is_none(), is_problem_guessed);
    }
}
