//! A system that has no sandbox, as Windows has none.

#![cfg(target_os = "linux")]

use std::io::Read;
use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::common::{Run, binary, plain_environment};

/// Has the kernel answer as one without Landlock does.
const OLD_KERNEL: &str = "import ctypes, os, struct, sys
steps = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50026), (6, 0, 0, 0x7fff0000)]
code = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *it) for it in steps))
prctl = ctypes.CDLL(None).prctl
assert prctl(38, 1, 0, 0, 0) == prctl(22, 2, struct.pack('HP', 4, ctypes.addressof(code))) == 0
os.execv(sys.argv[1], sys.argv[1:])";

pub fn banrye(folder: &Folder, words: &str) -> Command {
    let mut command = Command::new("python3");
    command.args(["-c", OLD_KERNEL]).arg(binary()).args(words.split(' '));
    folder.settle(plain_environment(&mut command));
    command
}

/// The exit code and all that was shown, in a terminal where `answer` is typed.
fn in_terminal(command: &Command, answer: &str) -> (u32, String) {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.cwd(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        builder.env(name, value.unwrap_or_default());
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(builder).unwrap();
    drop(pty.slave);
    let mut keyboard = pty.master.take_writer().unwrap();
    writeln!(keyboard, "{answer}").unwrap();
    let mut shown = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    (child.wait().unwrap().exit_code(), shown)
}

#[test]
fn with_nobody_to_ask_only_what_is_named_runs() {
    let Some(folder) = desk() else { return };
    folder.write("c/kim.py", RIGHT);
    for words in ["check p c --cases 9", "check 1000 c/kim.py --cases 9", "solve 1000", "gen 1000"]
    {
        let outcome = banrye(&folder, words).run_with("7").exits(3);
        assert!(
            outcome.stdout.is_empty() && outcome.stderr.contains("--no-sandbox"),
            "{outcome:?}"
        );
        banrye(&folder, &format!("{words} --no-sandbox")).run_with("7").exits(0);
    }
    banrye(&folder, "check p c/kim.py").run().exits(0);
    let outcome = banrye(&folder, "check snake c --sandbox").run().exits(3);
    assert!(outcome.stdout.is_empty() && outcome.stderr.contains("virtual machine"), "{outcome:?}");
}

#[test]
fn a_yes_is_remembered_for_that_folder_alone() {
    let Some(folder) = desk() else { return };
    folder.write("c/week/kim.py", RIGHT);
    folder.write("d/kim.py", RIGHT);
    for (answer, code) in [("", 3), ("n", 3), ("y", 0)] {
        let (exit, shown) = in_terminal(&banrye(&folder, "check p c"), answer);
        assert!(exit == code && shown.matches("[y/N]").count() == 1, "{answer}: {shown}");
    }
    std::fs::remove_dir_all(folder.at(".cache")).unwrap();
    banrye(&folder, "check p c/week").run().exits(0);
    banrye(&folder, "check p d").run().exits(3);
}

#[test]
fn adding_a_collection_is_a_yes_until_it_is_removed() {
    let Some(folder) = desk() else { return };
    folder.write("kim.py", RIGHT);
    banrye(&folder, "collection add all").run().exits(0);
    banrye(&folder, "check 1000 kim.py --cases 9").run().exits(0);
    banrye(&folder, "collection remove all").run().exits(0);
    banrye(&folder, "check 1000 kim.py --cases 9").run().exits(3);
}

#[test]
fn a_no_is_asked_for_once_however_many_problems_there_are() {
    let Some(folder) = desk() else { return };
    folder.write("all/boj/1001/correct.py", RIGHT);
    ["r/boj_1000.py", "r/boj_1001.py"].iter().for_each(|name| folder.write(name, RIGHT));
    let (exit, shown) = in_terminal(&banrye(&folder, "check r"), "y\nn\nn");
    assert!(exit == 3 && shown.matches("[y/N]").count() == 2, "{shown}");
}

#[test]
fn only_a_harmless_program_is_edited() {
    let Some(folder) = desk() else { return };
    for (name, text) in dormant_programs(&folder) {
        folder.write(name, &text);
        let said = banrye(&folder, &format!("check p {name}")).run().exits(1).stdout;
        assert!(said.contains("No edit was tried"), "{said}");
        assert_eq!(folder.read("notes.txt"), NOTES, "{text}");
    }
    folder.write("a.py", "import sys\nsys.stdin = open('input.txt')\nprint(int(input()) * 3)");
    let result = banrye(&folder, "check p a.py --json --repair-time 20").run().exits(1).json();
    assert!(result["repair"]["diff"].as_str().unwrap().contains("* 2"), "{result}");
}
