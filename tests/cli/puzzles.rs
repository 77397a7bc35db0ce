//! Puzzles built from their parts, as a library user builds them.

use banrye::snake::{Cell, Side, Turn};
use banrye::{Lang, crane, snake};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

fn turns(seconds: impl IntoIterator<Item = u64>) -> Vec<Turn> {
    seconds.into_iter().map(|second| Turn { second, side: Side::Right }).collect()
}

#[test]
fn snake_parts_that_make_no_game_are_refused_with_the_cause() {
    let at = Cell::new;
    for (size, apples, turns, cause) in [
        (0, vec![], vec![], "at least 1"),
        (1_000_000_001, vec![], vec![], "limit of 1000000000"),
        (9, vec![at(1, 2); 1_000_001], vec![], "more apples"),
        (9, vec![], turns(1..=1_000_001), "more turns"),
        (9, vec![at(2, 10)], vec![], "(2, 10) is off the board"),
        (9, vec![at(0, 2)], vec![], "count from 1"),
        (9, vec![at(1, 1)], vec![], "where the snake starts"),
        (9, vec![at(2, 3), at(2, 3)], vec![], "two apples at (2, 3)"),
        (9, vec![], turns([0]), "start at 1"),
        (9, vec![], turns([4, 4]), "4 follows 4"),
        (9, vec![], turns([10_u64.pow(16) + 1]), "limit of second 10000000000000000"),
    ] {
        let error = snake::Puzzle::new(size, apples, turns).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(error.message(Lang::Ko).ends_with("니다."), "{error:?}");
    }
}

#[test]
fn crane_parts_that_make_no_game_are_refused_with_the_cause() {
    let wide = vec![0; 5_000_001];
    for (board, moves, cause) in [
        (&[][..], vec![], "at least 1"),
        (&[&[][..]], vec![], "at least 1"),
        (&[&wide[..], &wide[..]], vec![], "more cells"),
        (&[&[1, 2][..], &[3]], vec![], "Row 2 has 1 cell,"),
        (&[&[1][..]], vec![1; 10_000_001], "more moves"),
        (&[&[1, 2][..]], vec![1, 0], "Move 2 names column 0"),
        (&[&[1, 2][..]], vec![3], "the board has 2 columns"),
    ] {
        let error = crane::Puzzle::new::<&[u32]>(board, moves).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(error.message(Lang::Ko).ends_with("니다."), "{error:?}");
    }
}

#[test]
fn the_official_limits_include_their_bounds() {
    let snake = |size, apples: u32, turns| {
        let apples = (0..apples).map(|index| Cell::new(2 + index / 50, 1 + index % 50));
        snake::Puzzle::new(size, apples.collect(), turns).unwrap().is_official()
    };
    assert!(snake(2, 0, turns([1])) && snake(100, 100, turns(9901..=10_000)));
    assert!(!snake(1, 0, turns([1])) && !snake(101, 0, turns([1])) && !snake(99, 101, turns([1])));
    assert!(!snake(9, 0, vec![]) && !snake(9, 0, turns(1..=101)) && !snake(9, 0, turns([10_001])));

    let crane = |size, doll, moves| {
        crane::Puzzle::new(&vec![vec![doll; size]; size], vec![1; moves]).unwrap().is_official()
    };
    assert!(crane(5, 0, 1) && crane(30, 100, 1000));
    assert!(!crane(4, 1, 1) && !crane(31, 1, 1) && !crane(5, 101, 1));
    assert!(!crane(5, 1, 0) && !crane(5, 1, 1001));
}

/// The picks and the basket, by collecting all picks and then rescanning them for pairs.
fn naive_crane(mut board: Vec<Vec<u32>>, moves: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let pick = |&column: &u32| {
        let mut cells = board.iter_mut().map(|row| &mut row[column as usize - 1]);
        cells.find(|doll| **doll != 0).map(std::mem::take)
    };
    let picked: Vec<u32> = moves.iter().filter_map(pick).collect();
    let mut basket = picked.clone();
    while let Some(at) = basket.windows(2).position(|pair| pair[0] == pair[1]) {
        basket.drain(at..at + 2);
    }
    (picked, basket)
}

#[test]
fn the_crane_agrees_with_a_naive_twin() {
    let mut dice = Pcg32::new(64061, 0);
    let mut below = |bound: u32| dice.next_u32() % bound;
    let mut vanished = 0;
    for _ in 0..3000 {
        let (rows, columns, kinds, moves) = (1 + below(9), 1 + below(9), 2 + below(4), below(90));
        let row = |_| (0..columns).map(|_| below(kinds)).collect();
        let board: Vec<Vec<u32>> = (0..rows).map(row).collect();
        let moves: Vec<u32> = (0..moves).map(|_| 1 + below(columns)).collect();
        let puzzle = crane::Puzzle::new(&board, moves.clone()).unwrap();

        let (picked, basket) = naive_crane(board, &moves);
        let count = |is: fn(&crane::Event) -> bool| puzzle.events().filter(is).count();
        let pairs = count(|event| matches!(event, crane::Event::Popped { .. }));
        let misses = count(|event| matches!(event, crane::Event::Missed { .. }));
        assert_eq!((2 * pairs, misses), (picked.len() - basket.len(), moves.len() - picked.len()));
        let outcome = puzzle.solve();
        assert_eq!(
            (outcome.answer, outcome.picked, outcome.basket),
            (2 * pairs as u64, picked, basket)
        );
        vanished += outcome.answer;
    }
    assert!(vanished > 10_000, "only {vanished} dolls vanished");
}
