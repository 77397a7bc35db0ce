//! The names that statements give: `N M`, `A[N]`, `edges[M]: u v w`. And the layout, written out.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::layout::{Count, Field, Id, Item, Times};
use super::study::{Counts, PairKind, Part, Study};

const SCALARS: [&str; 10] = ["N", "M", "K", "L", "P", "Q", "R", "X", "Y", "Z"];
const ARRAYS: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
const TEXTS: [&str; 5] = ["S", "W", "U", "V", "Z"];
const IN_A_ROW: [&str; 12] = ["a", "b", "c", "d", "e", "f", "g", "h", "k", "l", "m", "p"];

#[derive(Default)]
pub struct Names(pub BTreeMap<Id, String>);

impl Names {
    /// Names whatever has no name yet.
    pub fn complete(mut self, layout: &[Item], study: &Study) -> Self {
        for part in &study.parts {
            if let Some(pair) = part.pair {
                let (first, second) = match pair.kind {
                    PairKind::Edge if part.rows.is_none() => (["s", "x"], ["e", "y"]),
                    PairKind::Edge => (["u", "x"], ["v", "y"]),
                    PairKind::Range => (["i", "l"], ["j", "r"]),
                    PairKind::Point => (["r", "x"], ["c", "y"]),
                };
                self.give(pair.first, &first);
                self.give(pair.second, &second);
            }
            for &field in part.fields {
                self.give(field.id(), wishes(field, part, study));
            }
            if let Some((id, _)) = part.rows {
                self.give(id, &[rows_name(part, study)]);
            }
        }
        self.give_blocks(layout);
        self
    }

    fn give_blocks(&mut self, items: &[Item]) {
        for item in items {
            if let Item::Repeat(id, _, body) = item {
                self.give(*id, if *id <= 1 { &["tests"] } else { &["groups"] });
                self.give_blocks(body);
            }
        }
    }

    /// The first wish that is free, or else the first with a number.
    pub fn give(&mut self, id: Id, wishes: &[&str]) {
        let numbered = (2..).map(|number| format!("{}{number}", wishes[0]));
        let mut names = wishes.iter().map(ToString::to_string).chain(numbered);
        let name = names.find(|name| !self.0.values().any(|taken| taken == name));
        self.0.entry(id).or_insert(name.expect("the numbers do not end"));
    }

    pub fn of(&self, id: Id) -> &str {
        &self.0[&id]
    }

    pub fn count(&self, count: Count) -> String {
        count.spell(|id| self.of(id).to_owned())
    }

    pub fn layout(&self, items: &[Item]) -> Vec<String> {
        items.iter().flat_map(|item| self.item(item)).collect()
    }

    fn item(&self, item: &Item) -> Vec<String> {
        let line = match item {
            Item::Line(fields) => self.fields(None, fields),
            Item::Choice(choices) => {
                let mut lines =
                    choices.iter().map(|(word, fields)| self.fields(Some(word), fields));
                lines.join(" | ")
            }
            Item::Repeat(id, times, body) => {
                let rounds = match times {
                    Times::Count(count) => self.count(*count),
                    Times::Until(last) => format!("until \"{last}\""),
                    Times::UntilEnd => "until end".to_owned(),
                };
                let head = format!("{}[{rounds}]:", self.of(*id));
                match (&body[..], &self.layout(body)[..]) {
                    ([Item::Line(row)], _)
                        if let ([Field::Array(grid, width)], Some(_)) =
                            (&row[..], times.count()) =>
                    {
                        format!("{}[{rounds}][{}]", self.of(*grid), self.count(*width))
                    }
                    (_, [row]) => format!("{head} {row}"),
                    (_, lines) => {
                        let indented = lines.iter().map(|line| format!("  {line}"));
                        return [head].into_iter().chain(indented).collect();
                    }
                }
            }
        };
        vec![line]
    }

    fn fields(&self, keyword: Option<&String>, fields: &[Field]) -> String {
        let fields = fields.iter().map(|field| match *field {
            Field::Array(id, count) => format!("{}[{}]", self.of(id), self.count(count)),
            _ => self.of(field.id()).to_owned(),
        });
        let keyword = keyword.map(|word| format!("\"{word}\""));
        keyword.into_iter().chain(fields).join(" ")
    }
}

fn wishes(field: Field, part: &Part, study: &Study) -> &'static [&'static str] {
    let is_text = !study.columns[field.id()].words().all(super::table::is_numeric);
    let is_weight = part.pair.is_some_and(|it| it.kind == PairKind::Edge && it.second < field.id());
    match (field, study.role(field.id())) {
        (Field::Array(..), _) if part.is_grid() => &["G", "H", "B"],
        (Field::Array(..), _) => &ARRAYS,
        (Field::Chars(..) | Field::Rest(_), _) => &TEXTS,
        (_, Some(Counts::Tests)) => &["T"],
        (_, Some(_)) if part.rows.is_some() => &SCALARS[2..],
        _ if is_text && part.fields.len() == 1 => &TEXTS,
        _ if is_text => &["s", "t", "name"],
        _ if part.is_choice && part.fields.len() == 1 => &["X", "Y", "Z"],
        _ if part.rows.is_none() => &SCALARS,
        _ if part.fields.len() == 1 => &ARRAYS,
        _ if is_weight => &["w", "z"],
        _ => &IN_A_ROW,
    }
}

fn rows_name(part: &Part, study: &Study) -> &'static str {
    match (part.pair.map(|pair| pair.kind), part.fields) {
        _ if part.is_choice => "ops",
        (Some(PairKind::Edge), _) => "edges",
        (Some(PairKind::Range), _) => "queries",
        (Some(PairKind::Point), _) => "points",
        (_, [Field::Value(id)]) if study.columns[*id].range.is_some() => "numbers",
        (_, [Field::Value(_) | Field::Rest(_)]) => "lines",
        _ => "rows",
    }
}
