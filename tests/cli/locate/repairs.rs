use std::fs;
use std::process::Command;

use serde_json::json;

use super::{Learner, PATIENT};
use crate::common::{Run, Watching, banrye, has_toolchain, wait_until};

const PYTHON: &str = "snake/right/grid.py";
const SUM: &str = "reference = 'right.py'\ninput = '''\nN\nA[N]\n'''\nlimits = '''\n1 <= N <= 50\n\
    1 <= A <= 10^9\n'''\n";

/// The repair names the slip's line, leaves the file alone, and makes it right through `patch`.
#[track_caller]
fn assert_repaired(learner: &Learner, problem: &str, slip: &str) {
    let result = learner.rejected(problem, &[PATIENT]);
    let (repair, path) = (&result["repair"], learner.folder.path().join(&learner.name));
    assert_eq!(repair["lines"][0], learner.line_with(slip), "{result}");
    assert!(repair["cases"].as_u64() > Some(2000), "{result}");
    assert_eq!(result["suspects"], json!([]));
    assert_eq!(fs::read_to_string(&path).unwrap(), learner.text);
    if has_toolchain("patch") {
        let mut patch = Command::new("patch");
        patch.args(["--binary", "-p0"]).current_dir(&learner.folder);
        patch.run_with(repair["diff"].as_str().unwrap()).exits(0);
        learner.check(problem, &["--seed", "7", "--cases", "300"]).run().exits(0);
    }
}

fn repairs(sample: &str, own: &str, slip: &str) {
    let Some(learner) = Learner::slipped(sample, own, slip) else { return };
    assert_repaired(&learner, sample.split('/').next().unwrap(), slip);
}

#[test]
fn python_is_repaired() {
    repairs(PYTHON, ".popleft()", ".pop()");
}

#[test]
fn a_file_with_a_byte_order_mark_and_windows_line_ends_takes_its_diff() {
    let Some(learner) = Learner::slipped(PYTHON, ".popleft()", ".pop()") else { return };
    let saved = format!("\u{feff}{}", learner.text.trim_end().replace('\n', "\r\n"));
    assert_repaired(&Learner::new("뱀 풀이.py", &saved).unwrap(), "snake", ".pop()");
}

#[test]
#[ignore = "takes many builds"]
fn java_is_repaired() {
    repairs("snake/right/Main.java", ".equals(\"D\")", " == \"D\"");
}

#[test]
fn c_is_repaired() {
    repairs("snake/right/arrays.c", "y > n ||", "y >= n ||");
}

#[test]
#[ignore = "takes many builds"]
fn cpp_is_repaired() {
    repairs("snake/right/deque.cpp", "board[tx][ty]", "board[ty][tx]");
}

#[test]
#[ignore = "takes many builds"]
fn javascript_is_repaired() {
    repairs("snake/right/dev_stdin.js", "snake.pop()", "snake.shift()");
}

#[test]
fn a_function_with_two_slips_is_repaired() {
    let text = "def solution(board, moves):\n    basket, gone = [], 0\n    for move in moves:\n        \
        for row in board:\n            doll = row[move - 1]\n            if doll:\n                \
        row[move - 1] = 0\n                if basket[-1] == doll:\n                    basket.pop()\n                    \
        gone += 1\n                else:\n                    basket.append(doll)\n                break\n    return gone\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    assert_repaired(&learner, "crane", "if basket[-1]");
}

#[test]
fn a_sum_gets_a_wider_type() {
    let text = "#include <stdio.h>\nint main() {\n    int n, a;\n    int sum = 0;\n    scanf(\"%d\", &n);\n    \
        while (n--) {\n        scanf(\"%d\", &a);\n        sum += a;\n    }\n    printf(\"%d\\n\", sum);\n}\n";
    let Some(learner) = Learner::new("a.c", text).filter(|_| has_toolchain("py")) else { return };
    learner.write("sum/problem.toml", SUM);
    learner.write("sum/right.py", "input()\nprint(sum(map(int, input().split())))\n");
    assert_repaired(&learner, "sum", "int sum");
}

#[test]
fn a_fault_is_removed_and_not_moved_to_where_no_case_is() {
    let fault = "if time == 7:\n    time += 1\nprint(time)";
    let Some(learner) = Learner::slipped(PYTHON, "print(time)", fault) else { return };
    let result = learner.rejected("snake", &[PATIENT]);
    let diff = result["repair"]["diff"].as_str().unwrap();
    assert!(diff.contains("\n-    time += 1") && !diff.contains("\n+if"), "{diff}");
}

#[test]
fn an_edit_that_fits_a_problems_only_tests_is_no_repair() {
    let Some(learner) = Learner::new("a.py", "n = int(input())\nprint(n + 3)\n") else { return };
    learner.write("square/1.in", "2\n");
    learner.write("square/1.out", "4\n");
    let result = learner.rejected("square", &[PATIENT]);
    assert!(result["repair"].is_null(), "{result}");
    assert!(result["suspects"][0]["reason"].as_str().unwrap().contains("no new cases"), "{result}");
}

#[test]
fn unconfined_a_program_that_deletes_files_is_left_alone() {
    let risky =
        "import os\nif n < 0:\n    os.remove(os.path.join(r'FOLDER', 'keep'))\nprint(time + 1)";
    let Some(learner) = Learner::slipped(PYTHON, "print(time)", risky) else { return };
    learner.write(
        &learner.name,
        &learner.text.replace("FOLDER", learner.folder.path().to_str().unwrap()),
    );
    learner.write("keep", "");
    let result = learner.rejected("snake", &[PATIENT, "--no-sandbox"]);
    assert!(result["repair"].is_null() && learner.folder.path().join("keep").exists(), "{result}");
    let reason = format!("`os` on line {}", learner.line_with("os.remove"));
    assert!(result["hints"].to_string().contains(&reason), "{result}");
}

#[test]
#[ignore = "takes over six seconds"]
fn one_file_is_repaired_unasked_and_several_only_if_asked() {
    let Some(learner) = Learner::slipped(PYTHON, "print(time)", "print(time + 1)") else { return };
    let is_sought = |paths: &[&str], flags: &[&str]| {
        let mut command = banrye(["--lang=en", "check", "snake", "--json"]);
        let outcome = command.args(paths).args(flags).current_dir(&learner.folder).run().exits(1);
        let result = &outcome.json_lines()[0];
        result["repair"].is_object() || result["suspects"][0].is_object()
    };
    assert!(is_sought(&[&learner.name], &[]));
    assert!(!is_sought(&["."], &[]));
    assert!(is_sought(&["."], &[PATIENT]));
}

#[test]
fn the_report_reads_verdict_input_line_and_what_to_do_next() {
    let Some(learner) = Learner::slipped(PYTHON, ".popleft()", ".pop()") else { return };
    let report = learner.check("snake", &[PATIENT]).run().exits(1).stdout;
    let parts =
        ["Wrong answer", "Smallest failing input", "Expected", "Fix, at line", " + ", "Replay:"];
    let places = parts.map(|part| report.find(part).unwrap_or_else(|| panic!("{part}: {report}")));
    assert!(places.is_sorted() && !report.contains("banrye check"), "{report}");
}

#[test]
fn a_save_ends_the_search_for_a_repair() {
    // No edit helps, and each takes its time. The counterexample is saved just before the search.
    let text = "import time\ntime.sleep(0.01)\nfor i in range(3):\n    for j in range(i + 2):\n        \
        x = (i + j) * (j - i) + i * 7\nprint('none')\n";
    let Some(learner) = Learner::new("a.py", text) else { return };
    let mark = learner.folder.path().join("found.txt");
    let lengthened = text.to_owned() + &"x = i + j * x - 3 if i < j else 2 * j - i\n".repeat(300);
    learner.write("a.py", &lengthened);
    let watching = Watching::start(
        &mut learner.check("snake", &["--json", "--repair-time=3000", "--save=found.txt"]),
    );
    wait_until("the search has begun", || mark.exists());
    learner.write("a.py", &Learner::slipped(PYTHON, "print(time)", "print(time)").unwrap().text);
    assert_eq!(watching.next_result()["verdict"], "wrong_answer");
    assert_eq!(watching.next_result()["verdict"], "accepted");
}

/// Each of these once had no repair, or one that worked by accident.
#[test]
fn a_repair_is_the_one_that_a_teacher_would_make() {
    let small = "input = 'a b'\nlimits = '1 <= a, b <= 9'";
    let slips = [
        ("print(a ** b + b ** a)", "**", "^"),
        ("print(f'{a / b:.3f}')", ".3f", ".3"),
        ("print(list(range(-9, 99))[b - 1] * a)", "b - 1", "b - a"),
        (
            "if a == 1:\n    print('Yes')\nelif a < b:\n    print('Yes')\nelse:\n    print(a)",
            "Yes",
            "Y",
        ),
        ("print(int([a, b] in [[1, 2], [3, 4]]))", "[a, b]", "(a, b)"),
    ];
    for (right, own, slip) in slips {
        let program = |text: &str| format!("a, b = map(int, input().split())\n{text}\n");
        let Some(learner) = Learner::new("a.py", &program(&right.replace(own, slip))) else {
            return;
        };
        let result = learner.with_problem(Some(small), &program(right)).rejected("own", &[PATIENT]);
        let diff = result["repair"]["diff"].as_str().unwrap_or_default();
        assert!(
            diff.lines().any(|it| it.starts_with('+') && it.contains(own)),
            "{right}: {result}"
        );
    }
}

#[test]
fn a_block_in_triple_quotes_does_not_stop_the_search() {
    let Some(slipped) = Learner::slipped(PYTHON, "print(time)", "print(time + 1)") else { return };
    let text = format!("{}'''\nprint('old')\n'''\n", slipped.text);
    assert_repaired(&Learner::new("a.py", &text).unwrap(), "snake", "time + 1");
}
