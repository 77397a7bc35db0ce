//! Each sentence of a report is true of every run that was seen, and the JSON has them all.

use std::fs;

use serde_json::Value;

use crate::common::{Outcome, Run, banrye, has_toolchain, project};

const PYTHON: &str = "snake/right/grid.py";

/// Checks a copy of a right Snake program with these edits.
fn checked(original: &str, edits: &[(&str, &str)], flags: &[&str]) -> Option<Outcome> {
    let (_, ending) = original.rsplit_once('.').unwrap();
    let folder = has_toolchain(ending).then(|| tempfile::tempdir().unwrap())?;
    let mut text = fs::read_to_string(project("tests/samples").join(original)).unwrap();
    for (old, new) in edits {
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text = text.replace(old, new);
    }
    let name = format!("a.{ending}");
    fs::write(folder.path().join(&name), text).unwrap();
    fs::write(folder.path().join("cases.txt"), "2 0 1 1 D\n\n5 0 1 9 D\n").unwrap();
    Some(banrye(["check", "snake", &name]).args(flags).current_dir(&folder).run().exits(1))
}

fn json(original: &str, edits: &[(&str, &str)]) -> Option<Value> {
    Some(checked(original, edits, &["--json"])?.json())
}

#[test]
fn a_number_written_oddly_is_shown_as_it_was_printed() {
    for (original, edit, actual) in [
        (PYTHON, ("print(time)", "print('%02d' % time)"), "02"),
        (PYTHON, ("print(time)", "print('%+d' % time)"), "+2"),
        ("snake/right/dev_stdin.js", ("log(time)", "log(BigInt(time))"), "2n"),
    ] {
        let Some(result) = json(original, &[edit]) else { continue };
        let example = &result["counterexample"];
        let shown =
            example["actual"].as_str().unwrap().replace(&example["expected"].to_string(), "2");
        assert_eq!(shown, actual, "{result}");
        assert_eq!(result["diagnosis"][0]["id"], "number-format", "{result}");
        assert!(result["diagnosis"][1].is_null(), "{result}");
    }
}

#[test]
fn the_json_has_the_hints() {
    for (answer, hint) in
        [("time + 2", "too large by exactly 2"), ("time - 7", "too small by exactly 7")]
    {
        let Some(result) = json(PYTHON, &[("print(time)", &format!("print({answer})"))]) else {
            return;
        };
        assert!(result["hints"].to_string().contains(hint), "{result}");
        assert!(!result["hints"].as_array().unwrap().contains(&result["trigger"]), "{result}");
    }
}

#[test]
fn only_when_holds_for_failures_of_any_kind() {
    let print = "print(time + 50 if len(turns) > 1 else time)";
    let endless = "import time as clock\nwhile len(turns) == 1 and n > 11 and clock.process_time() < 30: pass";
    for other_fault in [endless, "assert len(turns) > 1 or n <= 11"] {
        let edit = ("print(time)", &*format!("{other_fault}\n{print}"));
        let Some(result) = json(PYTHON, &[edit]) else { return };
        assert_eq!(result["verdict"], "wrong_answer");
        assert!(!result["trigger"].to_string().contains("turns"), "{result}");
    }
    let result = json(PYTHON, &[("print(time)", print)]).unwrap();
    assert!(result["trigger"].to_string().contains("turns, is at least 2"), "{result}");
}

#[test]
fn two_mistakes_predict_the_output_only_together() {
    let edits = [("board[0][0] = 2\n", ""), ("== 'D'", "== 'L'")];
    let Some(result) = json(PYTHON, &[edits[0], ("print(time)", "print(time - 1)")]) else {
        return;
    };
    let [one, other] = &result["diagnosis"].as_array().unwrap()[..] else { panic!("{result}") };
    for (entry, partner) in [(one, other), (other, one)] {
        let together = format!("Together with {}, this", partner["id"].as_str().unwrap());
        assert!(entry["message"].as_str().unwrap().contains(&together), "{result}");
    }
    let report = checked(PYTHON, &edits, &[]).unwrap().stdout;
    assert_eq!(report.matches("(together with ").count(), 2, "{report}");
}

#[test]
fn a_wrong_answer_comes_before_debug_prints() {
    // In the second, the first case has only the prints.
    for answer in ["time + 1", "time + (n == 5)"] {
        let edit = ("print(time)", &*format!("print('n', n)\nprint({answer})"));
        let Some(outcome) = checked(PYTHON, &[edit], &["--input", "cases.txt", "--only"]) else {
            return;
        };
        let report = outcome.stdout;
        let places =
            ["The answer itself is wrong", "Also fix: extra-output"].map(|it| report.find(it));
        assert!(places[0].is_some() && places[0] < places[1], "{report}");
        assert!(!report.contains("Cause:"), "{report}");
    }
}
