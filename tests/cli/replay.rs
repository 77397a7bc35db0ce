//! `banrye replay` where it prints or writes. The player is in replay_terminal.rs, and the page's
//! behaviour in browser/.

use std::fs;

use serde_json::json;

use crate::common::{Outcome, Run, banrye, project};

const BITES_TAIL: &str = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";
const ONE_TURN: &str = "2\n0\n1\n1 D\n";
const DOLLS: &str = "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[7,0,0,0,0],[7,0,0,0,0]], [1,2,1]";

fn replay(words: &str, input: &str) -> Outcome {
    banrye(["replay"]).args(words.split(' ')).run_with(input)
}

/// The file that `-o NAME` writes.
fn saved(words: &str, input: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let outcome = banrye(["replay"]).args(words.split(' ')).arg("-o").arg(&path).run_with(input);
    assert_eq!(outcome.exits(0).stdout, "");
    fs::read(path).unwrap()
}

/// A snake that circles a board of this size for so many turns.
fn circling(size: usize, turns: usize) -> String {
    let lines: String = (1..=turns).map(|turn| format!("{} D\n", turn * (size - 1))).collect();
    format!("{size}\n0\n{turns}\n{lines}")
}

struct Shot {
    delay: u16,
    pixels: Vec<[u8; 4]>,
}

/// Each frame of a GIF as a viewer sees it.
fn shots(gif: &[u8]) -> Vec<Shot> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut pixels = vec![[0; 4]; width * usize::from(decoder.height())];
    let mut shots = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(usize::from(frame.width), width);
        let covered = pixels[usize::from(frame.top) * width..].iter_mut();
        for (old, &new) in covered.zip(frame.buffer.as_chunks::<4>().0) {
            *old = if new[3] == 0 { *old } else { new };
        }
        shots.push(Shot { delay: frame.delay, pixels: pixels.clone() });
    }
    shots
}

#[test]
fn a_pipe_gets_a_plain_log() {
    assert_eq!(
        replay("snake", ONE_TURN).exits(0).stdout,
        "Second 0: The snake starts at (1, 1) with length 1, facing right.\n\
         Second 1: The head moves to (1, 2). The tail leaves (1, 1). It turns right (D) to face down.\n\
         Second 2: The head moves to (2, 2). The tail leaves (1, 2).\n\
         Second 3: The head hits the wall at (3, 2).\n\
         Answer: 3\n"
    );
    assert_eq!(
        replay("crane --lang ko", DOLLS).exits(0).stdout,
        "시작 전: 바구니는 비어 있고, moves의 길이는 3입니다.\n\
         1번째 뽑기: 4행 1열에서 7번 인형을 집습니다.\n\
         2번째 뽑기: 2열에서 아무것도 집지 못합니다.\n\
         3번째 뽑기: 5행 1열에서 7번 인형을 집습니다. 바구니 맨 위의 7번 인형 두 개가 터집니다.\n\
         답: 2\n"
    );
}

#[test]
fn the_json_of_snake_is_as_promised() {
    let input = "2\n1\n1 2\n1\n1 D\n";
    let expected = json!({
        "format": "banrye-replay", "version": 1, "game": "snake", "input": input, "answer": 3,
        "start": {"bounds": [1, 2], "apples": [[1, 2]], "body": [[1, 1]]},
        "events": [
            {"event": "moved", "step": 1, "head": [1, 2], "freed": null},
            {"event": "ate", "step": 1, "cell": [1, 2], "stays": false},
            {"event": "turned", "step": 1, "side": "D", "heading": "down"},
            {"event": "moved", "step": 2, "head": [2, 2], "freed": [1, 1]},
            {"event": "hit", "step": 3, "cell": [3, 2], "end": "wall"},
        ],
        "misread": null,
    });
    for words in ["snake --json", "snake --json --lang ko"] {
        assert_eq!(replay(words, input).exits(0).json(), expected);
    }
}

#[test]
fn the_json_of_the_crane_game_is_as_promised() {
    let trace = replay("crane --json --mistake empty-pick-goes-in,matches-anywhere", DOLLS);
    let trace = trace.exits(0).json();
    let picked = |step, row| json!({"event": "picked", "step": step, "cell": [row, 1], "doll": 7, "stays": false});
    assert_eq!(trace["start"]["moves"], json!([1, 2, 1]));
    assert_eq!(trace["start"]["board"][3], json!([7, 0, 0, 0, 0]));
    assert_eq!(
        trace["events"],
        json!([
            picked(1, 4),
            {"event": "missed", "step": 2, "column": 2},
            picked(3, 5),
            {"event": "popped", "step": 3, "doll": 7},
        ])
    );
    let misread = json!({
        "mistakes": ["empty-pick-goes-in", "matches-anywhere"], "parts_at": 2, "answer": 2,
        "start": trace["start"],
        "events": [
            picked(1, 4),
            {"event": "invented", "step": 2, "column": 2, "doll": 0},
            picked(3, 5),
            {"event": "rewrote", "step": 3, "kept": 0, "added": [0], "vanished": 2},
        ],
    });
    assert_eq!(trace["misread"], misread);
}

#[test]
fn mistakes_may_be_repeated_or_joined_by_commas() {
    let joined = replay("snake --json --mistake turn-late,wall-too-far", ONE_TURN).exits(0).json();
    let words = "snake --json --mistake turn-late --mistake wall-too-far --mistake turn-late";
    assert_eq!(replay(words, ONE_TURN).exits(0).json(), joined);
    assert_eq!(joined["misread"]["answer"], 5);
}

#[test]
fn an_unknown_mistake_gets_a_suggestion_and_the_list() {
    let said = replay("snake --mistake tail_move_first", "").exits(2).stderr;
    assert!(said.contains("Did you mean `tail-moves-first`?"), "{said}");
    let said = replay("crane --mistake xyz", "").exits(2).stderr;
    assert!(!said.contains("Did you mean") && said.contains("\n  no-chain\n"), "{said}");
}

#[test]
fn a_mistake_that_this_game_hides_is_said_to_be_hidden() {
    let log = replay("snake --mistake apple-stays", ONE_TURN).exits(0).stdout;
    assert!(log.contains("makes no difference in this game"), "{log}");
    let outcome = replay("snake --json --mistake apple-stays", BITES_TAIL).exits(0);
    assert!(outcome.stderr.contains("Yet both answer 4"), "{outcome:?}");
}

#[test]
fn no_game_of_several_is_dropped() {
    let both = format!("{BITES_TAIL}\n{ONE_TURN}");
    let traces = replay("snake --json", &both).exits(0).json_lines();
    assert_eq!(traces.iter().map(|trace| &trace["answer"]).collect::<Vec<_>>(), [4, 3]);
    let log = replay("snake", &both).exits(0).stdout;
    assert!(log.contains("Answer: 4\n\n== Game 2 of 2 ==\n") && log.ends_with("Answer: 3\n"));

    assert!(replay("snake -o no-such-folder/a.gif", &both).exits(2).stderr.contains("--nth 2"));
    assert_eq!(saved("snake --nth 2", &both, "a.gif"), saved("snake", ONE_TURN, "a.gif"));
    for nth in ["0", "3"] {
        let said = replay(&format!("snake --nth {nth}"), &both).exits(2).stderr;
        assert!(said.contains("the input holds 2"), "{said}");
    }
}

#[test]
fn a_game_too_large_to_draw_is_refused_with_the_limit() {
    let column = |rows, moves| format!("{:?}, {:?}", vec![[1]; rows], vec![1; moves]);
    // Its first turn kills the true snake, and sends the misread one round the board.
    let survives_misread = circling(200, 150).replace('D', "L");
    for (words, input, limit) in [
        ("snake", circling(1_000_000_000, 1), "side is 1000000000, and the limit is 200."),
        ("snake --mistake turn-late", circling(201, 1), "side is 201, and the limit is 200."),
        ("snake", circling(101, 200), "seconds is 20101, and the limit is 20000."),
        ("snake --mistake left-right-swapped", survives_misread, "When played with the mistake"),
        ("crane", column(201, 1), "side is 201, and the limit is 200."),
        ("crane", column(1, 20_001), "moves is 20001, and the limit is 20000."),
        ("crane --mistake no-chain", column(200, 251), "is 50200, and the limit is 50000."),
    ] {
        let outcome = replay(words, &input).exits(2);
        assert!(outcome.stderr.contains(limit) && outcome.stdout.is_empty(), "{outcome:?}");
    }
}

#[test]
fn a_refusal_leaves_an_existing_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let attempt = |words: &str, input: &str, name: &str| {
        fs::write(folder.path().join(name), ONE_TURN).unwrap();
        let mut command = banrye(["replay", "snake", "--force", "-o", name]);
        let outcome = command.args(words.split_whitespace()).current_dir(&folder).run_with(input);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), ONE_TURN);
        outcome.exits(2).stderr
    };
    assert!(attempt("", &circling(999, 1), "a.html").contains("too large"));
    assert!(attempt("", ONE_TURN, "a.png").contains(".html for a page or .gif"));
    assert!(attempt("./a.gif", "", "a.gif").contains("would be overwritten"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_an_existing_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.html"), "before").unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 4; exec "$0" replay snake --force -o a.html"#;
    let mut shell = std::process::Command::new("sh");
    crate::common::plain_environment(&mut shell)
        .args(["-c", script, crate::common::BINARY])
        .current_dir(&folder);
    assert!(shell.run_with(ONE_TURN).exits(2).stderr.contains("Cannot write a.html"));
    assert_eq!(fs::read_to_string(folder.path().join("a.html")).unwrap(), "before");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_longest_official_game_makes_a_page_under_1_mb_even_side_by_side() {
    let page = saved("snake --lang ko --mistake apple-stays", &circling(100, 100), "a.HTML");
    assert!(page.len() < 1_000_000, "{}", page.len());
    assert!(String::from_utf8(page).unwrap().contains(r#"max="10000""#));
}

#[test]
fn the_longest_official_game_makes_a_gif_under_10_mb_with_its_last_moments_whole() {
    let gif = saved("snake", &circling(100, 100), "a.gif");
    assert!(gif.len() < 10_000_000, "{}", gif.len());
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let frames = options.read_info(&gif[..]).unwrap().into_iter();
    let delays: Vec<_> = frames.map(|frame| frame.unwrap().delay).collect();
    assert!(delays.len() <= 201 && delays.ends_with(&[[30; 30].as_slice(), &[300]].concat()));
}

#[test]
fn a_gif_shows_each_step_and_the_apples_going() {
    const APPLE: [u8; 4] = [0xee, 0x4b, 0x4b, 0xff];
    let shots = shots(&saved("snake", BITES_TAIL, "a.gif"));
    assert_eq!(shots.iter().map(|shot| shot.delay).collect::<Vec<_>>(), [120, 70, 70, 70, 300]);
    assert!(shots[0].pixels.iter().all(|pixel| pixel[3] == 0xff));
    let red = |shot: &Shot| shot.pixels.iter().filter(|&&pixel| pixel == APPLE).count();
    let red: Vec<_> = shots.iter().map(red).collect();
    assert!(red[..4].windows(2).all(|pair| pair[0] > pair[1] + 1000), "{red:?}");
}

#[test]
fn the_manuals_gifs_are_what_its_commands_make() {
    let manual = fs::read_to_string(project("docs/replay.md")).unwrap();
    let commands = manual.lines().filter_map(|line| {
        let (input, rest) = line.strip_prefix("$ echo \"")?.split_once("\" | banrye replay ")?;
        let (words, name) = rest.split_once(" -o ")?;
        name.ends_with(".gif").then_some((input, words, name))
    });
    let mut seen = 0;
    for (input, words, name) in commands {
        let made = shots(&saved(words, input, name));
        let shown = shots(&fs::read(project("docs").join(name)).unwrap());
        assert_eq!(made.len(), shown.len(), "{name}");
        for (made, shown) in made.iter().zip(&shown) {
            // Another processor may round a soft edge the other way.
            let far = |(a, b): &(&[u8; 4], &[u8; 4])| a[1].abs_diff(b[1]) > 48;
            assert_eq!(made.pixels.len(), shown.pixels.len(), "{name}");
            assert_eq!(made.pixels.iter().zip(&shown.pixels).filter(far).count(), 0, "{name}");
        }
        seen += 1;
    }
    assert_eq!(seen, 2);
}
