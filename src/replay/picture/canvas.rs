//! Painting shapes, text and sprites on pixels.

use rustc_hash::FxHashMap;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash,
    Transform,
};

use super::font::Font;
use crate::problem::scene::{Ink, Point, Shape, Sprite, SpriteId};

const FADED: f32 = 0.55;

/// The left, the top, the width and the height, in pixels.
pub type Rect = [i32; 4];

#[derive(Clone, Copy)]
pub struct Lettering {
    pub size: i32,
    pub ink: Ink,
    pub bold: bool,
    pub centred: bool,
}

impl Lettering {
    pub const fn new(size: i32, ink: Ink) -> Self {
        Self { size, ink, bold: false, centred: false }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

#[derive(Clone)]
pub struct Canvas<'a> {
    pub pixels: Pixmap,
    pub font: &'a Font<'a>,
    transform: Transform,
}

/// A sprite painted once at one size, to be copied many times.
struct Stamp {
    pixels: Pixmap,
    /// From the middle of the cell to the first pixel.
    corner: Point,
    opacity: f32,
}

impl<'a> Canvas<'a> {
    /// Transparent at first.
    pub fn new(width: i32, height: i32, font: &'a Font<'a>) -> Self {
        let pixels = Pixmap::new(width.max(1).cast_unsigned(), height.max(1).cast_unsigned());
        Self { pixels: pixels.expect("a picture is small"), font, transform: Transform::identity() }
    }

    pub fn fill(&mut self, rect: Rect, radius: i32, ink: Ink) {
        self.paint(rounded(rect, radius), ink, None);
    }

    pub fn outline(&mut self, rect: Rect, radius: i32, ink: Ink, dashed: bool) {
        let dash = if dashed { StrokeDash::new(vec![4.0, 3.0], 0.0) } else { None };
        self.paint(
            rounded(rect, radius),
            ink,
            Some(Stroke { width: 2.0, dash, ..Stroke::default() }),
        );
    }

    pub fn line(&mut self, points: &[Point], width: i32, ink: Ink) {
        self.paint(through(points), ink, Some(round_stroke(width as f32)));
    }

    /// `y` is the middle of the digits' height.
    pub fn text(&mut self, (x, y): Point, style: Lettering, text: &str) {
        let size = style.size as f32;
        let left = if style.centred { self.font.width(text, size) / 2.0 } else { 0.0 };
        let place = Transform::from_translate(x as f32 - left, (y as f32 + 0.36 * size).round());
        let path = self.font.outline(text, size).and_then(|path| path.transform(place));
        let weight = self.font.thinness() + if style.bold { 0.04 } else { 0.0 };
        self.paint(path.clone(), style.ink, Some(round_stroke(size * weight.max(0.001))));
        self.paint(path, style.ink, None);
    }

    fn stamp(&mut self, (x, y): Point, stamp: &Stamp) {
        let paint = PixmapPaint { opacity: stamp.opacity, ..PixmapPaint::default() };
        let (x, y) = (x + stamp.corner.0, y + stamp.corner.1);
        self.pixels.draw_pixmap(x, y, stamp.pixels.as_ref(), &paint, self.transform, None);
    }

    /// Lays `other` on top, with its first pixel at `corner`.
    pub fn paste(&mut self, corner: Point, other: Self) {
        self.stamp(corner, &Stamp { pixels: other.pixels, corner: (0, 0), opacity: 1.0 });
    }

    fn paint(&mut self, path: Option<Path>, ink: Ink, stroke: Option<Stroke>) {
        let (Some(path), [red, green, blue]) = (path, ink.rgb()) else { return };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        match stroke {
            Some(stroke) => self.pixels.stroke_path(&path, &paint, &stroke, self.transform, None),
            None => self.pixels.fill_path(&path, &paint, FillRule::Winding, self.transform, None),
        }
    }
}

/// A scene's sprites, each painted on first use.
pub struct Stamps<'a>(&'a [Sprite], FxHashMap<(SpriteId, i32), Stamp>);

impl<'a> Stamps<'a> {
    pub fn new(sprites: &'a [Sprite]) -> Self {
        Self(sprites, FxHashMap::default())
    }

    pub fn put(&mut self, canvas: &mut Canvas, middle: Point, sprite: SpriteId, size: i32) {
        let paint = || Stamp::new(&self.0[sprite], size, canvas.font);
        let stamp = self.1.entry((sprite, size)).or_insert_with(paint);
        canvas.stamp(middle, stamp);
    }
}

impl Stamp {
    /// The sprite in a cell `cell` pixels wide.
    fn new(sprite: &Sprite, cell: i32, font: &Font) -> Self {
        let ((left, top), (right, bottom)) = bounds(sprite);
        let scaled = |length: i32| length * cell / 100;
        let corner = (scaled(left) - 2, scaled(top) - 2);
        let mut canvas = Canvas::new(scaled(right - left) + 5, scaled(bottom - top) + 5, font);
        let scale = cell as f32 / 100.0;
        // The middle of a cell of odd width is the middle of a pixel.
        let [x, y] = [corner.0, corner.1].map(|start| (cell % 2) as f32 / 2.0 - start as f32);
        canvas.transform = Transform::from_scale(scale, scale).post_translate(x, y);
        for &(ink, ref shape) in &sprite.shapes {
            match shape {
                &Shape::Disc((x, y), radius) => {
                    let disc = PathBuilder::from_circle(x as f32, y as f32, radius as f32);
                    canvas.paint(disc, ink, None);
                }
                Shape::Line(points, width) => canvas.line(points, *width, ink),
                Shape::Patch(points) => canvas.paint(through(points), ink, None),
                Shape::Text(middle, size, text) => {
                    canvas.text(*middle, Lettering::new(*size, ink).bold().centred(), text);
                }
            }
        }
        Self { pixels: canvas.pixels, corner, opacity: if sprite.faded { FADED } else { 1.0 } }
    }
}

/// The corners of a box around the sprite and the middle of its cell.
fn bounds(sprite: &Sprite) -> (Point, Point) {
    let reaches = sprite.shapes.iter().flat_map(|(_, shape)| {
        let (points, reach) = match shape {
            Shape::Disc(middle, reach) | Shape::Text(middle, reach, _) => {
                (std::slice::from_ref(middle), *reach)
            }
            Shape::Line(points, width) => (&points[..], width / 2),
            Shape::Patch(points) => (&points[..], 0),
        };
        points.iter().map(move |&point| (point, reach))
    });
    reaches.fold(((0, 0), (0, 0)), |((left, top), (right, bottom)), ((x, y), reach)| {
        ((left.min(x - reach), top.min(y - reach)), (right.max(x + reach), bottom.max(y + reach)))
    })
}

fn round_stroke(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x as f32, y as f32);
    rest.iter().for_each(|&(x, y)| path.line_to(x as f32, y as f32));
    path.finish()
}

fn rounded([left, top, width, height]: Rect, radius: i32) -> Option<Path> {
    let radius = radius.min(width / 2).min(height / 2);
    let [left, top, right, bottom, radius] =
        [left, top, left + width, top + height, radius].map(|length| length as f32);
    // How far from a corner the control points lie, for a quarter of a circle.
    let pull = radius * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - pull, top, right, top + pull, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - pull, right - pull, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + pull, bottom, left, bottom - pull, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + pull, left + pull, top, left + radius, top);
    path.close();
    path.finish()
}
