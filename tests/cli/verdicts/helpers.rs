//! A problem's own programs are not taken on trust.

use super::*;

const READ_BOTH: &str = "import sys\ngot, right = (open(it).read() for it in sys.argv[2:4])";

#[test]
fn a_checker_is_skipped_only_for_the_same_output() {
    let reference = "for i in range(int(input())): print(i)";
    let Some(folder) = problem(40, "checker = 'c.py'", reference) else { return };
    folder.write("p/c.py", &format!("{READ_BOTH}\nexit(got != right)"));
    let program = "n = int(input())\nprint(*range(n), sep=' ' if n == 33 else '\\n')";
    assert_eq!(folder.judged("p", program, 1)["counterexample"]["input"], "33\n");
}

#[test]
fn a_checker_that_never_rejects_gives_no_verdict() {
    let Some(folder) = problem(9, "checker = 'c.py'", TWICE) else { return };
    for comparison in ["got == right", "int(got) == int(right)"] {
        folder.write("p/c.py", &format!("{READ_BOTH}\nprint('AC' if {comparison} else 'WA')"));
        assert_has(&folder.judged("p", "print(0)", 3)["message"], "plainly wrong");
    }
    folder.write("p/c.py", &format!("{READ_BOTH}\nassert int(got) == int(right)"));
    folder.judged("p", "print(f'{2 * int(input()):+}')", 0);
}

#[test]
fn partial_points_are_a_rejection() {
    let Some(folder) = problem(9, "checker = 'c.py'", TWICE) else { return };
    folder.write("p/c.py", &format!("{READ_BOTH}\nexit(0 if got == right else 7)"));
    folder.judged("p", "print(2)", 1);
}

#[test]
fn a_validators_crash_is_no_refusal() {
    let Some(folder) = problem(30, "validator = 'v.py'", TWICE) else { return };
    let program = "n = int(input())\nprint(2 * n * (n < 4))";
    folder.write("p/v.py", "if int(input()) > 3: undefined");
    assert_has(&folder.judged("p", program, 3)["message"], "NameError");
    for refusal in ["assert False", "exit(1)", "raise KeyError", "int('x')"] {
        folder.write("p/v.py", &format!("if int(input()) > 3: {refusal}"));
        assert_has(&folder.judged("p", program, 0)["untested"], "validator refused");
    }
}

#[test]
fn a_reference_that_prints_only_labels_gives_no_verdict() {
    let stub = "for i in range(int(input())): print(f'Case #{i + 1}:', end=' ')";
    let Some(folder) = Folder::of(&[("p/correct.py", stub), ("p/generator.py", GENERATOR)]) else {
        return;
    };
    let program = stub.replace("end=' '", "i");
    assert_has(&folder.judged("p", &program, 3)["message"], "labels with no values");
    folder.write("p/correct.py", "print('the same for all')");
    folder.judged("p", &program, 1);
    folder.judged("p", "print('the same for all')", 0);
}

#[test]
fn a_reference_that_nothing_confirms_is_said_to_be_alone() {
    let files =
        [("p/correct.py", TWICE), ("p/1.in", "1"), ("p/metadata.yaml", "isSpecialJudge: false")];
    let Some(folder) = Folder::of(&files) else { return };
    assert_has(&folder.judged("p", "print(0)", 1)["warnings"], "correct.py alone");
    folder.write("p/1.out", "2");
    assert!(!folder.judged("p", "print(0)", 1)["warnings"].to_string().contains("alone"));
}

#[test]
fn a_generator_that_ignores_its_seed_is_named() {
    let generator = "import random\nprint(random.randrange(10 ** 9))";
    let Some(folder) = Folder::of(&[("p/correct.py", TWICE), ("p/generator.py", generator)]) else {
        return;
    };
    folder.write("mine.py", TWICE);
    let warnings =
        || folder.command("check p mine.py --json --cases 3").run().json()["warnings"].take();
    assert_has(warnings(), "--seed may not repeat");
    folder.write("p/generator.py", GENERATOR);
    assert_eq!(warnings(), Value::Array(Vec::new()));
}

#[test]
fn a_function_is_judged_on_examples_alone() {
    let Some(folder) =
        Folder::of(&[("p/1.in", "[[1, 2], [3]], \"ab\", 0.5"), ("p/1.out", "[3, 2]")])
    else {
        return;
    };
    let program = "def solution(rows, word, half):\n    return [rows[1][0], len(word) * half * 2]";
    assert_has(&folder.judged("p", program, 3)["message"], "function = ");
    let signature = "function = 'solution(rows: int[][], word: string, half: double) -> int[]'";
    folder.write("p/problem.toml", signature);
    assert_has(&folder.judged("p", program, 0)["untested"], "fixed tests");
    let result = folder.judged("p", &program.replace("[1][0]", "[0][0]"), 1);
    assert_eq!(result["counterexample"]["arguments"].to_string(), r#"[[[1,2],[3]],"ab",0.5]"#);
    folder.write("p/1.in", "[[1]], \"ab\", true");
    assert_has(folder.check("p mine.py").run().exits(2).stderr, "1.in");
}

#[test]
fn cached_answers_end_with_any_file_that_the_reference_reads() {
    let reference = "from maths.scale import BY\nprint(BY * int(input()))";
    let Some(folder) = problem(20, "", reference) else { return };
    folder.write("p/maths/scale.py", "from factor import BY");
    folder.write("p/factor.py", "BY = 2");
    let thrice = "print(3 * int(input()))";
    folder.judged("p", TWICE, 0);

    let from_file =
        "import os\nBY = int(open(os.path.join(os.path.dirname(__file__), 'by.txt')).read())";
    folder.write("p/factor.py", from_file);
    folder.write("p/by.txt", "3");
    folder.judged("p", TWICE, 1);
    folder.judged("p", thrice, 0);

    folder.write("p/by.txt", "40");
    folder.judged("p", thrice, 1);
}
