//! Judges a learner's program. Names no game.
//!
//! ```text
//! search ─> shrink ─> confirm in a new process ─> diagnose ─> Finding
//!    └─────────┴──── Lab: runs games on all cores, keeps the evidence ──┘
//! ```

pub mod cases;
pub mod check;
pub mod diagnose;
pub mod execution;
pub mod finding;
pub mod output;
mod pool;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
