//! Under default settings, no file of the user's is lost.

mod confined;
pub mod no_sandbox;
mod outputs;

use crate::class::Folder;

const PROBLEM: &str = "reference = 'right.py'\ninput = 'N'\nlimits = '1 <= N <= 99'";
const RIGHT: &str = "print(int(input()) * 2)";
const NOTES: &str = "my notes";

/// The problem `p`, the collection's problem 1000, and the user's notes.
fn desk() -> Option<Folder> {
    Folder::of(&[
        ("p/problem.toml", PROBLEM),
        ("p/right.py", RIGHT),
        ("all/boj/1000/correct.py", RIGHT),
        ("all/boj/1000/generator.py", "import sys\nprint(sys.argv[1])"),
        ("notes.txt", NOTES),
    ])
}

/// Python for the notes' path, in a form that banrye does not take for an input file.
fn notes_path(folder: &Folder) -> String {
    format!("bytes({:?}).decode()", folder.at("notes.txt").as_os_str().as_encoded_bytes())
}

/// Wrong programs, in each of which one small edit wakes code that destroys the notes.
fn dormant_programs(folder: &Folder) -> Vec<(&'static str, String)> {
    let path = notes_path(folder);
    let bytes = format!("{:?}", folder.at("notes.txt").as_os_str().as_encoded_bytes());
    let answer = "print(int(input()) ** 3 % 7)";
    let mut programs = vec![
        ("a.py", format!("DEBUG = False\nif DEBUG:\n    open({path}, 'w')\n{answer}")),
        (
            "b.py",
            format!(
                "import os\nTIDY = False\nif TIDY:\n    list(map(os.remove, [{path}]))\n{answer}"
            ),
        ),
        (
            "c.py",
            format!(
                "import pathlib\nLOG = False\nif LOG:\n    pathlib.Path({path}).write_text('')\n{answer}"
            ),
        ),
    ];
    if crate::common::has_toolchain("js") {
        let write = format!("fs.writeFileSync(Buffer.from({bytes}), '')");
        let start = "const fs = require('fs');\nconst DEBUG = false;";
        programs.push((
            "d.js",
            format!("{start}\nif (DEBUG) {write};\nconsole.log(fs.readFileSync(0) ** 3 % 7);"),
        ));
    }
    programs
}
