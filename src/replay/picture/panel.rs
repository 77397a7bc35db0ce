//! One scene in a picture: the board, with its words beside it or, in a pair, below it.

use super::board::{GUTTER, Lens};
use super::canvas::{Canvas, Lettering, Stamps};
use super::{strip, theme};
use crate::message::{Lang, msg};
use crate::problem::scene::{Form, Frame, Ink, Point, Scene};
use crate::replay::wrap::wrap;

const WORDS_WIDTH: i32 = 300;
const CAPTION: Lettering = Lettering::new(15, theme::TEXT);
const LINE: i32 = 21;
const CAPTION_LINES: i32 = 3;
const CLOCK: i32 = 34;
const COUNTERS: i32 = 54;
const HEADING: i32 = 28;

pub struct Panel<'a> {
    pub frame: Frame<'a>,
    pub stamps: Stamps<'a>,
    /// The corner opposite `corner`.
    pub end: Point,
    corner: Point,
    /// What the scene is called in a pair.
    heading: Option<String>,
    tone: Ink,
    lens: Lens,
    board: Point,
    words: Point,
    words_width: i32,
    strip_rows: i32,
    lang: Lang,
}

/// The board's size, but tall enough for a stack beside it.
fn stage_size(lens: Lens) -> Point {
    (lens.size().0, lens.size().1.max(230))
}

impl<'a> Panel<'a> {
    pub fn new(
        scene: &'a Scene,
        lens: Lens,
        corner: Point,
        role: Option<(String, Ink)>,
        lang: Lang,
    ) -> Self {
        let ((left, top), (width, height)) = (corner, stage_size(lens));
        let stacks = scene.strips.iter().filter(|strip| strip.form == Form::Stack).count() as i32;
        let width = width + stacks * (strip::STACK_WIDTH + 4);
        let (board, words, words_width, strip_rows) = match role {
            None => (corner, (left + width + 20, top + GUTTER), WORDS_WIDTH, (height / 110).max(3)),
            Some(_) => {
                let words = (left + GUTTER, top + HEADING + height);
                ((left, top + HEADING), words, (width - GUTTER).max(WORDS_WIDTH), 1)
            }
        };
        let flat = scene.strips.iter().filter(|strip| strip.form != Form::Stack);
        let strips: i32 = flat.map(|one| strip::height(one.form, strip_rows)).sum();
        let words_end = words.1 + CLOCK + COUNTERS + CAPTION_LINES * LINE + 8 + strips;
        let end = (words.0 + words_width, words_end.max(board.1 + height));
        let (heading, tone) = role.map_or((None, theme::ACCENT), |(name, ink)| (Some(name), ink));
        Self {
            frame: Frame::new(scene),
            stamps: Stamps::new(&scene.sprites),
            end,
            corner,
            heading,
            tone,
            lens,
            board,
            words,
            words_width,
            strip_rows,
            lang,
        }
    }

    /// What never changes.
    pub fn paint_background(&self, canvas: &mut Canvas) {
        self.lens.paint_floor(canvas, self.board, self.frame.scene);
        if let Some(heading) = &self.heading {
            let size = (10..=16)
                .rfind(|&size| canvas.font.width(heading, size as f32) <= self.words_width as f32);
            let style = Lettering::new(size.unwrap_or(10), self.tone).bold();
            canvas.text((self.words.0, self.corner.1 + HEADING / 2), style, heading);
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, at: usize) {
        self.frame.seek(at);
        self.lens.paint_pieces(canvas, self.board, &self.frame, &mut self.stamps);

        let ((left, mut top), width) = (self.words, self.words_width);
        let clock = Lettering::new(24, theme::TEXT).bold();
        canvas.text((left, top + 14), clock, &self.frame.clock().render(self.lang));
        self.paint_counters(canvas, top + CLOCK);
        top += CLOCK + COUNTERS;
        let fits = |line: &str| canvas.font.width(line, CAPTION.size as f32) <= width as f32;
        let sentences = self.frame.step().sentences(self.lang);
        let mut lines: Vec<_> = sentences.iter().flat_map(|one| wrap(one, fits)).collect();
        if lines.len() > CAPTION_LINES as usize {
            lines = wrap(&sentences.join(" "), fits);
        }
        for (row, line) in (0..CAPTION_LINES).zip(&lines) {
            let more =
                if row + 1 == CAPTION_LINES && lines.len() as i32 > row + 1 { "…" } else { "" };
            canvas.text((left, top + row * LINE + LINE / 2), CAPTION, &format!("{line}{more}"));
        }
        top += CAPTION_LINES * LINE + 8;

        let (board_width, board_height) = stage_size(self.lens);
        let mut beside = self.board.0 + board_width + 4;
        for (index, one) in self.frame.scene.strips.iter().enumerate() {
            let rect = if one.form == Form::Stack {
                beside += strip::STACK_WIDTH + 4;
                let (x, y) = (beside - strip::STACK_WIDTH - 4, self.board.1 + GUTTER);
                [x, y, strip::STACK_WIDTH, board_height - GUTTER]
            } else {
                let height = strip::height(one.form, self.strip_rows);
                top += height;
                [left, top - height, width, height]
            };
            strip::paint(canvas, rect, (&self.frame, index), &mut self.stamps, self.lang);
        }
    }

    fn paint_counters(&self, canvas: &mut Canvas, top: i32) {
        let (scene, answer) = (self.frame.scene, msg!("replay-answer"));
        let names = scene.counters.iter().chain([&answer]);
        let counts = self.frame.step().counts.iter().map(u64::to_string);
        let counts = counts.chain([scene.answer_within(20)]);
        let pitch = (self.words_width + 6) / (scene.counters.len() as i32 + 1);
        for (place, (name, count)) in (0..).zip(names.zip(counts)) {
            let (back, soft, strong) = if self.frame.is_over() && *name == answer {
                (self.tone, theme::PAPER, theme::PAPER)
            } else {
                (theme::WELL, theme::SOFT, theme::TEXT)
            };
            let (left, width) = (self.words.0 + place * pitch, pitch - 6);
            let middle = left + width / 2;
            canvas.fill([left, top, width, COUNTERS - 8], 10, back);
            canvas.text(
                (middle, top + 13),
                Lettering::new(12, soft).centred(),
                &name.render(self.lang),
            );
            let fits = |&size: &i32| canvas.font.width(&count, size as f32) < width as f32 - 6.0;
            let style = Lettering::new((9..=18).rfind(fits).unwrap_or(9), strong).bold().centred();
            canvas.text((middle, top + 32), style, &count);
        }
    }
}
