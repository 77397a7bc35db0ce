//! The crane game (Programmers 64061): how many dolls vanish?
//!
//! Each move names a column of the board, from 1. The crane takes that column's topmost doll, if
//! it has one, and drops it in a basket. Two equal dolls on top of the basket vanish.
//!
//! ```
//! use banrye::crane::{Event, Puzzle};
//!
//! let puzzle = Puzzle::new(&[[0, 0, 7], [2, 0, 2], [7, 0, 5]], vec![3, 1, 2, 3, 1, 3])?;
//!
//! let outcome = puzzle.solve();
//! assert_eq!(outcome.picked, [7, 2, 2, 7, 5]);
//! assert_eq!((outcome.answer, outcome.basket), (4, vec![5]));
//!
//! assert!(puzzle.events().any(|event| matches!(event, Event::Missed { column: 2, .. })));
//! # Ok::<(), banrye::crane::PuzzleError>(())
//! ```

mod basket;
mod cases;
mod error;
mod limits;
mod mistakes;
mod problem;
mod puzzle;
mod read;
mod scene;
mod step;

pub use error::PuzzleError;
pub(crate) use problem::{Crane, problem};
pub use puzzle::{Outcome, Puzzle};
pub use read::{read, solve};
pub use step::{Event, Events};
