//! What only a compiler can tell of a file, and programs at the sizes that the sites allow.

use std::fs;

use super::*;

const VECTORS: &str = "#include <vector>\nusing namespace std; typedef vector<int> row;\n";

/// The log and the line of a compile error.
#[track_caller]
fn compile_error(sample: &Sample) -> Option<(String, Option<u32>)> {
    match sample.prepare()? {
        Err(PrepareError::CompileError { log, site }) => Some((log, site.map(|site| site.line))),
        other => panic!("{}\n{:?}", sample.source.name, other.err()),
    }
}

#[test]
fn cpp_is_called_wherever_the_compiler_can_call_it() {
    for start in [
        "template <class Board, class Moves> int solution(const Board& b, Moves m)",
        "int solution(vector<row> b, row m, ...)",
        "auto solution = [](auto b, auto m, bool debug = false)",
    ] {
        let text = format!("{VECTORS}{start} {{ return b[1][0] + m[1]; }};");
        sample("a.cpp", text).called().returns("7").warns(&[]);
    }
}

#[test]
fn a_file_is_built_under_the_standard_that_takes_it() {
    for (name, start, warnings) in [
        ("a.cpp", "struct P { int a, b; }; P p(3, 4); int seven = p.a + p.b;", &[][..]),
        ("a.cpp", "int f() throw(int) { return 7; } int seven = f();", &["C++14"]),
        ("a.c", "[[maybe_unused]] int seven = 0b1'11;", &["C23"]),
    ] {
        let text = format!("#include <stdio.h>\n{start} int main() {{ printf(\"%d\", seven); }}");
        sample(name, text).prints("7").warns(warnings);
    }
}

#[test]
fn a_slip_in_newer_cpp_is_not_blamed_on_what_is_new() {
    let text = "template <class T> concept Any = true;\nint main() {\nreturn x; }";
    assert!(compile_error(&sample("a.cpp", text)).is_none_or(|(_, line)| line == Some(3)));
}

#[test]
#[ignore = "compiles every header three times"]
fn the_stand_in_for_all_headers_has_those_of_cpp20() {
    let stand_in = include_str!("../../../runners/native/stdc++.h");
    let text = format!("{stand_in}int main() {{ std::cout << std::popcount(127u); }}");
    sample("a.cpp", text).prints("7").warns(&[]);
}

#[test]
fn old_habits_in_c_compile_on_any_compiler() {
    let text = "n; add(a) { if (!a) return; n += a; } void done() { return 0; }
        main() { add(0); add(7); done(); printf(\"%d\", n); }";
    sample("a.c", text).prints("7").warns(&[]);
}

#[test]
fn a_typo_in_the_users_header_is_a_compile_error_under_both_names() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("outer.h"), "#include \"큐.h\"").unwrap();
    fs::write(home.path().join("큐.h"), "\n\nint head() { return tial; }").unwrap();
    for (name, header) in [("뱀.c", "큐.h"), ("뱀.cpp", "outer.h")] {
        let text = format!("\n#include \"{header}\"\nint main() {{}}");
        let Some((log, line)) = compile_error(&sample(name, text).saved_in(home.path())) else {
            return;
        };
        assert!(line == Some(2) && log.contains("큐.h:3") && log.contains(name), "{line:?}\n{log}");
        assert!(!["own-", "learner", "-Wno"].iter().any(|noise| log.contains(noise)), "{log}");
    }
}

#[test]
#[ignore = "starts javac three times"]
fn a_compiler_that_gives_up_on_a_file_is_not_called_broken() {
    let nested = format!("{}7{}", "(".repeat(20_000), ")".repeat(20_000));
    for sample in [
        sample("뱀.java", format!("class Main {{ int seven = {nested}; }}")),
        sample("뱀.c", "int play(void);\nint main() { return play(); }"),
    ] {
        let Some((log, _)) = compile_error(&sample) else { continue };
        assert!(log.contains(&sample.source.name) && !log.contains("learner."), "{log}");
    }
}

#[test]
fn java_that_the_site_could_not_start_runs_with_a_warning() {
    let text = "public class Main { int seven = 7;
        public void main(String[] args) { System.out.println(seven); } }";
    sample("a.java", text).prints("7").warns(&["cannot start the `main` on line 2"]);
}

#[test]
#[ignore = "matters only with the newest JDK"]
fn java_in_no_class_runs_on_a_jdk_that_allows_it() {
    let text = "int next() { return Integer.parseInt(IO.readln()); }
        void main() { IO.println(next() + 4); }";
    let sample = sample("a.java", text);
    match sample.prepare() {
        Some(Ok(_)) => sample.prints("7").warns(&["in no class", "line 2", "newer Java than 15"]),
        _ => assert!(compile_error(&sample).is_none_or(|(_, line)| line == Some(1))),
    }
}

#[test]
fn java_has_the_sites_stack_and_room_for_large_statics_in_every_case() {
    let text = r#"public class Main { static int[][] table = new int[5000][5000];
        static long down(int n, long a, long b) { return n == 0 ? a + b : down(n - 1, b, a) + 0; }
        public static void main(String[] args) {
            if (System.getProperty("BOJ") == null || table[4999][4999]++ > 0) return;
            System.out.println(down(1_000_000, 3, 4)); } }"#;
    let limits = Limits { memory_bytes: 256 << 20, ..Limits::default() };
    sample("a.java", text).within(limits).prints("7").stays_warm(0, true);
}

#[test]
#[ignore = "fills a large stack"]
fn endless_recursion_in_java_is_a_crash_and_no_lack_of_memory() {
    let text = "public class Main { static int down(int n) { return down(n + 1) + 1; }
        public static void main(String[] args) { down(0); } }";
    let Some(program) = sample("a.java", text).program() else { return };
    let run = program.runner(RunMode::Fresh).run(&input(), &Limits::default()).unwrap();
    let site = program.crash_site(&input(), &run, &Limits::default());
    assert!(site.is_some_and(|site| site.error.contains("StackOverflow")), "{:?}", run.ending);
}

#[test]
#[ignore = "prints megabytes"]
fn megabytes_pass_through_a_warm_runner_between_small_cases() {
    let c = "#include <stdio.h>\nint seen[50000000];
        int main() { for (int n; scanf(\"%d\", &n) > 0;) printf(\"%d\\n\", n + seen[n]++); }";
    let copy = "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null;) System.out.print(line + '\\n');";
    let text = (1_000_000..1_300_000).map(|n| format!("{n}\n")).collect();
    let large = Input { text, ..input() };
    for sample in [sample("a.c", c), java(copy)] {
        let Some(program) = sample.program() else { continue };
        let mut runner = program.runner(RunMode::Warm);
        for input in [&input(), &large, &input()] {
            let run = runner.run(input, &Limits::default()).unwrap();
            assert!(run.stdout.lines().eq(input.text.lines()), "{:?}", run.ending);
        }
    }
}
