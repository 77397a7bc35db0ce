//! Says which limit an input breaks, and with which values.

use crate::format::check::{Culprit, Violation};
use crate::format::data::Data;
use crate::format::error::{InputError, excerpt};
use crate::format::eval::{Eval, Memo};
use crate::format::expr::Expr;
use crate::format::model::{Fold, Model, Origin, VarId};
use crate::format::write::{self, Piece};
use crate::message::msg;

/// The error without its place, and the value to point at.
pub fn explain(
    model: &Model,
    data: &Data,
    violation: &Violation,
) -> (InputError, Option<(VarId, usize)>) {
    let Violation { limit, at, culprit } = violation;
    let eval = Eval { model, data, memo: &Memo::new(model) };
    let (mut values, mut facts) = (Vec::new(), Vec::new());
    match culprit {
        Culprit::Row(vars) => values.extend(vars.iter().map(|&var| (var, at[model.depth(var)]))),
        Culprit::Whole => {}
        Culprit::Condition(condition) => {
            for part in condition.parts() {
                values.extend(eval.row(part, at).ok().filter(|value| !values.contains(value)));
                if let &Expr::Total(total) = part
                    && let Ok(value) = eval.number(part, at)
                {
                    facts.extend(total_fact(model, total, value));
                }
            }
        }
    }
    values.retain(|&(var, _)| model.vars[var].origin != Origin::Tag);
    facts.extend(values.iter().map(|&(var, row)| {
        let (name, value) =
            (&model.vars[var].name, excerpt(&model.spell(data, Piece::Value(var, row))));
        if model.vars[var].is_number() {
            format!("{name} = {value}")
        } else {
            format!("{name} = \"{value}\"")
        }
    }));
    let limit = &model.limits[*limit];
    let cause = if facts.is_empty() {
        msg!("format-limit-broken", limit = excerpt(&limit.text))
    } else {
        msg!("format-limit-broken-by", limit = excerpt(&limit.text), values = facts.join(", "))
    };
    let error = InputError { limit: Some(limit.span.clone()), ..InputError::new(0..0, cause) };
    (error.hint(msg!("format-hint-input-or-limit")), values.into_iter().max())
}

/// `sum(A) = 12`, for the total of a plain name.
fn total_fact(model: &Model, total: usize, value: i128) -> Option<String> {
    let total = &model.totals[total];
    let Expr::Var(var) = total.of else { return None };
    let (name, places) = (&model.vars[var].name, model.vars[var].places());
    let number = write::number(value.try_into().ok()?, places);
    Some(match total.fold {
        Fold::Sum => format!("sum({name}) = {number}"),
        Fold::Min => format!("min({name}) = {number}"),
        Fold::Max => format!("max({name}) = {number}"),
        Fold::Count(_) | Fold::CountText(_) => format!("count({name}, …) = {value}"),
    })
}
