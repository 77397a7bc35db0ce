//! A file is not judged for a problem that it does not solve.

use super::*;
use crate::class::{assert_rows, example};

fn collection(numbers: &[u32]) -> Option<Folder> {
    let folder = Folder::of(&[])?;
    for number in numbers {
        for (name, text) in [("correct.py", TWICE), ("1.in", "1"), ("2.in", "2")] {
            folder.write(&format!("all/boj/{number}/{name}"), text);
        }
    }
    Some(folder)
}

#[test]
fn the_marks_of_other_sites_are_known() {
    let Some(folder) = collection(&[1004, 1012, 1208]) else { return };
    let others = [
        "SW Expert Academy/D3/1208.py",
        "sw_1208.py",
        "D3_1208.py",
        "Solution_1208.py",
        "Codeforces/1208A.py",
        "CSES/1208.py",
        "JO_1208_x.py",
        "1004-max-ones/a.py",
    ];
    others.iter().for_each(|name| folder.write(&format!("r/{name}"), TWICE));
    folder.write("r/1012_스터디/뱀.py", &example("snake_right.py"));
    let table = folder.check("r").run().exits(0).stdout;
    assert_rows(&table, &[("뱀.py", "snake"), ("Files", "Accepted 1, Skipped 8.")]);
}

#[test]
fn a_year_and_a_number_in_a_title_do_not_hide_the_problem() {
    let Some(folder) = collection(&[2011, 2048, 12100]) else { return };
    folder.write("r/백준/2011.py", TWICE);
    folder.write("r/백준/Gold/12100/2048（Easy）.py", TWICE);
    let results = folder.check("r --json").run().exits(0).json_lines();
    assert_eq!(Vec::from_iter(results.iter().map(|result| &result["game"])), ["2011", "12100"]);
}

#[test]
fn a_guessed_problem_of_which_no_sample_passes_is_skipped() {
    let Some(folder) = collection(&[1208]) else { return };
    let files = [
        ("a/1208.py", "print('#1', 7)", "banrye check 1208 r/a/1208.py"),
        ("b/1208.py", "print(4)", "Wrong answer"),
        ("c/1208.py", "print('', 2 * int(input()))", "output-format"),
        ("d/1208.py", "print(", "Compile error"),
        ("e/뱀.py", "print([][0])", "Skipped"),
        ("boj/1208.py", "print(7)", "Wrong answer"),
    ];
    files.iter().for_each(|(name, text, _)| folder.write(&format!("r/{name}"), text));
    assert_rows(&folder.check("r").run().exits(1).stdout, &files.map(|(name, _, row)| (name, row)));
    folder.check("r/a/1208.py").run().exits(3);
    folder.check("1208 r/a/1208.py").run().exits(1);
}

#[test]
fn a_web_page_is_no_syntax_error() {
    let Some(folder) = problem(9, "", TWICE) else { return };
    let result = folder.judged("p", "\n<!DOCTYPE html>\n<title>502</title>", 3);
    assert_has(&result["message"], "This is a web page");
}
