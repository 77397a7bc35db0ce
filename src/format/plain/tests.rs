use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Structure, Text, edits};

fn rows(text: &str) -> Vec<Vec<i64>> {
    let row = |line: &str| line.split(' ').map(|word| word.parse().unwrap_or(-1)).collect();
    text.lines().map(row).collect()
}

/// With the edits of mere lines alone. `;` stands for a line break.
fn shrunk(start: &str, keeps: impl Fn(&str) -> bool) -> String {
    let mut best = Text::case(start.replace(';', "\n") + "\n");
    assert!(keeps(Text::of(&best)));
    loop {
        let edits = edits::all(Text::of(&best));
        let mut edited = edits.iter().filter_map(|it| it.apply(Text::of(&best))).map(Text::case);
        match edited.find(|it| it.size_rank() < best.size_rank() && keeps(Text::of(it))) {
            Some(smaller) => best = smaller,
            None => return Text::of(&best).trim_end().replace('\n', ";"),
        }
    }
}

#[test]
fn an_array_goes_with_its_count() {
    let keeps = |text: &str| matches!(&rows(text)[..], [n, a] if *n == [a.len() as i64] && a.iter().any(|&it| it >= 70));
    assert_eq!(shrunk("6;5 12 900 4 4 31", keeps), "1;70");
}

#[test]
fn a_square_loses_a_row_and_a_column_at_once() {
    let keeps = |text: &str| {
        let lines: Vec<_> = text.lines().collect();
        let side = lines.len().saturating_sub(1);
        side >= 2
            && lines[0] == side.to_string()
            && lines[1..].iter().all(|line| line.len() == side)
            && text.contains('X')
    };
    assert_eq!(shrunk("4;.o..;..o.;o.X.;...o", keeps), "2;X.;..");
}

#[test]
fn one_test_of_several_is_kept() {
    let keeps = |text: &str| {
        let rows = rows(text);
        let (mut rest, mut tests) = (&rows[1.min(rows.len())..], 0);
        while let [count, after @ ..] = rest
            && let [count @ 1..=9] = count[..]
            && after.get(..count as usize).is_some_and(|it| it.iter().all(|row| row.len() == 2))
        {
            (rest, tests) = (&after[count as usize..], tests + 1);
        }
        rest.is_empty() && rows.first() == Some(&vec![tests]) && rows.contains(&vec![7, 7])
    };
    assert_eq!(shrunk("3;2;1 2;3 4;3;5 6;7 7;1 1;1;9 9", keeps), "1;1;7 7");
}

#[test]
fn the_inferred_structure_renumbers_vertices() {
    let inputs = ["3;1 2;2 3", "4;1 2;1 3;3 4", "5;2 1;2 3;3 4;3 5", "6;1 2;1 3;3 4;3 5;6 2"];
    let inputs = inputs.map(|text| Text::case(text.replace(';', "\n") + "\n"));
    let structure = Structure::new(&inputs);
    let (format, _) = structure.fit(&inputs[3]).unwrap();
    assert!(format.read("2\n1 2\n").is_ok() && format.read("3\n1 2\n1 2\n").is_err());
    let smaller = structure.smaller(&inputs[3]);
    let texts: Vec<_> =
        (0..smaller.count).filter_map(smaller.get).map(|it| it.to_string()).collect();
    assert!(texts.iter().any(|text| text.starts_with("3\n") && format.read(text).is_ok()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_shrinks_only_to_smaller_ones(text in "((-?[0-4]|[0-9]{1,20}|[a가.]{1,3}|)[ \n]){0,14}") {
        let case = Text::case(text);
        let structure = Structure::new(&[]);
        let smaller = structure.smaller(&case);
        for edited in (0..smaller.count).filter_map(smaller.get) {
            prop_assert!(edited.size_rank() < case.size_rank());
        }
    }
}
