//! Reads just enough of a learner's source to run it: where it starts and which files it opens.
//!
//! Nothing here bears on a verdict's logic. Edits are made to a copy, and keep every line's number.

pub mod data_files;
mod lexer;
pub mod original;
#[allow(dead_code)]
mod tree;

use std::ops::Range;

pub use lexer::{Kind, Syntax, Token, is_in_word};
#[allow(unused_imports)]
pub use tree::{Grammar, Node, Tree};

/// Source text and its tokens. Methods take and give tokens by their index.
pub struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// A function with a body in braces.
pub struct Definition {
    pub name: usize,
    pub parameters: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        Self { text, tokens: lexer::tokens(text, syntax) }
    }

    /// The token's text; empty beyond either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token `steps` before this one.
    pub fn before(&self, index: usize, steps: usize) -> &'a str {
        self.at(index.wrapping_sub(steps))
    }

    pub fn line(&self, index: usize) -> u32 {
        self.tokens[index].line
    }

    /// The bytes that some tokens cover.
    pub fn span(&self, tokens: Range<usize>) -> Range<usize> {
        let tokens = &self.tokens[tokens.start..tokens.end.min(self.tokens.len())];
        tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.start..last.end())
    }

    pub fn texts(&self, tokens: Range<usize>) -> impl Iterator<Item = &'a str> {
        tokens.map(|index| self.at(index))
    }

    /// Where these tokens follow each other.
    pub fn find(&self, run: &[&str]) -> impl DoubleEndedIterator<Item = usize> {
        let matches =
            move |&start: &usize| self.texts(start..start + run.len()).eq(run.iter().copied());
        (0..self.tokens.len()).filter(matches)
    }

    pub fn has(&self, run: &[&str]) -> bool {
        self.find(run).next().is_some()
    }

    /// The first token that is one of these.
    pub fn first_of(&self, words: &[&str]) -> Option<usize> {
        self.tokens.iter().position(|token| words.contains(&token.text))
    }

    /// The bracket that closes this one, or the end of the file.
    pub fn closing(&self, open: usize) -> usize {
        let depth = self.tokens.get(open).map_or(0, |token| token.depth);
        let end = self.tokens.len();
        (open + 1..end).find(|&index| self.tokens[index].depth <= depth).unwrap_or(end)
    }

    /// The bracket that this token is inside.
    pub fn enclosing(&self, index: usize) -> Option<usize> {
        let depth = self.tokens[index].depth;
        self.tokens[..index].iter().rposition(|token| token.depth < depth)
    }

    /// The items between this bracket and its pair, split at commas outside `<` and `>`.
    pub fn items(&self, open: usize) -> Vec<Range<usize>> {
        let (close, mut items) = (self.closing(open), Vec::new());
        let (mut start, mut angles) = (open + 1, 0_u32);
        for index in open + 1..close {
            match self.at(index) {
                "<" => angles += 1,
                ">" => angles = angles.saturating_sub(1),
                "," if angles == 0 && self.tokens[index].depth == self.tokens[open].depth + 1 => {
                    items.push(start..index);
                    start = index + 1;
                }
                _ => {}
            }
        }
        items.extend((start < close).then_some(start..close));
        items
    }

    /// Every `name(...) {`, with words such as `const` or `throws X` allowed before the brace.
    pub fn definitions(&self, name: &str) -> Vec<Definition> {
        let has_body = |&name: &usize| {
            let after = self.tokens.iter().skip(self.closing(name + 1) + 1);
            let mut after = after.skip_while(|token| {
                token.kind == Kind::Word || matches!(token.text, "," | "." | "-" | ">")
            });
            after.next().is_some_and(|token| token.text == "{") && self.before(name, 1) != "."
        };
        let define = |name| Definition { name, parameters: self.items(name + 1) };
        self.find(&[name, "("]).filter(has_body).map(define).collect()
    }

    /// Whether a function with these parameters, in a language without types, takes `count` values.
    pub fn takes(&self, parameters: &[Range<usize>], count: usize) -> bool {
        let is_rest = |item: &Range<usize>| matches!(self.at(item.start), "*" | "." | "/");
        let has_default = |item: &Range<usize>| self.texts(item.clone()).any(|text| text == "=");
        let required = parameters.iter().filter(|item| !is_rest(item) && !has_default(item));
        required.count() <= count && (parameters.len() >= count || parameters.iter().any(is_rest))
    }

    pub fn reads_input(&self) -> bool {
        const READERS: &[&str] = &[
            "InputStreamReader",
            "Scanner",
            "cin",
            "createInterface",
            "getchar",
            "open",
            "readFileSync",
            "scanf",
            "scanf_s",
            "stdin",
        ];
        self.first_of(READERS).is_some() || self.has(&["input", "("])
    }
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

    /// Line breaks in what is replaced stay. Of two edits that overlap, the earlier in the text wins.
    pub fn apply(&self, text: &str) -> String {
        let mut edits: Vec<_> = self.0.iter().collect();
        edits.sort_by_key(|(span, _)| (span.start, span.end));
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
    fn a_definition_is_told_from_a_call_and_a_prototype() {
        let text = "int f(int);\nint f(map<int, int> a, int b) const { if (f(1, 2)) { x.f(); } }";
        let code = Code::new(text, Syntax::C);
        let found = code.definitions("f");
        let [only] = &found[..] else { panic!("{} definitions", found.len()) };
        assert_eq!((code.line(only.name), only.parameters.len()), (2, 2));
    }

    #[test]
    fn edits_keep_every_line_where_it_was() {
        let mut edits = Edits::default();
        edits.replace(2..7, "X");
        edits.insert(0, ">");
        assert_eq!(edits.apply("a b\nc\nd e\nf"), ">a X\n\n e\nf");
    }
}
