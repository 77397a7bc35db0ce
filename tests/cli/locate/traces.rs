use super::Learner;
use crate::common::Run;

const PYTHON: &str = "snake/right/grid.py";
/// The snake goes straight for this many seconds.
const STRAIGHT: &str = "90 0 1 9999 D\n";

/// A right sample's trace of one long game.
fn assert_traced(sample: &str, clock: &str) {
    let text =
        std::fs::read_to_string(crate::common::project("tests/samples").join(sample)).unwrap();
    let Some(learner) = Learner::new(sample.rsplit('/').next().unwrap(), &text) else { return };
    learner.write("case.txt", STRAIGHT);
    let mut check = learner.check("snake", &["--trace", "--only", "--input", "case.txt"]);
    let table = check.run().exits(0).stdout;
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    let head =
        rows.iter().find(|row| row.first() == Some(&"Pass")).unwrap_or_else(|| panic!("{table}"));
    let column = head.iter().position(|name| *name == clock).unwrap_or_else(|| panic!("{table}"));
    let second =
        |pass: &str| rows.iter().find(|row| row.first() == Some(&pass)).map(|row| row[column]);
    assert_eq!([second("3"), second("45"), second("88")], [Some("3"), None, Some("88")], "{table}");
    assert!(table.contains("left out") && table.contains("]=0"), "{table}");

    let result = check.arg("--json").run().exits(0).json();
    let last = result["trace"].as_array().unwrap().last().unwrap();
    assert_eq!(last["values"][clock], "90", "{last}");
    assert!(last["line"].as_u64().unwrap() as usize <= text.lines().count());
}

#[test]
fn python_is_traced() {
    assert_traced(PYTHON, "time");
}

#[test]
fn java_is_traced() {
    assert_traced("snake/right/Main.java", "time");
}

#[test]
fn c_is_traced() {
    assert_traced("snake/right/arrays.c", "t");
}

#[test]
#[ignore = "takes many builds"]
fn cpp_is_traced() {
    assert_traced("snake/right/deque.cpp", "sec");
}

#[test]
fn javascript_is_traced() {
    assert_traced("snake/right/dev_stdin.js", "time");
}

#[test]
fn showing_a_value_runs_none_of_the_programs_code_and_uses_up_no_iterator() {
    let text = "class Cell:\n    def __repr__(self):\n        exit(5)\ncell = Cell()\ncell.row = '\\x1b[2J'\n\
        list = len = str = 3\nrest = iter([7, 8])\nfor got in rest:\n    total = got\nprint(total)\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    let result = learner.rejected("snake", &["--trace"]);
    let values = &result["trace"].as_array().unwrap().last().unwrap()["values"];
    assert_eq!(
        [&values["total"], &values["list"], &values["cell"]],
        ["8", "3", "(row: '\x1b[2J')"]
    );
}

#[test]
fn an_endless_run_is_stopped_and_said_to_be() {
    let text = "count = 0\nwhile count < 10 ** 9:\n    count += 1\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    learner.write("case.txt", STRAIGHT);
    let flags = ["--trace", "--only", "--input", "case.txt", "--time-limit", "1.5"];
    let report = learner.check("snake", &flags).run().exits(1).stdout;
    assert!(report.contains("stopped after 300,000 steps"), "{report}");
}

#[test]
fn a_program_that_cannot_be_traced_is_still_judged() {
    let Some(learner) = Learner::new("a.py", "print(0)\n").filter(|_| cfg!(unix)) else { return };
    let result = learner.rejected("snake", &["--trace", "--cmd", "python3"]);
    assert!(
        result["trace"].is_null() && result["warnings"].to_string().contains("no trace"),
        "{result}"
    );
}

#[test]
fn a_step_never_names_a_line_that_did_not_run() {
    let text = "for i in range(3):\n    if i > 5:\n        never = 1\nprint(0)\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    let result = learner.rejected("snake", &["--trace", "--repair-time=0"]);
    let lines: Vec<_> = result["trace"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert!(lines.len() > 6 && lines.iter().all(|&line| line != 3), "{lines:?}");
}
