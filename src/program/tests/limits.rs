//! Runaway programs. Each also stops by itself, in case a limit fails to stop it.

use std::cell::Cell;

use super::*;

fn brief() -> Limits {
    Limits { time: Duration::from_millis(50), ..Limits::default() }
}

#[track_caller]
fn ends(sample: Sample, limits: Limits, ending: &Ending) {
    sample.within(limits).each_run(|run| run.ending == *ending);
}

#[test]
fn a_loop_meets_the_time_limit() {
    for sample in [
        sample("a.py", "for _ in range(10**9): pass"),
        sample("a.js", "for (const end = Date.now() + 30000; Date.now() < end; );"),
        sample("a.c", "int main() { for (volatile long long i = 0; i < 1e10; i++); }"),
        java("for (long end = System.nanoTime() + (long) 3e10; System.nanoTime() < end; );"),
    ] {
        ends(sample, brief(), &Ending::TimeLimit);
    }
}

#[test]
fn a_program_that_sleeps_or_blocks_meets_it_too() {
    for sample in [
        sample("a.py", "import time\nfor _ in range(3000): time.sleep(0.01)"),
        sample("a.py", "import queue\nqueue.Queue().get(timeout=30)"),
        java("Thread.sleep(30000);"),
    ] {
        ends(sample, brief(), &Ending::TimeLimit);
    }
}

#[test]
fn a_runtimes_own_start_does_not_count() {
    let limits = Limits { time: Duration::from_millis(1), ..Limits::default() };
    for sample in [
        sample("a.py", "print(7)"),
        sample("a.js", "console.log(7)"),
        java("System.out.println(7);"),
    ] {
        sample.within(limits).prints("7");
    }
}

#[test]
#[ignore = "takes over six seconds"]
fn running_out_of_memory_is_the_memory_limit_however_it_shows() {
    let limits =
        Limits { time: Duration::from_secs(20), memory_bytes: 64 << 20, ..Limits::default() };
    // They hold their memory, since a brief peak is lost if the test process has had a higher one.
    for sample in [
        sample("a.py", "a = b'x' * (80 << 20)\nfor _ in range(10**8): pass"),
        sample("a.py", "import os\na = b'x' * (80 << 20)\nfor _ in range(10**8): pass"),
        sample("a.py", "a = [0] * 10**15"),
        sample("a.js", "const a = []; for (let i = 0; i < 2e7; i++) a.push([i])"),
        sample(
            "a.c",
            "volatile char a[80 << 20]; int main() { for (int i = 0; i < 1e9; i++) a[i * 4096LL % sizeof a] = 1; }",
        ),
        sample("a.cpp", "char* volatile a; int main() { a = new char[1LL << 50]; }"),
        java(
            "List<int[]> a = new ArrayList<>(); for (int i = 0; i < 300; i++) a.add(new int[1 << 18]);",
        ),
    ] {
        ends(sample, limits, &Ending::MemoryLimit);
    }
}

#[test]
fn a_new_jvm_makes_short_lived_tables_without_a_full_collection() {
    let body = "for (int day = 0; day < 100; day++) { boolean[][] open = new boolean[2500][2500]; }
        System.out.println(java.lang.management.ManagementFactory
            .getGarbageCollectorMXBeans().get(1).getCollectionCount());";
    let Some(program) = java(body).program() else { return };
    let run = program.runner(RunMode::Fresh).run(&input(), &Limits::default()).unwrap();
    assert_eq!(run.stdout.trim(), "0");
}

#[test]
fn a_flood_on_either_stream_is_the_output_limit() {
    let limits = Limits { output_bytes: 1 << 20, kept_bytes: 100, ..Limits::default() };
    for sample in [
        sample("a.py", "for _ in range(10**5): print('x' * 999)"),
        sample("a.py", "import sys\nsys.stderr.write('x' * (2 << 20))"),
        sample("a.js", "for (let i = 0; i < 1e5; i++) console.error('x'.repeat(999))"),
    ] {
        let is_cut = |run: &Execution| {
            matches!((run.stdout.len(), run.stderr.len()), (0x10_0000, 0) | (0, 100))
        };
        sample.within(limits).each_run(|run| run.ending == Ending::OutputLimit && is_cut(run));
    }
}

#[test]
fn a_runner_serves_on_after_a_time_out_and_an_abandoned_run() {
    let Some(program) = sample("a.py", "for _ in range(int(input())): pass\nprint(7)").program()
    else {
        return;
    };
    let endless = Input { text: "1000000000\n".into(), arguments: Vec::new(), expected: None };
    let mut runner = program.runner(RunMode::Warm);
    assert_eq!(runner.run(&endless, &brief()).unwrap().ending, Ending::TimeLimit);
    assert_eq!(runner.run(&input(), &brief()).unwrap().stdout.trim(), "7");
    let asked = Cell::new(0);
    let third_time = || asked.replace(asked.get() + 1) == 2;
    assert!(runner.run_unless(&endless, &Limits::default(), &third_time).unwrap().is_none());
    assert_eq!(runner.run(&input(), &brief()).unwrap().stdout.trim(), "7");
}

#[test]
fn all_that_was_printed_is_kept() {
    let whole = |run: &Execution| run.stdout.lines().eq((0..50_000).map(|n| n.to_string()));
    sample("a.py", "print(*range(50000), sep='\\n')").each_run(whole);
}

#[test]
fn a_run_tells_its_time_and_memory() {
    let heavy = "import time\na = b'x' * (90 << 20)\nend = time.process_time() + 0.15\n\
                 while time.process_time() < end: pass";
    let name = "import sys\nprint(sys.implementation.name)\n";
    // PyPy needs more memory of its own.
    let spare = |run: &Execution| if run.stdout.trim() == "pypy" { 50 } else { 0 };
    sample("a.py", format!("{name}{heavy}")).each_run(|run| {
        (90..160 + spare(run)).contains(&(run.peak_memory >> 20)) && run.cpu_time.as_millis() >= 100
    });
    sample("a.py", name).each_run(|run| (1..60 + spare(run)).contains(&(run.peak_memory >> 20)));
}
