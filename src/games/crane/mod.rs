//! The crane game (Programmers 64061).

mod basket;
#[cfg(feature = "cli")]
mod game;
#[cfg(feature = "cli")]
mod mistakes;
mod puzzle;
mod read;
#[cfg(feature = "cli")]
mod scene;
mod step;
#[cfg(feature = "cli")]
mod trial;

pub use puzzle::{Outcome, Puzzle, PuzzleError};
pub use step::{Event, Events};
