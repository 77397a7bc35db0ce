//! `banrye solve`, as a user runs it.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::common::{Run, banrye};

const SNAKE: &str = "7\n2\n1 3\n4 5\n3\n4 D\n9 L\n10 L\n";
const TAIL_BITE: &str = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";
const CRANE: &str =
    "[[0,0,0,0,0],[0,0,0,0,0],[0,7,0,0,2],[9,2,0,7,12],[12,9,3,1,9]]\n[2,5,2,4,5,1,3,3]\n";

#[test]
fn a_file_and_stdin_give_an_answer_a_line_and_nothing_else() {
    let (folder, games) = (tempfile::tempdir().unwrap(), format!("{SNAKE}\n{TAIL_BITE}"));
    let file = folder.path().join("내 입력.txt");
    fs::write(&file, &games).unwrap();
    for outcome in [
        banrye(["solve", "snake"]).arg(&file).run(),
        banrye(["solve", "3190", "-"]).run_with(&games),
        banrye(["solve", "뱀", "--strict"]).run_with(&games),
    ] {
        assert_eq!((outcome.code, &*outcome.stdout, &*outcome.stderr), (0, "16\n4\n", ""));
    }
}

#[test]
fn json_has_its_fields_in_any_language() {
    for lang in ["en", "ko"] {
        let solve =
            |game, input: &str| banrye(["solve", game, "--json", "--lang", lang]).run_with(input);
        assert_eq!(
            solve("snake", &format!("{SNAKE}{TAIL_BITE}")).exits(0).stdout,
            "{\"game\":\"snake\",\"answer\":16,\"end\":\"wall\",\"warnings\":[]}\n\
             {\"game\":\"snake\",\"answer\":4,\"end\":\"body\",\"warnings\":[]}\n"
        );
        assert_eq!(
            solve("64061", CRANE).exits(0).stdout,
            "{\"game\":\"crane\",\"answer\":4,\"picked\":[7,2,2,7,12,9,3],\"basket\":[12,9,3],\"warnings\":[]}\n"
        );
    }
}

#[test]
fn a_warning_goes_to_stderr_and_into_its_own_games_json() {
    let outcome =
        banrye(["solve", "snake", "--json"]).run_with(format!("{SNAKE}{SNAKE}답: 3")).exits(0);
    let warning = "line 17: The input states the answer 3, but it is 16.";
    assert_eq!(outcome.stderr, format!("warning: {warning}\n"));
    let warnings: Vec<_> =
        outcome.json_lines().iter().map(|game| game["warnings"].to_string()).collect();
    assert_eq!(warnings, ["[]".to_owned(), format!("[\"{warning}\"]")]);
}

#[test]
fn strict_refuses_what_is_otherwise_only_warned_of() {
    let input = format!("{SNAKE}101\n0\n1\n1 D\n");
    assert_eq!(banrye(["solve", "snake"]).run_with(&input).exits(0).stdout, "16\n102\n");
    let refusal = banrye(["solve", "snake", "--strict"]).run_with(&input).exits(2);
    assert_eq!(refusal.stdout, "");
    assert!(refusal.stderr.contains("line 9: This is beyond the official limits: N is 101"));
}

#[test]
fn the_mark_stands_under_the_fault_even_after_hangul() {
    let outcome =
        banrye(["solve", "crane", "--lang=ko"]).run_with("제목\n보드 = [[1, -1]]").exits(2);
    let lines: Vec<&str> = outcome.stderr.lines().collect();
    assert_eq!(lines[0], "오류: 2번째 줄: 인형 번호에는 음수(-1)를 쓸 수 없습니다.");
    assert_eq!(lines[2..], ["2 | 보드 = [[1, -1]]", "  |             ^^"]);
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let input = format!("[[1]] [{}7, {}1]", "1, ".repeat(500), "1, ".repeat(500));
    let outcome = banrye(["solve", "crane"]).run_with(input).exits(2);
    let lines: Vec<&str> = outcome.stderr.lines().collect();
    assert!(lines[2].len() < 110 && lines[2].ends_with("..."), "{outcome:?}");
    assert_eq!(lines[2].find('7'), lines[3].find('^'));
}

#[test]
fn an_inputs_escape_codes_do_not_reach_the_terminal() {
    let mut command = banrye(["solve", "snake"]);
    command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
    let outcome = command.run_with("6\n0\n1\n3 \u{1b}]0;title\u{7}").exits(2);
    assert!(outcome.stderr.contains("\\u{1b}]0;") && !outcome.stderr.contains("\u{1b}]"));
}

#[test]
fn the_other_games_input_is_recognised() {
    for (asked, input, meant) in [("crane", SNAKE, "snake"), ("snake", CRANE, "crane")] {
        let outcome = banrye(["solve", asked]).run_with(input).exits(2);
        assert!(
            outcome.stderr.contains(&format!("`{meant}` in place of `{asked}`")),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    for (name, cause) in [("absent.txt", "no such file"), ("huge.txt", "limit of 256 MiB")] {
        let outcome = banrye(["solve", "snake"]).arg(folder.path().join(name)).run().exits(2);
        assert!(outcome.stderr.contains(name) && outcome.stderr.contains(cause), "{outcome:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = banrye(["solve", "snake"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(SNAKE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_says_that_it_waits_and_how_to_end() {
    use std::io::{BufRead, BufReader};

    let terminal = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(crate::common::BINARY);
    command.args(["solve", "snake", "--lang", "en"]);
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut keyboard = terminal.master.take_writer().unwrap();
    keyboard.write_all(format!("{SNAKE}\u{4}").as_bytes()).unwrap();

    let screen = BufReader::new(terminal.master.try_clone_reader().unwrap());
    let screen: Vec<String> = screen.lines().map_while(Result::ok).collect();
    assert!(child.wait().unwrap().success());
    assert!(screen.iter().any(|line| line.contains("Paste it here, then press Enter and Ctrl+D")));
    assert_eq!(screen.last().unwrap(), "16");
}
