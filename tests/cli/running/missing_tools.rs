//! A computer that has Python and nothing else.

use std::os::unix::fs::symlink;

use super::*;
use crate::class::Folder;
use crate::common::Outcome;

const DOUBLE: &str = "print(int(input()) * 2)";

fn with_only_python(files: &[(&str, &str)]) -> Option<Folder> {
    let folder = Folder::of(files)?;
    // An environment of its own, which has no ziglang.
    Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(folder.at("env"))
        .run()
        .exits(0);
    Some(folder)
}

fn run(folder: &Folder, words: &str) -> Outcome {
    folder.command(words).env("PATH", folder.at("env/bin")).env_remove("JAVA_HOME").run()
}

#[test]
fn a_validator_without_its_compiler_is_left_out_and_nothing_else_is() {
    let Some(folder) = with_only_python(&[
        ("p/correct.py", DOUBLE),
        ("p/generator.py", "import sys\nprint(sys.argv[1])"),
        (
            "p/validator.cpp",
            "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); return n > 5; }",
        ),
        ("a.py", DOUBLE),
        ("b.py", "print(min(int(input()), 5) * 2)"),
    ]) else {
        return;
    };
    run(&folder, "check p a.py --cases 9").exits(0);
    let said = run(&folder, "check p b.py --cases 9").exits(1).stderr;
    assert!(said.contains("was left out") && said.contains("`g++` was not found"), "{said}");
    if has_toolchain("cpp") {
        // The inputs that were not validated have not been kept as legal.
        folder.command("check p b.py --cases 9").run().exits(0);
    }
    folder.write("p/checker.cpp", "int main() {}");
    let said = run(&folder, "check p a.py --cases 9 --json").exits(3).stdout;
    assert!(said.contains("no fault of the problem") && !said.contains("failed"), "{said}");
}

#[test]
fn doctor_tells_what_is_there_and_one_command_for_the_rest() {
    let Some(folder) = with_only_python(&[]) else { return };
    let row = |page: &str, language: &str| {
        page.lines().find(|row| row.split(' ').next() == Some(language)).unwrap().to_owned()
    };
    let page = run(&folder, "doctor").exits(0).stdout;
    assert!(row(&page, "python").ends_with("env/bin/python3"), "{page}");
    assert!(row(&page, "cpp").ends_with("not found") && page.contains("ziglang"), "{page}");
    if Path::new("/usr/bin/apt").exists() {
        assert!(
            page.lines().last().unwrap().starts_with("sudo apt install g++ default-jdk nodejs"),
            "{page}"
        );
    }

    let library = fs::read_dir(folder.at("env/lib")).unwrap().next().unwrap().unwrap().path();
    let package = library.join("site-packages/ziglang");
    fs::create_dir_all(&package).unwrap();
    symlink("/bin/sh", package.join("zig")).unwrap();
    // Not the package, and not to be run.
    folder.write("ziglang.py", "raise SystemExit(1)");
    let page = run(&folder, "doctor").exits(0).stdout;
    assert!(row(&page, "cpp").ends_with("ziglang/zig"), "{page}");

    // A Zig that does not work is no fault of a program either.
    ["p/correct.cpp", "a.cpp"].iter().for_each(|name| folder.write(name, "int main() {}"));
    folder.write("p/1.in", "1");
    folder.write("a.py", DOUBLE);
    for words in ["check p a.py --json", "check snake a.cpp --json"] {
        let said = run(&folder, words).exits(3).stdout;
        assert!(said.contains("installed properly") && !said.contains("not compile"), "{said}");
    }
}
