use super::*;
use crate::Lang;
use crate::crane::Crane;
use crate::crane::cases::{self, generate};
use crate::problem::scene::{Frame, Slot, State};
use crate::problem::{Mistakes, Purpose, Rng};
use crate::replay::{first_difference, sketch};

const PICKS: usize = 0;
const BASKET: usize = 1;

/// A strip's dolls, each with whether it is leaving.
fn dolls(frame: &Frame, strip: usize) -> Vec<(u32, bool)> {
    let doll = |entry| match entry {
        Slot::Item(Item::Sprite(id), state) => {
            (frame.scene.sprites[id].glyph.parse().unwrap(), state == State::Leaving)
        }
        other => panic!("{other:?}"),
    };
    frame.entries(strip, usize::MAX).into_iter().map(doll).collect()
}

fn staying(frame: &Frame, strip: usize) -> Vec<u32> {
    dolls(frame, strip).into_iter().filter(|&(_, leaving)| !leaving).map(|(doll, _)| doll).collect()
}

#[test]
fn every_frame_shows_the_engines_picks_and_basket() {
    for seed in 0..100 {
        let puzzle = generate::small(&mut Rng::new(seed, Purpose::Search, 0));
        let scene = Crane.scene(&Case::new(puzzle.clone()), MistakeSet::TRUE).unwrap();
        let (mut frame, mut events, mut picks) = (Frame::new(&scene), puzzle.events(), Vec::new());
        let tiles_at_first = frame.tiles.len();
        while let Some(event) = events.next() {
            let Event::Picked { step, doll, .. } = event else { continue };
            frame.seek(step);
            picks.push(doll);
            assert_eq!(staying(&frame, PICKS), picks, "{puzzle}");
            assert_eq!(staying(&frame, BASKET), events.basket(), "{puzzle}");
            assert_eq!(frame.tiles.len(), tiles_at_first - picks.len());
        }
        assert_eq!(scene.last(), puzzle.moves().len());
    }
}

#[test]
fn a_misread_basket_ends_as_its_events_say() {
    let variants: Vec<_> = Crane.list().iter().flat_map(|mistake| mistake.variants).collect();
    for seed in 0..20 {
        let puzzle = generate::small(&mut Rng::new(seed, Purpose::Search, 0));
        for mistake_set in variants.iter().flat_map(|a| variants.iter().map(|&&b| a.and(b))) {
            let mut basket = Vec::new();
            misplay(&puzzle, mistake_set, |happened| match happened {
                Misstep::True(Event::Picked { doll, .. }) | Misstep::Copied { doll, .. } => {
                    basket.push(doll)
                }
                Misstep::Phantom { doll, .. } => basket.push(doll),
                Misstep::True(Event::Popped { .. }) => basket.truncate(basket.len() - 2),
                Misstep::Rewrote { kept, added, .. } => drop(basket.splice(kept.., added)),
                Misstep::True(Event::Missed { .. }) => {}
            });
            let scene = Crane.scene(&Case::new(puzzle.clone()), mistake_set).unwrap();
            let mut frame = Frame::new(&scene);
            frame.seek(scene.last());
            assert_eq!(staying(&frame, BASKET), basket, "{mistake_set:?}\n{puzzle}");
        }
    }
}

#[test]
fn a_pair_from_deep_in_the_basket_leaves_from_where_it_lies() {
    let puzzle = Puzzle::new(&[[1], [2], [1]], vec![1, 1, 1, 1]).unwrap();
    let scene = Crane
        .scene(&Case::new(puzzle.clone()), Crane.find("matches-anywhere").unwrap().variants[0])
        .unwrap();
    let mut frame = Frame::new(&scene);
    frame.seek(3);
    assert_eq!(dolls(&frame, BASKET), [(1, true), (2, false), (1, true)]);
    frame.seek(2);
    assert_eq!(dolls(&frame, BASKET), [(1, false), (2, false)]);
}

#[test]
fn the_sketch_shows_the_first_board_and_the_last_basket() {
    let expected = [
        "     1  2  3  4  5",
        "  +-----------------+  At the start",
        "1 |  .  .  .  .  .  |",
        "2 |  .  .  1  .  3  |  Basket at the end:",
        "3 |  .  2  5  .  1  |  4 2 4",
        "4 |  4  2  4  4  2  |",
        "5 |  3  5  1  3  1  |",
        "  +-----------------+",
    ];
    assert_eq!(
        sketch(
            &crate::builtin::named("crane").unwrap().problem,
            &Case::new(cases::samples().remove(0)),
            Lang::En
        ),
        expected
    );
}

#[test]
fn the_difference_tells_what_each_side_does_or_does_not_do() {
    let case = Case::new(Puzzle::new(&[[0, 0], [0, 1], [0, 1]], vec![1, 2, 2, 1]).unwrap());
    let rows = Case::new(Puzzle::new(&[[0, 0], [1, 1]], vec![1]).unwrap());
    for (case, id, variant, expected) in [
        (&rows, "row-column-swapped", 0, "Misread: The crane finds nothing in row 1."),
        (&case, "takes-whole-column", 0, "True rules: The crane takes no other doll."),
        (&case, "faulty-rescan", 0, "Misread: No dolls vanish."),
        (&case, "empty-pick-goes-in", 1, "Misread: No dolls vanish, yet the count rises by 2."),
    ] {
        let line = first_difference(
            &crate::crane::problem(),
            case,
            Crane.find(id).unwrap().variants[variant],
        );
        let line = line.unwrap().render(Lang::En);
        assert!(line.contains(expected), "{line}");
    }
}

#[test]
fn a_pair_on_the_last_move_leaves_the_basket() {
    let case = Case::new(Puzzle::new(&[[2], [1], [1]], vec![1, 1, 1]).unwrap());
    let scene = Crane.scene(&case, MistakeSet::TRUE).unwrap();
    let mut frame = Frame::new(&scene);
    frame.seek(3);
    assert_eq!(dolls(&frame, BASKET), [(2, false)]);
}
