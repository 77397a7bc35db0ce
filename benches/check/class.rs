//! A class's folder: what the sandbox costs, and how time and memory grow with the files.

use std::fs;

use crate::bench::{Bench, median, peak_mib, seconds};
use crate::programs::{LANGUAGES, sample};
use crate::{CASES, heading, met, rate};

pub fn sandbox(bench: &Bench) {
    heading(&["Snake", "Cases/s", "With `--sandbox`", "Ratio", "Goal"]);
    for language in LANGUAGES {
        let [free, confined] =
            [&[][..], &["--sandbox"]].map(|flag| rate(bench, "snake", language.snake, CASES, flag));
        let (name, ratio) = (language.name, confined / free);
        println!(
            "| {name} | {free:.0} | {confined:.0} | {ratio:.2}× | 0.95×, {} |",
            met(ratio >= 0.95)
        );
    }
}

pub fn files(bench: &Bench) {
    heading(&[
        "Python files",
        "Seconds",
        "In times the first",
        "banrye's own peak memory",
        "Unchanged",
    ]);
    let names = [LANGUAGES[0].snake, "named/extra_output.py"];
    let texts = names.map(|name| fs::read_to_string(sample("snake", name)).unwrap());
    let mut first = None;
    for count in [20, 200] {
        let folder = bench.path(&format!("class-of-{count}"));
        fs::create_dir(&folder).unwrap();
        for at in 0..count {
            let text = format!("{}# {at}\n", texts[usize::from(at % 4 == 0)]);
            fs::write(folder.join(format!("{at}.py")), text).unwrap();
        }
        let mut check = bench.check("snake", &folder);
        bench.empty_the_cache();
        let start = std::time::Instant::now();
        let peak = peak_mib(check.stderr(std::process::Stdio::null()), 1).unwrap_or(f64::NAN);
        let time = start.elapsed().as_secs_f64();
        let (ratio, again) = (time / *first.get_or_insert(time), median(|| seconds(&mut check, 1)));
        println!("| {count} | {time:.1} | {ratio:.1}× | {peak:.1} MiB | {again:.2} s |");
    }
}
