//! `banrye gen`.

use std::fs;
use std::path::Path;

use crate::common::{Run, banrye};
use crate::released::checksum;

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_seed_gives_the_same_games_on_every_platform() {
    let checksum = |game| {
        checksum(&banrye(["gen", game, "--seed", "7", "--count", "300"]).run().exits(0).stdout)
    };
    assert_eq!([checksum("snake"), checksum("crane")], [2_130_940_713, 3_694_499_684]);
}

#[test]
fn printed_games_are_legal_and_differ_by_seed() {
    for game in ["snake", "crane"] {
        let [one, other] =
            ["1", "2"].map(|seed| banrye(["gen", game, "--seed", seed]).run().exits(0).stdout);
        assert_ne!(one, other);
        let many = banrye(["gen", game, "--seed", "1", "--count", "50"]).run().exits(0).stdout;
        assert!(many.starts_with(&one));
        let solved = banrye(["solve", game, "--strict"]).run_with(many).exits(0);
        assert_eq!((solved.stdout.lines().count(), solved.stderr.as_str()), (50, ""));
    }
}

#[test]
fn a_folder_holds_inputs_with_their_right_answers() {
    for game in ["snake", "crane"] {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("새 폴더/test");
        banrye(["gen", game, "--count", "80", "--out"]).arg(&folder).run().exits(0);
        let names = names_in(&folder);
        assert_eq!(names.len(), 160);
        for pair in names.chunks(2) {
            assert_eq!(pair[0].strip_suffix(".in").unwrap(), pair[1].strip_suffix(".out").unwrap());
            let solved = banrye(["solve", game, "--strict"]).arg(folder.join(&pair[0])).run();
            assert_eq!(solved.exits(0).stdout, fs::read_to_string(folder.join(&pair[1])).unwrap());
        }
    }
}

#[test]
fn the_suite_is_written_whole_however_small_the_count() {
    let folder = tempfile::tempdir().unwrap();
    let outcome =
        banrye(["gen", "snake", "--count", "1", "--out"]).arg(folder.path()).run().exits(0);
    assert!(outcome.stderr.contains("always written whole"), "{outcome:?}");
    assert!(names_in(folder.path()).iter().any(|name| name.ends_with("-longest-game.in")));
}

#[test]
fn nothing_is_written_if_any_file_is_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    let mine = folder.path().join("100-seed-0.out");
    fs::write(&mine, "mine").unwrap();
    let outcome = banrye(["gen", "snake", "--out"]).arg(folder.path()).run().exits(2);
    assert!(outcome.stderr.contains("100-seed-0.out already exists"), "{outcome:?}");
    assert_eq!(names_in(folder.path()), ["100-seed-0.out"]);

    let outcome = banrye(["gen", "snake", "--out"]).arg(&mine).run().exits(2);
    assert!(outcome.stderr.contains("is not a folder"), "{outcome:?}");
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_nothing_behind() {
    // As on a full disk, the small tests are written and a large one is cut short.
    let script = "trap '' XFSZ; ulimit -f 1; exec banrye gen crane --out \"$0\"";
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    fs::write(folder.path().join("mine"), "").unwrap();
    for out in [".", "empty", "empty/new/tests", "new/../other"] {
        let mut command = crate::common::shell("sh");
        let outcome = command.args(["-c", script, out]).current_dir(&folder).run().exits(2);
        assert!(outcome.stderr.contains("Cannot write") && !outcome.stderr.contains("001-"));
        assert_eq!(names_in(folder.path()), ["empty", "mine"], "{out}");
        assert!(names_in(&folder.path().join("empty")).is_empty(), "{out}");
    }
}
