//! Faults that only a large input shows, in a folder whose generator prints small ones.

use super::*;
use crate::common::has_toolchain;

const NUMBERS: &str = r#"int n = inf.readInt(1, 50000, "N"); inf.readEoln();
    std::set<int> seen;
    for (int i = 0; i < n; i++) {
        if (i) inf.readSpace();
        ensuref(seen.insert(inf.readInt(1, 1000000, "A_i")).second, "distinct");
    }
    inf.readEoln();"#;
const FEW_NUMBERS: &str = "n = random.randint(1, 8)
print(n)
print(*random.sample(range(1, 50), n))";
const SUM: &str = "input()\nprint(sum(map(int, input().split())))";

fn collection(validator: &str, generator: &str, reference: &str) -> Option<Folder> {
    let validator = format!(
        "#include \"testlib.h\"\nint main() {{ registerValidation();\n{validator}\ninf.readEof(); }}"
    );
    let generator = format!("import random, sys\nrandom.seed(sys.argv[1])\n{generator}");
    let files = [
        ("p/testlib.h", include_str!("testlib.h")),
        ("p/validator.cpp", &validator),
        ("p/generator.py", &generator),
        ("p/correct.py", reference),
    ];
    Folder::of(&files).filter(|_| has_toolchain("cpp"))
}

#[test]
fn an_overflow_is_found_and_a_right_program_is_tried_at_the_limit() {
    let Some(folder) = collection(NUMBERS, FEW_NUMBERS, SUM) else { return };
    let right = folder.judged("p", SUM, 0);
    assert!(right["largest_input_bytes"].as_u64().unwrap() > 300_000, "{right}");
    assert_eq!(right["untested"], serde_json::json!([]));

    let wraps = "input()\nprint((sum(map(int, input().split())) + 2**31) % 2**32 - 2**31)";
    let result = folder.judged("p --repair-time=0", wraps, 1);
    assert_eq!(result["verdict"], "wrong_answer");
    assert_has(&result["hints"], "does not fit in 32 bits");
    let input = result["counterexample"]["input"].as_str().unwrap();
    // No fewer numbers can add up to 2³¹.
    assert!((2148..10_000).contains(&input.split(' ').count()));

    let shown = folder.check("p mine.py --repair-time=0").run().exits(1).stdout;
    assert_has(&shown, "--save writes it");
    assert!(shown.len() < 1500, "{shown}");
}

#[test]
fn a_deep_recursion_is_found_on_a_chain() {
    let tree = r#"int n = inf.readInt(2, 5000, "N"); inf.readEoln();
        static int up[5001];
        for (int i = 1; i < n; i++) {
            int u = inf.readInt(1, n, "u"); inf.readSpace();
            int v = inf.readInt(1, n, "v"); inf.readEoln();
            while (up[u]) u = up[u];
            while (up[v]) v = up[v];
            ensuref(u != v, "no cycle");
            if (u != v) up[u] = v;
        }"#;
    let generator = "n = random.randint(2, 9)
print(n)
for v in range(2, n + 1): print(random.randint(1, v - 1), v)";
    let recursive = "n = int(input())
near = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    near[u].append(v)
    near[v].append(u)
def depth(u, above):
    most = 0
    for v in near[u]:
        if v != above: most = max(most, depth(v, u))
    return most + 1
print(depth(1, 0))";
    let reference = format!("import sys\nsys.setrecursionlimit(10**4)\n{recursive}");
    let Some(folder) = collection(tree, generator, &reference) else { return };
    let result = folder.judged("p --repair-time=0", recursive, 1);
    assert_eq!(result["verdict"], "runtime_error");
    assert_has(&result["message"], "RecursionError");
}

#[test]
fn a_failure_on_what_the_statement_may_forbid_is_not_counted() {
    // The validator lacks a promise that the generator keeps: no number is 1.
    let generator = FEW_NUMBERS.replace("range(1, 50)", "range(2, 50)");
    let Some(folder) = collection(NUMBERS, &generator, SUM) else { return };
    let relies = "input()\nprint(sum(n for n in map(int, input().split()) if n > 1))";
    assert_has(&folder.judged("p", relies, 0)["untested"], "the statement may forbid it");
}

#[test]
fn an_invented_cap_on_the_tests_is_not_reached() {
    let tests = r#"int t = inf.readInt(1, 100000, "T"); inf.readEoln();
        while (t--) { inf.readInt(1, 1000, "A"); inf.readEoln(); }"#;
    let generator = "print(3)\nfor _ in range(3): print(random.randint(1, 1000))";
    let reference = "for _ in range(int(input())): print(input())";
    let Some(folder) = collection(tests, generator, reference) else { return };
    folder.judged("p", "t = int(input())\nassert t < 100\nfor _ in range(t): print(input())", 0);
}

#[test]
fn a_time_out_on_a_folders_countless_tests_is_only_told() {
    let tests = r#"while (inf.readInt(0, 1000, "A")) inf.readEoln();
        inf.readEoln();"#;
    let generator =
        "for _ in range(random.randint(1, 3)): print(random.randint(1, 1000))\nprint(0)";
    let right = "for line in open(0).read().split()[:-1]: print(line)";
    let Some(folder) = collection(tests, generator, right) else { return };
    folder.write("p/singlegen.py", "print('7\\n' * 300 + '0')");
    let slow = format!(
        "all = open(0).read().split()\nfor _ in range(10**9 * (len(all) > 300)): pass\n{}",
        "for line in all[:-1]: print(line)"
    );
    assert_has(&folder.judged("p --time-limit=0.5", &slow, 0)["untested"], "hundreds of tests");
}

#[test]
fn a_size_that_has_to_be_odd_reaches_its_limit() {
    let odd = NUMBERS.replace("std::set", r#"ensuref(n % 2 == 1, "odd"); std::set"#);
    let generator = FEW_NUMBERS.replace("randint(1, 8)", "choice([1, 3, 5])");
    let Some(folder) = collection(&odd, &generator, SUM) else { return };
    assert!(folder.judged("p", SUM, 0)["largest_input_bytes"].as_u64().unwrap() > 300_000);
}

#[test]
fn a_winding_path_deep_nesting_and_named_letters_are_tried() {
    let grid = r#"input = "N\nrows[N]: S"
limits = '''2 <= N <= 40
len(S) == N
S matches "[01]+"'''"#;
    let walk = "n = int(input())
grid = [input() for _ in range(n)]
far, queue = {(0, 0): 0}, [(0, 0)]
for r, c in queue:
    for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if to not in far and 0 <= min(to) <= max(to) < n and grid[to[0]][to[1]] == '1':
            far[to] = far[r, c] + 1
            queue.append(to)
print(max(far.values()))";
    let brackets = r#"input = 'S'
limits = '''1 <= len(S) <= 900
S matches "[()]+"'''"#;
    let nest = "depth = most = 0
for sign in input():
    depth += 1 if sign == '(' else -1
    most = max(most, depth)
print(most if depth == 0 else -1)";
    let word = r#"input = 'S'
limits = '''1 <= len(S) <= 9
S matches "[a-z0-9]+"'''"#;
    let problems = [
        (grid, walk, walk.replace("far[r, c] + 1", "min(far[r, c] + 1, 500)")),
        (brackets, nest, nest.replace("max(most, depth)", "max(most, depth % 300)")),
        (word, "print(int('q7z' in input()))", "input()\nprint(0)".into()),
    ];
    for (format, right, wrong) in problems {
        let file = format!("reference = 'right.py'\n{format}");
        let files = [("p/problem.toml", &*file), ("p/right.py", right), ("mine.py", &wrong)];
        let Some(folder) = Folder::of(&files) else { return };
        let result = folder.command("check p mine.py --json --repair-time=0").run().exits(1).json();
        assert_eq!(result["verdict"], "wrong_answer");
    }
}

/// The times are real, so the exponent is left to the engine's tests.
#[test]
#[ignore = "slow"]
fn a_slow_program_is_shown_its_line_in_each_language() {
    let numbers = NUMBERS.replace("50000", "400000");
    let programs = [
        ("mine.py", 4, "`index`", "input()
all = input().split()
total = 0
for one in all: total += all.index(one)
print(total)"),
        ("Main.java", 6, "`HashSet`", "import java.util.*;
class Main { public static void main(String[] words) {
    Scanner in = new Scanner(System.in); in.nextLine();
    List<String> all = Arrays.asList(in.nextLine().split(\" \")); long total = 0;
    for (String one : all)
        total += all.indexOf(one);
    System.out.println(total); } }"),
        ("mine.js", 4, "`Set`", "const all = require('fs').readFileSync(0, 'utf8').split('\\n')[1].split(' ');
let total = 0;
for (const one of all) {
    total += all.indexOf(one);
}
console.log(total);"),
        ("mine.cpp", 7, "`lower_bound`", "#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
int main() { int n; cin >> n; vector<string> all(n); for (auto &one : all) cin >> one; long long total = 0;
    for (auto &one : all)
        total += find(all.begin(), all.end(), one) - all.begin();
    cout << total; }"),
    ];
    let reference = "n = int(input())\nprint(n * (n - 1) // 2)";
    let Some(folder) = collection(&numbers, FEW_NUMBERS, reference) else { return };
    for (file, line, advice, program) in programs {
        if !has_toolchain(file.rsplit('.').next().unwrap()) {
            continue;
        }
        folder.write(file, program);
        let words = format!("p {file} --time-limit=1 --json --report {file}.html");
        let result = folder.check(&words).run().exits(1).json();
        assert_eq!(result["verdict"], "time_limit");
        assert_eq!(result["growth"]["variable"], "N", "{file}");
        assert_eq!(result["suspects"][0]["line"], line, "{}", result["suspects"]);
        assert_has(&result["suspects"][0]["reason"], advice);
        assert!(result["repair"].is_null());
        assert_has(folder.read(&format!("{file}.html")), "Running time by N");
    }
}
