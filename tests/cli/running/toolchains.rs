//! Finding the user's toolchains, and not being misled by their settings or by the cache.

use super::*;

pub fn real(program: &str) -> String {
    let found = Command::new("sh").args(["-c", "command -v $0", program]).run().exits(0);
    found.stdout.trim().to_owned()
}

/// Puts a script first on the path, which notes each call for more than its version and then does
/// `action`.
pub fn wrap(home: &Home, program: &str, action: &str) -> String {
    let calls = home.at("calls");
    home.write(
        &format!("shims/{program}"),
        &format!("#!/bin/sh\n[ \"$1\" = --version ] || echo >>'{}'\n{action}", calls.display()),
    );
    format!("{}:{}", home.at("shims").display(), std::env::var("PATH").unwrap())
}

fn calls(home: &Home) -> usize {
    fs::read(home.at("calls")).unwrap().len()
}

#[test]
fn a_missing_toolchain_is_exit_3_with_how_to_install_it() {
    let home = Home::new();
    for (file, program) in [
        ("a.py", "python3"),
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.js", "node"),
        ("a.rs", "rustc"),
        ("a.kt", "kotlinc"),
        ("a.go", "go"),
        ("a.cs", "mono"),
    ] {
        home.write(file, "x");
        let said =
            message(home.check(&[file]).env("PATH", home.at("tmp")).env_remove("JAVA_HOME"), 3);
        assert!(
            said.contains(&format!("`{program}` was not found")) && said.contains("Install"),
            "{said}"
        );
    }
    assert!(home.has_no_scratch_files());
}

#[test]
fn a_broken_compiler_is_no_compile_error() {
    let home = Home::new();
    home.write("a.c", "int main() {}");
    let path = wrap(&home, "gcc", "echo 'gcc: fatal error: cannot execute cc1' >&2; exit 1");
    assert!(message(home.check(&["a.c"]).env("PATH", path), 3).contains("cannot execute cc1"));
}

#[test]
fn a_shim_is_asked_once_for_the_real_interpreter() {
    if !has_toolchain("python") {
        return;
    }
    let home = Home::new();
    home.write("a.py", &right("grid.py"));
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).run();
    let path = wrap(&home, "python3", &format!("exec '{}' \"$@\"", python.stdout.trim()));
    let check = || home.check(&["a.py", "--fresh"]).env("PATH", &path).run().exits(0);
    check();
    check();
    assert_eq!(calls(&home), 1);
    home.write(".python-version", "system");
    check();
    assert_eq!(calls(&home), 2, "another version may be meant now");
}

#[test]
fn a_stand_in_that_leads_nowhere_is_passed_over() {
    if !has_toolchain("python") {
        return;
    }
    let home = Home::new();
    home.write("a.py", &right("grid.py"));
    let path = wrap(&home, "python3", "echo 'Python was not found; see the Store' >&2; exit 49");
    home.check(&["a.py"]).env("PATH", path).run().exits(0);
    assert!(calls(&home) > 0);
}

#[test]
fn the_users_settings_do_not_change_a_verdict() {
    let home = Home::new();
    for (language, file) in
        [("python", "grid.py"), ("javascript", "dev_stdin.js"), ("java", "Main.java")]
    {
        if has_toolchain(language) {
            home.write(file, &right(file));
            let settings = [
                ("FORCE_COLOR", "1"),
                ("NODE_OPTIONS", "--require=absent"),
                ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
                ("CLASSPATH", "absent"),
                ("PYTHONINSPECT", "1"),
                ("PYTHONIOENCODING", "utf-16"),
                ("LC_ALL", "C"),
            ];
            home.check(&[file]).envs(settings).env_remove("NO_COLOR").run().exits(0);
        }
    }
}

#[test]
fn a_build_is_cached_by_content_and_no_state_of_the_cache_matters() {
    if !has_toolchain("c") {
        return;
    }
    let home = Home::new();
    let path = wrap(&home, "gcc", &format!("exec '{}' \"$@\"", real("gcc")));
    let check = |file: &str, cache: &str| {
        home.check(&[file]).env("PATH", &path).env("BANRYE_CACHE", home.at(cache)).run().exits(0);
        calls(&home)
    };
    home.write("a.c", &right("arrays.c"));
    home.write("copy.c", &right("arrays.c"));
    assert_eq!((check("a.c", "cache"), check("copy.c", "cache")), (1, 1));
    home.write("a.c", &(right("arrays.c") + "int edited;"));
    assert_eq!(check("a.c", "cache"), 2);

    for entry in fs::read_dir(home.at("cache/builds-1")).unwrap() {
        fs::File::options().write(true).open(entry.unwrap().path()).unwrap().set_len(999).unwrap();
    }
    assert_eq!((check("a.c", "cache"), check("a.c", "cache")), (3, 3), "damage is mended");
    assert_eq!(check("a.c", "a.c/cannot-be-a-folder"), 4);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| check("a.c", "shared"));
        }
    });
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "precompiles a header"]
fn later_saves_use_a_precompiled_header_and_do_not_depend_on_it() {
    if !has_toolchain("g++") {
        return;
    }
    let home = Home::new();
    // `-H` lists the headers that a build reads, a precompiled one after a `!`.
    let action = format!("exec '{}' -H \"$@\" 2>'{}'", real("g++"), home.at("read").display());
    let path = wrap(&home, "g++", &action);
    let source = format!("#include <bits/stdc++.h>\n{}", right("deque.cpp"));
    home.write("a.cpp", &source);
    let mut check = home.check(&["a.cpp"]);
    let watching =
        common::Watching::start(check.env("PATH", path).env("BANRYE_CACHE", home.at("cache")));
    assert_eq!(watching.next_result()["verdict"], "accepted");

    let header = || {
        let folders = fs::read_dir(home.at("cache/precompiled-1")).into_iter().flatten().flatten();
        folders.map(|folder| folder.path().join("made/bits/stdc++.h")).find(|it| it.exists())
    };
    // Its scratch folder goes once it is in its place.
    wait_until("the header is precompiled", || header().is_some() && home.has_no_scratch_files());
    let is_used_after = |edit: &str| {
        home.write("a.cpp", &format!("{source}{edit}"));
        assert_eq!(watching.next_result()["verdict"], "accepted");
        fs::read_to_string(home.at("read")).unwrap().lines().any(|line| line.starts_with("! "))
    };
    assert!(is_used_after("int edited;"));
    let precompiled =
        fs::File::options().write(true).open(header().unwrap().with_extension("h.gch"));
    precompiled.unwrap().set_len(1 << 20).unwrap();
    assert!(!is_used_after("int damaged;"));
}

#[test]
fn a_header_that_cannot_be_precompiled_is_tried_once() {
    if !has_toolchain("g++") {
        return;
    }
    let home = Home::new();
    let action = format!("case $* in *c++-header*) exit 1;; esac; exec '{}' \"$@\"", real("g++"));
    let path = wrap(&home, "g++", &action);
    for pupil in 0..8 {
        home.write(&format!("class/{pupil}.cpp"), &right("deque.cpp"));
    }
    let mut check = home.check(&["class", "--no-sandbox"]);
    check.env("PATH", path).env("BANRYE_CACHE", home.at("cache")).run().exits(0);
    check.args(["--seed", "1"]).run().exits(0);
    assert_eq!(calls(&home), 2, "one build for the same source, and one for the header");
    assert!(home.has_no_scratch_files());
}

#[test]
fn a_javac_that_leads_to_no_jdk_as_on_macos_is_a_missing_one() {
    let home = Home::new();
    home.write("a.java", "class Main {}");
    wrap(&home, "javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");
    let mut check = home.check(&["a.java"]);
    let said = message(check.env("PATH", home.at("shims")).env_remove("JAVA_HOME"), 3);
    assert!(said.contains("Install JDK"), "{said}");
}
