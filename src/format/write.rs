//! An input as canonical text, and as a function's arguments.

use std::fmt::Write;

use super::data::Data;
use super::model::{Field, Item, Kind, Model, Passed, ScopeId, VarId, parse_truth};
use crate::problem::{Decimal, Scalar, Value};

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Literal(&'a str),
    /// A name's value in one row.
    Value(VarId, usize),
    LineEnd,
}

pub fn number(units: i64, places: u8) -> String {
    Decimal { units, places }.to_string()
}

impl Model {
    /// Visits what `items` hold in one row of their scope, in the order of the text.
    pub fn walk<'a>(
        &'a self,
        data: &Data,
        items: &'a [Item],
        row: usize,
        see: &mut impl FnMut(Piece<'a>),
    ) {
        for item in items {
            match item {
                Item::Repeat { scope, body, .. } => {
                    data.rows(*scope, row).for_each(|row| self.walk(data, body, row, see))
                }
                Item::Line { tag, choices } => {
                    for field in &choices[tag.map_or(0, |tag| data.columns[tag][row] as usize)] {
                        match *field {
                            Field::Literal(ref text) => see(Piece::Literal(text)),
                            Field::Value(var) => see(Piece::Value(var, row)),
                            Field::Array(var) => data
                                .rows(self.vars[var].scope, row)
                                .for_each(|row| see(Piece::Value(var, row))),
                        }
                    }
                    see(Piece::LineEnd);
                }
            }
            if let Item::Repeat { scope, .. } = item
                && let Some(last) =
                    self.scopes[*scope].until.as_ref().filter(|last| !last.is_empty())
            {
                see(Piece::Literal(last));
                see(Piece::LineEnd);
            }
        }
    }

    pub fn write(&self, data: &Data) -> String {
        self.lines(data, &self.layout, 0)
    }

    /// The text of each row of the repetition that the layout ends with.
    pub fn tests(&self, data: &Data) -> Vec<String> {
        let Some(Item::Repeat { scope, body, .. }) = self.layout.last() else { return Vec::new() };
        data.rows(*scope, 0).map(|row| self.lines(data, body, row)).collect()
    }

    fn lines(&self, data: &Data, items: &[Item], row: usize) -> String {
        let (mut text, mut is_first) = (String::new(), true);
        self.walk(data, items, row, &mut |piece| {
            let is_empty = matches!(piece, Piece::Value(var, row) if !self.vars[var].is_number() && data.text(self, var, row).is_empty());
            let ends = matches!(piece, Piece::LineEnd);
            if !is_first && !ends && !is_empty {
                text.push(' ');
            }
            self.write_piece(data, piece, &mut text);
            is_first = ends;
        });
        text
    }

    fn write_piece(&self, data: &Data, piece: Piece, text: &mut String) {
        match piece {
            Piece::LineEnd => text.push('\n'),
            Piece::Literal(literal) => text.push_str(literal),
            Piece::Value(var, row) => match self.vars[var].kind {
                Kind::Number { places: 0, .. } => {
                    write!(text, "{}", data.columns[var][row]).expect("a string takes any text")
                }
                Kind::Number { places, .. } => {
                    text.push_str(&number(data.columns[var][row], places))
                }
                _ => text.push_str(data.text(self, var, row)),
            },
        }
    }

    pub fn spell(&self, data: &Data, piece: Piece) -> String {
        let mut text = String::new();
        self.write_piece(data, piece, &mut text);
        text
    }

    pub fn arguments(&self, data: &Data) -> Vec<Value> {
        let each = self.parameters.iter().map(|parameter| {
            let scalar = parameter.kind.scalar;
            let rows =
                |place: usize, value: &dyn Fn(&[Item], usize) -> Value| match &self.layout[place] {
                    Item::Repeat { scope, body, .. } => {
                        Value::List(data.rows(*scope, 0).map(|row| value(body, row)).collect())
                    }
                    Item::Line { .. } => unreachable!("only a repetition has rows"),
                };
            match parameter.passed {
                Passed::Var(var) => {
                    self.nested(data, var, scalar, &self.scopes[self.vars[var].scope].path, 0)
                }
                Passed::Lines(place) => rows(place, &|body, row| {
                    Value::Text(self.lines(data, body, row).trim_end_matches('\n').into())
                }),
                Passed::Rows(place) => rows(place, &|body, row| {
                    let mut values = Vec::new();
                    self.walk(data, body, row, &mut |piece| {
                        values.extend(self.value(data, piece, scalar))
                    });
                    Value::List(values)
                }),
            }
        });
        each.collect()
    }

    fn nested(
        &self,
        data: &Data,
        var: VarId,
        scalar: Scalar,
        path: &[ScopeId],
        row: usize,
    ) -> Value {
        match path.split_first() {
            Some((&scope, below)) => Value::List(
                data.rows(scope, row)
                    .map(|row| self.nested(data, var, scalar, below, row))
                    .collect(),
            ),
            None => self
                .value(data, Piece::Value(var, row), scalar)
                .expect("the type was checked against the limits"),
        }
    }

    fn value(&self, data: &Data, piece: Piece, scalar: Scalar) -> Option<Value> {
        let (units, places) = match piece {
            Piece::LineEnd => return None,
            _ if scalar == Scalar::String => return Some(Value::Text(self.spell(data, piece))),
            Piece::Value(var, row) if self.vars[var].is_number() => {
                (data.columns[var][row], self.vars[var].places())
            }
            _ if scalar == Scalar::Bool => (parse_truth(&self.spell(data, piece))?.into(), 0),
            _ => (self.spell(data, piece).parse().ok()?, 0),
        };
        Some(match scalar {
            Scalar::Bool => Value::Bool(units != 0),
            Scalar::Double => Value::Decimal(Decimal { units, places }),
            _ => Value::Int(units),
        })
    }
}
