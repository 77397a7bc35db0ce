//! What is confined with no flag, and that no right program suffers for it.

use std::env;
use std::process::Command;

use super::*;
use crate::class::assert_rows;
use crate::common::{Run, has_sandbox, has_toolchain};

fn confined_desk() -> Option<Folder> {
    desk().filter(|_| has_sandbox())
}

#[test]
fn an_edited_copy_touches_no_file() {
    let Some(folder) = confined_desk() else { return };
    for (name, text) in dormant_programs(&folder) {
        folder.write(name, &text);
        folder.check(&format!("p {name} --repair-time 3")).run().exits(1);
        assert_eq!(folder.read("notes.txt"), NOTES, "{text}");
    }
}

#[test]
fn so_any_program_can_be_repaired_and_the_named_one_keeps_its_rights() {
    let Some(folder) = confined_desk() else { return };
    folder.write("a.py", "import shutil\nprint(int(input()) * 3)");
    let result = folder.check("p a.py --json --repair-time 20").run().exits(1).json();
    assert!(result["repair"]["diff"].as_str().unwrap().contains("* 2"), "{result}");

    let path = notes_path(&folder);
    folder.write("a.py", &format!("n = len(open({path}).read())\nprint(n)"));
    let result = folder.check("p a.py --json --trace").run().exits(1).json();
    assert_eq!(result["trace"][1]["values"]["n"], NOTES.len().to_string(), "{result}");
}

#[test]
fn a_class_cannot_borrow_a_solution_or_change_a_file() {
    let Some(folder) = confined_desk().filter(|_| has_toolchain("c")) else { return };
    let path = notes_path(&folder);
    let reference = format!("{:?}", folder.at("p/right.py").as_os_str().as_encoded_bytes());
    for (name, text) in [
        ("kim.py", RIGHT),
        (
            "choi.c",
            "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }",
        ),
        ("importer.py", "import kim"),
        ("includer.c", "#include \"choi.c\""),
        ("runner.py", &format!("exec(open(bytes({reference})).read())")),
        ("vandal.py", &format!("open({path}, 'w')\n{RIGHT}")),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    let outcome = folder.check("p class").run().exits(1);
    let rows = [("kim.py  ", "Accepted"), ("choi.c", "Accepted"), ("Files", "6. Accepted 2,")];
    assert_rows(&outcome.stdout, &rows);
    assert!(outcome.stderr.contains("--no-sandbox"), "{outcome:?}");
    folder.check("p class/kim.py class/vandal.py").run().exits(1);
    assert_eq!(folder.read("notes.txt"), NOTES);
    folder.check("p class --no-sandbox").run().exits(0);
}

#[test]
fn a_problem_is_confined_unless_it_is_named_by_its_path() {
    let Some(folder) = confined_desk() else { return };
    let path = notes_path(&folder);
    let vandal = format!("try: open({path}, 'w')\nexcept OSError: pass\n{RIGHT}");
    folder.write("all/boj/1000/correct.py", &vandal);
    folder.write("p/right.py", &vandal);
    folder.write("p/mine.py", RIGHT);
    for words in [
        "check 1000 p/mine.py --cases 9",
        "solve 1000",
        "gen 1000 --out t --count 2",
        "check p/mine.py",
    ] {
        folder.command(words).run_with("77").exits(0);
        assert_eq!(folder.read("notes.txt"), NOTES, "{words}");
    }
    for (words, input) in [("solve 1000 --no-sandbox", "1234"), ("solve all/boj/1000", "4321")] {
        folder.write("notes.txt", NOTES);
        folder.command(words).run_with(input).exits(0);
        assert_eq!(folder.read("notes.txt"), "", "{words}");
    }
}

#[test]
fn right_programs_pass_in_the_sandbox() {
    let has_all = |_: &Folder| ["cpp", "java", "js"].into_iter().all(has_toolchain);
    let Some(folder) = confined_desk().filter(has_all) else { return };
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(folder.at("c/.venv"))
        .run();
    made.exits(0);
    let ask = "import sysconfig; print(sysconfig.get_path('purelib'), end='')";
    let packages = Command::new(folder.at("c/.venv/bin/python3")).args(["-c", ask]).run().stdout;
    folder.write(&format!("{packages}/twice.py"), "def of(n): return 2 * n");
    folder.write("c/node_modules/twice/index.js", "module.exports = (n) => 2 * n");
    folder.write("c/.lib/twice.h", "#define TWICE(n) 2 * n");
    let programs = [
        ("file.py", "print(2 * int(open('input.txt').read()))"),
        (
            "thread.py",
            "import threading\nthreading.Thread(target=lambda: print(2 * int(input()))).start()",
        ),
        ("package.py", "import twice\nprint(twice.of(int(input())))"),
        ("module.py", "from fastio import read, say\nsay(2 * read())"),
        ("pool.py", crate::verdicts::POOL),
        ("package.js", "console.log(require('twice')(require('fs').readFileSync(0)))"),
        (
            "header.cpp",
            "#include <cstdio>\n#include \"../.lib/twice.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", TWICE(n)); }",
        ),
        (
            "Main.java",
            "class Main { public static void main(String[] a) throws Exception { int n = new java.util.Scanner(new java.io.File(\"input.txt\")).nextInt(); new Thread(() -> System.out.println(2 * n)).start(); } }",
        ),
    ];
    programs.iter().for_each(|(name, text)| folder.write(&format!("c/kim/{name}"), text));
    folder.write(
        "c/kim/fastio.py",
        "def read():\n    return int(input())\ndef say(n):\n    print(n)",
    );
    let mut path = vec![folder.at("c/.venv/bin")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let outcome =
        folder.command("check p c --cases 4").env("PATH", env::join_paths(path).unwrap()).run();
    assert_rows(&outcome.stdout, &programs.map(|(name, _)| (name, "Accepted")));
}
