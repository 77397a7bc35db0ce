//! The games that are timed.

use banrye::snake::Side::{Left, Right};
use banrye::snake::{Cell, Side, Turn};
use banrye::{crane, snake};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const HUGE: u32 = 1_000_000_000;

/// Makes a game with this many apples, and as many turns.
type Shape = fn(usize) -> snake::Puzzle;

pub const SNAKE_SHAPES: [(&str, Shape); 5] = [
    ("Inward spiral", inward_spiral),
    ("Outward spiral", outward_spiral),
    ("Serpentine", serpentine),
    ("Staircase", staircase),
    ("Tail chase", tail_chase),
];

/// A straight run, and the turn that ends it.
type Run = (u32, Side);

fn turns(runs: &[Run]) -> Vec<Turn> {
    let turn = |second: &mut u64, &(length, side): &Run| {
        *second += u64::from(length);
        Some(Turn { second: *second, side })
    };
    runs.iter().scan(0, turn).collect()
}

/// For each run, the cells that it enters.
fn cells(runs: &[Run]) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    runs.iter().scan((Cell::START, (0, 1)), |place, &(length, side)| {
        let (from, (down, right)) = *place;
        let shift = |start: u32, by: i32, moves: u32| start.wrapping_add_signed(by * moves as i32);
        let cell =
            move |moves| Cell::new(shift(from.row, down, moves), shift(from.column, right, moves));
        *place = (cell(length), if side == Right { (right, -down) } else { (-right, down) });
        Some((1..=length).map(cell))
    })
}

fn puzzle(size: u32, apples: impl Iterator<Item = Cell>, runs: &[Run]) -> snake::Puzzle {
    let apples = apples.take(runs.len()).collect();
    snake::Puzzle::new(size, apples, turns(runs)).expect("the game makes sense")
}

/// Repeats a pattern, with an apple in each of the first cells, so that many runs are body at once.
fn repeated(pattern: &[Run], count: usize) -> snake::Puzzle {
    let runs: Vec<Run> = pattern.iter().copied().cycle().take(count).collect();
    puzzle(HUGE, cells(&runs).flatten(), &runs)
}

fn staircase(count: usize) -> snake::Puzzle {
    repeated(&[(8, Right), (8, Left)], count)
}

fn serpentine(count: usize) -> snake::Puzzle {
    repeated(&[(30, Right), (1, Right), (30, Left), (1, Left)], count)
}

/// From the walls, with an apple on each run.
fn inward_spiral(count: usize) -> snake::Puzzle {
    let run = |index: u32| (HUGE - 1 - index.saturating_sub(1) / 2, Right);
    let runs: Vec<Run> = (0..count as u32).map(run).collect();
    puzzle(HUGE, cells(&runs).filter_map(|mut run| run.next()), &runs)
}

/// From the centre, where all the apples are.
fn outward_spiral(count: usize) -> snake::Puzzle {
    let run = |index: u32| (if index < 2 { HUGE / 2 } else { index / 2 }, Right);
    let runs: Vec<Run> = (0..count as u32).map(run).collect();
    let is_off_the_way_in = |cell: &Cell| cell.column != 1 + HUGE / 2;
    puzzle(HUGE, cells(&runs).skip(2).flatten().filter(is_off_the_way_in), &runs)
}

/// Ten laps of a comb, with one free cell between head and tail.
fn tail_chase(count: usize) -> snake::Puzzle {
    const HEIGHT: u32 = 20;
    let width = count as u32 / HEIGHT;
    let tooth = [(1, Right), (HEIGHT - 2, Left), (1, Left), (HEIGHT - 2, Right)];
    let teeth = tooth.into_iter().cycle().take(2 * (width as usize - 2));
    let (out, home) =
        ([(width - 1, Right), (HEIGHT - 1, Right)], [(1, Right), (HEIGHT - 1, Right)]);
    let runs: Vec<Run> = out.into_iter().chain(teeth).chain(home).cycle().take(count).collect();
    let uneaten = [Cell::new(HUGE, 1), Cell::new(HUGE, 2)];
    puzzle(HUGE, uneaten.into_iter().chain(cells(&runs).flatten()), &runs)
}

/// Laps of the largest board: 100 apples, 100 turns, 10,000 seconds.
pub fn longest_official_snake() -> snake::Puzzle {
    let runs = [(99, Right); 100];
    puzzle(100, cells(&runs).flatten(), &runs)
}

/// A full board of dolls from 1 to 100, and random moves.
pub fn full_crane(size: u32, moves: usize) -> crane::Puzzle {
    let mut dice = Pcg32::new(64061, 0);
    let mut up_to = |most: u32| 1 + dice.next_u32() % most;
    let board: Vec<Vec<u32>> = (0..size).map(|_| (0..size).map(|_| up_to(100)).collect()).collect();
    let moves = (0..moves).map(|_| up_to(size)).collect();
    crane::Puzzle::new(&board, moves).expect("the game makes sense")
}

/// Picks that read the same backwards, so that each pair uncovers the next.
pub fn chain_crane(size: u32) -> crane::Puzzle {
    let picks = size * size;
    let dolls: Vec<u32> = (0..picks).map(|pick| 1 + pick.min(picks - 1 - pick) % 100).collect();
    let board: Vec<&[u32]> = dolls.chunks(size as usize).collect();
    let moves = (0..picks).map(|pick| 1 + pick % size).collect();
    crane::Puzzle::new(&board, moves).expect("the game makes sense")
}
