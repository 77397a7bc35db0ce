//! The player and `--watch`, through a real pseudo-terminal.

#![cfg(unix)]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::common::{self, Run};

const PATIENCE: Duration = Duration::from_secs(60);
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

/// Eats at second 2, turns at second 4 and hits the wall at second 10.
const SNAKE: &str = "6\n1\n1 3\n1\n4 D\n";
const BITES_TAIL: &str = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";
const LARGE: &str = "100\n0\n1\n99 D\n";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line settings before the program started.
    settings: String,
    folder: TempDir,
}

impl Terminal {
    fn run(words: &str, input: &str) -> Self {
        Self::start(&format!("replay {words}"), input)
    }

    /// Runs `banrye WORDS` in a shell, in a folder where in.txt holds `input`.
    fn start(words: &str, input: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in.txt"), input).unwrap();
        let pty = native_pty_system().openpty(size(24, 80)).unwrap();
        let settings = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &format!(r#"exec "$0" {words}"#), common::BINARY]);
        command.cwd(folder.path());
        command.env("BANRYE_LANG", "en");
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let child = pty.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..length].to_vec()).ok();
            }
        });
        let (keyboard, parser) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        Self { master: pty.master, keyboard, child, output, parser, settings, folder }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the screen holds all of `texts`.
    #[track_caller]
    fn shows(&mut self, texts: &[&str]) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let screen = self.parser.screen().contents();
            if texts.iter().all(|text| screen.contains(text)) {
                return self;
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(error) => panic!("{error}, waiting for {texts:?} in:\n{screen}"),
            }
        }
    }

    fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.parser.screen_mut().set_size(cells(rows), cells(columns));
        self.master.resize(size(rows, columns)).unwrap();
        self
    }

    /// Waits for the program's end, and checks that it left the terminal as it found it.
    #[track_caller]
    fn ends_cleanly(&mut self, code: u32) -> String {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{}", screen.contents());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.settings);
        assert_eq!(self.child.wait().unwrap().exit_code(), code);
        screen.contents()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

fn cells(count: u16) -> NonZeroU16 {
    count.try_into().unwrap()
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

#[test]
fn a_game_plays_by_itself_to_its_end_and_then_waits() {
    let mut terminal = Terminal::run("snake in.txt", BITES_TAIL);
    terminal.shows(&["Second 4", "finished", "hits the tail", "1 |  X  o  |"]);
    assert!(terminal.parser.screen().alternate_screen());
    assert_eq!(terminal.press("q").ends_cleanly(0), "");
}

#[test]
fn the_keys_step_jump_pause_and_change_the_speed() {
    let mut terminal = Terminal::run("snake in.txt", SNAKE);
    terminal.shows(&["Snake"]).press(HOME).shows(&["Second 0", "paused", "@>  .  *"]);
    terminal.press(RIGHT).shows(&["Second 1", "+(1, 2) pushed", "-(1, 1) cut"]);
    terminal.press("n").shows(&["Second 2", "eats the apple", "Length 2"]);
    terminal.press("ㅜ").shows(&["Second 4", "turns right"]);
    terminal.press(LEFT).shows(&["Second 3"]).press("p").shows(&["Second 2"]);
    terminal.press(END).shows(&["Second 10", "hits the wall at (7, 5)", "finished"]);
    terminal.press("--").shows(&["0.25x"]).press(" ").shows(&["playing"]);
    terminal.press(" ").shows(&["paused"]).press("++++++++++ ").shows(&["256x", "finished"]);
    terminal.press("\x1b").ends_cleanly(0);
}

#[test]
fn the_crane_game_shows_its_picks_and_its_basket_in_korean() {
    let mut terminal = Terminal::run("crane in.txt --lang ko", "[[0,7],[3,7]], [1,2,2]");
    terminal.shows(&["크레인"]).press(END);
    terminal.shows(&["3번째 뽑기", "바구니 속 1", "|  3  |", "3   7 + 7", "터집니다"]);
    terminal.press("q").ends_cleanly(0);
}

#[test]
fn a_large_board_scrolls_with_the_action() {
    let mut terminal = Terminal::run("snake in.txt", LARGE);
    terminal.shows(&["Snake"]).press(HOME).shows(&["Second 0", "  1  | @>"]);
    terminal.press("n").shows(&["Second 99", "~ @v  |"]);
    terminal.press(END).shows(&["Second 199", "\n 100 ", "@v  |", "- X -+"]);
    terminal.press("q").ends_cleanly(0);
}

#[test]
fn a_mistake_opens_side_by_side_where_the_games_part() {
    let mut terminal = Terminal::run("snake in.txt --mistake tail-moves-first", BITES_TAIL);
    let parting = ["4/5", "paused", "True rules  Answer 4", "Misread rules  Answer 5", "| @^  o"];
    terminal.shows(&parting).press(HOME).shows(&["0/5"]).press("d").shows(&parting);
    terminal.press("q").ends_cleanly(0);
}

#[test]
fn keys_come_from_the_terminal_when_the_game_comes_on_stdin() {
    let mut terminal = Terminal::run("snake < in.txt", SNAKE);
    terminal.shows(&["Snake"]).press(HOME).press("n").shows(&["Second 2", "paused"]);
    terminal.press("q").ends_cleanly(0);
}

#[test]
fn tab_goes_through_several_games_and_a_refusal_gives_the_terminal_back() {
    let mut terminal =
        Terminal::run("snake in.txt", &format!("{SNAKE}\n{BITES_TAIL}\n999\n0\n1\n1 D\n"));
    terminal.shows(&["Game 1 of 3", "Answer 10"]).press("\t").shows(&["Game 2 of 3", "Answer 4"]);
    let said = terminal.press("\t").ends_cleanly(2);
    assert!(said.contains("Game 3 of 3: This game is too large"), "{said}");
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_after_each_signal() {
    Terminal::run("snake in.txt", LARGE).shows(&["playing"]).press("\x03").ends_cleanly(0);
    for signal in ["INT", "TERM", "HUP"] {
        let mut terminal = Terminal::run("snake in.txt", LARGE);
        let id = terminal.shows(&["playing"]).child.process_id().unwrap();
        let kill = format!("kill -s {signal} {id}");
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        terminal.ends_cleanly(130);
    }
}

#[test]
fn a_window_of_any_size_is_survived() {
    let mut terminal = Terminal::run("snake in.txt --mistake turn-late", LARGE);
    terminal.shows(&["paused"]);
    for (rows, columns) in [(2, 2), (19, 52), (21, 50), (60, 250), (30, 8)] {
        terminal.resize(rows, columns).press(RIGHT);
    }
    terminal.resize(6, 44).shows(&["Make the window larger"]);
    terminal.resize(24, 80).press(HOME).shows(&["Second 0"]).press("q").ends_cleanly(0);
}

#[test]
fn a_file_name_cannot_command_the_terminal() {
    let words = r#"snake "$(name=$(printf 'a\033[2Jb'); mv in.txt "$name"; echo "$name")""#;
    Terminal::run(words, SNAKE).shows(&[r"a\u{1b}[2Jb"]).press("q").ends_cleanly(0);
}

#[test]
fn watch_shows_only_the_last_save_and_its_local_time() {
    let mut terminal = Terminal::start("check snake in.txt --cmd sh --cases 3 --watch", "exit 1");
    terminal.shows(&["Runtime error", "Waiting"]);
    let hour = || common::shell("date").arg("+Checked at %H:").run().stdout.trim().to_owned();
    let before = hour();
    let right = format!("exec '{}' solve snake", common::BINARY);
    fs::write(terminal.folder.path().join("in.txt"), right).unwrap();
    let screen = terminal.shows(&["Accepted", "Waiting"]).parser.screen().contents();
    assert!(screen.starts_with("Accepted") && !screen.contains("Runtime error"), "{screen}");
    assert!(screen.contains(&before) || screen.contains(&hour()), "{screen}");
}
