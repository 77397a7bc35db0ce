//! The built-in simulations, through each command.

use std::fs;
use std::process::Command;

use crate::common::{Run, banrye, built_in_problems, has_toolchain, project};

#[test]
fn what_gen_prints_is_solved_and_replayed_in_both_languages() {
    for problem in built_in_problems() {
        let input = banrye(["gen", &problem, "--seed", "1"]).run().exits(0).stdout;
        let solved = banrye(["solve", &problem, "--json"]).run_with(&input).exits(0).json();
        let replayed = banrye(["replay", &problem, "--json"]).run_with(&input).exits(0).json();
        assert_eq!(solved["answer"], replayed["answer"], "{problem}");
        let events = replayed["events"].as_array().unwrap();
        assert!(events.iter().all(|event| event["step"].is_u64() && event["event"].is_string()));
        let log = banrye(["replay", &problem, "--lang", "ko"]).run_with(&input).exits(0).stdout;
        assert!(log.ends_with(&format!("답: {}\n", solved["answer"])), "{log}");
    }
}

#[test]
fn a_problem_has_many_names_and_reads_the_sites_arguments() {
    let row = "[1, 3, 4, 5, 8, 2, 1, 4, 5, 9, 5]\t\"right\"\t\"LRLLLRLLRRL\"";
    for name in ["keypad", "67256", "programmers/67256", "키패드 누르기", "키패드누르기"]
    {
        assert_eq!(banrye(["solve", name]).run_with(row).exits(0).stdout, "\"LRLLLRLLRRL\"\n");
    }
    let said = banrye(["solve", "shark"]).run_with("2\n0 0\n0 7").exits(2).stderr;
    assert!(said.contains("banrye rules shark") && !said.contains("problem file"), "{said}");
}

fn check(problem: &str, (old, new): (&str, &str), folder: &tempfile::TempDir) -> Command {
    let twin = fs::read_to_string(project(format!("tests/samples/{problem}/twin.py"))).unwrap();
    assert!(twin.contains(old));
    fs::write(folder.path().join("a.py"), twin.replace(old, new)).unwrap();
    let mut check = banrye(["check", problem, "a.py"]);
    check.current_dir(folder);
    check
}

#[cfg(unix)]
#[test]
fn the_offered_replay_runs_for_lines_and_for_strings() {
    let Some(folder) = has_toolchain("python").then(|| tempfile::tempdir().unwrap()) else {
        return;
    };
    for (problem, edit) in
        [("shark", ("<= size", "< size")), ("parking", ("23 * 60 + 59", "24 * 60"))]
    {
        let report = check(problem, edit, &folder).run().exits(1).stdout;
        let line = report.lines().find_map(|line| line.strip_prefix("Replay: ")).unwrap();
        let log = crate::common::shell("sh").args(["-c", line]).run().exits(0).stdout;
        assert!(log.contains("is where they first differ"), "{log}");
    }
}

#[test]
fn a_case_too_large_to_draw_still_has_its_report() {
    let Some(folder) = has_toolchain("python").then(|| tempfile::tempdir().unwrap()) else {
        return;
    };
    let edit = ("second + bridge_length", "second + min(bridge_length, 300)");
    check("bridge", edit, &folder).args(["--report", "a.html"]).run().exits(1);
    assert!(fs::read_to_string(folder.path().join("a.html")).unwrap().contains("301"));
    let said = banrye(["replay", "bridge"]).run_with("301, 1, [1]").exits(2).stderr;
    assert!(said.contains("too large"), "{said}");
}

#[test]
#[ignore = "takes over six seconds"]
fn python_gets_more_time_only_on_the_heaviest_cases() {
    let Some(folder) = has_toolchain("python").then(|| tempfile::tempdir().unwrap()) else {
        return;
    };
    for (condition, verdict) in [("R * C * T > 2e6", "accepted"), ("T == 1000", "time_limit")] {
        let spin =
            format!("import time\nwhile {condition} and time.process_time() < 3: pass\ntop =");
        let mut check = check("dust", ("top =", &spin), &folder);
        let result = check.args(["--json", "--time-limit=2", "--cases=200"]).run().json();
        assert_eq!(result["verdict"], verdict);
        assert_eq!(result["warnings"].to_string().contains("PyPy"), verdict == "accepted");
    }
}

#[test]
fn a_paste_with_the_pages_headings_is_read_for_every_problem() {
    for problem in built_in_problems() {
        let input = banrye(["gen", &problem]).run().exits(0).stdout;
        let answer = banrye(["solve", &problem]).run_with(&input).exits(0).stdout;
        let paste = format!("예제 입력 1 복사\r\n{input}\r\n예제 출력 1 복사\r\n{answer}");
        assert_eq!(
            banrye(["solve", &problem]).run_with(paste).exits(0).stdout,
            answer,
            "{problem}"
        );
    }
}

#[test]
fn a_post_is_read_without_its_title_fence_margins_and_comments() {
    let post =
        "제 반례입니다\n```\n> 3 3  # N M\n> 1 1 0\n// 방\n> 1 1 1\n> 1 0 1\n> 1 1 1\n```\n답: 1\n";
    assert_eq!(banrye(["solve", "vacuum"]).run_with(post).exits(0).stdout, "1\n");
    // Words within the data may be a slip, and are not passed over.
    let interrupted = "3 3\n1 1 0\n1 1 1\nwall wall\n1 0 1\n1 1 1\n";
    banrye(["solve", "vacuum"]).run_with(interrupted).exits(2);
}
