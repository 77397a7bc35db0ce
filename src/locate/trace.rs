//! What a program did on one case: the steps at each end of its run, and the ends of its passes.

use std::collections::{BTreeSet, VecDeque};

use itertools::Itertools;

use super::passes::{main_loop, pass_ends};
use super::recorder::{self, Recorder};
use crate::engine::trace::{Trace, TraceStep};
use crate::engine::{Alignment, CaseResult, Input, Limits, RunMode};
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

/// How many steps are kept for their place in the true game.
const MOST_MOMENTS: usize = 300;
/// How often the program is run to tell when it prints.
const MOST_OUTPUT_RUNS: usize = 80;

/// None for a program that cannot be instrumented. `stepping` is for a page: the steps that match
/// the true game's are kept too, and the output so far.
pub fn trace(
    program: &Program,
    result: &CaseResult,
    limits: Limits,
    stepping: Option<&Alignment>,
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
    if let Some(Alignment { moments, divergence }) = stepping {
        wanted.extend(moments.iter().take(MOST_MOMENTS).map(|moment| moment.step - 1));
        let before = |number: usize| number.saturating_sub(STEPS_BEFORE_FOCUS)..number;
        wanted.extend(divergence.iter().flat_map(|it| before(it.moment.step)));
        wanted.retain(|&place| place < path.len());
    }

    let step = |(at, values): (usize, _)| {
        let (line, is_after) = (line_at(&code, &path[..=at]), path[at] % 2 == 1);
        TraceStep { number: at + 1, line, is_after, values, printed: None }
    };
    let mut steps = recorder.variables(&input, &wanted)?.into_iter().map(step).collect_vec();
    steps.first()?;
    let mut output = String::new();
    if stepping.is_some() && recorder::may_stop_halfway(program, &tree) {
        let mut recorder = Recorder::new(&copy, &code, RunMode::Warm, limits, &cancel);
        output = date_output(&mut recorder, &input, &mut steps).unwrap_or_default();
    }
    let row = |pass: usize| Some((pass, steps.iter().position(|it| it.number == ends[pass] + 1)?));
    Some(Trace {
        rows: kept_passes.into_iter().filter_map(row).collect(),
        passes: ends.len().saturating_sub(2),
        main_line: main.map(Node::line),
        length: path.len(),
        was_stopped: path.len() >= MOST_STEPS,
        steps,
        output,
        source: source.clone(),
    })
}

/// The line of a path's last step. After a block, that is the last of its lines that ran.
fn line_at(code: &Code, path: &[usize]) -> u32 {
    let statement = |probe: &usize| code.statements[probe / 2];
    let own = statement(&path[path.len() - 1]);
    let started = path.iter().rev().filter(|&probe| probe % 2 == 0).map(statement);
    let mut within = started.filter(|it| extent(own).contains(&it.span().start));
    within.next().unwrap_or(own).line()
}

/// Gives the output, and tells the steps how much of it was out. Where two steps have printed as
/// much, so have all between them, so few need a run.
fn date_output(recorder: &mut Recorder, input: &Input, steps: &mut [TraceStep]) -> Option<String> {
    let last = steps.len() - 1;
    let output = recorder.printed(input, steps[last].number - 1)?;
    (steps[0].printed, steps[last].printed) = (Some(0), Some(output.len()));
    let (mut stretches, mut runs) = (VecDeque::from([(0, last)]), 0);
    while let Some((start, end)) = stretches.pop_front() {
        let printed = steps[start].printed;
        if printed == steps[end].printed {
            steps[start..end].iter_mut().for_each(|step| step.printed = printed);
        } else if end - start > 1 && runs < MOST_OUTPUT_RUNS {
            let middle = start.midpoint(end);
            let part = recorder.printed(input, steps[middle].number - 1);
            steps[middle].printed = part.filter(|it| output.starts_with(it)).map(|it| it.len());
            stretches.extend([(start, middle), (middle, end)]);
            runs += 1;
        }
    }
    Some(output)
}

fn both_ends(count: usize, each: usize) -> impl Iterator<Item = usize> {
    (0..count.min(each)).chain(count.saturating_sub(each).max(each)..count)
}
