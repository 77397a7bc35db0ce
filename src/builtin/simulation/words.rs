//! The words of an input's canonical text.

use std::fmt::Display;
use std::str::SplitWhitespace;

use itertools::Itertools;

use super::grid::Grid;
use crate::problem::scene::Area;

pub struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    pub fn word(&mut self) -> &'a str {
        self.0.next().expect("the format has counted the words")
    }

    pub fn number(&mut self) -> i32 {
        self.word().parse().expect("the format has checked the numbers")
    }

    pub fn numbers<const COUNT: usize>(&mut self) -> [i32; COUNT] {
        std::array::from_fn(|_| self.number())
    }

    pub fn list(&mut self, count: i32) -> Vec<i32> {
        (0..count).map(|_| self.number()).collect()
    }

    pub fn grid(&mut self, area: Area) -> Grid<i32> {
        Grid::new(area, |_| self.number())
    }
}

/// One line of canonical text.
pub fn line(words: impl IntoIterator<Item = impl Display>) -> String {
    words.into_iter().map(|word| word.to_string()).join(" ") + "\n"
}
