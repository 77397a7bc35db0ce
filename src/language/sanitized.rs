//! A second build, with sanitizers, that finds the line of a crash or of undefined behaviour.
//!
//! It only explains a failure that the real build has shown. Many right programs read out of
//! bounds harmlessly, so the sanitizers go on after a finding, and the gravest is chosen.

use std::sync::OnceLock;

use itertools::Itertools;

use super::build::Recipe;
use super::source::original::line_after;
use crate::engine::Ending;
use crate::message::msg;
use crate::process::{Cancel, Exit, Launch};

const ATTEMPTS: [&[&str]; 2] =
    [&["-fsanitize=address,undefined", "-fsanitize-recover=address"], &["-fsanitize=undefined"]];
/// Without optimisation, GCC 15's library would abort at the first index out of range.
const NO_ASSERTIONS: &str = "-D_GLIBCXX_NO_ASSERTIONS";
const ASAN_OPTIONS: &str =
    "halt_on_error=0:detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:color=never";
/// The C library aborts on these, where a sanitizer goes on.
const BAD_FREES: &[&str] = &["attempting free", "attempting double-free"];
/// Findings after which a program cannot go on.
const FATAL: &[&str] =
    &["SEGV", "ABRT", "FPE", "BUS", "ILL", "stack-overflow", "without returning", "null pointer"];

pub struct Sanitized {
    recipe: Recipe,
    launch: Launch,
    is_built: OnceLock<bool>,
}

struct SanitizerReport<'a> {
    line: u32,
    error: &'a str,
    writes: bool,
}

impl Sanitized {
    /// `launch` names the program to build, in a folder of its own.
    pub(super) fn new(recipe: Recipe, launch: Launch) -> Self {
        let launch = launch
            .env("ASAN_OPTIONS", ASAN_OPTIONS)
            .env("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
        Self { recipe, launch, is_built: OnceLock::new() }
    }

    /// A program that chose to exit was not ended by anything that a sanitizer finds.
    pub fn can_explain(ending: &Ending) -> bool {
        let mut exits = (1..=255).map(|code| Exit::reported(code, 0).ending());
        !exits.any(|exit| exit == *ending)
            && *ending != Ending::Crashed(msg!("run-exit-in-function"))
    }

    /// Builds on first use. None where the compiler has no sanitizers.
    pub fn launch(&self, cancel: &Cancel) -> Option<&Launch> {
        let (folder, program) =
            self.launch.program.parent().zip(self.launch.program.file_name())?;
        let builds = |sanitizers: &&[&str]| {
            let recipe =
                self.recipe.clone().args(["-g", "-O0", NO_ASSERTIONS, "-o"]).args([program]);
            Recipe { cancel: cancel.clone(), ..recipe }.args(*sanitizers).build(folder).is_ok()
        };
        self.is_built.get_or_init(|| ATTEMPTS.iter().any(builds)).then_some(&self.launch)
    }

    /// The line and the error of each finding, in order.
    pub fn findings(stderr: &str, name: &str) -> Vec<(u32, String)> {
        findings(stderr, name).iter().map(|it| (it.line, without_addresses(it.error))).collect()
    }

    /// The line and the error: what ended the run, else the first bad `free`, bad write or finding.
    pub fn explain(stderr: &str, name: &str) -> Option<(u32, String)> {
        let findings = findings(stderr, name);
        let fatal =
            findings.last().filter(|last| FATAL.iter().any(|sign| last.error.contains(sign)));
        let freed = findings
            .iter()
            .find(|found| BAD_FREES.iter().any(|sign| found.error.starts_with(sign)));
        let written = findings.iter().find(|found| found.writes);
        let line = fatal.or(freed).or(written).or(findings.first())?.line;
        // Of the findings on one line, the first is nearest to the cause.
        let error = findings.iter().find(|found| found.line == line)?.error;
        let thrown = stderr.lines().find_map(|line| line.trim().strip_prefix("what():"));
        let failed = stderr.lines().find_map(|line| Some(&line[line.find("Assertion ")?..]));
        let error = thrown.or(failed).filter(|_| error.starts_with("ABRT")).unwrap_or(error);
        Some((line, without_addresses(error)))
    }
}

fn findings<'a>(stderr: &'a str, name: &str) -> Vec<SanitizerReport<'a>> {
    let headline = |line: &'a str| {
        let parts = line
            .split_once("runtime error: ")
            .or_else(|| line.split_once("ERROR: AddressSanitizer: "));
        parts.map(|(_, error)| error)
    };
    let lines = stderr.lines().collect_vec();
    let reports = lines.chunk_by(|_, next| headline(next).is_none());
    let finding = |report: &[&'a str]| {
        Some(SanitizerReport {
            error: headline(report[0])?,
            line: report.iter().find_map(|line| line_after(line, name))?,
            writes: report.iter().take(2).any(|line| line.starts_with("WRITE")),
        })
    };
    reports.filter_map(finding).collect()
}

/// Addresses differ from run to run, and mean nothing to a learner.
fn without_addresses(error: &str) -> String {
    let cuts = [" on address", " on unknown address", " on 0x"].map(|sign| error.find(sign));
    let error = &error[..cuts.into_iter().flatten().min().unwrap_or(error.len())];
    error.split_whitespace().filter(|word| !word.starts_with("0x")).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const HARMLESS: &str = "a.c:3:9: runtime error: index -1 out of bounds for type 'int [9]'\n";
    const WRITE: &str = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x5\n\
        WRITE of size 4\n    #0 0x5 in push /usr/include/x.h:70\n    #1 0x6 in main a.c:5\n";
    const CRASH: &str =
        "==1==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n    #0 0x5 in main a.c:8\n";

    #[test]
    fn the_gravest_finding_gives_the_line() {
        let explained = |reports: &[&str]| Sanitized::explain(&reports.concat(), "a.c");
        assert_eq!(explained(&[HARMLESS, WRITE, CRASH]), Some((8, "SEGV".into())));
        assert_eq!(explained(&[HARMLESS, WRITE]), Some((5, "heap-buffer-overflow".into())));
        assert_eq!(explained(&[HARMLESS]).map(|found| found.0), Some(3));
        assert_eq!(explained(&["9\n"]), None);
    }
}
