//! The small edits that might repair a program. Each file is one family of slips.
//!
//! An edit's cost says how large and how unlikely it is: about 10 for an operator's neighbour, and
//! about 25 for a new statement. The cheapest are tried first, and the cheapest that works is shown.

mod constants;
mod guards;
mod missing;
mod names;
mod operators;
mod statements;
mod traps;
mod widen;

use rustc_hash::FxHashSet;

pub use crate::language::code::{Change, Clues, Edit, Side, spliced};
use crate::language::code::{Code, Proposals};

/// Those that avoid a trap of the language.
pub fn traps<'a>(code: &Code<'a>) -> Vec<Edit<'a>> {
    let mut proposals = Proposals { code, clues: &Clues::default(), edits: Vec::new() };
    traps::propose(&mut proposals);
    proposals.edits.into_iter().filter(|edit| edit.trap.is_some()).collect()
}

/// The cheapest first. No two give the same program.
pub fn propose<'a>(code: &Code<'a>, clues: &Clues) -> Vec<Edit<'a>> {
    let mut proposals = Proposals { code, clues, edits: Vec::new() };
    let families = [
        traps::propose,
        operators::propose,
        constants::propose,
        names::propose,
        statements::propose,
        guards::propose,
        missing::propose,
        widen::propose,
    ];
    families.iter().for_each(|family| family(&mut proposals));
    let mut edits = proposals.edits;
    for edit in
        edits.iter_mut().filter(|it| Some(it.line()) == clues.crash_line && it.trap.is_none())
    {
        edit.cost = edit.cost.min(edit.cost.saturating_sub(2).max(10));
    }
    edits.sort_by_key(|edit| edit.cost);
    let mut met = FxHashSet::default();
    edits.retain(|edit| {
        let splices = edit.changes.iter().map(|change| change.splice(code));
        splices.collect::<Option<Vec<_>>>().is_some_and(|mut splices| {
            splices.retain(|(span, new)| code.text[span.clone()] != *new);
            !splices.is_empty() && met.insert(splices)
        })
    });
    edits
}
