//! Runs a case twice: once to record its path, and once to show the variables at the steps that
//! matter, which only the path can tell.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value as Json;

use super::copy::switches::Switches;
use super::copy::{Probing, instrument, note};
use super::screen::recording;
use crate::engine::trace::{Datum, Trace, TraceStep};
use crate::engine::{CaseResult, Input, Limits, RunMode};
use crate::language::code::shapes::call;
use crate::language::code::{Code, extent, function_of, is_loop};
use crate::language::{Build, Node, Precompiled};
use crate::process::Cancel;
use crate::program::Program;

/// A run is stopped after this many steps.
const MOST_STEPS: usize = 300_000;
/// How many steps, and how many passes, are kept from each end of a long run.
const STEPS_AT_EACH_END: usize = 200;
const PASSES_AT_EACH_END: usize = 12;

/// None for a program that cannot be instrumented.
pub fn trace(
    program: &Program,
    result: &CaseResult,
    limits: Limits,
    precompiled: Option<&Precompiled>,
) -> Option<Trace> {
    let (source, language) = program.code().zip(program.language())?;
    let tree = language.parse(&source);
    let code = Code::of(&tree, language)?;
    let copy = instrument(&code, &Switches::default(), Probing::Variables);
    let built = program
        .copy(&copy.text, Build::Probed, program.rights()?, precompiled, &Cancel::default())
        .ok()?;
    let input = Input::expecting(&result.seen.case, &result.expected);
    let run = |note: String| {
        let mut runner = built.runner(RunMode::Fresh);
        runner.note = Some(note);
        runner.run(&input, &recording(Limits { time: limits.time * 2, ..limits })).ok()
    };
    let mut path = note::path(&run(note::note(MOST_STEPS, true, &[]))?.stderr);
    path.retain(|probe| probe / 2 < code.statements.len());
    let main = main_loop(&code, &path);
    let ends = main.map_or_else(Vec::new, |main| pass_ends(&code, &path, main));
    let kept_passes = both_ends(ends.len(), PASSES_AT_EACH_END).collect_vec();
    let mut wanted: BTreeSet<_> = both_ends(path.len(), STEPS_AT_EACH_END).collect();
    wanted.extend(kept_passes.iter().map(|&pass| ends[pass]));
    let numbers = wanted.iter().map(|at| at + 1).collect_vec();

    let shown = run(note::note(path.len(), false, &numbers))?;
    let step = |record: &str| {
        let (number, values): (usize, Vec<(String, Json)>) = serde_json::from_str(record).ok()?;
        let probe = *path.get(number.checked_sub(1)?)?;
        let (statement, is_after) = (code.statements[probe / 2], probe % 2 == 1);
        let lines = code.text[extent(statement)].matches('\n').count() as u32;
        let is_own = |(name, value): &(String, Json)| name != "args" || value[1] != 0;
        let values = values
            .into_iter()
            .filter(is_own)
            .filter_map(|(name, value)| Some((name, datum(&value)?)));
        let line = statement.line() + if is_after { lines } else { 0 };
        Some(TraceStep { number, line, is_after, values: values.collect() })
    };
    let steps = note::records(&shown.stderr).filter_map(step).collect_vec();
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

fn datum(value: &Json) -> Option<Datum> {
    let Some([kind, length, items @ ..]) = value.as_array().map(Vec::as_slice) else {
        return Some(Datum::Word(value.as_str()?.to_owned()));
    };
    let item = |value| datum(value).unwrap_or_else(|| Datum::Word("?".into()));
    Some(Datum::Group {
        kind: kind.as_str()?.chars().next()?,
        length: length.as_u64()? as usize,
        items: items.iter().map(item).collect(),
    })
}

/// The first statement of a loop's body or of a function's.
fn first_within<'a>(code: &Code<'a>, owner: Node<'a>) -> Option<usize> {
    code.statement_at(*code.within(owner.field("body")?).first()?)
}

/// The loop, or the function that calls itself, that runs most of the program's code. A loop over
/// test cases that makes one pass gives way to the loop inside it.
fn main_loop<'a>(code: &Code<'a>, path: &[usize]) -> Option<Node<'a>> {
    let mut counts = vec![0_usize; code.statements.len()];
    path.iter().filter(|&probe| probe % 2 == 0).for_each(|probe| counts[probe / 2] += 1);
    let functions = code.functions().collect_vec();
    let called = |node: Node<'a>| {
        let names = node.walk().filter_map(call).map(|it| it.name.text()).collect_vec();
        functions
            .iter()
            .filter(move |(name, _)| names.contains(name))
            .map(|&(_, function)| function)
    };
    let weight = |owner: Node<'a>| {
        let (mut parts, mut done) = (vec![owner], 0);
        while let Some(&part) = parts.get(done) {
            parts.extend(called(part).filter(|it| !parts.contains(it)).collect_vec());
            done += 1;
        }
        let is_within = |it: &Node| parts.iter().any(|part| part.span().contains(&it.span().start));
        let within = code.statements.iter().zip(&counts).filter(|(it, _)| is_within(it));
        // What did not run counts too, since a small case may end in its first pass.
        within.map(|(_, &count)| if count > 0 { 2 } else { 1 }).sum::<usize>()
    };
    let recursive = functions
        .iter()
        .map(|&(_, function)| function)
        .filter(|&it| called(it).any(|other| other == it));
    let loops = code.statements.iter().copied().filter(|&it| is_loop(it));
    let passes = |owner| first_within(code, owner).map_or(0, |at| counts[at]);
    let owners = loops.chain(recursive).filter(|&owner| passes(owner) > 0);
    let score = |&owner: &Node<'a>| {
        let reads = ["input", "readLine", "readline", "nextInt", "scanf", "cin"];
        let only_reads =
            reads.iter().any(|it| owner.text().contains(it)) && !owner.text().contains("if");
        (
            weight(owner) * if passes(owner) > 1 { 2 } else { 1 } * if only_reads { 1 } else { 2 },
            passes(owner),
        )
    };
    owners.max_by_key(score)
}

/// Places in the path: where the loop starts, the last step of each pass, and where it has ended.
fn pass_ends<'a>(code: &Code<'a>, path: &[usize], main: Node<'a>) -> Vec<usize> {
    let first = first_within(code, main).map(|at| 2 * at);
    let starts = (0..path.len()).filter(|&at| Some(path[at]) == first).collect_vec();
    if !is_loop(main) {
        return starts
            .first()
            .copied()
            .into_iter()
            .chain(starts.clone())
            .chain([path.len() - 1])
            .collect();
    }
    let is_own = |&statement: &Node| {
        statement != main
            && main.span().contains(&statement.span().start)
            && function_of(statement) == function_of(main)
    };
    let own = code.statements.iter().map(is_own).collect_vec();
    let nexts = starts.iter().copied().skip(1).chain([path.len()]);
    let end = |(&start, next)| (start..next).rfind(|&at| own[path[at] / 2]);
    let start = (0..starts[0]).rfind(|&at| code.statements[path[at] / 2] == main);
    let ends = start.into_iter().chain(starts.iter().zip(nexts).filter_map(end)).collect_vec();
    // The loop's own test may do work too, as in `while (move())`.
    let is_beside = |&at: &usize| function_of(code.statements[path[at] / 2]) == function_of(main);
    let later = ends.last().map_or(0, |last| last + 1)..path.len();
    let after = later.clone().find(is_beside).or(later.last()).unwrap_or(path.len() - 1);
    ends.into_iter().chain([after]).collect()
}
