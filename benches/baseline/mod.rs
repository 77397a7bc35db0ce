//! This build beside another. They take turns, so that a busy spell slows both alike.
//!
//! `BANRYE` names the binary to measure in place of cargo's, and `BANRYE_BASELINE` the other one.
//! Words on the command line keep to the rows whose names hold one of them.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// The most that this build may take, as a multiple of the baseline's time.
const GOAL: f64 = 1.1;
/// A row goes on for this long, and for at least so many pairs of runs.
const ROW_TIME: Duration = Duration::from_secs(4);
const PAIRS: usize = 3;

fn named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(|file| path::absolute(file).expect(variable))
}

pub fn binary() -> PathBuf {
    named_by("BANRYE").unwrap_or(env!("CARGO_BIN_EXE_banrye").into())
}

/// The words after `--`, without the flag that cargo adds.
pub fn words() -> Vec<String> {
    env::args().skip(1).filter(|word| !word.starts_with('-')).collect()
}

/// A table that is printed as it is measured.
pub struct Comparison {
    binaries: [PathBuf; 2],
    ratios: Vec<f64>,
}

impl Comparison {
    /// None, unless a baseline is named.
    pub fn start(command: &str) -> Option<Self> {
        let binaries = [binary(), named_by("BANRYE_BASELINE")?];
        println!("| `{command}` | This build | Baseline | Pairs | Ratio (goal: {GOAL}) |");
        println!("|---|--:|--:|--:|--:|");
        Some(Self { binaries, ratios: Vec::new() })
    }

    /// Times `run` with each binary. The first run of each fills its cache, and does not count.
    pub fn row(&mut self, name: &str, mut run: impl FnMut(&Path)) {
        let words = words();
        if !words.is_empty() && !words.iter().any(|word| name.contains(word)) {
            return;
        }
        self.binaries.iter().for_each(|binary| run(binary));
        let (begun, mut pairs) = (Instant::now(), Vec::new());
        while pairs.len() < PAIRS || begun.elapsed() < ROW_TIME {
            let mut pair = [0.0; 2];
            for side in [pairs.len() % 2, 1 - pairs.len() % 2] {
                let start = Instant::now();
                run(&self.binaries[side]);
                pair[side] = start.elapsed().as_secs_f64() * 1e3;
            }
            pairs.push(pair);
        }
        let median = |of: fn(&[f64; 2]) -> f64| {
            let mut values: Vec<_> = pairs.iter().map(of).collect();
            values.sort_by(f64::total_cmp);
            (values[values.len() / 2] + values[(values.len() - 1) / 2]) / 2.0
        };
        let (ours, theirs) = (median(|pair| pair[0]), median(|pair| pair[1]));
        let ratio = median(|pair| pair[0] / pair[1]);
        let mark = if ratio <= GOAL { "" } else { ", MISSED" };
        println!("| {name} | {ours:.1} ms | {theirs:.1} ms | {} | {ratio:.2}{mark} |", pairs.len());
        self.ratios.push(ratio);
    }

    /// Fails if any row misses the goal.
    pub fn finish(self) -> ExitCode {
        assert!(!self.ratios.is_empty(), "no row's name holds any of {:?}", words());
        let logs: f64 = self.ratios.iter().map(|ratio| ratio.ln()).sum();
        println!("| Geometric mean | | | | {:.2} |", (logs / self.ratios.len() as f64).exp());
        ExitCode::from(u8::from(self.ratios.iter().any(|&ratio| ratio > GOAL)))
    }
}
