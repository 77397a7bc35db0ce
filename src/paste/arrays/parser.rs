//! One array, from its opening bracket.

use super::{ArrayRules, Matrix, Nesting, brackets};
use crate::message::{Message, msg};
use crate::paste::lines::MARGINS;
use crate::paste::{Item, Kind, Lexer, ParseError, ReadErrorKind, Span, Token};

/// The most tokens in a row's type, such as `new std::vector<int>`.
const LONGEST_TYPE: usize = 16;

pub struct Parser<'a> {
    lexer: Lexer<'a>,
    depth: u8,
    rules: ArrayRules,
    numbers: Vec<u32>,
    /// Whether the latest list had a comma or two numbers, which a bracketed title has not.
    is_surely_list: bool,
    watch: Option<usize>,
    watched: Option<Span>,
}

impl<'a> Parser<'a> {
    pub fn new(lexer: Lexer<'a>, depth: u8, rules: ArrayRules) -> Self {
        let numbers = Vec::new();
        Self { lexer, depth, rules, numbers, is_surely_list: false, watch: None, watched: None }
    }

    /// Remembers the place of the number with this index.
    pub fn watching(self, index: usize) -> Self {
        Self { watch: Some(index), ..self }
    }

    pub fn watched(&self) -> Option<Span> {
        self.watched
    }

    pub fn lexer(&self) -> Lexer<'a> {
        self.lexer
    }

    /// None if the bracket opens something else: a call, a block of code, or a list of cases.
    pub fn array(&mut self) -> Option<Nesting> {
        let opening = self.next()?;
        let inside = self.lexer;
        let computed = |this: &Self| {
            if brackets::is_operand(opening, this.lexer) {
                Err(syntax(opening.span, msg!("read-array-computed")))
            } else {
                Ok(())
            }
        };
        if !self.starts_list(opening) {
            let matrix = self.matrix(opening)?;
            return Some(Nesting::Matrix(matrix.and_then(|it| computed(self).map(|()| it))));
        }
        match self.list(opening, self.rules.element) {
            Ok(()) if !self.is_surely_list && brackets::is_tuple(opening, inside) => None,
            Ok(()) => {
                Some(Nesting::List(computed(self).map(|()| std::mem::take(&mut self.numbers))))
            }
            Err(error) => {
                self.lexer = inside;
                self.is_surely_list.then_some(Nesting::List(Err(error)))
            }
        }
    }

    /// The next token, over line ends, quotes and comments on the array.
    #[inline]
    fn next(&mut self) -> Option<Token> {
        let mut starts_line = false;
        loop {
            let token = self.lexer.next()?;
            match token.kind {
                Kind::Break => starts_line = true,
                _ if token.depth > self.depth => {}
                _ if token.depth < self.depth => return None,
                Kind::Symbol('\\' | '"' | '\'') => {}
                _ if starts_line && token.is(MARGINS) => {}
                _ => return Some(token),
            }
        }
    }

    fn peek(&mut self) -> Option<Token> {
        let here = self.lexer;
        let token = self.next();
        self.lexer = here;
        token
    }

    fn starts_list(&mut self, opening: Token) -> bool {
        let closer = Kind::Symbol(brackets::closer(opening));
        self.peek().is_some_and(|first| first.is_numeric() || first.kind == closer)
    }

    /// Commas stand between all numbers or, as NumPy prints them, between none.
    fn list(&mut self, opening: Token, item: Item) -> Result<(), ParseError> {
        let (closer, first) = (brackets::closer(opening), self.numbers.len());
        let (mut has_commas, mut after_comma) = (false, false);
        self.is_surely_list = false;
        loop {
            let token = self.next().ok_or_else(|| unclosed(opening))?;
            let length = self.numbers.len() - first;
            match token.kind {
                Kind::Symbol(symbol) if symbol == closer => return Ok(()),
                Kind::Symbol(',') if length > 0 && !after_comma && (has_commas || length == 1) => {
                    (has_commas, after_comma, self.is_surely_list) = (true, true, true);
                }
                Kind::Symbol('[' | '{' | '(') if !after_comma => return Err(unclosed(opening)),
                Kind::Number(_) if has_commas && !after_comma => {
                    return Err(syntax(token.span, msg!("read-array-commas")));
                }
                Kind::Symbol(',') => return Err(syntax(token.span, msg!("read-array-commas"))),
                _ => {
                    self.is_surely_list |= token.is_numeric() && length > 0;
                    self.is_surely_list |= token.kind == Kind::OddNumber && !opening.is("(");
                    self.push(token, item)?;
                    after_comma = false;
                }
            }
        }
    }

    fn push(&mut self, token: Token, item: Item) -> Result<(), ParseError> {
        if self.numbers.len() == self.rules.most_numbers {
            let cause = msg!("read-array-too-long", most = self.rules.most_numbers);
            return Err(ParseError::at(token.span, ReadErrorKind::TooLarge, cause));
        }
        if self.watch == Some(self.numbers.len()) {
            self.watched = Some(token.span);
        }
        let value = item.value(token, &self.lexer);
        self.is_surely_list |= value.is_err() && matches!(token.kind, Kind::Number(_));
        self.numbers.push(value? as u32);
        Ok(())
    }

    /// The opening bracket of the next row, past its type. Else whatever stands in its place.
    fn row_opening(&mut self) -> Result<Token, Option<Token>> {
        let first = self.peek();
        for _ in 0..LONGEST_TYPE {
            let token = self.next().ok_or(first)?;
            match brackets::after_size(token, self.lexer) {
                Some((after, _)) if brackets::is_in_type(after) => self.lexer = after,
                Some(_) if brackets::follows_name(token, self.lexer) => break,
                _ if brackets::opens_array(token, self.lexer) => {
                    return if self.starts_list(token) { Ok(token) } else { Err(self.peek()) };
                }
                _ if token.kind == Kind::Word || token.is("<>.!&") => {}
                // The `::` of C++, but not the `:` of `moves: [1, 5]`.
                _ if token.is(":") && self.next().is_some_and(|next| next.is(":")) => {}
                _ => break,
            }
        }
        Err(first)
    }

    fn matrix(&mut self, opening: Token) -> Option<Result<Matrix, ParseError>> {
        let is_tuple = brackets::is_tuple(opening, self.lexer);
        let closer = Kind::Symbol(brackets::closer(opening));
        let (mut rows, mut columns, mut ragged) = (0_usize, 0, None);
        loop {
            let row = match self.row_opening() {
                Ok(row) => row,
                // One list in brackets of another kind is no matrix yet.
                Err(_) if rows < 2 => return None,
                Err(None) => return Some(Err(unclosed(opening))),
                Err(Some(token)) => {
                    let found = ParseError::quote(self.lexer, token.span);
                    let cause = msg!("read-array-expected-row", found);
                    return Some(Err(syntax(token.span, cause)));
                }
            };
            let before = self.numbers.len();
            if let Err(error) = self.list(row, self.rules.cell) {
                return (rows > 0 || self.is_surely_list).then_some(Err(error));
            }
            let length = self.numbers.len() - before;
            rows += 1;
            if rows == 1 {
                columns = length;
            } else if length != columns && ragged.is_none() {
                let cause = msg!("read-array-ragged", row = rows, given = length, first = columns);
                let span = Span { start: row.span.start, end: self.lexer.at() };
                ragged = Some(ParseError::miscount(span, cause));
            }
            let has_comma = self.peek().is_some_and(|token| token.is(",")) && self.next().is_some();
            if self.peek().is_some_and(|token| token.kind == closer) {
                self.next();
                if self.numbers.is_empty() || is_tuple && rows == 1 && !has_comma {
                    return None;
                }
                let cells = std::mem::take(&mut self.numbers);
                return Some(ragged.map_or(Ok(Matrix { columns, cells }), Err));
            }
        }
    }
}

fn syntax(span: Span, cause: Message) -> ParseError {
    ParseError::at(span, ReadErrorKind::Syntax, cause)
}

fn unclosed(opening: Token) -> ParseError {
    let cause = msg!("read-array-unclosed", closer = brackets::closer(opening));
    syntax(opening.span, cause).hint(msg!("read-hint-copy-all"))
}
