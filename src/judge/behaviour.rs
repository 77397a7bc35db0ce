//! How a program fails on the cases that every program of its problem gets, so that a class's
//! page can group those that fail alike.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::report::Report;
use super::task::Task;
use crate::engine::{CaseResult, FEW_ITEMS, Input, Limits, RunMode, Verdict};
use crate::program::Program;

const CASES: usize = 100;
/// Those are the first small ones among so many.
const CANDIDATES: usize = 400;
/// A case that takes longer is taken never to end. Each such case costs that much.
const TIME: Duration = Duration::from_secs(1);
const MOST_ENDLESS: usize = 2;

/// Equal for programs that fail the same cases with the same answers. None unless it gave a wrong
/// answer or crashed, and no named mistake groups it already.
pub fn digest(task: &Task, program: &Program, report: &Report) -> Option<u64> {
    let found = report.counterexample().filter(|found| found.naming().is_none())?;
    if !matches!(report.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
        return None;
    }
    let problem = task.problem;
    let random = (0..CANDIDATES).map_while(|at| problem.inputs.random(task.options.seed, at).ok());
    let cases = task.ready_cases.samples.iter().cloned().chain(random.flatten());
    let (mut runner, mut failures) = (program.runner(RunMode::Warm), Vec::new());
    let limits = Limits { time: TIME.min(task.limits.time), ..task.limits };
    for case in cases.filter(|case| case.items() <= FEW_ITEMS).take(CASES) {
        let expected = problem.oracle.expected(&case).ok()?;
        let run = runner.run(&Input::expecting(&case, &expected.answer), &limits).ok()?;
        let result = CaseResult::new(problem, case, expected, run).ok()?;
        failures.extend((!result.seen.passes()).then_some(result));
        let endless = failures.iter().filter(|it| it.seen.verdict() == Verdict::TimeLimit);
        if endless.count() == MOST_ENDLESS {
            break;
        }
    }
    // A rare failure is known only by its counterexample.
    let failures =
        if failures.is_empty() { std::slice::from_ref(&found.result) } else { &failures };
    let mut hasher = DefaultHasher::new();
    for CaseResult { seen, got, .. } in failures {
        let words = got
            .as_ref()
            .map(|got| got.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
        (seen.case.to_string(), seen.verdict().id(), words).hash(&mut hasher);
    }
    Some(hasher.finish())
}
