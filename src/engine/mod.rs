//! Judges a learner's program. Names no problem, and touches no thread, clock, file or process.
//!
//! ```text
//! search ─> shrink ─> confirm in a new process ─> diagnose ─> Finding
//!    └─────────┴── Tester: sends batches to an Executor, keeps the evidence ──┘
//! ```

pub mod budget;
mod cases;
mod check;
mod confirm;
mod diagnose;
mod execution;
mod executor;
mod finding;
mod growth;
mod heaviest;
mod large;
mod location;
mod observation;
mod outline;
mod output;
mod repeats;
mod search;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;
pub mod trace;
mod untested;
mod verify;

pub use self::cases::example;
pub use self::check::{Check, Progress, run_each};
pub use self::confirm::reduce;
pub use self::diagnose::{ErrorPattern, Trigger};
pub use self::execution::{Ending, Execution, Input, Limits, PrepareError, Site, Source};
pub use self::executor::{Batch, Execute, Executor, RunMode};
pub use self::finding::{Counterexample, Finding};
pub use self::growth::Growth;
pub use self::heaviest::Heaviest;
pub use self::location::{
    Alignment, DiffLine, Divergence, FirstStep, Location, Moment, Repair, Suspect,
};
pub use self::observation::{CaseResult, FEW_ITEMS, Fault, Observation, Verdict};
pub use self::output::{OutputFault, OutputKind, read_answer};
pub use self::untested::Untested;
pub use self::verify::Verification;
