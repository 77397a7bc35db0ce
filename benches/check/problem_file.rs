//! A problem from a problem.toml: the largest sum of a run of values. Its programs are in subarray/.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::bench::{Bench, median, peak_mib, seconds};
use crate::programs::Plain;
use crate::{CASES, heading, met};

/// A language, its generator, reference and solution, and the ratio that `check` should reach.
const LANGUAGES: [(&str, [&str; 3], f64); 3] = [
    ("Python", ["generator.py", "reference.py", "mine.py"], 100.0),
    ("Java", ["Generator.java", "Reference.java", "Mine.java"], 100.0),
    ("C++", ["generator.cpp", "reference.cpp", "mine.cpp"], 8.0),
];
pub const LOOP_SECONDS: f64 = 2.0;
const MEMORY_GOAL: f64 = 256.0;

/// Writes the problem's folder, and returns it.
fn problem(bench: &Bench, name: &str, reference: &str, limits: [&str; 2]) -> PathBuf {
    let folder = bench.path(name);
    fs::create_dir(&folder).unwrap();
    copy(reference, &folder);
    let limits = limits.join("\n");
    let text = format!("reference = {reference:?}\ninput = \"N\\nA[N]\"\nlimits = {limits:?}\n");
    fs::write(folder.join("problem.toml"), text).unwrap();
    folder
}

pub fn copy(program: &str, folder: &Path) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/check/subarray").join(program);
    fs::copy(source, folder.join(program)).unwrap();
    folder.join(program)
}

/// The loop's builds are left out of its time, and those of `check` are not.
pub fn speed(bench: &Bench) {
    heading(&["Nothing cached", "Plain loop, cases/s", "`check`, cases/s", "Ratio", "Goal"]);
    for (name, programs, goal) in LANGUAGES {
        let folder = problem(bench, name, programs[1], ["1 <= N <= 20", "-100 <= A <= 100"]);
        let files = programs.map(|program| copy(program, &bench.path("")));
        let built = files.each_ref().map(|file| Plain::of(file, 0));
        let plain = median(|| plain_rate(&built, &bench.path("case.txt")));

        let mut check = bench.check(&folder, &files[2]);
        check.args(["--json", "--cases", &CASES.to_string()]);
        let checking = median(|| {
            bench.empty_the_cache();
            rate(&mut check)
        });
        let ratio = checking / plain;
        let verdict = met(ratio >= goal);
        println!("| {name} | {plain:.1} | {checking:.0} | {ratio:.1}× | {goal}×, {verdict} |");
    }
}

/// Cases a second of the whole command.
pub fn rate(check: &mut Command) -> f64 {
    let start = Instant::now();
    let output = check.output().unwrap();
    let time = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{output:?}");
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    result["cases"].as_f64().unwrap() / time
}

/// Cases a second of the stress test that people write by hand.
fn plain_rate([generator, reference, solution]: &[Plain; 3], input: &Path) -> f64 {
    let (start, mut cases) = (Instant::now(), 0);
    while start.elapsed().as_secs_f64() < LOOP_SECONDS {
        let case = fs::File::create(input).unwrap();
        seconds(generator.command().arg(cases.to_string()).stdout(case), 0);
        assert_eq!(solution.output(input), reference.output(input));
        cases += 1;
    }
    f64::from(cases) / start.elapsed().as_secs_f64()
}

/// The second program fails only on the largest cases, so `check` must run and shrink those.
pub fn memory(bench: &Bench) {
    heading(&["Cases of up to 10⁶ values", "Seconds", "banrye's own peak memory", "Goal"]);
    let folder = problem(bench, "large", "mine.cpp", ["1 <= N <= 10^6", "-10^9 <= A <= 10^9"]);
    let right = fs::read_to_string(folder.join("mine.cpp")).unwrap();
    let wrong = right.replace("<< best", "<< best + (n == 1000000)");
    for (name, text, code) in [("Right", right, 0), ("Wrong only when N = 10⁶", wrong, 1)] {
        let file = bench.path("large.cpp");
        fs::write(&file, text).unwrap();
        bench.empty_the_cache();
        let start = Instant::now();
        let Some(peak) = peak_mib(&mut bench.check(&folder, &file), code) else {
            return println!("| {name} | | measured only on Linux | |");
        };
        let (time, verdict) = (start.elapsed().as_secs_f64(), met(peak < MEMORY_GOAL));
        println!("| {name} | {time:.1} | {peak:.0} MiB | {MEMORY_GOAL} MiB, {verdict} |");
    }
}
