//! Checks an expression's types, and lowers it to arithmetic on integers.

use super::{Compiled, Compiler};
use crate::format::error::{FileError, Span};
use crate::format::expr::{Expr, Op};
use crate::format::model::Kind;
use crate::format::syntax::{Ast, Node};
use crate::format::write;
use crate::message::msg;

const MOST_PLACES: u8 = 18;

#[derive(Clone)]
pub enum Typed {
    Number(Number),
    Text(Expr),
    Truth(Expr),
}

/// It counts in units of its last decimal place.
#[derive(Clone)]
pub struct Number {
    pub expr: Expr,
    pub places: u8,
}

impl Number {
    pub fn whole(expr: Expr) -> Self {
        Self { expr, places: 0 }
    }

    /// In the units of as many places or more.
    pub fn with_places(self, places: u8) -> Expr {
        Expr::op(Op::Mul, self.expr, Expr::Number(10i128.pow((places - self.places).into())))
    }

    /// For an operation that wants both in the same units.
    pub fn aligned(self, op: Op, other: Self) -> Self {
        let places = self.places.max(other.places);
        Self { expr: Expr::op(op, self.with_places(places), other.with_places(places)), places }
    }

    /// `2.5 * 10^5` is an integer.
    fn reduced(mut self) -> Self {
        while let Expr::Number(units) = &mut self.expr
            && self.places > 0
            && *units % 10 == 0
        {
            *units /= 10;
            self.places -= 1;
        }
        self
    }
}

/// Joins conditions in a balanced tree, so that a long list stays shallow.
pub fn joined(op: Op, mut all: Vec<Expr>) -> Expr {
    if all.len() < 2 {
        return all.pop().unwrap_or(Expr::Number((op == Op::And).into()));
    }
    let right = all.split_off(all.len() / 2);
    Expr::op(op, joined(op, all), joined(op, right))
}

impl Compiler<'_> {
    pub(super) fn typed(&mut self, ast: &Ast) -> Compiled<Typed> {
        Ok(match &ast.node {
            &Node::Number(units, places) => {
                Typed::Number(Number { expr: Expr::Number(units), places })
            }
            Node::Text(text) => Typed::Text(Expr::Text(text.clone())),
            Node::Name(name, indices) => self.named(name, indices, &ast.span)?,
            Node::Call(name, arguments) => Typed::Number(self.call(name, arguments, &ast.span)?),
            Node::Op(op @ (Op::And | Op::Or), a, b) => {
                Typed::Truth(Expr::op(*op, self.truth(a)?, self.truth(b)?))
            }
            Node::Op(op, a, b) => {
                Typed::Number(arithmetic(*op, self.number(a)?, self.number(b)?, &ast.span)?)
            }
            Node::Not(inner) => Typed::Truth(Expr::Not(self.truth(inner)?.into())),
            Node::Bars(inner) => Typed::Number(match self.typed(inner)? {
                Typed::Text(text) => Number::whole(Expr::Len(text.into())),
                Typed::Number(Number { expr, places }) => {
                    Number { expr: Expr::Abs(expr.into()), places }
                }
                Typed::Truth(_) => {
                    return Err(FileError::new(&inner.span, msg!("format-expected-number")));
                }
            }),
            Node::Chain(..) | Node::In(..) | Node::Matches(..) => {
                Typed::Truth(joined(Op::And, self.tests(ast)?))
            }
        })
    }

    /// A condition counts as 0 or 1, as in `sum((A > 0))`.
    pub(super) fn number(&mut self, ast: &Ast) -> Compiled<Number> {
        match self.typed(ast)? {
            Typed::Number(number) => Ok(number),
            Typed::Truth(truth) => Ok(Number::whole(truth)),
            Typed::Text(_) => Err(FileError::new(&ast.span, msg!("format-expected-number"))
                .hint(msg!("format-hint-length"))),
        }
    }

    pub(super) fn integer(&mut self, ast: &Ast) -> Compiled<Expr> {
        let Number { expr, places } = self.number(ast)?.reduced();
        if places == 0 {
            Ok(expr)
        } else {
            Err(FileError::new(&ast.span, msg!("format-expected-integer")))
        }
    }

    /// A plain number serves as its digits.
    pub(super) fn as_text(&mut self, ast: &Ast) -> Compiled<Expr> {
        match self.typed(ast)? {
            Typed::Text(text) => Ok(text),
            Typed::Number(Number { expr: Expr::Number(units), places })
                if let Ok(units) = units.try_into() =>
            {
                Ok(Expr::Text(write::number(units, places)))
            }
            _ => Err(FileError::new(&ast.span, msg!("format-expected-text"))
                .hint(msg!("format-hint-text"))),
        }
    }

    fn truth(&mut self, ast: &Ast) -> Compiled<Expr> {
        match self.typed(ast)? {
            Typed::Truth(truth) => Ok(truth),
            _ => Err(FileError::new(&ast.span, msg!("format-expected-condition"))
                .hint(msg!("format-hint-limit"))),
        }
    }

    /// A condition as its single tests, all of which must hold.
    pub(super) fn tests(&mut self, ast: &Ast) -> Compiled<Vec<Expr>> {
        let mut tests = Vec::new();
        match &ast.node {
            Node::Chain(groups, ops) => {
                for (pair, &op) in groups.windows(2).zip(ops) {
                    let right =
                        pair[1].iter().map(|b| self.typed(b)).collect::<Compiled<Vec<_>>>()?;
                    for a in &pair[0] {
                        let left = self.typed(a)?;
                        for (b, right) in pair[1].iter().zip(&right) {
                            tests.push(self.compare(
                                op,
                                left.clone(),
                                right.clone(),
                                &(a.span.start..b.span.end),
                            )?);
                        }
                    }
                }
            }
            Node::In(subjects, items)
                if let [array] = &items[..]
                    && self.is_array(array) =>
            {
                for subject in subjects {
                    tests.push(self.is_among(subject, array, &ast.span)?);
                }
            }
            Node::In(subjects, items) => {
                for subject in subjects {
                    let subject = self.typed(subject)?;
                    let equal = items.iter().map(|item| {
                        let value = if matches!(subject, Typed::Text(_)) {
                            Typed::Text(self.as_text(item)?)
                        } else {
                            self.typed(item)?
                        };
                        self.compare(Op::Eq, subject.clone(), value, &item.span)
                    });
                    tests.push(joined(Op::Or, equal.collect::<Compiled<_>>()?));
                }
            }
            Node::Matches(subjects, source, span) => {
                let pattern = self.pattern(source, span, true)?;
                for subject in subjects {
                    tests.push(Expr::Matches(self.as_text(subject)?.into(), pattern));
                }
            }
            _ => tests.push(self.truth(ast)?),
        }
        Ok(tests)
    }

    pub(super) fn compare(&self, op: Op, a: Typed, b: Typed, span: &Span) -> Compiled<Expr> {
        let number = |typed| match typed {
            Typed::Number(number) => Ok(number),
            Typed::Truth(truth) => Ok(Number::whole(truth)),
            Typed::Text(_) => Err(FileError::new(span, msg!("format-text-and-number"))
                .hint(msg!("format-hint-length"))),
        };
        let (Typed::Text(a), Typed::Text(b)) = (&a, &b) else {
            return Ok(number(a)?.aligned(op, number(b)?).expr);
        };
        // Words are kept as indices, which ranges can narrow.
        if matches!(op, Op::Eq | Op::Ne) {
            for (word, other) in [(a, b), (b, a)] {
                let Some(words) = self.words_of(word) else { continue };
                if let Expr::Text(text) = other {
                    let unlisted = || {
                        FileError::new(
                            span,
                            msg!("format-word-unlisted", word = text, words = words.join(", ")),
                        )
                    };
                    let index = words.iter().position(|word| word == text).ok_or_else(unlisted)?;
                    return Ok(Expr::op(op, word.clone(), Expr::Number(index as i128)));
                } else if self.words_of(other) == Some(words) {
                    return Ok(Expr::op(op, a.clone(), b.clone()));
                }
            }
        }
        Ok(Expr::CompareTexts(op, a.clone().into(), b.clone().into()))
    }

    pub(super) fn words_of(&self, expr: &Expr) -> Option<&[String]> {
        let (Expr::Var(var) | Expr::Cell(var, _)) = expr else { return None };
        if let Kind::Word(words) = &self.model.vars[*var].kind { Some(words) } else { None }
    }
}

pub fn arithmetic(op: Op, a: Number, b: Number, span: &Span) -> Compiled<Number> {
    let result = match (op, &b.expr) {
        (Op::Mul, _) => Number { places: a.places + b.places, expr: Expr::op(op, a.expr, b.expr) },
        (Op::Div | Op::Rem, Expr::Number(0)) => {
            return Err(FileError::new(span, msg!("format-divides-by-zero")));
        }
        (Op::Div, _) => {
            let places = a.places.max(b.places);
            Number { expr: Expr::op(op, a.with_places(places + b.places), b.expr), places }
        }
        (Op::Pow, _) if a.places == 0 && b.places == 0 => {
            Number::whole(Expr::op(op, a.expr, b.expr))
        }
        (Op::Pow, &Expr::Number(power @ 0..=9)) if b.places == 0 => {
            Number { places: a.places * power as u8, expr: Expr::op(op, a.expr, b.expr) }
        }
        (Op::Pow, _) => return Err(FileError::new(span, msg!("format-expected-integer"))),
        _ => a.aligned(op, b),
    };
    let result = result.reduced();
    if result.places > MOST_PLACES {
        Err(FileError::new(span, msg!("format-number-too-large")))
    } else {
        Ok(result)
    }
}
