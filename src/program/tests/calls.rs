//! Files whose function is called.

use super::*;

const PYTHON: &str = "def solution(board, moves):\n    return board[1][0] + moves[1] + len(seen)\n";
const JAVASCRIPT: &str = "(board, moves) => board[1][0] + moves[1] + seen.length";

#[test]
fn a_value_is_shown_as_its_language_shows_it() {
    for (value, shown) in
        [("7", "7"), ("14 / 2", "7.0"), ("'7'", "'7'"), ("None", "None"), ("moves", "[9, 5, 1]")]
    {
        sample("a.py", format!("def solution(board, moves): return {value}"))
            .called()
            .returns(shown);
    }
    for (value, shown) in
        [("7n", "7"), ("-0", "0"), ("'7'", "'7'"), ("undefined", "undefined"), ("m", "[ 9, 5, 1 ]")]
    {
        sample("a.js", format!("const solution = (b, m) => {value}")).called().returns(shown);
    }
    let java = "class Solution { int[] solution(int b[][], final int[] m) { return m; } }";
    sample("a.java", java).called().returns("[9, 5, 1]");
    let cpp = "#include <vector>\nstd::vector<int> solution(std::vector<std::vector<int>>& b, const std::vector<int>& m) { return m; }";
    sample("a.cpp", cpp).called().returns("[9, 5, 1]");
}

#[test]
fn test_calls_in_python_leave_no_trace() {
    let counting = PYTHON.replace("    return", "    seen.append(0)\n    return -1 +");
    for (example_run, warnings) in [
        ("print(f'{solution([[0], [0]], [0, 0])}')", &["Line 5 calls"][..]),
        ("def test(): solution([[0], [0]], [0, 0])\nwhile True: test()", &["Line 6 calls"]),
        ("result = solution([[0], [0]], [0, 0])\nprint(result)", &["Line 5 calls"]),
        ("if __name__ == '__main__':\n    solution([[0], [0]], [0, 0])", &[]),
        (
            "print('debug')\n1 / 0\nexit()",
            &["Line 6, outside any function, fails with ZeroDivisionError"],
        ),
    ] {
        sample("a.py", format!("seen = []\n{counting}{example_run}"))
            .called()
            .returns("7")
            .warns(warnings);
    }
}

#[test]
fn test_calls_in_javascript_leave_no_trace() {
    let counting = JAVASCRIPT.replace("seen.length", "seen.push(0) - 1");
    for (example_run, warnings) in [
        ("console.log(`${solution([[0], [0]], [0, 0])}`)", &["Line 3 calls"][..]),
        ("const test = () => solution([[0], [0]], [0, 0])\nfor (;;) test()", &["Line 4 calls"]),
        ("const result = solution([[0], [0]], [0, 0])\nconsole.log(result.x)", &["Line 3 calls"]),
        ("module.exports = { solution }", &[]),
        ("export default solution", &[]),
        (
            "const data = JSON.parse('')\nprocess.exit()",
            &["Line 3, outside any function, fails with SyntaxError"],
        ),
    ] {
        let text = format!("const seen = new Array()\nconst solution = {counting}\n{example_run}");
        sample("a.js", text).called().returns("7").warns(warnings);
    }
}

#[test]
fn the_last_definition_counts_in_every_language() {
    let c = "int solution(int** b, long r, long c, int m[], long n)";
    let java = "class Solution { int solution(int[][] b, int[] m)";
    for (name, text) in [
        ("a.py", format!("def solution(b, m): return 0\n{PYTHON}seen = []")),
        ("a.js", format!("const solution = (b, m) => 0\nconst solution = {JAVASCRIPT}, seen = []")),
        ("a.c", format!("{c} {{ return 0; }}\n{c} {{ return b[1][0] + m[1] + r * c - n - 1; }}")),
        ("a.java", format!("{java} {{ return 0; }} }}\n{java} {{ return b[1][0] + m[1]; }} }}")),
    ] {
        sample(name, text).called().returns("7").warns(&["the one on line 2"]);
    }
}

#[test]
fn cpp_is_called_in_the_types_that_it_declares() {
    for text in [
        "#define int long long\nint solution(vector<vector<int>> b, vector<int> m) { return b[1][0] + m[1]; }",
        "typedef vector<short> vi;\nclass Solution { public: long solution(vector<vi> &b, vi &m) { return b[1][0] + m[1]; } };",
    ] {
        sample("a.cpp", format!("#include <vector>\nusing namespace std;\n{text}"))
            .called()
            .returns("7");
    }
}

#[test]
fn a_java_function_is_found_in_an_inner_class() {
    let text = "package 카카오; public class 크레인 { 크레인(int n) {}
        private class Solution { private long solution(int[][] b, int[] m) { return b[1][0] + m[1]; } } }";
    sample("a.java", text).called().returns("7").warns(&["package", "크레인.Solution"]);
}

#[test]
fn a_stdin_program_that_mentions_the_function_is_run_whole() {
    let read = "a, b = map(int, open(0))\n";
    for text in [
        format!(
            "# def solution(board, moves):\n'''\ndef solution(board, moves):\n'''\n{read}print(a + b)"
        ),
        format!("def solution(): print(a + b)\n{read}solution()"),
        format!("def solution(x, y): return x - -y\n{read}print(solution(a, b))"),
        format!("def solution(board, moves): print(board + moves)\n{read}solution(a, b)"),
    ] {
        sample("a.py", text).called().prints("7");
    }
    let cpp = "#include <cstdio>\ntypedef long n; n solution(n a, n b) { return a + b; }
        int main() { n a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\", solution(a, b)); }";
    sample("a.cpp", cpp).called().prints("7");
    let java =
        "class Main { static int n; static int solution(int[][] b, int[] m) { return n + 4; }
        public static void main(String[] a) { n = new java.util.Scanner(System.in).nextInt();
        System.out.println(solution(null, null)); } }";
    sample("a.java", java).called().prints("7").warns(&["through standard input"]);
}

#[test]
fn a_functions_many_prints_all_arrive_even_when_it_crashes() {
    let java = "class Solution { int solution(int[][] b, int[] m) {
        for (int i = 0; i < 9999; i++) System.out.print(1); return m[9]; } }";
    let javascript = "function solution(b, m) { for (let i = 0; i < 9999; i++) process.stdout.write('1'); null.x }";
    for (name, text) in [("a.java", java), ("a.js", javascript)] {
        sample(name, text)
            .called()
            .each_run(|run| run.stdout.len() == 9999 && run.returned.is_none());
    }
}

#[test]
fn a_function_that_exits_has_crashed() {
    for (name, text) in [
        ("a.py", "def solution(b, m): exit()"),
        ("a.js", "function solution(b, m) { process.exit() }"),
    ] {
        sample(name, text).called().each_run(|run| matches!(run.ending, Ending::Crashed(_)));
    }
}

#[test]
fn a_file_with_neither_function_nor_main_is_shown_the_signature() {
    sample("a.c", "int solve(void) { return 7; }").called().is_not_judged("int** board");
    sample("a.java", "class Solution { int solution(int n) { return 7; } }")
        .called()
        .is_not_judged("int[][] board");
    sample("a.cpp", "int solution(int n) { return 7; }").is_not_judged("no `main`");
}
