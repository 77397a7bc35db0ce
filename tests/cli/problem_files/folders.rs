//! Folders that are read by their files' names, and collections of them.

use super::*;

/// One to six values from 10 to 99, so that only an edit makes a smaller one.
const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include "dice.h"
int main(int count, char **words) {
    state = atoi(words[1]);
    int n = 1 + roll(6);
    printf("%d\n", n);
    while (n--) printf("%d%c", 10 + roll(90), n ? ' ' : '\n');
}
"#;
const DICE: &str = "unsigned long long state;
int roll(int sides) { state = state * 6364136223846793005u + 12345; return (state ^ state >> 41) % 1009 % sides; }
";
const VALIDATOR: &str = r#"import re, sys
text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\n[1-9]\d?( [1-9]\d?)*\n", text), "badly formed"
assert int(text[0]) == len(text.split()) - 1, "miscounted"
"#;
const RIGHT: &str = "print(max(a))";
const SKIPS_THE_LAST: &str = "print(max(a[:-1] or a))";

/// The collection `all`, with the problem `boj/7`: the largest of some values.
fn collection() -> Option<Desk> {
    let has_tools = has_toolchain("python") && has_toolchain("c");
    let desk = has_tools.then(|| Desk(tempfile::tempdir().unwrap()))?;
    desk.write("all/third_party/dice/dice.h", DICE);
    desk.put("generator_1.c", GENERATOR);
    desk.put("validator.py", VALIDATOR);
    desk.put("correct_a.py", &format!("{READ}{RIGHT}"));
    desk.put("metadata.yaml", "title: \"가장 큰 수\"\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n");
    Some(desk)
}

impl Desk {
    fn put(&self, name: &str, text: &str) {
        self.write(&format!("all/testcase/boj/7/{name}"), text);
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.0.path().join("all/testcase/boj/7").join(name)).unwrap();
    }

    fn with_collection(&self, words: &str) -> Command {
        let mut command = self.command(words);
        command.env("BANRYE_PROBLEMS", "all");
        command
    }

    #[track_caller]
    fn judged(&self, code: &str, exit: i32) -> Value {
        self.program("mine.py", code);
        self.with_collection("check 7 mine.py --cases 80 --json").run().exits(exit).json()
    }
}

#[test]
fn a_problem_is_found_by_its_number_and_its_counterexample_is_shrunk() {
    let Some(desk) = collection() else { return };
    desk.program("mine.py", RIGHT);
    let first = desk.with_collection("check 7 mine.py --cases 80").run().exits(0);
    assert_eq!(first.stderr, "");
    assert_says(first.stdout, &["All 80 cases", "of 5 s", "of 288 MiB"]);

    let result = desk.judged(SKIPS_THE_LAST, 1);
    assert_eq!(
        (&result["game"], &result["counterexample"]["input"]),
        (&"7".into(), &"2\n1 2\n".into())
    );

    let cases = desk.with_collection("gen boj/7 --count 5").run().exits(0).stdout;
    let solve = |input: &str| desk.with_collection("solve 7").run_with(input);
    assert_eq!(solve(&cases).exits(0).stdout.lines().count(), 5);
    assert_eq!(solve("\u{feff}2 \r\n4\u{a0}9").exits(0).stdout, "9\n");
    assert_says(solve("3\n4 9").exits(2).stderr, &["miscounted"]);
}

#[test]
fn a_seed_reaches_a_forked_generator_as_it_does_a_new_process() {
    let Some(desk) = collection() else { return };
    desk.remove("validator.py");
    let echo =
        "#include <stdio.h>\nint main(int n, char **words) { printf(\"%d %s\", n, words[1]); }";
    desk.put("generator_1.c", echo);
    desk.put("generator_2.py", "import sys\nprint('py', *sys.argv[1:])");
    let made = desk.with_collection("gen 7 --count 4").run().exits(0).stdout;
    assert_eq!(made, "2 1\n\npy 1\n\n2 2\n\npy 2\n");
}

#[test]
fn without_a_validator_the_smallest_failure_of_any_kind_is_shown_unedited() {
    let Some(desk) = collection() else { return };
    desk.remove("validator.py");
    desk.put("sample.in", "3\n1 2 3");
    let result = desk.judged(&format!("assert n > 1\n{SKIPS_THE_LAST}"), 1);
    assert_eq!((&result["verdict"], &result["cases"]), (&"runtime_error".into(), &1.into()));
    let input = result["counterexample"]["input"].as_str().unwrap();
    assert!(input.starts_with("1\n") && input.len() == 5, "{input}");
    assert_says(&result["warnings"], &["no input was edited"]);
}

#[test]
fn illegal_inputs_and_rare_failures_are_skipped_and_counted() {
    let Some(desk) = collection() else { return };
    let faulty = "if (state == 2) return 1;\nif (state == 3 || state == 4) puts(\"0\");\nint n =";
    desk.put("generator_1.c", &GENERATOR.replace("int n =", faulty));
    desk.put("saved.in", "2 \r\n5 6");
    desk.put("miscounted.in", "3\n5 6\n");
    for _ in ["made", "cached"] {
        let warnings = &desk.judged("assert n == len(a)\nprint(max(a))", 0)["warnings"];
        assert_says(
            warnings,
            &["were skipped: 2", "skipped: 1. The first is 2", "illegal: 1", "miscounted.in"],
        );
    }
    desk.put("generator_1.c", "int main() { return 1; }");
    assert_says(&desk.judged(RIGHT, 3)["message"], &["fixed tests (1)", "generator_1.c"]);
}

#[test]
fn tests_with_answers_run_though_a_library_or_the_compiler_is_missing() {
    let Some(desk) = collection() else { return };
    desk.put("test/1.in", "2\n3 8\n");
    desk.put("test/1.out", "8\n");
    desk.remove("correct_a.py");
    desk.put("correct.c", "#include <absent.h>\nint main() {}");
    assert_says(
        &desk.judged(RIGHT, 3)["message"],
        &["fixed tests (1)", "`absent.h`", "folder above"],
    );
    let result = desk.judged(SKIPS_THE_LAST, 1);
    assert_eq!(result["counterexample"]["input"], "2\n3 8\n");
    assert_says(&result["warnings"], &["absent.h"]);

    // Another reference stands in for one that cannot run.
    desk.put("correct_b.py", &format!("{READ}{RIGHT}"));
    desk.judged(RIGHT, 0);

    let ask = ["-c", "import sys; print(sys.executable)"];
    let python = Command::new("python3").args(ask).run().stdout;
    let mut check = desk.with_collection("check 7 mine.py --json --cmd");
    let result = check.arg(format!("'{}' {{}}", python.trim())).env("PATH", "").run().exits(3);
    assert_says(&result.json()["message"], &["fixed tests (1)", "install"]);
}

#[test]
#[ignore = "takes over six seconds"]
fn nobody_is_blamed_where_the_folder_is_in_doubt() {
    let Some(desk) = collection() else { return };
    desk.put("correct_b.py", &format!("{READ}{SKIPS_THE_LAST}"));
    assert_says(
        &desk.judged(SKIPS_THE_LAST, 3)["message"],
        &["disagree", "correct_a.py", "correct_b.py"],
    );

    // A fault of the learner's own is still found, and shrunk only as far as both agree.
    desk.put("correct_b.py", &format!("{READ}print(max(a + [5]))"));
    assert_eq!(desk.judged("print(0)", 1)["counterexample"]["input"], "1\n5\n");

    desk.remove("correct_b.py");
    desk.put("metadata.yaml", "isSpecialJudge: true");
    assert_says(&desk.judged("print(0)", 3)["message"], &["no checker"]);
    desk.put("checker.py", "exit(3)");
    assert_says(&desk.judged("print(0)", 3)["message"], &["checker.py"]);
}

#[test]
#[ignore = "takes over six seconds"]
fn a_checker_that_crashes_is_blamed_before_the_reference() {
    let Some(desk) = collection() else { return };
    desk.put("checker.py", "misspelt");
    assert_says(&desk.judged(RIGHT, 3)["message"], &["checker.py", "NameError"]);

    desk.put("sample_1.in", "1\n5\n");
    desk.put("sample_1.out", "5\n");
    assert_says(&desk.judged(RIGHT, 3)["message"], &["checker.py", "NameError"]);
}

#[test]
fn shrinking_avoids_inputs_that_break_the_reference() {
    let Some(desk) = collection() else { return };
    desk.put("correct_a.py", &format!("{READ}assert min(a) > 3\n{RIGHT}"));
    assert_eq!(desk.judged("print(0)", 1)["counterexample"]["input"], "1\n4\n");
}

#[test]
#[ignore = "slow"]
fn there_is_more_time_where_the_reference_is_near_the_limit() {
    let Some(desk) = collection() else { return };
    let spin = |seconds| {
        format!(
            "import time\nend = time.process_time() + {seconds}\nwhile n == 9 and time.process_time() < end: pass\n{RIGHT}"
        )
    };
    desk.put("singlegen.py", "print(9)\nprint(*[9] * 9)");
    desk.put("problem.toml", "time_limit = 0.5");
    desk.put("correct_a.py", &format!("{READ}{}", spin(0.3)));
    assert_says(&desk.judged(&spin(1.5), 0)["warnings"], &["5 times"]);
    assert_eq!(desk.judged(&spin(5.0), 1)["verdict"], "time_limit");
    desk.put("correct_a.py", &format!("{READ}{RIGHT}"));
    assert_eq!(desk.judged(&spin(1.5), 1)["verdict"], "time_limit");
}

#[test]
fn a_problem_file_adds_its_cases_to_the_folders_programs() {
    let Some(desk) = collection() else { return };
    let fails_on_one = "print(max(a) + (a == [1]))";
    desk.judged(fails_on_one, 0);
    desk.put("problem.toml", &ARRAY.replace("50", "9"));
    assert_eq!(desk.judged(fails_on_one, 1)["counterexample"]["input"], "1\n1\n");
    // The layout allows 0, and the folder's validator does not.
    desk.judged("print(max(a) if min(a) > 0 else -1)", 0);
}

#[test]
fn a_changed_header_is_noticed_and_a_pinned_standard_is_used() {
    let Some(desk) = collection().filter(|_| has_toolchain("cpp")) else { return };
    desk.remove("validator.py");
    desk.remove("generator_1.c");
    let code = "#include <stdio.h>\n#include <dice.h>\nint main() { printf(\"%ld %d\", __cplusplus, ROLL); }";
    desk.put("generator.cpp", code);
    desk.put("metadata.yaml", "codes:\n  generator.cpp: cpp14");
    for roll in [1, 2] {
        desk.write("all/dice.h", &format!("#define ROLL {roll}"));
        assert_eq!(desk.with_collection("gen 7").run().exits(0).stdout, format!("201402 {roll}\n"));
    }
}

#[test]
fn a_folder_may_have_only_tests_or_no_input() {
    let Some(desk) = collection() else { return };
    for (name, text) in
        [("1.in", "1\n4"), ("1.out", "4"), ("2.in", "2\n1 2"), ("2.out", "2"), ("3.in", "0")]
    {
        desk.write(&format!("p/tests/{name}"), text);
    }
    let result = desk.json(RIGHT, 0);
    assert_eq!(result["cases"], 2);
    assert_says(&result["untested"], &["no answer file", "Only the folder's fixed tests"]);
    assert_eq!(desk.json(SKIPS_THE_LAST, 1)["counterexample"]["expected"], 2);

    desk.write("hello/correct.py", "print('Hello')");
    assert_says(desk.run("check hello hello/correct.py").exits(3).stdout, &["no input to try"]);
    desk.write("hello/metadata.yaml", "outputOnly: true");
    desk.write("mine.py", "print('hello')");
    desk.run("check hello hello/correct.py").exits(0);
    desk.run("check hello mine.py").exits(1);
    desk.write("hello/metadata.yaml", "title: a\ntimeLimitMs: soon");
    assert_says(desk.run("check hello mine.py").exits(2).stderr, &["metadata.yaml", "line 2"]);
}

#[test]
fn problems_are_listed_and_looked_up() {
    let desk = Desk(tempfile::tempdir().unwrap());
    for (path, text) in [
        ("all/boj/10/metadata.yaml", "title: \"큰 \\e[31m수\""),
        ("all/boj/10/1.in", "1"),
        ("all/boj/10/1.out", "boj"),
        ("all/boj/9/correct.py", ""),
        ("all/programmers/10/1.in", "1"),
        ("all/programmers/10/1.out", "programmers"),
        // The learner's own folder hides nothing.
        ("10/mine.py", ""),
    ] {
        desk.write(path, text);
    }
    let listed = desk.with_collection("problems").run().exits(0).stdout;
    assert_says(
        &listed,
        &["snake 뱀 (boj/3190)", "all (3) boj/9 (no inputs) boj/10 큰", "programmers/10"],
    );
    assert!(!listed.contains('\x1b'));
    assert_eq!(
        desk.with_collection("problems 인형뽑기게임").run().exits(0).stdout.lines().count(),
        2
    );
    assert_says(desk.with_collection("problems zz").run().exits(0).stderr, &["No problem has"]);

    let solve = |name: &str, root: &str| {
        desk.command(&format!("solve {name}")).env("BANRYE_PROBLEMS", root).run_with("1")
    };
    for (name, root, answer) in [
        ("boj/10", "all", "boj"),
        ("https://www.acmicpc.net/problem/10", "all/boj", "boj"),
        ("10", "all/programmers", "programmers"),
        (
            "https://school.programmers.co.kr/learn/courses/30/lessons/10?language=java",
            ".",
            "programmers",
        ),
    ] {
        assert_eq!(solve(name, root).exits(0).stdout.trim(), answer);
    }
    for (name, root, part) in [
        ("10", "all", "boj/10, programmers/10"),
        ("boj/10", "all/programmers", "also looked in all/programmers"),
        ("11", "all", "banrye new 11"),
        ("11", "gone", "does not exist: gone"),
        ("11", "", "banrye collection add"),
    ] {
        assert_says(solve(name, root).exits(2).stderr, &[part]);
    }
    assert_eq!(desk.command("solve boj/3190").run_with("2 0 1 1 D").exits(0).stdout, "3\n");
}
