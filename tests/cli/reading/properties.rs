//! What holds for every puzzle, and for any bytes.

use banrye::{Reading, WarningKind, crane, snake};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{CRANE, SNAKE, cases, read_crane, read_snake};

fn snake_puzzles() -> impl Strategy<Value = snake::Puzzle> {
    let sizes = prop_oneof![1..120_u32, 1..=1_000_000_000_u32];
    let seconds = prop_oneof![btree_set(1..10_100_u64, 0..9), btree_set(1..=10_u64.pow(16), 0..9)];
    let apples = |size| (Just(size), btree_set((1..=size, 1..=size), 0..=8.min(size as usize)));
    (sizes.prop_flat_map(apples), seconds, any::<u16>()).prop_map(
        |((size, apples), seconds, sides)| {
            let apples = apples.into_iter().map(|(row, column)| snake::Cell::new(row, column));
            let apples = apples.filter(|&cell| cell != snake::Cell::START).collect();
            let side =
                |bit: usize| [snake::Side::Left, snake::Side::Right][usize::from(sides >> bit & 1)];
            let turn = |(bit, second)| snake::Turn { second, side: side(bit) };
            snake::Puzzle::new(size, apples, seconds.into_iter().enumerate().map(turn).collect())
                .unwrap()
        },
    )
}

fn crane_puzzles() -> impl Strategy<Value = crane::Puzzle> {
    let shapes = prop_oneof![(1..8_usize).prop_map(|size| (size, size)), (1..4_usize, 1..4_usize)];
    let parts = |(rows, columns): (usize, usize)| {
        let dolls = prop_oneof![60 => 1..4_u32, 1 => Just(0), 1 => any::<u32>()];
        (vec(vec(dolls, columns), rows), vec(1..=columns as u32, 0..12))
    };
    shapes
        .prop_flat_map(parts)
        .prop_map(|(board, moves)| crane::Puzzle::new(&board, moves).unwrap())
}

/// A case's input with pieces of other inputs and stray bytes put over it.
fn damaged_inputs() -> impl Strategy<Value = Vec<u8>> {
    let inputs: Vec<_> =
        cases(SNAKE).chain(cases(CRANE)).map(|case| case.input.as_bytes()).collect();
    let input = || proptest::sample::select(inputs.clone());
    let piece = (input(), any::<usize>(), 0..12_usize).prop_map(|(input, at, length)| {
        input.iter().skip(at % input.len()).take(length).copied().collect()
    });
    let patch = (any::<usize>(), 0..6_usize, prop_oneof![9 => piece, 1 => vec(any::<u8>(), 0..3)]);
    (input(), vec(patch, 1..4)).prop_map(|(input, patches)| {
        let mut bytes = input.to_vec();
        for (at, length, piece) in patches {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), piece);
        }
        bytes
    })
}

/// The text with each line, and each item, left out or written twice.
fn slips(text: &str) -> Vec<String> {
    let mut slips = Vec::new();
    for pieces in
        [&['\n'][..], &['\n', ' ']].map(|ends| text.split_inclusive(ends).collect::<Vec<_>>())
    {
        for (at, piece) in pieces.iter().enumerate() {
            let (before, after) = (pieces[..at].concat(), pieces[at + 1..].concat());
            let end = &piece[piece.len() - 1..];
            slips.extend([
                format!("{before}{end}{after}"),
                format!("{before}{piece}{piece}{after}"),
            ]);
        }
    }
    slips
}

#[test]
fn one_slip_in_canonical_text_never_makes_another_game() {
    let mut runner = TestRunner::deterministic();
    let (snakes, cranes) = (snake_puzzles(), crane_puzzles());
    for _ in 0..150 {
        let snake = snakes.new_tree(&mut runner).unwrap().current();
        for slip in slips(&snake.to_string()).iter().filter(|_| !snake.turns().is_empty()) {
            assert!(snake::read(slip).is_err(), "{slip}");
        }
        let crane = cranes.new_tree(&mut runner).unwrap().current();
        for slip in slips(&crane.to_string()).iter().filter(|_| crane.rows() >= 5) {
            assert!(crane::read(slip).ok().is_none_or(|games| games[0].puzzle == crane), "{slip}");
        }
    }
}

fn is_warned_of<P>(game: &Reading<P>) -> bool {
    game.warnings.iter().any(|warning| warning.kind() == WarningKind::BeyondLimits)
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(3190),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn snake_puzzles_read_back_as_written(puzzles in vec(snake_puzzles(), 1..3)) {
        let games = snake::read(puzzles.iter().map(ToString::to_string).collect::<String>())?;
        prop_assert!(games.iter().all(|game| is_warned_of(game) != game.puzzle.is_official()));
        prop_assert_eq!(games.into_iter().map(|game| game.puzzle).collect::<Vec<_>>(), puzzles);
    }

    #[test]
    fn a_crane_puzzle_reads_back_as_written_and_as_arrays(puzzle in crane_puzzles()) {
        let arrays = format!("{:?}, {:?}", puzzle.board().collect::<Vec<_>>(), puzzle.moves());
        for text in [puzzle.to_string(), arrays] {
            let games = crane::read(text.repeat(if text.ends_with('\n') { 2 } else { 1 }))?;
            prop_assert!(games.iter().all(|game| game.puzzle == puzzle));
            prop_assert_ne!(is_warned_of(&games[0]), puzzle.is_official());
        }
    }

    #[test]
    fn any_bytes_give_games_or_an_error(bytes in prop_oneof![9 => damaged_inputs(), 1 => vec(any::<u8>(), 0..99)]) {
        for result in [read_snake(&bytes), read_crane(&bytes)] {
            prop_assert!(result[0].starts_with("answers ") || result[0].starts_with("fails "));
        }
    }
}
