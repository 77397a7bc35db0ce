//! The functions that give a number: `len`, `abs`, `sum`, `count`, `min` and `max`.

use super::expression::{Number, Typed, arithmetic};
use super::{Compiled, Compiler};
use crate::format::error::{FileError, Span};
use crate::format::expr::{Expr, Op};
use crate::format::model::{Domain, Fold, ROOT, Total};
use crate::format::syntax::{Ast, Node};
use crate::message::msg;

/// Each with the way to call it.
pub const STRUCTURES: [(&str, &str); 10] = [
    ("distinct", "distinct(A)"),
    ("drawn", "drawn(B, A)"),
    ("sorted", "sorted(A)"),
    ("increasing", "increasing(A)"),
    ("permutation", "permutation(P)"),
    ("symmetric", "symmetric(G)"),
    ("tree", "tree(N, u, v)"),
    ("connected", "connected(N, u, v)"),
    ("simple", "simple(u, v)"),
    ("acyclic", "acyclic(u, v)"),
];

const FUNCTIONS: [(&str, &str); 6] = [
    ("len", "len(S)"),
    ("abs", "abs(x)"),
    ("sum", "sum(A)"),
    ("count", "count(A, 0)"),
    ("min", "min(A)"),
    ("max", "max(A)"),
];

impl Compiler<'_> {
    pub(super) fn call(&mut self, name: &str, arguments: &[Ast], span: &Span) -> Compiled<Number> {
        match (name, arguments) {
            ("len", [of]) => self.length(of).map(Number::whole),
            ("abs", [of]) => self
                .number(of)
                .map(|number| Number { expr: Expr::Abs(number.expr.into()), ..number }),
            ("count", [of, sought]) => self.count(of, sought, span).map(Number::whole),
            ("sum" | "min" | "max", [of]) => {
                let Number { expr, places } = self.number(of)?;
                let fold = match name {
                    "sum" => Fold::Sum,
                    "min" => Fold::Min,
                    _ => Fold::Max,
                };
                Ok(Number { expr: self.total(fold, expr, span)?, places })
            }
            ("min" | "max", [first, rest @ ..]) => {
                let (op, first) =
                    (if name == "min" { Op::Min } else { Op::Max }, self.number(first)?);
                rest.iter().try_fold(first, |all, next| Ok(all.aligned(op, self.number(next)?)))
            }
            // As in `N(N - 1) / 2`.
            (_, [factor]) if self.var(name).is_some() => {
                let left = self.number(&Ast {
                    node: Node::Name(name.into(), Vec::new()),
                    span: span.clone(),
                })?;
                arithmetic(Op::Mul, left, self.number(factor)?, span)
            }
            _ if STRUCTURES.iter().any(|&(known, _)| known == name) => {
                Err(FileError::new(span, msg!("format-structure-alone", name)))
            }
            _ => Err(miscalled(name, span)),
        }
    }

    /// Of each text, or else of an array or a repetition.
    fn length(&mut self, of: &Ast) -> Compiled<Expr> {
        let name = of.bare_name().unwrap_or("");
        let array = self
            .var(name)
            .filter(|&var| self.model.vars[var].is_number() && self.model.vars[var].dimensions > 0);
        let array = array.and_then(|var| self.model.domain(var)).map(|domain| domain.over);
        match self.repetition(name).map(|repeat| repeat.scope).or(array) {
            Some(scope) => Ok(self.model.scopes[scope].count.clone()),
            None => Ok(Expr::Len(self.as_text(of)?.into())),
        }
    }

    pub(super) fn is_array(&self, ast: &Ast) -> bool {
        ast.bare_name()
            .and_then(|name| self.array(name))
            .is_some_and(|(_, dimensions)| dimensions > 0)
    }

    /// `x in A`: one of the array's values is x.
    pub(super) fn is_among(&mut self, subject: &Ast, array: &Ast, span: &Span) -> Compiled<Expr> {
        let count = self.count(array, subject, span)?;
        let Expr::Total(total) = count else { unreachable!("a count is a total") };
        let (model, total) = (&self.model, &self.model.totals[total]);
        let is_outer =
            |sought| model.scope_of(sought).is_some_and(|scope| model.encloses(scope, total.scope));
        match &total.fold {
            Fold::Count(sought) if is_outer(sought) => Ok(Expr::op(Op::Le, Expr::Number(1), count)),
            _ => Err(apart(span)),
        }
    }

    fn count(&mut self, of: &Ast, sought: &Ast, span: &Span) -> Compiled<Expr> {
        let (fold, of) = match self.typed(of)? {
            Typed::Text(text) => {
                let sought = self.as_text(sought)?;
                let index = |words: &[String]| {
                    words.iter().position(|word| sought == Expr::Text(word.clone()))
                };
                match self.words_of(&text).and_then(index) {
                    Some(index) => (Fold::Count(Expr::Number(index as i128)), text),
                    None if sought == Expr::Text(String::new()) => {
                        return Err(miscalled("count", span));
                    }
                    None => (Fold::CountText(sought), text),
                }
            }
            Typed::Number(number) => {
                let sought = self.number(sought)?;
                let places = number.places.max(sought.places);
                (Fold::Count(sought.with_places(places)), number.with_places(places))
            }
            Typed::Truth(_) => return Err(miscalled("count", span)),
        };
        self.total(fold, of, span)
    }

    /// Over the array in `of`, or else over the nearest repetition.
    fn total(&mut self, fold: Fold, of: Expr, span: &Span) -> Compiled<Expr> {
        let model = &mut self.model;
        let leaf = model.scope_of(&of).ok_or_else(|| apart(span))?;
        let arrays = of
            .vars()
            .filter(|&var| model.vars[var].scope == leaf)
            .filter_map(|var| model.domain(var));
        let widest = arrays.min_by_key(|domain| model.scopes[domain.over].depth);
        let domain = widest.or((leaf != ROOT).then_some(Domain { over: leaf, leaf }));
        // An index alone, as in `sum(i)`, is no value of the input.
        let has_values = of.parts().into_iter().any(|part| match *part {
            Expr::Var(var) | Expr::Cell(var, _) => model.encloses(leaf, model.vars[var].scope),
            Expr::Total(total) => model.totals[total].scope == leaf,
            _ => false,
        });
        if !has_values || domain.is_none() && !matches!(fold, Fold::CountText(_)) {
            return Err(not_repeated(span));
        }
        let scope = domain.map_or(ROOT, |domain| model.scopes[domain.over].parent);
        let total = Total { fold, of, domain, scope };
        if !total
            .operands()
            .all(|operand| model.scope_of(operand).is_some_and(|scope| model.encloses(scope, leaf)))
        {
            return Err(apart(span));
        }
        let id = model.totals.iter().position(|other| *other == total).unwrap_or_else(|| {
            model.totals.push(total);
            model.totals.len() - 1
        });
        model.check_slots(span).map(|()| Expr::Total(id))
    }
}

pub fn miscalled(name: &str, span: &Span) -> FileError {
    let all = FUNCTIONS.iter().chain(&STRUCTURES);
    match all.clone().find(|&&(known, _)| known == name) {
        Some(&(_, usage)) => FileError::new(span, msg!("format-miscalled", name))
            .hint(msg!("format-hint-usage", usage)),
        None => {
            let known: Vec<_> = all.map(|&(known, _)| known).collect();
            let error = FileError::new(span, msg!("format-function-unknown", name));
            error
                .suggest(name, known.clone())
                .or_hint(msg!("format-hint-known", names = known.join(", ")))
        }
    }
}

pub fn apart(span: &Span) -> FileError {
    FileError::new(span, msg!("format-names-apart")).hint(msg!("format-hint-apart"))
}

pub fn not_repeated(span: &Span) -> FileError {
    FileError::new(span, msg!("format-not-repeated")).hint(msg!("format-hint-not-repeated"))
}
