//! Judges a learner's program: search, shrink, diagnose. Names no game.

pub mod languages;
pub mod process;
pub mod program;
pub mod run;
