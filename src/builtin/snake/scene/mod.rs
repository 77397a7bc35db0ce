//! Snake on the stage: a step a second, with the linked list beside the board.

mod art;
mod state;
#[cfg(test)]
mod tests;
mod trace;

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::mistakes::{Misplay, swapped_if};
use super::{Cell, End, Event, Heading, Puzzle, Side};
use crate::message::{Message, msg};
use crate::problem::scene::history::History;
use crate::problem::scene::{
    Animate, Area, Floor, Form, Item, MAX_SIDE, MAX_STEPS, Poster, Scene, Spot, Sprite, Strip,
    within,
};
use crate::problem::{Case, Fields, MistakeSet, Value};

impl Animate for super::Snake {
    fn fits(&self, case: &Case, _misread: bool) -> Result<(), Message> {
        let puzzle: &Puzzle = case.data();
        within(msg!("replay-limit-side"), puzzle.size() as usize, MAX_SIDE)?;
        within(msg!("snake-scene-limit-turns"), puzzle.turns().len(), MAX_STEPS)
    }

    fn scene(&self, case: &Case, mistake_set: MistakeSet) -> Result<Scene, Message> {
        let puzzle: &Puzzle = case.data();
        let mut show = Show::new(Misplay::new(puzzle, mistake_set));
        let mut seconds = 0;
        let answer = play(puzzle, mistake_set, |event| {
            seconds += usize::from(matches!(event, Event::Moved { .. } | Event::Hit { .. }));
            if seconds <= MAX_STEPS {
                show.tell(event);
            }
        });
        within(msg!("snake-scene-limit-seconds"), seconds, MAX_STEPS)?;
        Ok(show.finish(answer))
    }

    fn step_named(&self, _: &Scene, second: u64) -> Option<usize> {
        second.try_into().ok()
    }

    fn history(&self, case: &Case) -> Option<History> {
        state::of(case.data())
    }

    fn trace<'a>(&self, case: &'a Case, mistake_set: MistakeSet) -> Fields<'a> {
        Box::new(trace::of(case.data(), mistake_set))
    }
}

/// Tells each event and gives the answer. The true game comes from the true engine.
fn play(puzzle: &Puzzle, mistake_set: MistakeSet, tell: impl FnMut(Event)) -> u64 {
    if mistake_set != MistakeSet::TRUE {
        return Misplay::new(puzzle, mistake_set).play(tell);
    }
    puzzle.events().for_each(tell);
    puzzle.solve().answer
}

/// A misread game can step above row 0, which wraps around: that is row -1.
fn spot(cell: Cell) -> Spot {
    Spot(cell.row.cast_signed(), cell.column.cast_signed())
}

fn at(sentence: Message, cell: Cell) -> Message {
    let Spot(row, column) = spot(cell);
    sentence.with("cell", format!("({row}, {column})"))
}

/// What the snake does when the input says to turn to `side`.
fn turned(side: Side, from: Heading, to: Heading) -> Message {
    let made = [Side::Left, Side::Right].into_iter().find(|&side| from.turned(side) == to);
    let letter = if side == Side::Left { 'L' } else { 'D' };
    let otherwise = |turn| msg!("snake-scene-turned-otherwise", letter, turn);
    let sentence = match (made, side) {
        (Some(Side::Left), Side::Left) => msg!("snake-scene-turned-left"),
        (Some(Side::Right), Side::Right) => msg!("snake-scene-turned-right"),
        (Some(Side::Left), _) => otherwise("left"),
        (Some(Side::Right), _) => otherwise("right"),
        (None, _) => otherwise(if from == to { "none" } else { "back" }),
    };
    sentence.with("heading", trace::heading_name(to))
}

/// Turns events into a scene.
struct Show {
    scene: Scene,
    list: usize,
    apples: FxHashSet<Cell>,
    apples_stay: bool,
    mistake_set: MistakeSet,
    cap: Option<u64>,
    body: VecDeque<Cell>,
    /// How many nodes lie on each cell: a misread snake can cross itself.
    layers: FxHashMap<Cell, usize>,
    heading: Heading,
    hit: Option<Cell>,
}

impl Show {
    fn new(setup: Misplay) -> Self {
        let corner = |&line: &u32| spot(Cell::new(line, line));
        let board = Area::between(corner(setup.board.start()), corner(setup.board.end()));
        let (title, clock) = (msg!("snake-scene-title"), msg!("snake-scene-clock"));
        let mut scene = Scene::new(title, clock, board, Floor::Checks, Poster::End);
        scene.counters = vec![msg!("snake-scene-length"), msg!("snake-scene-apples")];
        scene.add_key(art::head_key(), msg!("snake-scene-key-head"));
        scene.add_key(art::node(), msg!("snake-scene-key-body"));
        scene.add_key(art::apple(), msg!("snake-scene-key-apple"));
        scene.add_key(art::cut_tail(), msg!("snake-scene-key-cut"));
        scene.add_key(art::turn(), msg!("snake-scene-key-turn"));
        scene.add_key(art::crash((0, 0)), msg!("snake-scene-key-hit"));
        let list = scene.add_strip(Strip {
            title: msg!("snake-scene-list"),
            form: Form::Chain,
            labels: Some((msg!("snake-scene-pushed"), msg!("snake-scene-cut"))),
        });

        let apples_stay = setup.apples_stay();
        let Misplay { mut apples, body, mistake_set, cap, .. } = setup;
        apples.retain(|&apple| board.contains(spot(apple)));
        for &apple in &apples {
            scene.set_tile(spot(apple), Some(art::apple()));
        }
        let mut layers = FxHashMap::default();
        for &cell in &body {
            *layers.entry(cell).or_default() += 1;
            scene.push_back(list, Item::Spot(spot(cell)));
        }
        for &cell in body.iter().skip(1) {
            let sprite = if cell == body[0] { art::node() } else { art::link(Heading::Right) };
            scene.set_tile(spot(cell), Some(sprite));
        }
        scene.say(at(msg!("snake-scene-start", length = body.len()), body[0]));
        Self {
            scene,
            list,
            apples,
            apples_stay,
            mistake_set,
            cap,
            body,
            layers,
            heading: Heading::Right,
            hit: None,
        }
    }

    fn tell(&mut self, event: Event) {
        match event {
            Event::Moved { head, freed, .. } => self.crawl(head, freed),
            Event::Ate { cell, .. } => {
                self.scene.flag(art::apple());
                self.scene.mark(spot(cell), art::growth());
                if self.apples_stay {
                    return self.scene.say(msg!("snake-scene-ate-stays"));
                }
                self.apples.remove(&cell);
                self.scene.set_tile(spot(cell), None);
                self.scene.say(msg!("snake-scene-ate"));
            }
            Event::Turned { side, heading, .. } => {
                let sentence = turned(swapped_if(self.mistake_set, side), self.heading, heading);
                self.heading = heading;
                self.scene.flag(art::turn());
                self.scene.say_or(sentence, msg!("snake-scene-no-turn"));
            }
            Event::Hit { cell, end, .. } => {
                self.close_step();
                self.scene.next_step();
                self.hit = Some(cell);
                let sentence = match end {
                    End::Wall => msg!("snake-scene-hit-wall"),
                    End::Body if self.body.back() == Some(&cell) => msg!("snake-scene-hit-tail"),
                    End::Body => msg!("snake-scene-hit-body"),
                };
                self.scene.say(at(sentence, cell));
            }
        }
    }

    fn crawl(&mut self, head: Cell, freed: Option<Cell>) {
        self.close_step();
        let scene = &mut self.scene;
        scene.next_step();
        scene.set_tile(spot(self.body[0]), Some(art::link(self.heading)));
        self.body.push_front(head);
        *self.layers.entry(head).or_default() += 1;
        scene.push_front(self.list, Item::Spot(spot(head)));
        scene.say(at(msg!("snake-scene-moved"), head));

        if freed.is_none() && !self.apples.contains(&head) {
            scene.say(msg!("snake-scene-stuck"));
        }
        let Some(tail) = freed else { return };
        self.body.pop_back();
        scene.strike(self.list, self.body.len());
        scene.say(at(msg!("snake-scene-freed"), tail));
        let layers = self.layers.entry(tail).and_modify(|layers| *layers -= 1).or_default();
        if *layers == 0 || *layers == 1 && tail == head {
            scene.set_tile(spot(tail), self.apples.contains(&tail).then(art::apple));
            scene.mark(spot(tail), art::cut_tail());
        }
    }

    /// Draws the head, now that it is known which way it ends up facing.
    fn close_step(&mut self) {
        let head = spot(self.body[0]);
        self.scene.mark(head, art::head(self.heading, self.hit.is_some()));
        if let Some(cell) = self.hit {
            let (down, right) = self.heading.offset();
            self.scene.mark(spot(cell), art::crash((-48 * right, -48 * down)));
        }
        let step = self.scene.step();
        step.focus = head;
        step.counts = vec![self.body.len() as u64, self.apples.len() as u64];
    }

    fn finish(mut self, answer: u64) -> Scene {
        self.close_step();
        if self.hit.is_none() {
            let sentence = if self.cap == Some(self.scene.last() as u64) {
                msg!("snake-scene-capped")
            } else {
                msg!("snake-scene-stopped")
            };
            self.scene.say_or(sentence, msg!("snake-scene-goes-on"));
        }
        self.scene.flag(Sprite::finish());
        self.scene.answer = Value::Int(answer.cast_signed());
        self.scene
    }
}
