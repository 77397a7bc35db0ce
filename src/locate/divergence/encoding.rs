//! How a program writes a part of the true state, and whether a value is that state.

use itertools::{Itertools, iproduct};

use crate::engine::trace::Datum;
use crate::problem::scene::Spot;
use crate::problem::scene::history::State;

/// A longer list is told by its first wrong item.
const LONGEST_LIST: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Encoding {
    /// What the program adds to a count, and to both numbers of a place.
    offset: i32,
    /// How many unused items an array or a list starts with.
    padding: usize,
    is_column_first: bool,
    is_reversed: bool,
    /// The program's value for each symbol, as far as it has been seen.
    symbols: Vec<(i32, Datum)>,
}

pub enum Mismatch {
    /// The value is of another kind, or nothing can be said of it.
    Unlike,
    Wrong(Difference),
}

#[derive(Clone, Debug)]
pub struct Difference {
    /// The subscripts that lead to the wrong part.
    pub indices: Vec<usize>,
    pub got: Datum,
    /// As the program would write it.
    pub right: Datum,
}

impl Encoding {
    /// Those that make a difference to states like these.
    pub fn all<'a>(states: impl Iterator<Item = &'a State> + Clone) -> Vec<Self> {
        let has = |is_it: fn(&State) -> bool| states.clone().any(|state| holds(state, is_it));
        let has_place = has(|it| matches!(it, State::Place(_)));
        let has_list = has(|it| matches!(it, State::List(_)));
        let has_array = has(|it| matches!(it, State::Array(_)));
        let has_offset = has_place || has(|it| matches!(it, State::Count(_)));
        let offsets = if has_offset { &[0, -1, 1][..] } else { &[0] };
        let choices = |applies: bool| if applies { &[false, true][..] } else { &[false] };
        let has_items = has_list || has_array;
        iproduct!(offsets, choices(has_items), choices(has_place), choices(has_list))
            .map(|(&offset, &is_padded, &is_column_first, &is_reversed)| Self {
                offset,
                padding: is_padded.into(),
                is_column_first,
                is_reversed,
                symbols: Vec::new(),
            })
            .collect()
    }

    /// Whether the true game numbers a place otherwise.
    pub fn renumbers(&self) -> bool {
        self.offset != 0 || self.is_column_first
    }

    /// A new symbol takes the value for its own, unless another has it.
    pub fn compare(&mut self, state: &State, value: &Datum) -> Result<(), Mismatch> {
        let wrong =
            |right| Mismatch::Wrong(Difference { indices: vec![], got: value.clone(), right });
        match (state, value) {
            (State::Any, _) => Ok(()),
            (State::Symbol(symbol), _) => match self.write(state) {
                Some(right) if right == *value => Ok(()),
                Some(right) => Err(wrong(right)),
                None if self.symbols.iter().any(|(_, it)| it == value) => Err(Mismatch::Unlike),
                None => {
                    self.symbols.push((*symbol, value.clone()));
                    Ok(())
                }
            },
            (State::Array(states), _) => {
                let items = value.items().ok_or(Mismatch::Unlike)?;
                if value.length() < self.padding + states.len() {
                    return Err(Mismatch::Unlike);
                }
                self.compare_items(states.iter(), &items)
            }
            (State::List(states), _) => self.compare_list(states, value),
            // An object may have more fields than the place.
            (State::Place(_), Datum::Group { items, .. }) if items.len() >= 2 => {
                let right = self.write(state).ok_or(Mismatch::Unlike)?;
                let is_same = right.items().is_some_and(|right| *right == items[..2]);
                if is_same { Ok(()) } else { Err(wrong(right)) }
            }
            (State::Number(_) | State::Count(_) | State::Letter(_), Datum::Word(word)) => {
                let right = self.write(state).ok_or(Mismatch::Unlike)?;
                let own = Datum::Word(word.trim_end_matches(".0").into());
                if own == right { Ok(()) } else { Err(wrong(right)) }
            }
            _ => Err(Mismatch::Unlike),
        }
    }

    fn compare_items<'a>(
        &mut self,
        states: impl Iterator<Item = &'a State>,
        items: &[Datum],
    ) -> Result<(), Mismatch> {
        for (state, (index, item)) in states.zip(items.iter().enumerate().skip(self.padding)) {
            let mut result = self.compare(state, item);
            if let Err(Mismatch::Wrong(difference)) = &mut result {
                difference.indices.insert(0, index);
            }
            result?;
        }
        Ok(())
    }

    fn compare_list(&mut self, states: &[State], value: &Datum) -> Result<(), Mismatch> {
        let items =
            value.items().filter(|_| value.length() >= self.padding).ok_or(Mismatch::Unlike)?;
        let mut states = states.iter().collect_vec();
        if self.is_reversed {
            states.reverse();
        }
        // An array that stands for a list has room left at its end.
        let mut spare = items.iter().skip(self.padding + states.len());
        let is_long_enough = value.length() >= self.padding + states.len();
        let fits = is_long_enough && spare.all(|it| *it == Datum::Word("0".into()));
        match self.compare_items(states.iter().copied(), &items) {
            Ok(()) if fits => Ok(()),
            Err(Mismatch::Unlike) => Err(Mismatch::Unlike),
            Err(wrong) if value.length().max(states.len()) > LONGEST_LIST => Err(wrong),
            _ => {
                let own = states.iter().filter_map(|state| self.write(state));
                let items = items[..self.padding].iter().cloned().chain(own).collect_vec();
                let right = match value {
                    Datum::Word(_) => {
                        Datum::Word(format!("'{}'", items.iter().join("").replace('\'', "")))
                    }
                    _ => Datum::Group { kind: '[', length: items.len(), items },
                };
                Err(Mismatch::Wrong(Difference { indices: Vec::new(), got: value.clone(), right }))
            }
        }
    }

    /// None for a state with parts, and for a symbol that has not been seen.
    fn write(&self, state: &State) -> Option<Datum> {
        let number = |number: i32| Datum::Word(number.to_string());
        Some(match *state {
            State::Number(value) => number(value),
            State::Count(count) => number(count + self.offset),
            State::Letter(letter) => Datum::Word(format!("'{letter}'")),
            State::Symbol(symbol) => self.symbols.iter().find(|it| it.0 == symbol)?.1.clone(),
            State::Place(Spot(row, column)) => {
                let pair = if self.is_column_first { [column, row] } else { [row, column] };
                Datum::pair(pair.map(|it| number(it + self.offset)))
            }
            State::Any | State::List(_) | State::Array(_) => return None,
        })
    }
}

fn holds(state: &State, is_it: fn(&State) -> bool) -> bool {
    match state {
        _ if is_it(state) => true,
        State::List(items) | State::Array(items) => {
            items.first().is_some_and(|it| holds(it, is_it))
        }
        _ => false,
    }
}
