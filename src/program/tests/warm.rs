//! A warm runner gives each case what a new process would.

use super::*;

#[test]
fn python_starts_each_case_afresh() {
    for text in [
        "runs = globals().get('runs', 0) + 1\nprint(6 + runs)",
        "print(sum(map(int, open(0))))",
        "class Box: pass\nbox = Box(); box.me = box; box.file = open(0)\nprint(sum(map(int, box.file)))",
        "print(sum(map(int, open('/dev/stdin'))))",
        "print(int(input()) + 4)",
        "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())), end='')\nexit()\nprint(0)",
        "import sys\nsys.stdout = open(1, 'w')\nprint(7)",
        "import sys\nprint(7)\nsys.stdout.close()\nsys.stdin.close()\nsys.stderr = None",
        "import sys\nprint(sys.getrecursionlimit() - 993)\nsys.setrecursionlimit(10**6)",
        "def down(n): return 7 if n == 0 else down(n - 1)\nprint(down(997))",
        "from dataclasses import dataclass\n@dataclass\nclass A: x: int\nif __name__ == '__main__': print(A(7).x)",
        "import os\nprint(7 + len(os.listdir()))\nopen('left-behind', 'w')",
        "import os\nprint(os.environ.get('SEEN', 7))\nos.environ['SEEN'] = '0'",
        "import threading, time\nthreading.Thread(target=lambda: (time.sleep(.02), print(7))).start()",
        "import atexit, io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\natexit.register(print, 7)",
    ] {
        sample("a.py", text).prints("7").stays_warm(0, true);
    }
}

#[test]
fn python_recurses_as_deep_in_its_last_case_as_in_a_new_process() {
    let text =
        "def down(n):\n try: return down(n + 1)\n except RecursionError: return n\nprint(down(0))";
    let Some(program) = sample("a.py", text).program() else { return };
    let depth = |runner: &mut Runner| runner.run(&input(), &Limits::default()).unwrap().stdout;
    let (fresh, mut warm) =
        (depth(&mut program.runner(RunMode::Fresh)), program.runner(RunMode::Warm));
    for case in 0..100 {
        assert_eq!(depth(&mut warm), fresh, "case {case}");
    }
}

#[test]
fn python_that_changes_a_module_is_handed_on_to_the_fork_server() {
    for text in [
        "import math\nprint(getattr(math, 'seen', 7))\nmath.seen = 0",
        "from collections import Counter\nprint(getattr(Counter, 'seen', 7))\nCounter.seen = 0",
    ] {
        sample("a.py", text).prints("7").stays_warm(1, true);
    }
}

#[test]
fn javascript_starts_each_case_afresh() {
    let lines = "let sum = 0; const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });";
    for text in [
        "runs = (globalThis.runs ?? 0) + 1; console.log(6 + runs)".to_owned(),
        "console.log([].seen ?? 7); Array.prototype.seen = 0".into(),
        "console.log(eval(require('fs').readFileSync(0, 'utf8').trim().replace('\\n', '+')))".into(),
        "process.stdout.write('7'); process.exit(); console.log(0)".into(),
        "try { console.log(7); process.exit(0) } finally { console.log(0) }".into(),
        "if (require.main === module) console.log(7); console.log = () => {}".into(),
        "let t = ''; process.stdin.on('data', (d) => t += d).on('end', () => console.log(+t[0] + +t[2]))".into(),
        "const down = (n) => n ? down(n - 1) + 0 : 7; console.log(down(20000))".into(),
        format!("{lines} rl.on('line', (l) => sum += +l).on('close', () => {{ console.log(sum); process.exit() }})"),
        format!("{lines} rl.on('line', (l) => {{ console.log(+l + 4); process.exit() }})"),
        format!("{lines} (async () => {{ for await (const l of rl) sum += +l; console.log(sum) }})()"),
    ] {
        sample("a.js", text).prints("7").stays_warm(0, true);
    }
}

#[test]
fn javascript_that_needs_more_of_node_goes_the_plain_way() {
    for text in [
        "setTimeout(() => console.log(7), 1)",
        "process.on('exit', () => console.log(7))",
        "try { require('fs').writeSync(1, '7') } catch { console.log(0) }",
        "console.log(require('crypto').randomInt(7, 8))",
    ] {
        sample("a.js", text).prints("7").stays_warm(1, false);
    }
}

#[test]
fn java_starts_each_case_afresh() {
    for body in [
        "Scanner in = new Scanner(System.in); System.out.print(in.nextInt() + in.nextInt() + runs++);
         in.close(); System.out.close(); System.setIn(null);",
        "try { System.out.println(7); System.exit(0); } catch (Throwable t) { System.out.println(0); }",
        "new Thread(null, () -> { java.util.concurrent.locks.LockSupport.parkNanos(30_000_000L);
         System.out.println(7); System.exit(0); }, \"solver\", 1 << 26).start();",
    ] {
        java(body).prints("7").stays_warm(0, true);
    }
}

#[test]
fn java_that_outlives_its_case_or_changes_the_jvm_goes_the_plain_way() {
    let timer = "new Timer(true); System.out.println(7);";
    java(timer).prints("7").stays_warm(1, false);
    let closing = "PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));";
    java(&format!("{closing} out.print(7); out.close();")).prints("7").stays_warm(1, false);
    let property =
        r#"System.out.println(System.getProperty("seen", "7")); System.setProperty("seen", "0");"#;
    java(property).prints("7").stays_warm(0, false);
}

#[test]
fn native_programs_start_each_case_afresh() {
    let c = "#include <stdio.h>\nint read, write, runs;
        int main() { scanf(\"%d %d\", &read, &write); printf(\"%d\", read + write + runs++); }";
    sample("a.c", c).prints("7").stays_warm(0, true);
    let cpp = "#include <iostream>\nint next() { int n; std::cin >> n; return n; }
        int first = next(); struct Last { ~Last() { std::cout << first + next(); } } last; int main() {}";
    sample("a.cpp", cpp).prints("7").stays_warm(0, true);
}

#[test]
fn an_exit_code_is_a_crash_either_way() {
    let has_code = |run: &Execution| {
        matches!(&run.ending, Ending::Crashed(why) if english(why).contains("exit code 3"))
            && run.stdout.trim() == "7"
    };
    for sample in [
        sample("a.py", "print(7)\nexit(3)"),
        sample("a.js", "console.log(7); process.exitCode = 3"),
        sample("a.c", "#include <stdio.h>\nint main() { puts(\"7\"); return 3; }"),
        java("System.out.println(7); System.exit(3);"),
    ] {
        sample.each_run(has_code).stays_warm(0, true);
    }
}

#[cfg(unix)]
#[test]
fn a_runner_that_keeps_dying_is_given_up() {
    // Only under the fork server is the parent in the program's own session.
    let text = "import os\nif os.getsid(0) == os.getppid(): os.kill(os.getppid(), 9)\nprint(7)";
    sample("a.py", text).prints("7").stays_warm(1, false);
}
