//! An edit that might repair a program, and the list that gathers them.

use super::shapes::{assignment, call};
use super::{Change, Code, DECLARATORS, spliced};
use crate::language::Node;

pub const TRAP_COST: u32 = 5;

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
    /// What the crash said, if there was one.
    pub error: Option<String>,
    /// The inputs of the tests, one after another.
    pub inputs: String,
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

pub struct Proposals<'a, 'b> {
    pub code: &'b Code<'a>,
    pub clues: &'b Clues,
    pub edits: Vec<Edit<'a>>,
}

impl<'a> Proposals<'a, '_> {
    pub fn add(&mut self, cost: u32, changes: impl IntoIterator<Item = Change<'a>>) {
        let changes = Vec::from_iter(changes);
        if !changes.is_empty() {
            self.edits.push(Edit { changes, cost, trap: None });
        }
    }

    pub fn replace(&mut self, cost: u32, node: Node<'a>, text: impl Into<String>) {
        self.add(cost, [Change::Replace(node, text.into())]);
    }

    pub fn swap(&mut self, cost: u32, one: Node<'a>, other: Node<'a>) {
        let put = |node, new: Node| Change::Replace(node, new.text().to_owned());
        self.add(cost, [put(one, other), put(other, one)]);
    }

    pub fn trap_at(&mut self, id: &'static str, node: Node<'a>, text: String) {
        let changes = vec![Change::Replace(node, text)];
        self.edits.push(Edit { changes, cost: TRAP_COST, trap: Some(id) });
    }

    /// What is stored or appended, if it is another name for a collection. Its depth comes with it.
    pub fn shared(&self, node: Node<'a>) -> Option<(Node<'a>, usize)> {
        let added = || call(node).filter(|it| ["append", "add", "push"].contains(&it.name.text()));
        let value = stored(node).or_else(|| added()?.arguments.first().copied())?;
        Some((value, self.code.shape(value)?.depth)).filter(|&(_, depth)| depth > 0)
    }
}

/// What is assigned, or is a first value.
fn stored(node: Node<'_>) -> Option<Node<'_>> {
    let assigned = assignment(node).filter(|it| it.operator == "=").map(|it| it.right);
    assigned.or(node.field("value").filter(|_| node.is_any(DECLARATORS)))
}
