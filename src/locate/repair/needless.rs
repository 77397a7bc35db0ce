//! Drops an early edit of a repair that a later one has made needless.

use similar::{DiffTag, TextDiff};

use super::super::Study;
use super::super::quick_tests::QuickTests;
use super::Fix;
use super::verify::verify;
use crate::engine::Verification;
use crate::process::Cancel;

pub fn without(study: Study, own: &str, fix: Fix, tests: &QuickTests, cancel: &Cancel) -> Fix {
    let sanitizes = study.program.has_sanitizers();
    let changes = TextDiff::from_lines(own, &fix.text);
    let changed: Vec<_> = changes.ops().iter().filter(|op| op.tag() != DiffTag::Equal).collect();
    let smaller = changed.iter().filter(|_| changed.len() > 1).find_map(|undone| {
        let mut lines: Vec<_> = fix.text.split_inclusive('\n').collect();
        let old = own.split_inclusive('\n').skip(undone.old_range().start);
        lines.splice(undone.new_range(), old.take(undone.old_range().len()));
        let text = lines.concat();
        match verify(study, &text, tests, sanitizes, cancel)? {
            Verification::Passed { cases } => Some(Fix { text, cases, traps: Vec::new() }),
            _ => None,
        }
    });
    smaller.unwrap_or(fix)
}
