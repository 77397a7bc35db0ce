//! Snake (Baekjoon 3190).

mod body;
#[cfg(feature = "cli")]
mod game;
mod grid;
#[cfg(feature = "cli")]
mod mistakes;
mod puzzle;
mod read;
#[cfg(feature = "cli")]
mod scene;
mod step;
#[cfg(feature = "cli")]
mod trial;

pub use grid::{Cell, Heading, Side};
pub use puzzle::{End, Outcome, Puzzle, PuzzleError, Turn};
pub use step::{Event, Events};
