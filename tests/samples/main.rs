//! The real binary on real programs: a test for each sample in the tables (see table.rs).
//!
//! `cargo test --test samples snake/named` keeps to the names that hold those words. The groups
//! `more::`, `slow::` (marked so), `full::` (with the default cases and jobs), `fresh::` (against
//! `--fresh`) and `sandboxed::` need `-- --ignored`.

#[path = "../common/mod.rs"]
mod common;
mod judged;
mod table;

use std::collections::BTreeSet;
use std::path::Path;

use libtest_mimic::{Arguments, Trial};

use self::common::has_toolchain;
use self::common::tree::files_under;
use self::judged::Program;
use self::table::Sample;

fn main() {
    let samples = table::all();
    let mut trials = Vec::new();
    let mut kinds = BTreeSet::new();
    for sample in &samples {
        let trial = |group, test| trial(group, sample.clone(), test);
        // One of each folder and language is enough for every change. The sweep has them all.
        let path = Path::new(&sample.name);
        let group = if sample.slow.is_some() {
            "slow"
        } else if kinds.insert((path.parent(), path.extension())) {
            "quick"
        } else {
            "more"
        };
        trials.extend([
            trial(group, Program::is_judged_as_listed_quickly).with_ignored_flag(group != "quick"),
            trial("full", Program::is_judged_as_listed).with_ignored_flag(true),
            trial("fresh", Program::is_judged_the_same_with_fresh).with_ignored_flag(true),
        ]);
        if cfg!(target_os = "linux") && sample.verdict == "accepted" {
            trials.push(trial("sandboxed", Program::passes_in_the_sandbox).with_ignored_flag(true));
        }
    }
    let of_tables = |name, test: fn(&[Sample])| {
        let samples = samples.clone();
        Trial::test(name, move || {
            test(&samples);
            Ok(())
        })
    };
    trials.extend([
        of_tables("the_tables_list_every_program", the_tables_list_every_program),
        of_tables("every_mistake_has_a_program", every_mistake_has_a_program),
    ]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(group: &'static str, sample: Sample, test: fn(&Program)) -> Trial {
    Trial::test(format!("{group}::{}", sample.name), move || {
        let extension = sample.name.rsplit('.').next().unwrap();
        if has_toolchain(sample.toolchain.as_deref().unwrap_or(extension)) {
            // Edited copies stay there, to be looked at after a failure.
            let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("samples").join(group);
            test(&Program { file: sample.file(&scratch), sample });
        }
        Ok(())
    })
}

/// Data, headers and problem files need no row.
fn the_tables_list_every_program(samples: &[Sample]) {
    let listed =
        samples.iter().map(|it| table::folder().join(it.from.as_ref().unwrap_or(&it.name)));
    let listed: BTreeSet<_> = listed.collect();
    let is_program = |file: &Path| {
        let ending = file.extension().unwrap_or_default();
        file.parent() != Some(&table::folder())
            && !["txt", "toml", "h", "in", "out"].contains(&ending.to_str().unwrap())
    };
    let mut present: BTreeSet<_> = files_under(table::folder()).into_iter().collect();
    present.retain(|file| is_program(file));
    let unmatched: Vec<_> = listed.symmetric_difference(&present).collect();
    assert!(unmatched.is_empty(), "in no table, or listed but absent: {unmatched:#?}");
}

fn every_mistake_has_a_program(samples: &[Sample]) {
    assert!(!common::mistake_ids("snake").is_empty() && !common::mistake_ids("crane").is_empty());
    for problem in common::built_in_problems() {
        for id in common::mistake_ids(&problem) {
            let shows_it = |it: &Sample| it.problem == problem && it.names == [id.as_str()];
            assert!(samples.iter().any(shows_it), "{problem} {id}");
        }
    }
}
