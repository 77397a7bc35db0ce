use super::copy::instrument;
use super::copy::switches::{Switches, needs};
use super::edits::{Clues, propose};
use crate::language::Language::{self, Cpp, Java, JavaScript, Python};
use crate::language::code::Code;

const PYTHON: &str = "from collections import deque
def solve(grid, n, m):
    seen = [[0] * m for _ in range(n)]
    queue, total = deque([(0, 0)]), 0
    while queue:
        r, c = queue.popleft()  # The oldest.
        if r < 0 or r >= n: continue
        for d in range(4):
            if queue and queue[-1] == (r, c):
                total += grid[r][c]; seen[r][c] = 1
        total = (total + 1) % n
    return total
";
const JAVA: &str = "class Main {
    static int solve(String[] words, int[][] grid, int n) {
        long sum = 0;
        for (int i = 0; i < n; i++) {
            int count;
            count = 0;
            if (words[i].equals(\"D\")) count += grid[i][n - 1];
            else if (i > 2) break;
            sum += count;
        }
        return (int) (sum % 7);
    }
}
";
const CPP: &str = "#include <bits/stdc++.h>
int dx[] = {0, 1, 0, -1};
int main() {
    int n, d = 0;
    long long sum = 0;
    std::stack<int> pile;
    scanf(\"%d\", &n);
    for (int i = 0; i < n; i++) {
        d = (d - 1 + 4) % 4;
        if (!pile.empty() && pile.top() == d) pile.pop();
        sum += dx[d] * n;
    }
    printf(\"%lld\", sum);
}
";
const JAVASCRIPT: &str = "function solution(list, n) {
  const rows = Array(n).fill().map(() => [])
  list.sort((a, b) => a - b)
  return Math.floor(list[0] / n) // Rounded down.
}
";

fn edited(language: Language, text: &str) -> Vec<String> {
    let tree = language.parse(text);
    let code = Code::of(&tree, language).unwrap();
    let edits = propose(&code, &Clues { may_overflow: true, ..Clues::default() });
    edits.iter().filter_map(|edit| edit.apply(&code)).collect()
}

/// What is right, and the slip that stands in its place.
type Slip = (&'static str, &'static str);

#[test]
fn each_kind_of_slip_has_the_edit_that_undoes_it() {
    let slips: [(_, _, &[Slip]); 4] = [
        (
            Python,
            PYTHON,
            &[
                ("popleft()", "pop()"),
                ("[[0] * m for _ in range(n)]", "[[0] * m] * n"),
                ("grid[r][c]", "grid[c][r]"),
                ("r >= n", "r > n"),
                ("r >= n", "r >= m"),
                ("if queue and ", "if "),
                ("        total = (total", "            total = (total"),
                ("    return total", "        return total"),
                (": continue", ": break"),
                ("(r, c):", "[r, c]:"),
            ],
        ),
        (
            Java,
            JAVA,
            &[
                ("[n - 1]", "[n]"),
                ("count +=", "count ="),
                ("int i = 0", "int i = 1"),
                ("words[i].equals(\"D\")", "words[i] == \"D\""),
                ("long sum", "int sum"),
                ("            sum += count;\n", "            sum += count;\n            n--;\n"),
            ],
        ),
        (
            Cpp,
            CPP,
            &[
                ("(d - 1 + 4)", "(d - 1)"),
                ("!pile.empty() && ", ""),
                (", d = 0", ", d"),
                ("pile.top() == d", "pile.top() != d"),
            ],
        ),
        (
            JavaScript,
            JAVASCRIPT,
            &[
                ("fill().map(() => [])", "fill([])"),
                ("(a, b) => a - b", ""),
                ("Math.floor(list[0] / n)", "list[0] / n"),
            ],
        ),
    ];
    let mut missed = Vec::<&str>::new();
    for (language, right, slips) in slips {
        for (own, slip) in slips {
            assert_eq!(right.matches(own).count(), 1, "{own}");
            let is_undone = edited(language, &right.replace(own, slip)).contains(&right.into());
            if !is_undone {
                missed.push(*slip);
            }
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn a_wider_type_takes_its_format_along() {
    let wrong = CPP.replace("long long sum", "int sum").replace("%lld", "%d");
    assert!(edited(Cpp, &wrong).contains(&CPP.into()));
}

#[test]
fn every_edit_parses_and_so_does_the_copy_that_holds_them() {
    for (language, text) in [(Python, PYTHON), (Java, JAVA), (Cpp, CPP), (JavaScript, JAVASCRIPT)] {
        for text in edited(language, text) {
            assert!(!language.parse(&text).root().has_error(), "{text}");
        }
        let tree = language.parse(text);
        let (code, mut switches) = (Code::of(&tree, language).unwrap(), Switches::default());
        let edits = propose(&code, &Clues::default());
        let held = edits.iter().filter_map(|edit| switches.add(&needs(&code, edit)?)).count();
        assert!(held * 10 > edits.len() * 9, "{language:?}: {held} of {}", edits.len());
        // Python's grammar here lacks a last `;`, and a line that starts further left in brackets.
        let copy = instrument(&code, &switches, super::copy::Probing::Path).text;
        let copy = copy.replace("; \n", "\n").replace(" else\n(", " else (");
        assert!(!language.parse(&copy).root().has_error(), "{copy}");
    }
}

#[test]
fn no_edit_touches_what_opens_a_file() {
    let opening = "log = open(name, 'w') if a < b else open('/data/a', 'r')\n";
    let edits =
        edited(Python, &format!("a, b, name, mode = 1, 2, '/data/b', 'x'\n{opening}print(a)\n"));
    assert!(edits.len() > 10);
    for text in edits {
        assert!(text.contains(opening) && text.matches("'/data/b'").count() <= 1, "{text}");
    }
}

#[test]
fn a_program_too_deep_to_study_is_passed_over() {
    let text = format!("x = {}1{}", "(".repeat(5000), ")".repeat(5000));
    assert!(Code::of(&Python.parse(&text), Python).is_none());
}

#[test]
fn every_costly_idiom_has_patterns_that_compile() {
    for (language, text) in [(Python, PYTHON), (Java, JAVA), (Cpp, CPP), (JavaScript, "let a;")] {
        let tree = language.parse(text);
        for idiom in Code::of(&tree, language).unwrap().dialect.costly {
            for pattern in [Some(idiom.pattern), idiom.needs, idiom.unless].into_iter().flatten() {
                assert!(regex::Regex::new(pattern).is_ok(), "{pattern}");
            }
        }
    }
}
