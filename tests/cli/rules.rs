//! `banrye rules`, and through it the catalogue's smallest inputs.

use crate::common::{Run, banrye};

const BITE: &str = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D";
const TURN: &str = "2/0/1/1 D";

/// The id, the input with `/` for a line break, the right answer, and the mistaken one.
const SNAKE: [(&str, &str, u32, u32); 20] = [
    ("start-cell-not-body", BITE, 4, 5),
    ("tail-open-after-eating", BITE, 4, 5),
    ("tail-moves-first", BITE, 4, 5),
    ("passes-through-body", BITE, 4, 5),
    ("apple-off-by-one", BITE, 4, 5),
    ("row-column-swapped", "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D", 5, 6),
    ("apple-stays", "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D", 7, 6),
    ("tail-never-moves", "2/0/3/1 D/2 D/3 D", 5, 4),
    ("turn-early", TURN, 3, 2),
    ("turn-late", TURN, 3, 2),
    ("left-right-swapped", TURN, 3, 2),
    ("turn-times-as-gaps", "2/0/2/1 D/2 D", 4, 3),
    ("stops-at-last-turn", TURN, 3, 1),
    ("wall-too-near", TURN, 3, 1),
    ("wall-too-far", TURN, 3, 4),
    ("last-second-not-counted", TURN, 3, 2),
    ("starts-too-long", "2/2/1 2/2 2/3/1 D/2 D/3 D", 5, 4),
    ("turn-from-first-heading", "2/0/2/1 D/2 D", 4, 3),
    ("head-starts-ahead", TURN, 3, 1),
    ("time-capped", "2/0/3/1 D/2 D/3 D", 5, 4),
];

/// The id, the first column from the top, the number of moves, and both answers.
const CRANE: [(&str, &[u32], usize, u32, u32); 16] = [
    ("empty-pick-goes-in", &[0, 0, 0, 0, 0], 2, 0, 2),
    ("doll-stays", &[0, 0, 0, 0, 1], 2, 0, 2),
    ("takes-whole-column", &[0, 0, 0, 1, 1], 1, 0, 2),
    ("counts-pairs", &[0, 0, 0, 1, 1], 2, 2, 1),
    ("row-column-swapped", &[0, 0, 0, 1, 1], 2, 2, 0),
    ("picks-from-bottom", &[0, 0, 1, 1, 2], 2, 2, 0),
    ("top-row-skipped", &[1, 1, 2, 1, 1], 2, 2, 0),
    ("bottom-row-skipped", &[0, 0, 0, 1, 1], 2, 2, 0),
    ("one-of-pair-stays", &[0, 0, 1, 1, 1], 3, 2, 4),
    ("matches-anywhere", &[0, 0, 1, 2, 1], 3, 0, 2),
    ("no-chain", &[0, 1, 2, 2, 1], 4, 4, 2),
    ("size-hard-coded", &[0, 0, 0, 0, 1, 1], 2, 2, 0),
    ("counts-basket", &[0, 0, 0, 0, 1], 1, 0, 1),
    ("basket-as-string", &[0, 0, 0, 11, 1], 2, 0, 2),
    ("faulty-rescan", &[0, 1, 1, 1, 1], 4, 4, 2),
    ("removes-by-value", &[1, 2, 1, 1, 1], 5, 2, 4),
];

fn assert_explained(game: &str, id: &str, input: &str, right: u32, mistaken: u32) {
    let page = banrye(["rules", game, id]).run().exits(0).stdout;
    assert!(page.contains(&format!(":\n{input}\n ")), "{page}");
    assert!(
        page.contains(&format!("Expected: {right}   With the mistake: {mistaken}\n")),
        "{page}"
    );
    let korean = banrye(["rules", game, id, "--lang", "ko"]).run().exits(0).stdout;
    assert!(
        korean.contains(&format!("정답: {right}   실수한 풀이의 답: {mistaken}\n")),
        "{korean}"
    );
}

#[test]
fn each_snake_mistake_is_shown_on_its_smallest_input() {
    for (id, input, right, mistaken) in SNAKE {
        assert_explained("snake", id, &input.replace('/', "\n"), right, mistaken);
    }
}

#[test]
fn each_crane_mistake_is_shown_on_its_smallest_input() {
    for (id, column, moves, right, mistaken) in CRANE {
        let row = |&doll| [vec![doll], vec![0; column.len() - 1]].concat();
        let board: Vec<_> = column.iter().map(row).collect();
        let input = format!("{board:?}\n{:?}", vec![1; moves]).replace(' ', "");
        assert_explained("crane", id, &input, right, mistaken);
    }
}

#[test]
fn the_rules_list_exactly_these_mistakes() {
    for (game, ids) in [("snake", &SNAKE.map(|row| row.0)[..]), ("crane", &CRANE.map(|row| row.0))]
    {
        for lang in ["en", "ko"] {
            let page = banrye(["rules", game, "--lang", lang]).run().exits(0).stdout;
            let listed = page.lines().filter_map(|line| line.strip_prefix("- ")?.split_once(": "));
            let listed = listed.map(|(id, _)| id).filter(|id| !id.contains(' '));
            assert_eq!(listed.collect::<Vec<_>>(), ids);
        }
    }
}

#[test]
fn every_id_that_check_prints_can_be_looked_up() {
    for id in ["extra-output", "no-output", "not-a-number", "nondeterministic"] {
        assert!(banrye(["rules", "snake", id]).run().exits(0).stdout.starts_with(id));
    }
}

#[test]
fn a_mistyped_id_gets_a_suggestion() {
    let outcome = banrye(["rules", "snake", "apple-stay"]).run().exits(2);
    assert!(outcome.stderr.contains("apple-stays"), "{outcome:?}");
}
