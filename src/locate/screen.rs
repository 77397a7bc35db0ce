//! Builds many edits into one program, and tries each on the smallest cases.

use super::Study;
use super::copy::switches::{Needs, Picks, Switches};
use super::copy::{Instrumented, Origin, Probing, instrument, note};
use super::quick_tests::{Grade, QuickTest, QuickTests};
use crate::engine::{Limits, PrepareError, RunMode};
use crate::language::code::Code;
use crate::language::{Build, Language};
use crate::process::{Cancel, in_parallel};
use crate::program::{Program, Runner};

/// How often a copy is built again without the variants that its compiler refused.
const MOST_BUILDS: usize = 6;
/// A longer run is not recorded to its end.
pub const RECORDED_STEPS: usize = 100_000;
/// A test on which the unedited program takes more is too slow to try many edits on.
pub const QUICK_STEPS: usize = 10_000;
const LEAST_FUEL: usize = 5000;

pub struct Screen<'a> {
    study: Study<'a>,
    switches: Switches<'a>,
    /// The number of each edit that it holds.
    pub edits: Vec<(usize, Picks)>,
    program: Program,
}

/// Which statements a run reached.
pub struct Coverage {
    pub reached: Vec<bool>,
    /// None if it was stopped.
    pub steps: Option<usize>,
    pub grade: Grade,
}

impl<'a> Screen<'a> {
    /// None if no copy compiles.
    pub fn build(
        study: Study<'a>,
        code: &Code<'a>,
        edits: &[(usize, Needs<'a>)],
        build: Build,
        cancel: &Cancel,
    ) -> Option<Self> {
        let mut switches = Switches::default();
        let mut edits: Vec<_> =
            edits.iter().filter_map(|(at, needs)| Some((*at, switches.add(needs)?))).collect();
        let mut blamed_switches = Vec::new();
        for _ in 0..MOST_BUILDS {
            let copy = instrument(code, &switches, Probing::Path);
            let log = match study.edited(&copy.text, build, cancel) {
                Ok(program) => {
                    edits.retain(|(_, picks)| switches.has(picks));
                    return Some(Self { study, switches, edits, program });
                }
                Err(PrepareError::CompileError { log, .. }) => log,
                Err(PrepareError::CannotJudge(_)) => return None,
            };
            let refused = refused_parts(&copy, &log, code.language);
            if refused.is_empty() {
                return None;
            }
            for part in &refused {
                let variants = &mut switches.all[part.switch].variants;
                match part.variant {
                    // A switch that is refused again would go on, a variant a build.
                    Some(variant) if !blamed_switches.contains(&part.switch) => {
                        variants[variant] = None
                    }
                    _ => variants.fill(None),
                }
            }
            blamed_switches.extend(refused.iter().map(|part| part.switch));
        }
        None
    }

    pub fn runner(&self) -> Runner<'_> {
        self.program.runner(RunMode::Warm)
    }

    pub fn coverage(
        &self,
        code: &Code,
        runner: &mut Runner,
        test: &QuickTest,
        picks: &[(usize, usize)],
        most_steps: usize,
        cancel: &Cancel,
    ) -> Option<Coverage> {
        runner.note = Some(note::note(most_steps, true, &self.switches.numbers(picks)));
        let result = test.run(self.study.check.problem, runner, &recording(test.limits), cancel)?;
        let path = note::path(&result.run.stderr);
        let mut reached = vec![false; code.statements.len()];
        for probe in &path {
            *reached.get_mut(probe / 2)? = true;
        }
        let steps = Some(path.len()).filter(|&steps| steps < most_steps);
        path.first().map(|_| Coverage { reached, steps, grade: Grade::of(&result.seen) })
    }

    pub fn grade(
        &self,
        runner: &mut Runner,
        test: &QuickTest,
        picks: &[(usize, usize)],
        fuel: usize,
        cancel: &Cancel,
    ) -> Grade {
        runner.note = Some(note::note(fuel, false, &self.switches.numbers(picks)));
        test.grade(self.study.check.problem, runner, cancel)
    }

    /// The grades of each edit that does better on the test at `first`, with the edit's place in
    /// `edits`. `steps` are those that the unedited program takes on each test, where known.
    pub fn try_each(
        &self,
        runners: &mut [Runner],
        edits: &[usize],
        tests: &QuickTests,
        first: usize,
        steps: &[Option<usize>],
        cancel: &Cancel,
    ) -> Vec<(usize, Vec<Grade>)> {
        let fuel = |at: usize| match steps.get(at).copied().flatten() {
            // Most edits end here, and an endless loop should cost them little.
            Some(steps) if at == 0 && first == 0 => 4 * steps + LEAST_FUEL,
            Some(steps) if at == first => 16 * steps + 4 * LEAST_FUEL,
            Some(steps) => 20 * steps + 40 * LEAST_FUEL,
            None => note::ENDLESS_FUEL,
        };
        let found = in_parallel(runners, cancel.until_set(edits), |runner, &edit| {
            let picks = &self.edits[edit].1;
            let grades =
                tests.grades(first, |at, test| self.grade(runner, test, picks, fuel(at), cancel));
            Some((edit, grades?))
        });
        found.into_iter().flatten().collect()
    }
}

/// With room for a run that records its path.
pub fn recording(limits: Limits) -> Limits {
    let time = limits.time.max(Limits::default().time);
    Limits { time, output_bytes: limits.output_bytes.max(64 << 20), kept_bytes: 64 << 20, ..limits }
}

/// The variants, and the whole switches, that the compiler has refused.
fn refused_parts<'a>(copy: &'a Instrumented, log: &str, language: Language) -> Vec<&'a Origin> {
    let origin_of = |line| copy.origins.iter().find(|origin| origin.lines.contains(&line));
    let (mut refused, mut whole): (Vec<_>, Vec<_>) = refused_lines(log, language)
        .filter_map(origin_of)
        .partition(|origin| origin.variant.is_some());
    // An error in a variant may be reported at its switch too.
    whole.retain(|whole| refused.iter().all(|variant| variant.switch != whole.switch));
    refused.append(&mut whole);
    refused
}

/// The lines of a copy that its compiler has named with an error.
fn refused_lines(log: &str, language: Language) -> impl Iterator<Item = u32> {
    let is_script = language.is_interpreted();
    let blames =
        move |line: &&str| is_script || line.contains("error") || line.contains("from here");
    log.lines().filter(blames).filter_map(|line| {
        let (_, after) = line.split_once("learner.")?;
        let after = after.trim_start_matches(|c: char| !c.is_ascii_digit());
        after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}
