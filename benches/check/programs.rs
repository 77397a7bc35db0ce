//! The sample programs that are measured, and the plain way to start them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::bench::{Bench, median, seconds};
use crate::table;

pub struct Language {
    pub name: &'static str,
    pub snake: &'static str,
    pub crane: &'static str,
    /// How many times the plain loop's rate `check` should reach.
    pub goal: f64,
    /// Enough for a plain loop to take a few seconds.
    pub plain_cases: usize,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "Python",
        snake: "right/grid.py",
        crane: "right/scan.py",
        goal: 12.0,
        plain_cases: 200,
    },
    Language {
        name: "C++",
        snake: "right/deque.cpp",
        crane: "right/vectors.cpp",
        goal: 4.0,
        plain_cases: 2000,
    },
    Language {
        name: "Java",
        snake: "right/Main.java",
        crane: "right/Solution.java",
        goal: 25.0,
        plain_cases: 100,
    },
    Language {
        name: "JavaScript",
        snake: "right/dev_stdin.js",
        crane: "right/function.js",
        goal: 25.0,
        plain_cases: 100,
    },
];

impl Language {
    pub fn file_name(&self) -> &str {
        self.snake.trim_start_matches("right/")
    }
}

pub fn sample(problem: &str, file: &str) -> PathBuf {
    let name = format!("{problem}/{file}");
    let sample = table::all().into_iter().find(|sample| sample.name == name).expect(&name);
    sample.file(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("samples/bench"))
}

/// The command that a learner would type to run their Snake program, with no shim in the way.
pub struct Plain {
    pub words: Vec<String>,
    pub cases: usize,
    pub build_seconds: f64,
}

impl Plain {
    pub fn build(bench: &Bench, language: &Language) -> Self {
        // Among the samples, a file named after a standard module would hide it.
        let source = bench.path(language.file_name());
        fs::copy(sample("snake", language.snake), &source).unwrap();
        Self::of(&source, language.plain_cases)
    }

    /// Builds a program beside its source.
    pub fn of(source: &Path, cases: usize) -> Self {
        let text = |path: &Path| path.to_str().unwrap().to_owned();
        let (file, built) = (text(source), text(source) + ".built");
        let mut build_seconds = 0.0;
        let words = match source.extension().unwrap().to_str().unwrap() {
            "py" => {
                let ask = ["-c", "import sys; print(sys.executable)"];
                let real = Command::new("python3").args(ask).output().unwrap().stdout;
                vec![String::from_utf8(real).unwrap().trim().into(), file]
            }
            "cpp" => {
                build_seconds = seconds(Command::new("g++").args(["-O2", &file, "-o", &built]), 0);
                vec![built]
            }
            "java" => {
                build_seconds = seconds(Command::new("javac").args(["-d", &built, &file]), 0);
                vec!["java".into(), "-cp".into(), built, text(source.file_stem().unwrap().as_ref())]
            }
            _ => vec!["node".into(), file],
        };
        Self { words, cases, build_seconds }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        // It would slow Node's start, and so flatter the ratio.
        command.args(&self.words[1..]).env_remove("NODE_EXTRA_CA_CERTS");
        command
    }

    /// What the program prints for the input in a file.
    pub fn output(&self, input: &Path) -> Vec<u8> {
        let output = self.command().stdin(File::open(input).unwrap()).output().unwrap();
        assert!(output.status.success(), "{:?}: {output:?}", self.words);
        output.stdout.trim_ascii().to_vec()
    }

    /// The seconds that one case takes, in a loop on one thread. The cases are made beforehand.
    pub fn start(&self, bench: &Bench) -> f64 {
        let answer = |case: &PathBuf| fs::read(case.with_extension("out")).unwrap();
        let answers: Vec<_> = bench.cases(self.cases).map(answer).collect();
        median(|| {
            let start = Instant::now();
            for (case, answer) in bench.cases(self.cases).zip(&answers) {
                assert_eq!(self.output(case), answer.trim_ascii());
            }
            start.elapsed().as_secs_f64() / self.cases as f64
        })
    }
}
