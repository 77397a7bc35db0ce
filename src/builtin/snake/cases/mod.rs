//! Snake for the judge: its cases, its shrink steps and its features.

pub mod extremes;
mod features;
pub mod generate;
mod pilot;
mod route;
mod shrink;

use super::limits::official::LARGEST_SIZE;
use super::{Cell, Puzzle, Side, Turn};
use crate::problem::Named;

pub fn samples() -> Vec<Puzzle> {
    listed(include_str!("samples.txt")).into_iter().map(|(_, puzzle)| puzzle).collect()
}

pub fn suite() -> Vec<Named<Puzzle>> {
    listed(include_str!("suite.txt"))
}

/// Reads lines of the form `name: canonical / text`, where a slash is a line break.
fn listed(lines: &'static str) -> Vec<Named<Puzzle>> {
    let read = |line: &'static str| {
        let (name, text) = line.split_once(": ")?;
        Some((name, text.replace(" / ", "\n").parse().ok()?))
    };
    lines.lines().map(|line| read(line).expect("built-in cases are well formed")).collect()
}

/// Every N, K and L, and every row and column of an apple: the snake eats its way down the last
/// column, and curls up until it bites itself.
pub fn sweep() -> Vec<Puzzle> {
    let case = |value: u32| {
        let size = value.max(2);
        let apples = (1..=value).map(|row| Cell::new(row, size));
        let leg = u64::from(size) - 1;
        let seconds = std::iter::once(leg).chain(2 * leg..).take(value as usize);
        let turns = seconds.map(|second| Turn { second, side: Side::Right });
        official(size, apples.collect(), turns.collect()).expect("N, K and L share their limit")
    };
    (1..=LARGEST_SIZE).map(case).collect()
}

fn official(size: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Puzzle> {
    Puzzle::new(size, apples, turns).ok().filter(Puzzle::is_official)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_a_small_range_occurs() {
        let cases = crate::problem::Inputs::cases(&super::super::Snake, 0);
        let puzzles: Vec<&Puzzle> = cases.suite().chain(&cases.sweep).map(|it| it.data()).collect();
        let occurs = |holds: &dyn Fn(&Puzzle) -> bool| puzzles.iter().copied().any(holds);
        for value in 0..=100 {
            let (count, is_line) = (value as usize, value >= 1);
            assert_eq!(occurs(&|it| it.size() == value), value >= 2, "N = {value}");
            assert!(occurs(&|it| it.apples().len() == count), "K = {value}");
            assert_eq!(occurs(&|it| it.turns().len() == count), is_line, "L = {value}");
            assert_eq!(occurs(&|it| it.apples().iter().any(|at| at.row == value)), is_line);
            assert_eq!(occurs(&|it| it.apples().iter().any(|at| at.column == value)), is_line);
        }
    }
}
