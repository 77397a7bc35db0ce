//! `--build`: the user's own build, which runs once before `--cmd`, and what its log says.

use std::path::Path;

use regex::Regex;

use super::Program;
use crate::engine::{Finding, PrepareError, Site, Verdict};
use crate::language::Original;
use crate::message::msg;
use crate::problem::CannotJudge;
use crate::process::{Bounds, Event, Inherits, Launch, Meter, Process, Streams};

/// How much of the start of each stream is kept.
const LOG_BYTES: usize = 16 << 10;

pub fn run(build: Launch, original: &Original, scratch: &Path) -> Result<(), PrepareError> {
    let tool = build.program.display().to_string();
    let streams = Streams::new(scratch)?;
    let mut process =
        Process::start(&Launch { inherits: Inherits::Everything, ..build }, None, &streams)
            .map_err(|error| CannotJudge::cannot_start(&tool, &error))?;
    let mut meter = Meter::from_start(Bounds::GENEROUS);
    let Event::Exited(exit) = process.wait(&mut meter, &streams, &|| false) else {
        return Err(msg!("run-tool-overran", tool).into());
    };
    let log = streams.output.head(LOG_BYTES)? + &streams.errors.head(LOG_BYTES)?;
    let log = original.reveal(log, &[]);
    match exit.status {
        0 => Ok(()),
        // What shells give for a command that they cannot run or find.
        126 | 127 | 9009 => Err(CannotJudge::broken_tool(&tool, &log).into()),
        _ => Err(PrepareError::CompileError { site: site(&log, original), log }),
    }
}

impl Program {
    /// For a command that compiles as it runs, such as `go run`: its crash, if every run crashed
    /// and the log is a compiler's.
    pub fn compile_error(&self, finding: &Finding) -> Option<PrepareError> {
        let result = &finding.counterexample.as_ref().filter(|_| self.language.is_none())?.result;
        let mut runs = finding.evidence.iter().chain([&result.seen]);
        let never_ran =
            finding.passed.is_empty() && runs.all(|seen| seen.verdict() == Verdict::RuntimeError);
        let log = format!("{}{}", result.run.stdout, result.run.stderr);
        (never_ran && !errors(&log).is_empty())
            .then(|| PrepareError::CompileError { site: site(&log, &self.original), log })
    }
}

/// The first error in the user's file.
fn site(log: &str, original: &Original) -> Option<Site> {
    let own = Path::new(&original.name).file_name()?;
    let [_, line, error] = errors(log).into_iter().find(|[file, ..]| *file == own)?;
    original.site(line.parse().ok()?, error)
}

/// The file's name, the line and the text of what starts as a compiler's error does:
/// `a.kt:3:5: error: `, `./a.go:3:5: `, `A.java:3: error: ` or `a.cs(3,5): error CS1002: `.
fn errors(log: &str) -> Vec<[&str; 3]> {
    let file = r"(?:\S.*[/\\])?([^\s/\\:][^\r\n/\\:]*\.[a-z]+)";
    let line = r"(?::([0-9]+):[0-9]+: |:([0-9]+): error: |\(([0-9]+),[0-9]+\): )";
    let pattern = format!("(?mR)^{file}{line}(?:(?:fatal )?error:? )?(.+)$");
    let pattern = Regex::new(&pattern).expect("the pattern is fixed");
    let is_other =
        |text: &str| ["warning", "note", "runtime"].iter().any(|it| text.starts_with(it));
    let found = pattern.captures_iter(log).map(|found| found.extract::<3>().1);
    found.filter(|[.., text]| !is_other(text)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compilers_error_is_told_from_a_warning_and_a_crash() {
        let error = |log| {
            let site = site(log, &Original::new("내 풀이/a.x", "one\ntwo\nthree"))?;
            Some(format!("{} {}", site.line, site.error))
        };
        for (log, expected) in [
            ("# command-line-arguments\n./a.x:2:5: undefined: y\n", Some("2 undefined: y")),
            ("a.x:1:1: warning: unused\n내 풀이/a.x:3:9: error: no y", Some("3 no y")),
            ("a.x:2: error: ';' expected\r\n", Some("2 ';' expected")),
            (r"C:\내 풀이\a.x(2,7): error CS1002: ; expected", Some("2 CS1002: ; expected")),
            ("panic: index out of range\n\t/home/a.x:2 +0x1d", None),
            ("thread 'main' panicked at src/a.x:2:5:\nindex out of bounds", None),
            ("a.x:2:5: runtime error: signed integer overflow", None),
            ("a.x:2: Fatal error: Index out of range", None),
            ("data.x:2:5: error: no y", None),
        ] {
            assert_eq!(error(log).as_deref(), expected, "{log}");
        }
    }
}
