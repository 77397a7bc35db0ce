//! Reading and solving.

/// What `solve` needs from a game.
pub trait Solve: super::Rules {}
