//! How a piece looks. A problem describes it once; the page, the GIF and the terminal only copy it.

/// A colour, as `0xRRGGBB`. It must show on a light and on a dark floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub u32);

impl Ink {
    pub const WHITE: Self = Self(0xffffff);
    pub const BLACK: Self = Self(0x22252e);
    pub const STEEL: Self = Self(0x7d889c);

    pub fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }
}

/// Rightwards and downwards from the middle of a cell, in hundredths of the cell.
pub type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Its middle and radius.
    Disc(Point, i32),
    /// Its points and width. Ends and corners are round.
    Line(Vec<Point>, i32),
    /// A filled polygon.
    Patch(Vec<Point>),
    /// Its middle, its font size and the text.
    Text(Point, i32, String),
}

impl Shape {
    fn moved(mut self, to: impl Fn(Point) -> Point) -> Self {
        match &mut self {
            Self::Disc(point, _) | Self::Text(point, ..) => *point = to(*point),
            Self::Line(points, _) | Self::Patch(points) => {
                points.iter_mut().for_each(|point| *point = to(*point));
            }
        }
        self
    }
}

/// A sprite's place in its scene's list.
pub type SpriteId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// Painted in order. They may reach beyond the cell.
    pub shapes: Vec<(Ink, Shape)>,
    /// Drawn see-through: something that was here a moment ago.
    pub faded: bool,
    /// The piece in a terminal, in ASCII since other symbols vary in width. Empty shows nothing.
    pub glyph: String,
    /// The glyph's colour.
    pub ink: Ink,
    /// Whether the colour fills the terminal's cell.
    pub solid: bool,
}

impl Sprite {
    pub fn new(glyph: impl Into<String>, ink: Ink) -> Self {
        Self { shapes: Vec::new(), faded: false, glyph: glyph.into(), ink, solid: false }
    }

    /// The chequered flag of a scene's last step.
    pub fn finish() -> Self {
        let square = |x, y| [(x, y), (x + 22, y), (x + 22, y + 22), (x, y + 22)];
        let flag = Self::new("#", Ink::STEEL)
            .line(Ink::STEEL, 9, &[(-32, 44), (-32, -42), (38, -42), (38, 6), (-32, 6)])
            .patch(Ink::WHITE, &[(-30, -40), (36, -40), (36, 4), (-30, 4)]);
        [(-30, -40), (14, -40), (-8, -18)]
            .into_iter()
            .fold(flag, |flag, (x, y)| flag.patch(Ink::BLACK, &square(x, y)))
    }

    pub fn solid(self) -> Self {
        Self { solid: true, ..self }
    }

    pub fn faded(self) -> Self {
        Self { faded: true, solid: false, ..self }
    }

    pub fn disc(self, ink: Ink, radius: i32, middle: Point) -> Self {
        self.with(ink, Shape::Disc(middle, radius))
    }

    pub fn line(self, ink: Ink, width: i32, points: &[Point]) -> Self {
        self.with(ink, Shape::Line(points.to_vec(), width))
    }

    pub fn patch(self, ink: Ink, points: &[Point]) -> Self {
        self.with(ink, Shape::Patch(points.to_vec()))
    }

    pub fn text(self, ink: Ink, size: i32, middle: Point, text: impl Into<String>) -> Self {
        self.with(ink, Shape::Text(middle, size, text.into()))
    }

    /// Turns a sprite that faces right until it faces along the unit step `(right, down)`.
    pub fn facing(mut self, (right, down): Point) -> Self {
        let turn = |(x, y): Point| (x * right - y * down, x * down + y * right);
        self.shapes =
            self.shapes.into_iter().map(|(ink, shape)| (ink, shape.moved(turn))).collect();
        self
    }

    fn with(mut self, ink: Ink, shape: Shape) -> Self {
        self.shapes.push((ink, shape));
        self
    }
}
