use serde_json::{Value, json};

use super::{Learner, PATIENT};

const PYTHON: &str = "snake/right/grid.py";

#[track_caller]
fn assert_first(result: &Value, line: usize, words: &str) {
    let first = &result["suspects"][0];
    assert!(result["repair"].is_null() && first["line"] == line, "{result}");
    assert!(first["reason"].as_str().unwrap().contains(words), "{result}");
}

#[test]
fn a_finding_that_passing_cases_lack_comes_before_one_that_they_share() {
    let reads = "static int spare[2];\n    volatile int unused = spare[n - n + 2];\n    \
        if (n == 7) unused = spare[n], t++;\n    printf(";
    let Some(learner) = Learner::slipped("snake/right/arrays.c", "printf(", reads) else { return };
    let result = learner.rejected("snake", &[]);
    assert_first(&result, learner.line_with("n == 7"), "and on none of");
    let lead = &result["suspects"][1];
    assert_eq!(lead["line"], learner.line_with("volatile"), "{result}");
    assert!(lead["reason"].as_str().unwrap().starts_with("Only a lead"), "{result}");
}

#[test]
fn a_trap_is_suspect_only_if_undoing_it_changes_the_output() {
    let traps = "harmless = [[0] * n] * n\nalways = [[0] * n] * n\nalways[0][0] = 977\n\
        print((time + always[1][0] + 31) ** 2)";
    let Some(learner) = Learner::slipped(PYTHON, "print(time)", traps) else { return };
    let result = learner.rejected("snake", &[]);
    assert_first(&result, learner.line_with("always"), "one row");
    assert!(result["suspects"][1].is_null(), "{result}");
}

#[test]
fn an_edit_that_fixes_most_failures_is_evidence() {
    let text = "a, b = map(int, input().split())\nprint(a - b)\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    let problem = "reference = 'right.py'\ninput = 'a b'\nlimits = '1 <= a, b <= 100'\n";
    learner.write("sum/problem.toml", problem);
    learner.write("sum/right.py", &text.replace("a - b", "777 if (a * b) % 23 == 22 else a + b"));
    let result = learner.rejected("sum", &[PATIENT]);
    assert_first(&result, learner.line_with("print("), "failing cases tried pass");
}

#[test]
fn without_evidence_there_is_no_suspect() {
    let Some(learner) = Learner::new("a.py", "print(len(open(0).read()))\n") else { return };
    let result = learner.rejected("snake", &[PATIENT]);
    assert_eq!(
        [&result["repair"], &result["suspects"], &result["trace"]],
        [&json!(null), &json!([]), &json!(null)]
    );
}
