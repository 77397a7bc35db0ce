//! Colours, and text that stays on its line.

use anstyle::{AnsiColor, Style};

pub use crate::printable::printable;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// [`printable`], for a name or a cell that must stay on its line.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
