//! The Windows build, as a learner there uses it. CI runs these under Wine.

#![cfg(windows)]

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{Run, banrye, has_toolchain, project, wait_until};
use tempfile::TempDir;

const SNAKE: &str = "6\r\n3\r\n3 4\r\n2 5\r\n5 3\r\n3\r\n3 D\r\n15 L\r\n17 D\r\n";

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
