//! Random pieces, for an exercise's own generator.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::problem::Rng;

pub const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub trait Chance {
    fn within(&mut self, range: RangeInclusive<usize>) -> usize;

    /// Of these ASCII letters.
    fn word(&mut self, letters: &str, lengths: RangeInclusive<usize>) -> String;

    /// All different. There must be that many.
    fn names(&mut self, count: usize, letters: &str, lengths: RangeInclusive<usize>)
    -> Vec<String>;

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;

    fn list<T>(&mut self, count: usize, item: impl FnMut(&mut Self) -> T) -> Vec<T>;

    /// There must be that many.
    fn distinct(&mut self, count: usize, range: RangeInclusive<usize>) -> Vec<usize>;

    /// A word that has none of these ASCII letters twice.
    fn some_of(&mut self, letters: &str, lengths: RangeInclusive<usize>) -> String;

    /// So many pairs of these kinds, well nested.
    fn brackets(&mut self, kinds: &[&str], pairs: usize) -> String;
}

impl Chance for Rng {
    fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() - range.start() + 1) as i128) as usize
    }

    fn word(&mut self, letters: &str, lengths: RangeInclusive<usize>) -> String {
        (0..self.within(lengths)).map(|_| char::from(self.pick(letters.as_bytes()))).collect()
    }

    fn names(
        &mut self,
        count: usize,
        letters: &str,
        lengths: RangeInclusive<usize>,
    ) -> Vec<String> {
        std::iter::repeat_with(|| self.word(letters, lengths.clone()))
            .unique()
            .take(count)
            .collect()
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.shuffle(&mut items);
        items
    }

    fn list<T>(&mut self, count: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..count).map(|_| item(self)).collect()
    }

    fn distinct(&mut self, count: usize, range: RangeInclusive<usize>) -> Vec<usize> {
        std::iter::repeat_with(|| self.within(range.clone())).unique().take(count).collect()
    }

    fn some_of(&mut self, letters: &str, lengths: RangeInclusive<usize>) -> String {
        self.shuffled(letters.chars()).into_iter().take(self.within(lengths)).collect()
    }

    fn brackets(&mut self, kinds: &[&str], pairs: usize) -> String {
        let (mut text, mut open, closing) = (String::new(), Vec::new(), self.pick(&[2, 40, 60]));
        for _ in 0..pairs {
            let (first, second) = self.pick(kinds).split_at(1);
            text += first;
            open.push(second);
            while self.chance(closing)
                && let Some(second) = open.pop()
            {
                text += second;
            }
        }
        text.extend(open.into_iter().rev());
        text
    }
}
