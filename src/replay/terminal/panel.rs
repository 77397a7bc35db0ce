//! One scene on the screen: its counters, its board, its data structures and its caption.

use crossterm::style::Stylize;
use itertools::Itertools;

use crate::message::{Lang, Message, msg};
use crate::problem::scene::{Area, Form, Frame, Item, Scene, Slot, State};
use crate::replay::camera::follow;
use crate::replay::grid::{Grid, label};
use crate::replay::line::{Line, accent, beside, faint, paragraph, plain, strong, style_of};

/// From this width on, a chain has room to hang beside the board.
const WIDE: usize = 60;

pub struct Panel<'a> {
    frame: Frame<'a>,
    grid: Grid,
    view: Area,
    lang: Lang,
}

impl<'a> Panel<'a> {
    pub fn new(scene: &'a Scene, lang: Lang) -> Self {
        let grid = Grid::new(scene);
        Self { frame: Frame::new(scene), grid, view: Area::of(scene.steps[0].focus), lang }
    }

    pub fn draw(
        &mut self,
        at: usize,
        role: Option<Message>,
        width: usize,
        height: usize,
    ) -> Vec<Line> {
        self.frame.seek(at);
        let (scene, step, wide) = (self.frame.scene, self.frame.step(), width >= WIDE);
        let (upright, flat): (Vec<_>, Vec<_>) = (0..scene.strips.len()).partition(|&strip| {
            let form = scene.strips[strip].form;
            form == Form::Stack || form == Form::Chain && wide
        });

        let top = self.status(role, wide);
        let mut bottom = flat.iter().flat_map(|&strip| self.flat(strip, width)).collect_vec();
        let mut caption = paragraph(plain(), &step.sentences(self.lang).join(" "), width);
        caption.resize(if wide { 2 } else { 3 }, Line::default());
        bottom.extend(caption);

        let side = |&strip: &usize| match (scene.strips[strip].form, wide) {
            (Form::Chain, _) => 34,
            (_, true) => 21,
            (_, false) => 11,
        };
        let rows = height.saturating_sub(top.len() + bottom.len() + 1) as i32;
        let columns = self.grid.cells_in(width.saturating_sub(upright.iter().map(side).sum()));
        self.view = follow(self.grid.world, self.view, step.focus, rows, columns);
        let mut middle = self.grid.draw(&self.frame, &step.marks, self.view);
        let tall = middle.len().max(8).min(rows as usize + 1);
        middle.resize(tall.max(middle.len()), Line::default());
        for &strip in &upright {
            let used = middle[0].width() + if wide { 3 } else { 1 };
            let column = self.upright(strip, middle.len(), wide);
            middle = beside(middle, used, column);
        }
        [top, middle, bottom].concat().into_iter().map(|line| line.fitted(width)).collect()
    }

    fn status(&self, role: Option<Message>, wide: bool) -> Vec<Line> {
        let (frame, lang) = (&self.frame, self.lang);
        let answer = frame.scene.answer_within(22);
        let answer = format!(" {} {answer} ", msg!("replay-answer").render(lang));
        let answer = Line::of(if frame.is_over() { strong().reverse() } else { faint() }, answer);
        let mut status = Line::of(strong(), frame.clock().render(lang));
        let gap = if wide { "   " } else { "  " };
        for (name, count) in frame.scene.counters.iter().zip(&frame.step().counts) {
            status = status.and(faint(), format!("{gap}{} ", name.render(lang)));
            status = status.and(plain(), count.to_string());
        }
        match role {
            Some(role) => {
                let role = Line::of(strong().underlined(), role.render(lang));
                vec![role.and(plain(), " ").then(answer), status]
            }
            None => vec![status.and(plain(), "  ").then(answer)],
        }
    }

    /// An entry after its sign: `+` has just come, `-` is leaving.
    fn entry(&self, entry: Slot) -> Line {
        let (item, state) = match entry {
            Slot::Gap(count) => return Line::of(faint(), format!(" ..{count}..")),
            Slot::Item(item, state) => (item, state),
        };
        let (sign, style) = match state {
            State::Old => (" ", plain()),
            State::New => ("+", accent().bold()),
            State::Leaving => ("-", strong().red()),
        };
        let (scene, sign) = (self.frame.scene, Line::of(style, sign));
        match item {
            Item::Spot(_) => sign.and(style, label(scene, item)),
            Item::Sprite(id) if state == State::Leaving => {
                sign.and(style, format!("({})", scene.sprites[id].glyph))
            }
            Item::Sprite(id) => {
                sign.and(style_of(&scene.sprites[id]), format!("{:^3}", label(scene, item)))
            }
        }
    }

    /// A strip along a line, under its title.
    fn flat(&self, strip: usize, width: usize) -> [Line; 2] {
        let line = |room| {
            let entries = self.frame.entries(strip, room).into_iter();
            entries.map(|entry| self.entry(entry)).fold(Line::default(), Line::then)
        };
        let fitting = (2..=width / 4).rev().map(line).find(|line| line.width() <= width);
        let title = self.frame.scene.strips[strip].title.render(self.lang);
        [Line::of(faint(), title), fitting.unwrap_or_default()]
    }

    /// A strip as a column of `height` lines: a chain hangs from the top, a stack stands.
    fn upright(&self, strip: usize, height: usize, wide: bool) -> Vec<Line> {
        let about = &self.frame.scene.strips[strip];
        let note = |entry| match (entry, &about.labels) {
            (Slot::Item(_, State::New), Some((came, _))) if wide => came.render(self.lang),
            (Slot::Item(_, State::Leaving), Some((_, went))) if wide => went.render(self.lang),
            _ => String::new(),
        };
        let mut lines = vec![Line::of(faint(), about.title.render(self.lang))];
        let stands = about.form == Form::Stack;
        let room = height.saturating_sub(1 + usize::from(stands));
        let entries = self.frame.entries(strip, room).into_iter();
        let mut rows = entries.map(|entry| (self.entry(entry), note(entry))).collect_vec();
        if !stands {
            lines.extend(rows.into_iter().map(|(row, note)| row.and(faint(), format!(" {note}"))));
            return lines;
        }
        let inner = rows.iter().map(|(row, _)| row.width()).fold(5, usize::max);
        rows.resize(room, Default::default());
        lines.extend(rows.into_iter().rev().map(|(row, note)| {
            let walled = Line::of(plain(), "|").then(row.fitted(inner)).and(plain(), "| ");
            walled.and(faint(), note)
        }));
        lines.push(Line::of(plain(), format!("+{}+", "-".repeat(inner))));
        lines
    }
}
