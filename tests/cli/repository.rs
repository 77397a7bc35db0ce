//! The order in which a repository is judged, and a run that is stopped.

#![cfg(unix)]

use std::process::{Command, Stdio};

use crate::class::{Folder, assert_rows, example};
use crate::common::{Run, wait_until};

const DOUBLE: &str = "print(int(input()) * 2)";
const GENERATOR: &str = "import sys\nprint(sys.argv[1])";

fn repository() -> Option<Folder> {
    Folder::of(&[
        ("all/boj/1000/correct.py", DOUBLE),
        ("all/boj/1000/generator.py", GENERATOR),
        ("all/boj/1001/correct.py", DOUBLE),
        ("all/boj/1001/generator.py", GENERATOR),
        ("r/a/boj_1000.py", DOUBLE),
        ("r/a/boj_1001.py", DOUBLE),
        ("r/b/boj_1001.py", "print(0)"),
        ("r/b/boj_3190.py", &example("snake_right.py")),
    ])
}

#[test]
fn the_table_has_the_quick_files_first_and_all_else_keeps_the_order_of_the_paths() {
    let Some(folder) = repository() else { return };
    let names = |text: &str| {
        let name =
            regex_lite::Regex::new(r#"(?m)^(?:"|\{.*?"file":")?r.(\w).+?boj_(\d+)"#).unwrap();
        Vec::from_iter(name.captures_iter(text).map(|it| format!("{}{}", &it[1], &it[2]))).join(" ")
    };
    let table = folder.check("r --csv a.csv").run().exits(1).stdout;
    assert_eq!(names(&table), "b3190 a1001 b1001 a1000", "{table}");
    let json = folder.check("r --json --seed 1").run().exits(1).stdout;
    assert_eq!([names(&json), names(&folder.read("a.csv"))], ["a1000 a1001 b1001 b3190"; 2]);
}

#[test]
fn ctrl_c_writes_what_is_done_and_the_next_run_goes_on() {
    let Some(folder) = repository() else { return };
    let mark = format!("{:?} + 'ark'", folder.at("m"));
    let waits = format!(
        "import os, time\nif not os.path.exists({mark}):\n    open({mark}, 'w')\n    time.sleep(50)"
    );
    folder.write("r/a/boj_1000.py", &format!("{waits}\n{DOUBLE}"));
    folder.write("r/b/boj_1001.py", "print('0' * 99_000_000)");
    let check =
        || folder.check("r --no-sandbox --jobs 1 --time-limit 50 --csv a.csv --report a.html");
    let running = check().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the last file runs", || folder.at("mark").exists());
    Command::new("kill").args(["-INT", &running.id().to_string()]).run().exits(0);
    let ended = running.wait_with_output().unwrap();
    let [table, said] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(ended.status.code() == Some(130) && said.contains("not reached: 1"), "{said}");
    assert_rows(&table, &[("Files", "Accepted 2, Output limit 1, Not judged 1")]);
    assert_rows(
        &folder.read("a.csv"),
        &[("3190", "Accepted"), ("1000", "stopped before its turn")],
    );
    assert!(folder.read("a.html").contains("stopped before its turn"));

    let table = check().run().exits(1).stdout;
    assert_rows(&table, &[("judged again", ": 3."), ("boj_1000", "Accepted")]);
    // Once a run has ended, a limit is tried anew, and the other three are kept.
    let table = check().run().exits(1).stdout;
    assert!(
        table.contains("judged again: 3.") && table.lines().nth(3).unwrap().contains("limit"),
        "{table}"
    );
}
