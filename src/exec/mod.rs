//! Runs programs: languages, builds, warm runners and processes. Names no problem.

pub mod languages;
pub mod process;
pub mod program;
