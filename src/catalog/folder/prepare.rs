//! What any problem on disk needs before its first case: its programs built and its tests chosen.

use super::{Folder, Test};
use crate::engine::budget::Budget;
use crate::engine::{Progress, Untested};
use crate::message::{Message, msg};
use crate::problem::{CannotJudge, Cases};
use crate::process::in_parallel;

/// What a check asks of a problem.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub seed: u64,
    pub budget: Budget,
    pub jobs: usize,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Request<'_> {
    /// On every core, with a step of progress for each. The results are in the items' order.
    pub fn for_each<T: Send, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        in_parallel(0..self.jobs, items, |_, item| {
            let result = work(item);
            (self.progress)(Progress::Step);
            result
        })
    }
}

#[derive(Default)]
pub struct Prepared {
    /// The test files that can be judged.
    pub tests: Vec<Test>,
    /// The single generators' inputs.
    pub singles: Vec<Test>,
    /// The first reason why a program that passes every case cannot be called accepted.
    pub error: Option<CannotJudge>,
    pub warnings: Vec<Message>,
    pub untested: Vec<Untested>,
}

impl Prepared {
    pub fn fail(&mut self, error: CannotJudge) {
        self.error.get_or_insert(error);
    }

    pub fn fixed_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().chain(&self.singles)
    }
}

impl Folder {
    /// `add_inputs` adds the tests, and what else one kind of inputs has.
    pub(super) fn prepare(&self, request: &Request, add_inputs: impl FnOnce(&mut Prepared)) {
        self.prepared.get_or_init(|| {
            let mut prepared = Prepared { error: self.build(request).err(), ..Prepared::default() };
            add_inputs(&mut prepared);
            if self.can_make_cases() {
                for maker in &self.supply.generators {
                    if self.supply.ignores_seed(maker) {
                        prepared.warnings.push(msg!("folder-unseeded", file = maker.name()));
                    }
                }
            }
            self.supply.save();
            if !self.references.can_run() {
                let count = prepared.tests.extract_if(.., |test| test.answer.is_none()).count();
                if count > 0 {
                    prepared.untested.push(Untested::some(msg!("folder-unanswered", count)));
                }
            }
            prepared
        });
    }

    /// Of the references, only the first that can run: the others are for a counterexample.
    fn build(&self, request: &Request) -> Result<(), CannotJudge> {
        let helpers = Vec::from_iter(self.helpers());

        let programs = helpers.len() + self.references.0.len().min(1);
        (request.progress)(Progress::Building { programs });
        let build = |at: usize| match (helpers.get(at), self.tests.first()) {
            (Some(helper), _) => helper.build(),
            // Only a run shows a missing module. Any other failure shows in the search.
            (None, Some(test)) => self.references.ask(|reference| reference.try_out(&test.case)),
            (None, None) => self.references.ask(|reference| reference.tool.build()),
        };
        request.for_each(0..programs, build).into_iter().collect()
    }

    /// The tests, and after them the error that keeps a check from being finished.
    pub(super) fn tests_as_cases(&self) -> Cases<'_> {
        let prepared = self.prepared.get();
        let tests = prepared.map_or(&self.tests, |prepared| &prepared.tests);
        let samples = tests.iter().map(|test| test.case.clone()).collect();
        let mut cases = Cases { samples, may_be_slow: true, ..Cases::default() };
        if let Some(CannotJudge(why)) = prepared.and_then(|prepared| prepared.error.clone()) {
            let why = match tests.len() {
                0 => why,
                count => msg!("folder-tests-passed", count, why),
            };
            cases.supplied.push(("generator", Box::new(move || Err(why.clone().into()))));
        }
        cases
    }
}
