//! A right program runs as on the site, whatever this computer's toolchain does by itself.

#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

use super::*;
use crate::common::{binary, has_toolchain, plain_environment};

/// Puts a script of this name first on the path of the command. `REAL` in it is the hidden program.
fn with_stand_in(folder: &Folder, name: &str, script: &str, mut command: Command) -> Command {
    let mut path = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap()));
    let real = path.iter().map(|bin| bin.join(name)).find(|file| file.is_file()).unwrap();
    let file = format!("tools/bin/{name}");
    folder.write(&file, &format!("#!/bin/sh\n{}", script.replace("REAL", real.to_str().unwrap())));
    fs::set_permissions(folder.at(&file), fs::Permissions::from_mode(0o755)).unwrap();
    path.insert(0, folder.at("tools/bin"));
    command.env("PATH", env::join_paths(path).unwrap());
    command
}

#[test]
fn javascript_has_the_sites_stack_even_where_the_main_thread_has_less() {
    let Some(folder) = problem(1, "", "print(400000)").filter(|_| has_toolchain("js")) else {
        return;
    };
    let depth = "const depth = (n) => (n ? 1 + depth(n - 1) : 0);";
    let read = "require('readline').createInterface({ input: process.stdin })";
    folder.write(
        "a.js",
        &format!(
            "{depth}\n{read}.on('line', (n) => {{ console.log(depth(n * 4e5)); process.exit(); }});"
        ),
    );
    folder.write("endless.js", "\nconst f = () => f() + 1;\nf();");
    for limit in ["", "ulimit -s 4096;"] {
        let check = |name: &str| {
            let mut shell = Command::new("sh");
            shell.args([
                "-c",
                &format!("{limit} exec \"$0\" check p {name} --json --repair-time 0"),
            ]);
            folder.settle(plain_environment(shell.arg(binary())));
            shell.run()
        };
        check("a.js").exits(0);
        let result = check("endless.js").exits(1).json();
        assert_eq!(
            (&result["verdict"], &result["counterexample"]["line"]),
            (&"runtime_error".into(), &2.into())
        );
    }
}

#[test]
fn java_has_the_sites_stack() {
    let Some(folder) = problem(1, "time_limit = 60", "print(0)").filter(|_| has_toolchain("java"))
    else {
        return;
    };
    let option = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()";
    let main = format!("System.out.println({option}.contains(\"-Xss512m\") ? 0 : 1);");
    folder.write(
        "Main.java",
        &format!("class Main {{ public static void main(String[] a) {{ {main} }} }}"),
    );
    folder.check("p Main.java").run().exits(0);
}

#[test]
fn a_pool_works_where_processes_are_not_forked() {
    let Some(folder) = problem(2, "", TWICE) else { return };
    for method in ["forkserver", "spawn"] {
        let choice = format!("mp.set_start_method('{method}')\n    with");
        folder.judged("p", &POOL.replace("with", &choice), 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn long_has_64_bits_where_the_compiler_gives_it_32() {
    let Some(folder) = Folder::of(&[("p/1.in", "100000")]).filter(|_| has_toolchain("c")) else {
        return;
    };
    // Linux has no compiler at hand like MinGW's, so this one rewrites the lone `long`s that it gets.
    let narrow = r#"[ -f learner.c ] && sed -i -E 's/long long/WIDE/g; s/\blong\b/int/g; s/WIDE/long long/g; s/%ld/%d/g' learner.c
exec REAL -U__SIZEOF_LONG__ -D__SIZEOF_LONG__=4 "$@""#;
    let square =
        "#include <stdio.h>\nint main() { long n; scanf(\"%ld\", &n); printf(\"%ld\", n * n); }";
    let python = "print(int(input()) ** 2)";
    for (reference, solution) in
        [(("correct.c", square), ("a.py", python)), (("correct.a.py", python), ("a.c", square))]
    {
        let _ = fs::remove_file(folder.at("p/correct.c"));
        folder.write(&format!("p/{}", reference.0), reference.1);
        folder.write(solution.0, solution.1);
        with_stand_in(&folder, "gcc", narrow, folder.check(&format!("p {}", solution.0)))
            .run()
            .exits(0);
    }
}

#[test]
fn a_library_that_only_the_site_has_is_named() {
    let Some(folder) = Folder::of(&[("p/1.in", "1")]).filter(|_| has_toolchain("cpp")) else {
        return;
    };
    for (header, advice) in
        [("boost/absent.hpp", "libboost-dev"), ("ext/pb_ds/absent.hpp", "only GCC")]
    {
        folder.write("p/correct.cpp", &format!("#include <{header}>\nint main() {{}}"));
        assert_has(&folder.judged("p", TWICE, 3)["message"], advice);
    }
}

#[test]
fn pypy_gets_more_memory() {
    let files = [
        ("all/boj/1/correct.py", TWICE),
        ("all/boj/1/1.in", "1"),
        ("all/boj/1/metadata.yaml", "memoryLimitMb: 64"),
    ];
    let Some(folder) = Folder::of(&files) else { return };
    folder.write("mine.py", &format!("held = b'1' * (190 << 20)\n{TWICE}"));
    let check = || folder.check("all/boj/1 mine.py");
    check().run().exits(1);
    // Has CPython give PyPy's name when it builds, and hide the real program from banrye.
    let pypy = r#"case "$*" in *sys.executable*) printf %s "$0"; exit;; esac
REAL "$@" && case "$*" in *build.py*) printf '\npypy' >>facts;; esac"#;
    with_stand_in(&folder, "python3", pypy, check()).run().exits(0);
}
