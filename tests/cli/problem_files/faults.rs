//! A fault of the problem is never the learner's.

use super::*;

#[test]
fn a_fault_in_the_file_has_its_line_marked() {
    let Some(desk) = Desk::new(ARRAY, "print(n)") else { return };
    let good = desk.read("p/problem.toml");
    for (old, new, parts) in [
        ("-9 <= A", "-9 <= B", &["problem.toml:9", "9 | -9 <= B <= 9"][..]),
        ("right.py", "rihgt.py", &["problem.toml:1", "rihgt.py is missing"]),
        ("-9 <= A <= 9", "1 <= A <= 9\nN >= 20\ndistinct(A)", &["problem.toml", "distinct(A)"]),
    ] {
        desk.write("p/problem.toml", &good.replace(old, new));
        assert_says(desk.check("print(n)", "").exits(2).stderr, parts);
    }
}

#[test]
fn a_test_that_breaks_a_limit_is_shown_with_the_limit() {
    let Some(desk) = Desk::new(ARRAY, "print(n)") else { return };
    desk.write("p/tests/1.in", "2\r\n3 10\r\n");
    assert_says(
        desk.check("print(n)", "").exits(2).stderr,
        &["1.in", "2 | 3 10", "9 | -9 <= A <= 9"],
    );
}

#[test]
#[ignore = "takes over six seconds"]
fn a_reference_that_fails_is_shown_on_a_shrunk_input() {
    let Some(desk) = Desk::new(ARRAY, "print(1 // (min(a) > -5 or n < 3))") else { return };
    let result = desk.json("print(1)", 3);
    assert_eq!(result["verdict"], "not_judged");
    let message = result["message"].as_str().unwrap();
    assert_says(message, &["right.py", "ZeroDivisionError", "tighten the limits"]);
    assert!(
        ["-5 0 0", "0 0 -5"].iter().any(|it| message.contains(&format!("\n3\n{it}\n"))),
        "{message}"
    );
    assert_says(
        desk.command("solve p").run_with("4\n1 -7 2 2").exits(3).stderr,
        &["ZeroDivisionError"],
    );
}

#[test]
#[ignore = "waits out the reference's time limit twice"]
fn slow_an_endless_reference_is_shown_on_a_shrunk_input() {
    let endless = "import time\nwhile n > 2 and time.process_time() < 40: pass\nprint(n)";
    let Some(desk) = Desk::new(&format!("time_limit = 1{ARRAY}"), endless) else { return };
    assert_says(
        desk.check("print(n)", "").exits(3).stdout,
        &["ran out of time", "was: 3 ", "tighten"],
    );
}

#[test]
fn a_reference_that_cannot_be_trusted_calls_nobody_wrong() {
    for (reference, why) in [
        ("def solution(a): return len(a)", "prints nothing"),
        ("import os\nprint(os.urandom(8).hex())", "different answers"),
        ("print(n", "does not compile"),
        ("import no_such_module_here", "no_such_module_here"),
    ] {
        let Some(desk) = Desk::new(ARRAY, reference) else { return };
        assert_says(&desk.json("print(n)", 3)["message"], &["right.py", why]);
    }
    let desk = Desk::new(ARRAY, "print(n + 1)").unwrap();
    desk.write("p/sample.in", "1\n5\n");
    desk.write("p/sample.out", "1\n");
    assert_says(&desk.json("print(n)", 3)["message"], &["sample.out"]);
}

#[test]
fn kept_answers_do_not_outlive_a_change_of_the_reference() {
    let Some(desk) = Desk::new(ARRAY, "from step import STEP\nprint(n + STEP)") else { return };
    desk.write("p/step.py", "STEP = 1\n");
    desk.json("print(n + 1)", 0);
    desk.write("p/step.py", "STEP = 20\n");
    desk.json("print(n + 1)", 1);
    desk.program("p/right.py", "print(n + 1)");
    desk.json("print(n + 1)", 0);
}

#[test]
fn a_second_check_takes_its_answers_from_the_cache() {
    let Some(desk) = Desk::new(ARRAY, "") else { return };
    // A file whose name it spelled would count as one that it reads.
    let log = format!("{:?} + 'og'", desk.0.path().join("l"));
    let note = format!("import os\nos.write(os.open({log}, os.O_WRONLY | os.O_APPEND), b'.')");
    desk.write("log", "");
    desk.program("p/right.py", &format!("{note}\nprint(n)"));
    let runs = [(); 2].map(|()| {
        desk.json("print(len(a))", 0);
        desk.read("log").len()
    });
    assert!(runs[0] > 50 && runs[1] == runs[0], "{runs:?}");
}
