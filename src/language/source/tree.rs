//! A program's syntax tree, from tree-sitter.
//!
//! Any text has one: what does not parse lies under `ERROR` nodes, and is for the compiler to
//! judge. Nothing here recurses, so no nesting can overflow the stack.

use std::hash::{Hash, Hasher};
use std::iter::{from_fn, successors};
use std::ops::Range;

/// The C grammars leave this as plain text.
const MACRO_BODY: &str = "preproc_arg";

/// The names, keywords and numbers in code that has no tree.
pub fn names_in(code: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

pub type Grammar = fn() -> tree_sitter::Language;

pub struct Tree<'a> {
    pub text: &'a str,
    grammar: Grammar,
    tree: tree_sitter::Tree,
}

#[derive(Clone, Copy, Debug, Eq)]
pub struct Node<'a> {
    source: &'a str,
    node: tree_sitter::Node<'a>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.node.id().hash(hasher);
    }
}

impl<'a> Tree<'a> {
    pub fn parse(text: &'a str, grammar: Grammar) -> Self {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar()).expect("the grammars are built for this tree-sitter");
        Self { text, grammar, tree: parser.parse(text, None).expect("nothing cancels the parser") }
    }

    pub fn root(&self) -> Node<'_> {
        Node { source: self.text, node: self.tree.root_node() }
    }

    /// Every node of one of these kinds, in the order of the text.
    pub fn all(&self, kinds: &[&str]) -> impl Iterator<Item = Node<'_>> {
        self.root().all(kinds)
    }

    /// The first name or keyword that is one of these, or the macro that has it.
    pub fn word(&self, words: &[&str]) -> Option<Node<'_>> {
        self.root().walk().find(|node| match node.kind() {
            MACRO_BODY => names_in(node.text()).any(|word| words.contains(&word)),
            _ => words.contains(&node.text()) && node.is_token() && !node.kind().contains("string"),
        })
    }

    /// Where the strings are, with their quotes, and those in macros too.
    pub fn strings(&self) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        for node in self.root().walk_into(|node| !node.is_string()) {
            if node.is_string() {
                spans.push(node.span());
            } else if node.kind() == MACRO_BODY && node.text().contains('"') {
                let (body, start) = (Tree::parse(node.text(), self.grammar), node.span().start);
                let inner = body.all(&["string_literal"]).map(Node::span);
                spans.extend(inner.map(|span| start + span.start..start + span.end));
            }
        }
        spans
    }
}

impl<'a> Node<'a> {
    /// The grammar's name for it; for a keyword or a mark, its text.
    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn is_any(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.span()).unwrap_or_default()
    }

    pub fn span(self) -> Range<usize> {
        self.node.byte_range()
    }

    /// Where it starts, from 1.
    pub fn line(self) -> u32 {
        self.node.start_position().row as u32 + 1
    }

    /// Whether anything in it failed to parse.
    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.with(node))
    }

    /// A field's text; empty if there is no such field.
    pub fn field_text(self, name: &str) -> &'a str {
        self.field(name).map_or("", Self::text)
    }

    /// Its parts, without keywords, marks and comments.
    pub fn children(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let parts = self.node.named_children(&mut cursor).map(|node| self.with(node));
        parts.filter(|part| !part.is_comment()).collect()
    }

    /// Its parts with its keywords and marks.
    pub fn parts(self) -> Vec<Self> {
        let mut cursor = self.node.walk();
        let parts = self.node.children(&mut cursor).map(|node| self.with(node));
        parts.filter(|part| !part.is_comment()).collect()
    }

    /// The part before it, other than a keyword, a mark or a comment.
    pub fn previous(self) -> Option<Self> {
        let before = successors(self.node.prev_named_sibling(), |node| node.prev_named_sibling());
        before.map(|node| self.with(node)).find(|node| !node.is_comment())
    }

    /// Whether it is neither a keyword nor a mark.
    pub fn is_named(self) -> bool {
        self.node.is_named()
    }

    /// Searches down from the root, so it costs the node's depth.
    pub fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| self.with(node))
    }

    /// From its parent to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), |node| node.parent())
    }

    /// Itself and all within it, keywords and marks too, in the order of the text.
    pub fn walk(self) -> impl Iterator<Item = Self> {
        self.walk_into(|_| true)
    }

    /// Like [`Self::walk`], but leaves out what is inside a node that `enters` refuses.
    pub fn walk_into(self, enters: impl Fn(Self) -> bool) -> impl Iterator<Item = Self> {
        let mut cursor = Some(self.node.walk());
        from_fn(move || {
            let at = cursor.as_mut()?;
            let node = self.with(at.node());
            if !(enters(node) && at.goto_first_child()) {
                while !at.goto_next_sibling() {
                    if !at.goto_parent() {
                        cursor = None;
                        break;
                    }
                }
            }
            Some(node)
        })
    }

    pub fn all(self, kinds: &[&str]) -> impl Iterator<Item = Self> {
        self.walk().filter(|node| kinds.contains(&node.kind()))
    }

    pub fn is_comment(self) -> bool {
        self.kind().ends_with("comment")
    }

    pub fn is_string(self) -> bool {
        const STRINGS: &[&str] =
            &["string", "template_string", "regex", "string_literal", "raw_string_literal"];
        STRINGS.contains(&self.kind())
    }

    /// A name, a keyword, a mark or a piece of a literal.
    pub fn is_token(self) -> bool {
        self.node.child_count() == 0 && !self.is_comment() && !self.span().is_empty()
    }

    fn with(self, node: tree_sitter::Node<'a>) -> Self {
        Self { node, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PYTHON: Grammar = || tree_sitter_python::LANGUAGE.into();

    #[test]
    fn comments_and_strings_hide_their_words() {
        let tree = Tree::parse("# x\nf('x')\ng(x)", PYTHON);
        assert_eq!(tree.word(&["x"]).map(Node::line), Some(3));
    }

    #[test]
    fn deep_nesting_is_walked_to_its_end() {
        let text = format!("{}1{}", "[".repeat(50_000), "]".repeat(50_000));
        assert_eq!(Tree::parse(&text, PYTHON).all(&["list"]).count(), 50_000);
    }
}
