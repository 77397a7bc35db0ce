//! Which edits share a build, and which are worth a run.

use rustc_hash::FxHashMap;

use super::super::copy::switches::Needs;
use super::super::edits::{Change, Edit};
use super::super::quick_tests::{Grade, QuickTests};
use super::super::screen::Coverage;
use super::super::undefined::Undefined;
use crate::language::code::{Code, extent, function_of};
use crate::language::names_in;

/// How much of an edit's cost it saves that its statement runs in the failing cases alone.
const COVERAGE_WEIGHT: f64 = 8.0;

/// Takes the first of `edits`, as many as one build should hold.
pub fn batch<'a>(
    code: &Code<'a>,
    edits: &mut Vec<(usize, Needs<'a>)>,
    most: usize,
) -> Vec<(usize, Needs<'a>)> {
    let mut bytes = FxHashMap::default();
    let fits = |(_, needs): &&(usize, Needs<'a>)| {
        needs.iter().all(|(node, _, text)| {
            let used = bytes.entry(function_of(*node)).or_insert(0);
            *used += 15
                + text
                    .bytes()
                    .filter(|it| !it.is_ascii_whitespace())
                    .count()
                    .min(text.len() * 3 / 4);
            *used <= code.dialect.most_function_bytes
        })
    };
    let count = edits.iter().take(most).take_while(fits).count().max(1);
    edits.drain(..count.min(edits.len())).collect()
}

/// The edit's cost, less what coverage says against its statement (by the Ochiai measure).
pub fn rank(code: &Code, edit: &Edit, tests: &QuickTests, runs: &[Option<Coverage>]) -> i32 {
    let statement = code.statement_at(edit.changes[0].node());
    let (mut failing, mut both, mut reaching) = (0.0, 0.0, 0.0_f64);
    for (test, run) in tests.all.iter().zip(runs) {
        let Some(run) = run else { continue };
        let fails = f64::from(test.grade < Grade::Passes);
        let reaches = f64::from(statement.is_none_or(|at| run.reached[at]));
        (failing, both, reaching) = (failing + fails, both + fails * reaches, reaching + reaches);
    }
    let suspicion = both / (failing * reaching).sqrt().max(1.0);
    (10.0 * (f64::from(edit.cost) - COVERAGE_WEIGHT * suspicion)) as i32
}

/// Whether the edit only steers the cases around code that ran before, and leaves that in place.
/// If no case needs that code, to remove it is the honest repair.
pub fn hides_code(code: &Code, edit: &Edit, before: &[bool], after: &[bool]) -> bool {
    let is_replaced = |at: usize| {
        let start = code.statements[at].span().start;
        edit.changes.iter().any(|change| match change {
            Change::Insert(..) => false,
            // A keyword stands for its whole statement, which is then run as a variant.
            Change::Replace(node, _)
                if !node.is_named() && code.statement_of(*node) == node.parent() =>
            {
                node.parent().is_some_and(|it| extent(it).contains(&start))
            }
            _ => extent(change.node()).contains(&start),
        })
    };
    (0..before.len()).any(|at| before[at] && !after[at] && !is_replaced(at))
}

/// 0 for an edit on a line that a sanitizer names, 1 for one on a line with a variable of that
/// line, and 2 for any other.
pub fn distance(code: &Code, edit: &Edit, undefined: &Undefined) -> u8 {
    let words = |line: u32| {
        let text = code.text.lines().nth(line as usize - 1).unwrap_or_default();
        let words = names_in(text);
        words.filter(|word| code.variables.iter().any(|it| it.name.text() == *word))
    };
    let distance = |line: u32| match words(line).any(|word| words(edit.line()).any(|it| it == word))
    {
        _ if line == edit.line() => 0,
        true => 1,
        false => 2,
    };
    undefined.findings.iter().map(|it| distance(it.line.max(1))).min().unwrap_or(2)
}
