//! Tries every single edit of one text: those that share a build, and then those that need their own.

mod alone;
mod shared;

use itertools::Itertools;

use super::verify::verify;
use super::{Candidate, Standing, clues, order};
use crate::engine::{RunMode, Verification};
use crate::language::Build;
use crate::language::code::Code;
use crate::locate::copy::switches::needs;
use crate::locate::edits::{Edit, propose};
use crate::locate::quick_tests::{Grade, QuickTest, QuickTests};
use crate::locate::screen::Coverage;
use crate::locate::undefined::Undefined;
use crate::locate::{Deadlines, Study};

/// An edit that costs less has evidence of its own, and is worth a build before all others.
const URGENT: u32 = 10;
/// Edits with a build of their own that cost less come before any second edit.
const LIKELY: u32 = 18;
/// How many failing tests get a try of every edit, while none has gained.
const MOST_FIRSTS: usize = 4;

/// What it takes off an edit's rank to fix every failing test.
const WORTH_OF_ALL: isize = 200;
/// An edit that costs more is shown only if it repairs the whole program.
const NATURAL: u32 = 13;

type Verified = Option<(Candidate, usize)>;

pub struct Round<'a> {
    study: Study<'a>,
    code: &'a Code<'a>,
    edits: Vec<Edit<'a>>,
    pub tests: QuickTests,
    deadlines: &'a Deadlines,
    undefined: &'a (dyn Fn() -> &'a Undefined + Sync),
    /// Of the unedited text, on each test.
    runs: Vec<Option<Coverage>>,
    pub reached: Option<Vec<bool>>,
    candidates: Vec<Candidate>,
    /// Sanitizers screen the edits where the failure comes from undefined behaviour, since any
    /// edit may then seem to repair it.
    build: Build,
    /// The first edit that passes every test is verified even if the search's time is up.
    has_verified: bool,
}

impl<'a> Round<'a> {
    pub fn new(
        study: Study<'a>,
        code: &'a Code<'a>,
        tests: QuickTests,
        deadlines: &'a Deadlines,
        undefined: &'a (dyn Fn() -> &'a Undefined + Sync),
    ) -> Self {
        let (edits, runs, candidates) =
            (propose(code, &clues::of(study, &tests)), Vec::new(), Vec::new());
        let build = Build::Probed;
        Self {
            study,
            code,
            edits,
            tests,
            deadlines,
            undefined,
            runs,
            reached: None,
            candidates,
            build,
            has_verified: false,
        }
    }

    /// The edits that gain, the best first: those that fix much, and are likely.
    pub fn best(&self) -> Vec<&Candidate> {
        let worth = WORTH_OF_ALL / self.tests.failing_alike().max(1) as isize;
        self.candidates
            .iter()
            .filter(|it| self.tests.gain(&it.grades) > 0)
            .sorted_by_key(|it| {
                (it.standing, it.hides_code, it.rank as isize - worth * self.tests.gain(&it.grades))
            })
            .collect_vec()
    }

    /// With `may_stop`, it leaves the least likely edits untried if one has fixed half the failures.
    pub fn run(&mut self, may_stop: bool) -> Verified {
        let hosted = |(at, edit)| (at, needs(self.code, edit));
        let (shared, alone): (Vec<_>, Vec<_>) =
            self.edits.iter().enumerate().map(hosted).partition(|(_, needs)| needs.is_some());
        let mut shared = shared.into_iter().filter_map(|(at, it)| Some((at, it?))).collect_vec();
        let mut alone = alone.into_iter().map(|(at, _)| at).collect_vec();
        if let verified @ Some(_) = self.try_alone(&mut alone, URGENT, 4) {
            return verified;
        }
        let mut screens = Vec::new();
        while !shared.is_empty() && !self.is_over() {
            let start = screens.len();
            screens.extend(self.build_screens(&mut shared, &mut alone));
            if let verified @ Some(_) = self.try_screens(&screens[start..], 0) {
                return verified;
            }
        }
        if let verified @ Some(_) = self.try_alone(&mut alone, LIKELY, 2) {
            return verified;
        }
        let failing = self.tests.failing_alike() as isize;
        if may_stop
            && self.best().first().is_some_and(|it| 2 * self.tests.gain(&it.grades) >= failing)
        {
            return None;
        }
        // An edit may fix other failures, though two faults meet in the smallest.
        let others =
            self.tests.all.iter().positions(|it| it.grade <= self.tests.all[0].grade).skip(1);
        for first in others.step_by(3).take(MOST_FIRSTS - 1).collect_vec() {
            if let verified @ Some(_) = self.try_screens(&screens, first) {
                return verified;
            }
            if !self.best().is_empty() {
                break;
            }
        }
        let most = if may_stop && !self.best().is_empty() { 0 } else { usize::MAX };
        self.try_alone(&mut alone, u32::MAX, most)
    }

    fn is_over(&self) -> bool {
        let is_settled = |it: &Candidate| matches!(it.standing, Standing::Unconfirmed(_));
        self.deadlines.search.is_set() || self.candidates.iter().any(is_settled)
    }

    fn next_to_verify(&self, may_hide: bool) -> Option<usize> {
        let is_open =
            |it: &Candidate| it.standing == Standing::Unfinished && (may_hide || !it.hides_code);
        let open = self.candidates.iter().enumerate().filter(|(_, it)| is_open(it));
        let is_over = self.deadlines.all.is_set() || self.is_over() && self.has_verified;
        open.min_by_key(|(_, it)| it.rank).map(|(at, _)| at).filter(|_| !is_over)
    }

    fn candidate(&self, edit: usize, grades: Vec<Grade>) -> Option<Candidate> {
        let edit = &self.edits[edit];
        let passes = grades.iter().all(|&grade| grade == Grade::Passes);
        Some(Candidate {
            text: edit.apply(self.code)?,
            trap: edit.trap,
            rank: order::rank(self.code, edit, &self.tests, &self.runs),
            is_natural: edit.cost <= NATURAL,
            grades,
            hides_code: false,
            standing: if passes { Standing::Unfinished } else { Standing::Partial },
        })
    }

    fn verify(&mut self, at: usize) -> Verified {
        let (study, cancel) = (self.study, &self.deadlines.all);
        self.has_verified = true;
        let candidate = &mut self.candidates[at];
        let sanitizes = self.code.dialect.has_undefined_behaviour && self.build != Build::Checked;
        let verification = verify(study, &candidate.text, &self.tests, sanitizes, cancel)?;
        candidate.standing = Standing::Partial;
        match verification {
            Verification::Passed { cases } => return Some((candidate.clone(), cases)),
            Verification::Unconfirmed { cases } => {
                candidate.standing = Standing::Unconfirmed(cases)
            }
            Verification::Failed(None) => candidate.grades.fill(Grade::Fails),
            Verification::Failed(Some(case)) => {
                let problem = study.check.problem;
                let mut test = QuickTest::new(problem, &case, study.check.limits, Grade::Fails)?;
                if study.program.code().is_some_and(|own| own == self.code.text) {
                    test.grade =
                        test.grade(problem, &mut study.program.runner(RunMode::Warm), cancel);
                }
                self.tests.all.push(test);
                candidate.grades.resize(self.tests.all.len(), Grade::Fails);
            }
        }
        None
    }
}
