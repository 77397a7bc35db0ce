//! Tries the edits that share a build.

use itertools::Itertools;

use super::super::{Standing, order};
use super::{Round, URGENT, Verified};
use crate::language::Build;
use crate::locate::copy::switches::Needs;
use crate::locate::quick_tests::{Grade, QuickTest};
use crate::locate::screen::{Coverage, QUICK_STEPS, RECORDED_STEPS, Screen};
use crate::process::in_parallel;
use crate::program::Runner;

/// The edits of a build that should be quick. The first tells which code is worth the others.
const SMALL_BUILD: usize = 300;

impl<'a> Round<'a> {
    /// One for each job. Edits that no screen could take go to `alone`.
    pub(super) fn build_screens(
        &mut self,
        shared: &mut Vec<(usize, Needs<'a>)>,
        alone: &mut Vec<usize>,
    ) -> Vec<Screen<'a>> {
        let (study, code, cancel) = (self.study, self.code, &self.deadlines.search);
        let is_first = self.runs.is_empty() && code.dialect.builds_slowly;
        let most = if self.build == Build::Checked || is_first {
            SMALL_BUILD
        } else {
            code.dialect.most_edits_in_a_build
        };
        // At first, the sanitizers have a core.
        let count = study.jobs.min(4)
            - usize::from(
                code.dialect.has_undefined_behaviour
                    && self.runs.is_empty()
                    && self.build == Build::Probed,
            );
        let mut batches = (0..count.max(1)).map(|_| order::batch(code, shared, most)).collect_vec();
        batches.retain(|batch| !batch.is_empty());
        let build =
            |_: &mut usize, batch: &Vec<_>| Screen::build(study, code, batch, self.build, cancel);
        let screens = in_parallel(0..batches.len(), cancel.until_set(&batches), build);
        if self.runs.is_empty() && self.build == Build::Probed {
            // Their grades are of tests that may now be dropped.
            self.candidates.retain(|it| it.standing != Standing::Partial);
            let is_faithful = screens.iter().flatten().next().map(|screen| self.cover(screen));
            let undefined = (self.undefined)();
            if !undefined.findings.is_empty()
                && (undefined.answer_changes || is_faithful == Some(false))
            {
                shared.splice(..0, batches.into_iter().flatten());
                shared.sort_by_key(|(at, _)| order::distance(code, &self.edits[*at], undefined));
                self.build = Build::Checked;
                return Vec::new();
            } else if undefined.answer_changes
                || is_faithful == Some(false) && code.dialect.has_undefined_behaviour
            {
                // A variable has no first value, or the compiler has made use of an overflow.
                shared.clear();
                alone.retain(|&at| self.edits[at].cost < URGENT);
                return Vec::new();
            } else if is_faithful != Some(true) {
                alone.extend(batches.iter().flatten().chain(&*shared).map(|(at, _)| at));
                alone.sort_unstable();
                shared.clear();
                return Vec::new();
            }
            let failing = self
                .tests
                .all
                .iter()
                .zip(&self.runs)
                .filter(|(test, _)| test.grade < Grade::Passes);
            let runs = failing.filter_map(|(_, run)| run.as_ref()).collect_vec();
            if self.reached.is_some() {
                shared.retain(|(at, _)| {
                    runs.iter().any(|run| self.edits[*at].is_reached(code, &run.reached))
                });
            }
        }
        screens.into_iter().flatten().collect()
    }

    /// Records the unedited text's runs. False if its copy does not pass and fail as it does.
    fn cover(&mut self, screen: &Screen) -> bool {
        let (code, cancel) = (self.code, &self.deadlines.search);
        let mut runner = screen.runner();
        let mut record =
            |test: &QuickTest, most| screen.coverage(code, &mut runner, test, &[], most, cancel);
        let first = &self.tests.all[0];
        let Some(run) = record(first, RECORDED_STEPS).filter(|run| run.grade <= first.grade) else {
            return false;
        };
        self.reached = (first.is_endless || run.steps.is_some()).then(|| run.reached.clone());
        let most = QUICK_STEPS + 2 * run.steps.unwrap_or(0);
        self.runs = vec![Some(run)];
        if self.reached.is_some() {
            let others = self.tests.all.split_off(1).into_iter().map(|it| (record(&it, most), it));
            let is_quick = |(run, test): &(Option<Coverage>, QuickTest)| {
                test.is_endless || run.as_ref().is_some_and(|run| run.steps.is_some())
            };
            let (runs, tests): (Vec<_>, Vec<_>) = others.filter(is_quick).unzip();
            self.runs.extend(runs);
            self.tests.all.extend(tests);
        }
        let passing =
            self.tests.all.iter().zip(&self.runs).filter(|(test, _)| test.grade == Grade::Passes);
        let mut grades = passing.filter_map(|(_, run)| Some(run.as_ref()?.grade)).peekable();
        grades.peek().is_none() || grades.any(|grade| grade == Grade::Passes)
    }

    /// `first` is the failing test that an edit must fix.
    pub(super) fn try_screens(&mut self, screens: &[Screen], first: usize) -> Verified {
        let (code, cancel) = (self.code, &self.deadlines.search);
        let steps = |run: &Option<Coverage>| {
            run.as_ref()?.steps.or(self.reached.is_some().then_some(QUICK_STEPS / 2))
        };
        let steps = self.runs.iter().map(steps).collect_vec();
        let reached =
            self.runs.get(first).and_then(Option::as_ref).filter(|_| steps[first].is_some());
        let reached = reached.map(|run| run.reached.clone());
        for screen in cancel.until_set(screens) {
            let edit = |place: usize| &self.edits[screen.edits[place].0];
            let rank = |place: usize| order::rank(code, edit(place), &self.tests, &self.runs);
            let mut places = (0..screen.edits.len()).collect_vec();
            places.retain(|&it| reached.as_ref().is_none_or(|all| edit(it).is_reached(code, all)));
            places.sort_by_cached_key(|&place| rank(place));
            let mut runners = (0..self.study.jobs).map(|_| screen.runner()).collect_vec();
            let mut rest = &places[..];
            // The likeliest get their verdict before the others are tried.
            for count in [300, 600, usize::MAX] {
                let (now, later) = rest.split_at(count.min(rest.len()));
                let found = screen.try_each(&mut runners, now, &self.tests, first, &steps, cancel);
                let is_last =
                    later.is_empty() && screens.last().is_some_and(|it| std::ptr::eq(it, screen));
                if let verified @ Some(_) = self.consider(screen, &mut runners[0], found, is_last) {
                    return verified;
                }
                rest = later;
            }
        }
        None
    }

    /// Whether the edit at this place in the screen only steers the tests around some code.
    fn hides_code(&self, screen: &Screen, runner: &mut Runner, place: usize) -> bool {
        let Some(before) = &self.reached else { return false };
        let (code, cancel, (at, picks)) = (self.code, &self.deadlines.all, &screen.edits[place]);
        let mut after = vec![false; before.len()];
        self.tests.all.iter().all(|test| {
            let run = screen.coverage(code, runner, test, picks, RECORDED_STEPS, cancel);
            let reached = run.iter().flat_map(|it| &it.reached);
            after.iter_mut().zip(reached).for_each(|(all, it)| *all |= it);
            order::hides_code(code, &self.edits[*at], before, &after)
        })
    }

    /// Verifies those that pass every test. One that hides code has to wait for the last.
    fn consider(
        &mut self,
        screen: &Screen,
        runner: &mut Runner,
        found: Vec<(usize, Vec<Grade>)>,
        is_last: bool,
    ) -> Verified {
        let cancel = &self.deadlines.all;
        let mut open = Vec::new();
        for (place, grades) in found {
            let (at, picks) = &screen.edits[place];
            if self.tests.gain(&grades) <= 0 {
                continue;
            }
            let Some(mut candidate) = self.candidate(*at, grades) else { continue };
            candidate.hides_code = self.hides_code(screen, runner, place);
            if candidate.standing == Standing::Unfinished {
                open.push((self.candidates.len(), picks));
            }
            self.candidates.push(candidate);
        }
        while let Some(next) = self.next_to_verify(is_last) {
            let known = self.tests.all.len();
            if let verified @ Some(_) = self.verify(next) {
                return verified;
            }
            // The case that it failed may rule out the others too, without a build.
            for test in &self.tests.all[known..] {
                for &(at, picks) in open.iter().filter(|(at, _)| *at != next) {
                    let grade = screen.grade(runner, test, picks, usize::MAX, cancel);
                    self.candidates[at].grades.resize(known, Grade::Fails);
                    self.candidates[at].grades.push(grade);
                    if grade < Grade::Passes {
                        self.candidates[at].standing = Standing::Partial;
                    }
                }
            }
        }
        None
    }
}
