//! How an output is compared.

use super::*;
use crate::class::example;

const TRIANGLE: &str = "n = int(input())\nfor i in range(1, n + 1): print(' ' * (n - i) + '*' * i)";
const ROW: &str = "print(*range(int(input())))";

fn baekjoon(reference: &str) -> Option<Folder> {
    Folder::of(&[("all/boj/1/correct.py", reference), ("all/boj/1/generator.py", GENERATOR)])
}

#[test]
fn a_drawing_with_other_spaces_is_wrong_and_they_are_shown() {
    let Some(folder) = problem(9, "", TRIANGLE) else { return };
    let result = folder.judged("p", &TRIANGLE.replace("' ' * (n - i) + ", ""), 1);
    assert_eq!(result["verdict"], "wrong_answer");
    assert_eq!(result["diagnosis"][0]["id"], "output-format");
    assert_eq!(result["counterexample"]["input"], "2\n");
    let shown = folder.check("p mine.py --csv a.csv --report a.html").run().exits(1).stdout;
    assert_has(&shown, "> 1 | ·*¶\n  2 | **¶\nYours (2 lines):\n> 1 | *¶\n");
    ["a.csv", "a.html"].iter().for_each(|name| assert_has(folder.read(name), "·*¶\n**¶"));
    folder.judged("p", &TRIANGLE.replace("* i)", "* i, end='  \\r\\n')"), 0);
}

#[test]
fn on_baekjoon_every_gap_counts_and_elsewhere_only_a_layout() {
    let Some((site, own)) = baekjoon(ROW).zip(problem(9, "", ROW)) else { return };
    for (ending, code) in
        [("sep='\\n'", 0), ("sep=' \\r\\n', end='\\n\\n'", 0), ("sep='  '", 1), ("sep='\\n\\n'", 1)]
    {
        let program = format!("print(*range(int(input())), {ending})");
        site.judged("1", &program, code);
        own.judged("p", &program, 0);
    }
    let result = site.judged("snake", &format!("print()\n{}", example("snake_right.py")), 1);
    assert_eq!(result["diagnosis"][0]["id"], "output-format");
}

#[test]
fn a_tolerance_ignores_spacing_and_loosens_no_whole_number() {
    let reference = "n = int(input())\nprint('', 10 ** 9 + n, n / 7)";
    let Some(folder) = problem(9, "tolerance = 1e-6", reference) else { return };
    folder.judged("p", "n = int(input())\nprint(1e9 + n, '%.7f' % (n / 7))", 0);
    folder.judged("p", &reference.replace("+ n,", "+ n + 1,"), 1);
    let Some(folder) = problem(9, "tolerance = 1e6", reference) else { return };
    assert_has(folder.command("gen p").run().exits(2).stderr, "below 1");
}

#[test]
fn an_answer_that_may_be_another_right_one_points_to_a_checker() {
    let Some(folder) = problem(9, "", "n = int(input())\nprint(0, n)") else { return };
    assert_has(&folder.judged("p", "n = int(input())\nprint(n // 9, n)", 1)["hints"], "`checker`");
    assert!(!folder.judged("p", "print(0)", 1)["hints"].to_string().contains("checker"));
}

#[test]
fn an_empty_line_is_not_taken_for_a_function_that_was_never_called() {
    let Some(folder) = problem(3, "", TWICE) else { return };
    for (program, cause) in [("print()", "only an empty line"), ("input()", "function is called")] {
        let result = folder.judged("p --repair-time 0", program, 1);
        assert_eq!(result["diagnosis"][0]["id"], "no-output");
        assert_has(&result["diagnosis"][0]["message"], cause);
    }
}
