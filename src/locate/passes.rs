//! Finds the main loop of a run, and where its passes end.

use itertools::Itertools;

use crate::language::Node;
use crate::language::code::shapes::call;
use crate::language::code::{Code, function_of, is_loop};

/// The first statement of a loop's body or of a function's.
fn first_within<'a>(code: &Code<'a>, owner: Node<'a>) -> Option<usize> {
    code.statement_at(*code.within(owner.field("body")?).first()?)
}

/// The loop, or the function that calls itself, that runs most of the program's code. A loop over
/// test cases that makes one pass gives way to the loop inside it.
pub fn main_loop<'a>(code: &Code<'a>, path: &[usize]) -> Option<Node<'a>> {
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
pub fn pass_ends<'a>(code: &Code<'a>, path: &[usize], main: Node<'a>) -> Vec<usize> {
    let first = first_within(code, main).map(|at| 2 * at);
    let starts = (0..path.len()).filter(|&at| Some(path[at]) == first).collect_vec();
    if starts.is_empty() {
        return starts;
    }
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
