//! What `check` says.

use serde_json::json;

use super::*;

#[test]
fn a_wrong_answer_gets_the_smallest_input_and_a_trigger() {
    let Some(desk) = Desk::new(ARRAY, "print(len(a))") else { return };
    let results = ["1", "3"].map(|jobs| {
        desk.check("print(len(set(a)))", &format!("--json --jobs {jobs}")).exits(1).json()
    });
    for result in &results {
        let example = &result["counterexample"];
        assert_eq!((&result["game"], &example["input"]), (&json!("p"), &json!("2\n0 0\n")));
        let answers = ["expected", "expected_text", "actual", "arguments"].map(|key| &example[key]);
        assert_eq!(json!(answers), json!([2, "2", "1", null]));
        assert_says(&result["trigger"], &["A has a repeated value"]);
        assert_says(&result["hints"], &["too small"]);
        assert_eq!(
            (&result["cases"], &result["trigger"]),
            (&results[0]["cases"], &results[0]["trigger"])
        );
    }
}

#[test]
fn the_first_difference_is_shown_deep_in_a_long_output() {
    let Some(desk) = Desk::new(ARRAY, "for i in range(1, 9001): print(i, n)") else { return };
    let report =
        desk.check("for i in range(1, 9001): print(i, n + (i == 7654))", "").exits(1).stdout;
    let parts = [
        "Expected (9000 lines)",
        "> 7654 | 7654 1 ",
        "> 7654 | 7654 2 ",
        "line 7654, word 2: expected `1`, got `2`",
    ];
    assert_says(&report, &parts);
    assert!(report.lines().count() < 30, "{report}");

    let report = desk.check("print(*(f'{i} {n}' for i in range(1, 9000)))", "").exits(1).stdout;
    assert_says(
        report,
        &["...", " 8999 1 ", "line 9000, word 1: expected `9000`, got nothing more"],
    );
}

#[test]
fn accepted_gives_time_and_memory_beside_the_limits() {
    let Some(desk) = Desk::new(&format!("time_limit = 2\nmemory_limit = 300{ARRAY}"), "print(*a)")
    else {
        return;
    };
    let code = "kept = b'x' * (40 << 20) if a == [9] * 50 else 0\nprint(*a, sep='\\n')";
    assert_says(
        desk.check(code, "").exits(0).stdout,
        &["All 150 cases", "s of 2 s", "MiB of 300 MiB", "The reference took"],
    );
    let result = desk.json(code, 0);
    assert!(
        result["slowest_seconds"].is_f64() && result["peak_mib"].as_f64() > Some(40.0),
        "{result}"
    );
    assert_says(&result["hints"], &["Slowest case (N = "]);
}

#[test]
#[ignore = "slow"]
fn a_slow_method_is_told_the_size_at_which_it_runs_out_of_time() {
    let file = format!("time_limit = 0.3{}", ARRAY.replace("50", "30000"));
    let Some(desk) = Desk::new(&file, "print(sum(a) ** 2)") else { return };
    let result = desk.json("print(sum(x * y for x in a for y in a))", 1);
    assert_eq!(result["verdict"], "time_limit");
    let size: u32 = result["counterexample"]["input"]
        .as_str()
        .unwrap()
        .lines()
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(size > 500, "{size}");
    assert_says(&result["trigger"], &["from about N = ", "the limit is N = 30,000 in 0.3 s"]);
    assert_eq!(result["growth"]["variable"], "N");
}

#[test]
fn what_the_reference_needs_is_never_over_the_limit() {
    let slow = "import time\nwhile a == [9] * 50 and time.process_time() < 0.5: pass\nprint(n)";
    let Some(desk) = Desk::new(&format!("time_limit = 0.2{ARRAY}"), slow) else { return };
    assert_eq!(desk.json(slow, 0)["verdict"], "accepted");
}

#[test]
fn numbers_match_within_the_tolerance() {
    let Some(desk) = Desk::new(ARRAY, "print(sum(a) / 3)") else { return };
    let rounded = "print('%.8f' % (sum(a) / 3))";
    assert_says(&desk.json(rounded, 1)["hints"], &["tolerance = 1e-6"]);
    desk.write("p/problem.toml", &format!("reference = 'right.py'\ntolerance = 1e-6{ARRAY}"));
    desk.json(rounded, 0);
    desk.json("print('%.2f' % (sum(a) / 3))", 1);
}

#[test]
fn guessed_limits_are_called_guesses() {
    let Some(desk) = Desk::new(&ARRAY.replace("<= 50", "<= 50  # guess"), "print(n)") else {
        return;
    };
    assert_says(&desk.json("print(n)", 0)["warnings"], &["are guesses (lines: 8)"]);
    assert_says(desk.check("print(0)", "--report r.html").exits(1).stderr, &["are guesses"]);
    assert_says(desk.read("r.html"), &["are guesses"]);
}
