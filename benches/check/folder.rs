//! A problem folder, with a generator, a validator and a reference in C++.
//!
//! `BANRYE_FOLDER` names another such folder to measure, with a `mine.py` and a `Mine.java` in it.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::bench::{Bench, median, seconds};
use crate::problem_file::{LOOP_SECONDS, copy, rate};
use crate::programs::Plain;
use crate::{heading, met};

const ROLES: [&str; 3] = ["generator", "validator", "correct"];
const FIRST_GOAL: f64 = 1.5;
const SECOND_GOAL: f64 = 50.0;

pub fn table(bench: &Bench) {
    let folder = &bench.path("folder");
    fs::create_dir(folder).unwrap();
    match env::var_os("BANRYE_FOLDER") {
        Some(other) => {
            for file in fs::read_dir(other).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), folder.join(file.file_name())).unwrap();
            }
        }
        None => {
            let files = ["generator.cpp", "validator.cpp", "mine.py", "Mine.java"];
            files.iter().for_each(|file| _ = copy(file, folder));
            fs::rename(copy("reference.cpp", folder), folder.join("correct.cpp")).unwrap();
        }
    }
    let sources = ROLES.map(|role| source(folder, role));
    let mut programs = Vec::new();
    let compiling = median(|| {
        programs = sources.iter().map(|source| Plain::of(source, 0)).collect();
        programs.iter().map(|program| program.build_seconds).sum()
    });

    heading(&["A problem folder", "Baseline", "`check`", "Ratio", "Goal"]);
    for (name, file) in [("Python", "mine.py"), ("Java", "Mine.java")] {
        let mut check = bench.check(folder, &folder.join(file));
        check.arg("--json");
        let first = median(|| {
            bench.empty_the_cache();
            seconds(&mut check, 0)
        });
        let (ratio, is_met) = (first / compiling, met(first / compiling <= FIRST_GOAL));
        println!(
            "| {name}, first check | {compiling:.1} s | {first:.1} s | {ratio:.2}× | at most {FIRST_GOAL}×, {is_met} |"
        );
        let solution = Plain::of(&folder.join(file), 0);
        let plain = median(|| plain_rate(&programs, &solution, &bench.path("case.txt")));
        let second = median(|| rate(&mut check));
        let (ratio, is_met) = (second / plain, met(second / plain >= SECOND_GOAL));
        println!(
            "| {name}, second check | {plain:.1} cases/s | {second:.0} cases/s | {ratio:.0}× | {SECOND_GOAL}×, {is_met} |"
        );
    }
}

fn source(folder: &Path, role: &str) -> PathBuf {
    let names =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    folder.join(names.filter(|it| it.starts_with(role) && it.ends_with(".cpp")).min().expect(role))
}

/// Cases a second of a loop that starts all four programs for each.
fn plain_rate(programs: &[Plain], solution: &Plain, input: &Path) -> f64 {
    let [generator, validator, reference] = programs else { panic!("a program for each role") };
    let (start, mut cases) = (Instant::now(), 0);
    while start.elapsed().as_secs_f64() < LOOP_SECONDS {
        cases += 1;
        seconds(generator.command().arg(cases.to_string()).stdout(File::create(input).unwrap()), 0);
        validator.output(input);
        assert_eq!(solution.output(input), reference.output(input));
    }
    f64::from(cases) / start.elapsed().as_secs_f64()
}
