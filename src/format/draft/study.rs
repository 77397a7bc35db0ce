//! A layout's lines with what was read into them, and the part that each value seems to play.

use std::collections::HashMap;

use super::column::Column;
use super::layout::{Count, Field, Formula, Id, Item, Times};
use super::table::Table;
use crate::problem::Scalar;

/// The types that a function declares. A string is text even where it looks like a number.
pub type Types = HashMap<Id, Scalar>;

/// One line of the layout.
pub struct Part<'l> {
    pub fields: &'l [Field],
    /// The repetition of which it is the only line, or one of the choices.
    pub rows: Option<(Id, &'l Times)>,
    pub is_choice: bool,
    /// The single values of earlier lines that it can refer to.
    pub scope: Vec<Id>,
    pub pair: Option<Pair>,
}

/// Two neighbours in a line that are both at most some earlier value.
#[derive(Clone, Copy)]
pub struct Pair {
    pub kind: PairKind,
    pub first: Id,
    pub second: Id,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PairKind {
    Edge,
    Range,
    Point,
}

/// What a value is the number of.
#[derive(Clone, Copy, PartialEq)]
pub enum Counts {
    Tests,
    /// Rows or columns of a grid.
    Side,
    Entries,
}

#[derive(Default)]
pub struct Study<'l, 'a> {
    pub parts: Vec<Part<'l>>,
    pub columns: Vec<Column<'a>>,
    pub runs: Vec<(Id, usize)>,
    pub types: Types,
    /// The repetitions that no count ends.
    pub open_ended: Vec<Id>,
    pub counts: HashMap<Id, (Counts, Formula)>,
    /// The earlier value that each value never exceeds.
    pub bounds: HashMap<Id, Id>,
    /// Whether a size may go below any that was seen.
    pub is_bold: bool,
}

impl Part<'_> {
    pub fn count(&self) -> Option<Count> {
        self.rows?.1.count()
    }

    pub fn is_grid(&self) -> bool {
        self.rows.is_some() && matches!(self.fields, [Field::Array(..) | Field::Chars(..)])
    }
}

impl<'l, 'a> Study<'l, 'a> {
    pub fn new(layout: &'l [Item], table: Table<'a>, types: &Types) -> Self {
        let columns = table.columns.into_iter().enumerate();
        let columns = columns
            .map(|(id, cells)| Column::new(cells, types.get(&id) == Some(&Scalar::String)))
            .collect();
        let mut study = Self { columns, runs: table.runs, types: types.clone(), ..Self::default() };
        study.list(layout, None, Vec::new());
        for at in 0..study.parts.len() {
            study.find_bounds(at);
        }
        study
    }

    fn list(&mut self, items: &'l [Item], rows: Option<(Id, &'l Times)>, mut scope: Vec<Id>) {
        for item in items {
            if let Item::Repeat(id, Times::Until(_) | Times::UntilEnd, _) = item {
                self.open_ended.push(*id);
            }
            let mut add = |fields: &'l [Field], is_choice| {
                let part = Part { fields, rows, is_choice, scope: scope.clone(), pair: None };
                let role = if part.is_grid() { Counts::Side } else { Counts::Entries };
                let sizes = fields.iter().filter_map(|field| field.count());
                sizes.chain(part.count()).for_each(|count| self.note(count, role));
                let last = fields.last().map_or(0, |field| field.id());
                self.columns.resize(self.columns.len().max(last + 1), Column::default());
                self.parts.push(part);
            };
            match item {
                Item::Line(fields) => {
                    add(fields, false);
                    let values = fields.iter().filter(|field| matches!(field, Field::Value(_)));
                    scope.extend(values.map(|field| field.id()));
                }
                Item::Choice(choices) => choices.iter().for_each(|(_, fields)| add(fields, true)),
                Item::Repeat(id, times, body) if body.len() == 1 => {
                    self.list(body, Some((*id, times)), scope.clone());
                }
                Item::Repeat(_, times, body) => {
                    let role = if scope == [0] { Counts::Tests } else { Counts::Entries };
                    times.count().into_iter().for_each(|count| self.note(count, role));
                    self.list(body, None, scope.clone());
                }
            }
        }
    }

    fn note(&mut self, count: Count, role: Counts) {
        if let Count::Of(formula, a, b) = count {
            for id in [a, b] {
                let known = self.counts.entry(id).or_insert((role, formula));
                if known.1 == Formula::Same {
                    known.1 = formula;
                }
            }
        }
    }

    pub fn role(&self, id: Id) -> Option<Counts> {
        self.counts.get(&id).map(|(role, _)| *role)
    }

    /// The first value but for the number of tests, which statements call N.
    pub fn main_size(&self) -> Option<Id> {
        let ids = self.parts.iter().flat_map(|part| part.fields).map(|field| field.id());
        { ids }.find(|id| self.role(*id) != Some(Counts::Tests))
    }

    fn find_bounds(&mut self, at: usize) {
        let (fields, is_row) = (self.parts[at].fields, self.parts[at].rows.is_some());
        for (place, &field) in fields.iter().enumerate() {
            let is_weight = self.parts[at].pair.is_some_and(|pair| pair.kind == PairKind::Edge);
            let Some(bound) = self.bound(&self.parts[at], place).filter(|_| !is_weight) else {
                continue;
            };
            self.bounds.insert(field.id(), bound);
            if let (Field::Value(second), [.., Field::Value(first)]) = (field, &fields[..place])
                && self.bounds.contains_key(first)
                && self.parts[at].pair.is_none()
                && (is_row || !self.parts[at].scope.is_empty())
            {
                self.parts[at].pair = self.pair(at, *first, second);
            }
        }
    }

    fn bound(&self, part: &Part, place: usize) -> Option<Id> {
        let (field, column) = (part.fields[place], &self.columns[part.fields[place].id()]);
        let is_flag = column.range?.1 <= 1 && column.cells.len() > 3;
        if column.range?.0 < 0 || is_flag || part.is_grid() || self.role(field.id()).is_some() {
            return None;
        }
        let before = part.fields[..place].iter().filter(|it| matches!(it, Field::Value(_)));
        let own_line = before.map(|it| it.id()).filter(|_| part.rows.is_none());
        let scope: Vec<Id> = part.scope.iter().copied().chain(own_line).collect();
        let fits = |id: &Id| {
            self.role(*id) != Some(Counts::Tests)
                && !self.bounds.contains_key(id)
                && column.always(i64::le, &self.columns[*id])
        };
        // After a row within N comes a column within M, unless M is the length of a list.
        let beside = place.checked_sub(1).and_then(|it| self.bounds.get(&part.fields[it].id()));
        let is_side = |id: &Id| {
            self.role(*id) != Some(Counts::Entries) && self.role(*id) == self.role(id - 1)
        };
        let column_bound = beside.map(|id| id + 1).filter(|id| scope.contains(id) && is_side(id));
        let own = field.count().or(part.count());
        let (own, others): (Vec<_>, _) =
            scope.iter().partition(|id| own == Some(Count::same(**id)));
        // A few values may be at most their number by chance.
        let own = own.into_iter().filter(|_| column.cells.len() > 5);
        column_bound.into_iter().chain(others).chain(own).find(fits)
    }

    fn pair(&self, at: usize, first: Id, second: Id) -> Option<Pair> {
        let (u, v, part) = (&self.columns[first], &self.columns[second], &self.parts[at]);
        // A first column of 1s and 2s names an operation.
        if u.range?.1 <= 2
            && part.fields.len() > second - part.fields[0].id() + 1
            && !v.always(i64::ne, u)
        {
            return None;
        }
        let size = self.bounds[&first];
        let is_list = |part: &Part| match part.fields {
            [Field::Array(_, count) | Field::Chars(_, count)] => {
                part.rows.is_none() && count.uses(size)
            }
            [Field::Value(_)] => part.count().is_some_and(|count| count.uses(size)),
            _ => false,
        };
        let is_tree = part.count() == Some(Count::Of(Formula::Plus(-1), size, size));
        let kind = if self.bounds[&second] != size || self.role(size) == Some(Counts::Side) {
            PairKind::Point
        } else if !is_tree && v.always(i64::ge, u) && self.parts[..at].iter().any(is_list) {
            PairKind::Range
        } else if v.always(i64::ne, u) {
            PairKind::Edge
        } else if v.always(i64::ge, u) {
            PairKind::Range
        } else {
            PairKind::Point
        };
        Some(Pair { kind, first, second })
    }
}
