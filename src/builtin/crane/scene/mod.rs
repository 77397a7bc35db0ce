//! The crane game on the stage: a step a move, with the picks and the basket beside the board.

mod art;
mod state;
#[cfg(test)]
mod tests;
mod trace;

use itertools::Itertools;

use super::mistakes::{Misstep, misplay, takes_rows};
use super::{Event, Puzzle};
use crate::message::{Message, msg};
use crate::problem::scene::history::History;
use crate::problem::scene::{
    Animate, Area, Floor, Form, Item, MAX_SIDE, MAX_STEPS, Poster, Scene, Spot, Sprite, Strip,
    within,
};
use crate::problem::{Case, Fields, MistakeSet, Value};

/// A misread move can drop a whole column in the basket, and a misread basket can be quadratic.
const MAX_MISREAD_DROPS: usize = 50_000;
/// The row above the board, where the crane runs.
const RAIL: i32 = 0;

impl Animate for super::Crane {
    fn fits(&self, case: &Case, misread: bool) -> Result<(), Message> {
        let puzzle: &Puzzle = case.data();
        let (side, moves) = (puzzle.rows().max(puzzle.columns()) as usize, puzzle.moves().len());
        within(msg!("replay-limit-side"), side, MAX_SIDE)?;
        within(msg!("crane-scene-limit-moves"), moves, MAX_STEPS)?;
        let drops = if misread { side * moves } else { 0 };
        within(msg!("crane-scene-limit-drops"), drops, MAX_MISREAD_DROPS)
    }

    fn scene(&self, case: &Case, mistake_set: MistakeSet) -> Result<Scene, Message> {
        let puzzle: &Puzzle = case.data();
        let mut show = Show::new(puzzle, takes_rows(mistake_set));
        let answer = play(puzzle, mistake_set, |happened| show.tell(happened));
        Ok(show.finish(answer))
    }

    fn history(&self, case: &Case) -> Option<History> {
        state::of(case.data())
    }

    fn trace<'a>(&self, case: &'a Case, mistake_set: MistakeSet) -> Fields<'a> {
        Box::new(trace::of(case.data(), mistake_set))
    }
}

/// Tells each event and gives the answer. The true game comes from the true engine.
fn play(puzzle: &Puzzle, mistake_set: MistakeSet, tell: impl FnMut(Misstep)) -> u64 {
    if mistake_set != MistakeSet::TRUE {
        return misplay(puzzle, mistake_set, tell);
    }
    puzzle.events().map(Misstep::True).for_each(tell);
    puzzle.solve().answer
}

fn spot(row: u32, column: u32) -> Spot {
    Spot(row.cast_signed(), column.cast_signed())
}

fn listed(dolls: &[u32]) -> String {
    const MOST: usize = 6;
    dolls.iter().take(MOST).map(u32::to_string).join(", ")
        + if dolls.len() > MOST { ", ..." } else { "" }
}

/// Turns events into a scene.
struct Show {
    scene: Scene,
    picks: usize,
    pile: usize,
    basket: Vec<u32>,
    vanished: u64,
    /// Whether a move names a row, as it does by mistake.
    by_rows: bool,
}

impl Show {
    fn new(puzzle: &Puzzle, by_rows: bool) -> Self {
        let board = Area::between(Spot(1, 1), spot(puzzle.rows(), puzzle.columns()));
        let (title, clock) = (msg!("crane-scene-title"), msg!("crane-scene-clock"));
        let mut scene = Scene::new(title, clock, board, Floor::Lanes, Poster::Start);
        scene.counters = vec![msg!("crane-scene-vanished"), msg!("crane-scene-in-basket")];
        scene.add_key(art::doll_key(), msg!("crane-scene-key-doll"));
        scene.add_key(art::pair(), msg!("crane-scene-key-pair"));
        scene.add_key(art::miss(), msg!("crane-scene-key-miss"));
        let picks = scene.add_strip(Strip {
            title: msg!("crane-scene-picks"),
            form: Form::Row,
            labels: None,
        });
        let pile = scene.add_strip(Strip {
            title: msg!("crane-scene-basket"),
            form: Form::Stack,
            labels: Some((msg!("crane-scene-pushed"), msg!("crane-scene-popped"))),
        });

        for column in 1..=puzzle.columns() {
            scene.set_tile(Spot(RAIL, column.cast_signed()), Some(art::rail()));
            for row in 1..=puzzle.rows() {
                if let Some(doll) = puzzle.doll(row, column) {
                    scene.set_tile(spot(row, column), Some(art::doll(doll)));
                }
            }
        }
        scene.say(msg!("crane-scene-start", moves = puzzle.moves().len()));
        let first = puzzle.moves().first().copied().unwrap_or(1);
        let top = (1..puzzle.rows()).find(|&row| puzzle.doll(row, first).is_some());
        scene.step().focus = spot(top.unwrap_or(puzzle.rows()), first);
        scene.mark(Spot(RAIL, first.cast_signed()), art::trolley());
        Self { scene, picks, pile, basket: Vec::new(), vanished: 0, by_rows }
    }

    fn tell(&mut self, happened: Misstep) {
        match happened {
            Misstep::True(Event::Picked { step, row, column, doll }) => {
                self.lower(step, row, column);
                self.scene.set_tile(spot(row, column), None);
                self.scene.mark(spot(row, column), art::taken(doll));
                self.pick(doll, msg!("crane-scene-picked", row, column));
            }
            Misstep::Copied { step, row, column, doll } => {
                self.lower(step, row, column);
                self.pick(doll, msg!("crane-scene-copied", row, column));
            }
            Misstep::True(Event::Missed { step, column }) => {
                let line = self.find_nothing(step, column);
                self.scene.say(msg!("crane-scene-missed", line));
            }
            Misstep::Phantom { step, column, doll } => {
                let line = self.find_nothing(step, column);
                self.pick(doll, msg!("crane-scene-phantom", line));
            }
            Misstep::True(Event::Popped { doll, .. }) => {
                let denial = self.none_vanish();
                self.rewrite(self.basket.len() - 2, &[], 2);
                self.say(msg!("crane-scene-paired", doll), denial);
            }
            Misstep::Rewrote { kept, added, vanished, .. } => {
                let denial = self.none_vanish();
                let gone = self.rewrite(kept, &added, vanished);
                let sentence = match (vanished, gone.len()) {
                    (0, _) => {
                        return self.say(msg!("crane-scene-split"), msg!("crane-scene-whole"));
                    }
                    (_, 0) => msg!("crane-scene-counted-nothing"),
                    _ if added.is_empty() => msg!("crane-scene-rewrote"),
                    _ => msg!("crane-scene-rewrote-below"),
                };
                let sentence = sentence.with("gone", gone.len()).with("dolls", listed(&gone));
                self.say(sentence.with("counted", vanished), denial);
            }
        }
    }

    fn none_vanish(&mut self) -> Message {
        if self.scene.step().struck.is_empty() {
            msg!("crane-scene-none-vanish")
        } else {
            msg!("crane-scene-no-more-vanish")
        }
    }

    /// A misread move can hold hundreds of events; the caption keeps the first few.
    fn say(&mut self, sentence: Message, denial: Message) {
        match self.scene.step().caption.len() {
            0..3 => self.scene.say_or(sentence, denial),
            3 => self.scene.say(msg!("crane-scene-and-so-on")),
            _ => {}
        }
    }

    /// Begins the move `step`, unless it has begun, with the claw down at the cell.
    fn lower(&mut self, step: usize, row: u32, column: u32) {
        if step == self.scene.last() {
            return;
        }
        self.close_step();
        self.scene.next_step();
        self.scene.step().focus = spot(row, column);
        self.scene.mark(spot(row, column), art::claw(row.cast_signed() - RAIL));
        self.scene.mark(Spot(RAIL, column.cast_signed()), art::trolley());
    }

    /// Sends the claw to the far end of the line that the move names, and names that line.
    fn find_nothing(&mut self, step: usize, line: u32) -> Message {
        let Area { bottom, right, .. } = self.scene.board;
        let (name, row, column) = if self.by_rows {
            (msg!("crane-scene-row"), line, right.cast_unsigned())
        } else {
            (msg!("crane-scene-column"), bottom.cast_unsigned(), line)
        };
        self.lower(step, row, column);
        self.scene.mark(spot(row, column), art::miss());
        self.scene.flag(art::miss());
        name.with("line", line)
    }

    fn pick(&mut self, doll: u32, sentence: Message) {
        let item = self.drop_in(doll);
        self.scene.push_back(self.picks, item);
        self.say(sentence.with("doll", doll), msg!("crane-scene-no-other-pick"));
    }

    fn drop_in(&mut self, doll: u32) -> Item {
        let item = Item::Sprite(self.scene.sprite(art::doll(doll)));
        self.scene.push_back(self.pile, item);
        self.basket.push(doll);
        item
    }

    /// Makes the basket its lowest `kept` dolls and then `above`, and gives those that left it.
    /// Dolls that merely sink stay where they are on the strip.
    fn rewrite(&mut self, kept: usize, above: &[u32], vanished: u64) -> Vec<u32> {
        let places = (kept..self.basket.len()).rev();
        let mut wanted = above.iter().rev().peekable();
        let mut gone = places
            .clone()
            .filter(|&at| wanted.next_if_eq(&&self.basket[at]).is_none())
            .collect_vec();
        let fresh = if wanted.peek().is_some() { above } else { &[] };
        if !fresh.is_empty() {
            gone = places.collect();
        }
        let dolls = gone.iter().rev().map(|&place| self.basket[place]).collect();
        for place in gone {
            self.scene.strike(self.pile, place);
            self.basket.remove(place);
        }
        for &doll in fresh {
            self.drop_in(doll);
        }
        if vanished > 0 {
            self.vanished += vanished;
            self.scene.flag(art::pair());
        }
        dolls
    }

    fn close_step(&mut self) {
        self.scene.step().counts = vec![self.vanished, self.basket.len() as u64];
    }

    fn finish(mut self, answer: u64) -> Scene {
        self.close_step();
        self.scene.flag(Sprite::finish());
        self.scene.answer = Value::Int(answer.cast_signed());
        self.scene
    }
}
