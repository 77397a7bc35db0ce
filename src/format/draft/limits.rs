//! Guesses each value's limits. An illegal case would accuse a right program, so the guesses stay
//! close to what the samples show.

use itertools::Itertools;

use super::column::Column;
use super::layout::{Field, Formula, Id};
use super::names::Names;
use super::study::{Counts, PairKind, Part, Study};
use super::table::is_numeric;
use super::text;
use crate::problem::Scalar;

/// Sizes and small numbers may grow to this, whatever the samples have.
const MODEST: i64 = 10;
const MODEST_TESTS: i64 = 3;

/// A limit as the text around its name, so that names with the same limit can share a line.
type Around = (String, String);

/// A range, a list or a pattern for every name.
pub fn limits(study: &Study, names: &Names) -> Vec<String> {
    let mut limits = Vec::new();
    let mut open_ended = study.open_ended.iter().collect_vec();
    for part in &study.parts {
        let first = part.fields.first().map_or(0, |field| field.id());
        for id in open_ended.extract_if(.., |id| **id < first) {
            limits.push(rounds(*id, study, names));
        }
        let mut shared: Vec<(Around, Vec<&str>)> = Vec::new();
        let mut others = Vec::new();
        for &field in part.fields {
            let (name, column) = (names.of(field.id()), &study.columns[field.id()]);
            let is_text = column.is_text || matches!(field, Field::Chars(..) | Field::Rest(_));
            let around = match column.range {
                _ if is_text => None,
                _ if study.types.get(&field.id()) == Some(&Scalar::Bool) => {
                    Some((String::new(), " in 0, 1".into()))
                }
                _ if column.cells.is_empty() => Some(between(1, MODEST)),
                Some(range) => Some(integers(field.id(), range, part, study, names)),
                None => decimals(column),
            };
            match (around, shared.last_mut()) {
                (Some(around), Some((last, all))) if around == *last => all.push(name),
                (Some(around), _) => shared.push((around, vec![name])),
                (None, _) => others.extend(text::limits(field, column, names)),
            }
        }
        let ranges =
            shared.iter().map(|((low, high), all)| format!("{low}{}{high}", all.join(", ")));
        limits.extend(ranges.chain(others));
    }
    limits.extend(open_ended.into_iter().map(|id| rounds(*id, study, names)));
    limits
}

fn rounds(id: Id, study: &Study, names: &Names) -> String {
    let seen = study.runs.iter().filter(|(run, _)| *run == id).map(|(_, rounds)| *rounds);
    let (least, most) = (seen.clone().fold(1, usize::min), seen.fold(5, usize::max));
    format!("{least} <= len({}) <= {most}", names.of(id))
}

fn between(least: impl ToString, most: impl ToString) -> Around {
    (least.to_string() + " <= ", format!(" <= {}", most.to_string()))
}

fn integers(
    id: Id,
    (least, most): (i64, i64),
    part: &Part,
    study: &Study,
    names: &Names,
) -> Around {
    let column = &study.columns[id];
    if let Some(&(role, formula)) = study.counts.get(&id) {
        let is_main = study.main_size() == Some(id) || formula != Formula::Same;
        let is_edges = |it: &Part| {
            it.pair.is_some_and(|pair| pair.kind == PairKind::Edge)
                && it.count().is_some_and(|count| count.uses(id))
        };
        let (low, high) = match role {
            _ if matches!(formula, Formula::Power(_)) => (1, most),
            Counts::Tests => (1, MODEST_TESTS),
            Counts::Side => (3, MODEST),
            Counts::Entries if is_main => (2, MODEST),
            Counts::Entries if study.parts.iter().any(is_edges) => (1, 2 * MODEST),
            Counts::Entries => (1, MODEST),
        };
        return between(least.min(if study.is_bold { 1 } else { low }), most.max(high));
    }
    // An `int` cannot go up to a `long`.
    let is_of = |id: &Id, scalar| study.types.get(id) == Some(&scalar);
    if let Some(&bound) = study.bounds.get(&id)
        && !(is_of(&id, Scalar::Int) && is_of(&bound, Scalar::Long))
    {
        // Both ends of an edge are vertices of one graph, though only one was seen to be 0.
        let ends = match part.pair.filter(|pair| pair.first == id || pair.second == id) {
            Some(pair) => [pair.first, pair.second],
            None => [id, id],
        };
        let least =
            ends.iter().filter_map(|end| study.columns[*end].range).fold(1, |a, b| b.0.min(a));
        let is_below =
            |end: &Id| study.columns[*end].always(i64::lt, &study.columns[study.bounds[end]]);
        let sign = if least == 0 && ends.iter().all(is_below) { "<" } else { "<=" };
        return (format!("{least} <= "), format!(" {sign} {}", names.of(bound)));
    }
    let is_many = column.cells.len() > 4;
    if let Some(few) = column.few(3).filter(|few| column.cells.len() >= 3 * few.len())
        && few.len() > 1
        && most.abs_diff(least) >= few.len() as u64
    {
        let few = few.into_iter().sorted_by_key(|word| word.parse::<i64>().ok()).collect_vec();
        return (String::new(), format!(" in {}", few.join(", ")));
    }
    let is_single = part.rows.is_none() && part.fields.contains(&Field::Value(id));
    let low = match least {
        // Such as years, or heights.
        100.. if is_many && most / 10 < least => least,
        _ if is_single && study.main_size() == Some(id) => least.min(2),
        _ => least.min(1),
    };
    between(low, if is_many && least < most { most } else { most.max(MODEST) })
}

fn decimals(column: &Column) -> Option<Around> {
    let (mut places, mut least, mut most) = (0, f64::MAX, f64::MIN);
    for word in column.words() {
        let value: f64 = word.parse().ok().filter(|_| is_numeric(word))?;
        places = places.max(word.split_once('.').map_or(0, |(_, fraction)| fraction.len()));
        (least, most) = (least.min(value), most.max(value));
    }
    let most = if least == most { most.floor() + 1.0 } else { most };
    let spell = |value: f64| format!("{value:.places$}");
    // Past this many digits, a float would round the bounds.
    let is_exact = [least, most].into_iter().all(|value| spell(value).len() <= 16);
    (places > 0 && is_exact).then(|| between(spell(least), spell(most)))
}
