use std::collections::BTreeSet;

use super::*;
use crate::Lang;
use crate::problem::scene::{Frame, Slot, State};
use crate::problem::{Mistakes, Purpose, Rng};
use crate::replay::{first_difference, sketch};
use crate::snake::Snake;
use crate::snake::cases::{self, generate};

const BITES_TAIL: &str = "2 3 1 2 2 1 2 2 3 1 D 2 D 3 D";

fn case(text: &str) -> Case {
    Case::new(text.parse::<Puzzle>().unwrap())
}

fn tiles(frame: &Frame, glyph: &str) -> BTreeSet<Spot> {
    let tiles = frame.tiles.iter().filter(|(_, id)| frame.scene.sprites[**id].glyph == glyph);
    tiles.map(|(&spot, _)| spot).collect()
}

#[test]
fn every_frame_shows_the_engines_body_and_the_apples_left() {
    for seed in 0..100 {
        let puzzle = generate::small(&mut Rng::new(seed, Purpose::Search, 0));
        let scene = Snake.scene(&Case::new(puzzle.clone()), MistakeSet::TRUE).unwrap();
        let (mut frame, mut events) = (Frame::new(&scene), puzzle.events());
        let mut apples: BTreeSet<_> = puzzle.apples().iter().copied().map(spot).collect();
        while let Some(event) = events.next() {
            let Event::Moved { second, head, freed } = event else { continue };
            frame.seek(second as usize);
            apples.remove(&spot(head));
            let body: Vec<_> = events.body().map(spot).collect();
            let state = |place| if place == 0 { State::New } else { State::Old };
            let nodes = (0..).zip(&body).map(|(place, &cell)| (cell, state(place)));
            let nodes = nodes.chain(freed.map(|cell| (spot(cell), State::Leaving)));
            let list: Vec<_> = nodes.map(|(at, state)| Slot::Item(Item::Spot(at), state)).collect();

            assert_eq!(frame.entries(0, usize::MAX), list, "{puzzle}");
            assert_eq!(tiles(&frame, "o"), body[1..].iter().copied().collect(), "{puzzle}");
            assert_eq!((tiles(&frame, "*"), frame.step().focus), (apples.clone(), body[0]));
        }
    }
}

#[test]
fn a_misread_snake_is_drawn_whole_where_it_crosses_itself() {
    let variants = Snake.list().iter().flat_map(|mistake| mistake.variants);
    for (mistake_set, (name, puzzle)) in
        variants.flat_map(|&m| cases::suite().into_iter().map(move |p| (m, p)))
    {
        let scene = Snake.scene(&Case::new(puzzle.clone()), mistake_set).unwrap();
        let mut frame = Frame::new(&scene);
        for step in 0..=scene.last() {
            frame.seek(step);
            let nodes = frame.entries(0, usize::MAX).into_iter().filter_map(|entry| match entry {
                Slot::Item(Item::Spot(at), State::Old | State::New) => Some(at),
                _ => None,
            });
            assert_eq!(
                tiles(&frame, "o"),
                nodes.skip(1).collect(),
                "{name} {mistake_set:?} {step}"
            );
        }
    }
}

#[test]
fn the_first_difference_names_the_second_and_both_events() {
    let line = |text, id| {
        let mistake_set = Snake.find(id).unwrap().variants[0];
        first_difference(&crate::snake::problem(), &case(text), mistake_set)
            .map(|line| line.render(Lang::En))
    };
    assert_eq!(
        line(BITES_TAIL, "tail-moves-first").unwrap(),
        "Second 4 is where they first differ. True rules: The head hits the tail, which is still at \
         (1, 1). Misread: The head moves to (1, 1)."
    );
    assert_eq!(
        line(BITES_TAIL, "last-second-not-counted").unwrap(),
        "Every step is the same, and only the final count differs: 4 by the true rules, 3 when \
         misread."
    );
    assert_eq!(line("2 0 1 1 D", "tail-moves-first"), None);
}

#[test]
fn the_sketch_shows_the_end_of_the_game() {
    let expected = [
        "     1  2",
        "  +--------+  Second 4",
        "1 |  X  o  |  @ head",
        "2 | @^  o  |  o body",
        "  +--------+  X hit",
    ];
    assert_eq!(
        sketch(&crate::builtin::named("snake").unwrap().problem, &case(BITES_TAIL), Lang::En),
        expected
    );
}

#[test]
fn the_sketch_of_a_large_board_is_cropped_to_the_hit() {
    let sketch =
        sketch(&crate::builtin::named("snake").unwrap().problem, &case("100 0 1 59 D"), Lang::En)
            .join("\n");
    assert!(sketch.contains("@v") && sketch.contains("- X -") && sketch.contains("60"), "{sketch}");
}

#[test]
fn a_misread_turn_is_told_with_the_inputs_letter_and_what_the_snake_does() {
    let circle = "3 0 3 1 D 2 D 3 D";
    for (text, id, step, expected) in [
        (circle, "left-right-swapped", 1, "The input says D, yet it turns left to face up."),
        (
            "3 0 1 1 L",
            "left-right-swapped",
            1,
            "The input says L, yet it turns right to face down.",
        ),
        (circle, "turn-from-first-heading", 1, "It turns right (D) to face down."),
        (circle, "turn-from-first-heading", 2, "The input says D, yet it still faces down."),
        (
            "3 0 2 1 D 2 L",
            "turn-from-first-heading",
            2,
            "The input says L, yet it turns around to face up.",
        ),
        (
            "2 0 3 1 D 2 D 3 D",
            "time-capped",
            4,
            "The loop reaches its limit, so the program stops.",
        ),
    ] {
        let scene = Snake.scene(&case(text), Snake.find(id).unwrap().variants[0]).unwrap();
        assert_eq!(scene.steps[step].sentences(Lang::En).last().unwrap(), expected);
    }
}

#[test]
fn the_difference_says_which_event_is_missing() {
    let case = case("3 0 1 1 D");
    for (id, expected) in [
        ("turn-late", "Misread: It does not turn."),
        ("turn-early", "True rules: It does not turn."),
        ("stops-at-last-turn", "True rules: The game goes on."),
    ] {
        let line =
            first_difference(&crate::snake::problem(), &case, Snake.find(id).unwrap().variants[0])
                .unwrap();
        assert!(line.render(Lang::En).contains(expected), "{line:?}");
    }
}
