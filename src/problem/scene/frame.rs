//! A scene at one step: what its changes add up to.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use super::{Form, Item, Scene, Spot, SpriteId, Step};
use crate::message::Message;

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub tiles: BTreeMap<Spot, SpriteId>,
    /// Never past the scene's last step.
    pub at: usize,
    strips: Vec<VecDeque<Item>>,
}

/// What a strip shows in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Item(Item, State),
    /// This many items, left out for want of room.
    Gap(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Old,
    New,
    Leaving,
}

impl<'a> Frame<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let strips = vec![VecDeque::new(); scene.strips.len()];
        let mut frame = Self { scene, tiles: BTreeMap::new(), at: 0, strips };
        frame.apply();
        frame
    }

    /// Going back plays again from the start, which takes milliseconds at the longest.
    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.scene.last());
        if step < self.at {
            *self = Self::new(self.scene);
        }
        while self.at < step {
            for &(strip, place) in self.step().struck.iter().rev() {
                self.strips[strip].remove(place);
            }
            self.at += 1;
            self.apply();
        }
    }

    fn apply(&mut self) {
        for &(spot, sprite) in &self.step().tiles {
            match sprite {
                Some(sprite) => self.tiles.insert(spot, sprite),
                None => self.tiles.remove(&spot),
            };
        }
        for &(strip, place, item) in &self.step().added {
            self.strips[strip].insert(place, item);
        }
    }

    pub fn step(&self) -> &'a Step {
        &self.scene.steps[self.at]
    }

    pub fn is_over(&self) -> bool {
        self.at == self.scene.last()
    }

    pub fn clock(&self) -> Message {
        self.scene.time(self.at)
    }

    /// At most `room` entries of a strip, but two at least. The ends where things happen stay.
    pub fn entries(&self, strip: usize, room: usize) -> Vec<Slot> {
        let (items, step, room) = (&self.strips[strip], self.step(), room.max(2));
        let is_struck = |place| step.struck.binary_search(&(strip, place)).is_ok();
        let entry = |place: usize| {
            let state = if is_struck(place) {
                State::Leaving
            } else if self.at > 0 && step.added.contains(&(strip, place, items[place])) {
                State::New
            } else {
                State::Old
            };
            Slot::Item(items[place], state)
        };
        // No later step will take out what leaves a stack in the last.
        let form = self.scene.strips[strip].form;
        let is_gone = |place: usize| form == Form::Stack && self.is_over() && is_struck(place);
        let places = (0..items.len()).filter(|&place| !is_gone(place)).collect_vec();
        let entries = |places: &[usize]| places.iter().copied().map(entry).collect_vec();
        if places.len() <= room {
            return entries(&places);
        }
        let front = if form == Form::Chain { room / 2 } else { 0 };
        let resume = places.len() - (room - front - 1);
        let gap = vec![Slot::Gap(resume - front)];
        [entries(&places[..front]), gap, entries(&places[resume..])].concat()
    }
}
