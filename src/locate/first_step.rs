//! Where no edit makes a program right, a natural one that fixes the counterexample and two
//! in three of the failing cases.

use std::cmp::Reverse;

use itertools::Itertools;

use super::quick_tests::{Grade, QuickTest, QuickTests};
use super::repair::{Candidate, Outcome, Standing};
use super::{Study, diff};
use crate::engine::{Fault, FirstStep, RunMode};
use crate::language::Build;
use crate::message::msg;
use crate::process::{Cancel, in_parallel};

/// How many failing cases an edit is tried on, and how many passing ones.
const CASES: usize = 120;
/// Each takes its whole time limit, unless it is fixed.
const MOST_ENDLESS_CASES: usize = 12;
/// Each takes a build.
const MOST_EDITS: usize = 2;
/// An edit that fixes fewer cases, or fewer answers with nothing to break, may do so by luck.
pub const FEWEST_FIXED: usize = 3;
const FEWEST_PASSING: usize = 10;

pub fn choose(study: Study, text: &str, outcome: &Outcome, cancel: &Cancel) -> Option<FirstStep> {
    let best = outcome.gaining.first()?;
    if best.standing == Standing::Unfinished && !best.hides_code {
        let passing = outcome.before.iter().filter(|&&it| it == Grade::Passes).count();
        let failing = outcome.before.len() - passing;
        return Some(step(study, text, best, Tally { fixed: failing, failing, passing }));
    }
    let is_step = |it: &&Candidate| {
        let mut pairs = outcome.before.iter().zip(&it.grades);
        it.standing == Standing::Partial
            && it.is_natural
            && !it.hides_code
            && it.grades[0] > outcome.before[0]
            && pairs.all(|(old, new)| new >= old)
    };
    // One that is far from the best is more likely to be an accident.
    let candidates = outcome.gaining.iter().take(2 * MOST_EDITS).filter(is_step).take(MOST_EDITS);
    let candidates = candidates.collect_vec();
    candidates.first()?;
    let tests = QuickTests::of(study, CASES);
    let steps = in_parallel(0..study.jobs, cancel.until_set(candidates), |_, candidate| {
        Some(step(study, text, candidate, tally(study, candidate, &tests, cancel)?))
    });
    steps.into_iter().flatten().min_by_key(|it| Reverse(it.fixed))
}

struct Tally {
    fixed: usize,
    failing: usize,
    passing: usize,
}

fn step(study: Study, text: &str, candidate: &Candidate, tally: Tally) -> FirstStep {
    let mut edit = diff::repair(study.program, text, &candidate.text);
    edit.cases = tally.passing;
    edit.reasons = Vec::from_iter(candidate.trap.map(|id| msg!("locate-trap", id)));
    let leaves_failures = candidate.standing == Standing::Partial;
    FirstStep { edit, fixed: tally.fixed, failing: tally.failing, leaves_failures }
}

/// In an ordinary build. None if the edit breaks a case, or may fix some by luck.
fn tally(
    study: Study,
    candidate: &Candidate,
    tests: &QuickTests,
    cancel: &Cancel,
) -> Option<Tally> {
    let program = study.edited(&candidate.text, Build::Plain, cancel).ok()?;
    let mut runner = program.runner(RunMode::Warm);
    let (mut fixed, mut failing, mut passing) = (Vec::<&QuickTest>::new(), 0_usize, 0);
    let (endless, ending): (Vec<_>, Vec<_>) = tests.all.iter().partition(|it| it.is_endless);
    for test in ending.into_iter().chain(endless.into_iter().take(MOST_ENDLESS_CASES)) {
        let grade = test.grade(study.check.problem, &mut runner, cancel);
        if grade < test.grade || cancel.is_set() {
            return None;
        } else if test.grade > tests.all[0].grade {
            passing += 1;
        } else {
            failing += 1;
            fixed.extend((grade > test.grade).then_some(test));
        }
    }
    let answers = fixed.iter().map(|it| it.expected.answer.to_string()).unique().count();
    // Whatever skips the line of a crash fixes the cases that need nothing of it.
    let is_varied =
        answers >= FEWEST_FIXED && study.found.result.seen.fault() != Some(Fault::Crash);
    let is_sure = fixed.len() >= FEWEST_FIXED.max((2 * failing).div_ceil(3))
        && (passing >= FEWEST_PASSING || is_varied);
    is_sure.then_some(Tally { fixed: fixed.len(), failing, passing })
}
