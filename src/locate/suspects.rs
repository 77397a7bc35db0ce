//! The lines that there is evidence against, where no repair was found.

use itertools::Itertools;

use super::quick_tests::{Grade, QuickTests};
use super::repair::{Candidate, Outcome, Standing};
use super::undefined::{Undefined, Violation};
use super::{Study, diff, edits};
use crate::engine::{RunMode, Suspect};
use crate::language::Build;
use crate::language::code::{Code, Edit};
use crate::message::{Message, msg};
use crate::process::Cancel;

const MOST: usize = 3;
/// Each takes a build.
const MOST_TRAPS: usize = 4;
/// An edit that fixes fewer cases may do so by luck.
const FEWEST_FIXED: usize = 3;

type Evidence = (u32, Message);

pub fn rank(
    study: Study,
    text: &str,
    tests: &QuickTests,
    outcome: &Outcome,
    undefined: &Undefined,
    cancel: &Cancel,
) -> Vec<Suspect> {
    let is_telling = |it: &&Violation| it.in_passing == 0 && undefined.passing_cases > 0;
    let (telling, mut leads): (Vec<_>, Vec<_>) = undefined.findings.iter().partition(is_telling);
    leads.sort_by_key(|it| it.in_passing);
    let telling = telling.into_iter().map(|it| {
        (it.line, msg!("locate-finding", error = &it.error, passing = undefined.passing_cases))
    });
    let leads = leads.into_iter().map(|it| {
        let changes = if undefined.answer_changes { "yes" } else { "no" };
        (it.line, msg!("locate-lead", error = &it.error, passing = it.in_passing, changes))
    });
    let edit = outcome.best.as_ref().and_then(|best| of_edit(study, text, &outcome.before, best));
    let is_whole = outcome.best.as_ref().is_some_and(|it| it.standing != Standing::Partial);
    let (whole, partial) = if is_whole { (edit, None) } else { (None, edit) };
    let crash =
        study.found.site.as_ref().map(|it| (it.line, msg!("locate-crash", error = &it.error)));
    let traps = traps(study, text, tests, outcome.reached.as_deref(), cancel).unwrap_or_default();

    let mut suspects = Vec::<Suspect>::new();
    let all = telling.chain(whole).chain(crash).chain(traps).chain(partial).chain(leads);
    for (line, reason) in all {
        let is_new = suspects.len() < MOST && suspects.iter().all(|it| it.site.line != line);
        let site = if is_new { study.program.site(line, "") } else { None };
        suspects.extend(site.map(|site| Suspect { site, reason }));
    }
    suspects
}

/// For an edit that fixes most failures and breaks nothing.
fn of_edit(study: Study, text: &str, before: &[Grade], best: &Candidate) -> Option<Evidence> {
    let repair = diff::repair(study.program, text, &best.text);
    let with = |sign| {
        let lines = repair.hunks.iter().flatten().filter(|it| it.sign == sign);
        lines.map(|it| it.text.trim()).join(" ")
    };
    let (old, new) = (with('-'), with('+'));
    let how = if new.is_empty() || new == "pass" {
        "removed"
    } else if old.is_empty() {
        "added"
    } else if old == new {
        "moved"
    } else {
        "changed"
    };
    let edit = msg!("locate-edit", how, code = format!("{new:.100}"));
    let pairs = || before.iter().zip(&best.grades);
    let failing = pairs().filter(|(old, _)| **old < Grade::Passes).count();
    let fixed = pairs().filter(|(old, new)| new > old).count();
    let breaks = pairs().any(|(old, new)| new < old);
    let reason = match best.standing {
        Standing::Unconfirmed(cases) => msg!("locate-unconfirmed", cases),
        Standing::Unfinished => msg!("locate-unfinished", cases = best.grades.len()),
        Standing::Partial if breaks || fixed < FEWEST_FIXED || 2 * fixed <= failing => return None,
        Standing::Partial => msg!("locate-partial", fixed, failing),
    };
    Some((*repair.lines.first()?, reason.with("edit", edit)))
}

/// The language's traps whose undoing changes what the program does on the counterexample.
fn traps(
    study: Study,
    text: &str,
    tests: &QuickTests,
    reached: Option<&[bool]>,
    cancel: &Cancel,
) -> Option<Vec<Evidence>> {
    if study.hazard(text).is_some() {
        return None;
    }
    let language = study.program.language()?;
    let tree = language.parse(text);
    let (code, first) = (Code::of(&tree, language)?, tests.all.first()?);
    let mut traps = edits::traps(&code);
    traps.retain(|trap| reached.is_none_or(|reached| trap.is_reached(&code, reached)));
    let evidence = |trap: &Edit| {
        let undone = study.edited(&trap.apply(&code)?, Build::Plain, cancel).ok()?;
        let runner = &mut undone.runner(RunMode::Fresh);
        let result = first.run(study.check.problem, runner, &first.limits, cancel)?;
        let reason = msg!("locate-trap", id = trap.trap?);
        (!result.seen.agrees_with(&study.found.result.seen)).then(|| (trap.line(), reason))
    };
    Some(traps.iter().take(MOST_TRAPS).filter_map(evidence).collect())
}
