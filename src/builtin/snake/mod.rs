//! Snake (Baekjoon 3190): in which second does the game end?
//!
//! A snake of length 1 starts at row 1, column 1 of an N×N board, heading right, and its head
//! moves one cell a second. The game ends when that cell is off the board or part of the body,
//! the tail included. An apple makes the snake one cell longer. A turn `X C` is made after
//! second X: `L` to the left, `D` to the right.
//!
//! ```
//! use banrye::snake::{Cell, End, Event, Puzzle, Side, Turn};
//!
//! let apples = vec![Cell::new(1, 2), Cell::new(2, 2), Cell::new(2, 1)];
//! let turns = (1..=3).map(|second| Turn { second, side: Side::Right }).collect();
//! let puzzle = Puzzle::new(2, apples, turns)?;
//!
//! let outcome = puzzle.solve();
//! assert_eq!((outcome.answer, outcome.end), (4, End::Body));
//!
//! let meals = puzzle.events().filter(|event| matches!(event, Event::Ate { .. }));
//! assert_eq!(meals.count(), 3);
//! # Ok::<(), banrye::snake::PuzzleError>(())
//! ```

mod body;
mod cases;
mod error;
mod fast;
mod grid;
mod limits;
mod mistakes;
mod problem;
mod puzzle;
mod read;
mod scene;
mod step;

pub use error::PuzzleError;
pub use grid::{Cell, Heading, Side};
pub(crate) use problem::{Snake, problem};
pub use puzzle::{End, Outcome, Puzzle, Turn};
pub use read::{read, solve};
pub use step::{Event, Events};
