//! Reads a function's arguments, as its site shows them.

use super::Read;
use super::filler::Filler;
use super::literals::{Literal, Shape, literals};
use super::words::{Line, Word, first_line};
use crate::format::error::InputError;
use crate::format::model::{Model, Passed, ROOT, ScopeId, VarId};
use crate::message::msg;

pub fn read(filler: &mut Filler, text: &str) -> Read {
    let (model, all) = (filler.model, literals(text)?);
    filler.is_arguments = true;
    let Some(arguments) = arguments(model, &all) else {
        let names: Vec<_> =
            model.parameters.iter().map(|it| format!("{}: {}", it.name, it.kind)).collect();
        let cause = msg!("format-argument-count", expected = names.len(), found = all.len());
        let span = all.get(names.len()).map_or(first_line(text), |extra| extra.span.clone());
        return Err(InputError::new(span, cause)
            .hint(msg!("format-hint-arguments", names = names.join(", "))));
    };
    for (parameter, literal) in model.parameters.iter().zip(arguments) {
        match parameter.passed {
            Passed::Var(var) => {
                nested(filler, var, &model.scopes[model.vars[var].scope].path, 0, literal)?
            }
            Passed::Rows(place) => rows(filler, place, literal, |row| {
                let words = row.items()?.iter().map(Literal::word).collect::<Read<_>>()?;
                Ok(Line { words, whole: Word { text: "", span: row.span.clone() } })
            })?,
            Passed::Lines(place) => rows(filler, place, literal, |row| {
                Ok(Line::split(row.word()?.text, row.span.start + 1))
            })?,
        }
    }
    filler.find_left_out(&first_line(text))
}

/// They may stand in a list, or before the result as in a site's table of examples.
fn arguments<'a, 't>(model: &Model, all: &'a [Literal<'t>]) -> Option<&'a [Literal<'t>]> {
    let count = model.parameters.len();
    let is_list = |literal: &Literal| matches!(literal.value, Shape::List(_));
    match all {
        [only]
            if let Shape::List(items) = &only.value
                && items.len() == count
                && (count > 1 || depth(only) > model.parameters[0].kind.depth) =>
        {
            Some(items)
        }
        [arguments @ .., result] if arguments.len() == count => {
            model.returns.filter(|kind| (kind.depth > 0) == is_list(result)).map(|_| arguments)
        }
        _ => (all.len() == count).then_some(all),
    }
}

fn depth(literal: &Literal) -> u8 {
    literal.items().map_or(0, |items| 1 + items.first().map_or(0, depth))
}

fn nested(
    filler: &mut Filler,
    var: VarId,
    path: &[ScopeId],
    row: usize,
    literal: &Literal,
) -> Read {
    let Some((&scope, below)) = path.split_first() else {
        return filler.put(var, row, &literal.word()?);
    };
    let items = literal.items()?;
    filler.open(scope, row, items.len(), &literal.span)?;
    filler
        .data
        .rows(scope, row)
        .zip(items)
        .try_for_each(|(row, item)| nested(filler, var, below, row, item))
}

fn rows(
    filler: &mut Filler,
    place: usize,
    literal: &Literal,
    line: impl for<'a> Fn(&'a Literal) -> Read<Line<'a>>,
) -> Read {
    let (scope, tag, choices) =
        filler.model.rows_at(place).expect("only rows of one line are passed");
    let items = literal.items()?;
    filler.open(scope, 0, items.len(), &literal.span)?;
    for (row, item) in items.iter().enumerate() {
        (filler.scope, filler.at[1]) = (scope, row);
        filler.line(tag, choices, &line(item)?)?;
    }
    filler.scope = ROOT;
    Ok(())
}
