//! Scenes.

/// What a replay needs from a game.
pub trait Stage: super::mistake::Misread {}
