//! Timing whole processes.

use std::process::{Command, Stdio};
use std::time::Instant;

/// The number that a command prints.
pub fn answer(command: &mut Command) -> u64 {
    let output = command.output().expect("the command starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse().expect("one number")
}

/// Each command's median wall time. They take turns, so that a busy spell slows all alike.
pub fn median_seconds<const N: usize>(runs: usize, mut commands: [Command; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..runs {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
            times.push(start.elapsed());
            assert!(status.expect("the command starts").success(), "{command:?}");
        }
    }
    times.map(|mut times| times.select_nth_unstable(runs / 2).1.as_secs_f64())
}

/// The peak resident memory. A child of this large process would inherit its peak; one of
/// `time` does not.
pub fn peak_mib(command: &Command) -> f64 {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let report = timed.stdout(Stdio::null()).output().expect("GNU time is installed").stderr;
    let kib = String::from_utf8_lossy(&report).lines().last().and_then(|line| line.parse().ok());
    kib.map(|kib: f64| kib / 1024.0).expect("`time` is GNU's")
}
