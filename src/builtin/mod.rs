//! The built-in problems, a folder each, and the one place that lists them.

pub mod crane;
pub mod snake;

/// Each problem, with the other names that the command line accepts for it.
#[cfg(feature = "cli")]
pub const ALL: &[(&dyn crate::problem::Problem, &[&str])] =
    &[(&snake::Snake, &["3190", "뱀"]), (&crane::Crane, &["64061", "크레인"])];
