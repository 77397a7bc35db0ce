//! Files as they are saved, and how their faults are reported.

use std::fs;

use super::*;

#[test]
fn the_input_is_wherever_a_program_looks_for_it() {
    let c = "#include <stdio.h>\nint main() { int a, b; freopen(\"C:\\\\알고리즘\\\\입력.txt\", \"r\", stdin);
        freopen(\"output.txt\", \"w\", stdout); scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";
    sample("a.c", c)
        .prints("7")
        .warns(&["Line 2 reads `입력.txt`", "Line 3 writes to `output.txt`"]);
    let read = r#"Scanner in = new Scanner(new File("src/input.txt")); System.out.println(in.nextInt() + in.nextInt());"#;
    java(read).prints("7");
    for text in [
        "import os\nprint(sum(map(int, open(os.path.dirname(__file__) + '/input.txt'))))",
        "import os\nwith open('../in.txt') as f: print(sum(map(int, f)))\nos.remove('../in.txt')",
    ] {
        sample("a.py", text).prints("7");
    }
    let js = "const t = require('fs').readFileSync(`${__dirname}/input.txt`, 'utf8'); console.log(+t[0] + +t[2])";
    sample("a.js", js).prints("7");
    let hidden = "import os\nopen(os.path.join('data', 'input.txt'))";
    sample("a.py", hidden).is_not_judged("could not supply");
}

#[test]
fn a_source_may_be_in_any_encoding_or_come_from_a_web_page() {
    sample("a.py", b"# coding: cp949\r\nprint(len('\xb9\xec') + 6)\r\n").prints("7");
    sample("a.py", "if True:\n\u{a0}\u{a0}print(len('\u{a0}') +\u{200b} 6)")
        .prints("7")
        .warns(&["Line 2"]);
    sample("a.js", "#!/usr/bin/env node\nconsole.log(7)").prints("7");
    sample("a.py", " \n# to do").is_not_judged("no code");
    sample("a.py", b"\x7fELF\0\0\x02").is_not_judged("not source code");
}

#[test]
fn visual_studio_habits_are_stood_in_for() {
    let text = "#include \"stdafx.h\"\n#include <stdlib.h>\nvoid main() { char c; __int64 b;
        scanf_s(\" %c %lld\", &c, 1, &b); printf(\"%lld\", c - '0' + b); system(\"pause\"); }";
    sample("a.cpp", text).prints("7").warns(&["void main", "scanf_s", "stdafx.h"]);
}

#[test]
fn native_programs_may_recurse_deeply() {
    let text = "#include <stdio.h>\nint down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 7; }
        int main() { printf(\"%d\", down(30000)); }";
    sample("a.c", text).prints("7");
}

#[test]
fn the_users_own_modules_are_found_beside_the_file() {
    let home = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
    for (name, text) in [
        ("helper.py", "seen = []"),
        ("heapq.py", "raise SystemExit('a practice file, not the module')"),
        ("helper.js", "exports.seen = []"),
        ("helper.mjs", "export const seven = 7"),
        ("Other.java", "public class Other { broken } class Pair { int sum = 7; }"),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    for sample in [
        sample("a.py", "import heapq, helper\nhelper.seen.append(0)\nprint(6 + len(helper.seen))"),
        sample("a.js", "console.log(6 + require('./helper').seen.push(0))"),
        sample("a.js", "import { seven } from './helper.mjs'\nconsole.log(await seven)"),
        java("System.out.println(new Pair().sum);"),
    ] {
        sample.saved_in(home.path()).prints("7");
    }
    let c = sample("a.c", "#include <stdio.h>\n#include \"답.h\"\nint main() { puts(ANSWER); }")
        .saved_in(home.path());
    for answer in ["7", "8"] {
        fs::write(home.path().join("답.h"), format!("#define ANSWER \"{answer}\"")).unwrap();
        c.prints(answer);
    }
    assert_eq!(fs::read_dir(&home).unwrap().count(), 6, "nothing is left beside the file");
}

#[test]
fn a_missing_module_is_never_the_learners_fault() {
    sample("a.py", "def late():\n    import absent.part\nlate()")
        .is_not_judged("pip install absent`");
    sample("a.py", "import absent\ndef solution(b, m): return 7")
        .called()
        .is_not_judged("pip install absent`");
    sample("a.js", "const _ = require('absent')\nconst solution = (b, m) => 7")
        .called()
        .is_not_judged("npm install absent");
    sample("a.js", "import _ from 'absent'").is_not_judged("npm install absent");
    sample("a.cpp", "#include <absent/all>\nint main() {}").is_not_judged("`absent/all`");
    sample("a.java", "import org.absent.*;\nclass Main {}").is_not_judged("`org.absent`");
    sample("a.rs", "use absent::input;\nfn main() {}").is_not_judged("`absent`");
}

#[test]
fn a_compile_error_has_the_users_name_and_line() {
    for (name, text, error) in [
        ("뱀 1.py", "x = 1\nif x print(x)", "SyntaxError"),
        ("뱀 1.js", "let x\nlet x", "already been declared"),
        ("뱀 1.c", "int main() {\nreturn x; }", "undeclared"),
        ("뱀 1.cpp", "\n#include <iostrem>\nint main() {}", "iostrem"),
        (
            "뱀 1.cpp",
            "int solution(int** b, long r, long c, int* m, long n) {\nreturn 7;",
            "expected",
        ),
        ("뱀 1.java", "public class A {\npublic Deque<A> q; }", "class Deque"),
        ("뱀 1.rs", "fn main() {\nx }", "cannot find value"),
    ] {
        match sample(name, text).called().prepare() {
            None => {}
            Some(Err(PrepareError::CompileError { log, site: Some(site) })) => {
                assert_eq!((site.line, site.code.as_str()), (2, text.lines().nth(1).unwrap()));
                assert!(site.error.contains(error) && log.contains(name), "{site:?}\n{log}");
                assert!(!log.contains("learner.") && !log.contains("banrye"), "{log}");
            }
            Some(other) => panic!("{text}\n{:?}", other.err()),
        }
    }
}

#[test]
fn a_crash_has_the_users_line_and_the_error() {
    let harmless = "int a[4], b[4], zero; int main() { volatile int x = a[zero + 4];\n";
    for (sample, error) in [
        (sample("뱀 1.py", "import heapq\ndef f(): heapq.heappop([])\nf()"), "IndexError"),
        (
            sample("뱀 1.py", "def solution(b, m): return stack\nstack = deque()").called(),
            "'deque' is not defined",
        ),
        (sample("뱀 1.js", "const f = () => {\n[].pop().x }\nf()"), "TypeError"),
        (sample("뱀 1.js", "import 'fs'\nnull.x"), "TypeError"),
        (sample("뱀 1.js", "function solution(b, m) {\nthrow 'full' }").called(), "full"),
        (java("new ArrayDeque<Integer>().pop();"), "NoSuchElementException"),
        (
            sample(
                "뱀 1.java",
                "class Main {\nstatic int[] a = new int[-1];\npublic static void main(String[] s) {} }",
            ),
            "NegativeArraySize",
        ),
        (sample("뱀 1.c", format!("{harmless}return *(int*)(long)zero; }}")), "null pointer"),
        (
            sample(
                "뱀 1.cpp",
                "#include <vector>\nint main() { return std::vector<int>().at(1); }",
            ),
            "range",
        ),
        (sample("뱀 1.rs", "fn main() { let v: Vec<u8> = vec![];\nv[0]; }"), "out of bounds"),
    ] {
        let Some(program) = sample.program() else { continue };
        // MinGW has no sanitizers.
        if cfg!(windows) && program.plan.sanitized.is_some() {
            continue;
        }
        for mode in [RunMode::Fresh, RunMode::Warm] {
            let run = program.runner(mode).run(&input(), &Limits::default()).unwrap();
            let site = program.crash_site(&input(), &run, &Limits::default());
            let is_right = |site: &Site| site.line == 2 && site.error.contains(error);
            // A warm realm cannot tell where a value that is no error was thrown.
            let is_excused = mode == RunMode::Warm && error == "full";
            assert!(
                site.as_ref().is_some_and(is_right) || is_excused,
                "{}\n{site:?}\n{run:?}",
                sample.text()
            );
            assert!(!run.stderr.contains("learner."), "{}", run.stderr);
        }
    }
}
