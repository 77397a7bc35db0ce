//! What a program gets of the user's environment.

use super::*;

/// A right program's file, with code before and after it.
fn python(home: &Home, before: &str, after: &str) {
    home.write("a.py", &format!("{before}\n{}\n{after}\n", right("grid.py")));
}

#[test]
#[ignore = "slow"]
fn an_answer_that_is_never_flushed_is_lost_whatever_the_user_has_set() {
    if !has_toolchain("python") {
        return;
    }
    let home = Home::new();
    python(&home, "", "import os; os._exit(0)");
    for args in [&["a.py"][..], &["a.py", "--fresh"], &["a.py", "--cmd", "python3"]] {
        let verdict = home.check(args).env("PYTHONUNBUFFERED", "1").run().exits(1).json();
        assert_eq!(verdict["counterexample"]["stdout"], "", "{args:?}");
    }
}

#[test]
fn the_users_own_variables_turn_on_no_local_mode() {
    if !has_toolchain("python") {
        return;
    }
    let home = Home::new();
    python(&home, "import os\nif os.getenv('LOCAL') or os.getenv('USER'): print('debug')", "");
    home.write("lib/sitecustomize.py", "print('hello')");
    let mut check = home.check(&["a.py"]);
    check.envs([("LOCAL", "1"), ("USER", "me")]).env("PYTHONPATH", home.at("lib")).run().exits(0);
}

#[test]
fn a_command_still_finds_the_users_libraries() {
    if !has_toolchain("python") {
        return;
    }
    let home = Home::new();
    python(&home, "import mine", "");
    home.write("lib/mine.py", "");
    home.check(&["a.py", "--cmd", "python3"]).env("PYTHONPATH", home.at("lib")).run().exits(0);
}
