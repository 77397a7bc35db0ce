//! Problems whose site calls a function.

use serde_json::json;

use super::*;

const FILE: &str = r#"
function = "solution(words: string[], k: long) -> int[]"
input = """
N k
words[N]
"""
limits = """
1 <= N <= 20
0 <= k <= 10^12
words matches "[a-c]{1,4}"
"""
"#;

/// Each gives every word's length, and then k modulo 1,000. `LAST` stands for that.
const SOLUTIONS: [(&str, &str); 5] = [
    ("py", "def solution(words, k):\n    return [len(w) for w in words] + [LAST]"),
    ("js", "function solution(words, k) { return [...words.map(w => w.length), LAST]; }"),
    (
        "java",
        "class Solution { public int[] solution(String[] words, long k) {
            int[] r = new int[words.length + 1];
            for (int i = 0; i < words.length; i++) r[i] = words[i].length();
            r[words.length] = (int) (LAST); return r; } }",
    ),
    (
        "cpp",
        "#include <string>\n#include <vector>\nusing namespace std;
        vector<int> solution(vector<string> words, long long k) {
            vector<int> r; for (auto& w : words) r.push_back(w.size());
            r.push_back(LAST); return r; }",
    ),
    (
        "c",
        "#include <stdlib.h>\n#include <string.h>
        int* solution(const char* words[], size_t words_len, long long k) {
            int* r = malloc((words_len + 1) * sizeof *r);
            for (size_t i = 0; i < words_len; i++) r[i] = strlen(words[i]);
            r[words_len] = LAST; return r; }",
    ),
];

fn desk() -> Option<Desk> {
    let desk = Desk::new(FILE, "")?;
    desk.write("p/right.py", &SOLUTIONS[0].1.replace("LAST", "k % 1000"));
    Some(desk)
}

#[test]
#[ignore = "takes over six seconds"]
fn a_function_is_judged_in_every_language() {
    let Some(desk) = desk() else { return };
    for (ending, code) in SOLUTIONS.into_iter().filter(|(ending, _)| has_toolchain(ending)) {
        // One build shows both that the right cases pass and that the wrong one is found.
        let is_large = if ending == "java" { "k > 5e9 ? 1 : 0" } else { "k > 5e9" };
        desk.write(
            &format!("a.{ending}"),
            &code.replace("LAST", &format!("k % 1000 + ({is_large})")),
        );
        let result = desk.run(&format!("check p a.{ending} --json")).exits(1).json();
        let example = &result["counterexample"];
        let found = ["arguments", "expected", "expected_text", "actual"].map(|key| &example[key]);
        assert_eq!(
            json!(found),
            json!([[["a"], 5_000_000_001_u64], null, "[1,1]", "[1,2]"]),
            "{result}"
        );
        assert_says(&result["hints"], &["index [1]: expected `1`, got `2`"]);
    }
}

#[test]
fn an_input_may_be_pasted_as_the_sites_arguments() {
    let Some(desk) = desk() else { return };
    for input in ["2 1007\nab c\n", r#"["ab", "c"], 1007"#, "[\"ab\",\"c\"]\n1007\n"] {
        assert_eq!(desk.command("solve p").run_with(input).exits(0).stdout, "[2,1,7]\n");
    }
    let solved = desk.command("solve p --json").run_with("1 0\na").exits(0).json();
    assert_eq!(solved["answer"], json!([1, 0]));
}

#[test]
fn a_reference_that_returns_nothing_is_at_fault() {
    let Some(desk) = desk() else { return };
    desk.write("p/right.py", "def solution(words, k):\n    print(k)");
    desk.write("a.py", "def solution(words, k):\n    return [k]");
    assert_says(desk.run("check p a.py").exits(3).stdout, &["right.py", "no answer"]);
}
