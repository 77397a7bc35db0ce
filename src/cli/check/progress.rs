//! The progress bar. It is drawn on a terminal's stderr only, and leaves nothing behind.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish};

use crate::cli::console::Console;
use crate::cli::progress::style;
use crate::engine::Progress;
use crate::judge::{Event, Listener};
use crate::message::{Message, msg};
use crate::report::stage::Stage;
use crate::report::style::one_line;

#[derive(Clone)]
pub struct ProgressLine {
    bar: ProgressBar,
    /// A second line with its line break, or nothing.
    footer: String,
    console: Console,
}

impl ProgressLine {
    pub fn new(name: &str, console: Console) -> Self {
        Self::above(name, None, console)
    }

    /// `footer` holds no user's text.
    pub fn above(name: &str, footer: Option<&Message>, console: Console) -> Self {
        let footer = footer.map(|it| format!("\n{}", console.render(it))).unwrap_or_default();
        let bar = ProgressBar::no_length()
            .with_finish(ProgressFinish::AndClear)
            .with_prefix(one_line(name));
        let progress_line = Self { bar, footer, console };
        progress_line.spin(&msg!("check-preparing"));
        progress_line
    }

    /// Until there is more to show.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    /// For good, whatever another thread still reports.
    pub fn hide(&self) {
        self.clear();
        self.bar.set_draw_target(ProgressDrawTarget::hidden());
    }

    fn count(&self, steps: usize, doing: &Message) {
        self.bar.set_length(steps as u64);
        self.bar.set_position(0);
        self.restyle("{spinner} {msg} [{bar:24}] {pos}/{len}  {prefix}", doing);
    }

    pub fn spin(&self, doing: &Message) {
        self.restyle("{spinner} {msg}  {prefix}", doing);
        self.bar.reset();
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(Duration::from_millis(100));
        }
    }

    fn restyle(&self, template: &str, doing: &Message) {
        self.bar.set_style(style(&format!("{template}{}", self.footer)));
        self.bar.set_message(self.console.render(doing));
    }
}

impl Listener for ProgressLine {
    fn on_event(&self, event: Event) {
        match Stage::of(&event) {
            Some(Stage { doing, steps: Some(steps) }) => self.count(steps, &doing),
            Some(Stage { doing, steps: None }) => self.spin(&doing),
            None if matches!(event, Event::Progress(Progress::Step)) => self.bar.inc(1),
            None => {}
        }
    }
}
