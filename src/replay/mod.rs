//! Showing a case step by step: in a terminal, in a page, as a GIF, as a log and as JSON.
//!
//! ```text
//! case -> Scene (changes) -> Replay (one scene, or two side by side) -> Frame -> an output
//! ```

mod camera;
mod comparison;
mod grid;
mod line;
mod log;
mod page;
mod picture;
mod sketch;
mod speed;
mod terminal;
#[cfg(test)]
mod tests;
mod trace;
mod wrap;

pub use self::comparison::{Replay, animation_of, first_difference};
pub use self::log::log;
pub use self::page::{
    Chart, Findings, Mark, Pointer, Stepper, Tone, one_module, page, report_page,
};
pub use self::picture::animation;
pub use self::sketch::sketch;
pub use self::terminal::{PlayerExit, PlayerOptions, Screen, watch};
pub use self::trace::trace;
pub use self::wrap::wrap;
