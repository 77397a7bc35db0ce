//! The Windows build, as a learner there uses it. CI runs these under Wine.

#![cfg(windows)]

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use common::editor::Editor;
use common::{Run, banrye, has_toolchain, project, wait_until};
use tempfile::TempDir;

const SNAKE: &str = "6\r\n3\r\n3 4\r\n2 5\r\n5 3\r\n3\r\n3 D\r\n15 L\r\n17 D\r\n";

const SUM: &str = "print(sum(range(int(input()) + 1)))";

/// Starts a child, which holds a file open that Windows then refuses to delete, and spins.
/// Both stop by themselves within a minute.
const SPAWNER: &str = r#"import os, subprocess, sys, time
held = os.path.join(os.environ["HELD_DIR"], str(os.getpid()))
subprocess.Popen([sys.executable, "-c", "import sys, time; f = open(sys.argv[1], 'w'); time.sleep(60)", held],
                 creationflags=subprocess.DETACHED_PROCESS)
end = time.time() + 60
while time.time() < end: pass
"#;

/// A learner's folder in Hangul, with their temporary folder inside.
fn home() -> TempDir {
    let home = tempfile::Builder::new().prefix("홍길동 풀이 ").tempdir().unwrap();
    for folder in ["임시", "held"] {
        fs::create_dir(home.path().join(folder)).unwrap();
    }
    home
}

fn check(home: &Path, args: &[&str]) -> Command {
    let mut command = banrye(["check", "--json"]);
    command.args(args).current_dir(home).env("HELD_DIR", home.join("held"));
    command.env("TMP", home.join("임시")).env("TEMP", home.join("임시"));
    command
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn solve_reads_what_notepad_and_powershell_write() {
    let home = home();
    let titled = format!("예제 입력 1\r\n{SNAKE}");
    let utf16 = format!("\u{feff}{titled}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", SNAKE.as_bytes()].concat();
    for bytes in [titled.into_bytes(), utf16, cp949] {
        let file = home.path().join("입력 1.txt");
        fs::write(&file, &bytes).unwrap();
        assert_eq!(banrye(["solve", "뱀"]).arg(file).run().exits(0).stdout, "9\n");
        assert_eq!(banrye(["solve", "snake"]).run_with(bytes).exits(0).stdout, "9\n");
    }
}

#[test]
fn right_programs_in_hangul_paths_are_accepted() {
    let home = home();
    for (language, game, sample) in [
        ("python", "snake", "open_zero.py"),
        ("python", "crane", "global_state.py"),
        ("javascript", "snake", "dev_stdin.js"),
        ("javascript", "crane", "constant.js"),
        ("java", "snake", "BOJ_3190.java"),
        ("c", "snake", "freopen.c"),
        ("cpp", "crane", "vectors.cpp"),
    ] {
        if has_toolchain(language) {
            let name = format!("내 풀이 {sample}");
            fs::copy(
                project(format!("tests/samples/{game}/right/{sample}")),
                home.path().join(&name),
            )
            .unwrap();
            check(home.path(), &[game, &name, "--cases=20"]).run().exits(0);
        }
    }
    assert_eq!(files_in(&home.path().join("임시")), 0);
}

#[test]
fn a_wrong_program_gets_its_counterexample_and_its_name() {
    if has_toolchain("python") {
        let file = project("examples/snake_wrong.py");
        let verdict = check(home().path(), &["snake"]).arg(file).run().exits(1).json();
        assert_eq!(verdict["diagnosis"][0]["id"], "start-cell-not-body");
    }
}

#[test]
fn a_wrong_program_gets_its_repair_and_its_trace() {
    let home = home();
    let java = "import java.util.*;\r\npublic class Main {\r\npublic static void main(String[] a) {\r\n\
        int n = new Scanner(System.in).nextInt(), sum = 0;\r\n\
        for (int i = 1; i < n; i++) {\r\nsum += i;\r\n}\r\nSystem.out.println(sum);\r\n}\r\n}\r\n";
    let python =
        "n = int(input())\r\nsum = 0\r\nfor i in range(1, n):\r\n    sum += i\r\nprint(sum)\r\n";
    sum_problem(home.path());
    for (name, text, fixed) in [("합.py", python, " + 1"), ("Main.java", java, "i <= n")] {
        if has_toolchain(name.rsplit('.').next().unwrap()) {
            fs::write(home.path().join(name), text).unwrap();
            let args = ["problem.toml", name, "--repair-time=200"];
            let result = check(home.path(), &args).run().exits(1).json();
            assert!(result["repair"]["diff"].to_string().contains(fixed), "{result}");
            let args = ["problem.toml", name, "--trace", "--only", "--input", "three.txt"];
            let result = check(home.path(), &args).run().exits(1).json();
            assert_eq!(result["trace"].as_array().unwrap().last().unwrap()["values"]["sum"], "3");
        }
    }
}

fn sum_problem(home: &Path) {
    let problem = "reference = 'right.py'\ninput = 'N'\nlimits = '1 <= N <= 9'";
    for (name, text) in [("problem.toml", problem), ("right.py", SUM), ("three.txt", "3")] {
        fs::write(home.join(name), text).unwrap();
    }
}

#[test]
fn an_added_testlib_folder_is_used_without_a_question() {
    if !has_toolchain("python") || !has_toolchain("cpp") {
        return;
    }
    let (home, problem) = (home(), Path::new("모음/boj/1000"));
    let at = |name: &str| home.path().join(name);
    fs::create_dir_all(home.path().join(problem)).unwrap();
    for (name, text) in [
        ("../../testlib.h", include_str!("../cli/verdicts/testlib.h")),
        (
            "validator.cpp",
            "#include \"testlib.h\"\nint main() { inf.readInt(1, 9, \"n\"); inf.readEoln(); inf.readEof(); }",
        ),
        (
            "generator.cpp",
            "#include \"testlib.h\"\nint main(int, char** seed) { printf(\"%d\\n\", atoi(seed[1]) % 12); }",
        ),
        ("correct.py", SUM),
    ] {
        fs::write(home.path().join(problem).join(name), text).unwrap();
    }
    fs::write(
        at("boj_1000.py"),
        "n = int(input())\r\nprint(n * (n + 1) // 2 if 0 < n < 9 else 0)\r\n",
    )
    .unwrap();
    let own = |words: &[&str]| {
        let mut command = banrye(words);
        command.current_dir(&home).env("BANRYE_DATA", at("자료"));
        command
    };
    own(&["collection", "add", "모음"]).run().exits(0);
    let result =
        own(&["check", "1000", "boj_1000.py", "--json", "--cases=12"]).run().exits(1).json();
    assert_eq!(result["counterexample"]["input"], "9\n", "{result}");
}

#[test]
fn an_editor_gets_its_diagnostic() {
    if !has_toolchain("python") {
        return;
    }
    let home = home();
    sum_problem(home.path());
    fs::write(home.path().join("합.py"), "print(0)\r\n").unwrap();
    let mut editor = Editor::start(banrye(["lsp"]).current_dir(&home));
    let uri = editor.open(&home.path().join("합.py"));
    editor.run("banrye.check", serde_json::json!([uri]));
    editor.wait_for(|it| it["params"]["diagnostics"].to_string().contains("expected 1, got 0"));
    editor.quit();
}

#[test]
fn a_wildcard_that_the_shell_left_names_the_files() {
    if has_toolchain("python") {
        let home = home();
        for name in ["[BOJ]가.py", "[BOJ]나.py", "B다.py"] {
            fs::copy(project("examples/snake_right.py"), home.path().join(name)).unwrap();
        }
        let results =
            check(home.path(), &["snake", "[BOJ]*.py", "--cases=5"]).run().exits(0).json_lines();
        assert_eq!(
            Vec::from_iter(results.iter().map(|it| &it["file"])),
            ["[BOJ]가.py", "[BOJ]나.py"]
        );
    }
}

#[test]
fn a_command_keeps_its_backslashes() {
    if has_toolchain("python") {
        let home = home();
        fs::copy(project("tests/samples/snake/right/grid.py"), home.path().join("held/a b.py"))
            .unwrap();
        check(home.path(), &["snake", "--cases=5", "--cmd", r#"python ".\held\a b.py""#])
            .run()
            .exits(0);
    }
}

#[test]
fn a_time_out_ends_the_programs_children_too() {
    if !has_toolchain("python") {
        return;
    }
    let home = home();
    fs::write(home.path().join("a.py"), SPAWNER).unwrap();
    fs::write(home.path().join("in.txt"), SNAKE).unwrap();
    let args = ["snake", "a.py", "--input", "in.txt", "--only"];
    let mut only = banrye(["check", "--json"]);
    only.args(args).current_dir(&home).env("HELD_DIR", home.path().join("held"));
    assert_eq!(only.run().exits(1).json()["verdict"], "time_limit");
    assert_eq!(files_in(&home.path().join("held")), 1, "the child had started");
    wait_until("the child is gone", || fs::remove_dir_all(home.path().join("held")).is_ok());
}

#[test]
fn killing_banrye_ends_the_whole_tree() {
    if !has_toolchain("python") {
        return;
    }
    let home = home();
    let held = home.path().join("held");
    fs::write(home.path().join("a.py"), SPAWNER).unwrap();
    let mut command = check(home.path(), &["snake", "a.py", "--jobs", "1", "--time-limit", "50"]);
    let mut running = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("the child has started", || files_in(&held) == 1);
    assert!(fs::remove_dir_all(&held).is_err(), "a live child holds its file");
    running.kill().unwrap();
    running.wait().unwrap();
    wait_until("the child is gone", || fs::remove_dir_all(&held).is_ok());
}
