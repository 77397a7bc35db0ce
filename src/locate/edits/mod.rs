//! The small edits that might repair a program. Each file is one family of slips.
//!
//! An edit's cost says how large and how unlikely it is: about 10 for an operator's neighbour, and
//! about 25 for a new statement. The cheapest are tried first, and the cheapest that works is shown.

mod change;
mod constants;
mod guards;
mod missing;
mod names;
mod operators;
mod statements;
mod traps;
mod widen;

use rustc_hash::FxHashSet;

pub use change::{Change, Side, spliced};

use super::code::Code;
use crate::language::Node;

#[derive(Clone, Debug)]
pub struct Edit<'a> {
    pub changes: Vec<Change<'a>>,
    pub cost: u32,
    /// The id of the language's trap that it avoids.
    pub trap: Option<&'static str>,
}

/// What the failure says about where to look.
#[derive(Default)]
pub struct Clues {
    /// The first word that is wrong, and the right one.
    pub words: Option<(String, String)>,
    /// Some number is large enough for that.
    pub may_overflow: bool,
    pub has_crashed: bool,
    pub crash_line: Option<u32>,
}

impl<'a> Edit<'a> {
    /// The whole program after it.
    pub fn apply(&self, code: &Code<'a>) -> Option<String> {
        let splices = self.changes.iter().map(|change| change.splice(code));
        spliced(code.text, 0..code.text.len(), splices.collect::<Option<_>>()?)
    }

    /// Whether it can change a run that reached these statements.
    pub fn is_reached(&self, code: &Code, reached: &[bool]) -> bool {
        self.changes.iter().any(|it| code.statement_at(it.node()).is_none_or(|at| reached[at]))
    }

    pub fn line(&self) -> u32 {
        self.changes[0].node().line()
    }
}

struct Proposals<'a, 'b> {
    code: &'b Code<'a>,
    clues: &'b Clues,
    edits: Vec<Edit<'a>>,
}

impl<'a> Proposals<'a, '_> {
    fn add(&mut self, cost: u32, changes: impl IntoIterator<Item = Change<'a>>) {
        let changes = Vec::from_iter(changes);
        self.edits.extend((!changes.is_empty()).then_some(Edit { changes, cost, trap: None }));
    }

    fn replace(&mut self, cost: u32, node: Node<'a>, text: impl Into<String>) {
        self.add(cost, [Change::Replace(node, text.into())]);
    }

    fn swap(&mut self, cost: u32, one: Node<'a>, other: Node<'a>) {
        let put = |node, new: Node| Change::Replace(node, new.text().to_owned());
        self.add(cost, [put(one, other), put(other, one)]);
    }
}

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
