//! The terminal, borrowed for the player and given back on every way out.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{PrintStyledContent, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::replay::line::Line;

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

pub struct Screen {
    size: (usize, usize),
    shown: Vec<Line>,
}

impl Screen {
    /// Fails, having changed nothing, where there is no keyboard to read.
    pub fn open() -> io::Result<Self> {
        ctrlc::set_handler(|| {
            // Held to the end, so that no frame is drawn after the terminal is given back.
            let _out = io::stdout().lock();
            restore();
            std::process::exit(INTERRUPTED);
        })
        .map_err(io::Error::other)?;
        terminal::enable_raw_mode()?;
        let screen = Self { size: (0, 0), shown: Vec::new() };
        execute!(io::stdout().lock(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(screen)
    }

    /// Asks `compose` for the lines of a screen this wide and high, and writes those that changed.
    pub fn draw(&mut self, compose: impl FnOnce(usize, usize) -> Vec<Line>) -> io::Result<()> {
        // A terminal that does not know its size says 0.
        let known = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = known.unwrap_or((80, 24));
        let size = (usize::from(width), usize::from(height));
        let mut lines = compose(size.0, size.1);
        lines.resize(size.1, Line::default());

        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if std::mem::replace(&mut self.size, size) != size {
            self.shown.clear();
            queue!(out, Clear(ClearType::All))?;
        }
        for (row, line) in (0..).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                queue!(out, MoveTo(0, row))?;
                for (style, text) in line.clone().fitted(size.0).0 {
                    queue!(out, PrintStyledContent(style.apply(text)))?;
                }
            }
        }
        self.shown = lines;
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// There is nothing to be done about a failure here.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let mut out = io::stdout().lock();
        let _ = execute!(out, ResetColor, Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
