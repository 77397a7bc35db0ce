//! Games at the limits. Each is built so that the extreme decides the answer.

use super::super::Heading::{Down, Left, Right, Up};
use super::super::limits::official::{LARGEST_SIZE, LATEST_SECOND, MOST_TURNS};
use super::super::{Cell, Heading, Puzzle, Side, Turn};
use super::official;
use super::pilot::{Lap, Pilot};
use crate::problem::Named;

/// From wall to wall on the largest board.
const ACROSS: u32 = LARGEST_SIZE - 1;

pub fn all() -> Vec<Named<Puzzle>> {
    let rim = [(Right, ACROSS), (Down, ACROSS), (Left, ACROSS), (Up, ACROSS)];
    let widest = |legs: &[(Heading, u32)], apples| flown(LARGEST_SIZE, legs, apples);
    let clockwise = [(Right, 1), (Down, 1), (Left, 1), (Up, 1)].repeat(25);
    let anticlockwise =
        [&[(Right, 1)], &[(Down, 1), (Right, 1), (Up, 1), (Left, 1)].repeat(25)[..99]].concat();
    let late = [rim.repeat(24), vec![(Right, 50), (Down, 50)]].concat();
    let snaking = |across| [(Right, across), (Down, 1), (Left, across), (Down, 1)];
    vec![
        ("two-digit-board", lapped(flown(10, &[(Right, 9), (Down, 8)], 0), Down, [1, 1], 3)),
        ("most-right-turns", flown(2, &clockwise, 2).finish(Right)),
        ("most-left-turns", flown(3, &anticlockwise, 2).finish(Left)),
        ("most-turns-zigzag", flown(52, &[(Right, 1), (Down, 1)].repeat(50), 0).finish(Right)),
        (
            "last-turn-bites",
            lapped(
                flown(5, &[&clockwise[..96], &[(Right, 3), (Down, 1)]].concat(), 0),
                Down,
                [1, 1],
                3,
            ),
        ),
        ("latest-turn", right_turns([LATEST_SECOND])),
        ("longest-gap", right_turns([1, LATEST_SECOND])),
        ("latest-turns", right_turns(LATEST_SECOND - MOST_TURNS + 1..=LATEST_SECOND)),
        ("largest-board-right-wall", widest(&rim[..1], 0).finish(Right)),
        ("largest-board-bottom-wall", widest(&rim[..1], 0).finish(Down)),
        ("largest-board-left-wall", widest(&rim[..2], 0).finish(Left)),
        ("largest-board-top-wall", widest(&rim[..3], 0).finish(Up)),
        ("apples-in-top-right-corner", lapped(widest(&[(Right, ACROSS - 1)], 0), Right, [1, 1], 3)),
        (
            "apples-in-bottom-right-corner",
            lapped(widest(&[rim[0], (Down, ACROSS - 1)], 0), Down, [1, 1], 3),
        ),
        (
            "apples-in-bottom-left-corner",
            lapped(widest(&[rim[0], rim[1], (Left, ACROSS - 1)], 0), Left, [1, 1], 3),
        ),
        ("board-full-of-snake", flown(10, &snaking(9).repeat(5)[..19], 99).finish(Up)),
        ("most-apples-on-smallest-board", flown(11, &snaking(10).repeat(5), 100).finish(Right)),
        ("most-apples-uneaten", uneaten_apples()),
        ("longest-bite-at-start", lapped(Pilot::new(LARGEST_SIZE), Right, [25, 25], 99)),
        ("longest-bite-at-tail", lapped(widest(&[rim[0], (Down, 1)], 99), Down, [25, 25], 0)),
        (
            "longest-snake-just-misses-tail",
            lapped(widest(&[rim[0], (Down, 1)], 100), Down, [25, 26], 0),
        ),
        ("longest-snake-bites-itself", lapped(widest(&[rim[0], (Down, 1)], 100), Down, [1, 1], 0)),
        ("last-apple-decides", last_apple_decides()),
        ("longest-game", widest(&rim.repeat(25), 0).finish(Right)),
        ("longest-game-longest-snake", widest(&rim.repeat(25), 100).finish(Right)),
        ("late-bite", lapped(widest(&late, 61), Down, [16, 16], 2)),
        ("late-near-miss", lapped(widest(&late, 98), Down, [25, 25], 0)),
    ]
}

/// A snake that has flown these legs, eating the first `apples` cells of its way.
fn flown(size: u32, legs: &[(Heading, u32)], apples: u32) -> Pilot {
    let mut pilot = Pilot::new(size);
    for &(heading, length) in legs {
        for _ in 0..length {
            assert!(pilot.step(heading, pilot.length() <= apples), "the way is clear");
        }
    }
    pilot
}

/// Ends the game with a clockwise lap, eating on the last `meals` cells before it closes.
fn lapped(mut pilot: Pilot, first: Heading, sides: [u32; 2], meals: u32) -> Puzzle {
    let around = 2 * (sides[0] + sides[1]);
    match pilot.lap(first, Side::Right, sides, |step| step + meals >= around) {
        Lap::Bites(last) => pilot.finish(last),
        Lap::Closed => pilot.finish(pilot.heading()),
        Lap::Impossible => unreachable!("the lap has room"),
    }
}

fn right_turns(seconds: impl IntoIterator<Item = u32>) -> Puzzle {
    let turns = seconds.into_iter().map(|second| Turn { second: second.into(), side: Side::Right });
    official(2, Vec::new(), turns.collect()).expect("the turns fit the limits")
}

fn bottom_row() -> impl Iterator<Item = Cell> {
    (1..=LARGEST_SIZE).map(|column| Cell::new(LARGEST_SIZE, column))
}

fn uneaten_apples() -> Puzzle {
    let turns = vec![Turn { second: 1, side: Side::Left }];
    official(LARGEST_SIZE, bottom_row().collect(), turns).expect("a row holds the most apples")
}

/// A bite that needs the last three of the most apples.
fn last_apple_decides() -> Puzzle {
    let bite = lapped(flown(LARGEST_SIZE, &[(Right, 1)], 0), Right, [1, 1], 3);
    let apples = bottom_row().skip(3).chain(bite.apples().iter().copied());
    official(LARGEST_SIZE, apples.collect(), bite.turns().to_vec())
        .expect("a row holds the most apples")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::reaches;

    #[test]
    fn every_quantity_reaches_its_extreme() {
        for (id, extreme) in [
            ("snake-fact-size-at-least", 100),
            ("snake-fact-size-at-most", 2),
            ("snake-fact-apples-at-least", 100),
            ("snake-fact-turns-at-least", 100),
            ("snake-fact-turns-at-most", 1),
            ("snake-fact-longer-than", 100),
            ("snake-fact-lasts-at-least", 10_000),
            ("snake-fact-turn-as-late-as", 10_000),
            ("snake-fact-makes-turns", 100),
            ("snake-fact-net-right", 100),
            ("snake-fact-net-left", 98),
            ("snake-fact-apple-as-far-as", 100),
            ("snake-fact-turn-gap", 9_999),
        ] {
            assert_eq!(reaches(&crate::snake::Snake, id), Some(extreme), "{id}");
        }
    }

    #[test]
    fn a_game_named_for_a_bite_ends_in_one() {
        for (name, game) in all() {
            let bites = game.solve().end == crate::snake::End::Body;
            let should = ["bite", "corner", "decides", "full", "two-digit"]
                .iter()
                .any(|word| name.contains(word));
            assert_eq!(bites, should, "{name}");
        }
    }
}
