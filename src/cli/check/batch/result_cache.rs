//! Keeps each of several files' results, so that one that has not changed is not judged again.

use std::sync::LazyLock;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use super::super::session::Job;
use crate::engine::Verdict;
use crate::judge::{Options, Report, Submission};
use crate::language::cache::{Files, Key, identity};
use crate::language::{Language, Reads, toolchain};
use crate::message::msg;
use crate::report::row::Row;

const RESULT: &str = "result";

/// One file's result, as a table and as `--json` show it.
#[derive(Deserialize, Serialize)]
pub struct Printed {
    pub row: Row,
    pub json: String,
}

impl Printed {
    /// A limit depends on how busy the machine is, so such a result serves only to go on with a
    /// run that was stopped.
    pub fn is_provisional(&self) -> bool {
        matches!(
            self.row.verdict,
            Some(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
        )
    }
}

pub struct ResultCache(Key);

impl ResultCache {
    /// Of all that a result depends on. None where that is not known, as for the user's own command.
    pub fn of(job: &Job, submission: &Submission) -> Option<Self> {
        static TOOLS: LazyLock<Vec<String>> = LazyLock::new(|| {
            let tools = toolchain::installed().into_iter().chain(env::current_exe());
            // Zig is not on the path.
            let tools = tools.chain(Language::Cpp.tool());
            tools.map(|tool| identity(&tool.canonicalize().unwrap_or(tool))).collect()
        });
        if job.options.command.is_some() || job.options.fresh {
            return None;
        }
        let source = submission.readable()?;
        // These three change no result.
        let options = Options { jobs: None, sandbox: None, precompiled: None, ..job.options };
        let file =
            (&source.name, submission.rights, &submission.folder, submission.is_problem_guessed);
        let call = (&*TOOLS, options, file, job.console.lang, &job.problem.about.address);

        let mut parts = vec![format!("{call:?}").into_bytes(), source.bytes.clone()];
        let mut reads = Reads::default();
        reads.add_file(source.path.as_deref()?);
        for path in job.problem.paths() {
            reads.add_file(path);
            parts.push(Key::of([&fs::read(path).unwrap_or_default()[..]]).name().into());
        }
        parts.extend(reads.fingerprint().map(String::into_bytes));
        Some(Self(Key::of(parts.iter().map(Vec::as_slice))))
    }

    pub fn load(&self) -> Option<Printed> {
        serde_json::from_slice(self.0.load()?.get(RESULT)?).ok()
    }

    pub fn forget(&self) {
        self.0.store(&Files::new());
    }

    /// Whether a file can be built depends on what is missing.
    pub fn store(&self, report: &Report, printed: &Printed) {
        let is_settled = !matches!(report.verdict(), Verdict::CompileError | Verdict::NotJudged);
        let is_steady = report.counterexample().is_none_or(|found| found.contradiction.is_none());
        let borrows = report.warnings.iter().any(|it| it.is_like(&msg!("source-borrowed-class")));
        if is_settled
            && is_steady
            && !borrows
            && let Ok(bytes) = serde_json::to_vec(printed)
        {
            self.0.store(&Files::from([(RESULT.into(), bytes)]));
        }
    }
}
