//! The lines that there is evidence against, where no repair was found.

use itertools::Itertools;

use super::first_step::FEWEST_FIXED;
use super::quick_tests::{Grade, QuickTest, QuickTests};
use super::repair::{Candidate, Outcome, Standing};
use super::undefined::{Undefined, Violation};
use super::{Study, diff, edits, form};
use crate::engine::{RunMode, Suspect};
use crate::language::Build;
use crate::language::code::{Code, Edit};
use crate::message::{Message, msg};
use crate::process::Cancel;

const MOST: usize = 3;
/// Only so many of the best edits can give a lead.
const LEADING_EDITS: usize = 3;
/// Each takes a build.
const MOST_TRAPS: usize = 4;
const TRAP_CASES: usize = 6;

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
    let whole = outcome.gaining.first().and_then(|best| unconfirmed(study, text, best));
    // A named mistake says more than a lead, which might point away from it.
    let leading = if study.found.naming().is_some() { 0 } else { LEADING_EDITS };
    let partial = outcome
        .gaining
        .iter()
        .take(leading)
        .filter_map(|it| lead(study, text, &outcome.before, it));
    let form = form::suspect(study, text, tests, cancel);
    let crash =
        study.found.site.as_ref().map(|it| (it.line, msg!("locate-crash", error = &it.error)));
    let traps = traps(study, text, tests, outcome.reached.as_deref(), cancel).unwrap_or_default();

    let mut suspects = Vec::<Suspect>::new();
    let all = telling
        .chain(whole)
        .chain(crash)
        .chain(traps)
        .chain(form)
        .chain(partial.take(1))
        .chain(leads);
    for (line, reason) in all {
        let is_new = suspects.len() < MOST && suspects.iter().all(|it| it.site.line != line);
        let site = if is_new { study.program.site(line, "") } else { None };
        suspects.extend(site.map(|site| Suspect { site, reason }));
    }
    suspects
}

/// For an edit that passes all the cases of a problem that has no new ones.
fn unconfirmed(study: Study, text: &str, best: &Candidate) -> Option<Evidence> {
    let Standing::Unconfirmed(cases) = best.standing else { return None };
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
    Some((*repair.lines.first()?, msg!("locate-unconfirmed", cases, edit)))
}

/// The line of an edit that fixes most failures and breaks nothing. The edit itself is seldom the right one.
fn lead(study: Study, text: &str, before: &[Grade], edit: &Candidate) -> Option<Evidence> {
    let pairs = || before.iter().zip(&edit.grades);
    let failing = before.iter().filter(|&&it| it <= before[0]).count();
    let fixed = pairs().filter(|&(&old, &new)| old <= before[0] && new > old).count();
    let breaks = pairs().any(|(old, new)| new < old);
    if breaks || fixed < FEWEST_FIXED || 2 * fixed <= failing || edit.standing != Standing::Partial
    {
        return None;
    }
    let line = *diff::repair(study.program, text, &edit.text).lines.first()?;
    Some((line, msg!("locate-partial", fixed, failing)))
}

/// The language's traps whose undoing changes what the program does on a failing case.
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
    let code = Code::of(&tree, language)?;
    let mut traps = edits::traps(&code);
    traps.retain(|trap| reached.is_none_or(|reached| trap.is_reached(&code, reached)));
    let evidence = |trap: &Edit| {
        let undone = study.edited(&trap.apply(&code)?, Build::Plain, cancel).ok()?;
        let mut runners = [study.program, &undone].map(|it| it.runner(RunMode::Warm));
        let differs = |test: &QuickTest| {
            let [own, other] = runners
                .each_mut()
                .map(|it| test.run(study.check.problem, it, &test.limits, cancel));
            own.zip(other).is_some_and(|(own, other)| !own.seen.agrees_with(&other.seen))
        };
        let is_telling = tests.failing().take(TRAP_CASES).any(differs);
        is_telling.then(|| Some((trap.line(), msg!("locate-trap", id = trap.trap?))))?
    };
    Some(traps.iter().take(MOST_TRAPS).filter_map(evidence).collect())
}
