//! Expressions, by recursive descent. From the loosest to the tightest:
//! `or`, `and`, `not`, comparisons, `+ -`, `* / %`, a sign, `^`, an index.

use super::{Ast, Name, Node, Token};
use crate::format::error::{FileError, Span};
use crate::format::expr::Op;
use crate::message::{Message, msg};

const MOST_NESTING: usize = 24;
const MOST_IN_GROUP: usize = 24;

pub struct Parser<'a> {
    tokens: &'a [(Token, Span)],
    pub next: usize,
    nesting: usize,
}

type Parsed<T = Ast> = Result<T, FileError>;

fn joined(op: Op, left: Ast, right: Ast) -> Ast {
    let span = left.span.start..right.span.end;
    Ast { node: Node::Op(op, left.into(), right.into()), span }
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [(Token, Span)]) -> Self {
        Self { tokens, next: 0, nesting: 0 }
    }

    pub fn peek(&self, ahead: usize) -> Option<&'a Token> {
        self.tokens.get(self.next + ahead).map(|(token, _)| token)
    }

    /// Of the next token, or else of the last.
    pub fn span(&self) -> Span {
        self.tokens.get(self.next).or(self.tokens.last()).map_or(0..0, |(_, span)| span.clone())
    }

    pub fn eat(&mut self, sign: &'static str) -> bool {
        let is_there = self.peek(0) == Some(&Token::Sign(sign));
        self.next += usize::from(is_there);
        is_there
    }

    pub fn error(&self, cause: Message) -> FileError {
        FileError::new(&self.span(), cause)
    }

    pub fn expect(&mut self, sign: &'static str) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.error(msg!("format-expected-sign", sign))) }
    }

    pub fn name(&mut self) -> Parsed<Name> {
        let Some(Token::Name(name)) = self.peek(0) else {
            return Err(self.error(msg!("format-expected-name")));
        };
        let span = self.span();
        self.next += 1;
        Ok(Name { text: name.clone(), span })
    }

    pub fn end(&self) -> Parsed<()> {
        self.peek(0).map_or(Ok(()), |_| Err(self.error(msg!("format-expected-end"))))
    }

    fn since(&self, start: usize, node: Node) -> Ast {
        Ast { node, span: self.tokens[start].1.start..self.tokens[self.next - 1].1.end }
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        if self.nesting == MOST_NESTING {
            return Err(self.error(msg!("format-expression-too-deep", most = MOST_NESTING)));
        }
        self.nesting += 1;
        let ast = parse(self);
        self.nesting -= 1;
        ast
    }

    fn operator(&mut self, choices: &[(&'static str, Op)]) -> Option<Op> {
        choices.iter().find(|(sign, _)| self.eat(sign)).map(|&(_, op)| op)
    }

    fn fold(&mut self, choices: &[(&'static str, Op)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(op) = self.operator(choices) {
            left = joined(op, left, operand(self)?);
        }
        Ok(left)
    }

    pub fn condition(&mut self) -> Parsed {
        self.fold(&[("or", Op::Or)], |parser| {
            parser.fold(&[("and", Op::And), (",", Op::And)], Self::negation)
        })
    }

    fn negation(&mut self) -> Parsed {
        let start = self.next;
        if !self.eat("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::negation)?;
        Ok(self.since(start, Node::Not(inner.into())))
    }

    fn list(&mut self) -> Parsed<Vec<Ast>> {
        let mut items = vec![self.sum()?];
        while self.eat(",") {
            items.push(self.sum()?);
        }
        Ok(items)
    }

    fn group(&mut self) -> Parsed<Vec<Ast>> {
        let items = self.list()?;
        if items.len() > MOST_IN_GROUP {
            return Err(self.error(msg!("format-line-too-long")));
        }
        Ok(items)
    }

    fn comparison(&mut self) -> Parsed {
        let start = self.next;
        let first = self.group()?;
        let is_negated = self.eat("not");
        let node = if self.eat("in") {
            let close = [("(", ")"), ("[", "]")].into_iter().find(|(open, _)| self.eat(open));
            let items = self.list()?;
            close.map(|(_, close)| self.expect(close)).transpose()?;
            Node::In(first, items)
        } else if self.eat("matches") {
            let (Some(Token::Text(pattern)), span) = (self.peek(0), self.span()) else {
                return Err(self.error(msg!("format-expected-pattern")));
            };
            self.next += 1;
            Node::Matches(first, pattern.clone(), span)
        } else if is_negated {
            return Err(self.error(msg!("format-expected-sign", sign = "in")));
        } else {
            return self.chain(start, first);
        };
        let ast = self.since(start, node);
        Ok(if is_negated { self.since(start, Node::Not(ast.into())) } else { ast })
    }

    fn chain(&mut self, start: usize, first: Vec<Ast>) -> Parsed {
        use Op::{Eq, Ge, Gt, Le, Lt, Ne};
        let signs = [("<=", Le), ("<", Lt), (">=", Ge), (">", Gt), ("==", Eq), ("!=", Ne)];
        let (mut groups, mut ops) = (vec![first], Vec::new());
        while let Some(op) = self.operator(&signs) {
            let before = self.next;
            let mut group = self.group()?;
            // The comma in `1 <= N <= 9, 1 <= M <= 9` ends a limit, unlike that in `1 <= N, M <= 9`.
            let is_constant = |ast: &Ast| !ast.has_names();
            if group.len() > 1
                && (group.iter().any(is_constant)
                    || matches!(op, Eq | Ne)
                        && signs.iter().any(|(sign, _)| self.peek(0) == Some(&Token::Sign(sign))))
            {
                self.next = before;
                group = vec![self.sum()?];
            }
            ops.push(op);
            groups.push(group);
        }
        if ops.is_empty() {
            let items = groups.into_iter().flatten();
            return Ok(items.reduce(|a, b| joined(Op::And, a, b)).expect("a group has an item"));
        }
        Ok(self.since(start, Node::Chain(groups, ops)))
    }

    pub fn sum(&mut self) -> Parsed {
        self.fold(&[("+", Op::Add), ("-", Op::Sub)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.signed()?;
        loop {
            let touches = self.tokens[self.next - 1].1.end == self.span().start;
            let op = match (self.peek(0), self.peek(1)) {
                // As in `2 x 10^5`, `2N` and `(N-1)(N-2)`.
                (Some(Token::Name(x)), Some(Token::Number(..))) if x == "x" => {
                    self.next += 1;
                    Some(Op::Mul)
                }
                (Some(Token::Name(_) | Token::Sign("(")), _) if touches => Some(Op::Mul),
                _ => self.operator(&[("*", Op::Mul), ("/", Op::Div), ("%", Op::Rem)]),
            };
            let Some(op) = op else { return Ok(left) };
            left = joined(op, left, self.signed()?);
        }
    }

    fn signed(&mut self) -> Parsed {
        let start = self.next;
        self.eat("+");
        if self.eat("-") {
            let inner = self.nested(Self::signed)?;
            let zero = Ast { node: Node::Number(0, 0), span: self.tokens[start].1.clone() };
            return Ok(match inner.node {
                Node::Number(units, places) => self.since(start, Node::Number(-units, places)),
                _ => joined(Op::Sub, zero, inner),
            });
        }
        let base = self.nested(Self::atom)?;
        if !self.eat("^") {
            return Ok(base);
        }
        let power = self.nested(Self::signed)?;
        Ok(match (&base.node, &power.node) {
            (Node::Number(10, 0), &Node::Number(power @ -18..0, 0)) => {
                self.since(start, Node::Number(1, -power as u8))
            }
            _ => joined(Op::Pow, base, power),
        })
    }

    fn atom(&mut self) -> Parsed {
        let (start, missing) = (self.next, self.error(msg!("format-expected-value")));
        let token = self.peek(0);
        self.next += 1;
        let node = match token {
            Some(&Token::Number(units, places)) => Node::Number(units, places),
            Some(Token::Text(text)) => Node::Text(super::unescaped(text)),
            Some(Token::Name(name)) if self.eat("(") => {
                let arguments = self.group()?;
                self.expect(")")?;
                Node::Call(name.clone(), arguments)
            }
            Some(Token::Name(name)) => {
                let mut indices = Vec::new();
                while self.eat("[") {
                    indices.push(self.sum()?);
                    self.expect("]")?;
                }
                Node::Name(name.clone(), indices)
            }
            Some(Token::Sign("(")) => {
                let inner = self.condition()?;
                self.expect(")")?;
                inner.node
            }
            Some(Token::Sign("|")) => {
                let inner = self.sum()?;
                self.expect("|")?;
                Node::Bars(inner.into())
            }
            _ => return Err(missing),
        };
        Ok(self.since(start, node))
    }
}
