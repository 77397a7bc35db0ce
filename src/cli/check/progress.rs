//! The progress bar. It is drawn on a terminal's stderr only, and leaves nothing behind.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

use crate::cli::console::Console;
use crate::cli::progress::style;
use crate::engine::Progress;
use crate::judge::{Event, Listener};
use crate::message::{Message, msg};
use crate::report::style::one_line;

pub struct ProgressLine {
    bar: ProgressBar,
    console: Console,
}

impl ProgressLine {
    pub fn new(name: &str, console: Console) -> Self {
        let bar = ProgressBar::no_length()
            .with_finish(ProgressFinish::AndClear)
            .with_prefix(one_line(name));
        let progress_line = Self { bar, console };
        progress_line.spin(&msg!("check-preparing"));
        progress_line
    }

    /// Until there is more to show.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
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
        self.bar.set_style(style(template));
        self.bar.set_message(self.console.render(doing));
    }
}

impl Listener for ProgressLine {
    fn on_event(&self, event: Event) {
        match event {
            Event::Progress(progress) => match progress {
                Progress::Step => self.bar.inc(1),
                Progress::Building { programs } => self.count(programs, &msg!("check-building")),
                Progress::Generating { cases } => self.count(cases, &msg!("check-generating")),
                Progress::Searching { cases } => self.count(cases, &msg!("check-searching")),
                Progress::Enlarging => self.spin(&msg!("check-enlarging")),
                Progress::Shrinking => self.spin(&msg!("check-shrinking")),
                Progress::Diagnosing => self.spin(&msg!("check-diagnosing")),
            },
            Event::SettingUp => self.spin(&msg!("check-setting-up")),
            Event::Verdict(_) => {}
            Event::Repairing => self.spin(&msg!("locate-searching")),
            Event::Tracing => self.spin(&msg!("trace-running")),
        }
    }
}
