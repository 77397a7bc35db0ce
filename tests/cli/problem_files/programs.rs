//! A problem's generator, validator and checker.

use super::*;

#[test]
fn a_validator_has_the_last_word_on_every_case() {
    let Some(desk) = Desk::new(
        &format!("validator = 'even.py'{ARRAY}"),
        "assert sum(a) % 2 == 0\nprint(max(a))",
    ) else {
        return;
    };
    desk.program("p/even.py", "assert sum(a) % 2 == 0, 'an odd sum'");
    assert_eq!(desk.json("print(max(a))", 0)["cases"], 150);
    assert_eq!(desk.json("print(max(a + [0]))", 1)["counterexample"]["input"], "1\n-2\n");
    let cases = desk.run("gen p --count 30").exits(0).stdout;
    assert_eq!(desk.command("solve p").run_with(cases).exits(0).stdout.lines().count(), 30);
    assert_says(desk.command("solve p").run_with("1\n3").exits(2).stderr, &["an odd sum"]);

    desk.program("p/even.py", "exit(1)");
    assert_says(&desk.json("print(0)", 3)["message"], &["No input was found"]);
}

#[test]
#[ignore = "slow"]
fn a_generator_adds_its_cases() {
    let Some(desk) = Desk::new(&format!("generator = 'make.py'{ARRAY}"), "print(n)") else {
        return;
    };
    desk.write(
        "p/make.py",
        "import sys\nprint(6)\nprint(3, 1, 4, 1, 5, 10 - int(sys.argv[1]) % 2)",
    );
    let result = desk.json("print(n + (a == [3, 1, 4, 1, 5, 9]))", 1);
    assert_eq!(result["counterexample"]["input"], "6\n3 1 4 1 5 9\n");
    assert_eq!(desk.run("gen p").exits(0).stdout, "6\n3 1 4 1 5 9\n");

    for (generator, why) in [("print(2, 'x')", "does not fit"), ("raise ValueError", "ValueError")]
    {
        desk.write("p/make.py", generator);
        assert_says(&desk.json("print(n)", 3)["message"], &["make.py", why]);
    }
}

#[test]
#[ignore = "slow"]
fn a_checker_judges_where_several_answers_are_right() {
    let Some(desk) = Desk::new(&format!("checker = 'any.py'{ARRAY}"), "print(a.index(max(a)))")
    else {
        return;
    };
    let read = "import sys\na, got, _ = (list(map(int, open(path).read().split())) for path in sys.argv[1:])\n";
    desk.write("p/any.py", &format!("{read}sys.exit(a[1 + got[0]] != max(a[1:]))"));
    desk.program("last.py", "print(n - 1 - a[::-1].index(max(a)))");
    desk.run("check p last.py --cases 40").exits(0);
    let result = desk.json("print(0)", 1);
    assert_says(&result["hints"], &["checker rejects"]);

    for broken in ["sys.exit(3)", "misspelt"] {
        desk.write("p/any.py", &format!("{read}{broken}"));
        assert_says(&desk.json("print(a.index(max(a)))", 3)["message"], &["any.py"]);
    }
}

#[test]
fn a_generator_gets_its_seed_in_every_language() {
    for (name, code) in [
        ("g.py", "import sys\nprint(1, int(sys.argv[1]) + 8, sep='\\n')"),
        ("g.js", "console.log('1\\n' + (+process.argv[2] + 8))"),
        (
            "g.java",
            "class g { public static void main(String[] a) { System.out.println(\"1\\n\" + (Integer.parseInt(a[0]) + 8)); } }",
        ),
        (
            "g.c",
            "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **a) { printf(\"1\\n%d\\n\", atoi(a[1]) + 8); }",
        ),
    ] {
        let desk = Desk::new(&format!("generator = '{name}'{ARRAY}"), "print(n)");
        let Some(desk) = desk.filter(|_| has_toolchain(&name[2..])) else { continue };
        desk.write(&format!("p/{name}"), code);
        assert_eq!(desk.run("gen p").exits(0).stdout, "1\n9\n", "{name}");
    }
}
