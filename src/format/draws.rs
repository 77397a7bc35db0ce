//! Names whose values are drawn from a list, as in `x in A` and `drawn(B, A)`.

use rustc_hash::FxHashMap;

use super::data::Data;
use super::model::{Draw, Model, VarId};

/// The rows of one list, and the rows that draw from it.
pub struct Drawing {
    pub sources: Vec<usize>,
    pub rows: Vec<usize>,
}

#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Number(i64),
    Text(&'a str),
}

/// How the rows of a drawing pair up.
struct Pairing {
    /// Rows whose value the list lacks, or has run out of.
    strays: Vec<usize>,
    /// Rows of the list that nothing has drawn.
    spare: Vec<usize>,
}

impl Model {
    pub fn drawings(&self, data: &Data, draw: &Draw) -> Vec<Drawing> {
        let under = |var: VarId, row: usize| {
            let path = &self.scopes[self.vars[var].scope].path[self.scopes[draw.outer].depth..];
            data.rows_under(path, row).filter(|&row| data.is_present(self, var, row)).collect()
        };
        let drawing =
            |row| Drawing { sources: under(draw.source, row), rows: under(draw.var, row) };
        (0..data.len(draw.outer)).map(drawing).collect()
    }

    /// The first row that breaks the limit.
    pub fn stray(&self, data: &Data, draw: &Draw) -> Option<usize> {
        let first = |drawing: &Drawing| self.pair(data, draw, drawing).strays.first().copied();
        self.drawings(data, draw).iter().find_map(first)
    }

    /// After an edit of a list. A value that was changed is spare then, so its rows follow it.
    pub fn redraw(&self, data: &mut Data) {
        for draw in &self.draws {
            for drawing in self.drawings(data, draw) {
                let Pairing { strays, spare } = self.pair(data, draw, &drawing);
                let choices = if spare.is_empty() { &drawing.sources } else { &spare };
                let step = usize::from(draw.is_once);
                for (place, row) in strays.into_iter().enumerate() {
                    let Some(&source) = choices.get(place * step) else { break };
                    data.columns[draw.var][row] = data.columns[draw.source][source];
                }
            }
        }
    }

    fn pair(&self, data: &Data, draw: &Draw, drawing: &Drawing) -> Pairing {
        let key = |var: VarId, row: usize| {
            if self.vars[var].is_number() {
                Key::Number(data.columns[var][row])
            } else {
                Key::Text(data.text(self, var, row))
            }
        };
        let mut undrawn = FxHashMap::<Key, usize>::default();
        for &source in &drawing.sources {
            *undrawn.entry(key(draw.source, source)).or_default() += 1;
        }
        let mut take = |var, row, may_repeat: bool| match undrawn.get_mut(&key(var, row)) {
            Some(0) => may_repeat,
            Some(count) => {
                *count -= 1;
                true
            }
            None => false,
        };
        let (mut strays, mut spare) = (drawing.rows.clone(), drawing.sources.clone());
        strays.retain(|&row| !take(draw.var, row, !draw.is_once));
        spare.retain(|&row| take(draw.source, row, false));
        Pairing { strays, spare }
    }
}
