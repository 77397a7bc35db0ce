//! Code copied from a web page has spaces that no compiler takes.

use super::{Edits, Grammar, Node, Tree, line_at};
use crate::message::{Message, msg};

const WIDE: [char; 6] = ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{202f}', '\u{3000}'];
const INVISIBLE: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];

/// Those in strings and comments stay.
pub fn remove(text: &str, grammar: Grammar, warnings: &mut Vec<Message>) -> String {
    let is_odd = |c: char| WIDE.contains(&c) || INVISIBLE.contains(&c);
    if !text.contains(is_odd) {
        return text.to_owned();
    }
    // They would upset the parser too. A space for each byte keeps every offset.
    let blank = |c: char| if is_odd(c) { " ".repeat(c.len_utf8()) } else { c.into() };
    let blanked: String = text.chars().map(blank).collect();
    let tree = Tree::parse(&blanked, grammar);
    let mut is_code = vec![true; text.len()];
    let comments = tree.root().walk().filter(|node| node.is_comment()).map(Node::span);
    comments.chain(tree.strings()).for_each(|span| is_code[span].fill(false));

    let found: Vec<_> = text.match_indices(is_odd).filter(|&(at, _)| is_code[at]).collect();
    warnings
        .extend(found.first().map(|&(at, _)| msg!("source-odd-space", line = line_at(text, at))));
    let mut edits = Edits::default();
    for (at, odd) in found {
        edits.replace(at..at + odd.len(), if odd.starts_with(WIDE) { " " } else { "" });
    }
    edits.apply(text)
}
