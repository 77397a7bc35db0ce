//! Reads just enough of a learner's source to run it: where it starts and which files it opens.
//!
//! Nothing here bears on a verdict's logic. Edits are made to a copy, and keep every line's number.

pub mod data_files;
pub mod document;
pub mod line_ends;
pub mod odd_spaces;
pub mod original;
mod tree;

use std::ops::Range;

use itertools::Itertools;

pub use tree::{Grammar, Node, Tree, names_in};

/// The line of a byte, from 1.
fn line_at(text: &str, at: usize) -> u32 {
    text[..at].matches('\n').count() as u32 + 1
}

/// Changes to a text, by byte range.
#[derive(Clone, Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, span: Range<usize>, text: impl Into<String>) {
        self.0.push((span, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Whether any of them changes the text.
    pub fn alter(&self, text: &str) -> bool {
        self.0.iter().any(|(span, replacement)| text[span.clone()] != *replacement)
    }

    /// Line breaks in what is replaced stay. Of two edits that overlap, the earlier in the text wins.
    pub fn apply(&self, text: &str) -> String {
        let edits = self.0.iter().sorted_by_key(|(span, _)| (span.start, span.end)).collect_vec();
        let (mut edited, mut done) = (String::new(), 0);
        for (span, replacement) in edits {
            if span.start >= done {
                edited += &text[done..span.start];
                edited += replacement;
                edited.extend(text[span.clone()].matches('\n'));
                done = span.end;
            }
        }
        edited + &text[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_keep_every_line_where_it_was() {
        let mut edits = Edits::default();
        edits.replace(2..7, "X");
        edits.insert(0, ">");
        assert_eq!(edits.apply("a b\nc\nd e\nf"), ">a X\n\n e\nf");
    }
}
