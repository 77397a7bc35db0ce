use serde_json::{Value, json};

use super::{Learner, PATIENT};
use crate::common::Run;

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

const READS: &str = "a, b = map(int, input().split())\n";

/// Checks `own` against `right`. Each follows a line that reads two numbers.
fn against(own: &str, right: &str) -> Option<Value> {
    let learner = Learner::new("a.py", &format!("{READS}{own}\n"))?;
    Some(learner.with_problem(None, &format!("{READS}{right}\n")).rejected("own", &[PATIENT]))
}

#[test]
fn a_natural_edit_that_fixes_most_failures_is_a_first_step() {
    let Some(result) = against("print(a - b)", "print(777 if a * b % 23 == 22 else a + b)") else {
        return;
    };
    let step = &result["first_step"];
    assert!(result["repair"].is_null() && step["lines"] == json!([2]), "{result}");
    assert!(step["diff"].as_str().unwrap().contains("+print(a + b)"), "{result}");
    assert!(step["fixed"].as_u64() > step["failing"].as_u64().map(|it| it / 2), "{result}");
}

#[test]
fn an_unlikely_edit_gives_only_its_line() {
    let Some(result) = against("print(a + b)", "print(777 if a * b % 23 == 22 else a * b)") else {
        return;
    };
    assert!(result["first_step"].is_null(), "{result}");
    assert_first(&result, 2, "Only a lead: a small change here fixes");
}

#[test]
fn the_line_that_prints_what_no_answer_has_is_suspect() {
    let own = "print(a, a * a)\nprint(f'{b:e}')\nprint(a + b)";
    let Some(result) = against(own, "print(a, a * a)\nprint(b)\nprint(a + b)") else { return };
    assert_first(&result, 3, "no right answer has anything like it");
}

#[test]
fn the_line_that_runs_words_together_is_suspect() {
    let own = "print(a)\nprint(str(a) + str(b) + str(a))\nprint(b)";
    let Some(result) = against(own, "print(a)\nprint(a, b, a)\nprint(b)") else { return };
    assert_first(&result, 3, "the wrong spaces");
}

#[test]
fn the_line_that_returns_another_type_is_suspect() {
    let text = "def solution(board, moves):\n    for move in moves:\n        move += 1\n    return moves.sort()\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    assert_first(&learner.rejected("crane", &["--repair-time=0"]), 4, "returns `None`");
}

#[test]
fn a_printed_none_is_traced_to_the_print_and_not_to_the_function() {
    let own = "def show():\n    print(a, b)\nprint(show())\nprint(a * b % 7, a % 3)";
    let Some(result) = against(own, "print(a, b)\nprint(a * b % 11, a)") else { return };
    assert_first(&result, 4, "prints `None`");
}

#[test]
fn a_remainder_that_was_not_taken_is_named() {
    let Some(result) = against("print(a ** 3 * b)", "print(a ** 3 * b % 10007)") else { return };
    assert!(result["hints"].to_string().contains("divided by 10,007"), "{result}");
}

#[test]
fn a_special_answer_that_is_never_given_is_named() {
    let Some(result) = against("print(a + b)", "print(-7 if a * b % 7 == 3 else a + b)") else {
        return;
    };
    assert!(result["hints"].to_string().contains("the right answer is `-7`"), "{result}");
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

#[test]
fn of_many_tests_in_an_input_the_failing_one_is_shown() {
    let program = |extra: &str| format!("for test in range(20):\n    print(int(input()){extra})\n");
    let Some(learner) = Learner::new("a.py", &program(" + (test == 7)")) else { return };
    let learner =
        learner.with_problem(Some("input = 'tests[20]: x'\nlimits = '5 <= x <= 9'"), &program(""));
    let screen = learner.check("own", &["--repair-time=0"]).run().exits(1).stdout;
    assert!(screen.contains("Part 8 of 20"), "{screen}");
}
