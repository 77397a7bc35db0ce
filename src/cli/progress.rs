//! How every progress bar looks.

use indicatif::ProgressStyle;

/// ASCII only: block characters are two cells wide in some Korean terminals.
pub fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    style.tick_chars(r"-\|/ ").progress_chars("=> ")
}
