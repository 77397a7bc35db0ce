//! `banrye new`.

use std::fs;
use std::path::Path;

use crate::common::{Outcome, Run, banrye, has_toolchain, project};

/// Drafts the folder `p` inside `scratch`.
fn new(scratch: &Path, (name, code): (&str, &str), sample: &[u8]) -> Outcome {
    fs::write(scratch.join(name), code).unwrap();
    fs::write(scratch.join("예제.txt"), sample).unwrap();
    banrye(["new", "p", "--reference", name, "--sample", "예제.txt"]).current_dir(scratch).run()
}

const SUM: (&str, &str) = (
    "blog.py",
    "def solution(n, a): return sum(a)\nprint(solution(input(), map(int, input().split())))\n",
);

#[test]
fn a_folder_gets_the_reference_the_samples_and_marked_guesses() {
    let scratch = tempfile::tempdir().unwrap();
    let utf16: Vec<u8> =
        "\u{feff}3 \r\n10\u{a0}30 20".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let outcome = new(scratch.path(), SUM, &utf16).exits(0);
    let read = |name| fs::read_to_string(scratch.path().join("p").join(name)).unwrap();
    assert_eq!([read("blog.py"), read("sample1.in")], [SUM.1, "3\n10 30 20\n"]);
    let limits = "limits = \"\"\"\n2 <= N <= 10  # guess\n1 <= A <= 30  # guess\n\"\"\"\n";
    assert_eq!(
        read("problem.toml"),
        format!("reference = \"blog.py\"\ninput = \"\"\"\nN\nA[N]\n\"\"\"\n{limits}")
    );
    assert!(outcome.stdout.contains("banrye check p mine.py"), "{outcome:?}");
}

#[test]
fn nothing_is_written_if_any_file_is_in_the_way() {
    for name in ["problem.toml", "blog.py", "sample1.in"] {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("p");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(name), "mine").unwrap();
        assert!(new(scratch.path(), SUM, b"1\n1\n").exits(2).stderr.contains(name));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "mine");
    }
}

#[test]
fn a_function_gets_its_signature() {
    let java = "class Solution { public long solution(int[] a, String s) { return 0; } }";
    let python = "def solution(a, s):\n    return [s * n for n in a]\n";
    for (name, code, returns) in [("Solution.java", java, "long"), ("a.py", python, "string[]")] {
        if name.ends_with(".java") || has_toolchain("py") {
            let scratch = tempfile::tempdir().unwrap();
            let outcome = new(scratch.path(), (name, code), br#"[2, 1], "ab""#).exits(0);
            assert!(
                outcome.stdout.contains(&format!("solution(a: int[], s: string) -> {returns}\"")),
                "{outcome:?}"
            );
        }
    }
}

#[test]
fn what_cannot_be_drafted_is_refused_with_its_cause() {
    for (reference, sample, cause) in [
        (SUM, " \n", "holds no text"),
        (("a.hwp", ""), "1", "language of a.hwp"),
        (("a.js", "function solution(a, b) {}"), "[1]", "arguments (a, b)"),
    ] {
        let scratch = tempfile::tempdir().unwrap();
        let outcome = new(scratch.path(), reference, sample.as_bytes()).exits(2);
        assert!(
            outcome.stderr.contains(cause) && !scratch.path().join("p").exists(),
            "{outcome:?}"
        );
    }
}

#[test]
fn each_example_rejects_its_wrong_solution() {
    for name in ["best-stretch", "islands", "office", "stack", "villages"]
        .iter()
        .filter(|_| has_toolchain("py"))
    {
        let folder = project("examples/problems").join(name);
        let found = banrye(["check", "--json"])
            .arg(&folder)
            .arg(folder.join("wrong.py"))
            .run()
            .exits(1)
            .json();
        assert_eq!(found["verdict"], "wrong_answer", "{found}");
    }
}
