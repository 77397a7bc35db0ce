//! Where a case's choices come from: chance, or a script that lists the tiny cases one by one.

use crate::problem::Rng;

pub struct Chooser<'a> {
    pub rng: &'a mut Rng,
    /// The first choices. All after them are 0, the simplest.
    script: Option<&'a [u32]>,
    /// How many options each scripted choice had.
    pub counts: Vec<u32>,
}

impl<'a> Chooser<'a> {
    pub fn new(rng: &'a mut Rng, script: Option<&'a [u32]>) -> Self {
        Self { rng, script, counts: Vec::new() }
    }

    pub fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    /// One of `0..count`.
    pub fn choose(&mut self, count: i128) -> i128 {
        let Some(script) = self.script else { return self.rng.below(count) };
        let choice = script.get(self.counts.len()).copied().unwrap_or(0);
        self.counts.push(count.try_into().unwrap_or(u32::MAX));
        i128::from(choice).min(count - 1)
    }

    /// Moves one of the items from `place` on to `place`: a step of a shuffle.
    pub fn draw<T: Copy>(&mut self, items: &mut [T], place: usize) -> T {
        let chosen = place + self.choose((items.len() - place) as i128) as usize;
        items.swap(place, chosen);
        items[place]
    }
}
