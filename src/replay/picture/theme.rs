//! The picture's colours: those of the page's light theme.

use crate::problem::scene::Ink;

pub const PAPER: Ink = Ink::WHITE;
pub const TEXT: Ink = Ink::BLACK;
pub const SOFT: Ink = Ink(0x666c7a);
pub const WELL: Ink = Ink(0xf4f3ee);
pub const EDGE: Ink = Ink(0xe2e0d8);
pub const FLOOR: Ink = Ink(0xfaf7ec);
pub const SHADE: Ink = Ink(0xf0ebd9);
pub const WALL: Ink = Ink(0x4a5264);
pub const ACCENT: Ink = Ink(0x3b63e0);
pub const ACCENT_WASH: Ink = Ink(0xe9eeff);
pub const GOOD: Ink = Ink(0x187f49);
pub const GOOD_WASH: Ink = Ink(0xe2f6ea);
pub const BAD: Ink = Ink(0xcb3535);
pub const BAD_WASH: Ink = Ink(0xfdeae8);

#[rustfmt::skip]
pub const ALL: [Ink; 14] = [
    PAPER, TEXT, SOFT, WELL, EDGE, FLOOR, SHADE, WALL,
    ACCENT, ACCENT_WASH, GOOD, GOOD_WASH, BAD, BAD_WASH,
];
