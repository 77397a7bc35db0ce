//! Problems that `new` makes of pasted examples, with no reference.

use super::*;
use crate::common::has_toolchain;

const TABLE: &str = "입출력 예\na\treturn\n[1, 3, 2]\t2\n[5, 4, 9, 1]\t5\n";
const SECOND: &str = "def solution(a):\n    return sorted(a)[-2]";
const LEETCODE: &str = "You can return the answer in <strong>any order</strong>.
<pre><strong>Input:</strong> grid = [[&quot;a&quot;,&quot;b&quot;],[&quot;b&quot;,&quot;b&quot;]], k = [2,1]
<strong>Output:</strong> [1,3]
<strong>Explanation:</strong> One a, and 3 of b.</pre>";

fn drafted(files: &[(&str, &str)], samples: &str) -> Option<Folder> {
    let folder = Folder::of(files)?;
    folder.command(&format!("new p --sample {samples}")).run().exits(0);
    Some(folder)
}

#[test]
fn guessed_limits_accuse_nobody() {
    let Some(folder) = drafted(&[("t.txt", TABLE)], "t.txt") else { return };
    let result = folder.judged("p", &SECOND.replace("-2", "[0, 0, 0, 1, 2][len(a)]"), 0);
    assert_eq!(result["cases"], 2);
    assert_has(&result["untested"], "answers were not compared");
    assert_has(&result["untested"], "are guesses");
    folder.judged("p", &format!("{SECOND} / 1"), 0);

    let result = folder.judged("p", &SECOND.replace("-2", "1"), 1);
    assert_eq!(result["counterexample"]["arguments"].to_string(), "[[5,4,9,1]]");
    assert!(result["repair"].is_null() && result["trigger"].is_null(), "{result}");
}

#[test]
fn given_limits_are_searched_for_a_crash_and_a_time_out() {
    let Some(folder) = drafted(&[("t.txt", TABLE)], "t.txt") else { return };
    let limit = |least: u32| {
        let start =
            "function = 'solution(a: int[]) -> int'\ninput = \"N\\na[N]\"\ntime_limit = 0.5";
        folder.write(
            "p/problem.toml",
            &format!("{start}\nlimits = \"{least} <= N <= 50000\\n1 <= a <= 10^6\""),
        );
    };
    limit(1);
    let result = folder.judged("p", SECOND, 1);
    assert_eq!(result["verdict"], "runtime_error");
    assert_eq!(result["counterexample"]["arguments"].to_string(), "[[1]]");
    assert_has(&result["warnings"], "no reference has run on it");
    limit(2);
    assert_has(&folder.judged("p", SECOND, 0)["untested"], "answers were not compared");
    let slow = "def solution(a):\n    return min(x for x in a if sum(y > x for y in a) <= 1)";
    assert_eq!(folder.judged("p", slow, 1)["verdict"], "time_limit");

    folder.write("a.txt", "[7, 8]");
    assert_has(folder.command("solve p a.txt").run().exits(3).stderr, "no reference");
}

#[test]
fn one_long_argument_leaves_the_others_ints() {
    let table = "a\tk\tresult\n[1]\t30\t3\n[2]\t3456789012\t2";
    let Some(folder) = drafted(&[("t.txt", table)], "t.txt") else { return };
    assert_has(folder.read("p/problem.toml"), "solution(a: int[], k: long) -> int");
}

#[test]
fn a_returned_char_is_a_text() {
    let page = "Input: s = \"ab\"\nOutput: \"b\"";
    let Some(folder) = drafted(&[("t.txt", page)], "t.txt").filter(|_| has_toolchain("cpp")) else {
        return;
    };
    folder.write("a.cpp", "class Solution { public: char last(string s) { return s.back(); } };");
    folder.check("p a.cpp").run().exits(0);
}

#[test]
fn an_output_file_answers_its_input_file() {
    let files = [("input.txt", "2\r\n1 2\r\n3 4\r\n"), ("output.txt", "#1 3\r\n#2 7\r\n")];
    let Some(folder) = drafted(&files, "output.txt input.txt") else { return };
    let sum =
        "for t in range(int(input())):\n    print(f'#{t + 1}', sum(map(int, input().split())))";
    folder.judged("p", sum, 0);
    folder.judged("p", &sum.replace("t + 1", "t"), 1);
    let refusal = folder.command("new q --sample input.txt").run().exits(2).stderr;
    assert_has(refusal, "Nothing here says what is right");
}

#[test]
fn a_leetcode_method_runs_with_the_sites_imports() {
    let Some(folder) = drafted(&[("README.md", LEETCODE)], "README.md") else { return };
    let python = "class Solution:
    def tally(self, grid: List[List[str]], k: List[int]) -> List[int]:
        return [n for _, n in Counter(chain(*grid)).most_common(k[0])]";
    let java = "class Solution { public List<Integer> tally(char[][] grid, List<Integer> k) {
        int b = 0; for (char[] row : grid) for (char c : row) b += c - 'a';
        return Arrays.asList(b, k.get(1)); } }";
    let cpp =
        "class Solution { public: vector<int> tally(vector<vector<char>>& grid, vector<int>& k) {
        return {k[1], k[0] + int(count(grid[0].begin(), grid[0].end(), 'b'))}; } };";
    let script =
        "var tally = function(grid, k) { return [grid.flat().filter(c => c == 'b').length, k[1]] }";
    for (ending, code) in [("py", python), ("java", java), ("cpp", cpp), ("js", script)] {
        if has_toolchain(ending) {
            folder.write(&format!("a.{ending}"), code);
            folder.check(&format!("p a.{ending}")).run().exits(0);
        }
    }
    folder.judged("p", &python.replace("k[0]", "1"), 1);
    let result = folder.judged("p", &python.replace("k: List[int]", "k: ListNode"), 3);
    assert_has(&result["message"], "not supported");
    folder.write("p/problem.toml", &folder.read("p/problem.toml").replace("any_order = true", ""));
    assert_has(&folder.judged("p", python, 1)["hints"], "Only the order differs");
}
