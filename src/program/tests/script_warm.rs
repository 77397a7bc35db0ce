//! Habits of Python and JavaScript solutions to any problem, on the fastest runner.

use super::*;

#[test]
fn python_templates_stay_in_one_process() {
    let deep = "def down(n): return 7 if n == 0 else down(n - 1)";
    for text in [
        "import io, os\nf = io.BytesIO(os.read(0, os.fstat(0).st_size))\nos.write(1, b'%d' % sum(map(int, f)))".into(),
        "from collections import Counter\nprint(Counter([7, 7, 1, 2]).most_common(2)[0][0])".into(),
        "print(eval(input() + '+' + input()))".into(),
        "from decimal import *\nprint(getcontext().prec - 21)\ngetcontext().prec = 50".into(),
        "import random\nfirst = random.random()\nrandom.seed(1)\nprint(7 * (first != random.random()))\nrandom.seed(1)".into(),
        format!(
            "import sys, threading\nassert threading.stack_size(1 << 26) == 0\nsys.setrecursionlimit(10**6)\n{deep}
threading.Thread(target=lambda: print(down(20000))).start()"
        ),
    ] {
        let program = sample("a.py", text).prints("7");
        assert!(program.iter().all(|it| it.plan.warm[0].args.contains(&"reuse".into())));
        program.stays_warm(0, true);
    }
}

#[test]
fn a_python_thread_that_outlives_its_case_is_handed_on() {
    let text = "import threading, time\nthreading.Thread(target=time.sleep, args=[9], daemon=True).start()\nprint(7)";
    sample("a.py", text).prints("7").stays_warm(1, true);
}

#[cfg(unix)]
#[test]
fn a_slow_top_level_runs_once_and_each_call_finds_it_as_new() {
    let text = "import os\nloader, seen = os.getpid(), []
def solution(b, m):\n    seen.append(0)\n    return 6 + len(seen) if loader != os.getpid() else 0";
    let Some(program) = sample("a.py", text).called().program() else { return };
    let mut runner = program.runner(RunMode::Warm);
    for _ in 0..3 {
        assert_eq!(runner.run(&input(), &Limits::default()).unwrap().returned.unwrap(), "7");
    }
    let slow = "table = [n for n in range(10**6)]\ndef solution(b, m): return table.pop(7)";
    sample("a.py", slow).called().returns("7").stays_warm(1, true);
}

#[test]
fn a_test_runner_at_the_top_level_starts_only_once() {
    let text = "import unittest\ndef solution(b, m): return 7\nunittest.main()";
    let Some(program) = sample("a.py", text).called().program() else { return };
    let mut runner = program.runner(RunMode::Warm);
    let mut starts = || runner.run(&input(), &Limits::default()).unwrap().stderr.contains("Ran 0");
    assert_eq!([starts(), starts()], [true, false]);
}

#[test]
fn a_javascript_realm_passes_for_the_main_one() {
    for text in [
        "Array.prototype.top = function () { return this[0] }; console.log(structuredClone([[7]]).top().top())",
        "try { require('fs').readFileSync(999) } catch (e) { console.log(e instanceof Error ? 7 : 0) }",
        "class Stack extends Array {}; console.log(process.argv instanceof Stack ? 0 : 7)",
        "var seven = 7; console.log(globalThis.seven ?? toString.call([]).length - seven)",
    ] {
        sample("a.js", text).prints("7").stays_warm(0, true);
    }
}

#[test]
fn megabytes_go_in_and_out_alike() {
    let text: String = (0..300_000).map(|n| format!("{n} 뱀\n")).collect();
    let input = Input { text, ..input() };
    for (name, text) in [
        ("a.py", "import sys\nfor line in sys.stdin: sys.stdout.write(line)\nsys.exit()"),
        ("a.py", "import os\nos.write(1, open(0, 'rb').read())"),
        ("a.js", "process.stdout.write(require('fs').readFileSync('/dev/stdin'))"),
        (
            "a.js",
            "const all = []; require('readline').createInterface({ input: process.stdin })
            .on('line', (l) => all.push(l)).on('close', () => { console.log(all.join('\\n')); process.exit() })",
        ),
    ] {
        let Some(program) = sample(name, text).program() else { continue };
        let mut warm = program.runner(RunMode::Warm);
        for input in [&input, &super::input()] {
            let run = warm.run(input, &Limits::default()).unwrap();
            assert!(run.stdout.lines().eq(input.text.lines()), "{text}\n{}", run.stderr);
        }
        drop(warm);
        Some(program).stays_warm(0, true);
    }
}

#[test]
fn the_first_chunk_of_stdin_is_as_long_warm_as_fresh() {
    let text = "process.stdin.once('data', (chunk) => console.log(chunk.length))";
    let Some(program) = sample("a.js", text).program() else { return };
    let input = Input { text: "7\n".repeat(99_999), ..input() };
    let length = |mode| program.runner(mode).run(&input, &Limits::default()).unwrap().stdout;
    assert_eq!(length(RunMode::Warm), length(RunMode::Fresh));
}

#[test]
fn an_exception_in_a_thread_has_its_line_even_after_some_output() {
    let text =
        "import threading\ndef main(): print(1); [].pop()\nthreading.Thread(target=main).start()";
    let Some(program) = sample("a.py", text).prints("1") else { return };
    let run = program.runner(RunMode::Warm).run(&input(), &Limits::default()).unwrap();
    let site = program.crash_site(&input(), &run, &Limits::default()).unwrap();
    assert_eq!((site.line, site.error.as_str()), (2, "IndexError: pop from empty list"));
}
