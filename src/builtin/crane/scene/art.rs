//! How the crane and its dolls look.

use crate::problem::scene::{Ink, Sprite};

const GOLD: Ink = Ink(0xf5a623);
const RED: Ink = Ink(0xee4b4b);
const FURS: [u32; 11] = [
    0xccd2dd, 0xff9d8a, 0xffd65c, 0x7fdc9c, 0x7cc2ff, 0xc4aaff, 0xffa8d4, 0x63dcd6, 0xffb566,
    0xc3df62, 0xdbb995,
];

/// A little animal with its number on its belly. Fur and ears only help to tell kinds apart.
pub fn doll(kind: u32) -> Sprite {
    let label = kind.to_string();
    let fur = Ink(FURS[kind as usize % FURS.len()]);
    let mut doll = Sprite::new(&label, fur).solid();
    for side in [-1, 1] {
        doll = match kind % 4 {
            0 => doll.line(fur, 17, &[(side * 14, -20), (side * 19, -39)]),
            1 => doll.disc(fur, 14, (side * 26, -27)),
            2 => doll.patch(fur, &[(side * 36, -6), (side * 34, -44), (side * 4, -28)]),
            _ => doll.line(fur, 19, &[(side * 26, -21), (side * 38, -2)]),
        };
    }
    let size = (104 / label.len() as i32).min(40);
    doll.disc(fur, 38, (0, 6)).disc(Ink::BLACK, 4, (-14, -14)).disc(Ink::BLACK, 4, (14, -14)).text(
        Ink::BLACK,
        size,
        (0, 15),
        label,
    )
}

pub fn doll_key() -> Sprite {
    Sprite { glyph: String::new(), ..doll(1) }
}

/// Where a doll has just been.
pub fn taken(kind: u32) -> Sprite {
    Sprite { glyph: "()".into(), ..doll(kind).faded() }
}

pub fn rail() -> Sprite {
    Sprite::new("", Ink::STEEL).line(Ink::STEEL, 7, &[(-50, -8), (50, -8)])
}

pub fn trolley() -> Sprite {
    Sprite::new("\\/", GOLD)
        .line(GOLD, 30, &[(-20, -8), (20, -8)])
        .disc(Ink::BLACK, 5, (-18, -8))
        .disc(Ink::BLACK, 5, (18, -8))
}

/// The claw, on a rope that rises `depth` cells to the rail.
pub fn claw(depth: i32) -> Sprite {
    let finger = |side: i32| [(0, -56), (side * 32, -46), (side * 49, -12), (side * 40, 22)];
    Sprite::new("", GOLD)
        .line(Ink::STEEL, 4, &[(0, -100 * depth), (0, -56)])
        .line(Ink::STEEL, 7, &finger(-1))
        .line(Ink::STEEL, 7, &finger(1))
        .disc(GOLD, 11, (0, -57))
}

pub fn miss() -> Sprite {
    let cross = Sprite::new("x", RED).line(RED, 12, &[(-19, -19), (19, 19)]);
    cross.line(RED, 12, &[(-19, 19), (19, -19)])
}

pub fn pair() -> Sprite {
    let star = [(0, -46), (13, -13), (46, 0), (13, 13), (0, 46), (-13, 13), (-46, 0), (-13, -13)];
    Sprite::new("*", GOLD).patch(GOLD, &star)
}
