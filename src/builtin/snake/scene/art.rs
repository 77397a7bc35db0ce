//! How the snake and its apples look.

use itertools::Itertools;

use super::Heading;
use crate::problem::scene::{Ink, Point, Sprite};

const SKIN: Ink = Ink(0x45bd78);
const SPOT: Ink = Ink(0xb8f0cd);
const HEAD: Ink = Ink(0x1f9457);
const RED: Ink = Ink(0xee4b4b);
const SHINE: Ink = Ink(0xffb3ab);
const STALK: Ink = Ink(0x96653d);
const GOLD: Ink = Ink(0xffc83d);
const BLUE: Ink = Ink(0x4d8df7);

fn towards(heading: Heading) -> Point {
    let (down, right) = heading.offset();
    (right, down)
}

pub fn head(heading: Heading, hurt: bool) -> Sprite {
    let glyph = match heading {
        Heading::Right => "@>",
        Heading::Down => "@v",
        Heading::Left => "<@",
        Heading::Up => "@^",
    };
    let mut head = Sprite::new(glyph, HEAD).solid();
    if !hurt {
        head = head.line(RED, 5, &[(36, 0), (50, 0), (57, -6), (50, 0), (57, 6)]);
    }
    head = head.disc(HEAD, 41, (0, 0));
    for y in [-18, 18] {
        head = if hurt {
            head.line(Ink::WHITE, 6, &[(-7, y - 8), (9, y + 8)]).line(
                Ink::WHITE,
                6,
                &[(-7, y + 8), (9, y - 8)],
            )
        } else {
            head.disc(Ink::WHITE, 13, (11, y)).disc(Ink::BLACK, 7, (15, y))
        };
    }
    head.facing(towards(heading))
}

pub fn head_key() -> Sprite {
    Sprite { glyph: "@".into(), ..head(Heading::Right, false) }
}

pub fn node() -> Sprite {
    Sprite::new("o", SKIN).solid().disc(SKIN, 32, (0, 0)).disc(SPOT, 9, (0, 0))
}

/// A node and its link to the next towards the head. It repaints that one's spot, which it covers.
pub fn link(heading: Heading) -> Sprite {
    let link = node().line(SKIN, 64, &[(0, 0), (100, 0)]);
    link.disc(SPOT, 9, (0, 0)).disc(SPOT, 9, (100, 0)).facing(towards(heading))
}

pub fn cut_tail() -> Sprite {
    let ring = [(26, 0), (18, 18), (0, 26), (-18, 18), (-26, 0), (-18, -18), (0, -26), (18, -18)];
    ring.into_iter().fold(Sprite::new("~", SKIN), |sprite, dot| sprite.disc(SKIN, 5, dot))
}

pub fn apple() -> Sprite {
    Sprite::new("*", RED)
        .solid()
        .line(STALK, 6, &[(0, -16), (-3, -36)])
        .patch(SKIN, &[(2, -26), (8, -38), (18, -42), (27, -40), (22, -31), (12, -26)])
        .disc(RED, 25, (-10, 2))
        .disc(RED, 25, (10, 2))
        .disc(RED, 20, (-8, 16))
        .disc(RED, 20, (8, 16))
        .line(SHINE, 6, &[(-23, 2), (-21, -6), (-15, -11)])
}

/// The badge on a head that has just eaten.
pub fn growth() -> Sprite {
    Sprite::new("", GOLD).disc(GOLD, 19, (44, -44)).text(Ink::BLACK, 24, (44, -44), "+1")
}

pub fn turn() -> Sprite {
    Sprite::new("t", BLUE)
        .line(BLUE, 17, &[(-26, 36), (-26, 4), (-21, -7), (-10, -12), (12, -12)])
        .patch(BLUE, &[(8, -42), (44, -12), (8, 18)])
}

/// A starburst around `(x, y)`.
pub fn crash((x, y): Point) -> Sprite {
    let star = |outer: f32, inner: f32| {
        let corner = |index: u8| {
            let (sin, cos) = (f32::from(index) * std::f32::consts::PI / 8.0).sin_cos();
            let radius = if index.is_multiple_of(2) { outer } else { inner };
            (x + (radius * cos).round() as i32, y + (radius * sin).round() as i32)
        };
        (0..16).map(corner).collect_vec()
    };
    Sprite::new("X", GOLD).solid().patch(RED, &star(34.0, 20.0)).patch(GOLD, &star(21.0, 12.0))
}
