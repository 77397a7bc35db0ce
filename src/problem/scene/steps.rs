//! A case as a list of changes: to the tiles of a board, and to the lists shown beside it.
//!
//! Step 0 sets the board up, and each later step is one tick of the problem's own clock.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Area, Spot, Sprite, SpriteId};
use crate::message::{Lang, Message};
use crate::problem::value::Value;

#[derive(Debug)]
pub struct Scene {
    pub title: Message,
    /// Names a step, given the argument `step`.
    clock: Message,
    /// The cells inside the walls.
    pub board: Area,
    pub floor: Floor,
    pub poster: Poster,
    /// The names of each step's `counts`.
    pub counters: Vec<Message>,
    pub strips: Vec<Strip>,
    pub keys: Vec<Key>,
    pub steps: Vec<Step>,
    pub answer: Value,
    /// The board, and whatever tiles ever lie outside it.
    pub extent: Area,
    pub sprites: Vec<Sprite>,
    known: FxHashMap<Sprite, SpriteId>,
    /// The length of each strip in the latest step, with its struck items.
    lengths: Vec<usize>,
}

/// The pattern of the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Floor {
    Checks,
    Lanes,
    /// Its rows and columns mean nothing, so they have no numbers.
    Plain,
}

/// The board that says most when only one can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Poster {
    Start,
    End,
}

/// A data structure shown beside the board.
#[derive(Debug)]
pub struct Strip {
    pub title: Message,
    pub form: Form,
    /// What to call an item that has just come, and one that has just gone.
    pub labels: Option<(Message, Message)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Linked nodes, of which both ends matter.
    Chain,
    /// A record that grows at its end.
    Row,
    /// A pile, from the bottom.
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Item {
    Spot(Spot),
    Sprite(SpriteId),
}

/// A line of the legend.
#[derive(Debug)]
pub struct Key {
    pub sprite: SpriteId,
    pub label: Message,
}

#[derive(Debug, Default, Serialize)]
pub struct Step {
    /// What happens, a sentence an event. Two scenes differ where their captions or tiles do.
    #[serde(skip)]
    pub caption: Vec<Message>,
    /// For a sentence that may be missing, by its place: what to say of a scene that lacks it.
    #[serde(skip)]
    denials: Vec<(usize, Message)>,
    pub counts: Vec<u64>,
    /// Where the action is.
    pub focus: Spot,
    /// Tiles set or cleared from this step on.
    pub tiles: Vec<(Spot, Option<SpriteId>)>,
    /// Drawn over the tiles, in this step only.
    pub marks: Vec<(Spot, SpriteId)>,
    /// The strip, the place and the item.
    pub added: Vec<(usize, usize, Item)>,
    /// The strip and the place of items that show as leaving, and are then gone. In order.
    pub struck: Vec<(usize, usize)>,
    /// What marks this step on the timeline.
    pub flags: Vec<SpriteId>,
}

impl Step {
    pub fn sentences(&self, lang: Lang) -> Vec<String> {
        self.caption.iter().map(|sentence| sentence.render(lang)).collect()
    }

    /// The sentence at `place`, or else that what `other` says there does not happen.
    pub fn sentence_against<'a>(&'a self, other: &'a Self, place: usize) -> Option<&'a Message> {
        let denial = || other.denials.iter().find(|(at, _)| *at == place).map(|(_, it)| it);
        self.caption.get(place).or_else(denial)
    }
}

impl Scene {
    /// An empty board at step 0.
    pub fn new(title: Message, clock: Message, board: Area, floor: Floor, poster: Poster) -> Self {
        Self {
            title,
            clock,
            board,
            floor,
            poster,
            counters: Vec::new(),
            strips: Vec::new(),
            keys: Vec::new(),
            steps: vec![Step::default()],
            answer: Value::Int(0),
            extent: board,
            sprites: Vec::new(),
            known: FxHashMap::default(),
            lengths: Vec::new(),
        }
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// The last step whose first counter is `count`, where that counter becomes the answer.
    pub fn step_counting(&self, count: u64) -> Option<usize> {
        let Value::Int(answer) = self.answer else { return None };
        let counts = || self.steps.iter().map(|step| step.counts[0]);
        let is_beyond = counts().is_sorted() && count > answer.unsigned_abs();
        counts().rposition(|it| it == count).or(is_beyond.then_some(usize::MAX))
    }

    /// The answer in at most `room` characters.
    pub fn answer_within(&self, room: usize) -> String {
        let text = self.answer.to_string();
        if text.len() <= room { text } else { format!("{text:.0$}...", room - 3) }
    }

    /// What the problem calls a step, such as "Second 3".
    pub fn time(&self, step: usize) -> Message {
        self.clock.clone().with("step", step)
    }

    /// Each step's marks on the timeline: the end, and then the kinds of event from the rarest.
    pub fn flags_by_rarity(&self) -> Vec<(usize, SpriteId)> {
        let steps = self.steps.iter().enumerate().rev();
        let mut flags: Vec<_> =
            steps.flat_map(|(at, step)| step.flags.iter().rev().map(move |&it| (at, it))).collect();
        let mut counts = vec![0; self.sprites.len()];
        flags.iter().for_each(|&(_, sprite)| counts[sprite] += 1);
        flags.sort_by_key(|&(_, sprite)| counts[sprite]);
        flags
    }

    /// The step being written.
    pub fn step(&mut self) -> &mut Step {
        self.steps.last_mut().expect("step 0 is always there")
    }

    pub fn next_step(&mut self) {
        for &(strip, _) in &self.steps[self.last()].struck {
            self.lengths[strip] -= 1;
        }
        self.steps.push(Step::default());
    }

    pub fn sprite(&mut self, sprite: Sprite) -> SpriteId {
        *self.known.entry(sprite).or_insert_with_key(|sprite| {
            self.sprites.push(sprite.clone());
            self.sprites.len() - 1
        })
    }

    pub fn add_key(&mut self, sprite: Sprite, label: Message) {
        let sprite = self.sprite(sprite);
        self.keys.push(Key { sprite, label });
    }

    pub fn add_strip(&mut self, strip: Strip) -> usize {
        self.strips.push(strip);
        self.lengths.push(0);
        self.strips.len() - 1
    }

    pub fn say(&mut self, sentence: Message) {
        self.step().caption.push(sentence);
    }

    /// Says what need not happen in a step, with the words for its not happening.
    pub fn say_or(&mut self, sentence: Message, denial: Message) {
        let step = self.step();
        step.denials.push((step.caption.len(), denial));
        step.caption.push(sentence);
    }

    pub fn set_tile(&mut self, spot: Spot, sprite: Option<Sprite>) {
        let sprite = sprite.map(|sprite| self.sprite(sprite));
        self.extent = self.extent.join(Area::of(spot));
        self.step().tiles.push((spot, sprite));
    }

    pub fn mark(&mut self, spot: Spot, sprite: Sprite) {
        let sprite = self.sprite(sprite);
        self.step().marks.push((spot, sprite));
    }

    pub fn flag(&mut self, sprite: Sprite) {
        let sprite = self.sprite(sprite);
        self.step().flags.push(sprite);
    }

    /// It moves the places of the rest, so it must be a step's first change to the strip.
    pub fn push_front(&mut self, strip: usize, item: Item) {
        self.lengths[strip] += 1;
        self.step().added.push((strip, 0, item));
    }

    pub fn push_back(&mut self, strip: usize, item: Item) {
        let place = self.lengths[strip];
        self.lengths[strip] += 1;
        self.step().added.push((strip, place, item));
    }

    /// Takes out the item at `index`, counted among those not struck yet.
    pub fn strike(&mut self, strip: usize, index: usize) {
        let struck = &mut self.step().struck;
        let mut slot = struck.partition_point(|&(earlier, _)| earlier < strip);
        let mut place = index;
        while struck.get(slot).is_some_and(|&other| other <= (strip, place)) {
            (slot, place) = (slot + 1, place + 1);
        }
        struck.insert(slot, (strip, place));
    }
}
