//! A program as statements, expressions and variables, in the same terms for every language.

mod change;
mod dialect;
mod edit;
mod kinds;
pub mod shapes;
mod variables;

use std::ops::Range;

pub use change::{Change, Side, spliced};
pub use dialect::{Collection, Dialect, Helpers, Idiom, NOTE_FILE, Probes};
pub use edit::{Clues, Edit, Proposals, TRAP_COST};
pub use kinds::*;
pub use variables::{Shape, Variable};

use crate::language::{Language, Node, Tree};

/// Past these, studying the tree would take longer than the search may.
const MOST_BYTES: usize = 64 << 10;
const DEEPEST: usize = 150;

pub struct Code<'a> {
    pub language: Language,
    pub dialect: &'static Dialect,
    pub text: &'a str,
    pub root: Node<'a>,
    /// In the order of the text. A block is none, and neither is a part of a loop's head.
    pub statements: Vec<Node<'a>>,
    pub variables: Vec<Variable<'a>>,
}

impl<'a> Code<'a> {
    /// None for a language or a size that is not studied.
    pub fn of(tree: &'a Tree<'a>, language: Language) -> Option<Self> {
        let (dialect, root, text) = (language.spec().dialect?, tree.root(), tree.text);
        if text.len() > MOST_BYTES || depth(root) > DEEPEST {
            return None;
        }
        let mut code =
            Self { language, dialect, text, root, statements: vec![], variables: vec![] };
        let runs = |node: Node| node.kind() != "ERROR" && !is_constant_function(node);
        code.statements = root.walk_into(runs).filter(|&node| code.is_statement(node)).collect();
        code.variables = variables::find(&code);
        Some(code)
    }

    /// Every node outside of imports, and of statements that name a file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> {
        self.root.walk_into(|node| !is_frozen(node)).filter(|&node| !is_frozen(node))
    }

    fn is_statement(&self, node: Node) -> bool {
        let kind = node.kind();
        let is_one = kind.ends_with("_statement") && !BLOCKS.contains(&kind)
            || DECLARATIONS.contains(&kind)
            || matches!(kind, "for_range_loop" | "switch_expression")
            || self.dialect.declares_by_assigning && kind.ends_with("_definition");
        is_one
            && node.parent().is_some_and(|parent| match parent.kind() {
                "program" => self.dialect.runs_its_top_level,
                "else_clause" => true,
                kind if BLOCKS.contains(&kind) => true,
                kind => {
                    let bodies = ["body", "consequence", "alternative"];
                    (kind == "if_statement" || LOOPS.contains(&kind))
                        && bodies.iter().any(|field| parent.field(field) == Some(node))
                }
            })
    }

    /// The place in [`Self::statements`] of the innermost one that holds the node.
    pub fn statement_at(&self, node: Node) -> Option<usize> {
        let before = self.statements.partition_point(|it| it.span().start <= node.span().start);
        self.statements[..before].iter().rposition(|it| it.span().end >= node.span().end)
    }

    pub fn statement_of(&self, node: Node) -> Option<Node<'a>> {
        self.statement_at(node).map(|at| self.statements[at])
    }

    pub fn has_statement(&self, node: Node) -> bool {
        self.statement_of(node) == Some(node)
    }

    /// The statements of a block. A body with no braces is its own.
    pub fn within(&self, body: Node<'a>) -> Vec<Node<'a>> {
        if self.has_statement(body) {
            vec![body]
        } else {
            body.children().into_iter().filter(|&it| self.has_statement(it)).collect()
        }
    }

    /// A statement and those beside it.
    pub fn beside(&self, statement: Node<'a>) -> Vec<Node<'a>> {
        match statement.parent().filter(|_| !is_unbraced(statement)) {
            Some(block) => self.within(block),
            None => vec![statement],
        }
    }

    /// The statements of a loop's body, or of each branch of an `if`.
    pub fn bodies(&self, statement: Node<'a>) -> Vec<Vec<Node<'a>>> {
        let mut bodies = Vec::new();
        let mut open = vec![statement];
        while let Some(node) = open.pop() {
            for part in node.children() {
                let is_else_if = part.kind() == "if_statement"
                    && (node.kind() == "else_clause" || node.field("alternative") == Some(part));
                if is_else_if || matches!(part.kind(), "else_clause" | "elif_clause") {
                    open.push(part);
                } else if part.is_any(BLOCKS) || self.has_statement(part) {
                    bodies.push(self.within(part));
                }
            }
        }
        let is_control = statement.kind() == "if_statement" || is_loop(statement);
        bodies.retain(|body| is_control && !body.is_empty());
        bodies
    }

    /// The white space that starts the node's line.
    pub fn indent(&self, node: Node) -> &'a str {
        let line = &self.text[self.line_start(node.span().start)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_line(&self, node: Node) -> bool {
        self.text[self.line_start(node.span().start)..node.span().start].trim().is_empty()
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |at| at + 1)
    }

    /// The node's text as it would stand at the margin.
    pub fn unindented(&self, node: Node) -> String {
        reindent(&self.text[extent(node)], self.indent(node), "")
    }

    /// Where the first parts of the file end, as long as they are of this sort.
    pub fn end_of_leading(&self, is_leading: fn(&Node) -> bool) -> usize {
        let leading = self.root.children().into_iter().take_while(is_leading);
        leading.last().map_or(0, |last| last.span().end)
    }

    /// An expression as a statement.
    pub fn ended(&self, expression: &str) -> String {
        format!("{expression}{}", self.dialect.statement_end)
    }
}

/// Moves all lines but the first from one indentation to another.
pub fn reindent(text: &str, from: &str, to: &str) -> String {
    text.replace(&format!("\n{from}"), &format!("\n{to}"))
}

/// Without the comments that a statement may have taken in at its end.
pub fn extent(node: Node) -> Range<usize> {
    let mut last = node;
    while !last.is_string()
        && let Some(part) = last.parts().into_iter().rfind(|part| !part.span().is_empty())
    {
        last = part;
    }
    node.span().start..last.span().end
}

fn depth(root: Node) -> usize {
    let mut ends = Vec::new();
    let depths = root.walk().map(|node| {
        ends.truncate(ends.partition_point(|&end| end > node.span().start));
        ends.push(node.span().end);
        ends.len()
    });
    depths.max().unwrap_or(0)
}

/// The compiler may run it, so it can call no probe.
fn is_constant_function(node: Node) -> bool {
    node.kind() == "function_definition" && node.parts().iter().any(|it| it.text() == "constexpr")
}
