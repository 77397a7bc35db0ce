//! One submission with its problem and its options, and what follows from them.

use std::sync::OnceLock;

use super::options::{Options, Submission};
use crate::catalog::Found;
use crate::encoding::decode;
use crate::engine::{Check, Input, Limits, Progress, RunMode, example};
use crate::language::{Owner, Reach};
use crate::problem::{Answer, Cases, Literals, Problem};
use crate::process::Rights;
use crate::program::{Example, Setup};

/// The problem lives for `'p`, which a report may too.
pub struct Task<'p, 'a> {
    pub problem: &'p Found,
    pub submission: &'a Submission,
    pub options: &'a Options<'a>,
    pub limits: Limits,
    on_progress: &'a (dyn Fn(Progress) + Sync),
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
    /// The cases that need none of the problem's programs. A compile error waits for no others.
    pub ready_cases: Cases<'p>,
    all_cases: OnceLock<Cases<'p>>,
}

impl<'p, 'a> Task<'p, 'a> {
    pub fn new(
        problem: &'p Found,
        submission: &'a Submission,
        options: &'a Options<'a>,
        on_progress: &'a (dyn Fn(Progress) + Sync),
        is_cancelled: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        let language = options.language.or(submission.language());
        Self {
            problem,
            submission,
            options,
            limits: options.limits(problem.limits(language)),
            on_progress,
            is_cancelled,
            ready_cases: problem.inputs.cases(options.seed),
            all_cases: OnceLock::new(),
        }
    }

    pub fn check(&self) -> Check<'_> {
        Check {
            problem: self.problem,
            cases: if self.options.only_given { &self.ready_cases } else { self.all_cases() },
            first: self.submission.last_failure.as_ref(),
            given: self.options.given,
            budget: self.options.budget(),
            seed: self.options.seed,
            mode: if self.options.fresh { RunMode::Fresh } else { RunMode::Warm },
            limits: self.limits,
            progress: self.on_progress,
        }
    }

    /// How to build the submission as a solution of this problem, or of another.
    pub fn setup<'s>(&'s self, problem: &'s Problem, example: Example<'s>) -> Setup<'s> {
        let function = problem.about.function.as_ref();
        let reach = match self.submission.rights {
            Rights::User => Reach::Anything,
            Rights::Confined => Reach::OwnModules {
                folder: self.submission.folder.clone(),
                function: function.map(|function| function.name.clone()),
            },
        };
        Setup {
            owner: Owner::Learner,
            rights: self.submission.rights,
            reach,
            function,
            language: self.options.language.or(self.submission.guessed_language),
            command: self.options.command.map(str::to_owned),
            build: self.options.build.map(str::to_owned),
            limits: self.limits,
            example,
            precompiled: self.options.precompiled,
        }
    }

    fn all_cases(&self) -> &Cases<'p> {
        self.all_cases.get_or_init(|| {
            self.problem.prepare(&self.options.request(self.on_progress));
            let (inputs, seed, mut literals) =
                (&self.problem.inputs, self.options.seed, Literals::default());
            if let Some(source) = self.submission.readable() {
                literals.add(&decode(&source.bytes));
            }
            let mut cases = inputs.cases(seed);
            cases.sweep.extend(inputs.cases_naming(seed, literals));
            cases
        })
    }

    pub fn example(&self) -> Option<(Input, Answer)> {
        example(self.problem, &self.ready_cases).or_else(|| example(self.problem, self.all_cases()))
    }
}
