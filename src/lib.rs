//! Solves two problems from Korean coding tests, [`snake`] and the [`crane`] game, from any input
//! that people paste.
//!
//! # Solve in one call
//!
//! ```
//! assert_eq!(banrye::snake::solve("2\n0\n1\n1 D\n")?.answer, 3);
//! assert_eq!(banrye::crane::solve("[[0, 3], [3, 1]], [1, 2]")?.answer, 2);
//! # Ok::<(), banrye::ReadError>(())
//! ```
//!
//! # Read several cases, with their warnings
//!
//! ```
//! use banrye::WarningKind;
//!
//! let cases = banrye::snake::read("2 0 1 1 D -> 3\n3 0 1 1 L -> 5\n")?;
//! assert!(cases[0].warnings.is_empty());
//!
//! let warning = &cases[1].warnings[0];
//! assert_eq!(warning.kind(), WarningKind::AnswerDiffers);
//! assert_eq!(warning.to_string(), "line 2: The input states the answer 5, but it is 2.");
//! # Ok::<(), banrye::ReadError>(())
//! ```
//!
//! # Explain a faulty input, in English or Korean
//!
//! ```
//! use banrye::{Lang, ReadErrorKind};
//!
//! let error = banrye::snake::solve("6\n1\n7 4\n1\n3 D\n").unwrap_err();
//! assert_eq!((error.kind(), error.line()), (ReadErrorKind::Invalid, Some(3)));
//! assert!(error.message(Lang::Ko).contains("보드 밖"));
//! ```
//!
//! Each problem's module shows how to build a puzzle from its parts and follow its events.

mod builtin;
mod catalog;
#[doc(hidden)]
pub mod cli;
mod command_line;
mod encoding;
mod engine;
mod file_name;
mod format;
mod judge;
mod language;
mod locate;
mod lsp;
mod message;
mod paste;
mod printable;
mod problem;
mod process;
mod program;
mod replay;
mod report;
mod storage;
mod trust;

pub use builtin::{crane, snake};
#[cfg(fuzzing)]
pub use format::fuzz::try_problem_file;
pub use message::Lang;
pub use paste::{ReadError, ReadErrorKind, Reading, Warning, WarningKind};
