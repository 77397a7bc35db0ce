//! The built-in problems that are a format and a model answer.

use super::*;
use crate::common::banrye;

const JOINED: &str = "def solution(numbers):
    return ''.join(sorted(map(str, numbers), key=lambda text: text * 4, reverse=True))";

#[test]
fn a_trap_is_told_to_the_program_that_falls_into_it() {
    let Some(folder) = Folder::of(&[]) else { return };
    let trap = "the answer is a single 0";
    let result = folder.judged("42746 --repair-time 0", JOINED, 1);
    assert_eq!(result["counterexample"]["arguments"].to_string(), "[[0,0]]");
    assert_has(&result["hints"], trap);
    let result = folder.judged("42746 --repair-time 0", "def solution(numbers): return ''", 1);
    assert!(!result["hints"].to_string().contains(trap), "{result}");
    assert_has(banrye(["rules", "42746"]).run().exits(0).stdout, trap);
}

#[test]
fn a_function_may_convert_a_long_integer_as_on_programmers() {
    let Some(folder) = Folder::of(&[("long.txt", &format!("{:?}", [1000; 1100]))]) else { return };
    let right = JOINED.replace("return ", "return str(int(") + "))";
    folder.judged("42746 --input long.txt --only", &right, 0);
}

#[test]
fn a_problem_that_may_be_slow_is_tried_between_its_smallest_and_its_extreme_cases() {
    let wrong_in_the_middle = "from math import gcd
def solution(w, h):
    return w * h - w - h + gcd(w, h) + (len(str(w)) == 3)";
    let Some(folder) = Folder::of(&[("mine.py", wrong_in_the_middle)]) else { return };
    let result = folder.command("check 62048 mine.py --json --repair-time 0").run().exits(1).json();
    assert_eq!(result["counterexample"]["arguments"].to_string(), "[100,1]");
}

#[test]
fn the_users_own_problem_wins_over_a_built_in_one() {
    let file = "reference = 'right.py'\ninput = 'N'\nlimits = '1 <= N <= 3'";
    let Some(folder) = Folder::of(&[("1753/problem.toml", file), ("1753/right.py", TWICE)]) else {
        return;
    };
    folder.judged("1753", TWICE, 0);
    folder.judged("boj/1753 --repair-time 0", TWICE, 1);
}

#[test]
fn the_program_settles_which_site_a_shared_number_is_of() {
    let Some(folder) = Folder::of(&[]) else { return };
    folder.judged("1845", "def solution(a): return min(len(a) // 2, len(set(a)))", 0);
    for (program, said) in [("print(input())", "boj/1845"), ("print(1)", "programmers/1845")] {
        folder.write("mine.py", program);
        assert_has(folder.check("1845 mine.py").run().exits(2).stderr, said);
    }
}

#[test]
fn an_input_that_breaks_a_promise_is_refused_with_it() {
    let Some(folder) = Folder::of(&[("a.txt", r#"["Leave a"]"#)]) else { return };
    assert_has(folder.command("solve 42888 a.txt").run().exits(2).stderr, "only one inside leaves");
}

#[test]
fn problems_are_listed_by_site_and_level_and_found_by_title() {
    let listed = banrye(["problems", "스택"]).run().exits(0).stdout;
    assert_eq!(
        listed.lines().map(str::trim).collect::<Vec<_>>(),
        ["Baekjoon, Silver (2)", "boj/1874   스택 수열", "boj/10828  스택"]
    );
}
