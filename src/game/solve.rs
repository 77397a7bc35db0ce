//! Reading and solving.

use std::str::FromStr;

/// What `solve` needs from a game.
pub trait Solve: super::Rules + FromStr {
    /// Whether the puzzle is within the official problem's limits.
    fn is_official(&self) -> bool;

    /// The puzzle that displays as `text`.
    fn from_canonical(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}
