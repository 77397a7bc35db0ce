//! What a program did on one case: the steps at each end of its run, and the ends of its passes.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::passes::{main_loop, pass_ends};
use super::recorder::{self, Recorder};
use crate::engine::trace::{Trace, TraceStep};
use crate::engine::{CaseResult, Input, Limits, RunMode};
use crate::language::code::{Code, extent};
use crate::language::{Node, Precompiled};
use crate::process::Cancel;
use crate::program::Program;

/// A run is stopped after this many steps.
const MOST_STEPS: usize = 300_000;
/// How many steps, and how many passes, are kept from each end of a long run.
const STEPS_AT_EACH_END: usize = 200;
const PASSES_AT_EACH_END: usize = 12;
/// How many steps are kept from before the one that matters most.
const STEPS_BEFORE_FOCUS: usize = 60;

/// `focus` is the number of a step to keep. None for a program that cannot be instrumented.
pub fn trace(
    program: &Program,
    result: &CaseResult,
    limits: Limits,
    focus: Option<usize>,
    precompiled: Option<&Precompiled>,
) -> Option<Trace> {
    let (source, language) = program.code().zip(program.language())?;
    let (tree, cancel) = (language.parse(&source), Cancel::default());
    let code = Code::of(&tree, language)?;
    let copy = recorder::build(program, &code, precompiled, &cancel)?;
    let mut recorder = Recorder::new(&copy, &code, RunMode::Fresh, limits, &cancel);
    let input = Input::expecting(&result.seen.case, &result.expected);
    let path = recorder.path(&input, MOST_STEPS)?;

    let main = main_loop(&code, &path);
    let ends = main.map_or_else(Vec::new, |main| pass_ends(&code, &path, main));
    let kept_passes = both_ends(ends.len(), PASSES_AT_EACH_END).collect_vec();
    let mut wanted: BTreeSet<_> = both_ends(path.len(), STEPS_AT_EACH_END).collect();
    wanted.extend(kept_passes.iter().map(|&pass| ends[pass]));
    if let Some(number) = focus.filter(|&number| number <= path.len()) {
        wanted.extend(number.saturating_sub(STEPS_BEFORE_FOCUS)..number);
    }

    let step = |(at, values): (usize, _)| {
        let (statement, is_after) = (code.statements[path[at] / 2], path[at] % 2 == 1);
        let lines = code.text[extent(statement)].matches('\n').count() as u32;
        let line = statement.line() + if is_after { lines } else { 0 };
        TraceStep { number: at + 1, line, is_after, values }
    };
    let steps = recorder.variables(&input, &wanted)?.into_iter().map(step).collect_vec();
    steps.first()?;
    let row = |pass: usize| Some((pass, steps.iter().position(|it| it.number == ends[pass] + 1)?));
    Some(Trace {
        rows: kept_passes.into_iter().filter_map(row).collect(),
        passes: ends.len().saturating_sub(2),
        main_line: main.map(Node::line),
        length: path.len(),
        was_stopped: path.len() >= MOST_STEPS,
        steps,
        source: source.clone(),
    })
}

fn both_ends(count: usize, each: usize) -> impl Iterator<Item = usize> {
    (0..count.min(each)).chain(count.saturating_sub(each).max(each)..count)
}
