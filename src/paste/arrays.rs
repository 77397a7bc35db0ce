//! Arrays of numbers, as JSON and programming languages write them, anywhere in a text.
//!
//! ```text
//! int[][] board2 = new int[2][2]{ new int[]{0, 1}, {2, 3} };
//!    ^^^^      ^          ^^^^^^ '------------------------'
//!       not data: types, names and sizes       a matrix
//! ```

mod brackets;
mod parser;

use self::parser::Parser;
use super::{Item, Lexer, ParseError, Span};

/// Rows of one length, end to end.
#[derive(Debug)]
pub struct Matrix {
    pub columns: usize,
    pub cells: Vec<u32>,
}

/// What an array holds, or what is wrong with it.
#[derive(Debug)]
pub enum Nesting {
    List(Result<Vec<u32>, ParseError>),
    Matrix(Result<Matrix, ParseError>),
}

/// Where an array stands.
#[derive(Clone, Copy, Debug)]
pub struct Array<'a> {
    /// Its opening bracket.
    pub opening: Span,
    /// How many comment marks it stands behind.
    pub depth: u8,
    pub after: Lexer<'a>,
    before: Lexer<'a>,
    rules: ArrayRules,
}

#[derive(Clone, Copy, Debug)]
struct ArrayRules {
    /// What a list's numbers are.
    element: Item,
    /// What a matrix's numbers are.
    cell: Item,
    most_numbers: usize,
}

impl Array<'_> {
    /// The place of the number with this index.
    pub fn place(self, index: usize) -> Span {
        let mut parser = Parser::new(self.before, self.depth, self.rules).watching(index);
        parser.array();
        parser.watched().unwrap_or(self.opening)
    }
}

/// The arrays of a text, in order.
pub struct Arrays<'a> {
    lexer: Lexer<'a>,
    rules: ArrayRules,
}

impl<'a> Arrays<'a> {
    pub fn new(mut lexer: Lexer<'a>, element: Item, cell: Item, most_numbers: usize) -> Self {
        // Canonical text has no brackets, and is spared a pass.
        if memchr::memchr3(b'[', b'{', b'(', lexer.rest().as_bytes()).is_none() {
            lexer = lexer.until(lexer.at());
        }
        Self { lexer, rules: ArrayRules { element, cell, most_numbers } }
    }
}

impl<'a> Iterator for Arrays<'a> {
    type Item = (Array<'a>, Nesting);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let before = self.lexer;
            let token = self.lexer.next()?;
            if !brackets::opens_array(token, self.lexer) || brackets::is_size(token, self.lexer) {
                continue;
            }
            let mut parser = Parser::new(before, token.depth, self.rules);
            if let Some(shape) = parser.array() {
                self.lexer = parser.lexer();
                let (opening, depth, rules) = (token.span, token.depth, self.rules);
                return Some((Array { opening, depth, after: self.lexer, before, rules }, shape));
            }
        }
    }
}
