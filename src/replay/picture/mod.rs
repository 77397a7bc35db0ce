//! A replay as an animated GIF.

mod board;
mod canvas;
mod film;
mod font;
mod panel;
mod schedule;
mod strip;
mod theme;

use tiny_skia::Pixmap;

use itertools::Itertools;

use self::board::{GUTTER, Lens};
use self::canvas::{Canvas, Lettering};
use self::film::Film;
use self::font::{Font, FontFile};
use self::panel::Panel;
use super::comparison::{Replay, role};
use crate::message::{Lang, Message, msg};

const MARGIN: i32 = 14;
/// The size of a mark on the timeline.
const FLAG: i32 = 18;

pub struct Animation {
    pub bytes: Vec<u8>,
    /// The language of its words: English, where the system has no font for the one asked.
    pub lang: Lang,
}

pub fn animation(replay: &Replay, lang: Lang) -> Result<Animation, Message> {
    let file = FontFile::find(lang);
    let font = file.font();
    let bytes = shoot(replay, &mut Painter::new(replay, &font, file.lang))
        .map_err(|error| msg!("replay-cannot-draw", cause = error.to_string()))?;
    Ok(Animation { bytes, lang: file.lang })
}

fn shoot(replay: &Replay, painter: &mut Painter) -> Result<Vec<u8>, gif::EncodingError> {
    let shapes = replay.scenes().flat_map(|scene| &scene.sprites).flat_map(|one| &one.shapes);
    let inks = shapes.map(|&(ink, _)| ink).chain(theme::ALL);
    let samples = [1, replay.last() / 2, replay.last()].map(|step| painter.paint(step));
    let mut film = Film::new(inks, &samples)?;
    let ends = replay.scenes().map(|scene| scene.last()).collect_vec();
    for (step, delay) in schedule::schedule(&ends, replay.differs_at()) {
        film.add(painter.paint(step), delay)?;
    }
    film.finish()
}

/// The panels, over a timeline.
struct Painter<'a> {
    background: Canvas<'a>,
    panels: Vec<Panel<'a>>,
    track: Track,
}

#[derive(Clone, Copy)]
struct Track {
    left: i32,
    width: i32,
    y: i32,
    last: usize,
}

impl Track {
    fn x(self, step: usize) -> i32 {
        self.left + (step.min(self.last) * self.width as usize / self.last.max(1)) as i32
    }
}

impl<'a> Painter<'a> {
    fn new(replay: &'a Replay, font: &'a Font<'a>, lang: Lang) -> Self {
        let (lens, mut panels) = (Lens::new(replay), Vec::new());
        let (mut right, mut bottom) = (0, 0);
        for (index, scene) in replay.scenes().enumerate() {
            let role = replay.misread.as_ref().map(|misread| {
                let ids = misread.mistakes.iter().map(|&(id, _)| id).join(", ");
                match (index, role(index).render(lang)) {
                    (0, name) => (name, theme::GOOD),
                    (_, name) => (format!("{name}: {}", ids), theme::BAD),
                }
            });
            let panel = Panel::new(scene, lens, (right + MARGIN, MARGIN), role, lang);
            (right, bottom) = (panel.end.0, bottom.max(panel.end.1));
            panels.push(panel);
        }
        let (left, y) = (MARGIN + GUTTER + 8, bottom + panels.len() as i32 * FLAG + 12);
        let track = Track { left, width: right - 8 - left, y, last: replay.last() };
        let (width, height) = (right + MARGIN + GUTTER, y + MARGIN + 10);
        let mut background = Canvas::new(width, height, font);
        background.fill([0, 0, width, height], 0, theme::PAPER);
        background.line(&[(left, y), (left + track.width, y)], 4, theme::EDGE);
        for (lane, panel) in (0..).zip(&mut panels) {
            panel.paint_background(&mut background);
            paint_flags(&mut background, panel, track, bottom + lane * FLAG + FLAG / 2 + 2);
        }
        if let Some(step) = replay.differs_at() {
            let style = Lettering::new(15, theme::ACCENT).bold().centred();
            background.text((track.x(step), y + 14), style, "≠");
        }
        Self { background, panels, track }
    }

    fn paint(&mut self, step: usize) -> Pixmap {
        let mut canvas = self.background.clone();
        for panel in &mut self.panels {
            panel.paint(&mut canvas, step);
        }
        let (x, y) = (self.track.x(step), self.track.y);
        canvas.line(&[(self.track.left, y), (x, y)], 4, theme::ACCENT);
        canvas.fill([x - 6, y - 6, 12, 12], 6, theme::ACCENT);
        canvas.pixels
    }
}

/// Leaves out marks that would only blot a rarer one.
fn paint_flags(canvas: &mut Canvas, panel: &mut Panel, track: Track, y: i32) {
    let mut taken: Vec<i32> = Vec::new();
    for (at, sprite) in panel.frame.scene.flags_by_rarity() {
        let x = track.x(at);
        if taken.iter().all(|other| (other - x).abs() >= FLAG * 3 / 4) {
            taken.push(x);
            panel.stamps.put(canvas, (x, y), sprite, FLAG);
        }
    }
}
