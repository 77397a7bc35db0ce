//! Solves Snake and the crane game.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod game;
mod games;
#[cfg(feature = "cli")]
mod judge;
mod message;
#[cfg(feature = "cli")]
mod replay;
mod text;

pub use games::{crane, snake};
pub use message::Lang;
