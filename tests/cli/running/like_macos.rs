//! Two ways in which macOS differs, emulated by `like_macos.c`.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use super::*;

fn check(home: &Home, script: &str, args: &[&str]) -> serde_json::Value {
    // The loader cuts its list at spaces, which the home's name has.
    let folder = TempDir::new().unwrap();
    let library = folder.path().join("like_macos.so");
    let source = project("tests/cli/running/like_macos.c");
    Command::new("cc").args(["-shared", "-fPIC", "-o"]).args([&library, &source]).run().exits(0);
    home.write("a.sh", script);
    let mut check = banrye(["check", "snake", "--json", "--cmd", "sh a.sh"]);
    check.args(args).current_dir(&home.0).env("LD_PRELOAD", library).run().json()
}

#[test]
fn no_program_inherits_a_pipe_that_is_meant_for_another() {
    if !has_toolchain("c") {
        return;
    }
    let home = Home::new();
    let script = format!(
        "set -- /proc/$$/fd/*; echo $# >>open; exec '{}' solve snake",
        env!("CARGO_BIN_EXE_banrye")
    );
    assert_eq!(check(&home, &script, &["--jobs", "4", "--cases", "60"])["verdict"], "accepted");
    let open = fs::read_to_string(home.at("open")).unwrap();
    assert_eq!(open.lines().min(), open.lines().max());
}

#[test]
fn a_stopped_program_has_not_ended() {
    if !has_toolchain("c") {
        return;
    }
    let script = format!(
        "(sleep 0.05; kill -CONT $$) & kill -STOP $$; exec '{}' solve snake",
        env!("CARGO_BIN_EXE_banrye")
    );
    assert_eq!(check(&Home::new(), &script, &["--cases", "2"])["verdict"], "accepted");
}
