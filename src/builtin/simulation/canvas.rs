//! A scene that is drawn by saying how each cell looks now, and that stops before it grows too large.

use derive_more::{Deref, DerefMut};

use rustc_hash::FxHashMap;

use super::grid::Grid;
use crate::message::{Message, msg};
use crate::problem::Value;
use crate::problem::scene::{
    Area, Floor, Form, Item, MAX_SIDE, MAX_STEPS, Poster, Scene, Spot, Sprite, SpriteId, Strip,
    within,
};

/// The most cells that are drawn, over all steps.
const MOST_CELLS: usize = 500_000;

#[derive(Deref, DerefMut)]
pub struct Canvas {
    #[deref]
    #[deref_mut]
    scene: Scene,
    shown: FxHashMap<Spot, SpriteId>,
    cells: usize,
}

impl Canvas {
    pub fn new(title: Message, clock: Message, board: Area, counters: Vec<(Message, i32)>) -> Self {
        let scene = Scene::new(title, clock, board, Floor::Checks, Poster::Start);
        let mut canvas = Self { scene, shown: FxHashMap::default(), cells: 0 };
        let (names, counts): (_, Vec<_>) = counters.into_iter().unzip();
        canvas.counters = names;
        canvas.aim(Spot(board.top, board.left), &counts);
        canvas
    }

    pub fn has_room(&self) -> bool {
        self.side() <= MAX_SIDE && self.last() <= MAX_STEPS && self.cells <= MOST_CELLS
    }

    fn side(&self) -> usize {
        self.board.height().max(self.board.width()) as usize
    }

    pub fn begin_step(&mut self, focus: Spot, counts: &[i32]) {
        self.next_step();
        self.aim(focus, counts);
    }

    fn aim(&mut self, focus: Spot, counts: &[i32]) {
        self.step().focus = focus;
        self.step().counts = counts.iter().map(|count| count.unsigned_abs().into()).collect();
    }

    pub fn put(&mut self, spot: Spot, sprite: impl Into<Option<Sprite>>) {
        self.cells += 1;
        let sprite = sprite.into().map(|sprite| self.sprite(sprite));
        let before = match sprite {
            Some(sprite) => self.shown.insert(spot, sprite),
            None => self.shown.remove(&spot),
        };
        if before != sprite {
            self.step().tiles.push((spot, sprite));
        }
    }

    pub fn draw<T>(&mut self, grid: &Grid<T>, look: impl Fn(&T) -> Option<Sprite>) {
        grid.spots().for_each(|spot| self.put(spot, look(&grid[spot])));
    }

    /// A list beside the board. There is only one.
    pub fn add_list(&mut self, title: Message) {
        self.add_strip(Strip { title, form: Form::Row, labels: None });
    }

    pub fn add_to_list(&mut self, sprite: Sprite) {
        let item = Item::Sprite(self.sprite(sprite));
        self.push_back(0, item);
    }

    pub fn finish(mut self, answer: Value) -> Result<Scene, Message> {
        within(msg!("replay-limit-side"), self.side(), MAX_SIDE)?;
        if !self.has_room() {
            return Err(msg!("replay-too-long", steps = MAX_STEPS, cells = MOST_CELLS));
        }
        self.flag(Sprite::finish());
        self.answer = answer;
        Ok(self.scene)
    }
}
