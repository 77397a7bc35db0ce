//! Laying text out for a terminal, where a Hangul syllable is two cells wide.

use std::io::{self, IsTerminal};

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::style::{FAINT, printable};
use crate::message::{Lang, Message};
use crate::problem::{Case, Problem};
use crate::replay::{sketch, wrap};

const PIPED_WIDTH: usize = 100;

/// Lines of a result, gathered to be printed at once.
pub struct Sheet {
    lang: Lang,
    width: usize,
    text: String,
}

impl Sheet {
    pub fn new(lang: Lang) -> Self {
        let terminal =
            io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        let columns =
            terminal.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns >= 40);
        // The last cell stays free: some consoles wrap as soon as it is written.
        let width = columns.map_or(PIPED_WIDTH, |columns| (columns - 1).min(120));
        Self { lang, width, text: String::new() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn say(&self, message: &Message) -> String {
        printable(&message.render(self.lang))
    }

    /// A line that is already safe to show.
    pub fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }

    /// Anyone's text, cut to one line.
    pub fn clipped(&mut self, text: &str) {
        self.line(&clipped(&printable(text).replace('\t', "    "), self.width));
    }

    /// A line that a program or a compiler printed.
    pub fn quote(&mut self, text: &str) {
        self.clipped(&format!("  {text}"));
    }

    pub fn paragraph(&mut self, message: &Message) {
        self.wrapped("", Style::new(), message);
    }

    pub fn indented(&mut self, message: &Message) {
        self.wrapped("  ", Style::new(), message);
    }

    pub fn styled(&mut self, style: Style, message: &Message) {
        self.wrapped("", style, message);
    }

    /// `label: value`, for the caller to place.
    pub fn field(&self, label: &Message, style: Style, value: &Message) -> String {
        format!("{}: {style}{}{style:#}", self.say(label), self.say(value))
    }

    /// Never wrapped or cut, so that it can be copied.
    pub fn command(&mut self, label: &Message, command: &str) {
        self.line(&format!("{FAINT}{}:{FAINT:#} {}", self.say(label), printable(command)));
    }

    pub fn sketch(&mut self, problem: &Problem, case: &Case) {
        for line in sketch(problem, case, self.lang) {
            self.line(&format!("    {line}"));
        }
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// Breaks at spaces, but not in a command. The later lines of a bullet hang under its text.
    fn wrapped(&mut self, indent: &str, style: Style, message: &Message) {
        for paragraph in self.say(message).split('\n') {
            let hang = if paragraph.starts_with("- ") { "  " } else { "" };
            let room = if paragraph.starts_with("banrye check ") {
                usize::MAX
            } else {
                self.width - indent.len() - hang.len()
            };
            for (index, line) in wrap(paragraph, |line| line.width() <= room).iter().enumerate() {
                let hang = if index == 0 { "" } else { hang };
                self.line(&format!("{indent}{hang}{style}{line}{style:#}"));
            }
        }
    }
}

pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text`, or its start and an ellipsis, within `width` cells.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 3;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain("...".chars()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_cells_and_not_characters() {
        assert_eq!(clipped("가나다라마", 10), "가나다라마");
        assert_eq!(clipped("가나다라마", 8), "가나...");
    }
}
