//! Edits of a tiny case that change several numbers at once, for failures that tie them together.

use itertools::Itertools;

use super::numbers::towards;
use super::{Cell, Edits, ladder};

/// Up to this many values that are not yet their simplest, every pair of them is tried.
const MOST_PAIRED: usize = 10;
/// How many ways of lowering several values a little are tried.
const MOST_COMBINATIONS: u64 = 256;

impl Edits<'_, '_> {
    fn distance(&self, cell: Cell) -> u64 {
        self.value(cell).abs_diff(self.model.simplest(cell.0))
    }

    fn lowered(&self, cell: Cell, amount: u64) -> (Cell, i64) {
        (cell, towards(self.value(cell), self.model.simplest(cell.0), amount))
    }

    fn set(&mut self, changes: impl Into<Vec<(Cell, i64)>>) {
        let changes = changes.into();
        self.add(move |data| {
            changes.iter().for_each(|&((var, row), value)| data.columns[var][row] = value)
        });
    }

    fn paired_cells(&self) -> Vec<Cell> {
        self.numbers().flat_map(|var| self.cells(var)).take(MOST_PAIRED).collect()
    }

    pub fn lower_pairs(&mut self) {
        let cells = self.paired_cells();
        let all = self.numbers().flat_map(|var| self.rows(var).map(move |row| (var, row)));
        let all = all.collect_vec();
        let partners = if all.len() <= MOST_PAIRED { &all } else { &cells };
        for (place, &first) in cells.iter().enumerate() {
            for &second in &cells[place + 1..] {
                self.keep_product(first, second);
                self.keep_difference(first, second);
            }
            for &second in partners.iter().filter(|&&second| second != first) {
                self.keep_sum(first, second);
            }
        }
    }

    /// Both go down: by half, which keeps their ratio, or by the same amount.
    fn keep_difference(&mut self, first: Cell, second: Cell) {
        let half = |cell| self.value(cell).unsigned_abs().div_ceil(2);
        let equal = ladder(self.distance(first).min(self.distance(second))).map(|it| (it, it));
        for (a, b) in [(half(first), half(second))].into_iter().chain(equal).chain([(1, 2), (2, 1)])
        {
            self.set([self.lowered(first, a), self.lowered(second, b)]);
        }
    }

    /// The second takes what the first gives: all that it has room for, or else a part.
    fn keep_sum(&mut self, first: Cell, second: Cell) {
        let (other, range) = (i128::from(self.value(second)), self.model.ranges[second.0]);
        let gives = self.value(first) > self.model.simplest(first.0);
        let room = if gives { range.high - other } else { other - range.low };
        let most = self.distance(first).min(room.max(0) as u64);
        let amounts = [most].into_iter().chain(ladder(most.saturating_sub(1)));
        for amount in amounts.filter(|&amount| amount > 0) {
            let taken = if gives { other + i128::from(amount) } else { other - i128::from(amount) };
            self.set([self.lowered(first, amount), (second, taken as i64)]);
        }
    }

    /// Of the pairs with a product this large, those near its square root have the least sum.
    fn keep_product(&mut self, first: Cell, second: Cell) {
        let (a, b) = (self.value(first), self.value(second));
        if a > 1 && b > 1 {
            let product = a as u128 * b as u128;
            for low in [product.isqrt(), product.isqrt() + 1] {
                self.set([
                    (first, low as i64),
                    (second, product.div_ceil(low).min(i64::MAX as u128) as i64),
                ]);
            }
        }
    }

    /// Every way of taking up to 1, 2 or 3 off each of a few values.
    pub fn lower_several_a_little(&mut self) {
        let cells = self.paired_cells();
        let choices =
            |most: u64| cells.iter().map(|&cell| 1 + self.distance(cell).min(most)).collect_vec();
        let ways = |choices: &Vec<u64>| choices.iter().product::<u64>();
        let Some(choices) =
            [3, 2, 1].map(choices).into_iter().find(|it| ways(it) <= MOST_COMBINATIONS)
        else {
            return;
        };
        for mut way in (1..ways(&choices)).rev() {
            let changes = cells.iter().zip(&choices).map(|(&cell, count)| {
                let amount = way % count;
                way /= count;
                self.lowered(cell, amount)
            });
            self.set(Vec::from_iter(changes));
        }
    }
}
