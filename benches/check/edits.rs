//! From a change of the file to its verdict, builds included.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::bench::{Bench, median, seconds};
use crate::programs::{LANGUAGES, Language, Plain, sample};

/// The time that a learner spends on an edit, in which `--watch` prepares for the next build.
const PAUSE: Duration = Duration::from_secs(10);

/// A learner's file, which is new to the cache after each save.
struct Draft {
    path: PathBuf,
    text: String,
}

impl Draft {
    fn save_anew(&mut self) {
        self.text.push('\n');
        fs::write(&self.path, &self.text).unwrap();
    }
}

pub fn table(bench: &Bench) {
    crate::heading(&[
        "Snake, 2,000 cases",
        "Plain build and one case",
        "Empty cache",
        "After an edit",
        "A save under `--watch`",
        "Unchanged",
    ]);
    for language in LANGUAGES {
        let plain = median(|| by_hand(bench, language));
        let text = fs::read_to_string(sample("snake", language.snake)).unwrap();
        let mut draft = Draft { path: bench.path(language.file_name()), text };
        let mut check = bench.check("snake", &draft.path);
        let times = [
            median(|| {
                bench.empty_the_cache();
                seconds(&mut check, 0)
            }),
            median(|| {
                draft.save_anew();
                seconds(&mut check, 0)
            }),
            watched(bench, &mut draft),
            median(|| seconds(&mut check, 0)),
        ];
        let cells = times.map(|time| format!("{time:.2} s, {:.1}×", time / plain));
        println!("| {} | {plain:.2} s | {} |", language.name, cells.join(" | "));
    }
}

fn by_hand(bench: &Bench, language: &Language) -> f64 {
    let plain = Plain { cases: 1, ..Plain::build(bench, language) };
    plain.build_seconds + plain.start(bench)
}

fn watched(bench: &Bench, draft: &mut Draft) -> f64 {
    let mut watch = bench.check("snake", &draft.path);
    watch.args(["--watch", "--json"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = watch.spawn().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut await_verdict = || assert!(results.next().unwrap().unwrap().contains("\"accepted\""));
    await_verdict();
    sleep(PAUSE);
    let time = median(|| {
        let start = Instant::now();
        draft.save_anew();
        await_verdict();
        start.elapsed().as_secs_f64()
    });
    child.kill().and_then(|()| child.wait()).unwrap();
    time
}
