//! The board in ASCII, for the player and for the sketch.
//!
//! ```text
//!       1  2  3
//!    +-----------+
//! 1  |  o  o  .  |
//! 2  |  .  @v *  |
//! ```

use super::line::{Line, faint, plain, style_of};
use crate::problem::scene::{Area, Floor, Frame, Item, Scene, Spot, SpriteId};

/// The measures of a scene's text board.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The board and its walls.
    pub world: Area,
    cell: usize,
    /// Columns for a row's number, and for the space after it.
    digits: usize,
    gutter: usize,
}

impl Grid {
    pub fn new(scene: &Scene) -> Self {
        let world = scene.board.grown(1).join(scene.extent);
        let cell = scene.sprites.iter().map(|sprite| sprite.glyph.len() + 1).fold(3, usize::max);
        let digits = scene.board.bottom.to_string().len();
        // A small board always shows its wall, which brings its own space.
        Self { world, cell, digits, gutter: digits + usize::from(digits > 1) }
    }

    /// How many cells fit in `columns` of text.
    pub fn cells_in(self, columns: usize) -> i32 {
        (columns.saturating_sub(self.gutter) / self.cell) as i32
    }

    /// A line of column numbers, then a line for each row of `view`.
    pub fn draw(self, frame: &Frame, marks: &[(Spot, SpriteId)], view: Area) -> Vec<Line> {
        let Self { cell, digits, gutter, .. } = self;
        let board = frame.scene.board;
        let crowded = view.right.min(board.right).to_string().len() >= cell;
        let number = |line: i32, shown: bool| {
            if shown && frame.scene.floor != Floor::Plain {
                line.to_string()
            } else {
                String::new()
            }
        };
        let header = view.columns().map(|column| {
            let shown = board.columns().contains(&column) && !(crowded && column % 2 == 1);
            format!("{:^cell$}", number(column, shown))
        });
        let header = Line::of(faint(), " ".repeat(gutter) + &header.collect::<String>());
        let rows = view.rows().map(|row| {
            let label = format!("{:>digits$}", number(row, board.rows().contains(&row)));
            let label = format!("{label:gutter$}");
            let cells = view.columns().map(|column| self.cell(frame, marks, Spot(row, column)));
            cells.fold(Line::of(faint(), label), Line::then)
        });
        std::iter::once(header).chain(rows).collect()
    }

    fn cell(self, frame: &Frame, marks: &[(Spot, SpriteId)], spot: Spot) -> Line {
        let (cell, scene) = (self.cell, frame.scene);
        let marked = marks.iter().rev().filter(|(at, _)| *at == spot).map(|(_, sprite)| sprite);
        let mut sprites = marked.chain(frame.tiles.get(&spot)).map(|&id| &scene.sprites[id]);
        if let Some(sprite) = sprites.find(|sprite| !sprite.glyph.is_empty()) {
            return Line::of(style_of(sprite), format!("{:^cell$}", sprite.glyph));
        }
        let (Spot(row, column), board) = (spot, scene.board);
        let (before, after) = ((cell - 1) / 2, cell / 2);
        let piece = |left: &str, middle: &str, right: &str| {
            left.repeat(before) + middle + &right.repeat(after)
        };
        let text = match (board.rows().contains(&row), board.columns().contains(&column)) {
            (true, true) => return Line::of(faint(), piece(" ", ".", " ")),
            (true, false) => piece(" ", "|", " "),
            (false, true) => piece("-", "-", "-"),
            (false, false) if column < board.left => piece(" ", "+", "-"),
            (false, false) => piece("-", "+", " "),
        };
        Line::of(plain(), text)
    }
}

/// A strip's item as text.
pub fn label(scene: &Scene, item: Item) -> String {
    match item {
        Item::Spot(Spot(row, column)) => format!("({row}, {column})"),
        Item::Sprite(id) => scene.sprites[id].glyph.clone(),
    }
}
