//! An output replaces only an empty file, or banrye's own.

use std::fs;

use super::*;
use crate::common::{Run, Watching};

const COMMANDS: [(&str, &str, i32); 6] = [
    ("check p wrong.py --save", "post.md", 1),
    ("check p wrong.py --csv", "grades.xlsx", 1),
    ("check p wrong.py --report", "page.html", 1),
    ("check p wrong.py p/right.py --no-sandbox --report", "class.html", 1),
    ("replay snake case.txt -o", "replay.html", 0),
    ("replay snake case.txt -o", "replay.gif", 0),
];

fn with_wrong_program() -> Option<Folder> {
    let folder = desk()?;
    folder.write("wrong.py", "print(0)");
    folder.write("case.txt", "2 0 1 1 D");
    Some(folder)
}

#[test]
fn each_output_replaces_only_what_is_empty_or_its_own() {
    let Some(folder) = with_wrong_program() else { return };
    for (words, name, code) in COMMANDS {
        let run = |flags: &str| folder.command(&format!("{words} {name}{flags}")).run();
        let is_refused = |cause: &str| {
            let (before, outcome) = (fs::read(folder.at(name)).unwrap(), run("").exits(2));
            let says = outcome.stderr.contains(cause) && outcome.stderr.contains("--force");
            says && outcome.stdout.is_empty() && fs::read(folder.at(name)).unwrap() == before
        };
        folder.write(name, NOTES);
        assert!(is_refused("did not write"), "{words}");
        folder.write(name, "");
        run("").exits(code);
        let _ = fs::remove_dir_all(folder.at(".cache"));
        run("").exits(code);

        let own = fs::read(folder.at(name)).unwrap();
        fs::write(folder.at(name), [&own[..], b"\nmy remark"].concat()).unwrap();
        assert!(is_refused("was changed"), "{words}");
        run(" --force").exits(code);
        assert_eq!(fs::read(folder.at(name)).unwrap(), own, "{words}");
    }
}

#[test]
fn force_does_not_replace_what_the_command_needs() {
    let Some(folder) = with_wrong_program() else { return };
    for name in ["wrong.py", "p/problem.toml"] {
        let before = folder.read(name);
        let said = folder.check(&format!("p wrong.py --save {name} --force")).run().exits(2).stderr;
        assert!(said.contains("overwritten") && folder.read(name) == before, "{said}");
    }
}

#[test]
fn watching_replaces_its_own_output_even_with_no_place_for_records() {
    let Some(folder) = with_wrong_program() else { return };
    let mut check = folder.check("p wrong.py --json --save found.txt");
    let watching = Watching::start(check.env("BANRYE_DATA", folder.at("notes.txt")));
    watching.next_result();
    folder.write("wrong.py", "n = int(input())\nprint(2 * n * (n < 5))");
    watching.next_result();
    assert_eq!(folder.read("found.txt"), "5\n");
}
