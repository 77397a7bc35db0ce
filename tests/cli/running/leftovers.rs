//! Nothing outlives a case or banrye, and a busy machine changes nothing.
//!
//! Every process that these programs start ends by itself within a minute.

use std::process::{Child, Stdio};

use super::*;

/// Notes its own id and those of two sleepers, one of which leaves its session and its parent.
/// Only the first two cases start any.
const SPAWNER: &str = "import os, time
def note(): print(os.getpid(), file=open(PIDS, 'a'), flush=True)
if os.path.getsize(PIDS) < 25:
    note()
    if os.fork() == 0:
        note()
        if ESCAPE and os.fork() == 0:
            os.setsid()
            if os.fork(): os._exit(0)
            note()
        time.sleep(60)
        os._exit(0)
    time.sleep(0.2)
";
const SPIN: &str = "end = time.time() + 60\nwhile time.time() < end: pass\n";

fn spawning(home: &Home, program: &str, args: &[&str]) -> Command {
    let mut command = home.check(&["a.py", "--jobs", "1"]);
    // macOS cannot follow a process that leaves both.
    let escape = if cfg!(target_os = "linux") { "True" } else { "False" };
    let pids = home.write("pids", "");
    home.write("a.py", &format!("PIDS, ESCAPE = r'{}', {escape}\n{program}", pids.display()));
    command.args(args);
    command
}

fn noted(home: &Home) -> Vec<String> {
    fs::read_to_string(home.at("pids")).unwrap().lines().map(str::to_owned).collect()
}

/// The first letter of the state that `ps` shows, if the process is alive.
fn state(pid: &str) -> Option<char> {
    let listed = Command::new("ps").args(["-o", "stat=", "-p", pid]).run();
    listed.stdout.trim().chars().next().filter(|&state| state != 'Z')
}

fn is_clean(home: &Home) -> bool {
    noted(home).iter().all(|pid| state(pid).is_none()) && home.has_no_scratch_files()
}

fn signal(child: &Child, signal: &str) {
    Command::new("sh")
        .args(["-c", "kill -s $0 $1", signal, &child.id().to_string()])
        .run()
        .exits(0);
}

/// Starts a check of a program that spins, and waits until `processes` have noted their ids.
fn start(home: &Home, program: &str, processes: usize) -> Child {
    let mut command = spawning(home, program, &["--time-limit", "50"]);
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_until("the program runs", || noted(home).len() >= processes);
    child
}

/// Runs warm, since it starts no process.
fn spinner() -> String {
    format!("import os, time\nprint(os.getpid(), file=open(PIDS, 'a'), flush=True)\n{SPIN}")
}

#[test]
#[ignore = "slow"]
fn the_whole_tree_ends_after_a_case_and_after_a_time_out() {
    if !has_toolchain("python") || !has_toolchain("ps") {
        return;
    }
    for (rest, limit, verdict) in
        [(right("grid.py"), "3", "accepted"), (SPIN.into(), "0.3", "time_limit")]
    {
        let home = Home::new();
        let outcome = spawning(&home, &format!("{SPAWNER}{rest}"), &["--time-limit", limit]).run();
        assert_eq!(outcome.json()["verdict"], verdict);
        assert!(noted(&home).len() >= 2);
        wait_until("all is gone", || is_clean(&home));
    }
}

#[test]
fn nothing_is_left_however_banrye_is_ended() {
    if !has_toolchain("python") || !has_toolchain("ps") {
        return;
    }
    let tree = (format!("{SPAWNER}{SPIN}"), if cfg!(target_os = "linux") { 3 } else { 2 });
    for (program, processes) in [tree, (spinner(), 1)] {
        for (name, code) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
            let home = Home::new();
            let child = start(&home, &program, processes);
            signal(&child, name);
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stdout), (code, Vec::new()), "{name}");
            wait_until("all is gone", || is_clean(&home));
        }
    }
}

#[test]
fn ctrl_z_stops_the_program_too() {
    if !has_toolchain("python") || !has_toolchain("ps") {
        return;
    }
    let home = Home::new();
    let mut child = start(&home, &spinner(), 1);
    let is_stopped = |pid: &str| state(pid) == Some('T');
    signal(&child, "TSTP");
    wait_until("both stop", || is_stopped(&noted(&home)[0]) && is_stopped(&child.id().to_string()));
    signal(&child, "CONT");
    wait_until("it goes on", || state(&noted(&home)[0]) == Some('R'));
    signal(&child, "INT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[cfg(target_os = "linux")]
#[test]
fn a_starved_program_does_not_time_out() {
    if !has_toolchain("python") {
        return;
    }
    // Each run needs a third of its limit. Twelve share one core, so each takes four limits.
    let home = Home::new();
    let work = "import os, time\nif hasattr(os, 'sched_setaffinity'):  # PyPy lacks it.\n \
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])\n\
        end = time.process_time() + 0.1\nwhile time.process_time() < end: pass\n";
    home.write("a.py", &(work.to_owned() + &right("grid.py")));
    let args = ["check", "snake", "a.py", "--json", "--cases=12", "--jobs=12", "--time-limit=0.3"];
    let verdict = banrye(args).current_dir(&home.0).run().exits(0).json();
    assert_eq!(verdict["warnings"], serde_json::json!([]));
}
