//! The few small cases that edits are tried on first, and how a program does on one.

use std::time::Duration;

use itertools::Itertools;

use super::Study;
use crate::engine::{CaseResult, Fault, Input, Limits, Observation};
use crate::problem::{Case, Expected, Problem};
use crate::process::Cancel;
use crate::program::Runner;

/// A larger case is too slow to try many edits on, unless it is the counterexample.
const MOST_ITEMS: u64 = 2500;
const LEAST_TIME: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Fails,
    /// The right answer, among other output.
    PrintsMore,
    Passes,
}

impl Grade {
    pub fn of(seen: &Observation) -> Self {
        match seen.fault() {
            Some(_) => Self::Fails,
            None if seen.passes() => Self::Passes,
            None => Self::PrintsMore,
        }
    }
}

#[derive(Clone)]
pub struct QuickTest {
    pub case: Case,
    pub input: Input,
    pub expected: Expected,
    pub limits: Limits,
    /// Of the program that is being edited.
    pub grade: Grade,
    /// That program never ends on it.
    pub is_endless: bool,
}

#[derive(Clone)]
pub struct QuickTests {
    /// The counterexample first, and then cases that pass and fail in turn.
    pub all: Vec<QuickTest>,
}

impl QuickTest {
    pub fn new(problem: &Problem, case: &Case, limits: Limits, grade: Grade) -> Option<Self> {
        let expected = problem.oracle.expected(case).ok()?;
        let (input, limits) =
            (Input::expecting(case, &expected.answer), limits.allowing(&expected));
        Some(Self { case: case.clone(), input, expected, limits, grade, is_endless: false })
    }

    /// None if the run was given up, or could not be judged.
    pub fn run(
        &self,
        problem: &Problem,
        runner: &mut Runner,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Option<CaseResult> {
        let run = runner.run_unless(&self.input, limits, &|| cancel.is_set()).ok()??;
        CaseResult::new(problem, self.case.clone(), self.expected.clone(), run).ok()
    }

    pub fn grade(&self, problem: &Problem, runner: &mut Runner, cancel: &Cancel) -> Grade {
        let result = self.run(problem, runner, &self.limits, cancel);
        result.map_or(Grade::Fails, |result| Grade::of(&result.seen))
    }
}

impl QuickTests {
    /// With at most `each` other failing cases, and as many passing ones.
    pub fn of(Study { check, finding, found, .. }: Study, each: usize) -> Self {
        let first = &found.result.seen;
        let is_small =
            |seen: &&Observation| seen.case.items() <= MOST_ITEMS && seen.case != first.case;
        let mut seen = finding
            .evidence
            .iter()
            .filter(is_small)
            .sorted_by_cached_key(|seen| seen.case.size_rank())
            .collect_vec();
        seen.dedup_by(|one, other| one.case == other.case);
        let (passing, failing): (Vec<_>, Vec<_>) =
            seen.into_iter().partition(|it| Grade::of(it) > Grade::of(first));
        // The very smallest are much alike, and the largest are slow.
        let spread = |all: Vec<_>| {
            let stride = (all.len() * 2 / 3 / each).max(1);
            all.into_iter().step_by(stride).take(each)
        };
        let others = spread(passing).interleave(spread(failing));
        let test = |seen: &Observation| {
            let is_slow = seen.fault() == Some(Fault::Runaway) && seen.case.items() > MOST_ITEMS;
            let usual =
                if seen.fault() == Some(Fault::Runaway) { Duration::ZERO } else { seen.cost.time };
            // A new process, as the counterexample's was, has had to start too.
            let usual = if seen.case == first.case { usual / 4 } else { usual };
            let time = if is_slow { check.limits.time } else { LEAST_TIME.max(usual * 10) };
            let limits = Limits {
                time: time.min(check.limits.time),
                output_bytes: check.limits.output_bytes.min(1 << 20),
                kept_bytes: 2000,
                ..check.limits
            };
            let is_endless = seen.fault() == Some(Fault::Runaway) && !is_slow;
            Some(QuickTest {
                is_endless,
                ..QuickTest::new(check.problem, &seen.case, limits, Grade::of(seen))?
            })
        };
        Self { all: [first].into_iter().chain(others).filter_map(test).collect() }
    }

    pub fn failing(&self) -> impl Iterator<Item = &QuickTest> {
        self.all.iter().filter(|test| test.grade < Grade::Passes)
    }

    /// How many go no better than the first.
    pub fn failing_alike(&self) -> usize {
        self.all.iter().filter(|test| test.grade <= self.all[0].grade).count()
    }

    pub fn passing(&self) -> impl Iterator<Item = &QuickTest> {
        self.all.iter().filter(|test| test.grade == Grade::Passes)
    }

    /// The grade of each test, for an edit that does better on the one at `first`. None if it
    /// does not, or if it breaks more than one lucky pass.
    pub fn grades(
        &self,
        first: usize,
        mut grade: impl FnMut(usize, &QuickTest) -> Grade,
    ) -> Option<Vec<Grade>> {
        let own = Some(grade(first, &self.all[first])).filter(|&it| it > self.all[first].grade)?;
        let mut broken = 0;
        let next = |(at, test): (usize, &QuickTest)| {
            let grade = if at == first { own } else { grade(at, test) };
            broken += usize::from(grade < test.grade);
            (broken < 2).then_some(grade)
        };
        self.all.iter().enumerate().map(next).collect()
    }

    /// The same cases for an edited program, with one that it fails first.
    pub fn regraded(&self, grades: &[Grade]) -> Self {
        let regraded = |(test, &grade): (&QuickTest, _)| QuickTest {
            grade,
            is_endless: test.is_endless && grade == Grade::Fails,
            ..test.clone()
        };
        let mut all = self.all.iter().zip(grades).map(regraded).collect_vec();
        let first = all.iter().position(|it| it.grade < Grade::Passes).unwrap_or(0);
        all[..=first].rotate_right(1);
        Self { all }
    }

    /// How many more tests go better than worse.
    pub fn gain(&self, grades: &[Grade]) -> isize {
        self.all.iter().zip(grades).map(|(test, grade)| grade.cmp(&test.grade) as isize).sum()
    }
}
