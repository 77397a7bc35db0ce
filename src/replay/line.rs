//! A line of styled text whose width in a terminal is known.

use crossterm::style::{Attribute, Color, ContentStyle, Stylize};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::wrap::wrap;
use crate::problem::scene::{Ink, Sprite};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(pub Vec<(ContentStyle, String)>);

impl Line {
    pub fn of(style: ContentStyle, text: impl Into<String>) -> Self {
        Self::default().and(style, text)
    }

    pub fn and(mut self, style: ContentStyle, text: impl Into<String>) -> Self {
        self.0.push((style, text.into()));
        self
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// Cut or padded to exactly `width` columns.
    pub fn fitted(mut self, width: usize) -> Self {
        let (mut used, mut full) = (0, false);
        for (_, text) in &mut self.0 {
            text.retain(|c| {
                let wide = c.width().unwrap_or(0);
                full |= used + wide > width;
                used += if full { 0 } else { wide };
                !full
            });
        }
        self.and(plain(), " ".repeat(width - used))
    }
}

/// Puts `right` beside `left`, from column `width` on.
pub fn beside(left: Vec<Line>, width: usize, right: Vec<Line>) -> Vec<Line> {
    let height = left.len().max(right.len());
    let padded = |lines: Vec<Line>| lines.into_iter().chain(std::iter::repeat(Line::default()));
    padded(left).zip(padded(right)).take(height).map(|(a, b)| a.fitted(width).then(b)).collect()
}

/// `text` on as many lines of `width` as it needs.
pub fn paragraph(style: ContentStyle, text: &str, width: usize) -> Vec<Line> {
    wrap(text, |line| line.width() <= width).into_iter().map(|line| Line::of(style, line)).collect()
}

/// `pieces` side by side, on as many lines of `width` as they need.
pub fn flow(pieces: impl Iterator<Item = Line>, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for piece in pieces {
        match lines.pop_if(|line| line.width() + 3 + piece.width() <= width) {
            Some(line) => lines.push(line.and(plain(), "   ").then(piece)),
            None => lines.push(piece),
        }
    }
    lines
}

pub fn accent() -> ContentStyle {
    plain().with(colour(Ink(0x5f87ff)))
}

pub fn plain() -> ContentStyle {
    ContentStyle::new()
}

pub fn faint() -> ContentStyle {
    plain().attribute(Attribute::Dim)
}

pub fn strong() -> ContentStyle {
    plain().bold()
}

pub fn style_of(sprite: &Sprite) -> ContentStyle {
    let [red, green, blue] = sprite.ink.rgb().map(u32::from);
    let on_top = if 3 * red + 6 * green + blue < 1200 { Ink::WHITE } else { Ink(0) };
    if sprite.solid {
        strong().with(colour(on_top)).on(colour(sprite.ink))
    } else {
        strong().with(colour(sprite.ink))
    }
}

/// The nearest of the 216 colours that nearly every terminal has.
fn colour(ink: Ink) -> Color {
    let [red, green, blue] = ink.rgb().map(|level| match level {
        0..48 => 0,
        48..115 => 1,
        _ => (level - 35) / 40,
    });
    Color::AnsiValue(16 + 36 * red + 6 * green + blue)
}
