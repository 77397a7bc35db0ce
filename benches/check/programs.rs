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

pub fn sample(game: &str, file: &str) -> PathBuf {
    let name = format!("{game}/{file}");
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
        let text = |path: PathBuf| path.into_os_string().into_string().unwrap();
        // Among the samples, a file named after a standard module would hide it.
        let source = bench.path(language.file_name());
        fs::copy(sample("snake", language.snake), &source).unwrap();
        let (source, built) = (text(source), text(bench.path("plain")));
        let mut build_seconds = 0.0;
        let words = match language.name {
            "Python" => {
                let ask = ["-c", "import sys; print(sys.executable)"];
                let real = Command::new("python3").args(ask).output().unwrap().stdout;
                vec![String::from_utf8(real).unwrap().trim().into(), source]
            }
            "C++" => {
                build_seconds =
                    seconds(Command::new("g++").args(["-O2", &source, "-o", &built]), 0);
                vec![built]
            }
            "Java" => {
                let classes = built + "-classes";
                build_seconds = seconds(Command::new("javac").args(["-d", &classes, &source]), 0);
                vec!["java".into(), "-cp".into(), classes, "Main".into()]
            }
            _ => vec!["node".into(), source],
        };
        Self { words, cases: language.plain_cases, build_seconds }
    }

    /// The seconds that one case takes, in a loop on one thread. The games are made beforehand.
    pub fn start(&self, bench: &Bench) -> f64 {
        let answer = |game: &PathBuf| fs::read(game.with_extension("out")).unwrap();
        let answers: Vec<_> = bench.games(self.cases).map(answer).collect();
        median(|| {
            let start = Instant::now();
            for (game, answer) in bench.games(self.cases).zip(&answers) {
                let mut command = Command::new(&self.words[0]);
                // It would slow Node's start, and so flatter the ratio.
                command.env_remove("NODE_EXTRA_CA_CERTS");
                let output =
                    command.args(&self.words[1..]).stdin(File::open(game).unwrap()).output();
                assert_eq!(output.unwrap().stdout.trim_ascii(), answer.trim_ascii());
            }
            start.elapsed().as_secs_f64() / self.cases as f64
        })
    }
}
