//! What "Accepted" says was not tried.

use super::*;

#[test]
fn only_different_cases_are_counted() {
    let Some(folder) = problem(3, "", TWICE) else { return };
    folder.write("mine.py", TWICE);
    let result = folder.command("check p mine.py --json").run().exits(0).json();
    assert_eq!((&result["cases"], &result["largest_input_bytes"]), (&3.into(), &2.into()));
    assert_eq!(result["untested"], Value::Array(Vec::new()));
}

#[test]
fn small_inputs_are_said_in_the_headline_the_table_and_the_pages() {
    let files = [("p/correct.py", TWICE), ("p/generator.py", GENERATOR), ("c/a.py", TWICE)];
    let Some(folder) = Folder::of(&files) else { return };
    let (short, long) = ("(only small inputs tried)", "The largest input had 3 B");
    assert_has(&folder.judged("p", TWICE, 0)["untested"][0], long);
    for path in ["c/a.py", "c"] {
        let shown = folder.check(&format!("p {path} --csv a.csv --report a.html")).run().stdout;
        assert_has(shown.lines().next().unwrap(), short);
        for name in ["a.csv", "a.html"] {
            [short, long].iter().for_each(|part| assert_has(folder.read(name), part));
        }
    }
    assert_eq!(folder.judged("p", "print(0)", 1)["untested"], Value::Array(Vec::new()));
}

#[test]
fn sizes_that_were_refused_or_are_out_of_reach_are_named() {
    let reference = "print(input())";
    let Some(folder) =
        Folder::of(&[("p/right.py", reference), ("p/v.py", "assert int(input()) < 9")])
    else {
        return;
    };
    let file =
        "reference = 'right.py'\ninput = '''\nN\nA[N]'''\nlimits = '''\n0 <= A <= 1\n1 <= N <= ";
    folder.write("p/problem.toml", &format!("{file}999'''\nvalidator = 'v.py'"));
    assert_has(&folder.judged("p", reference, 0)["untested"], "values, up to 1,000");
    folder.write("p/problem.toml", &format!("{file}10^8'''"));
    let result = folder.command("check p mine.py --json --cases 2").run().exits(0).json();
    assert_has(&result["untested"], "its limit is 100,000,000");
    assert_has(&result["untested"], "--cases");
}
