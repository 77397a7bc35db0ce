//! The built-in exercises among the other problems: which one is meant, and what a verdict adds.

use std::path::Path;

use itertools::Itertools;

use super::contents::PROBLEM_FILE;
use super::folder::described::untested_size;
use super::{collection, metadata, open};
use crate::builtin::exercise::Exercise;
use crate::builtin::{EXERCISES, unspaced};
use crate::engine::{Finding, Observation, Untested};
use crate::language::Language;
use crate::message::{Message, msg};

/// Baekjoon has no higher number.
const MOST_ON_BAEKJOON: u32 = 36_000;

/// By its address, its number or its title. An error if several have that title.
pub fn named(name: &str) -> Result<Option<&'static Exercise>, Message> {
    let title = unspaced(name).to_lowercase();
    let is_named = |it: &&Exercise| {
        it.number == name
            || name.split_once('/') == Some((it.site, it.number))
            || unspaced(it.statement.title).to_lowercase() == title
    };
    EXERCISES.iter().filter(is_named).at_most_one().map_err(|several| {
        msg!("folder-ambiguous", name, names = several.map(Exercise::address).join(", "))
    })
}

/// Whether a collection's folder is just the public copy of this problem. Any other is the user's
/// own, or another site's with the same number.
pub fn replaces(exercise: &Exercise, folder: &Path) -> bool {
    exercise.site == "boj"
        && folder.join(metadata::FILE).is_file()
        && !folder.join(PROBLEM_FILE).is_file()
}

/// Where a bare number may be of either site, a function or a program that reads stdin settles which.
pub fn with_site(number: &str, solution: &Path) -> Result<String, Message> {
    let is_shared = number.parse().is_ok_and(|number: u32| number <= MOST_ON_BAEKJOON);
    let Some(exercise) = named(number)?.filter(|it| is_shared && it.is_function()) else {
        return Ok(number.into());
    };
    let on_baekjoon = format!("boj/{number}");
    let folder = collection::find(number)?;
    if folder.as_ref().is_some_and(|folder| !folder.join(metadata::FILE).is_file()) {
        return Ok(number.into());
    }
    let Some((language, code)) = Language::of_path(solution).zip(open::text_in(solution).ok())
    else {
        return Ok(number.into());
    };
    let has_function = language.functions(&code).iter().any(|it| it.name == "solution");
    match (has_function, language.mentions_stdin(&code)) {
        (true, false) => Ok(exercise.address()),
        (false, true) => Ok(on_baekjoon),
        // What worked before the exercise was built in goes on working.
        (true, true) if folder.is_some() => Ok(on_baekjoon),
        _ => Err(msg!("exercise-which-site", number, title = exercise.statement.title)),
    }
}

pub fn annotate(exercise: &Exercise, finding: &mut Finding) {
    let statement = exercise.statement;
    if let Some(found) = &mut finding.counterexample {
        found.trap = failed_trap(exercise, &finding.evidence);
        return;
    }
    if !statement.gentle.is_empty() {
        let limits = statement.gentle.join(", ");
        finding.untested.push(Untested::large(msg!("untested-gentle", limits)));
    }
    finding.untested.extend(exercise.sizes_out_of_reach().into_iter().map(untested_size));
}

/// None for a program that fails a sample too.
fn failed_trap(exercise: &Exercise, evidence: &[Observation]) -> Option<Message> {
    let fails = |input: &str| {
        let case = exercise.problem().case_of(input);
        evidence.iter().any(|seen| Some(&seen.case) == case.as_ref() && seen.fault().is_some())
    };
    if exercise.statement.samples.iter().any(|sample| fails(sample.input)) {
        return None;
    }
    let trap = exercise.statement.traps.iter().find(|trap| fails(trap.input))?;
    Some(msg!("exercise-trap", input = trap.input.replace('\n', " / "), why = trap.why.message()))
}
