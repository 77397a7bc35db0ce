//! In `cases[until "0 0"]`, no case may start with the line `0 0`, which would end the input.

use super::expression::joined;
use crate::format::expr::{Expr, Op};
use crate::format::model::{Field, Item, Kind, Model, ScopeId, VarId};
use crate::format::read::parse_number;

impl Model {
    pub(super) fn forbid_last_line(&mut self, scope: ScopeId, body: &[Item]) {
        let (Some(last), Some(Item::Line { tag, choices })) =
            (self.scopes[scope].until.clone(), body.first())
        else {
            return;
        };
        let words: Vec<_> = last.split_whitespace().collect();
        for (choice, fields) in (0..).zip(choices).filter(|_| !words.is_empty()) {
            let Some(mut tests) = self.spells(fields, &words) else { continue };
            tests.extend(tag.map(|tag| Expr::op(Op::Eq, Expr::Var(tag), Expr::Number(choice))));
            let limit =
                self.add_limit(format!("until \"{last}\""), &self.scopes[scope].span.clone());
            let differs = tests.into_iter().map(|test| match test {
                Expr::Op(Op::Eq, a, b) => Expr::Op(Op::Ne, a, b),
                test => Expr::Not(test.into()),
            });
            self.add_rule(joined(Op::Or, differs.collect()), scope, limit, false);
        }
    }

    /// What must hold for a line to be these words. None if it never is.
    fn spells(&self, fields: &[Field], mut words: &[&str]) -> Option<Vec<Expr>> {
        let mut tests = Vec::new();
        for (place, field) in fields.iter().enumerate() {
            match *field {
                Field::Literal(ref text) => {
                    words.split_off_first().filter(|&word| word == text).map(drop)?
                }
                Field::Value(var) if self.vars[var].is_last && !self.vars[var].is_number() => {
                    tests.push(self.equals(
                        var,
                        Expr::Var(var),
                        &std::mem::take(&mut words).join(" "),
                    )?);
                }
                Field::Value(var) => {
                    tests.push(self.equals(var, Expr::Var(var), words.split_off_first()?)?)
                }
                Field::Array(var) => {
                    let later = fields[place + 1..]
                        .iter()
                        .filter(|field| !matches!(field, Field::Array(_)))
                        .count();
                    let own = words.split_off(..words.len().checked_sub(later)?)?;
                    let count = self.scopes[self.vars[var].scope].count.clone();
                    tests.push(Expr::op(Op::Eq, count, Expr::Number(own.len() as i128)));
                    for (index, word) in (0..).zip(own) {
                        tests.push(self.equals(
                            var,
                            Expr::Cell(var, vec![Expr::Number(index)]),
                            word,
                        )?);
                    }
                }
            }
        }
        (words.is_empty() && !tests.contains(&Expr::Number(0))).then_some(tests)
    }

    fn equals(&self, var: VarId, value: Expr, word: &str) -> Option<Expr> {
        let number = match &self.vars[var].kind {
            Kind::Number { places, .. } => parse_number(word, *places).ok()?.into(),
            Kind::Word(words) => words.iter().position(|other| other == word)? as i128,
            Kind::Text(_) => {
                return Some(Expr::CompareTexts(
                    Op::Eq,
                    value.into(),
                    Expr::Text(word.into()).into(),
                ));
            }
        };
        Some(Expr::op(Op::Eq, value, Expr::Number(number)))
    }
}
