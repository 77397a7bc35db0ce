//! The fast engine against the step engine, which plays by the rules as they are written.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rustc_hash::FxHashSet;

use super::{FEW_LEGS, solve_indexing_above};
use crate::snake::{Cell, End, Heading, Outcome, Puzzle, Side, Turn, step};

#[track_caller]
fn agreed_outcome(puzzle: &Puzzle) -> Outcome {
    let expected = step::solve(puzzle);
    for few_legs in [0, FEW_LEGS] {
        assert_eq!(solve_indexing_above(few_legs, puzzle), expected, "{few_legs}:\n{puzzle}");
    }
    assert_eq!(puzzle.solve(), expected, "{puzzle}");
    expected
}

/// Tries every later turn that the snake lives to make. Gives the number of games.
fn every_game(size: u32, apples: &[Cell], turns: &mut Vec<Turn>, last_second: u64) -> u64 {
    let puzzle = Puzzle::new(size, apples.to_vec(), turns.clone()).unwrap();
    let end = agreed_outcome(&puzzle).answer;
    let mut games = 1;
    for second in turns.last().map_or(1, |turn| turn.second + 1)..end.min(last_second + 1) {
        for side in [Side::Left, Side::Right] {
            turns.push(Turn { second, side });
            games += every_game(size, apples, turns, last_second);
            turns.pop();
        }
    }
    games
}

#[test]
fn the_engines_agree_on_every_small_game() {
    let mut games = 0;
    for (size, last_second) in [(1, 3), (2, 12), (3, 10)] {
        let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| Cell::new(row, column)));
        let cells: Vec<Cell> = cells.skip(1).collect();
        for chosen in 0..1_u32 << cells.len() {
            let apples = cells.iter().zip(0..).filter(|(_, bit)| chosen >> bit & 1 == 1);
            let apples: Vec<Cell> = apples.map(|(&cell, _)| cell).collect();
            games += every_game(size, &apples, &mut Vec::new(), last_second);
        }
    }
    assert!(games > 100_000, "only {games} games");
}

/// A snake that steers clear of walls and of itself until its time is up, or nothing is free.
fn wary_game(seed: u64) -> Puzzle {
    let mut rng = Pcg32::new(seed, 0);
    let mut below = |bound: u32| rng.next_u32() % bound;
    let size = 4 + below(60);
    let (wish_to_turn, hunger, lifetime) = (1 + below(5), 1 + below(12), 20 + below(1500));
    let (mut apples, mut turns) = (Vec::new(), Vec::new());
    let (mut path, mut heading) = (vec![Cell::START], Heading::Right);
    let mut visited = FxHashSet::from_iter([Cell::START]);
    for second in 1..lifetime.into() {
        let head = path[path.len() - 1].next(heading);
        path.push(head);
        if visited.insert(head) && below(hunger) == 0 {
            apples.push(head);
        }
        let body = &path[path.len() - 1 - apples.len()..];
        let is_free = |cell: Cell| cell.is_on_board(size) && !body.contains(&cell);
        let mut ways = [None, Some(Side::Left), Some(Side::Right)];
        ways.swap(1, 1 + below(2) as usize);
        if below(wish_to_turn) == 0 {
            ways.rotate_left(1);
        }
        let towards = |way: Option<Side>| way.map_or(heading, |side| heading.turned(side));
        let has_room = |way: &Option<Side>| {
            let next = head.next(towards(*way));
            is_free(next) && is_free(next.next(towards(*way)))
        };
        let free = |way: &Option<Side>| is_free(head.next(towards(*way)));
        let Some(way) = ways.into_iter().find(has_room).or(ways.into_iter().find(free)) else {
            break;
        };
        heading = towards(way);
        turns.extend(way.map(|side| Turn { second, side }));
    }
    Puzzle::new(size, apples, turns).unwrap()
}

#[test]
fn the_engines_agree_on_games_that_last() {
    let (mut long, mut bites) = (0, 0);
    for seed in 0..1500 {
        let puzzle = wary_game(seed);
        let outcome = agreed_outcome(&puzzle);
        long += u32::from(outcome.answer > 200);
        bites += u32::from(outcome.end == End::Body);

        // One more apple turns a near miss of the tail into a bite.
        let extra = (2..=puzzle.size()).map(|column| Cell::new(1 + seed as u32 % 2, column));
        let extra = extra.filter(|cell| !puzzle.apples().contains(cell)).take(1);
        let apples = puzzle.apples().iter().copied().chain(extra).collect();
        agreed_outcome(&Puzzle::new(puzzle.size(), apples, puzzle.turns().to_vec()).unwrap());
    }
    assert!(long > 300 && bites > 300, "{long} long games, {bites} bites");
}

#[test]
fn a_huge_board_costs_no_more_than_its_turns() {
    let side = u64::from(crate::snake::limits::MAX_SIZE) - 1;
    let laps = (1..=4000).map(|corner| Turn { second: corner * side, side: Side::Right });
    let puzzle = Puzzle::new(side as u32 + 1, vec![Cell::new(1, 7)], laps.collect()).unwrap();
    assert_eq!(puzzle.solve(), Outcome { answer: 4001 * side + 1, end: End::Wall });
}
