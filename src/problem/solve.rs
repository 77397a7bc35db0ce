//! Reading and solving.

use serde::Serialize;

use crate::paste::{self, Readable};

/// What `solve` needs from a game.
pub trait Solve: super::Rules + Readable {
    /// Whether the puzzle is within the official problem's limits.
    #[cfg(test)]
    fn is_official(&self) -> bool;

    /// The fields of `solve --json`: `answer`, and how it came about.
    fn details(&self) -> impl Serialize;

    /// The puzzle that displays as `text`.
    fn from_canonical(text: &str) -> Option<Self> {
        paste::read_one(text.as_bytes()).ok()
    }
}
