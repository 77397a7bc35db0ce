//! `--cmd`.

use super::*;

#[test]
fn a_command_runs_in_the_users_folder_with_or_without_the_file() {
    if !has_toolchain("c") {
        return;
    }
    let home = Home::new();
    home.write("a.c", &right("arrays.c"));
    Command::new("cc").args(["a.c", "-o", "뱀 1"]).current_dir(&home.0).run().exits(0);
    home.write("a b.sh", "exec './뱀 1'");
    for args in [
        &["--cmd", "'./뱀 1'"][..],
        &["뱀 1", "--cmd", "{}"],
        &["a b.sh", "--cmd", "sh"],
        &["a b.sh", "--cmd", "sh -e {}"],
        &["a b.sh", "--cmd", "sh './a b.sh'"],
    ] {
        assert_eq!(home.check(args).run().exits(0).json()["cases"], 6, "{args:?}");
    }
    home.check(&["-", "--cmd", "sh"]).run_with("exec './뱀 1'").exits(0);
}

#[test]
fn a_command_that_cannot_start_is_not_the_learners_fault() {
    let home = Home::new();
    fs::write(home.at("a.out"), "").unwrap();
    for (command, words) in [
        ("no-such-runtime a.kt", "`no-such-runtime` was not found"),
        ("sh -c no-such-runtime", "no-such-runtime"),
        ("a.out", "Write `./`"),
        ("sh 'a", "not closed"),
        ("sh {}", "no file"),
    ] {
        let said = message(&mut home.check(&["--cmd", command]), 3);
        assert!(said.contains(words), "{command}: {said}");
    }
}

#[test]
fn a_program_that_ignores_its_input_and_prints_rubbish_harms_nothing() {
    let home = Home::new();
    home.write("a.sh", r"exec <&-; printf '\377\033[2J\0'");
    let outcome =
        banrye(["check", "snake", "--cmd", "sh a.sh"]).current_dir(&home.0).run().exits(1);
    assert!(!outcome.stdout.contains(['\x1b', '\0']), "{:?}", outcome.stdout);
}

#[test]
fn a_crash_under_a_command_has_its_line_too() {
    if !has_toolchain("javascript") {
        return;
    }
    let home = Home::new();
    home.write("a.js", "\nnull.x");
    home.write("a.txt", "2 0 1 1 D");
    let mut check = home.check(&["a.js", "--cmd", "node", "--input", "a.txt", "--only"]);
    let verdict = check.run().exits(1).json();
    assert_eq!(verdict["counterexample"]["line"], 2);
}
