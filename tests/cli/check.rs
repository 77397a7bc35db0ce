//! The `check` command as a user meets it: flags, reports, JSON, files and exit codes.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, Watching, banrye, has_toolchain, project};

const SMALLEST_BITE: &str = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";

/// A learner's folder, with the examples in it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Option<Self> {
        let desk = has_toolchain("python").then(|| Self(tempfile::tempdir().unwrap()))?;
        for (name, example) in [
            ("right.py", "snake_right.py"),
            ("wrong.py", "snake_wrong.py"),
            ("crane.py", "crane_wrong.py"),
        ] {
            desk.write(name, &fs::read_to_string(project("examples").join(example)).unwrap());
        }
        Some(desk)
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn check(&self, words: &str) -> Command {
        let mut command = banrye(["check"].into_iter().chain(words.split(' ')));
        command.current_dir(&self.0);
        command
    }
}

fn ids(result: &Value) -> Vec<&str> {
    result["diagnosis"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cause| cause["id"].as_str().unwrap())
        .collect()
}

#[test]
fn json_holds_the_counterexample_and_its_cause_in_any_language() {
    let Some(desk) = Desk::new() else { return };
    let [mut english, mut korean] = ["en", "ko"].map(|lang| {
        desk.check(&format!("snake wrong.py --json --lang {lang}")).run().exits(1).json()
    });
    assert_ne!(english["diagnosis"][0]["message"].take(), korean["diagnosis"][0]["message"].take());
    let hints = [&mut english, &mut korean].map(|result| result["hints"].take());
    assert!(hints[0] != hints[1] && hints[0].to_string().contains("True rules"), "{hints:?}");
    assert_eq!(english, korean);
    assert!(english["largest_input_bytes"].take().as_u64().unwrap() > 500);
    assert!(english["diagnosis"][0]["games"].take().as_u64().unwrap() > 200);
    english["counterexample"]["stdout"] =
        english["counterexample"]["stdout"].as_str().unwrap().trim().into();
    let expected = json!({
        "game": "snake", "file": "wrong.py", "language": "python", "verdict": "wrong_answer", "cases": 24, "seed": 0,
        "counterexample": {"input": SMALLEST_BITE, "arguments": null, "expected": 4, "expected_text": "4", "actual": "5", "stdout": "5", "stderr": "", "line": null},
        "diagnosis": [{"id": "start-cell-not-body", "message": null, "games": null, "partial": false}],
        "trigger": null, "hints": null, "warnings": [], "message": null, "slowest_seconds": null, "peak_mib": null,
        "repair": null, "first_step": null, "suspects": [], "trace": null, "untested": [], "largest_input_bytes": null, "growth": null,
    });
    assert_eq!(english, expected);
}

#[test]
fn accepted_says_how_many_cases_and_that_it_is_no_proof() {
    let Some(desk) = Desk::new() else { return };
    let report = desk.check("snake right.py --cases 120").run().exits(0).stdout;
    assert!(
        report.starts_with("Accepted")
            && report.contains("120 cases")
            && report.contains("no proof"),
        "{report}"
    );
}

#[test]
fn the_report_fits_one_screen_however_much_is_printed() {
    let Some(desk) = Desk::new() else { return };
    desk.write(
        "loud.py",
        &format!("for i in range(500): print('\\x1b[2J' + 'x' * 300)\n{}", desk.read("wrong.py")),
    );
    for lang in ["en", "ko"] {
        for (file, most) in [("snake wrong.py", 24), ("crane crane.py", 24), ("snake loud.py", 32)]
        {
            let report = desk
                .check(&format!("{file} --lang {lang}"))
                .env_remove("NO_COLOR")
                .run()
                .exits(1)
                .stdout;
            assert!(report.lines().count() <= most && !report.contains('\x1b'), "{report}");
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "takes over six seconds"]
fn the_printed_commands_work_as_they_stand() {
    let Some(desk) = Desk::new() else { return };
    const LONG_GAMES_ONLY: &str = "import io, sys
text = sys.stdin.read()
assert int(text.split()[1]) < 90
sys.stdin = io.StringIO(text)
";
    let name = "-내 $(풀이)'.py";
    desk.write(name, &desk.read("wrong.py"));
    let report = desk.check("snake --seed 3 --").arg(name).run().exits(1).stdout;
    let typed = |report: &str, label| {
        let line = report.lines().find_map(|line| line.strip_prefix(label)).unwrap();
        let mut shell = Command::new("sh");
        shell
            .arg("-c")
            .arg(format!("banrye() {{ \"$BANRYE\" \"$@\"; }}; {line}"))
            .env("BANRYE", crate::common::BINARY);
        crate::common::plain_environment(&mut shell).current_dir(&desk.0).run()
    };
    assert!(typed(&report, "Replay: ").exits(0).stdout.contains("start-cell-not-body"));

    // Only an input too long for the screen has to be saved.
    desk.write(name, &format!("{LONG_GAMES_ONLY}{}", desk.read("right.py")));
    let report = desk.check("snake --seed 3 --").arg(name).run().exits(1).stdout;
    typed(&report, "Save it: ").exits(1);
    assert_eq!(desk.read("counterexample.txt").lines().count(), 94);
}

#[test]
fn a_saved_counterexample_runs_alone_with_all_its_output() {
    let Some(desk) = Desk::new() else { return };
    desk.check("snake wrong.py --save case.txt --report page.html").run().exits(1);
    assert_eq!(desk.read("case.txt"), SMALLEST_BITE);
    assert!(desk.read("page.html").contains("start-cell-not-body"));

    desk.write(
        "loud.py",
        &format!("for i in range(30000): print('step', i)\n{}", desk.read("wrong.py")),
    );
    let report = desk.check("snake loud.py --input case.txt --only").run().exits(1).stdout;
    assert_eq!(report.lines().filter(|line| line.starts_with("step ")).count(), 30000);
    let result = desk.check("snake right.py --input case.txt --only --json").run().exits(0).json();
    assert_eq!(result["cases"], 1);
}

#[test]
fn a_given_input_comes_after_the_samples_and_is_shrunk_unless_alone() {
    let Some(desk) = Desk::new() else { return };
    let large = "10\n3\n1 2\n2 1\n2 2\n4\n1 D\n2 D\n3 D\n4 D\n";
    desk.write("case.txt", &large.replace('\n', " \r\n\r\n"));
    let result =
        desk.check("snake wrong.py --input case.txt --cases 1 --json").run().exits(1).json();
    assert_eq!(
        (&result["cases"], &result["counterexample"]["input"]),
        (&json!(4), &json!(SMALLEST_BITE))
    );
    let result = desk.check("snake wrong.py --input case.txt --only --json").run().exits(1).json();
    assert_eq!(result["counterexample"]["input"], large);

    desk.write("beyond.txt", "101\n0\n1\n1 D\n");
    let refusal = desk.check("snake right.py --input beyond.txt").run().exits(2);
    assert!(refusal.stderr.contains("100") && refusal.stdout.is_empty(), "{refusal:?}");
}

#[test]
fn a_paste_is_judged_like_a_file() {
    let Some(desk) = Desk::new() else { return };
    let result = desk
        .check("crane - --language python --json")
        .run_with(desk.read("crane.py"))
        .exits(1)
        .json();
    assert_eq!(
        (&result["verdict"], &result["counterexample"]["line"]),
        (&json!("runtime_error"), &json!(11))
    );
    assert!(result["trigger"].as_str().unwrap().contains("empty from the start"), "{result}");
}

#[test]
fn a_folder_gets_a_row_a_file_and_one_bad_file_stops_nothing() {
    let Some(desk) = Desk::new() else { return };
    desk.write("반/가.py", "def (");
    desk.write("반/나/풀이.py", &desk.read("wrong.py"));
    desk.write("반/다.py", &desk.read("right.py"));
    desk.write("반/라.swift", "print(1)");
    desk.write("반/.git/hook.py", "");
    let outcome = desk.check("snake missing.py 반 --cases 60 --json").run().exits(1);
    let verdicts: Vec<_> =
        outcome.json_lines().iter().map(|result| result["verdict"].clone()).collect();
    assert_eq!(verdicts, ["not_judged", "compile_error", "wrong_answer", "accepted", "not_judged"]);

    let table = desk.check("snake 반 --cases 60").run().exits(1).stdout;
    assert!(table.lines().nth(1).unwrap().ends_with("start-cell-not-body"), "{table}");
    assert!(
        table.contains("Files: 4. Accepted 1, Wrong answer 1, Compile error 1, Not judged 1."),
        "{table}"
    );
    desk.check("snake right.py missing.py --cases 5").run().exits(3);
}

#[test]
fn a_solution_to_the_other_game_is_not_called_wrong() {
    let Some(desk) = Desk::new() else { return };
    desk.write("four.py", "print(4)");
    desk.check("snake four.py").run().exits(1);
    for (words, meant) in
        [("crane right.py", "snake"), ("crane wrong.py", "snake"), ("snake crane.py", "crane")]
    {
        let report = desk.check(words).run().exits(3).stdout;
        assert!(report.contains(&format!("banrye check {meant}")), "{report}");
    }
}

#[test]
fn a_title_in_a_comment_tells_the_problem_however_the_file_is_saved() {
    let Some(desk) = Desk::new() else { return };
    let twin = fs::read_to_string(project("tests/samples/migration/twin.py")).unwrap();
    let titled = format!("# 인구 이동\n{twin}");
    for encoding in [encoding_rs::UTF_8, encoding_rs::EUC_KR] {
        fs::write(desk.0.path().join("a.py"), encoding.encode(&titled).0).unwrap();
        let report = desk.check("snake a.py").run().exits(3).stdout;
        assert!(report.contains("banrye check migration"), "{report}");
    }
}

#[test]
fn a_misnamed_function_that_prints_its_own_test_is_shown_the_signature() {
    let Some(desk) = Desk::new() else { return };
    desk.write("solve.py", "def solve(board, moves):\n    return 4\nprint(solve([[0]], [1]))\n");
    let outcome = desk.check("crane solve.py").run().exits(3);
    assert!(outcome.stdout.contains("solution(board, moves):"), "{outcome:?}");
}

#[test]
fn a_call_that_cannot_be_done_is_refused_before_any_file_changes() {
    let Some(desk) = Desk::new() else { return };
    fs::create_dir(desk.0.path().join("empty")).unwrap();
    let before = desk.read("right.py");
    for (words, cause) in [
        ("snake wrong.py --save right.py", "would be overwritten"),
        ("snake wrong.py right.py --save case.txt", "one solution"),
        ("snake wrong.py --report page.txt", ".html"),
        ("snake wrong.py --save a.html --report a.html", "same file"),
        ("snake -", "--language"),
        ("snake - --language python --input -", "Only one"),
        ("snake - --language python --watch", "needs a file"),
        ("snake wrong.py --only", "--input"),
        ("snake wrong.py --cases 0", "from 1"),
        ("snake wrong.py --time-limit nan", "seconds"),
        ("snake wrong.py --language swift", "--cmd"),
        ("snake missing.py", "no such file"),
        ("snake right", "but there is right.py"),
        ("snake empty", "no solution"),
    ] {
        let outcome = desk.check(words).run().exits(2);
        assert!(
            outcome.stderr.contains(cause) && outcome.stdout.is_empty(),
            "{words}: {outcome:?}"
        );
    }
    assert_eq!(desk.read("right.py"), before);
}

#[test]
fn each_file_that_was_written_is_named() {
    let Some(desk) = Desk::new() else { return };
    for (file, said) in [("wrong", "Wrote a.txt.\nWrote a.html.\n"), ("right", "Wrote a.html.\n")] {
        let words = format!("snake {file}.py --cases 30 --save a.txt --report a.html");
        assert_eq!(desk.check(&words).run().stderr, said);
    }
}

#[test]
fn a_file_that_cannot_be_written_does_not_cost_the_verdict() {
    let Some(desk) = Desk::new() else { return };
    let outcome = desk.check("snake wrong.py --save nowhere/case.txt").run().exits(2);
    assert!(
        outcome.stdout.contains("start-cell-not-body") && outcome.stderr.contains("case.txt"),
        "{outcome:?}"
    );
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_as_it_was() {
    let Some(desk) = Desk::new() else { return };
    let mut child = desk.check("snake wrong.py").stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn watch_checks_each_save_and_tries_the_last_counterexample_first() {
    let Some(desk) = Desk::new() else { return };
    let watching = Watching::start(&mut desk.check("snake wrong.py --json --cases 60"));
    let next = || watching.next_result();
    assert_eq!(next()["cases"], 24);

    desk.write("wrong.py", &(desk.read("wrong.py") + "# still wrong\n"));
    let again = next();
    assert_eq!((&again["cases"], ids(&again)), (&json!(1), vec!["start-cell-not-body"]));

    // As an editor saves: a new file takes the old one's name.
    fs::rename(desk.0.path().join("right.py"), desk.0.path().join("wrong.py")).unwrap();
    assert_eq!(next()["verdict"], "accepted");
}
