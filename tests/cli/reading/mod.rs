//! The readers, through the library: pasted inputs of every kind, in every encoding.

mod properties;

use banrye::{Lang, ReadError, ReadErrorKind, Reading, crane, snake};

const SNAKE: &str = include_str!("../../inputs/snake.txt");
const CRANE: &str = include_str!("../../inputs/crane.txt");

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
fn a_byte_order_mark_and_utf16_change_nothing() {
    let marked = |input: &str| format!("\u{feff}{input}");
    check_cases(|input| Some(marked(input).into()));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        check_cases(|input| Some(marked(input).encode_utf16().flat_map(order).collect()));
    }
}

#[test]
fn what_no_editor_writes_is_refused() {
    let text = "2\n0\n1\n1 D\n";
    let unmarked: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf32: Vec<_> = text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect();
    for bytes in [unmarked, utf32] {
        assert_eq!(snake::read(bytes).unwrap_err().kind(), ReadErrorKind::NotText);
    }
}

#[test]
fn cp949_changes_nothing() {
    check_cases(|input| {
        let (bytes, _, is_lossy) = encoding_rs::EUC_KR.encode(input);
        (!is_lossy).then(|| bytes.into_owned())
    });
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
