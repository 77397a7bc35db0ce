//! Judges a learner's program. Names no problem, and touches no thread, clock, file or process.
//!
//! ```text
//! search ─> shrink ─> confirm in a new process ─> diagnose ─> Finding
//!    └─────────┴── Tester: sends batches to an Executor, keeps the evidence ──┘
//! ```

pub mod budget;
pub mod cases;
pub mod check;
pub mod confirm;
pub mod diagnose;
pub mod execution;
pub mod executor;
pub mod finding;
pub mod heaviest;
pub mod location;
pub mod observation;
mod outline;
pub mod output;
mod repeats;
mod search;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod untested;
pub mod verify;
