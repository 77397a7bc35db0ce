//! The cache never serves a build that the toolchain would no longer make.

use super::toolchains::{real, wrap};
use super::*;

#[test]
fn a_header_on_the_search_path_is_read_anew_after_an_edit() {
    for (file, variable) in [("a.c", "C_INCLUDE_PATH"), ("a.cpp", "CPATH")] {
        if !has_toolchain(&file[2..]) {
            return;
        }
        let home = Home::new();
        let source = right("arrays.c").replace("t = 0", "t = START");
        home.write(file, &format!("#include <mine/start.h>\n{source}"));
        for (start, code) in [("0", 0), ("1", 1)] {
            home.write("include/mine/start.h", &format!("#define START {start}"));
            home.check(&[file]).env(variable, home.at("include")).run().exits(code);
        }
    }
}

#[test]
fn a_compiler_that_is_switched_behind_a_shim_builds_anew() {
    if !has_toolchain("c") {
        return;
    }
    let home = Home::new();
    home.write("a.c", &right("arrays.c").replace("t = 0", "t = START"));
    let action = format!(
        "chosen=$(cat '{}'); [ \"$1\" = --version ] && exec echo $chosen\n\
         exec '{}' -DSTART=$chosen \"$@\"",
        home.at("chosen").display(),
        real("gcc")
    );
    let path = wrap(&home, "gcc", &action);
    for (chosen, code) in [("0", 0), ("1", 1)] {
        home.write("chosen", chosen);
        home.check(&["a.c"]).env("PATH", &path).run().exits(code);
    }
}

#[test]
#[ignore = "builds the Java runner twice"]
fn a_jdk_that_is_switched_behind_a_shim_builds_anew() {
    if !has_toolchain("java") {
        return;
    }
    let home = Home::new();
    home.write("a.java", &right("Main.java"));
    let java = Path::new(&real("javac")).canonicalize().unwrap().with_file_name("java");
    let action = format!("echo \"java.home = $(cat '{}')\" >&2", home.at("chosen").display());
    let path = wrap(&home, "javac", &action);
    let working = format!("exec '{}' \"$@\"", real("javac"));
    for (jdk, javac, code) in [("new", &*working, 0), ("old", "echo too old >&2; exit 2", 3)] {
        home.write(&format!("{jdk}/release"), "JAVA_VERSION=\"11\"");
        home.write(&format!("{jdk}/bin/javac"), &format!("#!/bin/sh\n{javac}"));
        std::os::unix::fs::symlink(&java, home.at(&format!("{jdk}/bin/java"))).unwrap();
        home.write("chosen", &home.at(jdk).to_string_lossy());
        let outcome = home.check(&["a.java"]).env("PATH", &path).run().exits(code);
        assert_eq!(outcome.stdout.contains("too old"), jdk == "old");
    }
}
