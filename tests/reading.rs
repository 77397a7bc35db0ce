//! The readers, through the library: pasted inputs of every kind, encodings, and arbitrary bytes.

use banrye::{Lang, ReadError, ReadErrorKind, Reading, WarningKind, crane, snake};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const SNAKE: &str = include_str!("inputs/snake.txt");
const CRANE: &str = include_str!("inputs/crane.txt");

struct Case<'a> {
    name: &'a str,
    expected: Vec<&'a str>,
    input: &'a str,
}

fn cases(file: &str) -> impl Iterator<Item = Case<'_>> {
    file.split("\n@@@ ").skip(1).map(|case| {
        let (name, mut input) = case.split_once('\n').unwrap();
        let mut expected = Vec::new();
        while let Some((line, rest)) = input.strip_prefix("? ").and_then(|it| it.split_once('\n')) {
            expected.push(line);
            input = rest;
        }
        Case { name, expected, input }
    })
}

/// A result in the words of the case files.
fn describe<P>(result: Result<Vec<Reading<P>>, ReadError>, answer: fn(&P) -> u64) -> Vec<String> {
    let games = match result {
        Ok(games) => games,
        Err(error) => {
            assert_ne!(error.message(Lang::Ko), error.message(Lang::En));
            assert_eq!(error.hints(Lang::Ko).len(), error.hints(Lang::En).len());
            return vec![format!("fails {:?} {error}", error.kind())];
        }
    };
    let list = |numbers: Vec<u64>| numbers.iter().map(|n| format!(" {n}")).collect::<String>();
    let answers = list(games.iter().map(|game| answer(&game.puzzle)).collect());
    let stated = list(games.iter().filter_map(|game| game.stated_answer).collect());
    let mut lines = vec![format!("answers{answers}")];
    lines.extend((!stated.is_empty()).then(|| format!("states{stated}")));
    for warning in games.iter().flat_map(|game| &game.warnings) {
        assert_ne!(warning.message(Lang::Ko), warning.message(Lang::En));
        lines.push(format!("warns {warning}"));
    }
    lines
}

fn read_snake(input: &[u8]) -> Vec<String> {
    describe(snake::read(input), |puzzle| puzzle.solve().answer)
}

fn read_crane(input: &[u8]) -> Vec<String> {
    describe(crane::read(input), |puzzle| puzzle.solve().answer)
}

/// Checks every case of both games, saved by `save`. A message may be given by its start.
#[track_caller]
fn check_cases(save: impl Fn(&str) -> Option<Vec<u8>>) {
    let (mut faults, mut checked) = (String::new(), 0);
    for (file, read) in [(SNAKE, read_snake as fn(&[u8]) -> _), (CRANE, read_crane)] {
        for Case { name, expected, input } in cases(file) {
            let Some(found) = save(input).map(|bytes| read(&bytes)) else { continue };
            let fits = |(found, expected): (&String, &&str)| match &found[..5] {
                "warns" | "fails" => found.starts_with(expected),
                _ => found == expected,
            };
            if found.len() != expected.len() || !found.iter().zip(&expected).all(fits) {
                faults += &format!("{name}:\n  expected {expected:?}\n  found    {found:?}\n");
            }
            checked += 1;
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
    assert!(checked > 100, "only {checked} cases");
}

#[test]
fn every_kind_of_paste_gives_what_its_case_says() {
    check_cases(|input| Some(input.into()));
}

#[test]
fn line_ends_and_invisible_spaces_change_nothing() {
    for end in ["\r\n", "\r", "\r\r\n", "\u{2028}", " \t\u{a0}\n"] {
        check_cases(|input| Some(input.replace('\n', end).into()));
    }
    for space in ["\u{a0}", "\u{3000}", "\u{200b} "] {
        check_cases(|input| Some(input.replace(' ', space).into()));
    }
    for end in ["\n", "\r\n\u{1a}", "\u{4}"] {
        check_cases(|input| Some(format!("\u{feff}{input}{end}").into()));
    }
}

#[test]
fn wide_encodings_change_nothing_with_or_without_their_mark() {
    for mark in ["\u{feff}", ""] {
        let text = |input: &str| format!("{mark}{input}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            check_cases(|input| Some(text(input).encode_utf16().flat_map(order).collect()));
        }
        for order in [u32::to_le_bytes, u32::to_be_bytes] {
            check_cases(|input| Some(text(input).chars().map(u32::from).flat_map(order).collect()));
        }
    }
}

#[test]
fn code_pages_change_nothing() {
    let save = |encoding: &'static encoding_rs::Encoding, text: &str| {
        let (bytes, _, is_lossy) = encoding.encode(text);
        (!is_lossy).then(|| bytes.into_owned())
    };
    check_cases(|input| save(encoding_rs::EUC_KR, input));
    check_cases(|input| save(encoding_rs::WINDOWS_1252, &input.replace(' ', "\u{a0}")));
}

#[test]
fn a_picture_is_not_text() {
    let error =
        snake::read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and much more of the same").unwrap_err();
    assert_eq!((error.kind(), error.line()), (ReadErrorKind::NotText, None));
}

#[test]
fn an_error_names_its_line_and_column_in_characters() {
    let error = crane::read("제목\n보드 = [[1, -1]]").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(11)));
}

#[test]
fn one_game_is_asked_for_and_two_are_refused() {
    let error = snake::solve("2 0 1 1 D\n2 0 1 1 L").unwrap_err();
    assert_eq!((error.kind(), error.line()), (ReadErrorKind::SeveralGames, Some(2)));
}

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
