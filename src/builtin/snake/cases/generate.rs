//! Aimed games. The answer is a single second, so a fault in the body shows only in a game that
//! hangs on the body: most of these end by hitting or just missing the tail.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::super::limits::official::{LARGEST_SIZE, LATEST_SECOND, MOST_APPLES, MOST_TURNS};
use super::super::{Cell, Heading, Puzzle, Side, Turn};
use super::official;
use super::pilot::{Lap, Pilot};
use super::route::{apple_places, cells_for, turns_for};
use crate::problem::Rng;

const SIDES: [Side; 2] = [Side::Right, Side::Left];

pub fn any(rng: &mut Rng) -> Puzzle {
    let size = rng.roll_weighted(&[
        (3, 2..=3),
        (36, 4..=8),
        (36, 9..=16),
        (17, 17..=40),
        (5, 41..=99),
        (3, LARGEST_SIZE..=LARGEST_SIZE),
    ]);
    let turns =
        rng.roll_weighted(&[(50, 0..=10), (35, 11..=35), (12, 36..=95), (3, 96..=MOST_TURNS)]);
    let game = match rng.roll(1..=200) {
        1 => marathon(rng),
        2..=10 => uniform(rng, size, turns.max(1)),
        11..=40 => first_crossing(rng, size, false),
        _ => wandering(rng, size, turns),
    };
    let most_extras = rng.pick(&[2, 2, 5, 5, 20, 100]);
    with_extras(rng, &game, most_extras)
}

pub fn small(rng: &mut Rng) -> Puzzle {
    let (size, turns) = (rng.roll(2..=7), rng.roll_weighted(&[(3, 0..=3), (2, 4..=12)]));
    let game = match rng.roll(1..=100) {
        1..=12 => uniform(rng, size, turns.max(1)),
        13..=30 => first_crossing(rng, size, false),
        _ => wandering(rng, size, turns),
    };
    with_extras(rng, &game, 2)
}

/// Apples and turns with no plan behind them, to reach what the plans leave out.
fn uniform(rng: &mut Rng, size: u32, turns: u32) -> Puzzle {
    let apples = rng.roll(0..=MOST_APPLES.min(size * size));
    let cells = (0..apples).map(|_| any_cell(rng, size)).collect_vec();
    let longest_leg = rng.roll(1..=size);
    let mut second = 0;
    let turns = (0..turns).map(|_| {
        second += u64::from(rng.roll(1..=longest_leg));
        Turn { second, side: rng.pick(&SIDES) }
    });
    official(size, apple_places(cells, size).collect(), turns.collect())
        .expect("legs fit the limits")
}

/// Round and round the largest board, for as long as a game can last or a good part of it.
fn marathon(rng: &mut Rng) -> Puzzle {
    let turns = rng.roll_weighted(&[(1, 10..=MOST_TURNS), (1, MOST_TURNS..=MOST_TURNS)]);
    piloted(rng, LARGEST_SIZE, turns, LARGEST_SIZE..=LARGEST_SIZE, 0)
}

fn wandering(rng: &mut Rng, size: u32, turns: u32) -> Puzzle {
    let longest_leg = rng.pick(&[1, 2, 4, size / 2, size, 3 * size]);
    let lapping = rng.pick(&[0, 0, 10, 40]);
    piloted(rng, size, turns, 1..=longest_leg, lapping)
}

/// Flies legs with a temperament of its own, laps its tail before `lapping` percent of them,
/// and ends on purpose.
fn piloted(
    rng: &mut Rng,
    size: u32,
    turns: u32,
    legs: RangeInclusive<u32>,
    lapping: u32,
) -> Puzzle {
    let appetite = rng.pick(&[0, 10, 30, 60, 100, 100]);
    let full_at =
        rng.roll_weighted(&[(5, 3..=8), (3, 9..=30), (2, 31..=120)]).min(size * size / 2 + 2);
    let rightward = rng.pick(&[5, 50, 50, 50, 95]);

    let mut pilot = Pilot::new(size);
    let step = |pilot: &mut Pilot, rng: &mut Rng, way| {
        pilot.step(way, pilot.length() < full_at && rng.chance(appetite))
    };
    while pilot.turns() < turns {
        if rng.chance(lapping) {
            tight_lap(rng, &mut pilot, false);
        }
        let [right, left] = SIDES.map(|side| pilot.heading().turned(side));
        let [first, second] = if rng.chance(rightward) { [right, left] } else { [left, right] };
        let ways = [first, second, pilot.heading()];
        let Some(way) = ways.into_iter().find(|&way| step(&mut pilot, rng, way)) else { break };
        for _ in 1..rng.roll(legs.clone()) {
            if !step(&mut pilot, rng, way) {
                break;
            }
        }
    }
    end(rng, pilot)
}

fn end(rng: &mut Rng, mut pilot: Pilot) -> Puzzle {
    if rng.chance(70)
        && let Lap::Bites(last) = tight_lap(rng, &mut pilot, true)
    {
        return pilot.finish(last);
    }
    let mut ways = ways_on(&pilot);
    rng.shuffle(&mut ways);
    let bite = ways.iter().find(|&&way| pilot.would_bite(way)).filter(|_| rng.chance(70));
    pilot.finish(*bite.unwrap_or(&ways[0]))
}

fn ways_on(pilot: &Pilot) -> Vec<Heading> {
    let ahead = pilot.heading();
    let ways = [ahead, ahead.turned(Side::Right), ahead.turned(Side::Left)];
    ways.into_iter().filter(|&way| pilot.can_face(way)).collect()
}

/// A lap as long as the snake, or as little longer as a lap can be.
fn tight_lap(rng: &mut Rng, pilot: &mut Pilot, may_bite: bool) -> Lap {
    for _ in 0..8 {
        // The shortest lap has four cells, so a short snake first has to grow.
        let meals = rng.pick(&[0, 0, 1, 1, 2]) + 3_u32.saturating_sub(pilot.length());
        let half = (pilot.length() + meals + u32::from(!may_bite)).div_ceil(2).max(2);
        let along = rng.roll(1..=half - 1);
        // Meals just before the lap closes catch a tail that is a second early or late.
        let first_meal =
            if rng.chance(60) { 2 * half - meals } else { rng.roll(1..=2 * half - meals) };
        let hungry = |step| (first_meal..first_meal + meals).contains(&step);
        let lap =
            pilot.lap(rng.pick(&ways_on(pilot)), rng.pick(&SIDES), [along, half - along], hungry);
        if lap != Lap::Impossible {
            return lap;
        }
    }
    Lap::Impossible
}

/// Draws a way until it crosses itself, then feeds the snake so that the tail is at the
/// crossing, or nearly. With `widening`, each leg is longer than the one before.
pub fn first_crossing(rng: &mut Rng, size: u32, widening: bool) -> Puzzle {
    let crossing = (0..40).find_map(|_| {
        let (mut headings, mut cells) = (Vec::new(), vec![Cell::START]);
        let (mut heading, mut leg) = (Heading::Right, 0);
        loop {
            leg = if widening { leg + rng.roll(1..=2) } else { rng.roll(1..=size.min(12) - 1) };
            let stays_on_board = |way| {
                let end = (0..leg).fold(cells[cells.len() - 1], |cell, _| cell.next(way));
                end.is_on_board(size)
            };
            if !headings.is_empty() {
                let mut ways = SIDES.map(|side| heading.turned(side));
                rng.shuffle(&mut ways);
                heading = ways.into_iter().find(|&way| stays_on_board(way))?;
            }
            for _ in 0..leg {
                let cell = cells[cells.len() - 1].next(heading);
                headings.push(heading);
                if let Some(before) = cells.iter().position(|&visited| visited == cell) {
                    return Some((headings, cells.len() - before));
                }
                cells.push(cell);
            }
        }
    });
    let fed = crossing.and_then(|(headings, loop_length)| {
        let mut places = cells_for(headings.clone()).take(headings.len() - 1).collect_vec();
        // Half of the time the last cell before the crossing holds an apple.
        places.reverse();
        let kept = rng.roll(0..=1) as usize;
        rng.shuffle(&mut places[kept..]);
        let too_short_by = rng.pick(&[0, 0, 0, 1, 1, 1, 2, 3, -1, -3]);
        places.truncate((loop_length - 1).saturating_add_signed(-too_short_by));
        official(size, places, turns_for(headings)?)
    });
    fed.unwrap_or_else(|| wandering(rng, size, 4))
}

/// Adds what should make no difference: apples off the way, and turns after the end.
fn with_extras(rng: &mut Rng, game: &Puzzle, most: u32) -> Puzzle {
    let size = game.size();
    let mut apples = game.apples().to_vec();
    if rng.chance(50) {
        let way: rustc_hash::FxHashSet<_> =
            super::route::strides(game).iter().map(|stride| stride.cell).collect();
        let decoys = (0..rng.roll(1..=most) * 2).map(|_| any_cell(rng, size));
        let all = apples.iter().copied().chain(decoys.filter(|cell| !way.contains(cell)));
        apples = apple_places(all, size).take(MOST_APPLES as usize).collect();
    }
    match rng.roll(1..=4) {
        1 => apples.sort(),
        2 => {}
        _ => rng.shuffle(&mut apples),
    }

    let mut turns = game.turns().to_vec();
    if rng.chance(35) {
        let longest_gap = rng.pick(&[1, 1, 3, 3, 30, 300, 3000, 30_000]);
        let mut second = (game.solve().answer - 1).max(turns[turns.len() - 1].second);
        for _ in 0..rng.roll(1..=most) {
            if second < LATEST_SECOND.into() && turns.len() < MOST_TURNS as usize {
                second = (second + u64::from(rng.roll(1..=longest_gap))).min(LATEST_SECOND.into());
                turns.push(Turn { second, side: rng.pick(&SIDES) });
            }
        }
    }
    official(size, apples, turns).expect("extras keep to the limits")
}

fn any_cell(rng: &mut Rng, size: u32) -> Cell {
    let mut line = || rng.roll_weighted(&[(1, 1..=1), (8, 1..=size), (1, size..=size)]);
    Cell::new(line(), line())
}
