//! Runs the whole search on an edited program.

use std::thread;

use super::super::Study;
use super::super::copy::note;
use super::super::quick_tests::{Grade, QuickTest, QuickTests};
use crate::engine::{Limits, RunMode, Verification};
use crate::language::Build;
use crate::process::Cancel;
use crate::program::{Cancellable, WorkerPool};

/// None if it was given up. With `sanitizes`, the edit must also add no undefined behaviour.
pub fn verify(
    study: Study,
    text: &str,
    tests: &QuickTests,
    sanitizes: bool,
    cancel: &Cancel,
) -> Option<Verification> {
    let failed: Vec<_> = tests.failing().map(|test| test.case.clone()).collect();
    let verification = thread::scope(|scope| {
        let is_lucky = scope.spawn(|| sanitizes && is_right_by_luck(study, text, tests, cancel));
        let edited = study.edited(text, Build::Plain, cancel).ok()?;
        let is_cancelled = &|| cancel.is_set();
        let pool = WorkerPool::new(study.jobs, |mode| {
            Box::new(Cancellable { worker: edited.runner(mode), is_cancelled })
        });
        let verification = study.check.verify(&failed, &pool).ok();
        verification.filter(|_| is_lucky.join().is_ok_and(|is_lucky| !is_lucky))
    });
    (!cancel.is_set()).then(|| verification.unwrap_or(Verification::Failed(None)))
}

/// Whether sanitizers end it on a case where they have nothing against the learner's own text.
fn is_right_by_luck(study: Study, text: &str, tests: &QuickTests, cancel: &Cancel) -> bool {
    let Ok(checked) = study.edited(text, Build::Checked, cancel) else {
        return false;
    };
    let mut runner = checked.runner(RunMode::Warm);
    runner.note = Some(note::note(0, false, &[]));
    let has_finding = |test: &&QuickTest| {
        let limits = Limits { memory_bytes: 1 << 30, kept_bytes: 1 << 16, ..study.check.limits };
        let result = test.run(study.check.problem, &mut runner, &limits, cancel);
        result.is_some_and(|it| {
            let stderr = &it.run.stderr;
            Grade::of(&it.seen) == Grade::Fails
                && (stderr.contains("runtime error: ")
                    || stderr.contains("ERROR: AddressSanitizer: "))
        })
    };
    tests.all.iter().find(has_finding).is_some_and(|test| {
        let own = study.program.sanitized_run(&test.input, &study.check.limits, cancel);
        own.is_some_and(|(_, findings)| findings.is_empty())
    })
}
