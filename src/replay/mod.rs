//! Showing a game: in a terminal, in a page, as a GIF, as a log and as JSON.
//!
//! ```text
//! puzzle -> Scene (changes) -> Replay (one scene, or two side by side) -> Frame -> an output
//! ```

mod camera;
mod comparison;
mod frame;
mod grid;
mod line;
mod pace;
mod page;
mod sketch;

pub use self::comparison::{Replay, parting};
pub use self::page::{Findings, page, report_page};
pub use self::sketch::sketch;
