//! Reads a function's arguments by their types alone, for a problem that has no layout.

use itertools::Itertools;

use super::Text;
use crate::format::error::{InputError, excerpt};
use crate::format::model::parse_truth;
use crate::format::read::{Literal, Read, first_line, literals, parse_number, refuse_if_huge};
use crate::message::{Message, msg};
use crate::problem::{Case, Decimal, Function, Scalar, Type, Value};

const MOST_PLACES: usize = 18;

pub fn read_call(function: &Function, text: &str) -> Read<Case> {
    refuse_if_huge(text)?;
    let (all, parameters) = (literals(text)?, &function.parameters);
    if all.len() != parameters.len() {
        let names = parameters.iter().map(|(name, kind)| format!("{name}: {kind}")).join(", ");
        let cause = msg!("format-argument-count", expected = parameters.len(), found = all.len());
        return Err(
            InputError::new(first_line(text), cause).hint(msg!("format-hint-arguments", names))
        );
    }
    let values = all.iter().zip(parameters).map(|(literal, (_, kind))| value(literal, *kind));
    let arguments = values.collect::<Read<Vec<_>>>()?;
    let text = arguments.iter().map(|argument| format!("{argument}\n")).collect();
    Ok(Text::call(text, arguments))
}

fn value(literal: &Literal, kind: Type) -> Read<Value> {
    if kind.depth > 0 {
        let inner = Type { depth: kind.depth - 1, ..kind };
        let items = literal.items()?.iter().map(|item| value(item, inner));
        return items.collect::<Read<_>>().map(Value::List);
    }
    let word = literal.word()?;
    scalar(word.text, kind.scalar).map_err(|cause| InputError::new(word.span, cause))
}

fn scalar(word: &str, kind: Scalar) -> Result<Value, Message> {
    let misfit = || msg!("format-not-of-type", found = excerpt(word), kind = kind.name());
    match kind {
        Scalar::String => Ok(Value::Text(word.to_owned())),
        Scalar::Bool => parse_truth(word).map(Value::Bool).ok_or_else(misfit),
        Scalar::Long => parse_number(word, 0).map(Value::Int),
        Scalar::Int => i32::try_from(parse_number(word, 0)?).map(Value::from).map_err(|_| misfit()),
        Scalar::Double => {
            let written = word.split_once('.').map_or(0, |(_, fraction)| fraction.len());
            let places = written.clamp(1, MOST_PLACES) as u8;
            Ok(Value::Decimal(Decimal { units: parse_number(word, places)?, places }))
        }
    }
}
