//! Judges a learner's program. Names no game.
//!
//! ```text
//! search ─> shrink ─> confirm in a new process ─> diagnose ─> Finding
//!    └─────────┴──── Lab: runs games on all cores, keeps the evidence ──┘
//! ```

pub mod cases;
pub mod check;
pub mod diagnose;
pub mod finding;
mod lab;
pub mod languages;
pub mod process;
pub mod program;
pub mod reply;
pub mod run;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
