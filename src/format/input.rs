//! What a case of a problem file holds.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use derive_more::{Debug, Display};
use itertools::Itertools;

use super::data::Data;
use super::model::{Model, Origin, VarId};
use super::pattern::simplicity;
use super::write::Piece;
use crate::message::grouped;
use crate::problem::{CaseData, Feature, Size, Value};

#[derive(Debug, Display)]
#[display("{}", model.write(data))]
#[debug("{:?}", self.to_string())]
pub struct Input {
    model: Arc<super::generate::Plan>,
    pub data: Data,
    rank: OnceLock<Size>,
}

impl Input {
    pub fn new(model: Arc<super::generate::Plan>, data: Data) -> Self {
        Self { model, data, rank: OnceLock::new() }
    }

    /// A text column's values, which equal texts need not share. None for any other column.
    fn texts(&self, var: VarId) -> Option<impl Iterator<Item = &str>> {
        self.model
            .pattern(var)
            .map(|_| self.data.columns[var].iter().map(|&value| self.data.stored(value)))
    }
}

impl Model {
    /// Fewer values come first, then lower counts, then lower magnitudes with a number before its
    /// negative, and then the input whose earlier values are the lower ones.
    pub fn size_rank(&self, data: &Data) -> Size {
        let (mut values, mut magnitudes, mut sums, mut order) = (0, 0u128, 0u128, 0u128);
        let mut add = |magnitude: u128| {
            values += 1;
            magnitudes += magnitude;
            // Sums of running sums weigh a value by about the square of the number after it.
            sums += magnitudes;
            order = order.saturating_add(sums);
        };
        self.walk(data, &self.layout, 0, &mut |piece| match piece {
            Piece::LineEnd => {}
            Piece::Literal(_) => add(0),
            Piece::Value(var, row) => match data.columns[var][row] {
                value if !self.is_text(var) => {
                    add(2 * u128::from(value.unsigned_abs()) + u128::from(value < 0))
                }
                value if data.stored(value).is_empty() => add(0),
                value => {
                    data.stored(value).chars().for_each(|c| add(1 + u128::from(simplicity(c))))
                }
            },
        });
        let mut counts = 0u64;
        for (var, column) in self.vars.iter().zip(&data.columns) {
            if var.origin == Origin::Tag {
                magnitudes += column.iter().map(|&choice| choice as u128).sum::<u128>();
            } else if var.is_size {
                counts = column
                    .iter()
                    .fold(counts, |all, count| all.saturating_add(count.unsigned_abs()));
            }
        }
        [
            values,
            counts,
            (magnitudes >> 64) as u64,
            magnitudes as u64,
            order.try_into().unwrap_or(u64::MAX),
        ]
    }
}

impl CaseData for Input {
    fn size_rank(&self) -> Size {
        *self.rank.get_or_init(|| self.model.size_rank(&self.data))
    }

    fn features(&self) -> Vec<Feature> {
        self.model.features(&self.data)
    }

    fn sizes(&self) -> String {
        let sizes = self.model.sizes(&self.data).into_iter();
        let mut sizes = sizes.map(|(name, size)| format!("{name} = {}", grouped(size)));
        sizes.join(", ")
    }

    fn tests(&self) -> Vec<String> {
        self.model.tests(&self.data)
    }

    fn arguments(&self) -> Vec<Value> {
        self.model.arguments(&self.data)
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        let same = |var: VarId| match self.texts(var).zip(other.texts(var)) {
            Some((mine, others)) => mine.eq(others),
            None => self.data.columns[var] == other.data.columns[var],
        };
        self.data.ends == other.data.ends && (0..self.data.columns.len()).all(same)
    }
}

impl Eq for Input {}

impl Hash for Input {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for (var, column) in self.data.columns.iter().enumerate() {
            match self.texts(var) {
                Some(texts) => texts.for_each(|text| text.hash(hasher)),
                None => column.hash(hasher),
            }
        }
    }
}
