//! The same work in online-judge-tools, if its `oj` is on the path. Only local commands are used.

use std::fs;
use std::process::Command;
use std::time::SystemTime;

use crate::bench::{Bench, median, seconds};
use crate::programs::{LANGUAGES, Plain};

const CASES: usize = 200;

/// A fresh answer in oj's own cache keeps it from asking for updates.
fn oj(bench: &Bench) -> Command {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let known = serde_json::json!({ "time": now, "version": "0.0.0" });
    let cache =
        serde_json::json!({ "online-judge-tools": known, "online-judge-api-client": known });
    for folder in [".cache", "Library/Caches"] {
        let folder = bench.path(folder).join("online-judge-tools");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("pypi.json"), cache.to_string()).unwrap();
    }
    let mut command = Command::new("oj");
    command
        .env("HOME", bench.path(""))
        .env_remove("XDG_CACHE_HOME")
        .env_remove("NODE_EXTRA_CA_CERTS")
        .current_dir(bench.path(""));
    command
}

pub fn table(bench: &Bench) {
    if cfg!(windows) || oj(bench).arg("--version").output().is_err() {
        return println!("SKIPPED: `oj` is not on the path (see docs/check-speed.md)");
    }
    fs::create_dir(bench.path("test")).unwrap();
    for (index, case) in bench.cases(CASES).enumerate() {
        for ending in ["in", "out"] {
            fs::copy(case.with_extension(ending), bench.path(&format!("test/{index}.{ending}")))
                .unwrap();
        }
    }
    let cores = std::thread::available_parallelism().unwrap().to_string();
    crate::heading(&[
        "Snake, cases/s",
        "`oj test`",
        "`oj test` on all cores",
        "`check`, 2,000 cases",
    ]);
    for language in LANGUAGES {
        let words = Plain::build(bench, language).words;
        let program = words.iter().map(|word| format!("'{word}' ")).collect::<String>();
        let rate = |options: &[&str]| {
            CASES as f64
                / median(|| seconds(oj(bench).args(["test", "-c", &program]).args(options), 0))
        };
        let (one, all) = (rate(&[]), rate(&["--jobs", &cores]));
        let check = crate::rate(bench, "snake", language.snake, 2000, &[]);
        println!("| {} | {one:.0} | {all:.0} | {check:.0} |", language.name);
    }
}
