//! An edited program as a diff of the user's file.

use std::fmt::Write;

use itertools::Itertools;
use similar::{ChangeTag, DiffOp, TextDiff};

use crate::encoding::{self, squeezed};
use crate::engine::{DiffLine, Repair};
use crate::program::Program;

const CONTEXT: usize = 3;

/// `old` is the program's code, which has the file's lines but not its encoding or line ends.
pub fn repair(program: &Program, old: &str, new: &str) -> Repair {
    let (name, bytes) = program.file();
    let file = str::from_utf8(bytes).map_or_else(|_| encoding::decode(bytes), Into::into);
    // `patch` compares bytes, and a diff in JSON can only be UTF-8.
    let context = if str::from_utf8(bytes).is_ok() { CONTEXT } else { 0 };
    let (old, new) = (ended(old), ended(new));
    let changes = TextDiff::from_lines(&old, &new);
    let line = |change: similar::Change<&str>| DiffLine {
        sign: sign(change.tag()),
        number: change.old_index().map(|at| at as u32 + 1),
        text: change.value().trim_end().to_owned(),
    };
    let hunk =
        |ops: Vec<DiffOp>| ops.iter().flat_map(|op| changes.iter_changes(op)).map(line).collect();
    let hunks: Vec<Vec<_>> = changes.grouped_ops(1).into_iter().map(hunk).collect();

    let removed = hunks.iter().flatten().filter(|it| it.sign == '-' && !it.text.trim().is_empty());
    let mut lines = removed.filter_map(|it| it.number).collect_vec();
    let last = old.lines().count().max(1);
    let added = changes.ops().iter().filter(|op| matches!(op, DiffOp::Insert { .. }));
    for beside in added.map(|op| op.old_range().start.clamp(1, last) as u32) {
        if !lines.contains(&beside) {
            lines.push(beside);
        }
    }
    let diff = unified(name, &file, (&old, &new), context);
    Repair { lines, hunks, diff, cases: 0, reasons: Vec::new() }
}

fn ended(text: &str) -> String {
    format!("{text}{}", if text.ends_with('\n') { "" } else { "\n" })
}

fn sign(tag: ChangeTag) -> char {
    match tag {
        ChangeTag::Equal => ' ',
        ChangeTag::Delete => '-',
        ChangeTag::Insert => '+',
    }
}

/// Makes the same change to `file`, whose other lines stay byte for byte.
fn unified(name: &str, file: &str, (old, new): (&str, &str), context: usize) -> String {
    let own = file.split_inclusive('\n').collect_vec();
    // A notebook's lines hold its code only in quotes.
    let is_alike = old.lines().enumerate().all(|(at, line)| {
        line.is_empty() || own.get(at).is_some_and(|own| squeezed(own) == squeezed(line))
    });
    let own = if is_alike { own } else { old.split_inclusive('\n').collect() };
    let line_end =
        if own.first().is_some_and(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" };
    let mut edited = String::new();
    for change in TextDiff::from_lines(old, new).iter_all_changes() {
        let line = match (change.tag(), change.old_index()) {
            (ChangeTag::Equal, Some(at)) => own.get(at).copied().unwrap_or_default().to_owned(),
            (ChangeTag::Insert, _) => change.value().replace('\n', line_end),
            _ => continue,
        };
        edited += if edited.is_empty() || edited.ends_with('\n') { "" } else { line_end };
        edited += &line;
    }
    edited.extend(own.iter().skip(old.lines().count()).copied());
    let (own, mut diff) = (own.concat(), String::new());
    // The tab ends a name that holds spaces.
    let name = name.replace(['\n', '\t'], " ") + if name.contains(' ') { "\t" } else { "" };
    let changes = TextDiff::from_lines(&own, &edited);
    write!(diff, "{}", changes.unified_diff().context_radius(context).header(&name, &name))
        .expect("a string takes it all");
    diff
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diff_keeps_the_files_own_line_ends_and_mark() {
        let diff = unified("a b.py", "\u{feff}x\r\ny\r\nz", ("x\ny\nz\n", "x\nY\nz\n"), 3);
        let hunk = "@@ -1,3 +1,3 @@\n \u{feff}x\r\n-y\r\n+Y\r\n z\n\\ No newline at end of file\n";
        assert_eq!(diff, format!("--- a b.py\t\n+++ a b.py\t\n{hunk}"));
    }

    #[test]
    fn a_posts_prose_stays() {
        let diff = unified("a.md", "Hi\n```\nx\n```\n", ("\n\nx\n", "\n\ny\n"), 1);
        assert!(diff.ends_with("@@ -2,3 +2,3 @@\n ```\n-x\n+y\n ```\n"), "{diff}");
    }
}
