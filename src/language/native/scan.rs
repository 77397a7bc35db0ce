//! What banrye reads of a C or C++ file. Macros derail the parser, so this relies on single tokens
//! where it can, and takes the tree only for a hint that the compiler then checks.

use itertools::Itertools;

use super::super::source::{Node, Tree};
use crate::language::names_in;

/// The tokens that the compiler sees. A string is one, and so is a macro's body.
pub fn tokens<'a>(tree: &'a Tree) -> Vec<Node<'a>> {
    let off = tree.all(&["preproc_if"]).filter(|block| block.field_text("condition") == "0");
    let end = |block: Node| block.field("alternative").map_or(block.span().end, |b| b.span().start);
    let off = off.map(|block| block.span().start..end(block)).collect_vec();
    let is_whole = |node: Node| node.kind().ends_with("literal") || node.walk().nth(1).is_none();
    let mut tokens = tree.root().walk_into(|node| !is_whole(node)).collect_vec();
    tokens.retain(|&node| is_whole(node) && !node.is_comment() && !node.text().is_empty());
    tokens.retain(|node| !off.iter().any(|span| span.contains(&node.span().start)));
    tokens
}

/// The first of these names that the code has, with its line.
pub fn mention<'a>(tokens: &[Node], names: &[&'a str]) -> Option<(u32, &'a str)> {
    let has = |token: &Node, name| {
        names_in(token.text()).any(|word| word == name) && !token.kind().ends_with("literal")
    };
    names
        .iter()
        .find_map(|&name| Some((tokens.iter().find(|token| has(token, name))?.line(), name)))
}

/// What follows each `#name` in a text, even one in a comment.
pub fn directives<'a>(text: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| {
        Some(line.trim_start().strip_prefix('#')?.trim_start().strip_prefix(name)?.trim())
    })
}

/// Where a function of this name is declared or defined.
pub fn declarators<'a>(tree: &'a Tree, name: &str) -> Vec<Node<'a>> {
    let all = tree.all(&["function_declarator"]);
    all.filter(|found| found.field_text("declarator") == name).collect()
}

pub fn parameters(declarator: Node) -> Vec<Node> {
    let all = declarator.field("parameters").map(Node::children).unwrap_or_default();
    all.into_iter().filter(|parameter| parameter.text() != "void").collect()
}

/// The whole function, if the declarator has a body.
pub fn definition(declarator: Node) -> Option<Node> {
    let whole = declarator.ancestors().find(|node| !node.kind().ends_with("declarator"));
    whole.filter(|node| node.kind() == "function_definition")
}
