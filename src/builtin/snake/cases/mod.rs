//! Snake for the judge: its cases, its shrink steps and its features.

pub mod extremes;
mod features;
pub mod generate;
mod pilot;
mod route;
mod shrink;

use super::{Cell, Puzzle, Turn};
use crate::problem::case::Named;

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

fn official(size: u32, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Puzzle> {
    Puzzle::new(size, apples, turns).ok().filter(Puzzle::is_official)
}
