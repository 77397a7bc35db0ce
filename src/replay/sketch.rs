//! One still picture in plain text, small enough for a one-screen report.

use itertools::Itertools;

use super::Replay;
use super::camera::{action, follow};
use super::grid::{Grid, label};
use super::line::{Line, beside, plain};
use crate::message::{Lang, msg};
use crate::problem::scene::{Form, Frame, Poster, Slot, State};
use crate::problem::{Case, Problem};

const HEIGHT: usize = 9;
const WIDTH: usize = 60;
const LEGEND: usize = 22;

/// At most 9 lines of 60 columns, cropped to the action. None for a case that cannot be
/// drawn, or for an empty board.
pub fn sketch(problem: &Problem, case: &Case, lang: Lang) -> Vec<String> {
    let Ok(Replay { truth: scene, .. }) = Replay::of_set(problem, case, None) else {
        return Vec::new();
    };
    let (mut shown, mut end) = (Frame::new(&scene), Frame::new(&scene));
    end.seek(scene.last());
    let mut marks = &[][..];
    if scene.poster == Poster::End {
        shown.seek(scene.last());
        marks = &shown.step().marks;
    }
    if shown.tiles.is_empty() && marks.is_empty() {
        return Vec::new();
    }
    let grid = Grid::new(&scene);
    let (height, width) = (HEIGHT as i32 - 1, grid.cells_in(WIDTH - LEGEND - 1));
    let view = follow(grid.world, action(&scene), shown.step().focus, height, width);
    let board = grid.draw(&shown, marks, view);

    let drawn: String = board[1..].iter().map(Line::text).collect();
    let mut legend = vec![shown.clock().render(lang)];
    for key in &scene.keys {
        let glyph = &scene.sprites[key.sprite].glyph;
        if !glyph.is_empty() && drawn.contains(glyph) {
            legend.push(format!("{glyph} {}", key.label.render(lang)));
        }
    }
    if scene.poster == Poster::Start {
        legend[0] = msg!("replay-sketch-start").render(lang);
    }
    for (index, strip) in scene.strips.iter().enumerate().filter(|(_, s)| s.form == Form::Stack) {
        let title = msg!("replay-sketch-stack", title = strip.title.clone()).render(lang);
        legend.extend([String::new(), title, stack(&end, index, lang)]);
    }

    let legend = std::iter::once(String::new()).chain(legend).take(HEIGHT);
    let legend = legend.map(|text| Line::of(plain(), text).fitted(LEGEND)).collect();
    let width = board[0].width() + 1;
    let lines = beside(board, width, legend).into_iter().map(|it| it.text().trim_end().to_owned());
    lines.skip_while(String::is_empty).collect()
}

/// As much of the top of a stack as fits on a line.
fn stack(frame: &Frame, strip: usize, lang: Lang) -> String {
    let mut words = frame.entries(strip, LEGEND).into_iter().filter_map(|entry| match entry {
        Slot::Item(_, State::Leaving) => None,
        Slot::Item(item, _) => Some(label(frame.scene, item)),
        Slot::Gap(_) => Some("...".to_owned()),
    });
    let mut text = words.join(" ");
    if text.len() > LEGEND {
        let end = &text[text.len() - (LEGEND - 3)..];
        text = format!("...{}", &end[end.find(' ').unwrap_or(0)..]);
    }
    if text.is_empty() { msg!("replay-empty").render(lang) } else { text }
}
