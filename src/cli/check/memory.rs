//! Remembers each of several files' results, so that one that has not changed is not judged again.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use super::args::Args;
use super::session::Session;
use super::submission::Submission;
use crate::encoding::file_text;
use crate::engine::observation::Verdict;
use crate::language::cache::{Files, Key, identity};
use crate::language::{neighbours, toolchain};
use crate::message::msg;
use crate::report::Report;
use crate::report::row::Row;

const RESULT: &str = "result";

pub struct Memory(Key);

impl Memory {
    /// Of all that a result depends on. None where that is not known, as for the user's own command.
    pub fn of(session: &Session, submission: &Submission) -> Option<Self> {
        static TOOLS: LazyLock<Vec<String>> = LazyLock::new(|| {
            let tools = toolchain::installed().into_iter().chain(env::current_exe());
            tools.map(|tool| identity(&tool.canonicalize().unwrap_or(tool))).collect()
        });
        let Args { seed, cases, only, language, time_limit, memory_limit, trace, .. } =
            session.args;
        let source =
            submission.readable().filter(|_| session.args.cmd.is_none() && !session.args.fresh)?;
        let options = (seed, cases, only, language, time_limit, memory_limit, trace);
        let standing = (submission.rights, &submission.folder, submission.is_problem_guessed);
        let (repair, lang) = (session.args.time_to_repair(), session.console.lang);
        let (problem, given) = (session.problem.address(), session.given);
        let call = format!(
            "{:?} {options:?} {standing:?} {repair:?} {lang:?} {problem:?} {given:?} {:?}",
            *TOOLS, source.name
        );

        let mut parts = vec![call.into_bytes()];
        let files = session
            .problem
            .paths()
            .iter()
            .map(|it| (it.as_path(), fs::read(it).unwrap_or_default()));
        for (path, bytes) in files.chain([(source.path.as_deref()?, source.bytes.clone())]) {
            parts.extend(used_by(path, &bytes));
            parts.push(Key::of([&bytes[..]]).name().into());
        }
        Some(Self(Key::of(parts.iter().map(Vec::as_slice))))
    }

    /// The row, and the line of `--json`.
    pub fn recall(&self) -> Option<(Row, String)> {
        serde_json::from_slice(self.0.load()?.get(RESULT)?).ok()
    }

    /// A limit depends on how busy the machine is, and a file that cannot be built on what is missing.
    pub fn keep(&self, report: &Report, result: &(Row, String)) {
        let is_settled = matches!(
            report.verdict(),
            Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
        );
        let is_steady = report.counterexample().is_none_or(|found| found.contradiction.is_none());
        let borrows = report.warnings.iter().any(|it| it.is_like(&msg!("source-borrowed-class")));
        if is_settled
            && is_steady
            && !borrows
            && let Ok(bytes) = serde_json::to_vec(result)
        {
            self.0.store(&Files::from([(RESULT.into(), bytes)]));
        }
    }
}

fn used_by(path: &Path, bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> + use<> {
    let home = PathBuf::from(".").join(path.parent().unwrap_or(path));
    let named = neighbours::named_by(&file_text(bytes).unwrap_or_default(), &home);
    named.into_iter().map(|(_, text)| text.into_bytes())
}
