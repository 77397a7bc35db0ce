//! A data structure in a picture.

use super::canvas::{Canvas, Lettering, Rect, Stamps};
use super::theme::{ACCENT, ACCENT_WASH, BAD, BAD_WASH, FLOOR, GOOD_WASH, PAPER, SOFT, TEXT, WALL};
use crate::Lang;
use crate::problem::scene::{Form, Frame, Item, Point, Slot, Spot, State};

/// The side of a sprite's place.
const SLOT: i32 = 36;
const TITLE: i32 = 22;
pub const STACK_WIDTH: i32 = SLOT + 12;

/// The width and the height that each entry takes.
fn pitch(form: Form) -> Point {
    match form {
        Form::Chain => (60, 44),
        Form::Row | Form::Stack => (SLOT, SLOT),
    }
}

/// The height of a strip that lies in `rows` rows, with its title.
pub fn height(form: Form, rows: i32) -> i32 {
    TITLE + rows * pitch(form).1
}

pub fn paint(
    canvas: &mut Canvas,
    [left, top, width, height]: Rect,
    (frame, strip): (&Frame, usize),
    stamps: &mut Stamps,
    lang: Lang,
) {
    let about = &frame.scene.strips[strip];
    let (title, small) = (about.title.render(lang), Lettering::new(12, SOFT));
    let (across, down) = pitch(about.form);
    let headroom = if about.form == Form::Stack { 16 } else { 0 };
    let (columns, rows) = ((width / across).max(1), (height - TITLE - headroom) / down);
    let floor = top + height - TITLE;
    if about.form == Form::Stack {
        canvas.fill([left, top, width, floor - top], 12, WALL);
        canvas.fill([left + 3, top - 12, width - 6, floor - top + 9], 9, FLOOR);
        canvas.fill([left, top - 12, width, 24], 0, PAPER);
        canvas.text((left + width / 2, floor + TITLE / 2), small.centred(), &title);
    } else {
        canvas.text((left, top + 8), small, &title);
    }

    let entries = frame.entries(strip, (columns * rows) as usize);
    for (place, &entry) in (0..).zip(&entries) {
        let (x, y) = (left + place % columns * across, top + TITLE + place / columns * down);
        let slot = match about.form {
            Form::Chain => [x + 1, y, across - 14, 26],
            Form::Row => [x + 1, y + 1, SLOT - 2, SLOT - 2],
            Form::Stack => [left + 7, floor - 5 - (place + 1) * down, SLOT - 2, SLOT - 2],
        };
        paint_entry(canvas, slot, entry, stamps);
        if about.form != Form::Chain {
            continue;
        }
        if place as usize + 1 < entries.len() {
            paint_link(canvas, (x + across - 6, y + 13));
        }
        let (label, ink) = match (entry, &about.labels) {
            (Slot::Item(_, State::New), Some((came, _))) => (came, ACCENT),
            (Slot::Item(_, State::Leaving), Some((_, went))) => (went, BAD),
            _ => continue,
        };
        let style = Lettering::new(11, ink).bold().centred();
        canvas.text((x + slot[2] / 2, y + 34), style, &label.render(lang));
    }
}

/// Two arrows, one each way.
fn paint_link(canvas: &mut Canvas, (x, y): Point) {
    for way in [-1, 1] {
        let tip = (x + 3 * way, y - 2 * way);
        canvas.line(&[(x - 3 * way, tip.1), tip, (x + way, y - 4 * way)], 1, SOFT);
    }
}

fn paint_entry(canvas: &mut Canvas, slot: Rect, entry: Slot, stamps: &mut Stamps) {
    let middle = (slot[0] + slot[2] / 2, slot[1] + slot[3] / 2);
    let (item, state) = match entry {
        Slot::Item(item, state) => (item, state),
        Slot::Gap(count) => {
            return canvas.text(middle, Lettering::new(12, SOFT).centred(), &format!("+{count}"));
        }
    };
    match (state, item) {
        (State::Old, Item::Spot(_)) => canvas.fill(slot, 8, GOOD_WASH),
        (State::Old, Item::Sprite(_)) => {}
        (State::New, _) => {
            canvas.fill(slot, 8, ACCENT_WASH);
            canvas.outline(slot, 8, ACCENT, false);
        }
        (State::Leaving, _) => {
            canvas.fill(slot, 8, BAD_WASH);
            canvas.outline(slot, 8, BAD, true);
        }
    }
    match item {
        Item::Sprite(sprite) => stamps.put(canvas, middle, sprite, SLOT - 4),
        Item::Spot(Spot(row, column)) => {
            let text = format!("{row}, {column}");
            let size = if text.len() > 6 { 10 } else { 13 };
            canvas.text(middle, Lettering::new(size, TEXT).centred(), &text);
        }
    }
}
